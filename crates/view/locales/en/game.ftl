## Playing. A message may refer only to messages in its own file.

sentence-separator = { " " }
board = { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }, { $cols ->
        [one] { $cols } column
       *[other] { $cols } columns
    }, { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }{ $no_guess ->
        [yes] , no guessing needed
       *[no] { "" }
    }
welcome = Minesweeper! Open every cell that has no mine. Type `reveal 3 4` to open row 3, column 4, `flag 3 4` to mark a mine, `help` for the rest, or `screen` to play with the mouse.
welcome-back = Resumed your unfinished game. Type `new` for another, or `help`.
started = New game: { $board }.
won = You won! Type `new` to play again.
lost = You hit { $count ->
        [one] a mine
       *[other] mines
    } at { $cells } and lost. Type `new` or `undo`.
opened = Opened { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }.
opened-one = Opened { $cell }: it shows { $number }.
flagged = Flagged { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }.
flagged-one = Flagged { $cell }.
unflagged = Unflagged { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }.
unflagged-one = Unflagged { $cell }.
no-room-for-opening = The mines left no room for an opening, so only that cell was kept clear.
skipped-cells = Skipped the last { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }.
annotated = { $count ->
        [0] That changed no flag.
       *[other] Changed the flag at { $cells }.
    }
undid = Undid { $count ->
        [one] `{ $command }`
       *[other] { $count } moves
    }.
undid-restart = Undid the restart.
redid = Redid { $count ->
        [one] `{ $command }`
       *[other] { $count } moves
    }.
redid-restart = Redid the restart.
restarted = The same board is covered again.
already-at-start = The board is already at its start.
paused = Paused. Type `resume` to go on.
resumed = Resumed.

## Moves that change nothing

idle-open = { $cell } is already open.
idle-flagged = { $cell } is already flagged.
idle-no-flag = { $cell } has no flag.
idle-not-open = { $cell } is not open; a chord goes on an open number.
idle-flags-differ = The { $number } at { $cell } has { $flags ->
        [one] { $flags } flag
       *[other] { $flags } flags
    } around it, and a chord needs { $number }.
idle-nothing-around = Nothing is left to open around { $cell }.
idle-other = That changed nothing.
idle-more = { $count ->
        [one] { $count } more cell
       *[other] { $count } more cells
    } changed nothing.

## Looking

no-next-number = No number has a covered neighbour without a flag.
look = { $cell }.
look-above = Above: { $cells }.
look-beside = Beside: { $cells }.
look-below = Below: { $cells }.
look-number = { $number ->
        [0] { $cell } is blank
        [8] { $cell } is an 8
       *[other] { $cell } is a { $number }
    }
look-flag = { $cell } is flagged
look-mine = { $cell } is a mine
look-hit = { $cell } is a mine that was hit
look-wrong-flag = { $cell } is wrongly flagged
look-covered = { $cell } is covered
stats =
    Time: { $time }
    Moves: { $moves }
stats-hidden = The seed, 3BV, openings and islands wait for the end, or `stats --spoil`.
stats-seed = Seed: { $seed }
stats-bbbv = 3BV: { $bbbv }
stats-speed = 3BV/s: { $speed }
stats-shape =
    Openings: { $openings }
    Islands: { $islands }
stats-no-layout = There is no layout yet, so no 3BV, openings or islands.

## Around the grid

status = Mines left: { $mines }   Cells left: { $cells }   Time: { $time }
status-won = Won   Cells left: { $cells }   Time: { $time }
status-lost = Lost   Mines left: { $mines }   Cells left: { $cells }   Time: { $time }
status-analysis = Analysis   Mines left: { $mines }   Cells left: { $cells }
window = Rows { $top }-{ $bottom } of { $rows }, columns { $left }-{ $right } of { $cols }. Move: `show R C`.
overview =
    Each mark is { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } by { $cols ->
        [one] { $cols } column
       *[other] { $cols } columns
    }; the numbers say where it starts.
    { "*" } covered   + mostly covered   . mostly open   blank open   @ your last cell
heat-legend = { $safe } safe  { $bands }{ $mine } mine
working = Working...
working-for = Working... { $time }
working-count = { $done } of { $total }, { $time } to go
