//! Games going out to files and other programs, and coming in from them.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minesweeper_core::{Cell, Game, Layout, Move, Step};
use minesweeper_formats::{self as formats, Content, Format, ReadOptions, Reading};

use crate::in_hand::InHand;
use crate::session::Session;
use crate::store::files;
use crate::{Existing, Load, Refusal, Reply, Source, Target, memory};

/// The ID of a larger board would fill more than a few screens.
const MOST_SHARED_CELLS: u64 = 250_000;

pub struct Opened {
    pub hand: InHand,
    pub format: Format,
    pub reading: Reading,
}

pub fn save(session: &Session, target: &Target, now: Duration) -> Result<Reply, Refusal> {
    let path = files::expand_home(&target.name);
    let text = session.save(now)?;
    let may_replace = target.existing == Existing::Replace || holds_game(&path, session.id);
    files::write(
        &path,
        text.as_bytes(),
        if may_replace { Existing::Replace } else { Existing::Keep },
    )?;
    Ok(Reply::Saved(path))
}

pub fn load(request: &Load, stop: &AtomicBool) -> Result<Opened, Refusal> {
    let mut options = ReadOptions::default();
    (options.mines, options.meaning) = (request.mines, request.meaning);
    let (loaded, source) = match &request.source {
        Source::Pasted(text) => (formats::read_with(text.as_bytes(), options), None),
        Source::Named(name) => {
            let path = files::expand_home(name);
            let is_board =
                (formats::is_tatham_id(name) || formats::is_link(name)) && !path.exists();
            let bytes = if is_board {
                name.clone().into_bytes()
            } else {
                files::read(&path).map_err(Refusal::CannotRead)?
            };
            options.extension = if is_board { Some("id") } else { extension(&path) };
            (formats::read_with(&bytes, options), Some(name))
        }
    };
    let unreadable = |error| Refusal::Unreadable { source: source.cloned(), error };
    let loaded = loaded.map_err(unreadable)?;
    let (format, reading) = (loaded.format(), loaded.reading().clone());
    let hand = match loaded.into_content() {
        Content::Game(game) => Session::new(*game).into(),
        Content::Save(save) => {
            memory::check_board(save.settings().size())?;
            let game = save.restore_unless(stop).map_err(unreadable)?;
            // Loading is help, which the player is told afresh.
            let mut session = Session::restored(game, &save);
            session.is_assisted = false;
            session.into()
        }
        Content::Position(diagram) => InHand::Analysis(diagram),
        _ => return Err(Refusal::UnknownExtension),
    };
    Ok(Opened { hand, format, reading })
}

pub fn export(hand: &InHand, target: &Target, now: Duration) -> Result<Reply, Refusal> {
    let path = files::expand_home(&target.name);
    let format =
        extension(&path).and_then(Format::from_extension).ok_or(Refusal::UnknownExtension)?;
    let game = || hand.session().map(|session| &session.game);
    let replay = || {
        hand.session()?
            .recorded(now)
            .filter(|_| hand.is_over())
            .map(|it| it.replay)
            .ok_or(Refusal::NotFinished)
    };
    let bytes = match format {
        Format::Rawvf => formats::write_rawvf(&replay()?)?.into_bytes(),
        Format::Evf => formats::write_evf(&replay()?)?,
        Format::Mine => formats::write_position(hand.position())?.into_bytes(),
        Format::Grid => formats::write_grid(layout(game()?)?)?.into_bytes(),
        Format::Mbf => formats::write_mbf(layout(game()?)?)?,
        Format::TathamId => (tatham_id(game()?)? + "\n").into_bytes(),
        _ => return Err(Refusal::UnknownExtension),
    };
    files::write(&path, &bytes, target.existing)?;
    Ok(Reply::Exported {
        path,
        format,
        is_too_small: format == Format::TathamId && is_too_small(game()?),
    })
}

pub fn share(game: &Game) -> Result<Reply, Refusal> {
    if layout(game)?.size().cells() <= MOST_SHARED_CELLS
        && let Ok(id) = tatham_id(game)
    {
        return Ok(Reply::Shared { code: id, is_too_small: is_too_small(game) });
    }
    rebuilding_commands(game)
        .map(|code| Reply::Shared { code, is_too_small: false })
        .ok_or(Refusal::TooLargeToShare)
}

/// Tatham's program takes an ID to have a tenth of its cells as mines, and wants at least one.
fn is_too_small(game: &Game) -> bool {
    game.settings().size().cells() < 10
}

fn layout(game: &Game) -> Result<&Layout, Refusal> {
    game.layout().ok_or(Refusal::NoLayout)
}

fn tatham_id(game: &Game) -> Result<String, Refusal> {
    Ok(formats::write_tatham_id(layout(game)?, first_cell(game))?)
}

fn extension(path: &Path) -> Option<&str> {
    path.extension()?.to_str()
}

/// Whether the file is an earlier save of the same game.
fn holds_game(path: &Path, id: u64) -> bool {
    let loaded = files::read(path).ok().and_then(|bytes| formats::read(&bytes, None).ok());
    matches!(loaded.map(formats::Loaded::into_content), Some(Content::Save(it)) if it.notes().id == id)
}

fn first_cell(game: &Game) -> Option<Cell> {
    game.laid_for().or_else(|| match game.step(0)? {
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
