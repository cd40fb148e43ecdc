//! `generate` and `simulate`. Neither touches the game on the table.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

use minesweeper_core::{Cell, Settings};
use minesweeper_formats::write_tatham_id;
use minesweeper_solver::{Bot, Simulation, SolveError};
use rayon::prelude::*;

use super::activity::Activity;
use super::{App, exchange};
use crate::command::{GenerateArgs, Series, SimulateArgs};
use crate::refusal::Refusal;
use crate::reply::{Reply, Simulated};
use crate::store::files::{self, Existing};

/// All the IDs are held until the last is made; this many cells take 64 MiB.
const MOST_GENERATED_CELLS: u64 = 1 << 28;

/// Where a first cell is not given, the fourth row and column leave room for an opening.
pub(super) const USUAL_START: Cell = Cell::new(3, 3);

struct Plan {
    settings: Settings,
    seed: u64,
    start: Option<Cell>,
    pool: rayon::ThreadPool,
}

impl Plan {
    fn series<'a>(&self, activity: &'a Activity, total: u64) -> Simulation<'a> {
        activity.stoppable.store(true, Relaxed);
        activity.total.store(total, Relaxed);
        let series = Simulation::new(self.settings, self.seed).with_stop(&activity.stop);
        self.start.map_or(series, |start| series.with_start(start)).with_progress(&activity.done)
    }
}

impl App {
    fn plan(&self, series: &Series) -> Result<Plan, Refusal> {
        let settings = series.board.settings(self.settings())?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(series.threads.unwrap_or(0).into());
        Ok(Plan {
            settings,
            seed: series.board.seed.unwrap_or_else(self.world.fresh_seed),
            start: series.start().map(|start| start.on(settings.size())).transpose()?,
            pool: pool.build().map_err(|_| Refusal::NoThreads)?,
        })
    }

    pub(super) fn simulate(&self, args: &SimulateArgs) -> Result<Reply, Refusal> {
        let (plan, began) = (self.plan(&args.series)?, (self.world.now)());
        let series = plan.series(self.activity(), args.games);
        let score = plan.pool.install(|| series.run(args.games, || Bot::new(args.strength)))?;
        let time = (self.world.now)() - began;
        Ok(Reply::Simulated(Simulated {
            score,
            settings: plan.settings,
            asked: args.games,
            seed: plan.seed,
            time,
        }))
    }

    pub(super) fn generate(&self, args: &GenerateArgs) -> Result<Reply, Refusal> {
        let mut plan = self.plan(&args.series)?;
        let size = plan.settings.size();
        let start = *plan.start.get_or_insert(size.nearest(USUAL_START));
        match MOST_GENERATED_CELLS / size.cells() {
            0 => return Err(SolveError::TooLarge { most_cells: MOST_GENERATED_CELLS }.into()),
            most if args.count > most => return Err(Refusal::TooManyBoards { most }),
            _ => {}
        }
        let folder = args.out.as_deref().map(files::expand_home);
        let paths = || folder.iter().flat_map(|folder| board_files(folder, args.count));
        if let Some(taken) = paths().find(|path| !args.force && path.exists()) {
            return Err(Refusal::Exists(taken));
        }

        let activity: &Activity = self.activity();
        let series = plan.series(activity, args.count);
        let code = |number| {
            if activity.stop.load(Relaxed) {
                return Err(SolveError::Stopped.into());
            }
            let game = series.game(number)?;
            activity.done.fetch_add(1, Relaxed);
            Ok(write_tatham_id(game.layout().ok_or(Refusal::NoLayout)?, Some(start))?)
        };
        let codes: Result<Vec<String>, Refusal> =
            plan.pool.install(|| (0..args.count).into_par_iter().map(code).collect());
        let codes = codes?;

        if let Some(path) = folder.clone() {
            std::fs::create_dir_all(&path).map_err(|error| Refusal::CannotWrite { path, error })?;
        }
        let existing = if args.force { Existing::Replace } else { Existing::Keep };
        for (path, code) in paths().zip(&codes).take_while(|_| !activity.stop.load(Relaxed)) {
            exchange::write(&path, format!("{code}\n").as_bytes(), existing)?;
        }
        if activity.stop.load(Relaxed) {
            return Err(SolveError::Stopped.into());
        }
        Ok(Reply::Generated { codes, folder })
    }
}

fn board_files(folder: &Path, count: u64) -> impl Iterator<Item = PathBuf> {
    let width = count.to_string().len();
    (1..=count).map(move |number| folder.join(format!("board-{number:0width$}.id")))
}
