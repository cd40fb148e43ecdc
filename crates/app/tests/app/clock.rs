use std::time::Duration;

use minesweeper_app::{MemoryHost, Refusal};

use crate::harness::Visit;

#[test]
fn it_runs_only_during_play() {
    let mut visit = Visit::start(&MemoryHost::default());
    let mut seconds_after = |action| {
        visit.run(action);
        visit.run("show");
        visit.seconds()
    };
    let found =
        ["f 1 6", "r 1 1", "r 3 3", "show", "undo", "restart", "r 1 1"].map(&mut seconds_after);
    assert_eq!(found, [0, 1, 2, 2, 3, 0, 1]);
}

#[test]
fn a_pause_and_practice_stop_it_and_hide_the_game() {
    let mut visit = Visit::start(&MemoryHost::default());
    visit.run("r 1 1; pause; stats; stats");
    assert!(matches!(visit.try_run("hint"), Err(Refusal::Paused)));
    visit.run("resume; practice; hint; show");
    assert!(matches!(visit.try_run("undo"), Err(Refusal::Practising)));
    visit.run("resume");
    assert_eq!((visit.seconds(), visit.app.picture().is_assisted), (2, false));
}

#[test]
fn a_killed_process_loses_only_the_time_since_its_last_tick() {
    let host = MemoryHost::default();
    let mut visit = Visit::start(&host);
    visit.run("r 1 1");
    host.wait(Duration::from_secs(5));
    visit.app.tick();
    host.wait(Duration::from_secs(60));
    drop(visit);
    assert_eq!(Visit::start(&host).seconds(), 5);
}

#[test]
fn a_loaded_game_has_its_clock_and_its_redo() {
    let mut visit = Visit::start(&MemoryHost::default());
    visit.run("r 1 1; f 3 3; r 5 2; undo; save g; new; show; load g; redo");
    let picture = visit.app.picture();
    assert_eq!((visit.seconds(), picture.position.open(), picture.is_assisted), (5, 15, true));
}
