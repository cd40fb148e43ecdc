//! Input in, scenes out.

mod commands;
mod scenes;

use std::time::Duration;

use minesweeper_app::{Action, Answer, App, Picture, Reply, Stage, Theme};
use minesweeper_core::{Cell, Size, Window};
use minesweeper_view::Language;
use minesweeper_view::words::on_screen;

use crate::game_screen::GameScreen;
use crate::mouse::{Buttons, Roles};
use crate::pages::OpenPage;
use crate::pages::outcome::Outcome;
use crate::playback::Playback;
use crate::{Bindings, Effect, Event, Input, Layer, Mouse, Room};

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

/// The second click of a double click comes within this time.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub struct Controller {
    setup: Setup,
    bindings: Bindings,
    room: Room,
    /// The time of the latest input.
    now: Duration,
    game: GameScreen,
    /// While it is there, it is shown instead of the game.
    playback: Option<Playback>,
    page: Option<OpenPage>,
    /// The page that the playback was opened from.
    page_before: Option<OpenPage>,
    flash: Option<Flash>,
    has_focus: bool,
    buttons: Buttons,
    /// The cell under the mouse.
    pointer: Option<Cell>,
    /// A press before this was aimed at what covered the board.
    deaf_until: Duration,
}

/// Words that stand in the place of the message for a moment.
struct Flash {
    text: String,
    until: Duration,
}

impl Controller {
    pub fn new(app: &App, setup: Setup) -> Self {
        let mut game = GameScreen::new(setup.language, &app.picture());
        if app.picture().position.open() == 0 {
            game.message.add(&on_screen::reply(setup.language, &Reply::Welcome));
        }
        let bindings =
            Bindings::new(setup.language, app.bindings(), app.preferences().moves_with_wasd());
        bindings.warnings.iter().for_each(|warning| game.message.add(warning));
        Self {
            setup,
            bindings,
            room: Room::default(),
            now: app.now(),
            game,
            playback: None,
            page: None,
            page_before: None,
            flash: None,
            has_focus: true,
            buttons: Buttons::default(),
            pointer: None,
            deaf_until: Duration::ZERO,
        }
    }

    /// For a visit that begins on the screen.
    pub fn open(&mut self, opening: Opening, app: &mut App) {
        self.game.answered(opening.greeting, app);
        self.game.take_notices(app);
        self.bindings.warnings.iter().for_each(|warning| self.game.message.add(warning));
        match opening.action {
            Some(Action::Review(request)) => self.play_back(request.game, app),
            Some(action) => self.game.act(action, app),
            None => {}
        }
        app.set_hidden(self.hides_the_game());
    }

    /// Long work reports to the app's activity, which can stop it.
    pub fn handle(&mut self, Input { time, event }: Input, app: &mut App) {
        self.now = time;
        let was_live = self.outline(app).is_live;
        let is_by_key = matches!(event, Event::Key(_));
        // Not every terminal says when the focus is back.
        self.has_focus |= is_by_key
            || matches!(event, Event::Button(_) | Event::Mouse { action: Mouse::Up(_), .. });
        match event {
            Event::Key(key) => {
                let layer = if self.page.is_some() { Layer::Page } else { Layer::Board };
                self.bindings.command(key, layer).into_iter().for_each(|it| self.command(it, app));
            }
            Event::Button(command) => self.command(command, app),
            Event::Mouse { action, cell } => self.mouse(action, cell, app),
            Event::Row(row) => {
                let outcome = self.page.as_mut().map_or(Outcome::Stay, |page| page.click(row));
                self.follow(outcome, app);
            }
            Event::Dismiss => self.page = None,
            Event::JumpTo(cell) => self.follow(Outcome::JumpTo(cell), app),
            Event::Scrolled(cell) => self.game.cursor = app.picture().position.size().nearest(cell),
            Event::Seek(played) => self.playback.iter_mut().for_each(|it| it.stop_at(played)),
            Event::Focus(has_focus) => {
                (self.has_focus, self.buttons) = (has_focus, Buttons::default())
            }
            Event::Tick => {
                self.flash.take_if(|flash| flash.until <= time);
                self.playback.iter_mut().for_each(|it| it.advance(time));
            }
            Event::Room(room) => {
                let is_resized = std::mem::replace(&mut self.room, room).overview != room.overview;
                self.page.take_if(|page| is_resized && matches!(page, OpenPage::Overview(_)));
            }
        }
        if !was_live && !is_by_key && self.outline(app).is_live {
            self.deaf_until = time + DOUBLE_CLICK;
        }
        app.set_hidden(self.hides_the_game());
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
                is_live: !self.hides_the_game() && !picture.is_paused,
            },
        }
    }

    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    /// Until the scene changes by itself, if it does.
    pub fn time_to_next_tick(&self, app: &App) -> Option<Duration> {
        let Picture { stage, time, .. } = app.picture();
        let is_running = stage == Stage::Playing && self.outline(app).is_live;
        let ticks = [
            self.playback.as_ref().is_some_and(Playback::is_playing).then_some(FRAME),
            is_running.then(|| Duration::from_secs(time.as_secs() + 1) - time),
            self.flash.as_ref().map(|flash| flash.until.saturating_sub(app.now())),
        ];
        ticks.into_iter().flatten().min()
    }

    /// Whether the player cannot see the board of the current game.
    fn hides_the_game(&self) -> bool {
        self.page.is_some() || self.playback.is_some() || !self.has_focus
    }

    fn mouse(&mut self, action: Mouse, cell: Option<Cell>, app: &mut App) {
        let outline = self.outline(app);
        self.pointer = cell.filter(|&cell| outline.is_live && outline.size.contains(cell));
        let is_press = matches!(action, Mouse::Down(_));
        if is_press && self.now < self.deaf_until {
            return;
        }
        let is_on_a_number =
            self.pointer.is_some_and(|it| app.picture().position.number(it).is_some());
        let roles = match self.game.flag_mode {
            true if is_on_a_number => Roles::ChordOnly,
            true => Roles::Swapped,
            false => Roles::Usual,
        };
        let gesture = self.buttons.feed(action, roles);
        let Some(cell) = self.pointer else { return };
        self.game.cursor = cell;
        if let Some(gesture) = gesture {
            self.flash = None;
            self.game.gesture(gesture, cell, app);
        }
    }
}
