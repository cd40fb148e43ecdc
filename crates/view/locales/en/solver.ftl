## Odds

is-estimate = This is an estimate: the position is too large to count exactly.
risk = The risk at { $cell } is { $risk }.
risk-open = { $cell } is open.
risk-none = { $cell } is safe: its risk is 0%.
risk-certain = { $cell } is a mine: its risk is 100%.
odds-at-start = Wherever you start, though, no mine is laid there.
odds-interior = Away from the numbers, the risk is { $risk }.
odds-safe = { $is_over ->
        [yes] { $cell } was safe.
       *[no] { $cell } is safe; `hint` explains a safe cell.
    }
odds-cell = { $cell } has { $risk }
odds-list-safe = Safe: { $cells }.
odds-list-mines = Mines without a flag: { $cells }.
odds-list-risks = The lowest risks beside a number: { $risks }.
odds-lowest = The lowest risk is { $risk }, at { $cell }.
odds-all-mines = Every covered cell is a mine.

## After a loss

fatal-blunder = That cell was provably a mine; { $cell } was safe.
fatal-blunder-forced = That cell was provably a mine; { $exact ->
        [yes] no cell was safe
       *[no] no safe cell was found
    }, and the lowest risk was { $lowest }, at { $cell }.
fatal-needless = Its risk was { $exact ->
        [yes] { $risk }
       *[no] an estimated { $risk }
    }; { $cell } was safe.
fatal-best = { $exact ->
        [yes] Its risk was { $risk }, the lowest there was: no cell was safe.
       *[no] Its risk was an estimated { $risk }, the lowest there was: no safe cell was found.
    }
fatal-forced = Its risk was { $exact ->
        [yes] { $risk }; no cell was safe
       *[no] an estimated { $risk }; no safe cell was found
    }, and the lowest risk was { $lowest }, at { $cell }.

## auto and simulate

auto-did = { $deeds }.
auto-opened = Opened { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
auto-flagged = { $first ->
        [yes] Flagged
       *[no] flagged
    } { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
auto-lifted = { $first ->
        [yes] Lifted
       *[no] lifted
    } { $count ->
        [one] { $count } wrong flag
       *[other] { $count } wrong flags
    }
auto-guessed = { $first ->
        [yes] Guessed
       *[no] guessed
    } { $count ->
        [one] { $count } time
       *[other] { $count } times
    }
auto-stopped = Stopped before the end.
auto-nearby = On a board this large it plays only nearby; `show R C` moves on.
auto-flags-set = { $more ->
        [yes] No more flag
       *[no] No flag
    } needs changing; `odds` shows the safe cells.
auto-nothing-simple = { $more ->
        [yes] Nothing more
       *[no] Nothing
    } follows from one number.
auto-nothing-certain = { $more ->
        [yes] Nothing more
       *[no] Nothing
    } is certain; `hint` gives the best guess.
simulation-stopped = Stopped early.
simulated = Won { $wins } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    }: { $rate } (95% interval { $low } to { $high }).
simulation-speed = { $speed } games a second.
simulation-seed = Seed { $seed } with { $board }.

## Hints

hint-start = The first cell is always safe; { $cell } is a good start.
hint-flag-there = Your flag there { $safe ->
        [yes] is wrong
       *[no] is in the way
    }: { $screen ->
        [yes] press `f` first.
       *[no] type `unflag { $cell }` first.
    }
hint-wrong-flags = { $count ->
        [one] Your flag at { $cells } is wrong: that cell is provably safe.
       *[other] Your flags at { $cells } are wrong: those cells are provably safe.
    }
nudge = Look at { $numbers }.
nudge-count = Count the mines that are left.
nudge-guess = { $exact ->
        [yes] No cell is safe: you have to guess. `odds` shows the risks.
       *[no] No safe cell was found. `odds` estimates the risks.
    }
guess = { $exact ->
        [yes] No cell is safe. The best guess is { $cell }, with a risk of { $risk }.
       *[no] No safe cell was found. The best guess is { $cell }, with an estimated risk of { $risk }.
    }
guess-toss = { $other } has a lower risk ({ $risk }), but take { $cell }: it is safe unless it is half of a coin toss, which you cannot avoid.
guess-endgame = { $other } has a lower risk ({ $risk }), but take { $cell }: it wins most often, { $wins } with best play.
guess-progress = { $other } has a lower risk ({ $risk }), but take { $cell }: if it is safe, its number proves another cell safe about { $often } of the time.
guess-next = { $other } has a lower risk ({ $risk }), but take { $cell }: it does better over this guess and the next.

## Proofs

clue = { $number ->
        [0] the blank at { $at }
       *[other] the { $number } at { $at }
    }
clues-more = { $count } more numbers
proof-more-steps = It takes { $count ->
        [one] { $count } more such step
       *[other] { $count } more such steps
    }; flag the mines so far, and ask again to see those.
proof-needs = { $count ->
        [0] The { $number } at { $at } needs { $need ->
            [one] { $need } mine
           *[other] { $need } mines
        } among { $among }.
        [one] The { $number } at { $at } has the mine at { $mines } and needs { $need } more among { $among }.
       *[other] The { $number } at { $at } has the mines at { $mines } and needs { $need } more among { $among }.
    }
proof-crowded = The { $number } at { $at } touches only { $number ->
        [one] { $number } covered cell
       *[other] { $number } covered cells
    }, so { $mines } { $count ->
        [one] is a mine
       *[other] are mines
    }.
proof-satisfied = { $count ->
        [0] The blank at { $at } touches no mine, so { $cell } is safe.
        [one] The { $number } at { $at } already touches the mine at { $mines }, so { $cell } is safe.
       *[other] The { $number } at { $at } already touches the mines at { $mines }, so { $cell } is safe.
    }
proof-overlap-mines = The second allows only { $most } among { $shared }, so { $mines } { $count ->
        [one] is a mine
       *[other] are mines
    }.
proof-nested = Wherever the first is met, { $most ->
        [one] that mine is
       *[other] those mines are
    } enough for the second too, so { $cell } is safe.
proof-overlap = Even with { $count ->
        [one] a mine
       *[other] mines
    } at { $mines }, the first still needs { $most } among { $shared }. That is enough for the second, so { $cell } is safe.
proof-cases = Try each way to place the mines of { $numbers }: none that meets them all has a mine at { $cell }, so { $cell } is safe.
proof-all-found = Every mine is accounted for, so { $cell } is safe.
proof-left = Besides the known mines, the total leaves { $left ->
        [one] { $left } mine
       *[other] { $left } mines
    }.
proof-others-need = The other marked numbers need the rest.
proof-none-left = That leaves no mine for any other cell, so { $cell } is safe.
proof-total-too-many = With a mine at { $cell }, the numbers would need at least { $fewest } in all, so { $cell } is safe.
proof-total-too-few = With a mine at { $cell }, the covered cells could hold at most { $most } in all, so { $cell } is safe.
proof-total-gap = With a mine at { $cell }, no way to meet the numbers would use exactly { $left }, so { $cell } is safe.
chain-suppose = Suppose { $cell } were a mine.
chain-safe = Then { clue } would have the { $count ->
        [one] mine
       *[other] mines
    } at { $mines }, so { $decided } would be safe.
chain-mines = Then { clue } would need { $count ->
        [one] a mine
       *[other] mines
    } at { $decided }.
chain-too-many = But then { clue } would have too many: the { $count ->
        [one] mine
       *[other] mines
    } at { $mines }. So { $cell } is safe.
chain-too-few = But then { clue } would have too few cells left for its mines. So { $cell } is safe.
