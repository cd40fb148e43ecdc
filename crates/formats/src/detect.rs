//! Telling formats apart: by content first, and by extension where the content does not say.

use minesweeper_core::{Diagram, Game, Layout};

use crate::error::{malformed, unsupported};
use crate::{Format, MAX_BYTES, ReadError, ReadErrorKind, Save};
use crate::{grid, mbf, mine, rawvf, replay, save, tatham, text};

/// What a file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Content {
    /// A board that can be played, with whatever the file says is open already.
    Game(Box<Game>),
    /// A position whose mines are not known.
    Position(Diagram),
    /// A saved game, whose board has not been built yet.
    Save(Save),
}

/// A file that was read.
#[derive(Clone, Debug)]
pub struct Loaded {
    format: Format,
    content: Content,
}

impl Loaded {
    /// The format that it turned out to be in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// What it holds.
    pub fn into_content(self) -> Content {
        self.content
    }
}

/// Reads a file of any [`Format`]. Its `extension`, without the dot, only settles what the
/// content leaves open. No more is allocated than the bytes can describe.
pub fn read(bytes: &[u8], extension: Option<&str>) -> Result<Loaded, ReadError> {
    if bytes.len() > MAX_BYTES {
        let cause = format!("it is larger than {} MiB, the most that is read", MAX_BYTES >> 20);
        return Err(ReadError::new(ReadErrorKind::TooLarge, cause));
    }
    let extension = extension.unwrap_or_default().to_ascii_lowercase();
    let named = Format::from_extension(&extension);
    let load = |format| Ok(Loaded { format, content: read_as(format, bytes)? });

    if bytes.starts_with(replay::RMV_SIGNATURE) {
        return load(Format::Rmv);
    }
    // These have no signature, but hardly anything else passes their checks.
    let mut unsigned = [Format::Mbf, Format::Evf, Format::Avf];
    unsigned.sort_by_key(|&format| Some(format) != named);
    let is_foreign = matches!(&*extension, "mvf" | "mvr");
    if let Some(loaded) = unsigned.into_iter().find_map(|format| load(format).ok()) {
        return Ok(loaded);
    }

    let text = text::decode(bytes);
    if let Some(format) = recognise(&text) {
        return load(format);
    }
    match (load(Format::Grid), named) {
        (Ok(loaded), _) => Ok(loaded),
        _ if is_foreign => Err(unsupported(format!(
            "{} replays are not read; AVF, RMV, EVF and RAWVF are",
            extension.to_ascii_uppercase()
        ))),
        _ if text.starts_with("SAVEFILE:") => Err(unsupported(
            "saved games of Tatham's puzzles are not read; copy the game ID instead",
        )),
        _ if text::lines(&text).next().is_none() => Err(malformed("the file is empty")),
        (_, Some(format)) if format != Format::Grid => load(format),
        _ if text.contains('\0') => {
            Err(unsupported("it is neither text nor a known binary format"))
        }
        (error, _) => error,
    }
}

fn recognise(text: &str) -> Option<Format> {
    match text {
        _ if save::recognises(text) => Some(Format::Save),
        _ if rawvf::recognises(text) => Some(Format::Rawvf),
        _ if mine::recognises(text) => Some(Format::Mine),
        _ if tatham::recognises(text) => Some(Format::TathamId),
        _ => None,
    }
}

fn read_as(format: Format, bytes: &[u8]) -> Result<Content, ReadError> {
    let text = || text::decode(bytes);
    let layout: Layout = match format {
        Format::Save => return save::read(&text()).map(Content::Save),
        Format::Mine => return mine::read(&text()),
        Format::TathamId => return Ok(Content::Game(Box::new(tatham::read(&text())?))),
        Format::Grid => grid::read(&text())?,
        Format::Rawvf => rawvf::read(&text())?,
        Format::Mbf => mbf::read(bytes)?,
        Format::Avf => replay::read_avf(bytes)?,
        Format::Rmv => replay::read_rmv(bytes)?,
        Format::Evf => replay::read_evf(bytes)?,
    };
    Ok(Content::Game(Box::new(Game::from_layout(layout)?)))
}
