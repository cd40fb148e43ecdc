//! Laying the mines again in the middle of a game.

use crate::history::Relaid;
use crate::{Game, Grouping, Layout, Move, MoveError, Outcome};

impl Game {
    /// The most steps of a history that can lay the mines again.
    pub const MAX_RELAID: usize = 10_000;

    /// Plays the moves on another layout, which must show the same numbers in all open cells. It
    /// belongs to their step, so undo brings back the old layout and redo the new one.
    ///
    /// ```
    /// use minesweeper_core::{Cell, Game, Grouping, Move, State};
    ///
    /// let mut game = Game::from_layout("*..".parse()?)?;
    /// game.play(&[Move::Reveal(Cell::new(0, 1))])?;
    /// game.play_relaid("..*".parse()?, &[Move::Reveal(Cell::new(0, 0))], Grouping::NewStep)?;
    /// assert_eq!(game.state(), State::Won);
    /// game.undo();
    /// assert_eq!(game.layout(), Some(&"*..".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game has no layout, the new one does not fit, or as for [`Self::play`].
    pub fn play_relaid(
        &mut self,
        layout: Layout,
        moves: &[Move],
        grouping: Grouping,
    ) -> Result<Outcome, MoveError> {
        let agrees =
            |cell| self.board.number(cell).is_none_or(|shown| layout.number(cell) == Some(shown));
        let fits = |old: &&Layout| {
            old.settings() == layout.settings() && old.size().window().cells().all(agrees)
        };
        let before = self.layout().filter(fits).ok_or(MoveError::UnfitLayout)?.clone();
        if self.history.relaid.partition_point(|it| it.step < self.history.done())
            >= Self::MAX_RELAID
        {
            return Err(MoveError::HistoryFull);
        }
        self.board.set_layout(layout.clone());
        let outcome =
            if grouping == Grouping::NewStep { self.play(moves) } else { self.play_on(moves) };
        if outcome.as_ref().is_ok_and(|it| it.made() > 0) {
            let step = self.history.done() - 1;
            let earlier = self.history.relaid.pop_if(|it| it.step == step);
            self.history.relaid.push(Relaid {
                step,
                before: earlier.map_or(before, |it| it.before),
                after: layout,
            });
        } else {
            self.board.set_layout(before);
        }
        outcome
    }

    /// The layout that the step with this index brought, whether it stands or was undone.
    pub fn relaid_by(&self, step: usize) -> Option<&Layout> {
        self.history.relaid_by(step).map(|it| &it.after)
    }

    /// The layout before any step laid the mines again.
    pub fn first_layout(&self) -> Option<&Layout> {
        self.history.relaid.first().map(|it| &it.before).or(self.layout())
    }
}
