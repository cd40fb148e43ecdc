use insta::assert_snapshot;
use minesweeper_app::Theme;
use minesweeper_control::Setup;
use minesweeper_core::{Game, Level, Settings, Size};
use minesweeper_tui::Rect;
use minesweeper_view::Language;
use unicode_width::UnicodeWidthChar;

use crate::harness::Player;

fn after(mut player: Player, keys: &str) -> Player {
    player.press(keys);
    player
}

#[test]
fn at_each_size() {
    assert_snapshot!("hint_80x24", after(Player::expert(80, 24), " at").styled());
    assert_snapshot!("odds_120x40", after(Player::expert(120, 40), " aoHhh").styled());
    assert_snapshot!("scrolling_44x14", after(Player::expert(44, 14), " a").styled());
    assert_snapshot!("too_small", Player::expert(30, 8).text());
}

#[test]
fn the_ends_of_a_game() {
    assert_snapshot!("won", after(Player::small(60, 16), "KH Ljj jjhhh ").styled());
    assert_snapshot!("lost", after(Player::small(60, 16), "KH jjll ").text());
}

#[test]
fn pages() {
    assert_snapshot!("keys", after(Player::small(80, 24), "?").text());
    assert_snapshot!("picker", after(Player::small(60, 16), "n").text());
    assert_snapshot!("paused", after(Player::small(60, 16), "KH p").text());
}

#[test]
fn no_colour_uses_none_and_no_glyph_has_an_ambiguous_width() {
    for theme in Theme::ALL {
        let game = Game::new(Level::Expert.settings(), 3).unwrap();
        let mut player = Player::set_up(
            game,
            Rect::new(0, 0, 80, 24),
            Setup { language: Language::English, theme },
        );
        for keys in ["", " a", "t", "o", "n", "\x1b?", "\x1bv", "\x1bHHHf", "k k k k k k l k "] {
            player.press(keys);
            assert!(
                player.text().chars().all(|it| it.width() == it.width_cjk()),
                "{}",
                player.text()
            );
            let is_plain = player.frame().content.iter().all(|it| it.fg == it.bg);
            assert_eq!(is_plain, theme == Theme::NoColour);
        }
    }
}

#[test]
fn no_size_and_no_key_causes_a_panic() {
    let boards = [[1, 1, 0], [16, 30, 99], [1, 2000, 50], [2000, 1, 50], [300, 300, 9000]];
    for [rows, cols, mines] in boards {
        for (width, height) in [(0, 0), (1, 1), (39, 12), (40, 12), (41, 13), (61, 22), (250, 70)] {
            let settings = Settings::new(Size::new(rows, cols).unwrap(), mines).unwrap();
            let mut player = Player::new(Game::new(settings, 1).unwrap(), width, height);
            for key in " ttow\tLJfvL\n?j\x1bsxnjjjj9\x1bpp uUg\nHK tLJ wn\x1b".chars() {
                player.press(&key.to_string());
                player.frame();
            }
        }
    }
}

#[test]
fn playback_steps_jumps_to_a_mistake_and_plays_in_real_time() {
    let mut player = after(Player::small(80, 24), "KH Jl kkl r");
    assert_snapshot!("playback_summary", player.text());
    player.press("\t");
    assert_snapshot!("playback_mistake", player.styled());
    // The second move came three seconds after the first, and each key takes one.
    player.press("H xx");
    assert!(player.text().contains("move 1 of 3"));
    player.press("x");
    assert!(player.text().contains("move 2 of 3"));
    player.press("\x1b");
    assert!(player.text().contains("You hit a mine"));
}

#[test]
fn practice_is_cropped_and_leaves_the_game_as_it_was() {
    let mut player = after(Player::small(80, 24), "KH ");
    let open = player.open();
    assert_snapshot!("topics", after(Player::small(80, 24), "g").text());
    player.press("gjjjjj\n");
    assert_snapshot!("practice", player.text());
    player.press("t ");
    assert!(player.text().contains("Right!"));
    assert_snapshot!("practice_right", player.text());
    player.press("n\x1b");
    assert!(player.open() == open && !player.text().contains("assisted"));
}

#[test]
fn why_after_a_loss_shows_the_board_before_it() {
    assert_snapshot!(after(Player::small(80, 24), "KH jjll w").text());
}

#[test]
fn in_chinese() {
    let frames = |width, height, presses: &[&str]| {
        let game = Game::new(Level::Expert.settings(), 3).unwrap();
        let setup = Setup { language: Language::Chinese, theme: Theme::Dark };
        let mut player = Player::set_up(game, Rect::new(0, 0, width, height), setup);
        let frame = |keys: &&str| {
            player.press(keys);
            player.text()
        };
        presses.iter().map(frame).collect::<String>()
    };
    assert_snapshot!("chinese_80x24", frames(80, 24, &[" at", "n", "\x1b?"]));
    assert_snapshot!("chinese_60x22", frames(60, 22, &[" at", "?", "\x1bgjjjjj\nt "]));
}
