//! Runs commands. Nothing here knows a terminal.

pub mod activity;
mod memory;
mod playing;
mod session;

use std::sync::Arc;
use std::time::{Duration, Instant};

use minesweeper_core::{Cell, Game, Level, Move, Position, Settings};

use crate::command::{Command, NewArgs};
use crate::refusal::Refusal;
use crate::reply::Reply;
use activity::Activity;
use session::Session;

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Player,
    Script,
}

/// What the app takes from the outside world, so that tests can stand in for it.
pub struct Surroundings {
    pub audience: Audience,
    /// The time since any fixed moment.
    pub now: Box<dyn Fn() -> Duration>,
    pub fresh_seed: fn() -> u64,
    pub activity: Arc<Activity>,
}

impl Surroundings {
    pub fn real(audience: Audience) -> Self {
        let start = Instant::now();
        let now = Box::new(move || start.elapsed());
        Self { audience, now, fresh_seed: rand::random, activity: Arc::default() }
    }
}

pub struct App {
    world: Surroundings,
    session: Session,
    /// The cell that the player dealt with last.
    focus: Cell,
}

impl App {
    pub fn new(world: Surroundings, args: &NewArgs) -> Result<Self, Refusal> {
        let session = deal(&world, args, Level::Beginner.settings())?;
        Ok(Self { world, session, focus: Cell::new(0, 0) })
    }

    pub fn with_game(world: Surroundings, game: Game) -> Self {
        Self { world, session: Session::new(game), focus: Cell::new(0, 0) }
    }

    /// A refused command changes nothing.
    pub fn run(&mut self, command: Command) -> Result<Reply, Refusal> {
        let reply = self.dispatch(command);
        self.session.settle_clock((self.world.now)());
        reply
    }

    fn dispatch(&mut self, command: Command) -> Result<Reply, Refusal> {
        let size = self.position().size();
        match command {
            Command::New(args) => self.start(&args),
            Command::Reveal(cells) => self.play(&cells, Move::Reveal),
            Command::Flag(cells) => self.play(&cells, Move::Flag),
            Command::Unflag(cells) => self.play(&cells, Move::Unflag),
            Command::Chord(cells) => self.play(&cells, Move::Chord),
            Command::Show(cell) => Ok(Reply::Show(self.focus_on(cell.on(size)?))),
            Command::Overview => Ok(Reply::Overview),
            Command::Look(cell) => Ok(Reply::Look(cell.on(size)?.unwrap_or(self.focus))),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Restart => self.restart(),
            Command::Stats { spoil: false } => self.stats(),
            Command::Stats { spoil: true } => self.stats_with_secrets(),
            Command::Help { topic } => Ok(Reply::Help(topic)),
            Command::Quit => Ok(Reply::Quit),
        }
    }

    fn start(&mut self, args: &NewArgs) -> Result<Reply, Refusal> {
        self.session = deal(&self.world, args, self.settings())?;
        self.focus = Cell::new(0, 0);
        Ok(Reply::Started)
    }

    fn focus_on(&mut self, cell: Option<Cell>) -> Option<Cell> {
        self.focus = cell.unwrap_or(self.focus);
        cell
    }

    pub fn position(&self) -> Position<'_> {
        self.session.game.position()
    }

    pub fn game(&self) -> Option<&Game> {
        Some(&self.session.game)
    }

    pub fn settings(&self) -> Settings {
        self.session.game.settings()
    }

    pub fn time(&self) -> Duration {
        self.session.time((self.world.now)())
    }

    pub fn focus(&self) -> Cell {
        self.focus
    }

    pub fn activity(&self) -> &Arc<Activity> {
        &self.world.activity
    }
}

fn deal(world: &Surroundings, args: &NewArgs, current: Settings) -> Result<Session, Refusal> {
    let settings = args.settings(current)?;
    memory::check_board(settings.size())?;
    Ok(Session::new(Game::new(settings, args.seed.unwrap_or_else(world.fresh_seed))?))
}
