//! Serde for the values that have rules, so that nothing is read that could not be built.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::{FirstCell, Logic, Settings, Size};

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Size")]
        struct Fields {
            rows: u32,
            cols: u32,
        }
        let Fields { rows, cols } = Fields::deserialize(from)?;
        Self::new(rows.into(), cols.into()).map_err(Error::custom)
    }
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Settings")]
        struct Fields {
            size: Size,
            mines: u64,
            first: FirstCell,
            no_guess: bool,
            logic: Option<Logic>,
        }
        let Fields { size, mines, first, no_guess, logic } = Fields::deserialize(from)?;
        let plain = Self::new(size, mines).map_err(Error::custom)?;
        match (no_guess, logic, first) {
            (false, None, _) => Ok(plain.with_first(first)),
            (true, None, FirstCell::Opening) => Ok(plain.with_no_guess()),
            (true, Some(logic), FirstCell::Opening) => Ok(plain.with_logic(logic)),
            _ => Err(Error::custom("`logic` needs `no_guess`, which needs `first` to be opening")),
        }
    }
}
