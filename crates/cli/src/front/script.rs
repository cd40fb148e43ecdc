//! Scripts bypass rustyline, which prints prompts into pipes under `TERM=dumb`.

use std::io::{self, BufRead, ErrorKind};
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
    let (mut line, mut follows_cr) = (Vec::new(), false);
    loop {
        let waiting = match input.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Ok([]) => return runner.enter(&line),
            read => read?,
        };
        let length =
            waiting.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(waiting.len());
        // One byte too many is enough for the parser to refuse the line.
        line.extend(&waiting[..length.min(MAX_LINE_BYTES + 1 - line.len())]);
        let end = waiting.get(length).copied();
        input.consume(length + usize::from(end.is_some()));
        // Waiting to see whether a line feed follows a carriage return would keep a bot waiting.
        let is_rest_of_crlf = follows_cr && length == 0 && end == Some(b'\n');
        follows_cr = end == Some(b'\r');
        if end.is_some() && !is_rest_of_crlf {
            match runner.enter(&std::mem::take(&mut line))? {
                Flow::Continue => {}
                flow => return Ok(flow),
            }
        }
    }
}
