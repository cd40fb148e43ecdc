use std::sync::Arc;
use std::time::Duration;

use minesweeper_app::*;
use minesweeper_core::{Cell, Game};
use minesweeper_solver::Reach;

pub const SMALL: &str = ".....* ...... ..*... ...... *....*";
pub const WIN: &str = "r 1 1; r 3 6; r 5 3";

/// One instance of the game, which does each thing a second after the last.
pub struct Visit {
    pub app: App,
    pub host: MemoryHost,
}

impl Visit {
    /// It starts on the small board, or resumes what the host has kept.
    pub fn start(host: &MemoryHost) -> Self {
        let game = Game::from_layout(SMALL.parse().unwrap()).unwrap();
        let mut app = App::with_game(Arc::new(host.clone()), game);
        app.open(&NewGame::default());
        Self { app, host: host.clone() }
    }

    pub fn try_run(&mut self, words: &str) -> Result<Reply, Refusal> {
        self.host.wait(Duration::from_secs(1));
        self.app.run(action(words)).map(|answer| answer.reply)
    }

    /// Actions that are parted by semicolons. It returns the last reply.
    pub fn run(&mut self, actions: &str) -> Reply {
        let run = |words| self.try_run(words).unwrap_or_else(|it| panic!("{words}: {it:?}"));
        actions.split("; ").map(run).collect::<Vec<_>>().pop().unwrap()
    }

    pub fn seconds(&self) -> u64 {
        self.app.picture().time.as_secs()
    }
}

/// A whole visit. It returns the notices.
pub fn play(host: &MemoryHost, actions: &str) -> Vec<Notice> {
    let mut visit = Visit::start(host);
    visit.run(actions);
    visit.app.close();
    visit.app.take_notices()
}

/// Games, wins, streak and longest streak on the first kind of board.
pub fn tally(host: &MemoryHost) -> [u64; 4] {
    let mut app = App::new(Arc::new(host.clone()), &NewGame::default()).unwrap();
    let Reply::Records(records) = app.run(Action::Records).unwrap().reply else { panic!() };
    records.first().map_or([0; 4], |it| [it.games, it.wins, it.streak, it.best_streak])
}

/// Cells count from 1, as at the prompt.
fn action(words: &str) -> Action {
    let words: Vec<&str> = words.split(' ').collect();
    let number = |nth: usize| words[nth].parse::<u32>().unwrap();
    let cell = || Cell::new(number(1) - 1, number(2) - 1);
    let play = |kind| Action::Play(kind, vec![Area::Cell(cell())]);
    let target = || Target { name: words[1].into(), existing: Existing::Replace };
    let review = |game| Action::Review(ReviewRequest { game, at: None });
    match words[..] {
        ["r", ..] => play(MoveKind::Reveal),
        ["f", ..] => play(MoveKind::Flag),
        ["c", ..] => play(MoveKind::Chord),
        ["new"] => Action::New(NewGame::default()),
        ["new", "no-guess"] => {
            Action::New(NewGame { no_guess: true, mines: Some(20), ..NewGame::default() })
        }
        ["new", "seeded"] => Action::New(NewGame { seed: Some(1), ..NewGame::default() }),
        ["new", _] => Action::New(NewGame { rows: Some(number(1).into()), ..NewGame::default() }),
        ["undo"] => Action::Undo,
        ["redo"] => Action::Redo,
        ["restart"] => Action::Restart,
        ["pause"] => Action::Pause,
        ["resume"] => Action::Resume,
        ["previous"] => Action::Previous,
        ["show"] => Action::Show(None),
        ["stats"] => Action::Stats(Secrets::AfterTheEnd),
        ["spoil"] => Action::Stats(Secrets::Now),
        ["hint"] => Action::Hint(Depth::Full),
        ["nudge"] => Action::Hint(Depth::Nudge),
        ["why", ..] => Action::Why(cell()),
        ["odds"] => Action::Odds(None),
        ["odds", ..] => Action::Odds(Some(cell())),
        ["auto"] => Action::Auto(Reach::OneNumber),
        ["share"] => Action::Share,
        ["export", _] => Action::Export(target()),
        ["save", _] => Action::Save(target()),
        ["load", name] => {
            Action::Load(Load { source: Source::Named(name.into()), mines: None, meaning: None })
        }
        ["games"] => Action::Games(20),
        ["review", "game", _] => review(Reviewed::Kept(number(2).into())),
        ["review", name] => review(Reviewed::File(name.into())),
        ["tutorial"] => Action::Tutorial,
        ["shortest"] => Action::Shortest,
        ["coach", ref names @ ..] => Action::Coach(Coaching {
            names: names.iter().map(|&it| it.into()).collect(),
            shows_progress: false,
        }),
        ["practice"] => Action::Practice(None),
        ["practice", "mistakes"] => Action::Practice(Some(Topic::Mistakes)),
        _ => panic!("{words:?}"),
    }
}
