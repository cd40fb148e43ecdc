//! The game in hand on the screen: the cursor, what lies over the board, and what is said.

use minesweeper_app::{
    Action, Answer, Area, Depth, Ending, MoveKind, Picture, Refusal, Reply, Stage,
};
use minesweeper_core::{Cell, Diagram, MoveError, Square, Window};
use minesweeper_solver::{Odds, Reach};
use minesweeper_view::marks::cut_numbers;
use minesweeper_view::steps::Steps;
use minesweeper_view::viewport::{Offset, Scroll};
use minesweeper_view::words::front::Front;
use minesweeper_view::words::values::{clock, lines};
use minesweeper_view::words::{keeping, on_screen, replies};
use minesweeper_view::{Language, say};

use crate::bars::{Key, KeyBar, TopBar};
use crate::board::{FLAG, Scene};
use crate::canvas::Canvas;
use crate::command::Command;
use crate::layout::Layout;
use crate::maps::Map;
use crate::message::{Message, Tone};
use crate::mouse::Gesture;
use crate::worker::Errands;

pub struct Playing {
    language: Language,
    pub cursor: Cell,
    scroll: Scroll,
    /// Whether the window has yet to catch up with the cursor. A click never moves it.
    must_follow: bool,
    /// Whether a left click flags.
    flag_mode: bool,
    /// The explanation that lies over the board.
    steps: Option<Steps>,
    /// The board that it is about, unless that is the one in hand.
    past: Option<Diagram>,
    /// A cell that the window has yet to show, though the cursor is not on it.
    must_show: Option<Cell>,
    odds: Option<Box<Odds>>,
    pub message: Message,
}

impl Playing {
    pub fn new(language: Language, picture: &Picture<'_>) -> Self {
        let size = picture.position.size();
        let middle = Cell::new(size.rows() / 2, size.cols() / 2);
        let is_untouched = picture.position.open() == 0 && picture.focus == Cell::new(0, 0);
        Self {
            language,
            cursor: if is_untouched { middle } else { picture.focus },
            scroll: Scroll::default(),
            must_follow: true,
            flag_mode: false,
            steps: None,
            past: None,
            must_show: None,
            odds: None,
            message: Message::default(),
        }
    }

    pub fn window(&mut self, picture: &Picture<'_>, layout: &Layout) -> Window {
        let size = picture.position.size();
        if let Some(crop) =
            picture.crop.filter(|it| layout.map.is_none() && it.size() == layout.extent)
        {
            self.cursor = nearest_in(crop, self.cursor);
            return crop;
        }
        let window = self.scroll.window(size, layout.extent);
        match std::mem::take(&mut self.must_follow) {
            true if size.neighbours(self.cursor).any(|it| window.contains(it)) => {
                self.scroll.follow(window, self.cursor)
            }
            true => self.scroll.centre_on(window, self.cursor),
            false => {}
        }
        if let Some(cell) = self.must_show.take() {
            self.scroll.follow(self.scroll.window(size, layout.extent), cell);
        }
        self.scroll.window(size, layout.extent)
    }

    pub fn shows_odds(&self) -> bool {
        self.odds.is_some()
    }

    pub fn jump_to(&mut self, cell: Cell) {
        (self.cursor, self.must_follow) = (cell, true);
    }

    /// The cursor stays in sight.
    pub fn scroll(&mut self, by: Offset, picture: &Picture<'_>, layout: &Layout) {
        let window = self.window(picture, layout);
        self.scroll.shift(window, by);
        self.cursor = nearest_in(self.window(picture, layout), self.cursor);
    }

    pub fn command(&mut self, command: Command, layout: &Layout, errands: &mut Errands<'_>) {
        let (size, is_paused) = {
            let app = errands.app.lock();
            (app.picture().position.size(), app.picture().is_paused)
        };
        match command {
            Command::Pause | Command::Open | Command::Confirm if is_paused => {
                self.act(Action::Resume, errands)
            }
            _ if is_paused => {}
            Command::Pause => self.act(Action::Pause, errands),
            Command::Go(by) => self.jump_to(size.nearest(by.from(self.cursor))),
            Command::Open | Command::Confirm => self.touch(Gesture::Click, self.cursor, errands),
            Command::Flag => self.touch(Gesture::Flag, self.cursor, errands),
            Command::FlagMode => self.flag_mode = !self.flag_mode,
            Command::NextNumber => self.act(Action::NextNumber(self.cursor), errands),
            Command::Undo => self.act(Action::Undo, errands),
            Command::Redo => self.act(Action::Redo, errands),
            Command::Hint if self.message.turn_page(layout) => {}
            Command::Hint if self.steps.as_mut().is_some_and(Steps::turn) => self.show_step(),
            Command::Why => self.act(Action::Why(self.cursor), errands),
            Command::Hint => self.act_nearby(Action::Hint(Depth::Full), errands),
            Command::Odds if self.odds.take().is_some() => {}
            Command::Odds => self.act_nearby(Action::Odds(None), errands),
            Command::Auto => self.act_nearby(Action::Auto(Reach::OneNumber), errands),
            Command::Back => {
                self.clear();
                self.odds = None;
            }
            _ => {}
        }
    }

    /// Returns whether that has used the press up.
    pub fn gesture(&mut self, gesture: Gesture, cell: Cell, errands: &mut Errands<'_>) -> bool {
        self.cursor = cell;
        let is_open = errands.app.lock().picture().position.number(cell).is_some();
        let flags = gesture == Gesture::Press && self.flag_mode && !is_open;
        match gesture {
            _ if flags => self.touch(Gesture::Flag, cell, errands),
            // The press was on a number, and was dragged here.
            Gesture::Click if self.flag_mode && !is_open => {}
            _ => self.touch(gesture, cell, errands),
        }
        flags
    }

    fn touch(&mut self, gesture: Gesture, cell: Cell, errands: &mut Errands<'_>) {
        let square = errands.app.lock().picture().position.get(cell);
        let kind = match (gesture, square) {
            (Gesture::Click, Some(Square::Covered)) => MoveKind::Reveal,
            (Gesture::Click | Gesture::Chord, Some(Square::Open(_))) => MoveKind::Chord,
            (Gesture::Flag, Some(Square::Covered)) => MoveKind::Flag,
            (Gesture::Flag, Some(Square::Flag)) => MoveKind::Unflag,
            _ => return,
        };
        self.act(Action::Play(kind, vec![Area::Cell(cell)]), errands);
    }

    /// The covered cells that a release on `cell` would open.
    pub fn pressed(&self, picture: &Picture<'_>, pending: Gesture, cell: Cell) -> Vec<Cell> {
        let position = picture.position;
        let mut cells = match position.number(cell) {
            _ if picture.stage.is_over() => Vec::new(),
            Some(_) => position.size().neighbours(cell).collect(),
            None if pending == Gesture::Click && !self.flag_mode => vec![cell],
            None => Vec::new(),
        };
        cells.retain(|&it| position.get(it) == Some(Square::Covered));
        cells
    }

    /// For the solver, which on a giant board looks around the focus.
    fn act_nearby(&mut self, action: Action, errands: &mut Errands<'_>) {
        let _ = errands.run(Action::Show(Some(self.cursor)));
        self.act(action, errands);
    }

    pub fn act(&mut self, action: Action, errands: &mut Errands<'_>) {
        match errands.run(action) {
            Ok(answer) => self.answered(answer, errands),
            // A click too many must not wipe the result off the screen.
            Err(Refusal::Move(MoveError::GameOver) | Refusal::Paused)
                if !self.message.text.is_empty() => {}
            Err(refusal) => self.refused(&refusal),
        }
        self.take_notices(errands);
    }

    pub fn refused(&mut self, refusal: &Refusal) {
        self.message = Message::new(on_screen::refusal(self.language, refusal), Tone::Bad);
    }

    pub fn take_notices(&mut self, errands: &mut Errands<'_>) {
        for notice in errands.app.lock().take_notices() {
            self.message.add(&on_screen::notice(self.language, &notice));
        }
    }

    fn clear(&mut self) {
        (self.steps, self.past, self.message) = (None, None, Message::default());
    }

    fn show_step(&mut self) {
        if let Some(steps) = &self.steps {
            self.message = Message::new(steps.text(self.language, "t"), Tone::Plain);
            self.must_show = Some(steps.page().focus);
        }
    }

    pub fn answered(&mut self, Answer { reply, ending }: Answer, errands: &mut Errands<'_>) {
        let (language, is_changed) = (self.language, reply.changes_the_board());
        if reply.is_another_game() {
            *self = Self {
                flag_mode: self.flag_mode,
                ..Self::new(language, &errands.app.lock().picture())
            };
        }
        let mut said = on_screen::reply(language, &reply);
        if matches!(reply, Reply::Posed(_))
            && !cut_numbers(&errands.app.lock().picture()).is_empty()
        {
            said = lines([said, say!(language, "practice-cut")]);
        }
        // A hint stays while its mines are being flagged.
        let is_flagging = matches!(&reply, Reply::Played(it) if it.kind == MoveKind::Flag);
        if !said.is_empty() || is_changed && !(self.steps.is_some() && is_flagging) {
            self.clear();
            self.message = Message::new(said, Tone::Plain);
        }
        if let steps @ Some(_) = replies::steps(language, &reply, Front::Screen) {
            (self.steps, self.past) = (steps, None);
            self.show_step();
        }
        match reply {
            Reply::Hint(advice) => self.jump_to(advice.cell()),
            Reply::Why(why) => self.past = why.past,
            Reply::Odds { odds, .. } => return self.odds = Some(odds),
            Reply::NextNumber(Some(cell)) => self.jump_to(cell),
            Reply::Undone { .. } | Reply::Redone { .. } => {
                self.jump_to(errands.app.lock().picture().focus)
            }
            _ => {}
        }
        if let Some(ending) = ending {
            self.odds = None;
            self.ended(&ending, errands);
        } else if is_changed && self.odds.take().is_some() {
            self.act_nearby(Action::Odds(None), errands);
        }
    }

    fn ended(&mut self, ending: &Ending, errands: &mut Errands<'_>) {
        let stats = match errands.run(Action::Score) {
            Ok(Answer { reply: Reply::Stats(stats), .. }) => Some(stats),
            _ => None,
        };
        let tone = if matches!(ending, Ending::Won) { Tone::Good } else { Tone::Bad };
        self.message = Message::new(on_screen::ending(self.language, ending, stats.as_ref()), tone);
    }

    pub fn keys(&self, picture: &Picture<'_>) -> KeyBar {
        let language = self.language;
        let new = Key::new(Command::NewGame, say!(language, "key-new"));
        let review = || Key::new(Command::Review, say!(language, "key-review"));
        let mut keys = match picture.stage {
            _ if picture.is_paused => {
                vec![Key::new(Command::Pause, say!(language, "key-resume")), new]
            }
            Stage::Practice => {
                return KeyBar(vec![
                    Key::new(Command::Open, say!(language, "key-answer")),
                    Key::new(Command::Hint, say!(language, "key-hint")),
                    Key::new(Command::Why, say!(language, "key-why")),
                    Key::new(Command::Practice, say!(language, "key-topic")),
                    Key::new(Command::NewGame, say!(language, "key-next")),
                    Key::new(Command::Back, say!(language, "key-back")),
                ]);
            }
            Stage::Won => {
                vec![new, review(), Key::new(Command::Records, say!(language, "key-records"))]
            }
            Stage::Lost => vec![
                new,
                review(),
                Key::new(Command::Why, say!(language, "key-why")),
                Key::new(Command::Undo, say!(language, "key-undo")),
            ],
            _ => vec![
                Key::new(Command::Open, say!(language, "key-open")),
                Key::new(Command::Flag, say!(language, "key-flag")),
                Key::new(Command::Hint, say!(language, "key-hint")),
                new,
                Key::new(Command::FlagMode, say!(language, "key-flag-mode", on = self.flag_mode)),
            ],
        };
        keys.push(Key::new(Command::Keys, say!(language, "key-keys")));
        keys.push(Key::new(Command::Quit, say!(language, "key-quit")));
        KeyBar(keys)
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        layout: &Layout,
        picture: &Picture<'_>,
        pressed: &[Cell],
    ) {
        let (language, position, window) =
            (self.language, picture.position, self.window(picture, layout));
        let is_practice = picture.stage == Stage::Practice;
        let title = if is_practice {
            say!(language, "practice-title")
        } else {
            keeping::kind(language, picture.settings)
        };
        let mines = if picture.stage == Stage::Won { 0 } else { position.mines_left() };
        let top = TopBar {
            left: format!("{FLAG} {}", say!(language, "screen-mines", mines)),
            title: if picture.is_assisted {
                say!(language, "screen-assisted", title)
            } else {
                title
            },
            place: on_screen::place(language, self.cursor),
            right: if is_practice { String::new() } else { clock(picture.time) },
        };
        top.draw(canvas, layout.top_bar);
        if picture.is_paused {
            canvas.fill(layout.board, ' ', canvas.colours.ground[0]);
            let line = ratatui_core::layout::Rect {
                y: layout.board.y + layout.board.height / 2,
                ..layout.top_bar
            };
            return canvas.write_centred(
                line,
                &say!(language, "screen-paused"),
                Default::default(),
            );
        }
        // After a loss the mine that was hit matters more than the cursor.
        let cursor = Some(self.cursor).filter(|cell| !picture.hits().contains(cell));
        let odds = self.odds.as_deref();
        let mut marks = cut_numbers(picture);
        marks.extend(self.steps.iter().flat_map(|it| &it.page().marks));
        let position = self.past.as_ref().map_or(position, Diagram::position);
        Scene { position, window, cursor, pressed, marks: &marks, odds }.draw(canvas, layout);
        if let Some(map) = layout.map.map(|room| Map::new(position.size(), room)) {
            map.draw(canvas, &map.sampled_shades(position), self.cursor);
        }
        match odds.filter(|_| self.steps.is_none()) {
            Some(odds) => {
                let text = lines([
                    on_screen::odds(language, position, odds, self.cursor),
                    self.message.text.clone(),
                ]);
                Message::new(text, Tone::Plain).draw(canvas, layout);
            }
            None => self.message.draw(canvas, layout),
        }
    }
}

fn nearest_in(window: Window, cell: Cell) -> Cell {
    let (rows, cols) = (window.rows(), window.cols());
    Cell::new(cell.row.clamp(rows.start, rows.end - 1), cell.col.clamp(cols.start, cols.end - 1))
}
