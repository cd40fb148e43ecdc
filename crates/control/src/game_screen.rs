//! The current game on the screen: the cursor, what lies over the board, and what is said.

use minesweeper_app::{
    Action, Answer, App, Area, Depth, Ending, MoveKind, Picture, Refusal, Reply, Stage,
};
use minesweeper_core::{Cell, Diagram, MoveError, Square};
use minesweeper_solver::{Odds, Reach};
use minesweeper_view::marks::cut_numbers;
use minesweeper_view::overview::Blocks;
use minesweeper_view::viewport::nearest_in;
use minesweeper_view::words::front::Front;
use minesweeper_view::words::values::{clock, lines};
use minesweeper_view::words::{on_screen, records};
use minesweeper_view::{Language, say};

use crate::cells::Layers;
use crate::mouse::Gesture;
use crate::scene::{Board, Button, Counters, Message, Sight, Tone};
use crate::{Command, Effect, Proof, Room, maps};

pub struct GameScreen {
    language: Language,
    pub cursor: Cell,
    /// Whether a left click flags.
    flag_mode: bool,
    proof: Option<Proof>,
    odds: Option<Box<Odds>>,
    pub message: Message,
    /// What the front end has yet to be told.
    pub effects: Vec<Effect>,
}

impl GameScreen {
    pub fn new(language: Language, picture: &Picture<'_>) -> Self {
        let size = picture.position.size();
        let middle = Cell::new(size.rows() / 2, size.cols() / 2);
        let is_untouched = picture.position.open() == 0 && picture.focus == Cell::new(0, 0);
        let cursor = if is_untouched { middle } else { picture.focus };
        Self {
            language,
            cursor,
            flag_mode: false,
            proof: None,
            odds: None,
            message: Message::default(),
            effects: vec![Effect::NewBoard, Effect::ShowCursor(cursor)],
        }
    }

    pub fn shows_odds(&self) -> bool {
        self.odds.is_some()
    }

    /// The cursor stays on the part of the board that is shown.
    pub fn jump_to(&mut self, cell: Cell, picture: &Picture<'_>) {
        self.cursor = nearest_in(picture.crop.unwrap_or(picture.position.size().window()), cell);
        self.effects.push(Effect::ShowCursor(self.cursor));
    }

    pub fn command(&mut self, command: Command, room: Room, app: &mut App) {
        let is_paused = app.picture().is_paused;
        match command {
            Command::Pause | Command::Open | Command::Confirm if is_paused => {
                self.act(Action::Resume, app)
            }
            _ if is_paused => {}
            Command::Pause => self.act(Action::Pause, app),
            Command::Go(by) => self.jump_to(by.from(self.cursor), &app.picture()),
            Command::Open | Command::Confirm => self.touch(Gesture::Click, self.cursor, app),
            Command::Flag => self.touch(Gesture::Flag, self.cursor, app),
            Command::FlagMode => self.flag_mode = !self.flag_mode,
            Command::NextNumber => self.act(Action::NextNumber(self.cursor), app),
            Command::Undo => self.act(Action::Undo, app),
            Command::Redo => self.act(Action::Redo, app),
            Command::Hint if self.message.turn(room.message_parts) => {}
            Command::Hint if self.proof.as_mut().is_some_and(Proof::turn) => self.show_step(),
            Command::Why => self.act(Action::Why(self.cursor), app),
            Command::Hint => self.act_nearby(Action::Hint(Depth::Full), app),
            Command::Odds if self.odds.take().is_some() => {}
            Command::Odds => self.act_nearby(Action::Odds(None), app),
            Command::Auto => self.act_nearby(Action::Auto(Reach::OneNumber), app),
            Command::Back => {
                self.clear();
                self.odds = None;
            }
            _ => {}
        }
    }

    /// Returns whether that has used the press up.
    pub fn gesture(&mut self, gesture: Gesture, cell: Cell, app: &mut App) -> bool {
        self.cursor = cell;
        let is_open = app.picture().position.number(cell).is_some();
        let flags = gesture == Gesture::Press && self.flag_mode && !is_open;
        match gesture {
            _ if flags => self.touch(Gesture::Flag, cell, app),
            // The press was on a number, and was dragged here.
            Gesture::Click if self.flag_mode && !is_open => {}
            _ => self.touch(gesture, cell, app),
        }
        flags
    }

    fn touch(&mut self, gesture: Gesture, cell: Cell, app: &mut App) {
        let square = app.picture().position.get(cell);
        let kind = match (gesture, square) {
            (Gesture::Click, Some(Square::Covered)) => MoveKind::Reveal,
            (Gesture::Click | Gesture::Chord, Some(Square::Open(_))) => MoveKind::Chord,
            (Gesture::Flag, Some(Square::Covered)) => MoveKind::Flag,
            (Gesture::Flag, Some(Square::Flag)) => MoveKind::Unflag,
            _ => return,
        };
        self.act(Action::Play(kind, vec![Area::Cell(cell)]), app);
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
    fn act_nearby(&mut self, action: Action, app: &mut App) {
        let _ = app.run(Action::Show(Some(self.cursor)));
        self.act(action, app);
    }

    pub fn act(&mut self, action: Action, app: &mut App) {
        match app.run(action) {
            Ok(answer) => self.answered(answer, app),
            // A click too many must not wipe the result off the screen.
            Err(Refusal::Move(MoveError::GameOver) | Refusal::Paused)
                if !self.message.text.is_empty() => {}
            Err(refusal) => self.refused(&refusal),
        }
        self.take_notices(app);
    }

    pub fn refused(&mut self, refusal: &Refusal) {
        self.message = Message::new(on_screen::refusal(self.language, refusal), Tone::Bad);
    }

    pub fn take_notices(&mut self, app: &mut App) {
        for notice in app.take_notices() {
            self.message.add(&on_screen::notice(self.language, &notice));
        }
    }

    fn clear(&mut self) {
        (self.proof, self.message) = (None, Message::default());
    }

    fn show_step(&mut self) {
        if let Some(proof) = &self.proof {
            self.message = Message::new(proof.text(self.language, "t"), Tone::Plain);
            self.effects.push(Effect::ShowCell(proof.step().focus));
        }
    }

    pub fn answered(&mut self, Answer { reply, ending }: Answer, app: &mut App) {
        let (language, is_changed) = (self.language, reply.changes_the_board());
        if reply.is_another_game() {
            *self = Self { flag_mode: self.flag_mode, ..Self::new(language, &app.picture()) };
        }
        let mut said = on_screen::reply(language, &reply);
        if matches!(reply, Reply::Exercise(_)) && !cut_numbers(&app.picture()).is_empty() {
            said = lines([said, say!(language, "practice-cut")]);
        }
        // A hint stays while its mines are being flagged.
        let is_flagging = matches!(&reply, Reply::Played(it) if it.kind == MoveKind::Flag);
        if !said.is_empty() || is_changed && !(self.proof.is_some() && is_flagging) {
            self.clear();
            self.message = Message::new(said, Tone::Plain);
        }
        if let Reply::Hint(advice) = &reply {
            self.jump_to(advice.cell(), &app.picture());
        }
        if let proof @ Some(_) = Proof::of(language, &reply, Front::Screen) {
            self.proof = proof;
            self.show_step();
        }
        match reply {
            Reply::Odds { odds, .. } => return self.odds = Some(odds),
            Reply::NextNumber(Some(cell)) => self.jump_to(cell, &app.picture()),
            Reply::Undone { .. } | Reply::Redone { .. } => {
                self.jump_to(app.picture().focus, &app.picture())
            }
            _ => {}
        }
        if let Some(ending) = ending {
            self.odds = None;
            self.ended(&ending, app);
        } else if is_changed && self.odds.take().is_some() {
            self.act_nearby(Action::Odds(None), app);
        }
    }

    fn ended(&mut self, ending: &Ending, app: &mut App) {
        let stats = match app.run(Action::Score) {
            Ok(Answer { reply: Reply::Stats(stats), .. }) => Some(stats),
            _ => None,
        };
        let tone = if matches!(ending, Ending::Won) { Tone::Good } else { Tone::Bad };
        self.message = Message::new(on_screen::ending(self.language, ending, stats.as_ref()), tone);
    }

    pub fn buttons(&self, picture: &Picture<'_>) -> Vec<Button> {
        let language = self.language;
        let button = |command: Command, label| command.button(language, label);
        let new = button(Command::NewGame, say!(language, "button-new"));
        let review = || button(Command::Review, say!(language, "button-review"));
        let hint = || button(Command::Hint, say!(language, "button-hint"));
        let why = || button(Command::Why, say!(language, "button-why"));
        let mut buttons = match picture.stage {
            _ if picture.is_paused => {
                vec![button(Command::Pause, say!(language, "button-resume")), new]
            }
            Stage::Practice => {
                return vec![
                    button(Command::Open, say!(language, "button-answer")),
                    hint(),
                    why(),
                    button(Command::Practice, say!(language, "button-topic")),
                    button(Command::NewGame, say!(language, "button-next")),
                    button(Command::Back, say!(language, "button-back")),
                ];
            }
            Stage::Won => {
                vec![new, review(), button(Command::Records, say!(language, "button-records"))]
            }
            Stage::Lost => {
                vec![new, review(), why(), button(Command::Undo, say!(language, "button-undo"))]
            }
            Stage::Ready | Stage::Playing | Stage::Analysis => vec![
                button(Command::Open, say!(language, "button-open")),
                button(Command::Flag, say!(language, "button-flag")),
                hint(),
                new,
                button(Command::FlagMode, say!(language, "button-flag-mode", on = self.flag_mode)),
            ],
        };
        buttons.push(button(Command::Keys, say!(language, "button-keys")));
        buttons.push(button(Command::Quit, say!(language, "button-quit")));
        buttons
    }

    pub fn counters(&self, picture: &Picture<'_>) -> Counters {
        let (language, is_practice) = (self.language, picture.stage == Stage::Practice);
        let title = match is_practice {
            true => say!(language, "practice-title"),
            false => records::kind(language, picture.settings),
        };
        let mines = if picture.stage == Stage::Won { 0 } else { picture.position.mines_left() };
        Counters {
            mines: say!(language, "screen-mines", mines),
            title: if picture.is_assisted {
                say!(language, "screen-assisted", title)
            } else {
                title
            },
            place: on_screen::place(language, self.cursor),
            clock: if is_practice { String::new() } else { clock(picture.time) },
        }
    }

    pub fn board(&self, picture: &Picture<'_>, sight: Sight, pressed: &[Cell]) -> Board {
        let window = sight.window;
        if picture.is_paused {
            let cover = Some(say!(self.language, "screen-paused"));
            return Board { window, cells: Vec::new(), cursor: None, cover, map: None };
        }
        let mut marks = cut_numbers(picture);
        marks.extend(self.proof.iter().flat_map(|it| &it.step().marks));
        let past = self.proof.as_ref().and_then(|it| it.diagram.as_ref());
        let position = past.map_or(picture.position, Diagram::position);
        let map = sight.map.map(|room| Blocks::fitting(position.size(), room));
        Board {
            window,
            cells: Layers { position, pressed, marks: &marks, odds: self.odds.as_deref() }
                .cells(window),
            // After a loss the mine that was hit matters more than the cursor.
            cursor: Some(self.cursor).filter(|cell| !picture.hits().contains(cell)),
            cover: None,
            map: map.map(|it| maps::map(it, &maps::sampled_shades(it, position), self.cursor)),
        }
    }

    pub fn shown_message(&self, picture: &Picture<'_>) -> Message {
        match self.odds.as_deref().filter(|_| self.proof.is_none()) {
            _ if picture.is_paused => Message::default(),
            Some(odds) => {
                let risk = on_screen::odds(self.language, picture.position, odds, self.cursor);
                Message::new(lines([risk, self.message.text.clone()]), Tone::Plain)
            }
            None => self.message.clone(),
        }
    }
}
