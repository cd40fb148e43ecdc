//! From replies to text or JSON.

mod heat_map;
mod json;
mod overview;
mod paint;
mod prompt;
mod script;

use std::io;

use minesweeper_core::{Cell, Size, TextArea, Window};

use crate::app::App;
use crate::refusal::Refusal;
use crate::reply::{Notice, Reply};
pub use json::Json;
pub use paint::{FAINT, Palette};
pub use prompt::{Detail, Screen};
pub use script::Script;

/// One way of answering.
pub trait Output {
    fn reply(&mut self, app: &App, reply: &Reply) -> io::Result<()>;

    fn refusal(&mut self, line: u64, refusal: &Refusal) -> io::Result<()>;

    /// Only a player is told of these.
    fn notice(&mut self, _notice: &Notice) {}

    /// Called when everything that was typed at once has been answered.
    fn finish(&mut self, _app: &App) -> io::Result<()> {
        Ok(())
    }
}

/// The room that is assumed where no terminal says otherwise.
pub const DEFAULT_AREA: TextArea = TextArea { lines: 24, columns: 80 };

/// Scripts get a board of up to this many cells whole.
pub const WHOLE_BOARD_CELLS: u64 = 1_000_000;

/// What a script is shown: the whole board, or 40 rows by 60 columns around a cell.
fn script_window(app: &App, around: Option<Cell>) -> Window {
    let size = app.position().size();
    if around.is_none() && size.cells() <= WHOLE_BOARD_CELLS {
        return size.window();
    }
    size.window_around(app.focus(), Size::new(40, 60).expect("a valid size"))
}
