//! Telling formats apart: by content first, and by extension where the content does not say.

use minesweeper_core::{Game, Layout};

use crate::Cause;
use crate::text::Text;
use crate::{Content, Format, MAX_BYTES, ReadError};
use crate::{grid, mbf, mine, rawvf, replay, save, tatham, text};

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
        return Err(Cause::TooLong.into());
    }
    let extension = extension.unwrap_or_default().to_ascii_lowercase();
    let named = Format::from_extension(&extension);
    let decoded = text::decode(bytes);
    let text = Text::new(&decoded);
    let load = |format| Ok(Loaded { format, content: read_as(format, bytes, &text)? });

    if bytes.starts_with(replay::RMV_SIGNATURE) {
        return load(Format::Rmv);
    }
    // These have no signature, but hardly anything else passes their checks.
    let mut unsigned = [Format::Mbf, Format::Evf, Format::Avf];
    unsigned.sort_by_key(|&format| Some(format) != named);
    if let Some(loaded) = unsigned.into_iter().find_map(|format| load(format).ok()) {
        return Ok(loaded);
    }
    if let Some(format) = recognise(&text) {
        return load(format);
    }
    match (load(Format::Grid), named) {
        (Ok(loaded), _) => Ok(loaded),
        _ if extension == "mvf" => Err(Cause::ReplayNotRead("MVF").into()),
        _ if extension == "mvr" => Err(Cause::ReplayNotRead("MVR").into()),
        _ if decoded.starts_with("SAVEFILE:") => Err(Cause::TathamSave.into()),
        _ if text.lines().next().is_none() => Err(Cause::Empty.into()),
        (_, Some(format)) if format != Format::Grid => load(format),
        _ if decoded.contains('\0') => Err(Cause::UnknownBinary.into()),
        (error, _) => error,
    }
}

fn recognise(text: &Text<'_>) -> Option<Format> {
    match text {
        _ if save::recognises(text) => Some(Format::Save),
        _ if rawvf::recognises(text) => Some(Format::Rawvf),
        _ if mine::recognises(text) => Some(Format::Mine),
        _ if tatham::recognises(text) => Some(Format::TathamId),
        _ => None,
    }
}

fn read_as(format: Format, bytes: &[u8], text: &Text<'_>) -> Result<Content, ReadError> {
    let layout: Layout = match format {
        Format::Save => return save::read(text).map(Content::Save),
        Format::Mine => return mine::read(text),
        Format::TathamId => return Ok(Content::Game(Box::new(tatham::read(text)?))),
        Format::Grid => grid::read(text)?,
        Format::Rawvf => rawvf::read(text)?,
        Format::Mbf => mbf::read(bytes)?,
        Format::Avf => replay::read_avf(bytes)?,
        Format::Rmv => replay::read_rmv(bytes)?,
        Format::Evf => replay::read_evf(bytes)?,
    };
    Ok(Content::Game(Box::new(Game::from_layout(layout)?)))
}
