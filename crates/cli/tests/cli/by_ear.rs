//! Games played from the sentences alone.

use minesweeper_core::{Cell, Diagram, Level, Square};
use minesweeper_solver::{Budget, hint};

use crate::harness::{Mode, Player, SMALL, transcript};

#[test]
fn the_board_in_words() {
    let lines = "1 1\nlook row 2\nlook column 3\nlook numbers\nodds\nf 3 3; c 2 4\n5 2 5 3";
    insta::assert_snapshot!(transcript(Mode::Brief, SMALL, lines));
}

/// What a listener has been told.
struct Listener([[Square; 9]; 9]);

impl Listener {
    fn hear(&mut self, said: &str) {
        assert!(!said.contains('|'), "a grid was drawn");
        let number = |word: &str| word.trim_matches([':', '.', ',']).parse::<usize>().ok();
        for sentence in said.replace('\n', " ").split(". ") {
            if let ["Opened", row, col, "it", "shows", shown] =
                sentence.split(' ').collect::<Vec<_>>()[..]
            {
                self.0[number(row).unwrap() - 1][number(col).unwrap() - 1] =
                    Square::Open(number(shown).unwrap() as u8);
            }
            let Some((row, runs)) =
                sentence.strip_prefix("Row ").and_then(|it| it.split_once(", by column: "))
            else {
                continue;
            };
            for (places, shown) in runs
                .split(", ")
                .map(|run| run.split_once(" is ").or(run.split_once(" are each ")).unwrap())
            {
                let places: Vec<usize> = places.split(" to ").filter_map(number).collect();
                let square = match shown.split(' ').find_map(number) {
                    Some(shown) => Square::Open(shown as u8),
                    None if shown.starts_with("blank") => Square::Open(0),
                    None => Square::Covered,
                };
                self.0[number(row).unwrap() - 1][places[0] - 1..places[places.len() - 1]]
                    .fill(square);
            }
        }
    }
}

#[test]
fn no_guess_games_are_won_without_a_grid() {
    for seed in 0..25 {
        let (mut player, mut listener) =
            (Player::new(Mode::Brief, ""), Listener([[Square::Covered; 9]; 9]));
        player.enter(&format!("new no-guess --seed {seed}"));
        let mut next = Cell::new(4, 4);
        for turn in 0.. {
            let said = player.enter(&format!("{} {}", next.row + 1, next.col + 1));
            assert!(!said.contains("lost") && turn < 81, "{said}");
            if said.contains("You won") {
                break;
            }
            listener.hear(&said);
            // The blanks of an opening are counted, not listed.
            for row in (1..=9).filter(|_| said.contains("blank")) {
                listener.hear(&player.enter(&format!("look row {row}")));
            }
            let heard =
                Diagram::new(Level::Beginner.settings().size(), 10, listener.0.concat()).unwrap();
            next = hint(heard.position(), next, Budget::default()).unwrap().cell();
        }
    }
}
