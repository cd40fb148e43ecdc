use insta::assert_snapshot;
use minesweeper_core::{Cell, Game, Level, Move, State};
use minesweeper_solver::{Budget, odds};
use serde_json::json;

use crate::harness::{Mode, Player, transcript};

#[test]
fn fair_and_strict_games() {
    let lines = "new 1 3 1 --first safe --guesses fair --seed 1; 1 2
        hint
        1 1
        undo; 1 3; review
        new strict --seed 5; 3 4
        odds 9 9; why 9 9
        9 9
        new 101 100 --guesses fair
        new --guesses kind";
    assert_snapshot!(transcript(Mode::Prompt, "", lines));
}

#[test]
fn a_save_holds_every_layout_and_the_rest_speaks_of_the_last() {
    let folder = tempfile::tempdir().unwrap();
    let (save, mut player) = (folder.path().join("a.save"), Player::new(Mode::Json, ""));
    let first = player.json("new 16 30 140 fair --seed 3; 4 4; share")["code"].take();
    let ended = player.json("auto --finish");
    assert!(ended["state"] == "won" && ended["spared"].as_u64() > Some(0));
    let last = player.json("share")["code"].take();
    player.json(&format!("undo; save '{}'", save.display()));
    assert!(
        first != last
            && std::fs::read_to_string(&save).unwrap().starts_with("minesweeper-save 4\n")
    );

    let mut other = Player::new(Mode::Json, "");
    assert_eq!(other.json(&format!("load '{}'; share", save.display()))["code"], first);
    assert_eq!(other.json("redo; share")["code"], last);
    let review = other.json("review")["review"].take();
    assert_eq!(
        [&review["won"], &review["luck"], &review["bbbv"]],
        [&json!(true), &json!(1.0), &other.json("stats")["bbbv"]]
    );
}

/// Never edit this save: it must open the same whatever the sampler comes to do.
#[test]
fn a_save_of_version_4_opens() {
    let save = concat!(env!("CARGO_MANIFEST_DIR"), "/../formats/tests/saves/v4-fair.save");
    let mut player = Player::new(Mode::Json, "");
    let boards = [&*format!("load '{save}'"), "undo", "redo; redo"]
        .map(|it| player.json(&format!("{it}; show"))["board"].to_string());
    assert_snapshot!(boards.join("\n"));
}

#[test]
fn each_rule_has_records_of_its_own() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home(Mode::Brief, "", Some(home.path()));
    for rule in ["strict", "luck", "fair", "fair"] {
        player.enter(&format!("new 3 3 8 --guesses {rule}; 2 2"));
    }
    let records =
        Player::at_home(Mode::Json, "", Some(home.path())).json("records")["records"].take();
    let found = Vec::from_iter(
        records.as_array().unwrap().iter().map(|it| json!([it["guesses"], it["wins"]])),
    );
    assert_eq!(found, [json!(["luck", 1]), json!(["fair", 2]), json!(["strict", 1])]);
}

#[test]
fn the_daily_board_at_the_prompt() {
    let home = tempfile::tempdir().unwrap();
    let lines = "daily easy\nauto\ndaily 高级 --date 2026-02-30\ndaily --date 2025-12-31";
    assert_snapshot!(Player::at_home(Mode::Brief, "", Some(home.path())).transcript(lines));
}

/// By the definition, with nothing but the odds.
#[test]
fn the_daily_board_is_the_first_that_logic_clears() {
    let is_cleared = |level: Level, seed| {
        let (mut game, size) =
            (Game::new(level.settings(), seed).unwrap(), level.settings().size());
        let mut moves =
            vec![Move::Reveal(Cell::new(size.rows().div_ceil(2) - 1, size.cols().div_ceil(2) - 1))];
        while game.play(&moves).is_ok_and(|it| it.made() > 0) {
            let odds = odds(game.position(), Cell::new(0, 0), Budget::default()).unwrap();
            moves = size
                .window()
                .cells()
                .filter(|&it| odds.risk(it) == Some(0.0))
                .map(Move::Reveal)
                .collect();
        }
        game.state() == State::Won
    };
    let mut player = Player::new(Mode::Json, "");
    for (day, &level) in (10..28).zip(Level::ALL.iter().cycle()) {
        let seed = ((20260200 + day) * 1_000_000..).find(|&seed| is_cleared(level, seed)).unwrap();
        assert_eq!(
            player.json(&format!("daily {level} --date 2026-02-{day}; stats"))["seed"],
            seed.to_string()
        );
    }
}

#[test]
fn the_chances_of_winning_follow_the_rule() {
    let mut player = Player::new(Mode::Json, "");
    let forced = player.json("new 2 4 2 fair --first safe --seed 1; 1 1; odds --win")["win"].take();
    assert_eq!([&forced["chance"], &forced["cells"][0]], [&json!(1.0), &json!([1, 2, 1.0])]);
    // The corner is a needless guess, with a mine in one layout of 16.
    for (rule, chance) in [("fair", 0.9375), ("strict", 0.0)] {
        let win = player
            .json(&format!("new beginner {rule} --first opening --seed 1; 5 5; odds --win"))["win"]
            .take();
        assert_eq!([&win["chance"], &win["cells"][0]], [&json!(1.0), &json!([1, 1, chance])]);
    }
}

#[test]
fn a_mine_that_is_taken_away_after_a_restart_is_said_to_be_spared() {
    let answer = Player::new(Mode::Json, "").json("new fair --seed 1; 5 5; restart; 2 1");
    assert_eq!([&answer["state"], &answer["spared"]], [&json!("playing"), &json!(1)]);
}
