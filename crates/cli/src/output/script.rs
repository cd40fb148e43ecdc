//! Text for scripts: only what is asked for.

use std::io::{self, Write};

use super::paint::Marks;
use super::{DEFAULT_AREA, Output, Palette, heat_map, overview, script_window};
use crate::app::App;
use crate::refusal::Refusal;
use crate::reply::Reply;
use crate::words;

pub struct Script<O, E> {
    pub out: O,
    pub err: E,
    pub palette: Palette,
}

impl<O: Write, E: Write> Output for Script<O, E> {
    fn reply(&mut self, app: &App, reply: &Reply) -> io::Result<()> {
        let position = app.position();
        let mut text = match reply {
            Reply::Show(around) => {
                self.palette.board(position, script_window(app, *around), &Marks::new())
            }
            Reply::Odds { odds, cell: None } => {
                heat_map::draw(self.palette, position, odds, script_window(app, None))
            }
            Reply::Overview => overview::draw(position, app.focus(), DEFAULT_AREA),
            _ => String::new(),
        };
        let said = words::replies::reply(app, reply);
        if !said.is_empty() {
            text = text + &said + "\n";
        }
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }

    fn refusal(&mut self, line: u64, refusal: &Refusal) -> io::Result<()> {
        if !matches!(refusal, Refusal::Skipped) {
            let message = words::refusals::on_line(line, &words::refusals::refusal(refusal));
            // The exit status still tells, if nobody listens here.
            let _ = writeln!(self.err, "{message}");
        }
        Ok(())
    }
}
