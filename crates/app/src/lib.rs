//! The game behind every front end. Its Rust API is no promise.
//!
//! An [`Action`] goes into [`App::run`], and an [`Answer`] or a [`Refusal`] comes out. The board is
//! drawn from a [`Picture`]. Nothing here knows a terminal or a sentence.
#![allow(missing_debug_implementations)]

mod action;
mod activity;
mod advice;
mod app;
mod attempt;
mod clock;
mod ending;
mod environment;
mod exchange;
mod frontier;
mod in_hand;
mod looking;
mod memory;
mod mistakes;
mod new_game;
mod notice;
mod picture;
mod playing;
mod practice;
mod preferences;
mod refusal;
mod reply;
mod review;
mod reviewing;
mod series;
mod session;
mod shared;
mod solving;
mod stats;
mod store;

pub use action::{
    Action, Area, Depth, Existing, Generate, Line, Load, MoveKind, ReviewRequest, Reviewed,
    Secrets, Series, Simulate, Source, Target, Topic,
};
pub use activity::Activity;
pub use advice::{Advice, AdviceKind, Why};
pub use app::App;
pub use attempt::{Attempt, Origin, Posed};
pub use ending::{Ending, FatalRisk};
pub use environment::{Access, Environment, Home};
pub use new_game::{Density, NewGame};
pub use notice::Notice;
pub use picture::{Picture, Stage};
pub use preferences::{Preference, Preferences, THEME, Theme};
pub use refusal::{FileCause, FileError, Refusal};
pub use reply::{
    Answer, AutoEnd, Automatic, CellRisk, MOST_LISTED, Played, Reply, Seen, Simulated, Stepped,
    Unfinished, Unsaved,
};
pub use review::{Lesson, MOST_REVIEWED_MOVES, Review, ReviewedMove};
pub use shared::SharedApp;
pub use stats::{Spoilers, Stats, speed};
pub use store::archive::KeptGame;
pub use store::files::expand_home;
pub use store::records::Record;
