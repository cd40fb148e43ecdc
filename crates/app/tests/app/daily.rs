use std::time::Duration;

use minesweeper_app::{
    Action, Area, Daily, DailyRequest, DailyResult, MemoryHost, MoveKind, Reply,
};
use minesweeper_core::Square;
use minesweeper_solver::{Budget, odds};

use crate::harness::{Visit, tally};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn start(visit: &mut Visit, date: Option<&str>) -> Daily {
    let request = DailyRequest { level: None, date: date.map(|it| it.parse().unwrap()) };
    let Reply::Daily { daily, .. } = visit.app.run(Action::Daily(request)).unwrap().reply else {
        panic!()
    };
    daily
}

/// Opens the cells with this risk until the game is over.
fn finish(visit: &mut Visit, risk: f64) -> DailyResult {
    for _ in 0..1000 {
        let picture = visit.app.picture();
        let odds = odds(picture.position, picture.focus, Budget::default()).unwrap();
        let cells = odds.window().cells().filter(|&it| {
            odds.risk(it) == Some(risk) && picture.position.get(it) == Some(Square::Covered)
        });
        let action = Action::Play(MoveKind::Reveal, cells.map(Area::Cell).collect());
        visit.host.wait(Duration::from_secs(1));
        if let Some(result) = visit.app.run(action).unwrap().daily {
            return result;
        }
    }
    panic!("the game does not end")
}

/// Whether a try at today's board counted, and the streak after it.
fn try_today(host: &MemoryHost, risk: f64) -> (bool, u64) {
    let mut visit = Visit::start(host);
    start(&mut visit, None);
    let Daily { counts, streak, .. } = finish(&mut visit, risk).daily;
    (counts, streak)
}

#[test]
fn the_first_try_on_the_day_counts_and_keeps_a_streak() {
    let host = MemoryHost::default();
    assert_eq!(
        [0.0, 0.0, 1.0].map(|risk| try_today(&host, risk)),
        [(true, 1), (false, 1), (false, 1)]
    );
    assert_eq!(tally(&host)[..2], [1, 1]);
    host.wait(DAY);
    assert_eq!(try_today(&host, 0.0), (true, 2));
    host.wait(DAY);
    assert_eq!([1.0, 0.0].map(|risk| try_today(&host, risk)), [(true, 0), (false, 0)]);
    host.wait(DAY);
    assert_eq!(try_today(&host, 0.0), (true, 1));
    host.wait(2 * DAY);
    assert_eq!(try_today(&host, 0.0), (true, 1));
}

#[test]
fn a_board_that_was_seen_early_or_helped_with_does_not_count() {
    let host = MemoryHost::default();
    let mut visit = Visit::start(&host);
    assert!(!start(&mut visit, Some("2026-02-01")).counts && start(&mut visit, None).counts);
    visit.run("hint");
    assert!(!finish(&mut visit, 0.0).daily.counts);
    host.wait(DAY);
    assert_eq!(try_today(&host, 0.0), (false, 0));
}

#[test]
fn an_unfinished_first_try_goes_on_after_another_game_and_another_start() {
    let host = MemoryHost::default();
    let mut visit = Visit::start(&host);
    start(&mut visit, None);
    visit.run("show; show; new");
    visit.app.close();
    drop(visit);
    let mut visit = Visit::start(&host);
    assert!(start(&mut visit, None).counts && start(&mut visit, None).counts);
    assert_eq!((visit.seconds(), finish(&mut visit, 0.0).daily.streak), (3, 1));
}

#[test]
fn today_is_the_players_own() {
    let mut host = MemoryHost::default();
    host.utc_offset = 13 * 60 * 60;
    assert_eq!(start(&mut Visit::start(&host), None).board.date.to_string(), "2026-02-01");
}

#[test]
fn undo_leaves_the_opening_and_does_not_spend_the_try() {
    let host = MemoryHost::default();
    let mut visit = Visit::start(&host);
    start(&mut visit, None);
    assert!(matches!(visit.app.run(Action::Undo), Err(minesweeper_app::Refusal::NothingToUndo)));
    assert!(finish(&mut visit, 0.0).daily.counts);
}

#[test]
fn restart_begins_another_try_with_its_opening() {
    let host = MemoryHost::default();
    let mut visit = Visit::start(&host);
    start(&mut visit, None);
    let opening = visit.app.picture().position.to_diagram();
    assert!(
        matches!(visit.run("restart"), Reply::AlreadyAtStart) && start(&mut visit, None).counts
    );
    let position = visit.app.picture().position;
    let covered = position.size().window().cells().find(|&it| position.number(it).is_none());
    for kind in [MoveKind::Flag, MoveKind::Unflag] {
        visit.app.run(Action::Play(kind, vec![Area::Cell(covered.unwrap())])).unwrap();
    }
    assert!(matches!(visit.run("restart"), Reply::Daily { daily, .. } if !daily.counts));
    assert_eq!(visit.app.picture().position.to_diagram(), opening);
    visit.run("previous");
    assert!(!finish(&mut visit, 0.0).daily.counts);
}

#[test]
fn a_rehearsal_in_a_second_window_spends_the_first_try() {
    let host = MemoryHost::default();
    let mut first = Visit::start(&host);
    assert!(start(&mut first, None).counts);
    assert_eq!(try_today(&host, 0.0), (false, 0));
    assert!(!finish(&mut first, 0.0).daily.counts);
}

#[test]
fn the_records_have_the_streak_until_a_day_is_missed() {
    let host = MemoryHost::default();
    try_today(&host, 0.0);
    let streaks = [0, 1, 1].map(|days| {
        host.wait(days * DAY);
        let Reply::Records(records) = Visit::start(&host).app.run(Action::Records).unwrap().reply
        else {
            panic!()
        };
        records[0].daily_streak
    });
    assert_eq!(streaks, [1, 1, 0]);
}
