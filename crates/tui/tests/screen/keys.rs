use minesweeper_core::{Level, Square};
use minesweeper_tui::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use minesweeper_tui::{Exit, Inline};

use crate::harness::Player;

#[test]
fn the_cursor_strides_stops_at_the_edge_and_finds_the_next_number() {
    let mut player = Player::small(80, 24);
    for (keys, place) in [
        ("KH", "row 1, column 1"),
        ("Lj", "row 2, column 6"),
        ("KH \t", "row 1, column 5"),
        ("\t", "row 2, column 2"),
    ] {
        player.press(keys);
        assert!(player.text().contains(place), "{keys}");
    }
}

#[test]
fn f_toggles_and_space_chords() {
    let mut player = Player::small(80, 24);
    player.press("KH jjllff");
    assert_eq!(player.square(3, 3), Square::Covered);
    player.press("f kl\n");
    assert_eq!((player.square(3, 3), player.square(3, 4)), (Square::Flag, Square::Open(1)));
}

#[test]
fn the_release_of_a_key_does_nothing() {
    let mut player = Player::small(80, 24);
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        let key = KeyEvent::new_with_kind(KeyCode::Char('f'), KeyModifiers::NONE, kind);
        player.screen.handle(&Event::Key(key), &mut Inline);
    }
    assert_eq!(player.square(3, 4), Square::Flag);
}

#[test]
fn no_key_and_no_habit_after_it_throws_a_game_away() {
    for key in (' '..='~').chain(['\t', '\n']) {
        let mut player = Player::expert(80, 24);
        player.press(&format!(" {key}\n"));
        assert!(player.open() > 0 || key == 'u', "{key}");
    }
}

#[test]
fn the_picker_starts_any_board_and_brings_the_old_one_back() {
    let mut player = Player::expert(80, 24);
    player.press(" njjjj12j20j30j k\n");
    let settings = player.app.lock().picture().settings;
    assert_eq!((settings.size().cells(), settings.mines(), settings.no_guess()), (240, 30, true));
    player.press("n0\n");
    assert!(player.text().contains("Rows and columns go from 1"));
    player.press("nJJ\n");
    assert_eq!(player.app.lock().picture().settings.level(), Some(Level::Expert));
    assert_eq!((player.press(":"), player.press("q")), (Some(Exit::ToThePrompt), Some(Exit::Back)));
}
