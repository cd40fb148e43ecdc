//! Runs commands. Nothing here knows a terminal.

pub mod activity;
mod batch;
mod exchange;
mod keeping;
mod memory;
mod playing;
mod session;
mod solving;

use std::sync::Arc;
use std::time::{Duration, Instant};

use minesweeper_core::{Cell, Diagram, Game, Level, Move, Position, Settings};

use minesweeper_solver::{Reach, Strength};

use crate::command::{Batch, Command, NewArgs};
use crate::refusal::Refusal;
use crate::reply::{Notice, Reply};
use crate::store::Store;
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
    /// The data folder. Only a player's games are written to it.
    pub store: Option<Store>,
}

impl Surroundings {
    pub fn real(audience: Audience) -> Self {
        let start = Instant::now();
        let now = Box::new(move || start.elapsed());
        Self { audience, now, fresh_seed: rand::random, activity: Arc::default(), store: None }
    }
}

pub struct App {
    world: Surroundings,
    table: Table,
    /// What `new` or `load` replaced, where it could not go to the data folder.
    previous: Option<Table>,
    /// The cell that the player dealt with last.
    focus: Cell,
    notices: Vec<Notice>,
}

/// What is in front of the player.
enum Table {
    Play(Box<Session>),
    Analysis(Diagram),
}

impl App {
    pub fn new(world: Surroundings, args: &NewArgs) -> Result<Self, Refusal> {
        let session = deal(&world, args, Level::Beginner.settings())?;
        Ok(Self::seated(world, session))
    }

    pub fn with_game(world: Surroundings, game: Game) -> Self {
        Self::seated(world, Session::new(game))
    }

    fn seated(world: Surroundings, session: Session) -> Self {
        let table = Table::Play(Box::new(session));
        Self { world, table, previous: None, focus: Cell::new(0, 0), notices: Vec::new() }
    }

    /// A refused command changes nothing.
    pub fn run(&mut self, command: Command) -> Result<Reply, Refusal> {
        if self.is_paused() && !command.works_while_paused() {
            return Err(Refusal::Paused);
        }
        let reply = self.dispatch(command)?;
        self.keep();
        Ok(reply)
    }

    /// What has come up since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let warnings = self.world.store.iter_mut().flat_map(Store::take_warnings);
        self.notices.drain(..).chain(warnings).collect()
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
            Command::Save(target) => self.save(&target),
            Command::Load { file } => self.load(&file),
            Command::Export(target) => self.export(&target),
            Command::Share => self.share(),
            Command::Records => self.records(),
            Command::Pause => self.pause(),
            Command::Resume => self.resume(),
            Command::Previous => self.bring_back(),
            Command::Hint { nudge: false } => self.hint(),
            Command::Hint { nudge: true } => self.nudge(),
            Command::Odds(cell) => self.odds(cell.on(size)?),
            Command::Auto { simple: true, .. } => self.auto(Reach::OneNumber),
            Command::Auto { finish: true, .. } => self.auto(Reach::Finish(Strength::Strong)),
            Command::Auto { .. } => self.auto(Reach::Certain),
            Command::Batch(Batch::Generate(args)) => self.generate(&args),
            Command::Batch(Batch::Simulate(args)) => self.simulate(&args),
            Command::Help { topic } => Ok(Reply::Help(topic)),
            Command::Quit => Ok(Reply::Quit),
        }
    }

    fn start(&mut self, args: &NewArgs) -> Result<Reply, Refusal> {
        let session = deal(&self.world, args, self.settings())?;
        self.replace(Table::Play(Box::new(session)));
        if args.seed.is_some() {
            self.tell(Notice::Assisted);
        }
        Ok(Reply::Started)
    }

    /// Scripts keep no records and no games, so none of this concerns them.
    fn tell(&mut self, notice: Notice) {
        if self.world.audience == Audience::Player {
            self.notices.push(notice);
        }
    }

    /// Help given after the end changes nothing.
    fn assist(&mut self) {
        if self.game().is_some_and(|game| !game.state().is_over()) {
            self.mark_assisted();
        }
    }

    /// Marks the game, for good, as one that sets no record.
    fn mark_assisted(&mut self) {
        if self.session_mut().is_ok_and(|session| !std::mem::replace(&mut session.assisted, true)) {
            self.tell(Notice::Assisted);
        }
    }

    fn session(&self) -> Result<&Session, Refusal> {
        match &self.table {
            Table::Play(session) => Ok(session),
            Table::Analysis(_) => Err(Refusal::Analysis),
        }
    }

    fn session_mut(&mut self) -> Result<&mut Session, Refusal> {
        match &mut self.table {
            Table::Play(session) => Ok(session),
            Table::Analysis(_) => Err(Refusal::Analysis),
        }
    }

    fn focus_on(&mut self, cell: Option<Cell>) -> Option<Cell> {
        self.focus = cell.unwrap_or(self.focus);
        cell
    }

    pub fn position(&self) -> Position<'_> {
        match &self.table {
            Table::Play(session) => session.game.position(),
            Table::Analysis(diagram) => diagram.position(),
        }
    }

    /// `None` in analysis.
    pub fn game(&self) -> Option<&Game> {
        self.session().ok().map(|session| &session.game)
    }

    pub fn settings(&self) -> Settings {
        let position = self.position();
        let of_position = || Settings::new(position.size(), position.mines());
        self.game()
            .map_or_else(|| of_position().expect("a position has a safe cell"), Game::settings)
    }

    pub fn time(&self) -> Duration {
        self.session().map_or(Duration::ZERO, |session| session.time((self.world.now)()))
    }

    pub fn is_paused(&self) -> bool {
        self.session().is_ok_and(|session| session.paused)
    }

    pub fn is_assisted(&self) -> bool {
        self.session().is_ok_and(|session| session.assisted)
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
    let mut session =
        Session::new(Game::new(settings, args.seed.unwrap_or_else(world.fresh_seed))?);
    session.assisted = args.seed.is_some();
    Ok(session)
}

impl Command {
    /// These show nothing of the board.
    fn works_while_paused(&self) -> bool {
        use Command::*;
        matches!(
            self,
            New(_)
                | Load { .. }
                | Previous
                | Save(_)
                | Records
                | Batch(_)
                | Stats { spoil: false }
                | Pause
                | Resume
                | Help { .. }
                | Quit
        )
    }
}
