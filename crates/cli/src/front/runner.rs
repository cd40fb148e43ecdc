//! One line in, its answers out: the path that the prompt, scripts and tests share.

use std::io;

use super::progress::Progress;
use crate::app::App;
use crate::command::{Command, NewArgs, Parser};
use crate::output::Output;
use crate::refusal::Refusal;
use crate::reply::Reply;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    Continue,
    Quit,
    /// Ctrl-C was pressed before this command began.
    Interrupted,
}

pub struct Runner {
    pub app: App,
    output: Box<dyn Output>,
    parser: Parser,
    progress: Progress,
    line: u64,
    pub any_refused: bool,
}

impl Runner {
    pub fn new(app: App, output: Box<dyn Output>) -> Self {
        let (parser, progress) = (Parser::default(), Progress::default());
        Self { app, output, parser, progress, line: 0, any_refused: false }
    }

    pub(super) fn with_progress(self, progress: Progress) -> Self {
        Self { progress, ..self }
    }

    /// Runs what was entered at once: a line, or the lines of a paste.
    pub fn enter(&mut self, text: &[u8]) -> io::Result<Flow> {
        let mut flow = Flow::Continue;
        for line in text.split(|&byte| byte == b'\n') {
            self.line += 1;
            match self.parser.parse(line) {
                Ok(commands) => flow = self.run(commands)?,
                Err(fault) => self.refuse(&Refusal::Syntax(fault))?,
            }
            if flow != Flow::Continue {
                break;
            }
        }
        self.output.finish(&self.app)?;
        Ok(flow)
    }

    pub fn run(&mut self, commands: Vec<Command>) -> io::Result<Flow> {
        let mut commands = commands.into_iter();
        for command in commands.by_ref() {
            if self.app.activity().take_stop() {
                return Ok(Flow::Interrupted);
            }
            let result = self.progress.during(|| self.app.run(command));
            self.app.activity().reset();
            match result {
                Ok(reply) => {
                    self.answer(&reply)?;
                    if matches!(reply, Reply::Quit) {
                        return Ok(Flow::Quit);
                    }
                }
                Err(refusal) => {
                    self.refuse(&refusal)?;
                    break;
                }
            }
        }
        commands.try_for_each(|_| self.refuse(&Refusal::Skipped))?;
        Ok(Flow::Continue)
    }

    /// The first screen, for a player who started the program with these arguments.
    pub fn greet(&mut self, args: &NewArgs) -> io::Result<()> {
        let welcome = self.progress.during(|| self.app.arrive(args));
        self.answer(&welcome)?;
        self.output.finish(&self.app)
    }

    fn answer(&mut self, reply: &Reply) -> io::Result<()> {
        self.output.reply(&self.app, reply)?;
        self.pass_notices();
        Ok(())
    }

    fn pass_notices(&mut self) {
        self.app.take_notices().iter().for_each(|notice| self.output.notice(notice));
    }

    fn refuse(&mut self, refusal: &Refusal) -> io::Result<()> {
        self.any_refused = true;
        self.pass_notices();
        self.output.refusal(self.line, refusal)
    }
}
