//! Proofs and guesses in plain words, a line for each step.

use minesweeper_core::{Cell, Position, Square};
use minesweeper_solver::{Clue, Deduction, Hint, Motive};

use super::{capital, cell, cells, count, list, percent};
use crate::reply::{Advice, Safest};

/// Past this many reasons for unflagged mines, the reader has lost the thread.
const MOST_REASONS: usize = 10;

/// Past this many numbers, the highlight says more than a list.
const MOST_NUMBERS: usize = 8;

pub fn advice(position: Position<'_>, advice: &Advice) -> String {
    let at = advice.cell();
    let mut lines = match advice {
        Advice::Start(_) => {
            vec![format!("The first cell is always safe; {} is a good start.", cell(at))]
        }
        Advice::Nudge(hint) => return nudge(hint),
        Advice::Full { hint, safest } => match hint.proof() {
            [reasons @ .., last] => proof(reasons, last, at),
            [] => guess(hint, safest.as_ref()),
        },
    };
    if position.get(at) == Some(Square::Flag) {
        let verdict = if advice.hint().is_none_or(|hint| hint.risk() == 0.0) {
            "is wrong"
        } else {
            "is in the way"
        };
        lines.push(format!("Your flag there {verdict}: type `unflag {}` first.", cell(at)));
    }
    let wrong =
        advice.hint().map_or(&[][..], Hint::wrong_flags).iter().copied().filter(|&flag| flag != at);
    match wrong.collect::<Vec<Cell>>()[..] {
        [] => {}
        [flag] => {
            lines.push(format!("Your flag at {} is wrong: that cell is provably safe.", cell(flag)))
        }
        ref flags => lines.push(format!(
            "Your flags at {} are wrong: those cells are provably safe.",
            cells(flags)
        )),
    }
    lines.join("\n")
}

fn nudge(hint: &Hint) -> String {
    match hint.proof().last() {
        Some(Deduction::Count { .. } | Deduction::Total { .. }) => {
            "Count the mines that are left.".into()
        }
        Some(last) => format!("Look at {}.", numbers(&last.clues())),
        None if hint.is_exact() => {
            "No cell is safe: you have to guess. `odds` shows the risks.".into()
        }
        None => "No safe cell was found. `odds` estimates the risks.".into(),
    }
}

fn guess(hint: &Hint, safest: Option<&Safest>) -> Vec<String> {
    let (at, risk) = (cell(hint.cell()), percent(hint.risk()));
    let mut lines = vec![match hint.is_exact() {
        true => format!("No cell is safe. The best guess is {at}, with a risk of {risk}."),
        false => format!(
            "No safe cell was found. The best guess is {at}, with an estimated risk of {risk}."
        ),
    }];
    let why = match hint.motive() {
        Some(Motive::CoinToss) => {
            "it is safe unless it is half of a coin toss, which you cannot avoid".into()
        }
        Some(Motive::Endgame { win_chance, .. }) => {
            format!("it wins most often, {} with best play", percent(win_chance))
        }
        Some(Motive::LookAhead { progress, .. }) if progress > 0.0 => {
            format!(
                "if it is safe, its number proves another cell safe about {:.0}% of the time",
                100.0 * progress
            )
        }
        _ => "it does better over this guess and the next".to_owned(),
    };
    lines.extend(safest.map(|it| {
        format!("{} has a lower risk ({}), but take {at}: {why}.", cell(it.cell), percent(it.risk))
    }));
    lines
}

fn proof(reasons: &[Deduction], last: &Deduction, safe: Cell) -> Vec<String> {
    let mut lines: Vec<String> =
        reasons.iter().take(MOST_REASONS).map(|it| step(it, None)).collect();
    if let more @ 1.. = reasons.len().saturating_sub(MOST_REASONS) {
        let more = count(more as u64, "more such step");
        lines.push(format!("It takes {more}; flag the mines so far, and ask again to see those."));
    }
    lines.push(step(last, Some(safe)));
    lines
}

fn name(clue: &Clue) -> String {
    match clue.number() {
        0 => format!("the blank at {}", cell(clue.cell())),
        number => format!("the {number} at {}", cell(clue.cell())),
    }
}

fn numbers(clues: &[&Clue]) -> String {
    let mut names: Vec<String> = Vec::new();
    for name in clues.iter().map(|clue| name(clue)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.len() > MOST_NUMBERS {
        let more = names.drain(MOST_NUMBERS - 1..).count();
        names.push(format!("{more} more numbers"));
    }
    list(&names)
}

/// `3 4 is a mine`, `3 4 and 3 5 are mines`.
fn are_mines(mines: &[Cell]) -> String {
    format!("{} {}", cells(mines), if mines.len() == 1 { "is a mine" } else { "are mines" })
}

fn the_mines(mines: &[Cell]) -> String {
    format!("the mine{} at {}", if mines.len() == 1 { "" } else { "s" }, cells(mines))
}

/// `The 2 at 3 4 has the mine at 2 4 and needs 1 more among 4 4 and 4 5.`
fn needs(clue: &Clue) -> String {
    let (need, among) = (clue.need() as u64, cells(clue.undecided()));
    capital(match clue.mines() {
        [] => format!("{} needs {} among {among}.", name(clue), count(need, "mine")),
        mines => {
            format!("{} has {} and needs {need} more among {among}.", name(clue), the_mines(mines))
        }
    })
}

/// `safe` is the cell that the step is to prove, if it is the last.
fn step(deduction: &Deduction, safe: Option<Cell>) -> String {
    let at = safe.map(cell).unwrap_or_default();
    match deduction {
        Deduction::Crowded(clue) => {
            let covered = count(clue.number().into(), "covered cell");
            capital(format!(
                "{} touches only {covered}, so {}.",
                name(clue),
                are_mines(clue.undecided())
            ))
        }
        Deduction::Satisfied(clue) => capital(match clue.mines() {
            [] => format!("{} touches no mine, so {at} is safe.", name(clue)),
            mines => {
                format!("{} already touches {}, so {at} is safe.", name(clue), the_mines(mines))
            }
        }),
        Deduction::Overlap { needier, other, .. } => overlap(needier, other, safe),
        Deduction::Chain { links, broken, .. } => chain(links, broken, &at),
        Deduction::Cases(clues) => format!(
            "Try each way to place the mines of {}: none that meets them all has a mine at {at}, so {at} is safe.",
            numbers(&clues.iter().collect::<Vec<_>>())
        ),
        Deduction::Count { left: 0, .. } => {
            format!("Every mine is accounted for, so {at} is safe.")
        }
        Deduction::Count { left, clues, .. } => {
            let listed = clues.iter().take(MOST_NUMBERS).map(needs);
            let more = (clues.len() > MOST_NUMBERS)
                .then(|| "The other marked numbers need the rest.".into());
            let end = format!("That leaves no mine for any other cell, so {at} is safe.");
            [mines_left(*left)]
                .into_iter()
                .chain(listed)
                .chain(more)
                .chain([end])
                .collect::<Vec<_>>()
                .join("\n")
        }
        Deduction::Total { left, fewest, most, .. } => {
            let outcome = match () {
                () if fewest > left => format!("the numbers would need at least {fewest} in all"),
                () if most < left => format!("the covered cells could hold at most {most} in all"),
                () => format!("no way to meet the numbers would use exactly {left}"),
            };
            format!("{}\nWith a mine at {at}, {outcome}, so {at} is safe.", mines_left(*left))
        }
        _ => format!("{} show that {at} is safe.", capital(numbers(&deduction.clues()))),
    }
}

fn mines_left(left: u64) -> String {
    format!("Besides the known mines, the total leaves {}.", count(left, "mine"))
}

fn overlap(needier: &Clue, other: &Clue, safe: Option<Cell>) -> String {
    let (shared, own): (Vec<Cell>, Vec<Cell>) =
        needier.undecided().iter().partition(|it| other.undecided().contains(it));
    let (shared, most) = (cells(&shared), other.need());
    let conclusion = match (safe.map(cell), &own[..]) {
        (Some(at), []) => {
            let mines = if most == 1 { "that mine is" } else { "those mines are" };
            format!(
                "Wherever the first is met, {mines} enough for the second too, so {at} is safe."
            )
        }
        (Some(at), _) => format!(
            "Even with {}, the first still needs {most} among {shared}. That is enough for the second, so {at} is safe.",
            if own.len() == 1 {
                format!("a mine at {}", cells(&own))
            } else {
                format!("mines at {}", cells(&own))
            }
        ),
        (None, _) => {
            format!("The second allows only {most} among {shared}, so {}.", are_mines(&own))
        }
    };

    format!("{}\n{}\n{conclusion}", needs(needier), needs(other))
}

fn chain(links: &[Clue], broken: &Clue, at: &str) -> String {
    let mut lines = vec![format!("Suppose {at} were a mine.")];
    for link in links {
        let (decided, is_one) = (cells(link.undecided()), link.undecided().len() == 1);
        lines.push(match link.need() {
            0 => format!(
                "Then {} would have {}, so {decided} would be safe.",
                name(link),
                the_mines(link.mines())
            ),
            _ => format!(
                "Then {} would need {} at {decided}.",
                name(link),
                if is_one { "a mine" } else { "mines" }
            ),
        });
    }
    let fault = match broken.need() {
        ..0 => format!("would have too many: {}", the_mines(broken.mines())),
        _ => "would have too few cells left for its mines".into(),
    };
    lines.push(format!("But then {} {fault}. So {at} is safe.", name(broken)));
    lines.join("\n")
}
