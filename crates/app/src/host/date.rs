//! A moment, as the player's own clock showed it.

use std::time::{Duration, UNIX_EPOCH};

use crate::Host;

#[derive(Clone, Copy)]
pub struct Date {
    /// Since 1970.
    seconds: u32,
    utc_offset: i32,
}

/// `2026-01-31T12:00:00Z`.
fn stamp(seconds: u32) -> String {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(seconds.into())).to_string()
}

/// Since 1970.
pub fn seconds_now(host: &dyn Host) -> u32 {
    host.date().duration_since(UNIX_EPOCH).map_or(0, |it| it.as_secs() as u32)
}

impl Date {
    pub(crate) fn at(seconds: u32, host: &dyn Host) -> Self {
        Self {
            seconds,
            utc_offset: host.utc_offset(UNIX_EPOCH + Duration::from_secs(seconds.into())),
        }
    }

    /// `2026-01-31`.
    pub fn utc_day(self) -> String {
        stamp(self.seconds)[..10].into()
    }

    /// `2026-01-31`.
    pub fn local_day(self) -> String {
        self.local()[..10].into()
    }

    /// `2026-01-31 12:00`.
    pub fn local_minute(self) -> String {
        self.local()[..16].into()
    }

    /// `2026-01-31 12:00:00`, which spreadsheets read as a date.
    pub fn local(self) -> String {
        stamp(self.seconds.saturating_add_signed(self.utc_offset))[..19].replace('T', " ")
    }
}
