//! Games going out to files and other programs, and coming in from them.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use minesweeper_core::{Cell, Game, Layout, Move, Step};
use minesweeper_formats::{self as formats, Content, Format};

use super::session::Session;
use super::{App, Table, memory};
use crate::command::Target;
use crate::refusal::Refusal;
use crate::reply::{Notice, Reply};
use crate::store::Slot;
use crate::store::files::{self, Existing};

/// The ID of a larger board would fill more than a few screens.
const MOST_SHARED_CELLS: u64 = 250_000;

impl App {
    pub(super) fn save(&mut self, target: &Target) -> Result<Reply, Refusal> {
        let (session, path) = (self.session()?, files::expand_home(&target.file));
        let text = formats::write_save(&session.game, session.notes((self.world.now)()))?;
        let may_replace = target.force || holds_game(&path, session.id);
        write(
            &path,
            text.as_bytes(),
            if may_replace { Existing::Replace } else { Existing::Keep },
        )?;
        Ok(Reply::Saved(path))
    }

    pub(super) fn load(&mut self, source: &str) -> Result<Reply, Refusal> {
        let path = files::expand_home(source);
        let loaded = if formats::is_tatham_id(source) && !path.exists() {
            formats::read(source.as_bytes(), Some("id"))
        } else {
            let bytes = files::read(&path)
                .map_err(|error| Refusal::CannotRead { path: path.clone(), error })?;
            formats::read(&bytes, extension(&path))
        };
        let unreadable = |error| Refusal::Unreadable { source: source.to_owned(), error };
        let loaded = loaded.map_err(unreadable)?;
        let format = loaded.format();
        let mut session = match loaded.into_content() {
            Content::Game(game) => Session::new(*game),
            Content::Save(save) => {
                memory::check_board(save.settings().size())?;
                Session::restored(
                    save.restore().map_err(unreadable)?,
                    save.notes(),
                    Slot::default(),
                )
            }
            Content::Position(diagram) => {
                self.replace(Table::Analysis(diagram));
                return Ok(Reply::Loaded(format));
            }
            _ => return Err(Refusal::UnknownExtension),
        };
        session.assisted = true;
        self.replace(Table::Play(Box::new(session)));
        self.tell(Notice::Assisted);
        Ok(Reply::Loaded(format))
    }

    pub(super) fn export(&mut self, target: &Target) -> Result<Reply, Refusal> {
        let path = files::expand_home(&target.file);
        let format =
            extension(&path).and_then(Format::from_extension).ok_or(Refusal::UnknownExtension)?;
        let bytes = match format {
            Format::Mine => formats::write_position(self.position())?.into_bytes(),
            Format::Grid => formats::write_grid(self.layout()?)?.into_bytes(),
            Format::Mbf => formats::write_mbf(self.layout()?)?,
            Format::TathamId => (self.tatham_id()? + "\n").into_bytes(),
            _ => return Err(Refusal::UnknownExtension),
        };
        write(&path, &bytes, if target.force { Existing::Replace } else { Existing::Keep })?;
        self.assist();
        Ok(Reply::Exported { path, format })
    }

    pub(super) fn share(&mut self) -> Result<Reply, Refusal> {
        let is_small = self.layout()?.size().cells() <= MOST_SHARED_CELLS;
        let code = match is_small.then(|| self.tatham_id()) {
            Some(Ok(id)) => id,
            _ => rebuilding_commands(&self.session()?.game).ok_or(Refusal::TooLargeToShare)?,
        };
        self.assist();
        Ok(Reply::Shared(code))
    }

    fn layout(&self) -> Result<&Layout, Refusal> {
        self.session()?.game.layout().ok_or(Refusal::NoLayout)
    }

    fn tatham_id(&self) -> Result<String, Refusal> {
        Ok(formats::write_tatham_id(self.layout()?, first_cell(&self.session()?.game))?)
    }
}

fn extension(path: &Path) -> Option<&str> {
    path.extension()?.to_str()
}

pub(super) fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), Refusal> {
    files::write_atomically(path, bytes, existing).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Refusal::Exists(path.into()),
        _ => Refusal::CannotWrite { path: PathBuf::from(path), error },
    })
}

/// Whether the file is an earlier save of the same game.
fn holds_game(path: &Path, id: u64) -> bool {
    let loaded = files::read(path).ok().and_then(|bytes| formats::read(&bytes, None).ok());
    matches!(loaded.map(formats::Loaded::into_content), Some(Content::Save(it)) if it.notes().id == id)
}

fn first_cell(game: &Game) -> Option<Cell> {
    game.laid_for().or_else(|| match game.steps().chain(game.undone_steps()).next()? {
        Step::Moves([Move::Reveal(cell), ..]) => Some(*cell),
        _ => None,
    })
}

fn rebuilding_commands(game: &Game) -> Option<String> {
    let (settings, seed) = (game.settings(), game.seed()?);
    let first = game.laid_for().filter(|_| game.is_laid_from_seed())?;
    Some(format!(
        "new --rows {} --cols {} --mines {} --first {} --seed {seed}; reveal {} {}",
        settings.size().rows(),
        settings.size().cols(),
        settings.mines(),
        settings.first(),
        first.row + 1,
        first.col + 1
    ))
}
