//! Text for a person at the prompt: the board after each move, what happened, and a status line.

use std::io::{self, Write};

use minesweeper_app::{Answer, Notice, Picture, Reply};
use minesweeper_core::{Cell, Size, TextArea, Window};
use minesweeper_solver::Odds;
use minesweeper_view::colours::Style;
use minesweeper_view::marks::Highlight;
use minesweeper_view::viewport::{Viewport, label_lines};
use minesweeper_view::words::{help, keeping, replies, spoken};
use minesweeper_view::{say, text};

use super::answering::{Detail, Output, Presentation};
use super::grids;
use crate::fault::Fault;

/// A window is no use with fewer lines than this, however long the message below it.
const FEWEST_LINES: u32 = 7;

/// What is drawn once all that goes below it is known.
enum Grid {
    Board(Highlight),
    Odds(Box<Odds>),
}

/// What a window is to show of a board.
struct Sight {
    size: Size,
    focus: Cell,
    subject: Vec<Cell>,
}

/// Gathers the answers to a line, so that several moves draw the board once.
pub struct Prompt<W> {
    out: W,
    how: Presentation,
    area: fn() -> TextArea,
    viewport: Viewport,
    shown: Option<Window>,
    grid: Option<Grid>,
    above: String,
    said: String,
    wants_status: bool,
}

impl<W: Write> Prompt<W> {
    pub fn new(out: W, how: Presentation, area: fn() -> TextArea) -> Self {
        Self {
            out,
            how,
            area,
            viewport: Viewport::default(),
            shown: None,
            grid: None,
            above: String::new(),
            said: String::new(),
            wants_status: false,
        }
    }

    fn draw(&mut self, picture: &Picture<'_>, grid: Grid, below: &str) -> String {
        let (how, position) = (self.how, picture.position);
        let (subject, legend) = match &grid {
            Grid::Board(highlight) => (highlight.subject(picture), String::new()),
            Grid::Odds(odds) => (Vec::from_iter(odds.safest()), grids::heat_legend(how)),
        };
        let sight = Sight { size: position.size(), focus: picture.focus, subject };
        let mut viewport = std::mem::take(&mut self.viewport);
        let mut shown = None;
        let drawn = self.fit(&mut viewport, &sight, &(legend.clone() + below), |window| {
            shown = Some(window);
            match grid {
                Grid::Board(highlight) => {
                    grids::board(how, position, window, &highlight.into_marks(picture, window))
                }
                Grid::Odds(odds) => grids::heat_map(how, position, &odds, window),
            }
        });
        (self.viewport, self.shown) = (viewport, shown);
        drawn + &legend
    }

    /// Draws a window in the lines that `below` and the next prompt leave.
    fn fit(
        &self,
        viewport: &mut Viewport,
        sight: &Sight,
        below: &str,
        draw: impl FnOnce(Window) -> String,
    ) -> String {
        let area = (self.area)();
        let mut fit = |place: &str| {
            let taken = (place.lines().count() + below.lines().count()) as u32 + 1;
            let lines = area.lines.saturating_sub(taken).max(FEWEST_LINES);
            (
                viewport.labelled(
                    sight.size,
                    sight.focus,
                    &sight.subject,
                    TextArea { lines, ..area },
                ),
                lines,
            )
        };
        let place = |window| wrapped(&grids::place(self.how.language, sight.size, window), area);
        let first_try = fit("").0;
        let (window, lines) = fit(&place(first_try));
        let drawn = draw(window);
        // The second set of column numbers is the first thing to go.
        let kept = if drawn.lines().count() > lines as usize {
            label_lines(window) + window.size().rows()
        } else {
            lines
        };
        drawn.split_inclusive('\n').take(kept as usize).collect::<String>() + &place(window)
    }

    fn say(&mut self, message: &str) {
        self.said += &wrapped(message, (self.area)());
    }

    fn show(&mut self, highlight: Highlight) {
        self.grid = Some(Grid::Board(highlight)).filter(|_| self.how.detail == Detail::Full);
        self.wants_status = true;
    }
}

fn wrapped(message: &str, area: TextArea) -> String {
    text::wrap(message, area.columns as usize).into_iter().map(|line| line + "\n").collect()
}

impl<W: Write> Output for Prompt<W> {
    fn answer(&mut self, picture: &Picture<'_>, answer: &Answer) -> io::Result<()> {
        let (language, is_brief) = (self.how.language, self.how.detail == Detail::Brief);
        match &answer.reply {
            Reply::Show(around) | Reply::NextNumber(around @ Some(_)) => {
                if let Some(cell) = *around {
                    self.viewport.centre_on(cell);
                }
                if around.is_some() || !matches!(self.grid, Some(Grid::Board(_))) {
                    self.grid = Some(Grid::Board(Highlight::default()));
                }
                self.wants_status = true;
            }
            Reply::Paused if !is_brief => {
                // Scrolls the board out of sight, and spares the player's scrollback.
                self.grid = None;
                self.above = "\n".repeat((self.area)().lines as usize);
            }
            Reply::Shared { code, is_too_small } => {
                // Wrapped, it could not be copied.
                self.said.extend([code, "\n"]);
                if *is_too_small {
                    self.say(&say!(language, "too-small-for-tatham"));
                }
                return Ok(());
            }
            Reply::Odds { odds, is_start_protected: false, .. } if is_brief => {
                self.say(&spoken::odds(language, picture.position, odds, picture.focus));
                return Ok(());
            }
            Reply::Odds { odds, .. } if !is_brief => self.grid = Some(Grid::Odds(odds.clone())),
            Reply::Review { review, lesson, .. } if review.next().is_some() && !is_brief => {
                self.say(&say!(language, "review-legend"));
                self.say(&replies::answer(language, answer));
                let (position, marks) =
                    (review.position(), grids::review_marks(review, lesson.as_deref()));
                let subject = lesson
                    .iter()
                    .flat_map(|it| it.advice.numbers().into_iter().chain([it.advice.cell()]))
                    .collect();
                let sight = Sight { size: position.size(), focus: review.focus(), subject };
                let draw = |window| grids::board(self.how, position, window, &marks);
                (self.above, self.grid) =
                    (self.fit(&mut Viewport::default(), &sight, &self.said, draw), None);
                return Ok(());
            }
            Reply::Overview => {
                self.grid = None;
                self.above +=
                    &grids::overview(language, picture.position, picture.focus, (self.area)());
            }
            reply => Highlight::of(reply).into_iter().for_each(|it| self.show(it)),
        }
        self.say(&replies::answer(language, answer));
        if let (Reply::Played(played), None, true) = (&answer.reply, &answer.ending, is_brief) {
            self.say(&spoken::opened(language, played));
        }
        Ok(())
    }

    fn help(&mut self, _: &Picture<'_>, topic: Option<&str>) -> io::Result<()> {
        self.said +=
            &(help::page(self.how.language, topic, (self.area)().columns.min(80) as usize) + "\n");
        Ok(())
    }

    fn window(&self, picture: &Picture<'_>) -> Window {
        let size = picture.position.size();
        self.shown.unwrap_or_else(|| size.window_fitting(picture.focus, (self.area)()))
    }

    fn redraw(&mut self) {
        self.show(Highlight::default());
    }

    fn fault(&mut self, _line: u64, fault: &Fault) -> io::Result<()> {
        if !matches!(fault, Fault::Skipped) {
            self.say(&fault.words(self.how.language));
        }
        Ok(())
    }

    fn notice(&mut self, notice: &Notice) {
        self.say(&keeping::notice(self.how.language, notice));
    }

    fn present_as(&mut self, how: Presentation) {
        self.how = how;
    }

    fn finish(&mut self, picture: &Picture<'_>) -> io::Result<()> {
        let mut below = std::mem::take(&mut self.said);
        if std::mem::take(&mut self.wants_status) {
            for line in wrapped(&replies::status(self.how.language, picture), (self.area)()).lines()
            {
                below += &(self.how.palette.styled(Style::PLAIN.bold(), line) + "\n");
            }
        }
        let grid = self.grid.take().map(|grid| self.draw(picture, grid, &below));
        let page = std::mem::take(&mut self.above) + &grid.unwrap_or_default() + &below;
        self.out.write_all(page.as_bytes())?;
        self.out.flush()
    }
}
