## The manual at the prompt

help =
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
      records           best times and streaks; set keeps your preferences
      screen            play in the full screen, with the mouse or the keys
      generate          print fresh boards; simulate has the bot play many
      quit              leave; the game goes on where it was next time

    { "  *" } covered   F flag   M mine   X hit   ! wrong flag   ' or underline: new
    `help COMMAND` says more. Tab completes, and `;` separates commands.
help-new =
    Starts a game. Alone, it repeats the settings on a fresh board.
      LEVEL               beginner (9 x 9, 10 mines), intermediate (16 x 16, 40)
                          or expert (16 x 30, 99)
      --rows N, --cols N  1 to 65536; the level's density is kept
      --mines N           the number of mines, or
      --density 0.15      their share of the cells
      --seed N            the same seed and first cell give the same board
      --first RULE        what the first reveal keeps clear: opening (the cell and
                          its neighbours), safe (the cell) or any (nothing)
      --no-guess          a board that logic alone can clear
    Examples: `new expert`, `new --mines 10`, `new --rows 20 --cols 40`
help-reveal =
    Opens cells. A cell with no mine around it opens its neighbours too.
    Examples: `reveal 3 4`, `r 3 4 3 5`, or just `3 4`
help-flag =
    Marks cells as mines, so that they cannot be revealed. Winning needs no flags.
    Examples: `flag 3 4`, `f 3 4 3 5`
help-unflag =
    Takes flags off.
    Examples: `unflag 3 4`, `u 3 4`
help-chord =
    Reveals the other neighbours of a number that has that many flags around it.
    A wrong flag loses the game. Examples: `chord 3 4`, `c 3 4`
help-show =
    Draws the board, or the part of a large board around a cell.
    Examples: `show`, `show 500 500`
help-overview =
    Shrinks a board of any size to one screen, to show what is still covered.
help-look =
    Describes a cell and its neighbours in words.
    Example: `look 3 4`
help-undo =
    Takes back the last command that changed the board, even a losing one.
help-redo =
    Plays again what undo took back.
help-restart =
    Covers the same board again. The first cell is no longer protected.
help-stats =
    Shows the time and moves, and after the end the seed and how hard the board was.
    3BV is the fewest reveals that clear the board. An opening is an area of blanks,
    and an island is a group of numbers that touch no blank.
      --spoil  show it all before the end
help-save =
    Writes the whole game to a file: board, flags, clock, undo and redo.
      --force  replace a file that holds something other than this game
help-load =
    Opens a saved game, a board from another program, or a Tatham game ID.
    It reads text grids, .mine, .mbf, .abf and .id files, and the boards of
    { "." }avf, .rmv, .evf and .rawvf replays. Put a name with blanks in quotes.
    Examples: `load ~/game.save`, `load 3x2:0,0,u20`
help-export =
    Writes the board for other programs. The extension picks the format.
    { "  ." }txt, .grid  the mines as text      .mbf  the mines for Minesweeper X
    { "  ." }mine        what you can see       .id   a Tatham game ID
      --force      replace the file if it exists
help-share =
    Prints a game ID that `load` and Simon Tatham's Mines can open.
    For a huge random board it prints the commands that rebuild it.
help-records =
    Shows games, wins, streaks, best times and 3BV/s for each kind of board.
    An assisted game sets no record: one with undo, restart, the solver, a chosen
    seed or `load`, or with `stats --spoil`, `share` or `export` before its end.
help-pause =
    Stops the clock and hides the board until `resume`.
help-resume =
    Goes on after `pause`.
help-previous =
    Brings back the unfinished game that `new` or `load` replaced.
    Repeat it to go through older ones.
help-hint =
    Gives the easiest safe cell and the reason, or else the best guess.
      --nudge  say only where to look
help-odds =
    Shows the chance of a mine in every covered cell, or in one.
    Only the numbers and the total count; your flags are not trusted.
help-auto =
    Makes every move that is certain, as one step to undo.
      --simple  only the moves that follow from one number
      --finish  guess as well, to the end of the game
help-generate =
    Prints boards as game IDs. It takes the options of `new`, and:
      --count N    how many (1)
      --start R C  the first cell (4 4)
      --out DIR    write a file for each instead; --force replaces files
      --threads N  how many cores to use (all)
    Example: `generate expert --no-guess --count 10`
help-simulate =
    Has the bot play many games. It takes the options of `new`, and:
      --games N     how many (1000); Ctrl-C gives the result so far
      --start R C   the first cell (4 4 with an opening, else 1 1)
      --strength S  fast or strong (fast)
      --threads N   how many cores to use (all)
    Example: `simulate expert --first safe --games 10000`
help-help =
    Lists the commands, or explains one.
help-quit =
    Leaves. So does Ctrl-D.
help-screen =
    Opens the same game in the full screen, for the keyboard or the mouse.
    There, `?` lists the keys and `q` comes back here.
help-set =
    Lists the preferences, shows one, or changes it for good.
    Examples: `set`, `set theme light`, `set start screen`
