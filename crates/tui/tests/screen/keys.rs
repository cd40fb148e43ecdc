use minesweeper_core::Square;
use minesweeper_tui::Inline;
use minesweeper_tui::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::harness::Player;

#[test]
fn the_release_of_a_key_does_nothing() {
    let mut player = Player::small(80, 24);
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        let key = KeyEvent::new_with_kind(KeyCode::Char('f'), KeyModifiers::NONE, kind);
        player.screen.handle(&Event::Key(key), &mut Inline);
    }
    assert_eq!(player.square(3, 4), Square::Flag);
}
