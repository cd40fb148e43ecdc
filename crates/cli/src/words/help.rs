//! The manual at the prompt.

pub struct Topic {
    pub name: &'static str,
    pub arguments: &'static str,
    summary: &'static str,
    details: &'static str,
}

const OVERVIEW: &str = "\
Open every cell that has no mine. A number counts the mines around it.
A cell is a row, then a column: `reveal 3 4`, or just `3 4`.

  reveal R C (r)    open a cell
  flag R C (f)      mark a mine; unflag R C (u) takes the mark off
  chord R C (c)     open around a number whose mines are all flagged
  new [LEVEL]       start again: beginner, intermediate, expert or any size
  hint              the easiest safe cell, and why; odds shows every risk
  auto              make the moves that are certain
  show [R C]        draw the board; overview shrinks a large one
  look R C          describe a cell and its neighbours in words
  undo, redo        step back and forth; restart covers the same board again
  stats             time, moves and how hard the board is
  save, load FILE   keep a game, or open any board; also export and share
  pause, resume     stop the clock; previous brings back the game before
  records           best times and streaks
  generate          print fresh boards; simulate has the bot play many
  quit              leave; the game goes on where it was next time

  * covered   F flag   M mine   X hit   ! wrong flag   ' or underline: new
`help COMMAND` says more. Tab completes, and `;` separates commands.";

const TOPICS: &[Topic] = &[
    Topic {
        name: "new",
        arguments: "[LEVEL] [OPTIONS]",
        summary: "Starts a game. Alone, it repeats the settings on a fresh board.",
        details: "  LEVEL               beginner (9 x 9, 10 mines), intermediate (16 x 16, 40)
                      or expert (16 x 30, 99)
  --rows N, --cols N  1 to 65536; the level's density is kept
  --mines N           the number of mines, or
  --density 0.15      their share of the cells
  --seed N            the same seed and first cell give the same board
  --first RULE        what the first reveal keeps clear: opening (the cell and
                      its neighbours), safe (the cell) or any (nothing)
  --no-guess          a board that logic alone can clear
Examples: `new expert`, `new --mines 10`, `new --rows 20 --cols 40`",
    },
    Topic {
        name: "reveal",
        arguments: "ROW COL ...",
        summary: "Opens cells. A cell with no mine around it opens its neighbours too.",
        details: "Examples: `reveal 3 4`, `r 3 4 3 5`, or just `3 4`",
    },
    Topic {
        name: "flag",
        arguments: "ROW COL ...",
        summary: "Marks cells as mines, so that they cannot be revealed. Winning needs no flags.",
        details: "Examples: `flag 3 4`, `f 3 4 3 5`",
    },
    Topic {
        name: "unflag",
        arguments: "ROW COL ...",
        summary: "Takes flags off.",
        details: "Examples: `unflag 3 4`, `u 3 4`",
    },
    Topic {
        name: "chord",
        arguments: "ROW COL ...",
        summary: "Reveals the other neighbours of a number that has that many flags around it.",
        details: "A wrong flag loses the game. Examples: `chord 3 4`, `c 3 4`",
    },
    Topic {
        name: "show",
        arguments: "[ROW COL]",
        summary: "Draws the board, or the part of a large board around a cell.",
        details: "Examples: `show`, `show 500 500`",
    },
    Topic {
        name: "overview",
        arguments: "",
        summary: "Shrinks a board of any size to one screen, to show what is still covered.",
        details: "",
    },
    Topic {
        name: "look",
        arguments: "ROW COL",
        summary: "Describes a cell and its neighbours in words.",
        details: "Example: `look 3 4`",
    },
    Topic {
        name: "undo",
        arguments: "",
        summary: "Takes back the last command that changed the board, even a losing one.",
        details: "",
    },
    Topic { name: "redo", arguments: "", summary: "Plays again what undo took back.", details: "" },
    Topic {
        name: "restart",
        arguments: "",
        summary: "Covers the same board again. The first cell is no longer protected.",
        details: "",
    },
    Topic {
        name: "stats",
        arguments: "[--spoil]",
        summary: "Shows the time and moves, and after the end the seed and how hard the board was.",
        details: "\
3BV is the fewest reveals that clear the board. An opening is an area of blanks,
and an island is a group of numbers that touch no blank.
  --spoil  show it all before the end",
    },
    Topic {
        name: "save",
        arguments: "FILE [--force]",
        summary: "Writes the whole game to a file: board, flags, clock, undo and redo.",
        details: "  --force  replace a file that holds something other than this game",
    },
    Topic {
        name: "load",
        arguments: "FILE-or-ID",
        summary: "Opens a saved game, a board from another program, or a Tatham game ID.",
        details: "\
It reads text grids, .mine, .mbf, .abf and .id files, and the boards of
.avf, .rmv, .evf and .rawvf replays. Put a name with blanks in quotes.
Examples: `load ~/game.save`, `load 3x2:0,0,u20`",
    },
    Topic {
        name: "export",
        arguments: "FILE [--force]",
        summary: "Writes the board for other programs. The extension picks the format.",
        details: "  .txt, .grid  the mines as text      .mbf  the mines for Minesweeper X
  .mine        what you can see       .id   a Tatham game ID
  --force      replace the file if it exists",
    },
    Topic {
        name: "share",
        arguments: "",
        summary: "Prints a game ID that `load` and Simon Tatham's Mines can open.",
        details: "For a huge random board it prints the commands that rebuild it.",
    },
    Topic {
        name: "records",
        arguments: "",
        summary: "Shows games, wins, streaks, best times and 3BV/s for each kind of board.",
        details: "\
An assisted game sets no record: one with undo, restart, the solver, a chosen
seed or `load`, or with `stats --spoil`, `share` or `export` before its end.",
    },
    Topic {
        name: "pause",
        arguments: "",
        summary: "Stops the clock and hides the board until `resume`.",
        details: "",
    },
    Topic { name: "resume", arguments: "", summary: "Goes on after `pause`.", details: "" },
    Topic {
        name: "previous",
        arguments: "",
        summary: "Brings back the unfinished game that `new` or `load` replaced.",
        details: "Repeat it to go through older ones.",
    },
    Topic {
        name: "hint",
        arguments: "[--nudge]",
        summary: "Gives the easiest safe cell and the reason, or else the best guess.",
        details: "  --nudge  say only where to look",
    },
    Topic {
        name: "odds",
        arguments: "[ROW COL]",
        summary: "Shows the chance of a mine in every covered cell, or in one.",
        details: "Only the numbers and the total count; your flags are not trusted.",
    },
    Topic {
        name: "auto",
        arguments: "[--simple | --finish]",
        summary: "Makes every move that is certain, as one step to undo.",
        details: "  --simple  only the moves that follow from one number
  --finish  guess as well, to the end of the game",
    },
    Topic {
        name: "generate",
        arguments: "[LEVEL] [OPTIONS]",
        summary: "Prints boards as game IDs. It takes the options of `new`, and:",
        details: "  --count N    how many (1)
  --start R C  the first cell (4 4)
  --out DIR    write a file for each instead; --force replaces files
  --threads N  how many cores to use (all)
Example: `generate expert --no-guess --count 10`",
    },
    Topic {
        name: "simulate",
        arguments: "[LEVEL] [OPTIONS]",
        summary: "Has the bot play many games. It takes the options of `new`, and:",
        details: "  --games N     how many (1000); Ctrl-C gives the result so far
  --start R C   the first cell (4 4 with an opening, else 1 1)
  --strength S  fast or strong (fast)
  --threads N   how many cores to use (all)
Example: `simulate expert --first safe --games 10000`",
    },
    Topic {
        name: "help",
        arguments: "[COMMAND]",
        summary: "Lists the commands, or explains one.",
        details: "",
    },
    Topic { name: "quit", arguments: "", summary: "Leaves. So does Ctrl-D.", details: "" },
];

pub fn topic(name: &str) -> Option<&'static Topic> {
    TOPICS.iter().find(|topic| topic.name == name)
}

pub fn usage(name: &str) -> String {
    let arguments = topic(name).map_or("", |topic| topic.arguments);
    format!("{name} {arguments}").trim_end().to_owned()
}

pub fn page(name: Option<&str>) -> String {
    let Some(topic) = name.and_then(topic) else { return OVERVIEW.to_owned() };
    let page = format!("{}\n{}\n{}", usage(topic.name), topic.summary, topic.details);
    page.trim_end().to_owned()
}

/// What an argument takes, by the name that the grammar gives it.
pub fn expected(argument: &str) -> &'static str {
    match argument {
        "[LEVEL]" => "beginner, intermediate or expert",
        "--rows" | "--cols" => "a whole number from 1 to 65536",
        "--mines" => "a whole number, less than the number of cells",
        "--density" => "a number from 0 to 1, such as 0.15",
        "--seed" => "a whole number from 0 to 18446744073709551615",
        "--count" => "a whole number from 1 to 1000000",
        "--games" => "a whole number from 1 to 1000000000",
        "--threads" => "a whole number from 1 to 256",
        "--strength" => "fast or strong",
        "--out" => "the name of a folder",
        "--first" => "opening, safe or any",
        _ => "a row and a column as whole numbers, such as `3 4`",
    }
}
