//! What only a browser needs: its system's choices, files and links, and its own few buttons.

use minesweeper_app::{
    Action, Address, App, Area, Existing, Load, MoveKind, Reviewed, Source, Stage, Target, Theme,
    is_backup,
};
use minesweeper_formats::Format;
use minesweeper_view::text::harmless;
use minesweeper_view::viewport::Offset;
use minesweeper_view::words::front::Front;
use minesweeper_view::{Language, say};

use super::commands::FLASH;
use super::{Controller, Flash, Opening, Setup};
use crate::buttons::Labels;
use crate::pages::OpenPage;
use crate::scene::{Button, Message, Tone};
use crate::{Bindings, Command, Device, Download, Effect, Remark};

/// What the browser says of the player.
#[derive(Clone, Copy)]
pub struct System {
    pub language: Language,
    pub theme: Theme,
    pub device: Device,
}

/// EVF, which more programs read, holds no longer side.
const LONGEST_EVF_SIDE: u32 = 255;

impl Controller {
    pub fn in_browser(app: &mut App, system: System, opening: Opening) -> Self {
        let mut controller =
            Self::new(app, Setup { language: system.language, theme: system.theme });
        controller.game.announces = true;
        controller.set_system(system, app);
        let is_first_screen = matches!(opening.greeting.reply, minesweeper_app::Reply::Welcome);
        controller.open(opening, app);
        controller.game.is_first_screen = true;
        // The classic game needs no words. A finger does, since it has no right button.
        let (language, message) = (controller.setup.language, &mut controller.game.message);
        let welcome = if is_first_screen {
            say!(language, "screen-welcome")
        } else {
            say!(language, "screen-welcome-back")
        };
        let instead = (is_first_screen && system.device == Device::Touch)
            .then(|| say!(language, "browser-welcome"));
        message.text =
            message.text.replacen(&welcome, &instead.unwrap_or_default(), 1).trim_start().into();
        controller
    }

    pub fn set_system(&mut self, system: System, app: &App) {
        (self.system, self.device) =
            (Setup { language: system.language, theme: system.theme }, system.device);
        self.follow_preferences(app);
    }

    pub fn device(&self) -> Device {
        self.device
    }

    pub(super) fn set_device(&mut self, device: Device, app: &App) {
        self.device = device;
        self.follow_preferences(app);
    }

    pub(super) fn follow_preferences(&mut self, app: &App) {
        let preferences = app.preferences();
        let language =
            preferences.language().and_then(Language::named).unwrap_or(self.system.language);
        let theme =
            preferences.theme().filter(|&it| it != Theme::NoColour).unwrap_or(self.system.theme);
        if std::mem::replace(&mut self.game.language, language) != language {
            self.game.dismiss();
        }
        self.game.front = if self.device == Device::Touch { Front::Touch } else { Front::Screen };
        (self.setup, self.bindings) =
            (Setup { language, theme }, Bindings::new(language, self.device, app));
    }

    pub(super) fn remark(&mut self, remark: Remark) {
        let language = self.setup.language;
        let text = match remark {
            Remark::Stopped => say!(language, "browser-stopped"),
            Remark::Restarted => say!(language, "browser-restarted"),
            Remark::NotKept => say!(language, "browser-not-kept"),
            Remark::NotPasted => say!(language, "browser-not-pasted"),
            Remark::NotCopied { link } => {
                say!(language, "browser-link", is_copied = false, link = harmless(&link))
            }
            Remark::Copied => {
                let text = say!(language, "browser-link", is_copied = true, link = "");
                return self.flash = Some(Flash { text, until: self.now + FLASH });
            }
        };
        self.game.message.add(&text);
    }

    pub(super) fn open_address(&mut self, address: &str, app: &mut App) {
        (self.page, self.playback) = (None, None);
        match address.parse() {
            Ok(Address::Id(id)) => self.load(Source::Named(id), app),
            Ok(Address::Daily(request)) => self.game.act(Action::Daily(request), app),
            Ok(Address::New { choices, reveal }) => {
                let answer = app.run(Action::New(choices)).inspect_err(|it| self.game.refused(it));
                let Ok(answer) = answer else { return };
                self.game.answered(answer, app);
                if let Some(cell) = reveal {
                    self.game.jump_to(cell, &app.picture());
                    self.game.act(Action::Play(MoveKind::Reveal, vec![Area::Cell(cell)]), app);
                }
                self.game.take_notices(app);
            }
            Err(refusal) => self.game.refused(&refusal),
        }
    }

    pub(super) fn paste(&mut self, text: String, app: &mut App) {
        match Address::part_of(&text) {
            Some(address) => self.open_address(address, app),
            None => self.load(Source::Pasted(text), app),
        }
    }

    fn load(&mut self, source: Source, app: &mut App) {
        (self.page, self.playback) = (None, None);
        self.game.act(Action::Load(Load { source, mines: None, meaning: None }), app);
    }

    pub(super) fn open_file(&mut self, name: String, app: &mut App) {
        (self.page, self.playback) = (None, None);
        let bytes = app.store().read(name.as_ref()).unwrap_or_default();
        let extension = name.rsplit_once('.').map(|it| it.1);
        if is_backup(&bytes) {
            let restored = app.restore(&bytes).inspect_err(|it| self.game.refused(it));
            let Ok(answer) = restored else { return };
            self.follow_preferences(app);
            self.game.answered(answer, app);
            self.game.message =
                Message::new(say!(self.setup.language, "browser-restored"), Tone::Good);
            self.game.take_notices(app);
        } else if minesweeper_formats::read(&bytes, extension)
            .is_ok_and(|it| Format::is_replay(it.format()))
        {
            self.play_back(Reviewed::File(name), app);
        } else {
            self.load(Source::Named(name), app);
        }
    }

    pub(super) fn download(&mut self, what: Download, app: &mut App) {
        let size = app.picture().settings.size();
        let name = match what {
            Download::Save => "minesweeper.save",
            Download::Replay if size.rows().max(size.cols()) <= LONGEST_EVF_SIDE => {
                "minesweeper.evf"
            }
            Download::Replay => "minesweeper.rawvf",
            Download::Records => "minesweeper-records.csv",
            Download::Data => "minesweeper.data",
        };
        let target = Target { name: name.into(), existing: Existing::Replace };
        let is_written = match what {
            Download::Save => self.ask(Action::Save(target), app).is_some(),
            Download::Replay => self.ask(Action::Export(target), app).is_some(),
            Download::Records => self.ask(Action::ExportRecords(target), app).is_some(),
            Download::Data => app.back_up(&target).inspect_err(|it| self.game.refused(it)).is_ok(),
        };
        self.game.effects.extend(is_written.then(|| Effect::Download(name.into())));
    }

    /// Five that stay in their places, with the one for a thumb in the middle.
    pub(super) fn toolbar(&self, stage: Stage, labels: &Labels<'_>) -> Vec<Button> {
        let (language, flag) =
            (labels.language, labels.switch(Command::FlagMode, self.game.flag_mode));
        let around = |[first, second, fourth, fifth]: [Command; 4], middle| {
            vec![
                labels.named(first),
                labels.named(second),
                middle,
                labels.named(fourth),
                labels.named(fifth),
            ]
        };
        match &self.playback {
            Some(playback) => around(
                [
                    Command::Back,
                    Command::Go(Offset::LEFT),
                    Command::Go(Offset::RIGHT),
                    Command::NextNumber,
                ],
                Button {
                    is_on: Some(playback.is_playing()),
                    ..labels.button(
                        Command::Open,
                        say!(language, "offer-play", is_playing = playback.is_playing()),
                    )
                },
            ),
            None if stage == Stage::Tutorial => {
                vec![labels.named(Command::Back), labels.named(Command::Hint), flag]
            }
            None if stage == Stage::Practice => {
                let mut buttons =
                    around([Command::Back, Command::Hint, Command::Practice, Command::Again], flag);
                buttons[4].label = say!(language, "offer-next");
                buttons
            }
            None => {
                // Until the first move there is little to undo.
                let fourth = if stage == Stage::Ready || self.game.is_first_screen {
                    Command::Daily
                } else {
                    Command::Undo
                };
                around([Command::NewGame, Command::Hint, fourth, Command::Menu], flag)
            }
        }
    }

    pub(super) fn offers(&self, app: &App, labels: &Labels<'_>) -> Vec<Button> {
        let (language, picture) = (labels.language, app.picture());
        let next_step = || labels.button(Command::Hint, say!(language, "offer-next-step"));
        match (&self.page, &self.playback, self.game.unconfirmed) {
            (Some(OpenPage::Records { .. }), ..) => {
                vec![labels.button(Command::Confirm, say!(language, "offer-games"))]
            }
            (Some(OpenPage::Keys { .. }), ..) => vec![labels.named(Command::Tutorial)],
            (Some(_), ..) => Vec::new(),
            (_, Some(playback), _) => {
                let speeds = [Offset::DOWN, Offset::UP].map(|by| labels.named(Command::Go(by)));
                let odds = labels.switch(Command::Odds, playback.shows_odds);
                playback
                    .has_more_to_say()
                    .then(next_step)
                    .into_iter()
                    .chain(speeds)
                    .chain([odds])
                    .collect()
            }
            _ if picture.is_paused => {
                vec![labels.button(Command::Pause, say!(language, "offer-resume"))]
            }
            (.., Some(command)) => vec![labels.button(command, say!(language, "offer-go-ahead"))],
            _ if self.game.offer == Some(Command::Tutorial) => {
                vec![labels.button(Command::Tutorial, say!(language, "offer-tutorial"))]
            }
            _ if let Some(command) = self.game.offer => vec![labels.named(command)],
            _ if self.game.has_more_to_say() => [next_step()]
                .into_iter()
                .chain(picture.stage.is_over().then(|| labels.named(Command::Again)))
                .collect(),
            _ if self.game.shows_odds() || self.game.message.figures.is_empty() => Vec::new(),
            _ if self.game.daily.is_some() => {
                [Command::CopyResult, Command::Again, Command::Review]
                    .map(|it| labels.named(it))
                    .into()
            }
            _ if picture.stage == Stage::Lost => {
                vec![
                    labels.named(Command::Again),
                    labels.button(Command::Hint, say!(language, "offer-proof")),
                ]
            }
            _ => [Command::Again, Command::Review, Command::Records]
                .map(|it| labels.named(it))
                .into(),
        }
    }
}
