//! The preferences as a TOML file that people may edit. A change leaves the rest of it as it is.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Value};

use crate::protocol::notice::Notices;
use crate::{
    Binding, Existing, FileCause, FileError, Host, Notice, Preference, Preferences, Refusal, Reply,
    Store,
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
        match path.as_deref().map(|path| Ok((path, read(host.store(), path)?))) {
            Some(Ok((path, document))) => {
                for (name, item) in document.iter().take(MOST_ENTRIES) {
                    if let Some(table) =
                        item.as_table_like().filter(|_| name.eq_ignore_ascii_case("bindings"))
                    {
                        bindings.extend(
                            table
                                .iter()
                                .take(MOST_ENTRIES)
                                .map(|(action, keys)| binding(action, keys)),
                        );
                        continue;
                    }
                    let value = item.as_value().map(text_of).unwrap_or_default();
                    match choose(name, &value) {
                        Ok(Choice { preference, place }) => current.set(preference, place),
                        Err(cause) => {
                            notices.push(Notice::BadPreference { path: path.into(), cause })
                        }
                    }
                }
            }
            Some(Err(error)) => notices.push(Notice::NoPreferences(error)),
            None => {}
        }
        Self { path, current, bindings }
    }

    /// All of them, or the one that is named.
    pub fn list(&self, name: Option<&str>) -> Result<Reply, Refusal> {
        let path = self.path.clone().ok_or(Refusal::NeedsPlayer)?;
        let only = name.map(named).transpose()?;
        Ok(Reply::Preferences { values: self.current, only, path })
    }

    pub fn set(&mut self, store: &dyn Store, name: &str, value: &str) -> Result<Reply, Refusal> {
        let path = self.path.as_deref().ok_or(Refusal::NeedsPlayer)?;
        let Choice { preference, place } = choose(name, value)?;
        let _lock = store.lock_beside(path).map_err(Refusal::CannotWrite)?;
        // Read afresh, since an editor or another instance may have changed it.
        let mut document = read(store, path).map_err(Refusal::CannotRead)?;
        let value = preference.values[place];
        let mut new: Value =
            if preference.is_switch() { (value == "on").into() } else { value.into() };
        let spelled = document
            .iter()
            .map(|(key, _)| key)
            .filter(|key| Preference::named(key) == Some(preference));
        let key = spelled.last().unwrap_or(preference.name).to_owned();
        if let Some(old) = document.get(&key).and_then(|old| old.as_value()) {
            *new.decor_mut() = old.decor().clone();
        }
        document[&key] = new.into();
        store.write_for_player(path, document.to_string().as_bytes(), Existing::Replace)?;
        self.current.set(preference, place);
        Ok(Reply::PreferenceSet { preference, value })
    }
}

/// For what must be said before there is an app, which reports any fault in the file.
pub fn read_preferences(host: &dyn Host) -> Preferences {
    PreferencesFile::open(host, &mut Notices::default()).current
}

/// A file of something else must not bury the game in warnings.
const MOST_ENTRIES: usize = 50;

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

/// Without its quotes, and without the blanks and the comment around it.
fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), str::to_owned)
}

/// `keys` is one key or a list of them.
fn binding(action: &str, keys: &toml_edit::Item) -> Binding {
    let keys = match keys.as_array() {
        Some(list) => list.iter().take(MOST_ENTRIES).map(text_of).collect(),
        None => vec![keys.as_value().map(text_of).unwrap_or_default()],
    };
    Binding { action: action.into(), keys }
}

fn read(store: &dyn Store, path: &Path) -> Result<DocumentMut, FileError> {
    let bytes = match store.read(path) {
        Err(error) if error.is(ErrorKind::NotFound) || error.is(ErrorKind::NotADirectory) => {
            Vec::new()
        }
        read => read?,
    };
    let fault = |cause| FileError { path: path.into(), cause };
    let text = str::from_utf8(&bytes).map_err(|_| fault(FileCause::NotUtf8))?;
    text.parse().map_err(|error: toml_edit::TomlError| {
        let before = &bytes[..error.span().map_or(0, |span| span.start.min(bytes.len()))];
        fault(FileCause::NotToml { line: before.split(|&byte| byte == b'\n').count() })
    })
}
