use insta::assert_snapshot;
use serde_json::json;

use crate::harness::{Mode, Player, SMALL, transcript};

#[test]
fn fields() {
    let lines = "stats\nnew --rows 3 --cols 4 --mines 3 --seed 18446744073709551615\n# nothing\n1 1
        f 3 4\nshow\nshow 1 1\nundo; redo\nr 9 9; show; show\nshow; oops\nr 3 1 3 2 3 3 1 4 2 4\nstats\nquit";
    assert_snapshot!(transcript(Mode::Json, "", lines));
}

#[test]
fn a_cell_can_be_typed_in_many_ways() {
    for line in [
        "3 4",
        "r 3,4",
        "REVEAL (3, 4)",
        "( 3 , 4 )",
        "３，４",
        "r\u{3000}３\u{3000}４",
        "r （3,4）",
    ] {
        assert_eq!(
            Player::new(Mode::Json, SMALL).json(line)["cells"],
            json!([[3, 4, 1]]),
            "{line}"
        );
    }
}

#[test]
fn new_takes_every_notation_and_fills_in_what_is_left_out() {
    let mut player = Player::new(Mode::Json, "");
    for (line, expected) in [
        ("new EXPERT", [16, 30, 99]),
        ("new", [16, 30, 99]),
        ("new --seed 1", [9, 9, 10]),
        ("new expert --rows 32", [32, 30, 198]),
        ("new --rows 1 --cols 1", [1, 1, 0]),
        ("new --rows 10 --cols 10 --density 0.285", [10, 10, 29]),
        ("new --rows 10 --cols 10 --density 1.5%", [10, 10, 2]),
        ("new --density 1e-300", [9, 9, 0]),
        ("new easy", [9, 9, 10]),
        ("n Medium", [16, 16, 40]),
        ("new hard no-guess", [16, 30, 99]),
        ("new 16 30 90", [16, 30, 90]),
        ("new 30x16", [16, 30, 99]),
        ("new 30X16x5", [16, 30, 5]),
        ("new 18×9 --seed 1", [9, 18, 20]),
    ] {
        let reply = player.json(line);
        assert_eq!(
            json!([reply["rows"], reply["cols"], reply["mines"]]),
            json!(expected),
            "{line}"
        );
    }
}

#[test]
fn large_answers_are_cut_at_the_stated_sizes() {
    let mut player = Player::new(Mode::Json, "");
    let listed = player.json("new --rows 100 --cols 1000 --mines 0; 1 1");
    assert_eq!(listed["cells"].as_array().unwrap().len(), 100_000);
    let unlisted = player.json("new --rows 1000 --cols 1000 --mines 0; 1 1");
    assert_eq!((unlisted.get("cells"), &unlisted["opened"]), (None, &json!(1_000_000)));
    assert_eq!(player.json("show")["board"].as_array().unwrap().len(), 1000);
    let window = player.json("new --rows 1001 --cols 1000; f 500 500; show");
    assert_eq!((&window["top"], &window["left"]), (&json!(480), &json!(470)));
    assert_eq!(window["board"][20].as_str().unwrap().find('F'), Some(30));
}

#[test]
fn too_many_flags_count_below_zero() {
    assert!(Player::new(Mode::Brief, "*..").enter("f 1 1 1 2").contains("Mines left: -1"));
}
