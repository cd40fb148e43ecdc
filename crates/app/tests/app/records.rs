use minesweeper_app::{Existing, MemoryHost, Notice, Refusal, Reply};
use minesweeper_core::State;

use crate::harness::{Visit, WIN, play, tally};

#[test]
fn each_game_counts_once() {
    let host = MemoryHost::default();
    let after = |actions: &str| {
        play(&host, actions);
        tally(&host)
    };
    after(WIN);
    assert_eq!(after(WIN), [2, 2, 2, 2]);
    assert_eq!(after("r 1 1; r 3 3; undo; r 3 6; r 5 3"), [3, 2, 0, 2], "a loss stays a loss");
    assert_eq!(after(&format!("{WIN}; undo; redo")), [4, 3, 1, 2]);
    assert_eq!(after("r 1 1; new"), [5, 3, 0, 2], "abandoning ends a streak");
    assert_eq!(after("previous; r 3 6; r 5 3"), [5, 4, 2, 2]);
}

#[test]
fn losing_an_abandoned_game_joins_no_streaks() {
    let host = MemoryHost::default();
    for actions in [WIN, "r 1 1; new", WIN, WIN, "previous; r 3 3"] {
        play(&host, actions);
    }
    assert_eq!(tally(&host), [4, 3, 2, 2]);
}

#[test]
fn help_of_any_kind_is_announced_kept_and_sets_no_record() {
    let is_announced =
        |notices: Vec<Notice>| notices.iter().any(|it| matches!(it, Notice::Assisted));
    for help in [
        "undo; redo",
        "restart; r 1 1",
        "spoil",
        "hint",
        "nudge",
        "why 3 3",
        "odds",
        "odds 5 5",
        "auto; undo",
        "share",
        "export a.txt",
        "save a; load a",
        "save a; review a",
    ] {
        let host = MemoryHost::default();
        assert!(is_announced(play(&host, &format!("r 1 1; {help}"))), "{help}");
        play(&host, "r 3 6; r 5 3");
        assert_eq!(tally(&host)[1], 0, "{help}");
    }
    assert!(is_announced(play(&MemoryHost::default(), "new seeded")));
    assert!(!is_announced(play(
        &MemoryHost::default(),
        "restart; r 1 1; stats; show; save a; games"
    )));
}

#[test]
fn only_the_last_thousand_finished_games_are_kept() {
    let host = MemoryHost::default();
    let path = |number| std::path::PathBuf::from(format!("home/finished/{number}.save"));
    (1..=1000).for_each(|number| host.store.write(&path(number), b"", Existing::Keep).unwrap());
    play(&host, WIN);
    assert_eq!([1, 2, 1001].map(|it| host.store.exists(&path(it))), [false, true, true]);
}

#[test]
fn a_loss_that_was_undone_can_still_be_reviewed() {
    let mut visit = Visit::start(&MemoryHost::default());
    visit.run("r 1 1; r 3 3; undo; r 5 1; undo; r 3 6; r 5 3");
    let mut end_of = |number| match visit.run(&format!("review game {number}")) {
        Reply::Review { review, .. } => (review.end, review.moves.len()),
        _ => panic!(),
    };
    assert_eq!([end_of(1), end_of(2)], [(State::Lost, 2), (State::Won, 3)]);
    assert!(matches!(visit.try_run("review game 3"), Err(Refusal::NoSuchGame(3))));
}
