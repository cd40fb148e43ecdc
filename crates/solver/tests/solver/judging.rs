use minesweeper_core::*;
use minesweeper_solver::*;

use crate::brute_force::*;

#[test]
fn verdicts_and_risks_equal_brute_force() {
    let mut seen = std::collections::HashSet::new();
    for seed in 0..400 {
        let game = random_game(seed, 14);
        let (position, size) = (game.position(), game.settings().size());
        let all = layouts(position);
        let lowest = covered(position).map(|it| risk(&all, size, it)).fold(1.0, f64::min);
        for cell in size.window().cells() {
            let (made, mut opened) = match position.number(cell) {
                Some(_) => (Move::Chord(cell), size.neighbours(cell).collect()),
                None => (Move::Reveal(cell), vec![cell]),
            };
            opened.retain(|&it| position.get(it) == Some(Square::Covered));
            let highest = opened.iter().map(|&it| risk(&all, size, it)).reduce(f64::max);
            let judged = judge(position, made, Budget::default()).unwrap();
            assert_eq!(judged.is_some(), highest.is_some());
            let Some((judged, highest)) = judged.zip(highest) else { continue };
            let expected = match (highest, lowest) {
                (0.0, _) => Verdict::Safe,
                (1.0, _) => Verdict::Blunder,
                (_, 0.0) => Verdict::NeedlessGuess,
                _ => Verdict::ForcedGuess,
            };
            assert_eq!(judged.verdict, expected, "{position}{made:?}");
            assert!(
                (judged.taken.risk - highest).abs() < 1e-12
                    && (judged.safest.risk - lowest).abs() < 1e-12
            );
            seen.insert((expected, judged.is_toss));
        }
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}

#[test]
fn a_toss_is_one_only_if_no_later_number_could_settle_it() {
    let is_toss = |picture, mines| {
        let judged =
            judge(diagram(picture, mines).position(), Move::Reveal(CORNER), Budget::default());
        judged.unwrap().unwrap().is_toss
    };
    assert!(is_toss("** 11 00", 1));
    // A cell below the pair will show which of the two is the mine.
    assert!(!is_toss("*1 1* **", 1));
}
