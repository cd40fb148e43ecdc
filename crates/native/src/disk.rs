//! Reading and writing single files without losing any.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use minesweeper_formats::MAX_BYTES;
use tempfile::NamedTempFile;

use crate::{Existing, FileCause, FileError, Refusal};

pub fn expand_home(name: &str) -> PathBuf {
    let rest = name
        .strip_prefix('~')
        .filter(|it| it.is_empty() || it.starts_with(std::path::is_separator));
    match (rest, std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest.trim_start_matches(std::path::is_separator)),
        _ => name.into(),
    }
}

/// A pipe or a device could block for ever, or be destroyed by replacing it.
fn check_plain(path: &Path, metadata: &fs::Metadata) -> Result<(), FileError> {
    match metadata {
        _ if metadata.is_file() => Ok(()),
        _ if metadata.is_dir() => Err(FileError::at(path)(ErrorKind::IsADirectory.into())),
        _ => Err(FileError { path: path.into(), cause: FileCause::NotPlain }),
    }
}

/// Stops one byte past the limit on files, which is enough for the file to be refused.
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let failed = FileError::at(path);
    check_plain(path, &fs::metadata(path).map_err(failed)?)?;
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(failed)?;
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

/// A file beside `path` that holds `bytes`, safely on disk, and is deleted unless it is persisted.
pub fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".as_ref());
    // Unlike a usual temporary file, this gets the permissions of any new file.
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let mut draft = tempfile::Builder::new().make_in(folder, create)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
fn follow_links(path: &Path) -> PathBuf {
    // As many as Linux follows. In a loop the system gives the error.
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

pub fn write_atomically(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), FileError> {
    let failed = FileError::at(path);
    let old = match fs::metadata(path) {
        Ok(old) => check_plain(path, &old).map(|()| Some(old))?,
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(failed(error)),
    };
    let real = follow_links(path);
    let draft = draft(&real, bytes).map_err(failed)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions()).map_err(failed)?;
    }
    let persisted = match existing {
        Existing::Keep => draft.persist_noclobber(&real),
        Existing::Replace => draft.persist(&real),
    };
    persisted.map(drop).map_err(|it| failed(it.error))
}

/// For a file that the player named.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), Refusal> {
    write_atomically(path, bytes, existing).map_err(|error| {
        match error.is(ErrorKind::AlreadyExists) {
            true => Refusal::Exists(error.path),
            false => Refusal::CannotWrite(error),
        }
    })
}

pub fn create_parent(path: &Path) -> Result<(), FileError> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(FileError::at(path))
}

/// A name beside a damaged file that nothing else has.
pub fn damaged_name(path: &Path) -> PathBuf {
    path.with_added_extension(format!("{:08x}.damaged", rand::random::<u32>()))
}

/// Returns where the file is now.
pub fn set_damaged_aside(path: &Path) -> Result<PathBuf, FileError> {
    let kept_as = damaged_name(path);
    fs::rename(path, &kept_as).map_err(FileError::at(path))?;
    Ok(kept_as)
}
