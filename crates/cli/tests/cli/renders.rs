//! Board renders: each case is a picture and some commands.

use insta::assert_snapshot;

use crate::harness::{Mode, SMALL, Table};

fn shown(picture: &str, commands: &str) -> String {
    let mut table = Table::new(Mode::Script, picture);
    table.enter(commands);
    let drawn = table.enter("show");
    assert!(drawn.is_ascii() && drawn.lines().all(|line| !line.ends_with(' ')));
    drawn
}

/// A picture with mines strewn by a formula, so that no seed is involved.
fn field(rows: u32, cols: u32, every: u32) -> String {
    let cell = |row: u32, col: u32| match (row * row * 7 + col * col * 3 + row * col + 5) % every {
        0 => '*',
        _ => '.',
    };
    (0..rows).flat_map(|row| (0..cols).map(move |col| cell(row, col)).chain(['\n'])).collect()
}

#[test]
fn whole_boards() {
    assert_snapshot!("fresh", shown(SMALL, ""));
    assert_snapshot!("after_a_fill", shown(SMALL, "1 1"));
    assert_snapshot!("flagged", shown(SMALL, "f 1 3 3 3; 1 1"));
    assert_snapshot!("won", shown("..* ... *..", "f 1 3; 1 1 3 3"));
    assert_snapshot!("lost", shown(SMALL, "1 1; f 1 6 4 4; 3 3"));
    assert_snapshot!("one_cell", shown(".", ""));
    assert_snapshot!("three_digit_labels", shown(&field(3, 104, 23), "1 1 2 102"));
}

#[test]
fn an_expert_board_fits_80_by_24_with_its_prompt() {
    let screen = Table::new(Mode::Prompt, &field(16, 30, 11)).enter("1 1");
    assert!(screen.lines().count() < 24 && screen.lines().all(|line| line.len() <= 80));
    assert_snapshot!("expert", screen);
}

#[test]
fn the_window_follows_play_but_not_every_step() {
    let mut table = Table::new(Mode::Prompt, &field(200, 1200, 11));
    let place = |screen: &str| screen.lines().find(|l| l.starts_with("Rows")).unwrap().to_owned();
    let screen = table.enter("f 100 1000");
    assert_eq!(place(&screen), place(&table.enter("f 102 1003")));
    assert!(place(&table.enter("f 1 1")).starts_with("Rows 1-"));
    assert_snapshot!("window", screen);
}

#[test]
fn overview() {
    let mut table = Table::new(Mode::Script, &field(150, 400, 97));
    table.enter(&(1..=400).map(|col| format!("f 100 {col};")).collect::<String>());
    table.enter("r 20 30");
    assert_snapshot!("overview", table.enter("overview"));
}

#[test]
fn colour() {
    let mut table = Table::new(Mode::Colour, "*.* ... *..");
    table.enter("2 2 1 2; f 1 1 3 3");
    assert_snapshot!("colour", table.enter("3 2 1 3").replace('\x1b', "^"));
}
