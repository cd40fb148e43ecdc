//! The preferences that matter in a browser, which has no `set`.

use minesweeper_app::{Preference, Preferences};
use minesweeper_view::{Language, say};

use super::outcome::Outcome;
use crate::scene::{Block, Page, Row, Value};

const SHOWN: [&str; 6] =
    ["theme", "language", "cell-size", "long-press", "keys", "ask-before-help"];

fn shown() -> impl Iterator<Item = Preference> {
    SHOWN.into_iter().filter_map(Preference::named)
}

/// A page always has colour. Numbers go in their order, and not with the default first.
fn values(preference: Preference) -> Vec<&'static str> {
    let mut values: Vec<&str> =
        preference.values.iter().copied().filter(|&it| it != "no-colour").collect();
    values.sort_by_cached_key(|it| it.parse::<u64>().unwrap_or(0));
    values
}

pub struct Settings(pub Preferences);

impl Settings {
    pub fn set(&self, row: usize, place: usize) -> Outcome {
        let chosen = shown()
            .nth(row)
            .and_then(|it| Some(Outcome::Set { name: it.name, value: values(it).get(place)? }));
        chosen.unwrap_or(Outcome::Stay)
    }

    /// Takes the next value.
    pub fn click(&self, row: usize) -> Outcome {
        shown()
            .nth(row)
            .map_or(Outcome::Stay, |it| self.set(row, (self.place(it) + 1) % values(it).len()))
    }

    fn place(&self, preference: Preference) -> usize {
        values(preference).iter().position(|&it| it == self.0.value(preference)).unwrap_or(0)
    }

    pub fn page(&self, language: Language) -> Page {
        let row = |(number, preference): (usize, Preference)| {
            let options =
                values(preference).into_iter().map(|value| say!(language, "setting-value", value));
            let value = match preference.is_switch() {
                true => Value::Switch(self.0.value(preference) == "on"),
                false => {
                    Value::Choice { options: options.collect(), chosen: self.place(preference) }
                }
            };
            Row {
                number,
                label: say!(language, "setting", name = preference.name),
                value,
                is_selected: false,
            }
        };
        let blocks = vec![Block::Rows(shown().enumerate().map(row).collect())];
        Page { title: say!(language, "action", name = "settings"), blocks, scroll: 0 }
    }
}
