//! Text for a person at the prompt: the board after each move, what happened, and a status line.

use std::io::{self, Write};

use minesweeper_app::{Answer, Notice, Picture, Reply};
use minesweeper_core::{TextArea, Window};
use minesweeper_view::colours::Style;
use minesweeper_view::marks::Highlight;
use minesweeper_view::text;
use minesweeper_view::viewport::Viewport;
use minesweeper_view::words::{help, keeping, replies};

use super::answering::{Detail, Output, Presentation};
use super::grids;
use crate::fault::Fault;

/// Below a grid: two lines of message, the status and the prompt.
const LINES_BELOW: u32 = 4;

/// A longer message may push the top labels off the screen. Past that, the window shrinks instead.
const SPARE_LINES: u32 = 2;

/// Gathers the answers to a line, so that several moves draw the board once.
pub struct Prompt<W> {
    out: W,
    how: Presentation,
    area: fn() -> TextArea,
    viewport: Viewport,
    redraw: Option<Highlight>,
    grids: String,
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
            redraw: None,
            grids: String::new(),
            said: String::new(),
            wants_status: false,
        }
    }

    fn window(&mut self, picture: &Picture<'_>) -> Window {
        let area = (self.area)();
        let below = match self.said.lines().count() as u32 + 2 {
            needed if needed <= LINES_BELOW + SPARE_LINES => LINES_BELOW,
            needed => needed.min(area.lines / 2),
        };
        let area = TextArea { lines: area.lines.saturating_sub(below), ..area };
        self.viewport.labelled(picture.position.size(), picture.focus, area)
    }

    fn draw_board(&mut self, picture: &Picture<'_>, highlight: Highlight) {
        let window = self.window(picture);
        let marks = highlight.into_marks(picture, window);
        self.grids += &grids::board(self.how, picture.position, window, &marks);
    }

    fn say(&mut self, message: &str) {
        for line in text::wrap(message, (self.area)().columns as usize) {
            self.said.extend([&line, "\n"]);
        }
    }
}

impl<W: Write> Output for Prompt<W> {
    fn answer(&mut self, picture: &Picture<'_>, answer: &Answer) -> io::Result<()> {
        match &answer.reply {
            Reply::Show(around) => {
                if let Some(cell) = *around {
                    self.viewport.centre_on(cell);
                }
                let highlight = self.redraw.take().unwrap_or_default();
                self.draw_board(picture, highlight);
                self.wants_status = true;
            }
            Reply::Paused if self.how.detail == Detail::Full => {
                // Scrolls the board out of sight, and spares the player's scrollback.
                self.redraw = None;
                self.grids = "\n".repeat((self.area)().lines as usize);
            }
            Reply::Shared(code) => {
                // Wrapped, it could not be copied.
                self.said.extend([code, "\n"]);
                return Ok(());
            }
            Reply::Odds { odds, .. } => {
                self.redraw = None;
                let window = self.window(picture);
                self.grids += &grids::heat_map(self.how, picture.position, odds, window);
            }
            Reply::Overview => {
                self.redraw = None;
                self.grids += &grids::overview(
                    self.how.language,
                    picture.position,
                    picture.focus,
                    (self.area)(),
                );
            }
            reply => {
                if let Some(highlight) = Highlight::of(reply) {
                    self.redraw = Some(highlight).filter(|_| self.how.detail == Detail::Full);
                    self.wants_status = true;
                }
            }
        }
        self.say(&replies::answer(self.how.language, answer));
        Ok(())
    }

    fn help(&mut self, _: &Picture<'_>, topic: Option<&str>) -> io::Result<()> {
        self.say(&help::page(self.how.language, topic));
        Ok(())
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
        if let Some(highlight) = self.redraw.take() {
            self.draw_board(picture, highlight);
        }
        let mut page = std::mem::take(&mut self.grids) + &std::mem::take(&mut self.said);
        if std::mem::take(&mut self.wants_status) {
            let status = replies::status(self.how.language, picture);
            page += &self.how.palette.styled(Style::PLAIN.bold(), status);
            page.push('\n');
        }
        self.out.write_all(page.as_bytes())?;
        self.out.flush()
    }
}
