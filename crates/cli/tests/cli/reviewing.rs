//! `review`, kept games and exported replays.

use insta::assert_snapshot;
use serde_json::json;

use crate::harness::{Mode, Player, SMALL, transcript};
use crate::keeping::{WIN, play, start};

#[test]
fn the_summary_says_whose_fault_it_was() {
    let games = [
        (
            SMALL,
            "review\n1 1\nlook\nlook\nlook\nlook\nlook\n5 2\nf 3 4; c 2 3\nreview\nreview --at 2\nreview --at 9",
        ),
        ("*. .. ..", "3 1\n1 1\nreview"),
        ("*... .... .... .*.*", "1 4\n4 1\n4 3\n2 1\n3 1\nreview\nstats"),
    ];
    let said = games.map(|(picture, lines)| transcript(Mode::Script, picture, lines)).concat();
    assert_snapshot!(
        said.lines()
            .filter(|it| !it.contains("look") && !it.contains("Covered:"))
            .collect::<Vec<_>>()
            .join("\n")
    );
}

#[test]
fn a_game_played_by_hints_has_no_mistake_and_its_replays_get_the_same_review() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 0..6 {
        let mut player = Player::new(Mode::Json, "");
        let mut reply = player.json(&format!(
            "new intermediate --mines 55 --seed {seed}; f 1 1; u 1 1; f 16 16; 4 4; u 16 16"
        ));
        while reply["state"] == "playing" {
            let hint = player.json("hint")["hint"].clone();
            reply = player.json(&format!("{} {}", hint["row"], hint["col"]));
        }
        let own = player.json("review");
        let verdicts = own["review"]["moves"].as_array().unwrap().iter().map(|it| &it["verdict"]);
        assert!(verdicts.into_iter().all(|it| it != "needless_guess" && it != "blunder"));
        for name in ["a.evf", "a.rawvf", "a.save"] {
            let (file, command) =
                (folder.path().join(name), if name == "a.save" { "save" } else { "export" });
            let other =
                player.json(&format!("{command} '{0}' --force; review '{0}'", file.display()));
            assert_eq!(
                (&other["review"], &other["board"]),
                (&own["review"], &own["board"]),
                "{name}"
            );
        }
    }
}

#[test]
fn finished_games_are_kept_numbered_and_listed() {
    let home = tempfile::tempdir().unwrap();
    for lines in [WIN, "1 1\nshow\n3 6 5 3", "1 1\n3 3\nundo\n5 1", "1 1\nshow\nshow\n3 6 5 3"] {
        play(home.path(), lines);
    }
    let mut script = Player::at_home(Mode::Json, "", Some(home.path()));
    let games = script.json("records --games")["games"].clone();
    assert_eq!(
        json!([games[0]["number"], games[1]["won"], games[3]["seconds"], games[5]]),
        json!([5, false, 2.0, null])
    );
    assert_eq!(script.json("review --game 2")["review"]["moves"][1]["seconds"], 2.0);
    assert_eq!(script.json("review")["review"]["seconds"], 3.0);
    assert!(play(home.path(), "records").contains("the last 3 wins: 1.0, 2.0, 3.0"));
}

#[test]
fn reviewing_a_save_of_the_game_in_hand_is_help_and_changes_nothing_else() {
    let home = tempfile::tempdir().unwrap();
    let (mut player, file) = (start(home.path()), home.path().join("a").display().to_string());
    let said = player.enter(&format!("1 1; save '{file}'; review '{file}'"));
    assert!(
        said.contains("before the end")
            && said.contains("now assisted")
            && said.contains("Safe cells left: 12"),
        "{said}"
    );
}

#[test]
fn an_old_save_is_reviewed_without_times() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../formats/tests/saves/v1-seeded.save");
    let review = &Player::new(Mode::Json, "").json(&format!("review '{file}'"))["review"];
    assert_eq!(
        json!([review["seconds"], review["moves"][0]["seconds"], review["moves"][0]["verdict"]]),
        json!([61.25, null, "start"])
    );
}
