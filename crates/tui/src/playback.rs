//! Watching a game again.

use std::time::Duration;

use minesweeper_app::Review;
use minesweeper_core::Cell;
use minesweeper_solver::Odds;
use minesweeper_view::steps::Steps;
use minesweeper_view::viewport::{Offset, Scroll};
use minesweeper_view::words::front::Front;
use minesweeper_view::words::review;
use minesweeper_view::words::values::{clock, lines};
use minesweeper_view::{Language, say};
use ratatui_core::layout::{Position, Rect};

use crate::bars::{Key, KeyBar, TopBar};
use crate::board::{FLAG, Scene};
use crate::canvas::Canvas;
use crate::command::Command;
use crate::layout::Layout;
use crate::message::{Message, Tone};

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const REAL_TIME: usize = 2;

/// For an old save, which does not say when its moves were made.
const UNTIMED_PACE: Duration = Duration::from_millis(400);

pub struct Playback {
    language: Language,
    pub review: Box<Review>,
    /// The time in the game.
    clock: Duration,
    /// While it plays, the real time at which `clock` was right.
    running_since: Option<Duration>,
    speed: usize,
    scroll: Scroll,
    shows_odds: bool,
    odds: Option<Odds>,
    steps: Steps,
    message: Message,
}

impl Playback {
    /// It opens on the summary, with the board at the end.
    pub fn new(language: Language, review: Box<Review>) -> Self {
        let text = lines([review::headline(language, &review), review::figures(language, &review)]);
        let mut playback = Self {
            language,
            clock: Duration::ZERO,
            running_since: None,
            speed: REAL_TIME,
            scroll: Scroll::default(),
            shows_odds: false,
            odds: None,
            steps: review::moment(language, &review, None, Front::Screen),
            message: Message::new(text, Tone::Plain),
            review,
        };
        playback.clock = playback.time_after(playback.review.played());
        playback
    }

    pub fn is_playing(&self) -> bool {
        self.running_since.is_some()
    }

    fn time_after(&self, played: usize) -> Duration {
        match played.checked_sub(1) {
            Some(last) if self.review.is_timed => self.review.moves[last].time,
            _ => UNTIMED_PACE * played as u32,
        }
    }

    /// Makes the moves whose time has come.
    pub fn advance(&mut self, now: Duration) {
        let Some(since) = self.running_since else { return };
        self.running_since = Some(now);
        self.clock += now.saturating_sub(since).mul_f64(SPEEDS[self.speed]);
        let (played, count) = (self.review.played(), self.review.moves.len());
        let due = (played..count).find(|&it| self.time_after(it + 1) > self.clock).unwrap_or(count);
        if due == count {
            self.stop_at(count);
        } else if due > played {
            self.review.seek(due);
            self.refresh();
        }
    }

    fn stop_at(&mut self, played: usize) {
        self.review.seek(played);
        (self.running_since, self.clock) = (None, self.time_after(self.review.played()));
        self.refresh();
    }

    /// A proof is given only where play has stopped before a mistake.
    fn refresh(&mut self) {
        let is_at_mistake =
            !self.is_playing() && self.review.next().is_some_and(|it| it.is_mistake());
        let lesson = is_at_mistake.then(|| self.review.lesson()).flatten();
        self.steps = review::moment(self.language, &self.review, lesson.as_ref(), Front::Screen);
        self.message = Message::new(self.steps.text(self.language, "t"), Tone::Plain);
        self.odds =
            (self.shows_odds && self.review.next().is_some()).then(|| self.review.odds()).flatten();
    }

    /// Returns whether playback goes on.
    pub fn command(&mut self, command: Command, layout: &Layout, now: Duration) -> bool {
        let played = self.review.played();
        match command {
            Command::Back | Command::Quit | Command::Review => return false,
            Command::Open | Command::Confirm | Command::Pause if self.is_playing() => {
                self.stop_at(played)
            }
            Command::Open | Command::Confirm | Command::Pause => {
                self.stop_at(if self.review.next().is_some() { played } else { 0 });
                self.running_since = Some(now);
                self.refresh();
            }
            Command::Go(Offset { down: 0, right }) => {
                self.stop_at(played.saturating_add_signed(right as isize))
            }
            Command::Go(Offset { down, .. }) => {
                self.speed =
                    self.speed.saturating_add_signed(-down.signum() as isize).min(SPEEDS.len() - 1);
            }
            Command::NextNumber => {
                let count = self.review.moves.len();
                match (played + 1..count)
                    .chain(0..count)
                    .find(|&it| self.review.moves[it].is_mistake())
                {
                    Some(mistake) => self.stop_at(mistake),
                    None => {
                        self.message =
                            Message::new(say!(self.language, "playback-no-mistake"), Tone::Plain)
                    }
                }
            }
            Command::Odds => {
                self.shows_odds = !self.shows_odds;
                self.refresh();
            }
            Command::Hint if self.message.turn_page(&below_timeline(layout)) => {}
            Command::Hint if self.steps.turn() => {
                self.message = Message::new(self.steps.text(self.language, "t"), Tone::Plain)
            }
            _ => {}
        }
        true
    }

    pub fn click(&mut self, point: Position, layout: &Layout) {
        let line = timeline(layout);
        if line.contains(point) {
            self.stop_at(
                usize::from(point.x - line.x) * self.review.moves.len()
                    / usize::from(line.width - 1),
            );
        }
    }

    pub fn keys(&self) -> KeyBar {
        let language = self.language;
        KeyBar(vec![
            Key::new(Command::Open, say!(language, "key-play", is_playing = self.is_playing())),
            Key::new(Command::Go(Offset::RIGHT), say!(language, "key-step")),
            Key::new(Command::Go(Offset::UP), say!(language, "key-speed")),
            Key::new(Command::Odds, say!(language, "key-odds")),
            Key::new(Command::NextNumber, say!(language, "key-mistake")),
            Key::new(Command::Back, say!(language, "key-back")),
        ])
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, layout: &Layout) {
        let (language, review, position) = (self.language, &self.review, self.review.position());
        let top = TopBar {
            left: format!(
                "{FLAG} {}",
                say!(language, "screen-mines", mines = position.mines_left())
            ),
            title: say!(
                language,
                "playback-title",
                is_playing = self.is_playing(),
                speed = SPEEDS[self.speed].to_string()
            ),
            place: say!(
                language,
                "playback-place",
                number = review.played(),
                count = review.moves.len()
            ),
            right: clock(self.clock),
        };
        top.draw(canvas, layout.top_bar);
        self.scroll.follow(self.scroll.window(position.size(), layout.extent), review.focus());
        let (window, cursor): (_, Option<Cell>) = (
            self.scroll.window(position.size(), layout.extent),
            review.next().map(|it| it.made.cell()),
        );
        Scene {
            position,
            window,
            cursor,
            pressed: &[],
            marks: &self.steps.page().marks,
            odds: self.odds.as_ref(),
        }
        .draw(canvas, layout);

        let (line, colours) = (timeline(layout), canvas.colours);
        let column = |played: usize| {
            line.x + (played * usize::from(line.width - 1) / review.moves.len()) as u16
        };
        canvas.fill(
            line,
            '-',
            minesweeper_view::colours::Style { paper: colours.text.paper, ..colours.faint },
        );
        canvas.fill(Rect { width: column(review.played()) - line.x, ..line }, '=', colours.text);
        for (nth, _) in review.moves.iter().enumerate().filter(|it| it.1.is_mistake()) {
            canvas.write(Position::new(column(nth), line.y), "!", colours.hit);
        }
        canvas.write(Position::new(column(review.played()), line.y), "|", colours.cursor);
        self.message.draw(canvas, &below_timeline(layout));
    }
}

fn timeline(layout: &Layout) -> Rect {
    Rect { height: 1, ..layout.below }
}

fn below_timeline(layout: &Layout) -> Layout {
    let below = Rect { y: layout.below.y + 1, height: layout.below.height - 1, ..layout.below };
    Layout { below, beside: Rect { height: layout.board.height, ..layout.beside }, ..*layout }
}
