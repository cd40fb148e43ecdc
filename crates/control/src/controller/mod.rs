//! Input in, scenes out.

use std::time::Duration;

use minesweeper_app::{Action, Answer, App, Picture, Reply, Stage, THEME, Theme};
use minesweeper_core::{Cell, Size, Window};
use minesweeper_view::Language;
use minesweeper_view::words::on_screen;

use crate::game_screen::GameScreen;
use crate::mouse::Buttons;
use crate::pages::OpenPage;
use crate::pages::outcome::Outcome;
use crate::pages::overview::Overview;
use crate::pages::picker::Picker;
use crate::playback::Playback;
use crate::scene::{Message, Page, Scene, Sight};
use crate::{Command, Effect, Event, Exit, Input, Mouse, Room};

#[derive(Clone, Copy)]
pub struct Setup {
    pub language: Language,
    pub theme: Theme,
}

/// How a visit begins.
pub struct Opening {
    /// What [`App::open`] answered.
    pub greeting: Answer,
    pub action: Option<Action>,
}

/// What a front end lays the screen out by, before it asks for a scene.
#[derive(Clone, Copy)]
pub struct Outline {
    pub size: Size,
    /// In practice, the part of the board that matters.
    pub crop: Option<Window>,
    pub cursor: Cell,
    pub is_playback: bool,
    /// Whether a click on the board is a move.
    pub is_live: bool,
}

/// While a game is played back.
const FRAME: Duration = Duration::from_millis(20);

pub struct Controller {
    setup: Setup,
    room: Room,
    game: GameScreen,
    /// While it is there, it is shown instead of the game.
    playback: Option<Playback>,
    page: Option<OpenPage>,
    buttons: Buttons,
    /// The cell under the mouse.
    pointer: Option<Cell>,
}

impl Controller {
    pub fn new(app: &App, setup: Setup) -> Self {
        let mut game = GameScreen::new(setup.language, &app.picture());
        if app.picture().position.open() == 0 {
            game.message.add(&on_screen::reply(setup.language, &Reply::Welcome));
        }
        let (room, buttons) = (Room::default(), Buttons::default());
        Self { setup, room, game, playback: None, page: None, buttons, pointer: None }
    }

    /// For a visit that begins on the screen.
    pub fn open(&mut self, opening: Opening, app: &mut App) {
        self.game.answered(opening.greeting, app);
        self.game.take_notices(app);
        match opening.action {
            Some(review @ Action::Review(_)) => self.play_back(review, app),
            Some(action) => self.game.act(action, app),
            None => {}
        }
    }

    /// Long work reports to the app's activity, which can stop it.
    pub fn handle(&mut self, Input { time, event }: Input, app: &mut App) {
        match event {
            Event::Key(key) => {
                Command::of(key).into_iter().for_each(|it| self.command(it, time, app))
            }
            Event::Button(command) => self.command(command, time, app),
            Event::Mouse { action, cell } => self.mouse(action, cell, app),
            Event::Row(row) => {
                let outcome = self.page.as_mut().map_or(Outcome::Stay, |page| page.click(row));
                self.follow(outcome, app);
            }
            Event::Dismiss => self.page = None,
            Event::JumpTo(cell) => self.follow(Outcome::JumpTo(cell), app),
            Event::Scrolled(cell) => self.game.cursor = app.picture().position.size().nearest(cell),
            Event::Seek(played) => self.playback.iter_mut().for_each(|it| it.stop_at(played)),
            Event::Tick => self.playback.iter_mut().for_each(|it| it.advance(time)),
            Event::Room(room) => {
                let is_resized = std::mem::replace(&mut self.room, room).overview != room.overview;
                self.page.take_if(|page| is_resized && matches!(page, OpenPage::Overview(_)));
            }
        }
    }

    /// What the front end is asked to do since the last call, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.game.effects)
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn outline(&self, app: &App) -> Outline {
        let picture = app.picture();
        match &self.playback {
            Some(Playback { review, .. }) => Outline {
                size: review.settings.size(),
                crop: None,
                cursor: review.focus(),
                is_playback: true,
                is_live: false,
            },
            None => Outline {
                size: picture.settings.size(),
                crop: picture.crop,
                cursor: self.game.cursor,
                is_playback: false,
                is_live: self.page.is_none() && !picture.is_paused,
            },
        }
    }

    /// The window of the sight must lie on the board of the [`Outline`].
    pub fn scene(&self, app: &App, sight: Sight) -> Scene {
        let (Setup { language, theme }, picture) = (self.setup, app.picture());
        let (counters, board, buttons) = match &self.playback {
            Some(playback) => {
                (playback.counters(), playback.board(sight.window), playback.buttons())
            }
            None => {
                let press = self.buttons.pending().zip(self.pointer);
                let pressed =
                    press.map(|(pending, cell)| self.game.pressed(&picture, pending, cell));
                let buttons = match &self.page {
                    Some(page) => page.buttons(language),
                    None => self.game.buttons(&picture),
                };
                let board = self.game.board(&picture, sight, &pressed.unwrap_or_default());
                (self.game.counters(&picture), board, buttons)
            }
        };
        let (message, page) = (self.message(app), self.page());
        let timeline = self.playback.as_ref().map(Playback::timeline);
        Scene { language, theme, counters, board, message, timeline, page, buttons }
    }

    /// That of the scene, for working out the [`Room`].
    pub fn message(&self, app: &App) -> Message {
        match &self.playback {
            Some(playback) => playback.message.clone(),
            None => self.game.shown_message(&app.picture()),
        }
    }

    /// Likewise.
    pub fn page(&self) -> Option<Page> {
        self.page.as_ref().map(|page| page.page(self.setup.language, self.room))
    }

    /// Until the scene changes by itself, if it does.
    pub fn time_to_next_tick(&self, app: &App) -> Option<Duration> {
        match app.picture() {
            _ if self.playback.as_ref().is_some_and(Playback::is_playing) => Some(FRAME),
            Picture { stage: Stage::Playing, is_paused: false, time, .. } => {
                Some(Duration::from_secs(time.as_secs() + 1) - time)
            }
            _ => None,
        }
    }

    fn command(&mut self, command: Command, time: Duration, app: &mut App) {
        if command == Command::Interrupt {
            return self.leave(Exit::Back, app);
        }
        if let Some(playback) = &mut self.playback {
            if !playback.command(command, self.room, time) {
                self.playback = None;
            }
            return;
        }
        if let Some(page) = &mut self.page {
            let outcome = page.command(command, self.room);
            return self.follow(outcome, app);
        }
        let is_practice = app.picture().stage == Stage::Practice;
        match command {
            Command::Quit | Command::Back if is_practice => self.game.act(Action::Resume, app),
            Command::NewGame if is_practice => self.game.act(Action::Practice(None), app),
            Command::Practice => self.page = Some(OpenPage::Topics(Default::default())),
            Command::Quit => self.leave(Exit::Back, app),
            Command::Prompt => self.leave(Exit::ToThePrompt, app),
            Command::NewGame => self.page = Some(OpenPage::Picker(Picker::new(&app.picture()))),
            Command::Keys => self.page = Some(OpenPage::Keys { scroll: 0 }),
            Command::Review => self.play_back(Action::Review(Default::default()), app),
            Command::Records => match app.run(Action::Records) {
                Ok(Answer { reply: Reply::Records(records), .. }) => {
                    self.page = Some(OpenPage::Records { records, scroll: 0 })
                }
                Ok(_) => {}
                Err(refusal) => self.game.refused(&refusal),
            },
            Command::Overview if app.run(Action::Overview).is_ok() => {
                let overview =
                    Overview::new(app.picture().position, self.room.overview, self.game.cursor);
                self.page = Some(OpenPage::Overview(overview));
            }
            Command::Theme => {
                let next = (self.setup.theme as usize + 1) % Theme::ALL.len();
                self.setup.theme = Theme::ALL[next];
                let (name, value) = (THEME.name.into(), THEME.values[next].into());
                self.game.act(Action::Set { name, value }, app);
            }
            _ => self.game.command(command, self.room, app),
        }
    }

    /// The prompt goes on where the cursor was.
    fn leave(&mut self, exit: Exit, app: &mut App) {
        let _ = app.run(Action::Show(Some(self.game.cursor)));
        self.game.effects.push(Effect::Exit(exit));
    }

    fn play_back(&mut self, review: Action, app: &mut App) {
        match app.run(review) {
            Ok(Answer { reply: Reply::Review { review, .. }, .. }) => {
                // Watching must not cost a game under way its time.
                if app.picture().stage == Stage::Playing {
                    self.game.act(Action::Pause, app);
                }
                self.playback = Some(Playback::new(self.setup.language, review));
            }
            Ok(_) => {}
            Err(refusal) => self.game.refused(&refusal),
        }
    }

    fn follow(&mut self, outcome: Outcome, app: &mut App) {
        match outcome {
            Outcome::Stay => return,
            Outcome::Close => {}
            Outcome::Act(action) => self.game.act(action, app),
            Outcome::JumpTo(cell) => self.game.jump_to(cell, &app.picture()),
        }
        self.page = None;
    }

    fn mouse(&mut self, action: Mouse, cell: Option<Cell>, app: &mut App) {
        let outline = self.outline(app);
        self.pointer = cell.filter(|&cell| outline.is_live && outline.size.contains(cell));
        let gesture = self.buttons.feed(action);
        let Some(cell) = self.pointer else { return };
        if self.buttons.pending().is_some() || action == Mouse::Hover && self.game.shows_odds() {
            self.game.cursor = cell;
        }
        if gesture.is_some_and(|gesture| self.game.gesture(gesture, cell, app)) {
            self.buttons.spend();
        }
    }
}
