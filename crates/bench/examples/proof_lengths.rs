//! How long hard proofs are, and how often one is only summed up: on `deep` expert boards that are
//! played by their hints, and on every decided cell of the position files that are named.

use minesweeper_core::{Cell, Game, Level, Logic, Move, Position, State};
use minesweeper_formats::Content;
use minesweeper_solver::{Argument, Budget, Pattern, hint, lay_mines, odds, why};

const BOARDS: u64 = 1000;

#[derive(Default)]
struct Lengths {
    proofs: usize,
    summed_up: usize,
    /// Of each proof by cases or by the total.
    steps: Vec<usize>,
}

impl Lengths {
    fn add(&mut self, proof: &[Argument]) {
        let Some(last) = proof.last() else { return };
        self.proofs += 1;
        self.summed_up += usize::from(last.is_summed_up());
        self.steps.extend(last.case.iter().map(|it| it.steps()));
    }

    fn print(mut self, what: &str) {
        self.steps.sort_unstable();
        let (middle, longest) = (self.steps.get(self.steps.len() / 2), self.steps.last());
        println!(
            "{what}: {} proofs, {} summed up, {} by cases or the total, of {} steps in the middle and {} at most",
            self.proofs,
            self.summed_up,
            self.steps.len(),
            middle.unwrap_or(&0),
            longest.unwrap_or(&0),
        );
    }
}

fn deep_boards() {
    let (mut lengths, mut with_chain, start) = (Lengths::default(), 0, Cell::new(3, 3));
    for seed in 0..BOARDS {
        let mut game = Game::new(Level::Expert.settings().with_logic(Logic::Deep), seed).unwrap();
        lay_mines(&mut game, start, Budget::default()).unwrap();
        let (mut next, mut has_chain) = (start, false);
        while game.play(&[Move::Reveal(next)]).is_ok() && game.state() == State::Playing {
            let found = hint(game.position(), next, Budget::default()).unwrap();
            lengths.add(found.arguments());
            has_chain |= found.pattern() == Some(Pattern::Chain);
            next = found.cell();
        }
        with_chain += u64::from(has_chain);
    }
    println!("{with_chain} of {BOARDS} deep boards have a chain");
    lengths.print("Their hints");
}

fn explain_all(position: Position<'_>, hints: &mut Lengths, cells: &mut Lengths) {
    let (corner, budget) = (Cell::new(0, 0), Budget::default());
    let Ok(odds) = odds(position, corner, budget) else { return };
    hint(position, corner, budget).iter().for_each(|it| hints.add(it.arguments()));
    let is_decided =
        |&it: &Cell| position.number(it).is_none() && matches!(odds.risk(it), Some(0.0 | 1.0));
    for cell in odds.window().cells().filter(is_decided) {
        cells.add(&why(position, cell, budget).unwrap().arguments);
    }
}

fn main() {
    deep_boards();
    let (mut hints, mut cells) = (Lengths::default(), Lengths::default());
    for path in std::env::args().skip(1) {
        let bytes = std::fs::read(path).unwrap();
        if let Ok(Content::Position(diagram)) =
            minesweeper_formats::read(&bytes, None).map(|it| it.into_content())
        {
            explain_all(diagram.position(), &mut hints, &mut cells);
        }
    }
    hints.print("The files' hints");
    cells.print("Their decided cells");
}
