//! Finding the game that `review` is to go over.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use minesweeper_formats::{self as formats, Cause, Content};

use crate::review::Recorded;
use crate::store::archive::Archive;
use crate::store::files;
use crate::{Activity, Refusal, Reviewed, memory};

pub struct Found {
    pub recorded: Recorded,
    /// For one of our own games, whose other copies a review would help.
    pub id: Option<u64>,
}

/// A replay, or a save with moves.
pub fn read(path: &Path, stop: &AtomicBool) -> Result<Found, Refusal> {
    let bytes = files::read(path).map_err(Refusal::CannotRead)?;
    let extension = path.extension().and_then(|it| it.to_str());
    let unreadable =
        |error| Refusal::Unreadable { source: Some(path.display().to_string()), error };
    let loaded = formats::read(&bytes, extension).map_err(unreadable)?;
    let (format, no_moves) = (loaded.format(), || unreadable(Cause::NoMoves.into()));
    match loaded.into_content() {
        Content::Game(game) if format.is_replay() => {
            let replay = formats::read_replay(&bytes, extension).map_err(unreadable)?;
            let recorded =
                Recorded { time: replay.time(), replay, settings: game.settings(), is_timed: true };
            Ok(Found { recorded, id: None })
        }
        Content::Game(game) if format == formats::Format::TathamSave => Ok(Found {
            recorded: Recorded::of_game(&game, None, Default::default()).ok_or_else(no_moves)?,
            id: None,
        }),
        Content::Save(save) => {
            memory::check_board(save.settings().size())?;
            let (game, notes) = (save.restore_unless(stop).map_err(unreadable)?, save.notes());
            let recorded = Recorded::of_game(&game, save.step_times().as_deref(), notes.time);
            Ok(Found { recorded: recorded.ok_or_else(no_moves)?, id: Some(notes.id) })
        }
        _ => Err(no_moves()),
    }
}

/// `latest` gives the latest finished game, where that is still in memory.
pub fn find(
    wanted: Reviewed,
    latest: impl FnOnce() -> Option<Recorded>,
    archive: &Archive,
    activity: &Activity,
) -> Result<Found, Refusal> {
    let kept =
        |number| archive.path(number).filter(|it| it.exists()).ok_or(Refusal::NoSuchGame(number));
    let path = match wanted {
        Reviewed::File(name) => files::expand_home(&name),
        Reviewed::Kept(number) => kept(number)?,
        Reviewed::Latest => match latest() {
            Some(recorded) => return Ok(Found { recorded, id: None }),
            None => kept(*archive.numbers().first().ok_or(Refusal::NoFinishedGame)?)?,
        },
    };
    activity.in_background(move |stop| read(&path, stop))?
}
