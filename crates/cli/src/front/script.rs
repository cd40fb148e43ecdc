//! Scripts bypass rustyline, which prints prompts into pipes under `TERM=dumb`.

use std::io::{self, BufRead, ErrorKind, Read};
use std::process::ExitCode;

use super::runner::{Flow, Runner};
use super::signals;
use crate::command::MAX_LINE_BYTES;

/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

pub fn run(runner: Runner, input: impl BufRead) -> io::Result<ExitCode> {
    supervise(runner, |runner| feed(runner, input))
}

/// Lets Ctrl-C end `work`, and gives its exit status.
pub fn supervise(
    mut runner: Runner,
    work: impl FnOnce(&mut Runner) -> io::Result<Flow>,
) -> io::Result<ExitCode> {
    let activity = runner.activity.clone();
    signals::on_interrupt(move || {
        if !activity.request_stop() {
            std::process::exit(INTERRUPTED.into());
        }
    });
    match work(&mut runner) {
        Ok(Flow::Interrupted) => Ok(ExitCode::from(INTERRUPTED)),
        // A reader that has seen enough, such as `head`, is no error.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
        _ => Ok(ExitCode::from(u8::from(runner.any_refused))),
    }
}

fn feed(runner: &mut Runner, mut input: impl BufRead) -> io::Result<Flow> {
    let mut line = Vec::new();
    loop {
        line.clear();
        // A longest line with CRLF just fits, and whatever is cut off is too long for the parser.
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 2).read_until(b'\n', &mut line)? == 0 {
            return Ok(Flow::Continue);
        }
        let is_whole = line.pop_if(|last| *last == b'\n').is_some();
        line.pop_if(|last| *last == b'\r');
        match runner.enter(&line)? {
            Flow::Continue if is_whole => {}
            Flow::Continue if line.len() > MAX_LINE_BYTES => _ = input.skip_until(b'\n')?,
            flow => return Ok(flow),
        }
    }
}
