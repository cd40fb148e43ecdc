//! The real binary on a pseudo-terminal.

use std::path::Path;
use std::process::Command;

use rexpect::process::WaitStatus;
use rexpect::session::{PtySession, spawn_command};

/// rustyline turns bracketed paste on once it is ready for keys.
const READY: &str = "\x1b[?2004h";

pub struct Terminal {
    pub session: PtySession,
    /// Everything before the first prompt.
    pub greeting: String,
}

impl Terminal {
    pub fn open(home: &Path, arguments: &[&str]) -> Self {
        let mut terminal = Self::launch(home, arguments);
        terminal.greeting = terminal.press("");
        terminal
    }

    /// Does not wait for the prompt.
    pub fn launch(home: &Path, arguments: &[&str]) -> Self {
        Self::in_locale("en_GB.UTF-8", home, &[arguments, &["--lang", "en"]].concat())
    }

    pub fn in_locale(locale: &str, home: &Path, arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
        command
            .args(arguments)
            .env_remove("LANGUAGE")
            .env("LC_ALL", locale)
            .env("MINESWEEPER_HOME", home)
            .env("TERM", "xterm")
            .env("NO_COLOR", "1");
        Self { session: spawn_command(command, Some(30_000)).unwrap(), greeting: String::new() }
    }

    pub fn send(&mut self, keys: &str) {
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
    }

    /// Presses the keys and returns everything before the next prompt.
    pub fn press(&mut self, keys: &str) -> String {
        self.send(keys);
        self.session.exp_string(READY).unwrap()
    }

    pub fn close(mut self) {
        self.send("\x04");
        self.session.exp_eof().unwrap();
        assert!(matches!(self.session.process().wait(), Ok(WaitStatus::Exited(_, 0))));
    }
}

#[test]
fn the_prompt_completes_hints_and_obeys_control_keys() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), &[]);
    assert!(terminal.greeting.contains("reveal 3 4") && !terminal.greeting.contains('\x1b'));
    terminal.send("fl\t");
    terminal.session.exp_string("ROW COL").unwrap();
    assert!(terminal.press("2 2\r").contains("Flagged 2 2."));
    terminal.press("flag 3 \x03");
    assert!(terminal.press("f 4 4\r").contains("Mines left: 8"));
    assert!(terminal.press("\x1b[200~f 5 5\nf 6 6\x1b[201~\r").contains("Mines left: 6"));
    terminal.press("f 7 7\rf 8 8\r");
    assert!(terminal.press("").contains("Mines left: 4"), "a line typed ahead was lost");
    terminal.close();
}

#[test]
fn two_instances_keep_each_others_history() {
    let home = tempfile::tempdir().unwrap();
    let (mut one, mut two) = (Terminal::open(home.path(), &[]), Terminal::open(home.path(), &[]));
    one.press("look 1 1\r");
    two.press("look 2 2\r");
    one.press("look 3 3\r");
    one.close();
    two.close();
    let mut three = Terminal::open(home.path(), &[]);
    assert!(three.press("\x1b[A\x1b[A\r").contains("2 2 is covered.\r\nAbove: 1 1"));
    three.close();
}

#[test]
fn a_long_command_shows_progress_and_ctrl_c_returns_to_the_prompt() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), &[]);
    terminal.send("simulate --games 1000000000; f 1 1\r");
    terminal.session.exp_string("of 1,000,000,000").unwrap();
    assert!(terminal.press("\x03").contains("Stopped early. Won"));
    assert!(terminal.press("f 2 2\r").contains("Mines left: 9"));
    terminal.close();
}

#[test]
fn a_damaged_history_and_invalid_input_each_get_a_message() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("history"), b"\xFF\n").unwrap();
    let mut terminal = Terminal::open(home.path(), &[]);
    assert!(terminal.greeting.contains("a damaged file was set aside"));
    std::io::Write::write_all(&mut terminal.session.process().get_file_handle().unwrap(), b"\xFF")
        .unwrap();
    assert!(terminal.press("").contains("not valid UTF-8"));
    terminal.close();
}

/// Elsewhere the system's language is not in the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_option_then_the_preference_then_the_locale() {
    let home = tempfile::tempdir().unwrap();
    let printed = |locale, arguments: &[&str], keys| {
        let mut terminal = Terminal::in_locale(locale, home.path(), arguments);
        let text = terminal.press("") + &terminal.press(keys);
        terminal.close();
        text
    };
    let help =
        |locale| Terminal::in_locale(locale, home.path(), &["-h"]).session.exp_eof().unwrap();
    // rexpect makes a character of each byte.
    let chinese: String = "雷".bytes().map(char::from).collect();
    assert!(
        printed("zh_CN.UTF-8", &[], "\r").contains(&chinese) && help("zh_CN").contains(&chinese)
    );
    assert!(!printed("fr_FR.UTF-8", &[], "\r").contains(&chinese) && !help("C").contains(&chinese));
    assert!(printed("C", &[], "set language zh; help rules\r").contains(&chinese));
    assert!(printed("C", &[], "\r").contains(&chinese) && help("C").contains(&chinese));
    assert!(!printed("zh_CN.UTF-8", &["--lang=en"], "\r").contains(&chinese));
}

#[test]
fn esc_swallows_no_key_and_a_late_mouse_report_is_not_typed() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), &[]);
    terminal.send("\x1b");
    std::thread::sleep(std::time::Duration::from_millis(500));
    assert!(terminal.press("f 1 1\r").contains("Flagged 1 1"));
    assert!(terminal.press("f 2\x1b[<35;10;5M\x1b[<0;7;7m 2\r").contains("Flagged 2 2"));
    terminal.close();
}

#[test]
#[cfg(target_os = "linux")]
fn the_first_language_that_the_game_speaks_is_taken() {
    for (variables, is_chinese) in [
        ("LANGUAGE=ug:zh_CN LANG=ug_CN.UTF-8", true),
        ("LANGUAGE=ug:en:zh_CN LANG=zh_CN.UTF-8", false),
        ("LANGUAGE=zh_CN LC_ALL=C", false),
        ("LC_MESSAGES=fr_FR LANG=zh_CN", false),
        ("LANG=zh_TW.UTF-8", true),
    ] {
        let (home, mut command) =
            (tempfile::tempdir().unwrap(), Command::new(env!("CARGO_BIN_EXE_minesweeper")));
        command.arg("-h").env_clear().env("MINESWEEPER_HOME", home.path());
        command.envs(variables.split(' ').filter_map(|it| it.split_once('=')));
        let help = spawn_command(command, Some(30_000)).unwrap().exp_eof().unwrap();
        assert_eq!(!help.is_ascii(), is_chinese, "{variables}");
    }
}
