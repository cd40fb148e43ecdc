//! All that is kept, in one file. Bringing it back adds to what is there, and takes nothing away.
//!
//! After the signature, each entry is a line `entry NAME LENGTH`, its bytes and a line break.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::{BackupFault, Existing, FileError, Home, Refusal, Store};

const SIGNATURE: &str = "minesweeper-data";
const VERSION: u64 = 1;
const SINGLE_FILES: [&str; 5] = ["records", "daily", "practice", "last-board", "preferences.toml"];
const FOLDERS: [&str; 2] = ["games", "finished"];

struct Packed<'a> {
    name: &'a str,
    bytes: &'a [u8],
}

pub fn is_backup(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE.as_bytes())
}

fn path_of(home: &Home, name: &str) -> PathBuf {
    home.preferences().filter(|_| name == "preferences.toml").unwrap_or(home.data.join(name))
}

pub fn pack(store: &dyn Store, home: &Home) -> Result<Vec<u8>, FileError> {
    let mut names = Vec::from(SINGLE_FILES.map(String::from));
    for folder in FOLDERS {
        let entries = store.oldest_first(&home.data.join(folder));
        // Writing them back from the oldest on keeps their order.
        let files = entries.iter().filter_map(|entry| entry.path.file_name()?.to_str());
        names.extend(files.map(|file| format!("{folder}/{file}")));
    }
    let mut packed = format!("{SIGNATURE} {VERSION}\n").into_bytes();
    for name in names.iter().filter(|name| is_ours(name) && store.exists(&path_of(home, name))) {
        let bytes = store.read(&path_of(home, name))?;
        packed
            .extend([format!("entry {name} {}\n", bytes.len()).as_bytes(), &bytes, b"\n"].concat());
    }
    packed.extend(b"end\n");
    Ok(packed)
}

/// So that no name in a file can lead out of the data folder.
fn is_ours(name: &str) -> bool {
    let is_plain = |file: &str| {
        !file.is_empty()
            && !file.starts_with('.')
            && file.chars().all(|it| it.is_ascii_alphanumeric() || it == '.')
    };
    SINGLE_FILES.contains(&name)
        || name
            .split_once('/')
            .is_some_and(|(folder, file)| FOLDERS.contains(&folder) && is_plain(file))
}

fn take_line<'a>(rest: &mut &'a [u8]) -> Option<Vec<&'a str>> {
    let (line, after) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')?);
    *rest = &after[1..];
    Some(str::from_utf8(line).ok()?.splitn(3, ' ').collect())
}

fn unpack(mut rest: &[u8]) -> Result<Vec<Packed<'_>>, BackupFault> {
    match take_line(&mut rest).as_deref() {
        Some([SIGNATURE, version]) if version.parse() == Ok(VERSION) => {}
        Some([SIGNATURE, version]) if version.parse::<u64>().is_ok_and(|it| it > VERSION) => {
            return Err(BackupFault::Newer);
        }
        _ => return Err(BackupFault::Damaged),
    }
    let mut entries = Vec::new();
    loop {
        match take_line(&mut rest).as_deref() {
            Some(["end"]) => return Ok(entries),
            Some(&["entry", name, length])
                if is_ours(name)
                    && let Some((bytes, [b'\n', after @ ..])) =
                        length.parse().ok().and_then(|it| rest.split_at_checked(it)) =>
            {
                entries.push(Packed { name, bytes });
                rest = after;
            }
            _ => return Err(BackupFault::Damaged),
        }
    }
}

/// Nothing is written unless the whole file is sound.
pub fn merge(store: &dyn Store, home: &Home, backup: &[u8]) -> Result<(), Refusal> {
    let entries = unpack(backup).map_err(Refusal::BadBackup)?;
    let finished = store.list(&home.data.join("finished"));
    let number = |path: &Path| path.file_stem()?.to_str()?.parse::<u32>().ok().map(u64::from);
    let mut last_number = finished.iter().filter_map(|it| number(&it.path)).max().unwrap_or(0);
    let mut known: HashSet<Vec<u8>> =
        finished.iter().filter_map(|it| store.read(&it.path).ok()).collect();
    for Packed { name, bytes } in entries {
        let path = path_of(home, name);
        let old = store.read(&path).unwrap_or_default();
        let (path, new) = match name {
            _ if name.starts_with("finished/") && known.insert(bytes.into()) => {
                last_number += 1;
                (path.with_file_name(format!("{last_number}.save")), bytes.into())
            }
            "records" | "daily" => (path, with_new_lines(old, bytes)),
            "practice" if old.starts_with(bytes) => continue,
            "practice" if !bytes.starts_with(&old) => (path, [bytes, b"\n", &old].concat()),
            _ if name.starts_with("finished/") => continue,
            // The copy that is here may have gone further, under either name.
            _ if name.starts_with("games/")
                && ["game", "aside"].iter().any(|it| store.exists(&path.with_extension(it)))
                && !name.ends_with(".helped") =>
            {
                continue;
            }
            _ => (path, bytes.into()),
        };
        let written =
            store.create_parent(&path).and_then(|()| store.write(&path, &new, Existing::Replace));
        written.map_err(Refusal::CannotWrite)?;
    }
    Ok(())
}

/// Each line of these logs names its game, so one that is there already says nothing new.
fn with_new_lines(old: Vec<u8>, other: &[u8]) -> Vec<u8> {
    fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
        bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"))
    }
    let known: HashSet<&[u8]> = lines(&old).collect();
    lines(&old)
        .chain(lines(other).filter(|line| !known.contains(line)))
        .flatten()
        .copied()
        .collect()
}
