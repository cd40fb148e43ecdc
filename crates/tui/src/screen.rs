//! Events in, frames out.

use std::time::Duration;

use crossterm::event::{Event, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind};
use minesweeper_app::{Action, Answer, Picture, Reply, SharedApp, Stage, THEME, Theme};
use minesweeper_core::Cell;
use minesweeper_view::text::wrap;
use minesweeper_view::themes::Colours;
use minesweeper_view::viewport::Offset;
use minesweeper_view::words::{keeping, on_screen};
use minesweeper_view::{Language, say};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};

use crate::bars::KeyBar;
use crate::canvas::Canvas;
use crate::command::Command;
use crate::dialog::Dialog;
use crate::layout::{Layout, SMALLEST};
use crate::maps::Map;
use crate::mouse::{Buttons, Gesture};
use crate::pages::{Outcome, Overview, Page};
use crate::picker::Picker;
use crate::playback::Playback;
use crate::playing::Playing;
use crate::worker::{Errands, Worker};

#[derive(Clone, Copy)]
pub struct Setup {
    pub language: Language,
    pub theme: Theme,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    /// To wherever the player came from.
    Back,
    ToThePrompt,
}

pub struct Opening {
    /// What [`minesweeper_app::App::open`] answered.
    pub greeting: Answer,
    pub action: Option<Action>,
}

/// While a game is played back.
const FRAME: Duration = Duration::from_millis(20);

/// The cells that a notch of the wheel scrolls.
const WHEEL: i32 = 3;

pub struct Screen {
    app: SharedApp,
    setup: Setup,
    area: Rect,
    playing: Playing,
    /// While it is there, it is shown instead of the game.
    playback: Option<Playback>,
    page: Option<Page>,
    buttons: Buttons,
    pointer: Position,
    /// Whether the press began on the board, so that its release is a move or nothing.
    is_press_on_board: bool,
}

impl Screen {
    pub fn new(app: SharedApp, setup: Setup, area: Rect) -> Self {
        let mut playing = Playing::new(setup.language, &app.lock().picture());
        if app.lock().picture().position.open() == 0 {
            playing.message.add(&on_screen::reply(setup.language, &Reply::Welcome));
        }
        let (buttons, pointer) = (Buttons::default(), Position::ORIGIN);
        Self {
            app,
            setup,
            area,
            playing,
            playback: None,
            page: None,
            buttons,
            pointer,
            is_press_on_board: false,
        }
    }

    /// For a visit that begins on the screen.
    pub fn open(&mut self, opening: Opening, worker: &mut dyn Worker) {
        let app = self.app.clone();
        let errands = &mut Errands { app: &app, worker };
        self.playing.answered(opening.greeting, errands);
        self.playing.take_notices(errands);
        match opening.action {
            Some(review @ Action::Review(_)) => self.play_back(review, errands),
            Some(action) => self.playing.act(action, errands),
            None => {}
        }
    }

    fn play_back(&mut self, review: Action, errands: &mut Errands<'_>) {
        match errands.run(review) {
            Ok(Answer { reply: Reply::Review { review, .. }, .. }) => {
                // Watching must not cost a game under way its time.
                if self.app.lock().picture().stage == Stage::Playing {
                    self.playing.act(Action::Pause, errands);
                }
                self.playback = Some(Playback::new(self.setup.language, review));
            }
            Ok(_) => {}
            Err(refusal) => self.playing.refused(&refusal),
        }
    }

    pub fn theme(&self) -> Theme {
        self.setup.theme
    }

    /// Until the clock shows another second.
    pub fn time_to_next_frame(&self) -> Duration {
        let app = self.app.lock();
        match app.picture() {
            _ if self.playback.as_ref().is_some_and(Playback::is_playing) => FRAME,
            Picture { stage: Stage::Playing, is_paused: false, time, .. } => {
                Duration::from_secs(time.as_secs() + 1) - time
            }
            _ => Duration::MAX,
        }
    }

    fn layout(&self) -> Option<Layout> {
        if let Some(playback) = &self.playback {
            return Layout::new(self.area, playback.review.settings.size());
        }
        let app = self.app.lock();
        let cropped =
            app.picture().crop.and_then(|crop| Layout::for_practice(self.area, crop.size()));
        cropped
            .filter(|it| it.map.is_none())
            .or_else(|| Layout::new(self.area, app.picture().settings.size()))
    }

    /// Where on the screen a cell is, if it is in sight.
    pub fn place_of(&mut self, cell: Cell) -> Option<Rect> {
        let layout = self.layout()?;
        let window = self.playing.window(&self.app.lock().picture(), &layout);
        window.contains(cell).then(|| layout.place(window, cell))
    }

    pub fn handle(&mut self, event: &Event, worker: &mut dyn Worker) -> Option<Exit> {
        let app = self.app.clone();
        let errands = &mut Errands { app: &app, worker };
        let command = match *event {
            // Windows reports the release of a key too.
            Event::Key(key) if key.kind != KeyEventKind::Release => Command::of(key),
            Event::Mouse(mouse) => self.mouse(mouse, &self.layout()?, errands),
            Event::Resize(width, height) => {
                self.area = Rect::new(0, 0, width, height);
                self.page.take_if(|page| matches!(page, Page::Overview(_)));
                self.playing.jump_to(self.playing.cursor);
                None
            }
            _ => None,
        };
        let exit = self.command(command?, errands)?;
        let _ = errands.run(Action::Show(Some(self.playing.cursor)));
        Some(exit)
    }

    fn command(&mut self, command: Command, errands: &mut Errands<'_>) -> Option<Exit> {
        let (area, language) = (self.area, self.setup.language);
        let Some(layout) = self.layout().filter(|_| command != Command::Interrupt) else {
            return matches!(command, Command::Quit | Command::Interrupt).then_some(Exit::Back);
        };
        if let Some(playback) = &mut self.playback {
            if !playback.command(command, &layout, self.app.lock().now()) {
                self.playback = None;
            }
            return None;
        }
        if let Some(page) = &mut self.page {
            let outcome = page.command(command, area);
            self.follow(outcome, errands);
            return None;
        }
        let is_practice = self.app.lock().picture().stage == Stage::Practice;
        match command {
            Command::Quit | Command::Back if is_practice => {
                self.playing.act(Action::Resume, errands)
            }
            Command::NewGame if is_practice => self.playing.act(Action::Practice(None), errands),
            Command::Practice => self.page = Some(Page::Topics(Default::default())),
            Command::Quit => return Some(Exit::Back),
            Command::Prompt => return Some(Exit::ToThePrompt),
            Command::NewGame => {
                self.page = Some(Page::Picker(Picker::new(&self.app.lock().picture())))
            }
            Command::Keys => {
                let keys = on_screen::keys(language, area.width.into());
                self.page =
                    Some(Page::Text(Dialog::of(say!(language, "screen-keys-title"), &keys)));
            }
            Command::Review => {
                self.play_back(Action::Review(Default::default()), errands);
                return None;
            }
            Command::Records => self.show_records(errands),
            Command::Overview if errands.run(Action::Overview).is_ok() => {
                let here = self.playing.cursor;
                self.page = Some(Page::Overview(
                    errands.with(|app| Overview::new(&app.picture(), area, here)),
                ));
            }
            Command::Theme => {
                let next = (self.setup.theme as usize + 1) % Theme::ALL.len();
                self.setup.theme = Theme::ALL[next];
                let (name, value) = (THEME.name.into(), THEME.values[next].into());
                self.playing.act(Action::Set { name, value }, errands);
            }
            _ => self.playing.command(command, &layout, errands),
        }
        // In a burst of keys the window must move as it would have between frames.
        let layout = self.layout()?;
        self.playing.window(&self.app.lock().picture(), &layout);
        None
    }

    fn show_records(&mut self, errands: &mut Errands<'_>) {
        let language = self.setup.language;
        match errands.run(Action::Records) {
            Ok(Answer { reply: Reply::Records(records), .. }) => {
                let room = usize::from(self.area.width - 2);
                let text = wrap(&keeping::records(language, &records, room), room);
                self.page = Some(Page::Text(Dialog::of(
                    say!(language, "screen-records-title"),
                    &text.join("\n"),
                )));
            }
            Ok(_) => {}
            Err(refusal) => self.playing.refused(&refusal),
        }
    }

    fn follow(&mut self, outcome: Outcome, errands: &mut Errands<'_>) {
        match outcome {
            Outcome::Stay => return,
            Outcome::Close => {}
            Outcome::Act(action) => self.playing.act(action, errands),
            Outcome::JumpTo(cell) => self.playing.jump_to(cell),
        }
        self.page = None;
    }

    /// A click on the bottom line gives the command of that key.
    fn mouse(
        &mut self,
        mouse: MouseEvent,
        layout: &Layout,
        errands: &mut Errands<'_>,
    ) -> Option<Command> {
        self.pointer = Position::new(mouse.column, mouse.row);
        if let Some(by) = wheel(mouse) {
            if self.page.is_some() || self.playback.is_some() {
                return Some(Command::Go(by));
            }
            self.playing.scroll(by.times(WHEEL), &self.app.lock().picture(), layout);
            return None;
        }
        let cell = self.cell_under_pointer(layout);
        if matches!(mouse.kind, MouseEventKind::Down(_)) {
            self.is_press_on_board = cell.is_some();
        }
        let gesture = self.buttons.feed(mouse.kind);
        if let Some(cell) = cell {
            if self.buttons.pending().is_some()
                || mouse.kind == MouseEventKind::Moved && self.playing.shows_odds()
            {
                self.playing.cursor = cell;
            }
            if self.playing.gesture(gesture?, cell, errands) {
                self.buttons.spend();
            }
            return None;
        }
        if gesture != Some(Gesture::Click) || self.is_press_on_board {
            return None;
        }
        if layout.key_bar.contains(self.pointer) {
            return self.keys().command_at(layout.key_bar, self.pointer);
        }
        if let Some(playback) = &mut self.playback {
            playback.click(self.pointer, layout);
        } else if let Some(page) = &mut self.page {
            let outcome = page.click(self.pointer, self.area, self.setup.language);
            self.follow(outcome, errands);
        } else {
            let size = self.app.lock().picture().position.size();
            self.playing.jump_to(Map::new(size, layout.map?).cell_at(self.pointer)?);
        }
        None
    }

    fn cell_under_pointer(&mut self, layout: &Layout) -> Option<Cell> {
        if self.playback.is_some() {
            return None;
        }
        let app = self.app.lock();
        let picture = app.picture();
        let window = self.playing.window(&picture, layout);
        layout.cell_at(window, self.pointer).filter(|_| self.page.is_none() && !picture.is_paused)
    }

    fn keys(&self) -> KeyBar {
        match (&self.playback, &self.page) {
            (Some(playback), _) => playback.keys(),
            (_, Some(page)) => page.keys(self.setup.language),
            _ => self.playing.keys(&self.app.lock().picture()),
        }
    }

    /// The buffer must be as large as the last resize said.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (colours, language) = (Colours::of(self.setup.theme), self.setup.language);
        let canvas = &mut Canvas { buffer, colours, language };
        canvas.fill(self.area, ' ', colours.text);
        let Some(layout) = self.layout() else {
            let [width, height, has_width, has_height] =
                [SMALLEST.width, SMALLEST.height, self.area.width, self.area.height].map(u32::from);
            let message = say!(language, "screen-too-small", width, height, has_width, has_height);
            for (line, row) in wrap(&message, self.area.width.into()).iter().zip(self.area.rows()) {
                canvas.write_marked(row.as_position(), line, colours.text);
            }
            return;
        };
        if let Some(playback) = &mut self.playback {
            playback.advance(self.app.lock().now());
            playback.draw(canvas, &layout);
            return playback.keys().draw(canvas, layout.key_bar);
        }
        let press = self.buttons.pending().zip(self.cell_under_pointer(&layout));
        let keys = self.keys();
        let app = self.app.lock();
        let picture = app.picture();
        let pressed = press.map(|(pending, cell)| self.playing.pressed(&picture, pending, cell));
        self.playing.draw(canvas, &layout, &picture, &pressed.unwrap_or_default());
        if let Some(page) = &self.page {
            page.draw(canvas);
        }
        keys.draw(canvas, layout.key_bar);
    }
}

fn wheel(mouse: MouseEvent) -> Option<Offset> {
    let is_sideways = mouse.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL);
    match mouse.kind {
        MouseEventKind::ScrollUp if !is_sideways => Some(Offset::UP),
        MouseEventKind::ScrollDown if !is_sideways => Some(Offset::DOWN),
        MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Some(Offset::LEFT),
        MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => Some(Offset::RIGHT),
        _ => None,
    }
}
