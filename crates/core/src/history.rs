//! The steps of a game, and moving back and forth among them.

use std::ops::Range;

use crate::board::{Board, Checkpoint};
use crate::memory::Preallocated;
use crate::{Layout, Move};

/// What one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step<'a> {
    /// Moves that were played together. There is at least one, and each changed something.
    Moves(&'a [Move]),
    /// The board was covered again.
    Restart,
}

/// A moment in the history of a game: see [`Game::history_mark`](crate::Game::history_mark).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HistoryMark {
    edits: u64,
    steps: usize,
}

/// A change to steps that had been written already.
#[derive(Clone, Copy, Debug)]
struct Edit {
    /// Edits are counted from 1.
    number: u64,
    /// The first step that it changed or dropped.
    step: usize,
}

#[derive(Clone, Debug)]
struct Entry {
    /// Where its moves end in `History::moves`. A restart has none.
    end: u32,
    before: Checkpoint,
}

/// A step that laid the mines again.
#[derive(Clone, Debug)]
pub(crate) struct Relaid {
    pub step: usize,
    pub before: Layout,
    pub after: Layout,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    /// In the order of their steps.
    pub relaid: Vec<Relaid>,
    moves: Preallocated<Move, 250>,
    entries: Preallocated<Entry, 250>,
    /// The entries from here on have been undone.
    done: usize,
    /// Both fields rise along the list, since an edit hides earlier ones at or after its step.
    edits: Vec<Edit>,
}

impl History {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn done(&self) -> usize {
        self.done
    }

    /// The moves and restarts that have not been undone, or a little more.
    #[inline]
    pub fn weight(&self) -> usize {
        let moves = if self.done == self.entries.len() {
            self.moves.len()
        } else {
            self.moves_before(self.done)
        };
        moves.max(self.done)
    }

    #[inline]
    fn moves_before(&self, entry: usize) -> usize {
        entry.checked_sub(1).map_or(0, |last| self.entries[last].end as usize)
    }

    fn moves_of(&self, entries: Range<usize>) -> &[Move] {
        &self.moves[self.moves_before(entries.start)..self.moves_before(entries.end)]
    }

    fn is_restart(&self, index: usize) -> bool {
        self.moves_before(index) == self.entries[index].end as usize
    }

    pub fn step(&self, index: usize) -> Step<'_> {
        match self.moves_of(index..index + 1) {
            [] => Step::Restart,
            moves => Step::Moves(moves),
        }
    }

    /// Where the last step began, unless there is none or it is a restart.
    pub fn last_checkpoint(&self) -> Option<Checkpoint> {
        let last = self.done.checked_sub(1).filter(|&last| !self.is_restart(last))?;
        Some(self.entries[last].before)
    }

    pub fn mark(&self) -> HistoryMark {
        HistoryMark { edits: self.edits.last().map_or(0, |edit| edit.number), steps: self.len() }
    }

    pub fn unchanged_since(&self, mark: HistoryMark) -> usize {
        let first_later = self.edits.partition_point(|edit| edit.number <= mark.edits);
        let edited = self.edits.get(first_later).map_or(self.len(), |edit| edit.step);
        edited.min(mark.steps)
    }

    pub fn relaid_by(&self, step: usize) -> Option<&Relaid> {
        self.relaid.binary_search_by_key(&step, |it| it.step).ok().map(|nth| &self.relaid[nth])
    }

    #[cold]
    fn record_edit(&mut self, step: usize) {
        self.relaid.truncate(self.relaid.partition_point(|it| it.step < self.done));
        let number = self.mark().edits + 1;
        self.edits.truncate(self.edits.partition_point(|edit| edit.step < step));
        self.edits.push(Edit { number, step });
    }

    /// Makes ready to add moves to the last step that stands.
    pub fn reopen_last_step(&mut self) {
        self.drop_undone();
        self.record_edit(self.done - 1);
    }

    #[inline(always)]
    fn drop_undone(&mut self) {
        if self.done < self.entries.len() {
            self.record_edit(self.done);
            let kept = self.moves_before(self.done);
            self.moves.truncate(kept);
            let done = self.done;
            self.entries.truncate(done);
        }
    }

    /// Whether a step can be added without dropping any, growing a list or nearing a limit.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        let (moves, entries) = (&self.moves, &self.entries);
        self.done == entries.len()
            && entries.len() != entries.capacity()
            && moves.len() != moves.capacity()
            && moves.len() | entries.len() < 1 << 16
    }

    /// Adds a step with its first move, or with none for a restart.
    #[inline(always)]
    pub fn begin_step(&mut self, before: Checkpoint, first: Option<Move>) {
        self.drop_undone();
        if let Some(first) = first {
            self.moves.push(first);
        }
        self.entries.push(Entry { end: self.moves.len() as u32, before });
        self.done += 1;
    }

    #[inline]
    pub fn add_move(&mut self, made: Move) {
        self.moves.push(made);
        self.entries[self.done - 1].end += 1;
    }

    /// Covers the board, and forgets every step.
    pub fn clear(&mut self, board: &mut Board) {
        board.take_back(Checkpoint::default(), self.moves_of(self.attempt_before(self.done)));
        self.done = 0;
        self.drop_undone();
    }

    /// The entries between the last restart and `end`.
    fn attempt_before(&self, end: usize) -> Range<usize> {
        let restart = (0..end).rfind(|&index| self.is_restart(index));
        restart.map_or(0, |restart| restart + 1)..end
    }

    /// A restart keeps no picture of the board: undoing it plays the attempt before it again.
    pub fn undo(&mut self, board: &mut Board) {
        self.done -= 1;
        match self.step(self.done) {
            Step::Moves(moves) => board.take_back(self.entries[self.done].before, moves),
            Step::Restart => self.attempt_before(self.done).for_each(|at| self.replay(at, board)),
        }
        if let Some(relaid) = self.relaid_by(self.done) {
            board.set_layout(relaid.before.clone());
        }
    }

    pub fn redo(&mut self, board: &mut Board) {
        // An attempt that is played again needs no such change: its last layout fits all its steps.
        if let Some(relaid) = self.relaid_by(self.done) {
            board.set_layout(relaid.after.clone());
        }
        self.replay(self.done, board);
        self.done += 1;
    }

    pub fn restart(&mut self, board: &mut Board) {
        self.begin_step(Checkpoint::default(), None);
        self.replay(self.done - 1, board);
    }

    fn replay(&self, index: usize, board: &mut Board) {
        match self.step(index) {
            Step::Moves(moves) => {
                for &again in moves {
                    board.make(again).expect("a move changes the same board again");
                }
            }
            Step::Restart => {
                board.take_back(Checkpoint::default(), self.moves_of(self.attempt_before(index)));
            }
        }
    }
}
