//! Going over many games for what costs their player the most.

pub mod report;
pub mod study;
pub mod trend;
pub mod weakness;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use super::find_game;
use crate::host::context::Context;
use crate::library::archive::Archive;
use crate::{Refusal, Reviewed};
use report::{PassedOver, Report};
use study::Study;

/// All that is learnt of each game is held until the end.
pub const MOST_COACHED_GAMES: usize = 100_000;

struct Source {
    path: PathBuf,
    game: Reviewed,
}

struct Studied {
    study: Study,
    /// For one of our own games.
    id: Option<u64>,
}

/// The oldest first: kept games by their numbers, and the files of a folder by their dates.
fn sources(names: &[String], archive: &Archive, context: &Context) -> Vec<Source> {
    let kept = |number| Some(Source { path: archive.path(number)?, game: Reviewed::Kept(number) });
    if names.is_empty() {
        return archive.numbers().into_iter().rev().filter_map(kept).collect();
    }
    let (store, mut paths) = (context.store(), Vec::new());
    for named in names.iter().map(|name| store.locate(name)) {
        let inside = store.oldest_first(&named);
        paths.extend(inside.is_empty().then_some(named));
        paths.extend(inside.into_iter().map(|it| it.path));
        paths.truncate(MOST_COACHED_GAMES + 1);
    }
    paths
        .into_iter()
        .map(|path| Source { game: Reviewed::File(path.to_string_lossy().into()), path })
        .collect()
}

fn study_all(
    sources: &[Source],
    context: &Context,
) -> Result<Vec<Result<Studied, Refusal>>, Refusal> {
    let (activity, count) = (&context.activity, sources.len() as u64);
    let (done, results) =
        (activity.count_to(count), Mutex::new(Vec::from_iter(sources.iter().map(|_| None))));
    let study = |source: &Source| {
        activity.check()?;
        let found = find_game::read(&source.path, context, activity.stop_flag())?;
        Ok(Studied { study: study::of(&found.recorded, activity.budget())?, id: found.id })
    };
    let piece = |nth: u64| {
        let result = study(&sources[nth as usize]);
        results.lock().expect("nothing panics under it")[nth as usize] = Some(result);
        context.host.show_progress(done.fetch_add(1, Relaxed) + 1, count);
    };
    context.host.share_out(None, count, &piece).map_err(|_| Refusal::NoThreads)?;
    activity.check()?;
    Ok(results.into_inner().unwrap_or_default().into_iter().flatten().collect())
}

/// Over the files and folders that are named, or else over the kept games.
pub fn report(names: &[String], archive: &Archive, context: &Context) -> Result<Report, Refusal> {
    let sources = sources(names, archive, context);
    if sources.len() > MOST_COACHED_GAMES {
        return Err(Refusal::TooManyGames);
    }
    let (mut games, mut passed_over, mut solvers_games) = (Vec::new(), Vec::new(), 0);
    let (mut ids, mut latest_win) = (HashSet::new(), None);
    for (result, source) in study_all(&sources, context)?.into_iter().zip(sources) {
        match result {
            // A game that went on after its loss is kept again, but its player had seen the mines.
            Ok(Studied { id: Some(id), .. }) if names.is_empty() && !ids.insert(id) => {}
            Ok(Studied { study, .. }) if study.had_help && study.turns.is_empty() => {
                solvers_games += 1
            }
            Ok(Studied { study, .. }) => {
                latest_win = study.clicking.map(|_| source.game).or(latest_win);
                games.push(study);
            }
            Err(cause) => {
                passed_over.push(PassedOver { name: source.path.to_string_lossy().into(), cause })
            }
        }
    }
    Ok(Report { passed_over, solvers_games, ..Report::of(&games, latest_win) })
}
