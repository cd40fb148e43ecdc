use minesweeper_core::{Cell, Game, Settings, Size, Square};
use minesweeper_tui::event::MouseButton::{Left, Right};
use minesweeper_tui::event::MouseEventKind::{self, Down, Drag, ScrollDown, Up};

use crate::harness::Player;

/// The top is open, with the mine at 3 3 still covered.
fn opened() -> Player {
    let mut player = Player::small(80, 24);
    player.press("KH ");
    player
}

fn events(player: &mut Player, kinds: &[MouseEventKind], row: u32, col: u32) {
    kinds.iter().for_each(|&kind| player.mouse(kind, row, col));
}

fn looks_pressed(player: &mut Player, row: u32, col: u32) -> bool {
    let place = player.screen.place_of(Cell::new(row - 1, col - 1)).unwrap();
    let ground = minesweeper_view::themes::Colours::of(minesweeper_app::Theme::Dark).ground;
    let paper = player.frame()[place.as_position()].bg.to_string();
    ground.iter().any(|it| minesweeper_tui::nearest_of_256(it.paper.unwrap()).to_string() == paper)
}

#[test]
fn left_reveals_on_release_where_it_was_dragged_to() {
    let mut player = opened();
    player.mouse(Down(Left), 5, 3);
    assert!(looks_pressed(&mut player, 5, 3) && player.square(5, 3) == Square::Covered);
    player.mouse(Drag(Left), 5, 2);
    assert!(looks_pressed(&mut player, 5, 2) && !looks_pressed(&mut player, 5, 3));
    player.mouse(Up(Left), 5, 2);
    assert_eq!((player.square(5, 2), player.square(5, 3)), (Square::Open(1), Square::Covered));
}

#[test]
fn a_release_off_the_board_does_nothing_even_on_a_key() {
    let mut player = opened();
    let before = player.open();
    for column in 0..80 {
        player.mouse(Down(Left), 5, 3);
        player.mouse_at(Up(Left), column, 23);
    }
    assert!(player.open() == before && !player.text().contains("New game"));
}

#[test]
fn a_click_on_the_face_starts_again() {
    let mut player = opened();
    let text = player.text();
    let row = text.lines().position(|line| line.contains(":)")).unwrap();
    [Down(Left), Up(Left)].into_iter().for_each(|kind| player.mouse_at(kind, 40, row as u16));
    assert_eq!(player.open(), 0);
}

#[test]
fn the_wheel_scrolls_a_click_does_not_and_the_overview_jumps() {
    let settings = Settings::new(Size::new(1000, 1000).unwrap(), 200_000).unwrap();
    let mut player = Player::new(Game::new(settings, 1).unwrap(), 80, 24);
    let middle = Cell::new(500, 500);
    let before = player.screen.place_of(middle).unwrap();
    player.mouse_at(ScrollDown, 0, 0);
    events(&mut player, &[Down(Right), Up(Right)], 496, 501);
    assert_eq!(player.screen.place_of(middle).unwrap().y, before.y - 3);

    player.press("v");
    [Down(Left), Up(Left)].into_iter().for_each(|kind| player.mouse_at(kind, 1, 2));
    assert!(player.screen.place_of(Cell::new(26, 13)).is_some());
}
