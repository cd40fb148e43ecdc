//! `generate` and `simulate`. Neither knows the game in hand.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

use minesweeper_core::FirstCell;
use minesweeper_formats::write_tatham_id;
use minesweeper_solver::{Bot, Simulation, SolveError, usual_start};
use rayon::prelude::*;

use crate::store::files;
use crate::{
    Environment, Existing, FileError, Generate, Refusal, Reply, Series, Simulate, Simulated,
};

/// All the IDs are held until the last is made; this many cells take 64 MiB.
const MOST_GENERATED_CELLS: u64 = 1 << 28;

fn thread_pool(series: &Series) -> Result<rayon::ThreadPool, Refusal> {
    let builder = rayon::ThreadPoolBuilder::new().num_threads(series.threads.unwrap_or(0).into());
    builder.build().map_err(|_| Refusal::NoThreads)
}

pub fn simulate(request: &Simulate, environment: &Environment) -> Result<Reply, Refusal> {
    let (series, activity) = (&request.series, &environment.activity);
    let seed = series.seed.unwrap_or_else(environment.fresh_seed);
    let simulation = Simulation::new(series.settings, seed)
        .with_start(series.start.unwrap_or(usual_start(series.settings)))
        .with_stop(activity.stop_flag())
        .with_progress(activity.count_to(series.count));
    let (pool, began) = (thread_pool(series)?, (environment.now)());
    let score = pool.install(|| simulation.run(series.count, || Bot::new(request.strength)))?;
    let time = (environment.now)() - began;
    Ok(Reply::Simulated(Simulated {
        score,
        settings: series.settings,
        asked: series.count,
        seed,
        time,
    }))
}

pub fn generate(request: &Generate, environment: &Environment) -> Result<Reply, Refusal> {
    let series = &request.series;
    match MOST_GENERATED_CELLS / series.settings.size().cells() {
        0 => return Err(SolveError::TooLarge { most_cells: MOST_GENERATED_CELLS }.into()),
        most if series.count > most => return Err(Refusal::TooManyBoards { most }),
        _ => {}
    }
    let Some(target) = &request.folder else {
        return Ok(Reply::Generated { codes: game_ids(series, environment)?, folder: None });
    };
    let folder = files::expand_home(&target.name);
    if target.existing == Existing::Keep
        && let Some(taken) = board_files(&folder, series.count).find(|path| path.exists())
    {
        return Err(Refusal::Exists(taken));
    }
    let codes = game_ids(series, environment)?;
    std::fs::create_dir_all(&folder)
        .map_err(FileError::at(&folder))
        .map_err(Refusal::CannotWrite)?;
    for (path, code) in board_files(&folder, series.count).zip(&codes) {
        environment.activity.check()?;
        files::write(&path, format!("{code}\n").as_bytes(), target.existing)?;
    }
    Ok(Reply::Generated { codes, folder: Some(folder) })
}

fn game_ids(series: &Series, environment: &Environment) -> Result<Vec<String>, Refusal> {
    let activity = &environment.activity;
    let start = series.start.unwrap_or(usual_start(series.settings.with_first(FirstCell::Opening)));
    let seed = series.seed.unwrap_or_else(environment.fresh_seed);
    let boards =
        Simulation::new(series.settings, seed).with_start(start).with_stop(activity.stop_flag());
    let done = activity.count_to(series.count);
    let game_id = |number| {
        activity.check()?;
        let game = boards.game(number)?;
        done.fetch_add(1, Relaxed);
        Ok(write_tatham_id(game.layout().ok_or(Refusal::NoLayout)?, Some(start))?)
    };
    thread_pool(series)?.install(|| (0..series.count).into_par_iter().map(game_id).collect())
}

fn board_files(folder: &Path, count: u64) -> impl Iterator<Item = PathBuf> {
    let width = count.to_string().len();
    (1..=count).map(move |number| folder.join(format!("board-{number:0width$}.id")))
}
