//! The rules of fair and strict guesses.

use minesweeper_core::{Cell, Game, Grouping, Guesses, Layout, Move, MoveError, Outcome, Square};

use crate::{Budget, GameJudge, Given, SolveError, Verdict, draw_layout, lay_mines};

/// Lays the mines again where the [rule for guesses](Guesses) needs it. It carries its work from one
/// move of a game to the next, so take a new one after an undo.
///
/// ```
/// use minesweeper_core::{Cell, Game, Grouping, Guesses, Move, Settings, Size, State};
/// use minesweeper_solver::{Budget, Referee};
///
/// let settings = Settings::new(Size::new(1, 3)?, 1)?.with_guesses(Guesses::Fair);
/// let (mut game, mut referee) = (Game::new(settings, 1)?, Referee::default());
/// let moves = [1, 0].map(|col| Move::Reveal(Cell::new(0, col)));
/// referee.rule_on(&mut game, &moves, Budget::default())?.play(&mut game, Grouping::NewStep)?;
/// assert_eq!(game.state(), State::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Referee {
    judge: GameJudge,
}

/// What the rule makes of some moves, which are yet to be played.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ruling<'a> {
    moves: &'a [Move],
    layout: Option<Layout>,
    spared: u64,
    is_exact: bool,
}

impl Ruling<'_> {
    /// The forced guesses among the moves, all of which are safe.
    pub fn spared(&self) -> u64 {
        self.spared
    }

    /// False if an exact count was out of reach for a guess, so that the mines stay as they lay.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Plays the moves on the game that they were ruled on.
    ///
    /// # Errors
    ///
    /// As for [`Game::play`].
    pub fn play(&self, game: &mut Game, grouping: Grouping) -> Result<Outcome, MoveError> {
        match &self.layout {
            Some(layout) => game.play_relaid(layout.clone(), self.moves, grouping),
            None if grouping == Grouping::NewStep => game.play(self.moves),
            None => game.play_on(self.moves),
        }
    }
}

impl Referee {
    /// The largest board for fair or strict guesses.
    pub const MAX_CELLS: u64 = 10_000;

    /// A chord counts as its reveals, in order. Such a game gets its mines here, if it has none.
    ///
    /// # Errors
    ///
    /// If such a game has more than [`Self::MAX_CELLS`], or as for [`lay_mines`].
    pub fn rule_on<'a>(
        &mut self,
        game: &mut Game,
        moves: &'a [Move],
        budget: Budget<'_>,
    ) -> Result<Ruling<'a>, SolveError> {
        let (mut ruling, size) =
            (Ruling { moves, layout: None, spared: 0, is_exact: true }, game.settings().size());
        let is_legal = |&it: &Move| {
            size.contains(it.cell())
                && !(matches!(it, Move::Reveal(_))
                    && game.position().get(it.cell()) == Some(Square::Flag))
        };
        if game.settings().guesses() == Guesses::Luck || !moves.iter().all(is_legal) {
            return Ok(ruling);
        } else if size.cells() > Self::MAX_CELLS {
            return Err(SolveError::TooLarge { most_cells: Self::MAX_CELLS });
        }
        if let Some(first) = moves.iter().find(|it| matches!(it, Move::Reveal(_))) {
            lay_mines(game, first.cell(), budget)?;
        }
        // Open numbers never change, so the last layout gives all the moves the same outcome.
        let mut trial = game.clone();
        for &next in moves {
            budget.check()?;
            match next {
                Move::Reveal(cell) => self.reveal(&mut trial, cell, &mut ruling, budget)?,
                Move::Chord(cell) if has_its_flags(&trial, cell) => {
                    size.neighbours(cell)
                        .try_for_each(|near| self.reveal(&mut trial, near, &mut ruling, budget))?;
                }
                _ => _ = trial.play(&[next]),
            }
        }
        Ok(ruling)
    }

    fn reveal(
        &mut self,
        game: &mut Game,
        cell: Cell,
        ruling: &mut Ruling<'_>,
        budget: Budget<'_>,
    ) -> Result<(), SolveError> {
        let (position, made) = (game.position(), [Move::Reveal(cell)]);
        if game.state().is_over() || position.get(cell) != Some(Square::Covered) {
            return Ok(());
        }
        let is_mine = game.layout().is_some_and(|layout| layout.is_mine(cell));
        let judged = self.judge.verdict(position, made[0], budget)?.expect("the cell is covered");
        let needed = match judged.verdict {
            Verdict::Safe | Verdict::Blunder => Given::Nothing,
            _ if !judged.is_exact => {
                ruling.is_exact = false;
                Given::Nothing
            }
            _ if judged.is_forced() => Given::Safe(cell),
            _ if game.settings().guesses() == Guesses::Strict => Given::Mine(cell),
            _ => Given::Nothing,
        };
        if needed == if is_mine { Given::Safe(cell) } else { Given::Mine(cell) } {
            let place = position.open() << 32 | u64::from(cell.row) << 16 | u64::from(cell.col);
            // Not the game's own seed, whose numbers have laid the mines once already.
            let seed = !game.seed().unwrap_or_default() ^ place << 16;
            let Some(layout) = draw_layout(position, needed, seed, budget)? else {
                (ruling.is_exact, _) = (false, game.play(&made));
                return Ok(());
            };
            let _ = game.play_relaid(layout.clone(), &made, Grouping::NewStep);
            ruling.layout = Some(layout);
        } else {
            let _ = game.play(&made);
        }
        // Nobody takes a first cell for a guess, but after a restart they may know its mine.
        let is_noticed = judged.verdict != Verdict::Start || is_mine;
        ruling.spared += u64::from(needed == Given::Safe(cell) && is_noticed);
        Ok(())
    }
}

fn has_its_flags(game: &Game, cell: Cell) -> bool {
    let position = game.position();
    let flags =
        position.size().neighbours(cell).filter(|&it| position.get(it) == Some(Square::Flag));
    position.number(cell).map(usize::from) == Some(flags.count())
}
