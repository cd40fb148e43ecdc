//! Text for a person at the prompt: the board after each move, what happened, and a status line.

use std::io::{self, Write};

use minesweeper_core::{Cell, Move, Step, TextArea, Window};

use super::paint::{Mark, Marks};
use super::{Output, Palette, heat_map, overview};
use crate::app::App;
use crate::refusal::Refusal;
use crate::reply::{Advice, Notice, Reply, Stepped};
use crate::words;

/// Below a grid: two lines of message, the status and the prompt.
const LINES_BELOW: u32 = 4;

/// A longer message may push the top labels off the screen. Past that, the window shrinks instead.
const SPARE_LINES: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// No grid unless one is asked for.
    Brief,
}

/// What stands out when the board is next drawn.
enum Highlight {
    LastStep,
    Cells(Marks),
}

/// Gathers the answers to a line, so that several moves draw the board once.
pub struct Screen<W> {
    out: W,
    palette: Palette,
    detail: Detail,
    area: fn() -> TextArea,
    /// The middle of the window, which moves only when play nears its edge.
    anchor: Cell,
    redraw: Option<Highlight>,
    grids: String,
    said: String,
    wants_status: bool,
}

impl<W: Write> Screen<W> {
    pub fn new(out: W, palette: Palette, detail: Detail, area: fn() -> TextArea) -> Self {
        Self {
            out,
            palette,
            detail,
            area,
            anchor: Cell::new(0, 0),
            redraw: None,
            grids: String::new(),
            said: String::new(),
            wants_status: false,
        }
    }

    fn window(&mut self, app: &App) -> Window {
        let (size, focus, area) = (app.position().size(), app.focus(), (self.area)());
        let below = match self.said.lines().count() as u32 + 2 {
            needed if needed <= LINES_BELOW + SPARE_LINES => LINES_BELOW,
            needed => needed.min(area.lines / 2),
        };
        let area = TextArea { lines: area.lines.saturating_sub(below), ..area };
        let window = size.window_fitting(self.anchor, area);
        if size.neighbours(focus).all(|near| window.contains(near)) {
            return window;
        }
        self.anchor = focus;
        size.window_fitting(focus, area)
    }

    fn draw_board(&mut self, app: &App, highlight: Highlight) {
        let window = self.window(app);
        let marks = match highlight {
            Highlight::LastStep => last_step(app, window),
            Highlight::Cells(marks) => marks,
        };
        self.grids += &self.palette.board(app.position(), window, &marks);
    }

    fn say(&mut self, text: &str) {
        for line in text.lines() {
            wrap(line, (self.area)().columns as usize, &mut self.said);
        }
    }
}

impl<W: Write> Output for Screen<W> {
    fn reply(&mut self, app: &App, reply: &Reply) -> io::Result<()> {
        match reply {
            Reply::Show(around) => {
                self.anchor = around.unwrap_or(self.anchor);
                let highlight = self.redraw.take().unwrap_or(Highlight::Cells(Marks::new()));
                self.draw_board(app, highlight);
                self.wants_status = true;
            }
            Reply::Paused if self.detail == Detail::Full => {
                // Scrolls the board out of sight, and spares the player's scrollback.
                self.redraw = None;
                self.grids = "\n".repeat((self.area)().lines as usize);
            }
            Reply::Shared(code) => {
                // Wrapped, it could not be copied.
                self.said += &format!("{code}\n");
                return Ok(());
            }
            Reply::Odds { odds, cell: None } => {
                self.redraw = None;
                let window = self.window(app);
                self.grids += &heat_map::draw(self.palette, app.position(), odds, window);
            }
            Reply::Overview => {
                self.redraw = None;
                self.grids += &overview::draw(app.position(), app.focus(), (self.area)());
            }
            _ => {
                if let Some(highlight) = highlight(reply) {
                    self.redraw = Some(highlight).filter(|_| self.detail == Detail::Full);
                    self.wants_status = true;
                }
            }
        }
        self.say(&words::replies::reply(app, reply));
        Ok(())
    }

    fn refusal(&mut self, _line: u64, refusal: &Refusal) -> io::Result<()> {
        if !matches!(refusal, Refusal::Skipped) {
            self.say(&words::refusals::refusal(refusal));
        }
        Ok(())
    }

    fn notice(&mut self, notice: &Notice) {
        self.say(&words::keeping::notice(notice));
    }

    fn finish(&mut self, app: &App) -> io::Result<()> {
        if let Some(highlight) = self.redraw.take() {
            self.draw_board(app, highlight);
        }
        let mut page = std::mem::take(&mut self.grids) + &std::mem::take(&mut self.said);
        if std::mem::take(&mut self.wants_status) {
            page += &self.palette.styled(anstyle::Style::new().bold(), &words::screen::status(app));
            page.push('\n');
        }
        self.out.write_all(page.as_bytes())?;
        self.out.flush()
    }
}

/// `None` where the reply does not call for the board.
fn highlight(reply: &Reply) -> Option<Highlight> {
    Some(match reply {
        Reply::Played(played) if played.outcome.made() > 0 => Highlight::LastStep,
        Reply::Redone { .. } => Highlight::LastStep,
        Reply::Auto(done) if done.opened + done.flagged + done.lifted > 0 => Highlight::LastStep,
        Reply::Hint(advice) => Highlight::Cells(hinted(advice)),
        Reply::Undone(Stepped::Moves(moves)) => {
            Highlight::Cells(changed(moves.iter().map(|it| it.cell())))
        }
        Reply::Annotated { changed: cells } if !cells.is_empty() => {
            Highlight::Cells(changed(cells.iter().copied()))
        }
        Reply::Welcome
        | Reply::WelcomeBack
        | Reply::Loaded(_)
        | Reply::Resumed
        | Reply::BroughtBack
        | Reply::Started
        | Reply::Undone(_)
        | Reply::Restarted => Highlight::Cells(Marks::new()),
        _ => return None,
    })
}

fn changed(cells: impl IntoIterator<Item = Cell>) -> Marks {
    cells.into_iter().map(|cell| (cell, Mark::Changed)).collect()
}

fn hinted(advice: &Advice) -> Marks {
    let numbers = advice.numbers().into_iter().map(|cell| (cell, Mark::Evidence));
    let target = (!matches!(advice, Advice::Nudge(_))).then(|| (advice.cell(), Mark::Target));
    numbers.chain(target).collect()
}

fn last_step(app: &App, window: Window) -> Marks {
    let Some(game) = app.game() else { return Marks::new() };
    let Some(Step::Moves(moves)) = game.steps().next_back() else { return Marks::new() };
    let flags = moves.iter().filter(|made| matches!(made, Move::Flag(_) | Move::Unflag(_)));
    // Marks on the blanks of an opening would only be noise.
    let numbers =
        game.last_opened(window).into_iter().filter(|&at| app.position().number(at) != Some(0));
    changed(flags.map(|made| made.cell()).chain(numbers))
}

/// Breaks a line at blanks, but not between the row and the column of a cell.
fn wrap(mut line: &str, width: usize, out: &mut String) {
    while let Some((limit, _)) = line.char_indices().nth(width) {
        let is_digit = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        let blanks = line.match_indices(' ').map(|(at, _)| at).take_while(|&at| at <= limit);
        let Some(cut) =
            blanks.filter(|&at| at > 0 && !(is_digit(at - 1) && is_digit(at + 1))).last()
        else {
            break;
        };
        out.push_str(line[..cut].trim_end());
        out.push('\n');
        line = &line[cut + 1..];
    }
    out.push_str(line);
    out.push('\n');
}
