//! Proofs and guesses in plain words, a line for each step.

use minesweeper_app::{Advice, AdviceKind};
use minesweeper_core::Cell;
use minesweeper_solver::{Clue, Deduction, Hint, Motive};

use super::front::Front;
use super::values::{cells, lines, list, percent};
use crate::{Language, say};

/// Past this many reasons for unflagged mines, the reader has lost the thread.
const MOST_REASONS: usize = 10;

/// Past this many numbers, the highlight says more than a list.
const MOST_NUMBERS: usize = 8;

pub fn advice(language: Language, advice: &Advice, front: Front) -> String {
    let cell = advice.cell();
    let mut parts = match &advice.kind {
        AdviceKind::Start(_) => vec![say!(language, "hint-start", cell)],
        AdviceKind::Nudge(hint) => return nudge(language, hint),
        AdviceKind::Full(hint) if hint.proof().is_empty() => guess(language, hint),
        AdviceKind::Full(hint) => proof(language, hint),
    };
    if advice.is_flagged {
        let safe = advice.hint().is_none_or(|hint| hint.risk() == 0.0);
        parts.push(say!(language, "hint-flag-there", cell, safe, screen = front == Front::Screen));
    }
    let mut wrong = advice.hint().map_or(&[][..], Hint::wrong_flags).to_vec();
    wrong.retain(|&flag| flag != cell);
    if !wrong.is_empty() {
        parts.push(say!(
            language,
            "hint-wrong-flags",
            count = wrong.len(),
            cells = cells(language, &wrong)
        ));
    }
    lines(parts)
}

fn nudge(language: Language, hint: &Hint) -> String {
    match hint.proof().last() {
        Some(Deduction::Count { .. } | Deduction::Total { .. }) => say!(language, "nudge-count"),
        Some(last) => say!(language, "nudge", numbers = numbers(language, &last.clues())),
        None => say!(language, "nudge-guess", exact = hint.is_exact()),
    }
}

fn guess(language: Language, hint: &Hint) -> Vec<String> {
    let cell = hint.cell();
    let best = say!(
        language,
        "guess",
        cell,
        risk = percent(language, hint.risk()),
        exact = hint.is_exact()
    );
    let Some(safer) = hint.safer() else { return vec![best] };
    let (other, risk) = (safer.cell, percent(language, safer.risk));
    let why = match hint.motive() {
        Some(Motive::CoinToss) => say!(language, "guess-toss", other, risk, cell),
        Some(Motive::Endgame { win_chance, .. }) => {
            say!(language, "guess-endgame", other, risk, cell, wins = percent(language, win_chance))
        }
        Some(Motive::LookAhead { progress, .. }) if progress > 0.0 => {
            let often = format!("{:.0}%", 100.0 * progress);
            say!(language, "guess-progress", other, risk, cell, often)
        }
        _ => say!(language, "guess-next", other, risk, cell),
    };
    vec![best, why]
}

fn proof(language: Language, hint: &Hint) -> Vec<String> {
    let Some((last, reasons)) = hint.proof().split_last() else { return Vec::new() };
    let mut parts: Vec<String> =
        reasons.iter().take(MOST_REASONS).map(|it| reason(language, it)).collect();
    if let count @ 1.. = reasons.len().saturating_sub(MOST_REASONS) {
        parts.push(say!(language, "proof-more-steps", count));
    }
    parts.push(conclusion(language, last, hint.cell()));
    parts
}

fn numbers(language: Language, clues: &[&Clue]) -> String {
    let mut seen = std::collections::HashSet::new();
    let clues: Vec<_> = clues.iter().filter(|clue| seen.insert(clue.cell())).collect();
    let named = if clues.len() > MOST_NUMBERS { MOST_NUMBERS - 1 } else { clues.len() };
    let name = |clue: &&&Clue| say!(language, "clue", number = clue.number(), at = clue.cell());
    let mut names: Vec<String> = clues[..named].iter().map(name).collect();
    if named < clues.len() {
        names.push(say!(language, "clues-more", count = clues.len() - named));
    }
    list(language, &names)
}

fn needs(language: Language, clue: &Clue) -> String {
    let (number, at, need, count) = (clue.number(), clue.cell(), clue.need(), clue.mines().len());
    let (mines, among) = (cells(language, clue.mines()), cells(language, clue.undecided()));
    say!(language, "proof-needs", number, at, need, count, mines, among)
}

/// The cells of the needier number that the other shares, and those that it has to itself.
struct Split {
    shared: Vec<Cell>,
    own: Vec<Cell>,
}

fn split(needier: &Clue, other: &Clue) -> Split {
    let (shared, own) = needier.undecided().iter().partition(|it| other.undecided().contains(it));
    Split { shared, own }
}

/// A step that gives mines.
fn reason(language: Language, deduction: &Deduction) -> String {
    match deduction {
        Deduction::Overlap { needier, other, .. } => {
            let Split { shared, own } = split(needier, other);
            let (shared, mines) = (cells(language, &shared), cells(language, &own));
            let end = say!(
                language,
                "proof-overlap-mines",
                most = other.need(),
                shared,
                mines,
                count = own.len()
            );
            lines([needs(language, needier), needs(language, other), end])
        }
        Deduction::Crowded(clue) => {
            let (mines, count) = (cells(language, clue.undecided()), clue.undecided().len());
            say!(language, "proof-crowded", number = clue.number(), at = clue.cell(), mines, count)
        }
        _ => String::new(),
    }
}

/// The step that proves `cell` safe.
fn conclusion(language: Language, deduction: &Deduction, cell: Cell) -> String {
    match deduction {
        Deduction::Satisfied(clue) => {
            let (mines, count) = (cells(language, clue.mines()), clue.mines().len());
            say!(
                language,
                "proof-satisfied",
                number = clue.number(),
                at = clue.cell(),
                mines,
                count,
                cell
            )
        }
        Deduction::Overlap { needier, other, .. } => {
            let (Split { shared, own }, most) = (split(needier, other), other.need());
            let (shared, mines) = (cells(language, &shared), cells(language, &own));
            let end = match own.len() {
                0 => say!(language, "proof-nested", most, cell),
                count => say!(language, "proof-overlap", count, mines, most, shared, cell),
            };
            lines([needs(language, needier), needs(language, other), end])
        }
        Deduction::Chain { links, broken, .. } => chain(language, links, broken, cell),
        Deduction::Count { left: 0, .. } => say!(language, "proof-all-found", cell),
        Deduction::Count { left, clues, .. } => {
            let mut parts = vec![say!(language, "proof-left", left = *left)];
            parts.extend(clues.iter().take(MOST_NUMBERS).map(|clue| needs(language, clue)));
            if clues.len() > MOST_NUMBERS {
                parts.push(say!(language, "proof-others-need"));
            }
            parts.push(say!(language, "proof-none-left", cell));
            lines(parts)
        }
        &Deduction::Total { left, fewest, most, .. } => {
            let outcome = if fewest > left {
                say!(language, "proof-total-too-many", cell, fewest)
            } else if most < left {
                say!(language, "proof-total-too-few", cell, most)
            } else {
                say!(language, "proof-total-gap", cell, left)
            };
            lines([say!(language, "proof-left", left), outcome])
        }
        _ => say!(language, "proof-cases", numbers = numbers(language, &deduction.clues()), cell),
    }
}

fn chain(language: Language, links: &[Clue], broken: &Clue, cell: Cell) -> String {
    let mut parts = vec![say!(language, "chain-suppose", cell)];
    for link in links {
        let (number, at, decided) = (link.number(), link.cell(), cells(language, link.undecided()));
        let mines = cells(language, link.mines());
        parts.push(match link.need() {
            0 => {
                say!(language, "chain-safe", number, at, mines, count = link.mines().len(), decided)
            }
            _ => say!(language, "chain-mines", number, at, count = link.undecided().len(), decided),
        });
    }
    let (number, at, mines) = (broken.number(), broken.cell(), cells(language, broken.mines()));
    parts.push(match broken.need() {
        ..0 => {
            say!(language, "chain-too-many", number, at, mines, count = broken.mines().len(), cell)
        }
        _ => say!(language, "chain-too-few", number, at, cell),
    });
    lines(parts)
}
