## The full screen. Backticks mark a key.

screen-welcome =
    Open every cell that has no mine. A number counts the mines around it.
    Click, or move with the arrows and press `Space`. The right button flags.
screen-welcome-back = Resumed your unfinished game.
screen-set-aside = The game that you left is kept: `n` brings it back.
screen-game-over = The game is over. Press `n` for another, or `u` to go back.
screen-analysis = This position does not say where its mines are, so it cannot be played. Flags, hints and odds work.
screen-practising = That is for a game, and this is practice. `Esc` goes back to your game.
screen-auto-nearby = On a board this large it plays only around the cursor.
screen-nothing-to-review = There is no finished game to play back yet.
screen-won = You won!
screen-lost = You hit a mine.
screen-time = Time: { $time }
screen-solved = 3BV: { $solved } of { $bbbv }
screen-mines = { $mines } left
screen-place = row { $row }, column { $col }
screen-assisted = { $title } (assisted)
screen-paused = Paused. Press `p` to go on.
screen-more = `t` for the rest
screen-working = { $progress }   `Esc` stops
screen-overview = Each mark is { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } by { $cols ->
        [one] { $cols } column
       *[other] { $cols } columns
    }. Click to go there.
screen-too-small = The full screen needs { $width } columns and { $height } lines, and this terminal has { $has_width } by { $has_height }. Make it larger, or press `q`.
screen-needs-terminal = The full screen needs a terminal for both input and output, and is not for scripts.
screen-records-title = Records
screen-keys-title = Keys
screen-keys =
    `Arrows`, `hjkl` | move; with `Shift`, five cells
    `Space`, `Enter` | reveal a cell, or chord on a number
    `f` | put a flag on, or take it off
    `Tab` | go to the next number with work around it
    Left, right click | reveal or chord; flag
    Middle, or both | chord: open around a number that has its flags
    `m` | flag mode, in which a left click flags
    `t`, `o` | hint; odds on or off; `Esc` clears both
    `w`, `g` | why this cell is safe or a mine; practice
    `a` | make the moves that follow from one number
    `u`, `U` | undo; redo
    `n`, `p` | new game; pause
    `s`, `v` | records; overview of a large board
    `r`, `c` | play back the last finished game; next theme
    `q`, `:` | leave; go to the prompt

button-open = reveal
button-flag = flag
button-flag-mode = { $on ->
        [yes] FLAG MODE
       *[no] flag mode
    }
button-hint = hint
button-new = new
button-undo = undo
button-records = records
button-resume = go on
button-keys = keys
button-quit = quit
button-back = back
button-move = move
button-choose = choose
button-go-there = go there

picker-title = New game
picker-keep = Keep playing
picker-level = { $level ->
        [beginner] Beginner
        [intermediate] Intermediate
       *[expert] Expert
    }
picker-board = { $size }, { $mines } mines
picker-rows = Custom: rows
picker-columns = Custom: columns
picker-mines = Custom: mines
picker-no-guess = No guessing
picker-logic = Logic needed
picker-any-logic = any
picker-grade = { $logic }
picker-previous = Bring back the previous game

key-name = { $key }
