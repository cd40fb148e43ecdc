use minesweeper_core::*;
use minesweeper_formats::*;

fn game(bytes: impl AsRef<[u8]>) -> Game {
    match read(bytes.as_ref(), None).unwrap().into_content() {
        Content::Game(game) => *game,
        other => panic!("{other:?}"),
    }
}

fn picture(bytes: impl AsRef<[u8]>) -> String {
    game(bytes).layout().unwrap().to_string().trim().replace('\n', " ")
}

#[test]
fn text_as_people_save_it_reads_like_a_clean_file() {
    for text in [
        "*..\n..*",
        "\u{feff}*..  \r\n\r\n..*\t\r\n\r\n",
        "*..\r..*\r",
        "My board, 2026\n\n  *..\n  ..*\n",
        "9x9:\n*..\n..*",
        "Board\n2 3\n*..\n..*\n0 0\n",
        "100\n001",
        "```text\n*..\n..*\n```",
        "2,3\n1,0,0\n0,0,1",
        "sep=;\n*;.;.;\n;;;\n.;.;*;",
        "\"*\"\t\".\"\t\".\"\n\".\"\t\".\"\t\"*\"",
        "* 2 1\n1 2 *",
        "*00\n00*",
        "Game\n3x2:u84\n",
        "Player: \u{fffd}\nWIDTH: 3\nheight: 2\nBoard:\n*00\n00*\nEvents:\n0.00 lc (0 0)",
        "Title\n3x2x2\nF2h\n1h?\nMSG: credit",
    ] {
        let units = || std::iter::once(0xFEFF).chain(text.encode_utf16());
        assert_eq!(picture(text), "*.. ..*", "{text:?}");
        assert_eq!(picture(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), "*.. ..*");
        assert_eq!(picture(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), "*.. ..*");
    }
}

#[test]
fn two_digits_are_a_size_only_where_they_cannot_be_a_row() {
    assert_eq!(picture("1 1\n0 1\n0 0"), "** .* ..");
    assert_eq!(picture("2 2\n0 1\n0 0"), ".* ..");
    assert_eq!(picture("2 2\n* *\n. ."), "** ..");
}

#[test]
fn faults_are_named_with_their_place() {
    let render = game("3x2:0,0,u20").position().to_string();
    for (text, extension, expected) in [
        ("", "txt", "the file is empty"),
        ("*..\n.*\n", "txt", "line 2: this row has 2 cells, but the first has 3"),
        (
            "*x.\n..*\n",
            "txt",
            "line 1, column 3: this cell has no number but touches a covered one",
        ),
        ("*..y.\n...*\n", "txt", "line 1, column 4: `y` is not a cell"),
        ("*X.\n..*", "txt", "line 1, column 2: `X` does not go with the other cells"),
        ("id,a,b\n0,0,1\n1,0,0", "csv", "line 2: the rows and columns have labels"),
        ("??\n11", "txt", "it is a position, which needs its total"),
        ("[[0, 1], [0, 12]]", "json", "line 1, column 15: this is not a JSON array"),
        ("*..\n .\x1b*", "txt", "line 2, column 3: the character U+001B is not a cell"),
        ("*,,.\n.,,*", "csv", "line 1, column 3: this cell is empty"),
        ("0.5,1.0\n0.0,0.0", "csv", "line 1, column 2: in a row with separators"),
        ("01**\n12**", "txt", "line 1, column 2: this cell stands for 1, but has 2"),
        ("***\n***", "txt", "every cell is a mine"),
        ("3 3\n*..\n...", "txt", "line 1: this says 3 rows of 3 cells, but 2 rows of 3 follow"),
        ("1 2\n*.\n.*", "txt", "line 3: more follows"),
        ("2 2\n* *\n2 2", "txt", "line 1: this could be the size or the first row"),
        (&render, "txt", "line 2: this is a picture of a game in play"),
        ("65536x65536x1\n", "mine", "the file is cut short: 0 of 65536 rows"),
        ("2x1x1\nHH\nHH", "MINE", "line 3: the header says 1 rows"),
        ("HH\nHH", "MINE", "a .mine file starts with"),
        ("9x9n10#12345", "id", "this is a random seed"),
        ("9x9:r10,u,abc", "id", "this is a random seed"),
        ("60000x60000:uff", "id", "line 1: a board of this size needs 900000000 hex digits"),
        ("3x2:2,0,u20", "id", "line 1: the first cell holds a mine"),
        ("3x2:7,0,u20", "id", "row 1, column 8 is outside the board"),
        ("3x2:u2g", "id", "line 1, column 7: `g` is not a hex digit"),
        ("Width: 2\nHeight: 1\nMines: 2\nBoard:\n*0", "rawvf", "2 mines are stated"),
        ("\x03\x02\x00\x02\x02\x00\x02\x00", "mbf", "a mine is listed twice"),
        ("\x03\x02\x00\x01\x02\x00\x00", "abf", "1 bytes follow the last mine"),
        ("\x11\x4d\x00\x00\x07", "MVR", "MVR replays are not read"),
        ("\x11\x4d\x00\x00\x07", "bin", "it is neither text nor a known binary format"),
    ] {
        let message = read(text.as_bytes(), Some(extension)).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{text:?} gave {message:?}");
    }
}

#[test]
fn content_counts_before_the_extension() {
    let format = |bytes: &[u8], extension| read(bytes, Some(extension)).unwrap().format();
    assert_eq!(format(b"*..\n", "mbf"), Format::Grid);
    assert_eq!(format(&[3, 2, 0, 1, 2, 0], "txt"), Format::Mbf);
    // An MBF file can start like UTF-16.
    assert_eq!(format(&[0xFF, 0xFE, 0, 0], "txt"), Format::Mbf);
}

#[test]
fn tatham_masking_matches_the_original() {
    let masked = "9x9:4,4,mb071b49fbd1cb6a0d5868";
    let plain = game("9x9:4,4,u004000007c00010022080");
    assert_eq!(game(masked).layout(), plain.layout());
    assert_eq!(write_tatham_id(plain.layout().unwrap(), Some(Cell::new(4, 4))).unwrap(), masked);
    assert_eq!(plain.position().number(Cell::new(4, 4)), Some(0));
}

#[test]
fn a_position_is_playable_only_where_its_mines_explain_it() {
    let playable = game("5x1x1\n0hhOm");
    assert_eq!(write_position(playable.position()).unwrap(), "5x1x1\n0HHFH\n");
    assert_eq!(playable.steps().len(), 1);
    for text in ["3x1x1\n1HH", "3x1x1\n1HF", "3x1x1\nF1F"] {
        let content = read(text.as_bytes(), None).unwrap().into_content();
        assert!(matches!(content, Content::Position(_)), "{text}");
    }
}

/// One replay of each kind and version, of a board 3 wide and 2 high with a mine at top right.
fn replays() -> Vec<Vec<u8>> {
    let mbf = [3, 2, 0, 1, 2, 0];
    let evf = |start: &[u8], names: &[u8]| {
        [start, &[2, 3, 0, 1, 16, 0, 0, 0, 1], names, &[0x20, 255]].concat()
    };
    vec![
        [&[52, 0, 0, 0, 0, 6, 2, 1, 0, 1, 1, 3][..], b"..[3|"].concat(),
        [b"*rmv\0\x01\0\0\0\0\0\x01\0\x02\0\x03", &[9; 22][..], &mbf].concat(),
        [b"*rmv\0\x02\0\0\0\0\x09\x09\0\x02\0\x03", &[9; 23][..], &mbf].concat(),
        evf(&[1, 0], b"123a\0b\0\0\0\0\0\0"),
        evf(&[2, 0], b"123a\0b\0\0\0\0\0\0\0"),
        evf(&[3, 0, 0], b"123a\0b\0\0\0\0\0\0\0"),
        evf(&[4, 0, 0], &[&[7; 22][..], b"a\0b\0\0\0\0\x02id"].concat()),
        evf(&[4, 8, 0], &[&[7; 22][..], b"a\0b\0c\0d\0\0\0\0\0"].concat()),
    ]
}

#[test]
fn replays_give_their_layout_or_when_cut_an_error() {
    for replay in replays() {
        assert_eq!(picture(&replay), "..* ...", "{replay:?}");
        for length in 0..replay.len() {
            if read(&replay[..length], None).is_ok() {
                assert_eq!(picture(&replay[..length]), "..* ...");
            }
        }
    }
}

#[test]
fn limits_are_refused() {
    let wide = |cols| Layout::new(Size::new(1, cols).unwrap(), []).unwrap();
    assert!(write_mbf(&wide(255)).is_ok() && write_mbf(&wide(256)).is_err());
    assert!(
        write_tatham_id(&wide(32_767), None).is_ok()
            && write_tatham_id(&wide(32_768), None).is_err()
    );
    assert_eq!(read(&vec![0; MAX_BYTES + 1], None).unwrap_err().kind(), ReadErrorKind::TooLarge);
}
