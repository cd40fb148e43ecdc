//! Signals to the real binary.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Command;

use rexpect::process::Signal::{SIGHUP, SIGTERM};

use crate::harness::{binary, objects};
use crate::terminal::Terminal;

/// Each restart clears a quarter of a billion cells again.
fn slow_game() -> String {
    let start = "minesweeper-save 1\nboard 16384 16384 2000000 opening\nseed 1\nlaid 9 9\n";
    start.to_owned() + &"play r 9 9\nrestart\n".repeat(126)
}

#[test]
fn the_clock_is_saved_when_the_process_is_told_to_end() {
    for signal in [SIGTERM, SIGHUP] {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(home.path(), &["expert"]);
        terminal.press("8 8\r");
        // Any command saves the clock, so only an unfinished line may pass the time.
        let began = std::time::Instant::now();
        while began.elapsed().as_millis() < 50 {
            terminal.press("x\x03");
        }
        terminal.session.process_mut().kill(signal).unwrap();
        let journal = fs::read_to_string(&crate::keeping::journals(home.path())[0]).unwrap();
        let saved = journal.lines().last().unwrap().strip_prefix("time ").unwrap();
        assert!(saved.parse::<u64>().unwrap() >= 50, "{signal:?}");
    }
}

#[test]
fn ctrl_c_stops_resuming_and_loading_and_loses_nothing() {
    let home = tempfile::tempdir().unwrap();
    let (journal, save) = (home.path().join("games/slow.game"), home.path().join("slow.save"));
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(&journal, slow_game()).unwrap();
    fs::write(&save, slow_game() + "end\n").unwrap();

    let mut terminal = Terminal::launch(home.path(), &[]);
    terminal.session.exp_string("Working").unwrap();
    assert!(terminal.press("\x03").contains("Stopped resuming"));
    terminal.send(&format!("f 1 1; load '{}'\r", save.display()));
    terminal.session.exp_string("Working").unwrap();
    let said = terminal.press("\x03");
    assert!(said.contains("Stopped.") && said.contains("Mines left: 9"), "{said}");
    assert_eq!(fs::read_to_string(journal).unwrap(), slow_game());
}

#[test]
fn ctrl_c_in_the_last_command_of_a_script_gives_130() {
    for script in [
        "new --rows 4000 --cols 4000 --density 0.18 --seed 3; auto --finish",
        "new; generate expert --no-guess --count 500000",
        "new --rows 2000 --cols 2000 --density 0.45 --no-guess; 9 9",
        "new; simulate --games 1000000000",
    ] {
        let mut child = binary(&["-c", script]).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut String::new()).unwrap();
        Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130), "{script}");
    }
}

#[test]
fn recalled_and_pasted_control_characters_stay_text() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("history"), "#V2\nlook \x1b]0;title\x07\n").unwrap();
    let mut terminal = Terminal::open(home.path(), &[]);
    let shown = terminal.press("\x1b[A\r") + &terminal.press("\x1b[200~a\u{9b}2J\x1b[201~\r");
    assert!(shown.contains("title") && shown.contains("a?2J"), "{shown:?}");
    assert!(!shown.contains("\x1b]") && !shown.contains('\u{9b}'), "{shown:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn auto_past_a_memory_limit_is_refused_and_the_game_goes_on() {
    let lines = "new --rows 4096 --cols 4096 --density 0.15 --seed 1; 9 9\nauto\nf 4000 4000";
    let script = format!("ulimit -v 300000; exec \"$0\" --json -c '{lines}'");
    let ended =
        Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_minesweeper")]).output();
    let replies = objects(str::from_utf8(&ended.unwrap().stdout).unwrap());
    assert_eq!(
        (&replies[2]["error"]["code"], &replies[3]["flags"]),
        (&"out_of_memory".into(), &1.into())
    );
}
