//! The preferences as a TOML file that people may edit. A change leaves the rest of it as it is.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::protocol::notice::Notices;
use crate::{
    Binding, Existing, FileCause, FileError, Host, Notice, Preference, Preferences, Refusal, Reply,
    Store, Written, WrittenEntry,
};

pub struct PreferencesFile {
    /// `None` for a script, which has no preferences.
    path: Option<PathBuf>,
    pub current: Preferences,
    pub bindings: Vec<Binding>,
}

impl PreferencesFile {
    /// What is wrong in the file is named and passed over.
    pub fn open(host: &dyn Host, notices: &mut Notices) -> Self {
        let path = host.home().and_then(|home| home.preferences());
        let (mut current, mut bindings) = (Preferences::default(), Vec::new());
        if let Some(path) = &path {
            let written = read_written(host, path)
                .map_err(|it| notices.push(Notice::NoPreferences(it)))
                .unwrap_or_default();
            for WrittenEntry { name, value } in written.entries {
                match choose(&name, &value) {
                    Ok(Choice { preference, place }) => current.set(preference, place),
                    Err(cause) => notices.push(Notice::BadPreference { path: path.clone(), cause }),
                }
            }
            bindings = written.bindings;
        }
        Self { path, current, bindings }
    }

    /// All of them, or the one that is named.
    pub fn list(&self, name: Option<&str>) -> Result<Reply, Refusal> {
        let path = self.path.clone().ok_or(Refusal::NeedsPlayer)?;
        let only = name.map(named).transpose()?;
        Ok(Reply::Preferences { values: self.current, only, path })
    }

    pub fn set(&mut self, host: &dyn Host, name: &str, value: &str) -> Result<Reply, Refusal> {
        let path = self.path.as_deref().ok_or(Refusal::NeedsPlayer)?;
        let Choice { preference, place } = choose(name, value)?;
        let store = host.store();
        let _lock = store.lock_beside(path).map_err(Refusal::CannotWrite)?;
        // Read afresh, since an editor or another instance may have changed it.
        let (syntax, text) =
            (host.preferences_syntax(), read(store, path).map_err(Refusal::CannotRead)?);
        let unreadable = |cause| Refusal::CannotRead(FileError { path: path.into(), cause });
        let entries = syntax.read(&text).map_err(unreadable)?.entries;
        let spelled = entries
            .iter()
            .map(|it| &*it.name)
            .rfind(|name| Preference::named(name) == Some(preference));
        let value = preference.values[place];
        let new = if preference.is_switch() {
            (value == "on").to_string()
        } else {
            format!("\"{value}\"")
        };
        let text =
            syntax.with(&text, spelled.unwrap_or(preference.name), &new).map_err(unreadable)?;
        store.write_for_player(path, text.as_bytes(), Existing::Replace)?;
        self.current.set(preference, place);
        Ok(Reply::PreferenceSet { preference, value })
    }
}

/// For what must be said before there is an app, which reports any fault in the file.
pub fn read_preferences(host: &dyn Host) -> Preferences {
    PreferencesFile::open(host, &mut Notices::default()).current
}

struct Choice {
    preference: Preference,
    place: usize,
}

fn named(name: &str) -> Result<Preference, Refusal> {
    Preference::named(name).ok_or_else(|| Refusal::UnknownPreference(name.into()))
}

fn choose(name: &str, value: &str) -> Result<Choice, Refusal> {
    let preference = named(name)?;
    let place = preference.find(value);
    Ok(Choice {
        preference,
        place: place.ok_or(Refusal::BadPreference { preference, value: value.into() })?,
    })
}

fn read(store: &dyn Store, path: &Path) -> Result<String, FileError> {
    let bytes = match store.read(path) {
        Err(error) if error.is(ErrorKind::NotFound) || error.is(ErrorKind::NotADirectory) => {
            Vec::new()
        }
        read => read?,
    };
    String::from_utf8(bytes).map_err(|_| FileError { path: path.into(), cause: FileCause::NotUtf8 })
}

fn read_written(host: &dyn Host, path: &Path) -> Result<Written, FileError> {
    host.preferences_syntax()
        .read(&read(host.store(), path)?)
        .map_err(|cause| FileError { path: path.into(), cause })
}
