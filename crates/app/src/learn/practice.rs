//! A position in which to find a safe cell.

use minesweeper_core::{Cell, Diagram, Size, Square, Window};
use minesweeper_solver::{Argument, Pattern, hint, puzzle};

use crate::ending::Knowledge;
use crate::in_hand::InHand;
use crate::solving::{self, Scope};
use crate::store::archive::Archive;
use crate::store::progress::Progress;
use crate::{
    Action, Activity, Area, Attempt, Environment, MoveKind, Origin, Picture, Posed, Refusal, Reply,
    Topic,
};
use crate::{looking, mistakes, playing};

/// The cells that are shown beyond the numbers of the proof. One would give the proof away.
const MARGIN: u32 = 3;

pub struct Practice {
    topic: Topic,
    origin: Origin,
    hand: InHand,
    /// The part that is shown. It grows to hold whatever is spoken of.
    crop: Window,
    /// The safe cell that is easiest to find.
    solution: Cell,
    focus: Cell,
    was_tried: bool,
    was_helped: bool,
}

impl Practice {
    pub fn pose(
        topic: Topic,
        progress: &mut Progress,
        archive: &Archive,
        environment: &Environment,
    ) -> Result<(Self, Posed), Refusal> {
        let budget = environment.activity.budget();
        let fresh = |pattern| -> Result<(Diagram, Origin, Option<Cell>), Refusal> {
            Ok((
                puzzle(pattern, (environment.fresh_seed)(), budget)?,
                Origin::Pattern(pattern),
                None,
            ))
        };
        let (diagram, origin, played) = match topic {
            Topic::Weakest => fresh(progress.weakest())?,
            Topic::Pattern(pattern) => fresh(pattern)?,
            Topic::Mistakes => {
                let found = mistakes::next(archive, progress, &environment.activity)?;
                (
                    found.diagram,
                    Origin::Mistake { game: found.game, id: found.id },
                    Some(found.cell),
                )
            }
        };
        let size = diagram.position().size();
        let easiest = hint(diagram.position(), played.unwrap_or(Cell::new(0, 0)), budget)?;
        let crop = match easiest.pattern() {
            Some(Pattern::Count) => size.window(),
            _ => covering(size, spoken_of(easiest.arguments()).chain(played), MARGIN),
        };
        let middle = |span: std::ops::Range<u32>| span.start.midpoint(span.end);
        let practice = Self {
            topic,
            origin,
            hand: InHand::Analysis(diagram),
            crop,
            solution: easiest.cell(),
            focus: Cell::new(middle(crop.rows()), middle(crop.cols())),
            was_tried: false,
            was_helped: false,
        };
        Ok((practice, Posed { origin, is_first: progress.is_empty() }))
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture::of(&self.hand, self.focus, Default::default()).cropped(self.crop)
    }

    /// Whether the action is about the board in front of the player.
    pub fn takes(action: &Action) -> bool {
        !action.works_while_paused()
            || matches!(action, Action::Save(_) | Action::Stats(_) | Action::Pause)
    }

    pub fn perform(&mut self, action: Action, activity: &Activity) -> Result<Reply, Refusal> {
        let (hand, budget) = (&mut self.hand, activity.budget());
        let scope = Scope { near: self.solution, budget };
        let reply = match action {
            Action::Play(kind @ (MoveKind::Flag | MoveKind::Unflag), areas) => {
                playing::play(hand, kind, &areas, activity)?
            }
            Action::Play(kind, areas) => {
                let is_covered = |cell| {
                    matches!(hand.position().get(cell), Some(Square::Covered | Square::Flag))
                };
                let cell = match areas[..] {
                    [Area::Cell(cell)] if kind != MoveKind::Chord && is_covered(cell) => cell,
                    _ => return Err(Refusal::NotOneCell),
                };
                let why = solving::why(hand, cell, Knowledge::BeforeTheMove, budget)?;
                let is_first_try = !std::mem::replace(&mut self.was_tried, true);
                Reply::Attempted(
                    Attempt { why, origin: self.origin, is_first_try, was_helped: self.was_helped }
                        .into(),
                )
            }
            Action::Hint(depth) => solving::hint(hand, depth, scope)?,
            Action::Why(cell) => {
                Reply::Why(solving::why(hand, cell, Knowledge::BeforeTheMove, budget)?.into())
            }
            Action::Odds(cell) => solving::odds(hand, cell, scope)?,
            _ => looking::perform(&action, hand.position(), self.focus, activity)?,
        };
        self.was_helped |=
            matches!(reply, Reply::Hint(_) | Reply::Why(_) | Reply::Odds { .. } | Reply::Risk(_));
        let arguments = match &reply {
            Reply::Hint(advice) => advice.hint().map_or(&[][..], |it| it.arguments()),
            Reply::Why(why) => &why.explanation.arguments,
            Reply::Attempted(attempt) => &attempt.why.explanation.arguments,
            _ => &[],
        };
        let size = self.hand.position().size();
        self.focus = size.nearest(reply.focus().unwrap_or(self.focus));
        let needed = spoken_of(arguments).flat_map(|cell| size.neighbours(cell));
        let corners = self.crop.cells().take(1).chain(self.crop.cells().last());
        self.crop = covering(size, needed.chain(corners).chain([self.focus]), 0);
        Ok(reply)
    }
}

fn spoken_of(arguments: &[Argument]) -> impl Iterator<Item = Cell> {
    crate::advice::numbers_of(arguments).into_iter()
}

/// The smallest window that holds the cells with this margin around them.
fn covering(size: Size, cells: impl Iterator<Item = Cell>, margin: u32) -> Window {
    let (mut first, mut last) = (size.nearest(Cell::new(u32::MAX, u32::MAX)), Cell::new(0, 0));
    for Cell { row, col } in cells {
        first = Cell::new(
            first.row.min(row.saturating_sub(margin)),
            first.col.min(col.saturating_sub(margin)),
        );
        last = size.nearest(Cell::new(last.row.max(row + margin), last.col.max(col + margin)));
    }
    let side = |from: u32, to: u32| u64::from((to + 1).saturating_sub(from));
    let extent = Size::new(side(first.row, last.row), side(first.col, last.col));
    extent.map_or(size.window(), |extent| size.window_from(first, extent))
}
