//! What seasoned players type.

use insta::assert_snapshot;
use serde_json::json;

use crate::harness::{Mode, Player, SMALL, binary, objects, run, transcript};

#[test]
fn ranges_aliases_and_batches() {
    let lines = "f3 3\nmark 5 1; dig 1 1\n2 2\nf 1-2 1-6\nf 2 1-3\n3-4 1-6\na1\nr b7\nf7\nｕ　３　３；？ 3bv
        expert\nsolve\nscores\nopen 5 2 5 3 5 4 5 5\nnew hard; r 25 3\nshow 1-2 3\nnew 9\nnew 9x9 --rows 3";
    assert_snapshot!(transcript(Mode::Script, SMALL, lines));
}

#[test]
fn a_range_past_the_move_limit_is_refused() {
    let reply = Player::new(Mode::Json, "").json("new 9000x9000; f 1-9000 1-9000");
    assert_eq!(reply["error"]["code"], "too_large");
}

#[test]
fn a_preference_makes_a_bare_cell_chord_and_an_empty_line_redraws() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home(Mode::Prompt, SMALL, Some(home.path()));
    player.enter("1 1; f 3 3; set chord on");
    assert!(
        player.enter("r 2 4").contains("`chord 2 4`") && player.enter("2 4").contains("Opened")
    );
    assert_eq!(player.enter(" ").lines().count(), 7);
}

#[test]
fn a_script_with_any_line_ends_counts_its_lines() {
    let ran = run(&mut binary(&["--json"]), b"f 1 1\rf 1 2\r\n\roops\nf 1 3\r");
    let replies = objects(&ran.out);
    assert_eq!((&replies[2]["error"]["line"], &replies[3]["flags"]), (&json!(4), &json!(3)));
}

#[test]
fn the_window_keeps_its_labels_shows_what_was_opened_and_moves() {
    let mut player = Player::new(Mode::Narrow, "");
    let screens = ["new expert --seed 3; 8 15", "show left", "show up 2", "show next"]
        .map(|line| player.enter(line));
    for screen in screens.iter().chain(&[player.enter("hint"), player.enter("odds")]) {
        assert!(
            screen.lines().count() < 15 && screen.lines().all(|line| line.len() <= 60),
            "{screen}"
        );
    }
    assert_snapshot!(screens.join("\n"));
    let mut player = Player::new(Mode::Prompt, "");
    assert!(!player.enter("new 99x99; 50 50; show down; show next").contains("assisted"));
}

#[test]
fn bots_are_told_what_was_covered_flagged_and_seen() {
    let mut player = Player::new(Mode::Json, SMALL);
    assert_eq!(player.json("1 1; 5 2; undo")["covered"], json!([[5, 2]]));
    assert_eq!(
        player.json("look 1 6")["neighbours"],
        json!([[1, 5, "1"], [2, 5, "1"], [2, 6, "*"]])
    );
    assert!(player.json("auto")["flagged"].as_array().unwrap().contains(&json!([3, 3])));
    assert_eq!(player.json("new 400x400x0; 1 1; undo").get("covered"), None);
}

/// Every line of every transcript, in every kind of state.
#[test]
fn no_reply_suggests_a_command_that_is_then_refused() {
    let mut lines = std::collections::BTreeSet::new();
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/snapshots")).unwrap()
    {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        lines.extend(text.lines().filter_map(|it| it.strip_prefix("> ")).map(String::from));
    }
    lines.retain(|line| {
        !["help", "帮助", "？", "save", "export", "generate", "simulate", "new"]
            .iter()
            .any(|it| line.contains(it))
    });
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "3x2x1\n1HH\nHHH").unwrap();
    let analysis = format!("load '{}'", file.path().display());
    let mut player = Player::new(Mode::Prompt, SMALL);
    for state in ["", "1 1; f 3 3", "1 1; 3 3", "1 1 3 6 5 3", "1 1; pause", &analysis] {
        for line in &lines {
            let mut reach = |then: &str| {
                player.start_again(SMALL);
                player.enter(state);
                let said = player.enter(line).replace('\n', " ");
                player.runner.any_refused = false;
                player.enter(then);
                (said, player.runner.any_refused)
            };
            for suggestion in suggestions(&reach("#").0) {
                assert!(!reach(&suggestion).1, "after `{state}`, `{line}` suggests `{suggestion}`");
            }
        }
    }
}

/// Whole commands in backticks, apart from quotations and lessons in syntax.
fn suggestions(said: &str) -> Vec<String> {
    let mut parser = minesweeper_cli::command::Parser::default();
    let parts: Vec<&str> = said.split('`').collect();
    let is_advice = |it: &&[&str]| {
        let is_quoted = [
            "mean ", "Undid ", "Redid ", "as in ", "such as ", "Usage: ", "written ", "not ",
            " s: ",
        ]
        .iter()
        .any(|end| it[0].ends_with(end));
        !is_quoted
            && ![" does not", " takes", " needs"].iter().any(|start| it[2].starts_with(start))
    };
    let commands = parts.windows(3).step_by(2).filter(is_advice).map(|it| it[1].to_owned());
    commands
        .filter(|it| !it.contains(char::is_uppercase) && parser.parse(it.as_bytes()).is_ok())
        .collect()
}
