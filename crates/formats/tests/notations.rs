//! Boards in every notation, whole and damaged.

use minesweeper_core::*;
use minesweeper_formats::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

type Rows = Vec<Vec<String>>;

/// A layout as its picture, and a position as a `.mine` file.
fn shown(loaded: Loaded) -> String {
    match loaded.into_content() {
        Content::Game(game) => game.layout().unwrap().to_string(),
        Content::Position(diagram) => write_position(diagram.position()).unwrap(),
        other => panic!("{other:?}"),
    }
}

fn load(text: &str, mines: Option<u64>, meaning: Option<Meaning>) -> Result<Loaded, ReadError> {
    let mut options = ReadOptions::default();
    (options.mines, options.meaning) = (mines, meaning);
    read_with(text.as_bytes(), options)
}

fn rows(size: Size, symbol: impl Fn(Cell) -> String) -> Rows {
    (0..size.rows())
        .map(|row| (0..size.cols()).map(|col| symbol(Cell::new(row, col))).collect())
        .collect()
}

/// Every way to write these cells down that can hold them.
fn writings(rows: &Rows, size: Size) -> Vec<String> {
    let joined = |gap: &str| rows.iter().map(|row| row.join(gap) + "\n").collect::<String>();
    let quoted =
        |row: &Vec<String>| row.iter().map(|it| format!("{:?}", it.trim())).collect::<Vec<_>>();
    let cells = || rows.iter().flatten();
    let mut texts = vec![
        joined(",").replace(' ', ""),
        joined("\t").replace(' ', ""),
        rows.iter().map(|row| quoted(row).join(";") + "\r\n").collect(),
        format!(
            "[{}]",
            rows.iter()
                .map(|row| format!("[{}]", quoted(row).join(", ")))
                .collect::<Vec<_>>()
                .join(",\n")
        ),
    ];
    if cells().all(|it| it != " ") {
        texts.push(joined(" "));
    }
    if cells().all(|it| it.chars().count() == 1) {
        let strings: Vec<String> = rows.iter().map(|row| row.concat()).collect();
        texts.extend([
            joined(""),
            format!("{strings:?}"),
            format!("My board\n========\n{}", joined("")),
        ]);
        texts.push(format!("{} {}\n{}", size.rows(), size.cols(), joined("")));
    }
    texts
}

struct Case {
    text: String,
    mines: Option<u64>,
    meaning: Option<Meaning>,
    expected: String,
}

fn cases(rows_: u64, cols: u64, seed: u64) -> Vec<Case> {
    let (size, corner) = (Size::new(rows_, cols).unwrap(), Cell::new(0, 0));
    let layout =
        Layout::random(Settings::new(size, 1 + seed % (size.cells() / 4)).unwrap(), seed, corner)
            .unwrap();
    let mut game = Game::from_layout(layout.clone()).unwrap();
    game.play(&[Move::Reveal(corner)]).unwrap();
    let (position, mut cases) = (game.position(), Vec::new());

    let mut layouts = Vec::new();
    for mine in ["*", "x", "X", "#", "M", "F", "9", "-1", "💣"] {
        let counted = |zero: &str| {
            rows(size, |it| {
                layout
                    .number(it)
                    .map_or(mine.into(), |n| if n == 0 { zero.into() } else { n.to_string() })
            })
        };
        layouts.extend(["0", ".", " "].map(counted));
        layouts.extend(
            [".", "·", " ", "0"]
                .map(|safe| rows(size, |it| if layout.is_mine(it) { mine } else { safe }.into())),
        );
    }
    for [mine, safe] in [["1", "0"], ["true", "false"], ["M", "E"], ["||:bomb:||", "||:zero:||"]] {
        layouts.push(rows(size, |it| if layout.is_mine(it) { mine } else { safe }.into()));
    }
    for text in layouts.iter().flat_map(|it| writings(it, size)) {
        cases.push(Case { text, mines: None, meaning: None, expected: layout.to_string() });
    }
    for (covered, zero) in
        ["?", "x", "H", "#", "-"].into_iter().flat_map(|it| ["0", ".", " "].map(|zero| (it, zero)))
    {
        let symbol = |it| {
            position
                .number(it)
                .map_or(covered.into(), |n| if n == 0 { zero.into() } else { n.to_string() })
        };
        for text in writings(&rows(size, symbol), size) {
            let (mines, meaning) = (Some(layout.mines()), Some(Meaning::Position));
            cases.push(Case { text, mines, meaning, expected: write_position(position).unwrap() });
        }
    }
    cases
}

/// Rows and columns.
fn sides(shown: &str) -> [usize; 2] {
    let rows: Vec<&str> = shown.lines().filter(|line| !line.contains('x')).collect();
    [rows.len(), rows[0].len()]
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn every_notation_reads_back(rows in 4..9u64, cols in 4..9u64, seed: u64) {
        for Case { text, mines, meaning, expected } in cases(rows, cols, seed) {
            prop_assert_eq!(load(&text, mines, meaning).map(shown), Ok(expected), "{}", text);
        }
    }

    #[test]
    fn damage_never_costs_a_row_or_a_column_without_a_word(rows in 4..9u64, cols in 4..9u64, seed: u64, mut noise: u64) {
        for Case { text, mines, meaning, expected } in cases(rows, cols, seed) {
            let mut below = |bound: usize| {
                noise = noise.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                (noise >> 33) as usize % bound
            };
            let mut chars: Vec<char> = text.chars().collect();
            let mut lines: Vec<String> = text.lines().map(String::from).collect();
            let (at, line) = (below(chars.len()), below(lines.len()));
            let other = "*.?01x,; \t-a…\"|".chars().nth(below(15)).unwrap();
            // What is left when a whole line goes truly shows one row fewer.
            let mut rows_taken = 0;
            let damaged: String = match below(6) {
                0 => { chars[at] = other; chars.into_iter().collect() }
                1 => { chars.insert(at, other); chars.into_iter().collect() }
                2 => { chars.remove(at); chars.into_iter().collect() }
                3 => { lines[line] = lines[line].replacen([',', ';', '\t'], "", 1); lines.join("\n") }
                4 => { lines[line] = lines[line].trim_end().into(); rows_taken = usize::from(lines[line].is_empty()); lines.join("\n") }
                _ => { lines.remove(line); rows_taken = 1; lines.join("\n") }
            };
            let Ok(loaded) = load(&damaged, mines, meaning) else { continue };
            let (reading, titles) = (loaded.reading().clone(), 2 * usize::from(text.starts_with("My")));
            let has_a_word = reading.passed_over.len() > titles || reading.dropped_blanks || reading.more_boards > 0
                || titles > 0 && damaged.lines().count() < text.lines().count();
            let ([rows, cols], [all_rows, all_cols]) = (sides(&shown(loaded)), sides(&expected));
            prop_assert!(has_a_word || rows + rows_taken >= all_rows && cols >= all_cols, "{:?} became {:?}: {}x{}", text, damaged, cols, rows);
        }
    }
}

#[test]
fn what_was_misread_is_read_rightly() {
    for (text, expected) in [
        ("*,1,,\n1,1,,\n,,,\n,,,", "*... .... .... ...."),
        (",*,\n,,\n*,,", ".*. ... *.."),
        ("####\n....", "**** ...."),
        ("…*\n*...", "...* *..."),
        (" 111\n 1*1\n 111", ".... ..*. ...."),
        ("1 * 1\n1 1 1\n\n    1 1\n    1 *", ".*.. .... .... .... ...*"),
        ("  *21\n  12*", "*.. ..*"),
        ("[0, 1]\n[0, 0]", ".* .."),
        ("1️⃣💣\n1️⃣1️⃣", ".* .."),
        ("3x2x1\n..*\n...", "..* ..."),
        ("https://a.example/?b=0302&m=40", "..* ..."),
        ("<https://a.example/mines.html#3x2%3A0%2C0%2Cu20>", "..* ..."),
        // Runs of one 0, one 1, one covered cell and then the same again.
        ("https://a.example/?analysis=adacaaabblSblS", "3x2x1 01H 01H"),
        ("3\nx ! 1\nx x 2\nx x x", "3x3x3 HF1 HH2 HHH"),
    ] {
        let found = load(text, None, None).map(|it| shown(it).trim().replace('\n', " "));
        assert_eq!(found.as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn what_is_left_out_or_assumed_is_told() {
    let reading = |text| load(text, None, None).unwrap().reading().clone();
    assert_eq!(reading("Title\n-----\n*....\n.....\nby me").passed_over, [1, 2, 5]);
    for several in [
        "1 2\n*.\n1 2\n.*\n0 0",
        "Field 1\n*.\nField 2\n.*",
        "*.\n..\n..\n\n.*\n..\n..",
        "3x2:u20\n3x2:u20",
        "[[1,0]] [[0,1]]",
        "2x1x1\nHH\n2x1x1\nHH",
    ] {
        assert_eq!(reading(several).more_boards, 1, "{several}");
    }
    assert!(reading("3x1x1\nF1H").flags_are_mines && reading("*,2,1,\n1,2,*,").dropped_blanks);
    assert_eq!(
        load("3x1x1\nF1H", None, Some(Meaning::Position)).map(shown).unwrap(),
        "3x1x1\nF1H\n"
    );
}

#[test]
fn a_saved_game_of_tathams_has_its_moves_and_its_redo() {
    let records = [
        ("SAVEFILE", "x"),
        ("GAME    ", "Mines"),
        ("CPARAMS ", "5x4n3"),
        ("DESC    ", "4,0,u40050"),
        ("NSTATES ", "5"),
        ("STATEPOS", "4"),
        ("MOVE    ", "O0,0"),
        ("RESTART ", "4,0,u40050"),
        ("MOVE    ", "F1,0;C2,0"),
        ("MOVE    ", "O3,2;O0,3"),
    ];
    let text: String =
        records.iter().map(|(key, value)| format!("{key}:{}:{value}\n", value.len())).collect();
    let Content::Game(mut game) = load(&text, None, None).unwrap().into_content() else { panic!() };
    assert_eq!(write_position(game.position()).unwrap(), "5x4x3\nHF100\nH1211\nHHHHH\nHHHHH\n");
    game.redo();
    assert_eq!(game.state(), State::Lost);
    assert!((1..text.len() - 1).all(|length| load(&text[..length], None, None).is_err()));
}

#[test]
fn whole_floats_in_json_are_cells() {
    let read = |text| load(text, None, None).map(shown).ok();
    assert_eq!(read("[[-1.0, 1.0], [1.0, 1.0]]").unwrap(), read("*.\n..").unwrap());
    assert_eq!(read("[[0.5, 1.0], [0.0, 0.0]]"), None);
}
