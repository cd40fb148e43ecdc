use minesweeper_control::{Effect, Exit};
use minesweeper_core::{Level, Square};

use crate::fixture::{Fixture, cell};

#[test]
fn the_cursor_strides_stops_at_the_edge_and_finds_the_next_number() {
    let mut screen = Fixture::small();
    let places = ["KH", "Lj", "KH \t", "\t"].map(|keys| screen.press(keys).cursor());
    assert_eq!(places, [cell(1, 1), cell(2, 6), cell(1, 5), cell(2, 2)]);
}

#[test]
fn f_toggles_and_space_chords() {
    let mut screen = Fixture::opened();
    assert_eq!(screen.press("jjllff").square(3, 3), Square::Covered);
    screen.press("f kl\n");
    assert_eq!((screen.square(3, 3), screen.square(3, 4)), (Square::Flag, Square::Open(1)));
}

#[test]
fn no_key_and_no_habit_after_it_throws_a_game_away() {
    for key in (' '..='~').chain(['\t', '\n']) {
        assert!(Fixture::expert().press(&format!(" {key}\n")).open() > 0 || key == 'u', "{key}");
    }
}

#[test]
fn the_picker_starts_any_board_and_brings_the_old_one_back() {
    let mut screen = Fixture::expert();
    let settings = screen.press(" njjjj12j20j30j k\n").app.picture().settings;
    assert_eq!((settings.size().cells(), settings.mines(), settings.no_guess()), (240, 30, true));
    assert!(screen.press("n0\n").message().contains("Rows and columns go from 1"));
    assert_eq!(screen.press("nJJ\n").app.picture().settings.level(), Some(Level::Expert));
}

#[test]
fn each_way_out_says_where_to() {
    for (key, exit) in [(":", Exit::ToThePrompt), ("q", Exit::Back)] {
        let effects = Fixture::small().press(key).controller.take_effects();
        assert_eq!(effects.last(), Some(&Effect::Exit(exit)));
    }
}
