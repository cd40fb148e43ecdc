//! What `load` says about a file, and boards that are pasted at the prompt.

use crate::harness::{Mode, Player, SMALL};

#[test]
fn a_pasted_board_is_loaded_or_refused_whole() {
    let mut player = Player::new(Mode::Brief, SMALL);
    let pastes = [
        "1 1",
        "3 3\n*..\n..",
        "Stuck:\n? ? ?\n1 2 1",
        "load --mines 2",
        "previous",
        "3 3\n*..\n...\n...\n1 2\n*.",
        "share",
        "[\"*.\", \"..\"]",
        "https://a.example/",
        "3x1x1\nF1H",
        "new 9x9x10 --seed 5",
        "3 4\n9 1",
    ];
    let said =
        pastes.map(|text| format!("> {}\n{}", text.replace('\n', "\n  "), player.enter(text)));
    insta::assert_snapshot!(said.concat());
}
