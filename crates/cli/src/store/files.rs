//! Reading and writing single files without losing any.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use minesweeper_formats::MAX_BYTES;
use tempfile::NamedTempFile;

#[derive(Clone, Copy)]
pub enum Existing {
    Keep,
    Replace,
}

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
fn check_plain(metadata: &fs::Metadata) -> io::Result<()> {
    match metadata {
        _ if metadata.is_file() => Ok(()),
        _ if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => Err(io::Error::other("not a plain file")),
    }
}

/// Stops one byte past the limit on files, which is enough for the file to be refused.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    check_plain(&fs::metadata(path)?)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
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

pub fn write_atomically(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    // Through a link, replace what it points to.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(path).ok();
    old.as_ref().map_or(Ok(()), check_plain)?;
    let draft = draft(path, bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    match existing {
        Existing::Keep => draft.persist_noclobber(path)?,
        Existing::Replace => draft.persist(path)?,
    };
    Ok(())
}

/// A name beside a damaged file that nothing else has.
pub fn damaged_name(path: &Path) -> PathBuf {
    path.with_added_extension(format!("{:08x}.damaged", rand::random::<u32>()))
}
