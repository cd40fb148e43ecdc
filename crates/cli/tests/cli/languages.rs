//! The main conversations in Chinese, its commands in any language, and the program's arguments.

use insta::assert_snapshot;
use minesweeper_cli::command::Parser;
use minesweeper_view::Language;
use minesweeper_view::text::width;
use minesweeper_view::words::help;

use crate::harness::{Mode, Player, SMALL, binary, objects, run};

fn chinese(mode: Mode, picture: &str) -> Player {
    Player::speaking(Language::Chinese, mode, picture, None)
}

/// Fluent's direction marks have no width, so they need a check of their own.
fn fitting(text: String, columns: usize) -> String {
    for line in text.lines().filter(|line| !line.starts_with("> ")) {
        assert!(width(line) <= columns && !line.contains(['\u{2068}', '\u{2069}']), "{line}");
    }
    text
}

#[test]
fn a_game_with_its_review_and_records() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::speaking(Language::Chinese, Mode::Prompt, "", Some(home.path()));
    player.runner.greet(&Default::default()).unwrap();
    let lines = "打开 3 4\n标雷 1 2 2 1; 双击 2 2\n6 2\n统计\n复盘\n纪录";
    assert_snapshot!(fitting(player.printed() + &player.transcript(lines), 80));
}

#[test]
fn hints_odds_and_practice_in_a_narrow_terminal() {
    let lines = "1 1\n提示\n为什么 3 3\n概率\n自动\n练习 1-2-1\n提示\n继续";
    assert_snapshot!(fitting(chinese(Mode::Narrow, SMALL).transcript(lines), 60));
}

#[test]
fn a_game_by_ear() {
    let lines = "1 1\nlook 2 3\nlook row 2\nlook numbers\nhint\nodds\npractice chain; hint";
    assert_snapshot!(chinese(Mode::Brief, SMALL).transcript(lines));
}

#[test]
fn errors() {
    let lines = "高级\nrevael 3 4\n打开 3\n打开 0 4\n撤销\n撤销 2\nnew --mines 81\nnew --mines
        新游戏 特级\nload no-such-file\nload 9x9:4,4,m12\nf 1 1; r 1 1\n练习 3-3";
    assert_snapshot!(chinese(Mode::Script, "").transcript(lines));
}

#[test]
fn the_manual() {
    let parser = Parser::default();
    let names = parser.names().chain(help::lessons().map(|it| -> &str { it }));
    let pages: String = names.map(|name| format!("help {name}\n")).collect();
    let mut player = chinese(Mode::Narrow, "");
    assert!(player.enter("帮助").lines().count() < 24);
    assert_snapshot!(fitting(player.transcript(&format!("帮助\n{pages}")), 60));
}

#[test]
fn chinese_commands_do_what_english_ones_do() {
    let answers = |line| Player::new(Mode::Json, SMALL).enter(line);
    assert_eq!(
        answers(
            "打开 1 1；标雷3，3；插旗 1 6；拔旗 1 6；双击 2 2；撤销；提示；帮助规则；新游戏高级 无猜；退出"
        ),
        answers(
            "r 1 1; f 3 3; f 1 6; u 1 6; c 2 2; undo; hint; help rules; new expert no-guess; quit"
        )
    );
}

#[test]
fn a_script_is_english_unless_it_asks_and_its_codes_never_change() {
    let error = |arguments: &[&str]| {
        let ran = run(binary(arguments).env("LC_ALL", "zh_CN.UTF-8"), b"undo");
        objects(&ran.out)[0]["error"].clone()
    };
    let (english, chinese) = (error(&["--json"]), error(&["--json", "--lang", "zh"]));
    assert_eq!(english["message"], "There is no move to undo.");
    assert_eq!(chinese["message"], "没有可以撤销的操作。");
    assert_eq!(english["code"], chinese["code"]);
}

#[test]
fn the_arguments_in_each_language() {
    let lines = [
        "--help",
        "help simulate",
        "--nonsense",
        "--mine 3",
        "--mines x",
        "harder",
        "9 9 9 9",
        "--mines 1 --density 0.1",
        "expert screen",
        "screen no-such-file",
        "generate --start 3",
        "completions",
        "completions cmd",
        "--color",
    ];
    for code in Language::ALL.map(Language::code) {
        let answer = |line: &str| {
            let ran = run(binary(&["--lang", code]).args(line.split(' ')), b"");
            format!("$ {line} ({})\n{}{}", ran.status, ran.out, ran.err).replace(".exe", "")
        };
        assert_snapshot!(format!("arguments_{code}"), lines.map(answer).concat());
    }
}

#[test]
fn each_shell_gets_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let ran = run(&mut binary(&["completions", shell]), b"");
        assert!(ran.status == 0 && ran.out.contains("no-guess") && ran.out.contains("simulate"));
    }
}

#[test]
fn tables_fit_a_narrow_terminal() {
    let tables = Language::ALL.map(|language| {
        let home = tempfile::tempdir().unwrap();
        let mut player = Player::speaking(language, Mode::Narrow, "", Some(home.path()));
        player.enter("3 4; 6 2; new intermediate --logic basic; 5 5; 1-16 1-16");
        let games = player.enter("records --games");
        let today =
            games.split_whitespace().find(|it| it.starts_with("20") && it.len() == 10).unwrap();
        player.enter("records") + &games.replace(today, "YYYY-MM-DD")
    });
    assert_snapshot!(fitting(tables.concat(), 60));
}

#[test]
fn commands_as_a_chinese_keyboard_types_them() {
    for (typed, meant) in [
        ("打开　３。４", "r 3 4"),
        ("打开 3行4列", "r 3 4"),
        ("打开第4列第3行。", "r 3 4"),
        ("第3行 第4列", "r 3 4"),
        ("标雷 9行1到4列", "f 9 1-4"),
        ("3 4；为什么　９　１？", "3 4; why 9 1"),
        ("3 4；提示！", "3 4; hint"),
        ("帮助 １２１", "help 1-2-1"),
        ("新游戏 中级 ——logic deep", "new intermediate --logic deep"),
        ("新游戏 简单", "new beginner"),
        ("3 4；重新开始", "3 4; restart"),
    ] {
        let [typed, meant] = [typed, meant]
            .map(|line| Player::new(Mode::Json, "").json(&format!("new --seed 5; {line}")));
        assert!(typed == meant && meant["ok"] == true, "{typed} {meant}");
    }
    let mut player = Player::new(Mode::Json, "");
    assert_eq!(player.json("练习 １２１")["practice"]["pattern"], "1-2-1");
    assert_eq!(player.json("打开 3行4行")["ok"], false);
}
