//! Board renders: each case is a picture and some commands.

use insta::assert_snapshot;

use crate::harness::{Mode, Player, SMALL};

fn shown(picture: &str, commands: &str) -> String {
    let mut player = Player::new(Mode::Script, picture);
    player.enter(commands);
    let drawn = player.enter("show");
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
    let screen = Player::new(Mode::Prompt, &field(16, 30, 11)).enter("1 1");
    assert!(screen.lines().count() < 24 && screen.lines().all(|line| line.len() <= 80));
    assert_snapshot!("expert", screen);
}

#[test]
fn the_window_follows_play_but_not_every_step() {
    let mut player = Player::new(Mode::Prompt, &field(200, 1200, 11));
    let place = |screen: &str| screen.lines().find(|l| l.starts_with("Rows")).unwrap().to_owned();
    let screen = player.enter("f 100 1000");
    assert_eq!(place(&screen), place(&player.enter("f 102 1003")));
    assert!(place(&player.enter("f 1 1")).starts_with("Rows 1-"));
    assert_snapshot!("window", screen);
}

#[test]
fn overview() {
    let mut player = Player::new(Mode::Script, &field(150, 400, 97));
    player.enter(&(1..=400).map(|col| format!("f 100 {col};")).collect::<String>());
    player.enter("r 20 30");
    assert_snapshot!("overview", player.enter("overview"));
}

#[test]
fn colour() {
    let mut player = Player::new(Mode::Colour, "*.* ... *..");
    player.enter("2 2 1 2; f 1 1 3 3");
    assert_snapshot!("colour", player.enter("3 2 1 3").replace('\x1b', "^"));
}
