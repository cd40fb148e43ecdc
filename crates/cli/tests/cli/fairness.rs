//! The records say what happened, and nothing that was played is lost without a word.

use std::fs;
use std::io::Write;
use std::path::Path;

use crate::harness::{Mode, Player, SMALL};
use crate::keeping::{WIN, journals, play, start, tally};

fn append(path: &Path, text: &str) {
    fs::File::options().append(true).open(path).unwrap().write_all(text.as_bytes()).unwrap();
}

#[test]
fn help_on_a_copy_marks_the_game_wherever_it_is() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("a").display().to_string();
    let said =
        play(home.path(), &format!("1 1\nsave '{file}'\nload '{file}'\nhint\nprevious\n3 6 5 3"));
    assert!(said.contains("You won") && !said.contains("best time"), "{said}");

    // Also where another instance has it in hand. On Windows its lock hides the journal.
    if cfg!(unix) {
        let mut other = start(home.path());
        other.enter(&format!(
            "new --rows 1 --cols 4 --mines 1 --first safe; f 1 4; save '{file}' --force"
        ));
        play(home.path(), &format!("load '{file}'"));
        assert!(other.enter("1 1").contains("now assisted"));
    }
    assert_eq!(tally(home.path())[1], 0);
}

#[test]
fn no_move_reads_the_log() {
    let home = tempfile::tempdir().unwrap();
    assert!(play(home.path(), WIN).contains("best time"));
    // Spoiled behind the summary's back, the log would be found damaged by anything that read it.
    let log = home.path().join("records");
    let before = fs::metadata(&log).unwrap();
    fs::write(&log, "?\n".repeat(before.len() as usize).split_at(before.len() as usize).0).unwrap();
    fs::File::options()
        .write(true)
        .open(&log)
        .unwrap()
        .set_modified(before.modified().unwrap())
        .unwrap();

    let slower = play(home.path(), "1 1\nshow\n3 6 5 3");
    assert!(!slower.contains("best time") && !slower.contains("Warning"), "{slower}");
    assert!(play(home.path(), "1 1; 3 6 5 3").contains("best time"));
}

#[test]
fn a_journal_is_resumed_up_to_its_damage_and_kept_whole() {
    for (damage, is_assisted) in
        [("rubbish\n", false), ("play r 9 9\n", false), ("?\nplay f 1 6\n", true)]
    {
        let home = tempfile::tempdir().unwrap();
        play(home.path(), "1 1\nf 3 3");
        let journal = &journals(home.path())[0];
        append(journal, damage);
        let original = fs::read(journal).unwrap();

        let said = play(home.path(), "");
        assert!(said.contains("is damaged at line") && said.contains("Mines left: 3"), "{said}");
        assert_eq!(said.contains("now assisted"), is_assisted);
        assert!(journals(home.path()).iter().any(|it| fs::read(it).unwrap() == original));
        assert!(!play(home.path(), "").contains("Warning"));
    }
}

#[test]
fn quit_says_what_is_not_saved() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let said = play(&file.path().join("home"), "1 1\n3 3\nnew; f 1 1\nnew; f 1 1 1 2\nquit")
        .replace('\n', " ");
    let expected = "The last 2 moves of this game are not saved. A game that you left is not saved. \
        One result is missing from the records. Cannot write";
    assert!(said.contains(expected), "{said}");
}

#[test]
fn what_could_not_be_written_is_written_later() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "in the way").unwrap();
    let mut player = start(&home);
    player.transcript("1 1\n3 6 5 3\nnew; f 1 1");
    fs::remove_file(&home).unwrap();
    assert!(!player.enter("quit").contains("not saved"));
    drop(player);
    assert!(play(&home, "").contains("Mines left: 3") && tally(&home) == [1; 4]);
}

#[test]
fn every_loss_draws_the_board_and_gets_its_word_on_the_risk() {
    let mut player = Player::new(Mode::Prompt, "");
    player.enter("new --rows 2 --cols 2 --mines 3 --first any --seed 1");
    for line in ["auto --finish", "undo; redo", "restart; undo"] {
        let screen = player.enter(line);
        assert!(screen.contains("X") && screen.contains("Its risk was 75%"), "{screen}");
    }
}

#[cfg(unix)]
#[test]
fn saving_writes_through_a_dangling_link() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("real", &link).unwrap();
    Player::new(Mode::Script, SMALL).enter(&format!("save '{}' --force", link.display()));
    assert!(link.is_symlink() && folder.path().join("real").is_file());
}

#[test]
fn daily_does_not_suggest_a_size() {
    let said = Player::new(Mode::Prompt, "").enter("daily 20x20");
    assert!(said.contains("intermediate or expert, not `20x20`"), "{said}");
}
