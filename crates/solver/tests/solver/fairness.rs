use std::collections::HashMap;

use minesweeper_core::*;
use minesweeper_solver::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::brute_force::{bit, covered, diagram, lattice, layouts, random_game};

const DRAWS_PER_LAYOUT: usize = 40;

/// Pearson's statistic of the draws against even chances, less what chance would give.
#[derive(Default)]
struct Unevenness {
    excess: f64,
    freedom: f64,
}

impl Unevenness {
    fn add(&mut self, all: &[u64], mut draw: impl FnMut(u64) -> u64) {
        let mut counts: HashMap<u64, f64> = all.iter().map(|&it| (it, 0.0)).collect();
        for seed in 0..(all.len() * DRAWS_PER_LAYOUT) as u64 {
            *counts.get_mut(&draw(seed)).expect("a layout that fits") += 1.0;
        }
        let expected = DRAWS_PER_LAYOUT as f64;
        self.freedom += all.len() as f64 - 1.0;
        self.excess += counts.values().map(|it| (it - expected).powi(2) / expected).sum::<f64>()
            - (all.len() as f64 - 1.0);
    }

    fn deviations(&self) -> f64 {
        self.excess / (2.0 * self.freedom).sqrt()
    }
}

fn drawn(position: Position<'_>, given: Given, seed: u64) -> u64 {
    let layout = draw_layout(position, given, seed, Budget::default()).unwrap().unwrap();
    layout.mine_cells().map(|cell| bit(position.size(), cell)).sum()
}

#[test]
fn draws_are_even_and_the_test_would_notice_a_bias() {
    let (mut ours, mut biased) = (Unevenness::default(), Unevenness::default());
    // In the last two, the parts and the cells beside no number trade mines through the total.
    let traded = [diagram("*1*1**1*1** ***********", 5), diagram("**** *2** **2* ****", 4)];
    let games = (0..150).map(|seed| random_game(seed, 11).position().to_diagram());
    for (nth, diagram) in games.chain(traded).enumerate() {
        let (position, cell) = (diagram.position(), covered(diagram.position()).next().unwrap());
        let (given, mut all) =
            ([Given::Nothing, Given::Safe(cell), Given::Mine(cell)][nth % 3], layouts(position));
        all.retain(|it| {
            given == Given::Nothing
                || (it & bit(position.size(), cell) != 0) == (given == Given::Mine(cell))
        });
        if all.is_empty() {
            assert!(draw_layout(position, given, 0, Budget::default()).is_err());
            continue;
        }
        let draw = |seed| drawn(position, given, seed + 1_000_000 * nth as u64);
        let mut own = Unevenness::default();
        own.add(&all, draw);
        assert!(own.freedom == 0.0 || own.deviations() < 5.0, "{position}");
        (ours.excess, ours.freedom) = (ours.excess + own.excess, ours.freedom + own.freedom);
        // One draw in five is the lesser of two.
        biased.add(&all, |seed| {
            if seed % 5 == 0 { draw(seed).min(draw(seed + 500_000)) } else { draw(seed) }
        });
    }
    assert!(ours.deviations().abs() < 3.0, "{}", ours.deviations());
    assert!(biased.deviations() > 6.0, "{}", biased.deviations());
}

#[test]
fn draws_on_a_large_board_have_the_risks_of_the_odds() {
    let mut game = Game::new(Settings::new(Size::new(40, 40).unwrap(), 320).unwrap(), 1).unwrap();
    game.play(&[Move::Reveal(Cell::new(20, 20))]).unwrap();
    let (position, budget) = (game.position(), Budget::default());
    let draws: Vec<Layout> = (0..1000)
        .map(|seed| draw_layout(position, Given::Nothing, seed, budget).unwrap().unwrap())
        .collect();
    let odds = odds(position, Cell::new(0, 0), budget).unwrap();
    for cell in covered(position) {
        let (share, risk) = (
            draws.iter().filter(|it| it.is_mine(cell)).count() as f64 / 1000.0,
            odds.risk(cell).unwrap(),
        );
        assert!((share - risk).abs() <= 5.0 * (risk * (1.0 - risk) / 1000.0).sqrt(), "{cell}");
    }
    assert!(draws.iter().all(|it| it.mines() == 320));
}

fn play(game: &mut Game, moves: &[Move]) -> Result<u64, MoveError> {
    let ruling = Referee::default().rule_on(game, moves, Budget::default()).unwrap();
    ruling.play(game, Grouping::NewStep).map(|_| ruling.spared())
}

#[test]
fn every_reveal_follows_the_table_and_undo_brings_back_each_layout() {
    let (mut rng, mut met) = (Xoshiro256PlusPlus::seed_from_u64(1), HashMap::new());
    for seed in 0..600 {
        let guesses = Guesses::ALL[1 + seed as usize % 2];
        let settings =
            Settings::new(Size::new(4, 5).unwrap(), 6).unwrap().with_first(FirstCell::Any);
        let (mut game, mut history) =
            (Game::new(settings.with_guesses(guesses), seed).unwrap(), Vec::new());
        game.lay(Cell::new(0, 0)).unwrap();
        while !game.state().is_over() {
            let (before, cells) = (game.clone(), Vec::from_iter(covered(game.position())));
            let advised =
                odds(game.position(), cells[0], Budget::default()).unwrap().safest().unwrap();
            let cell = if rng.random_bool(0.7) {
                advised
            } else {
                cells[rng.random_range(0..cells.len())]
            };
            let judged =
                judge(game.position(), Move::Reveal(cell), Budget::default()).unwrap().unwrap();
            let spared = play(&mut game, &[Move::Reveal(cell)]).unwrap();

            let was_mine = before.layout().unwrap().is_mine(cell);
            let loses = match judged.verdict {
                _ if judged.is_forced() => false,
                Verdict::NeedlessGuess if guesses == Guesses::Strict => true,
                _ => was_mine,
            };
            assert_eq!(
                (game.state() == State::Lost, game.layout() == before.layout()),
                (loses, loses == was_mine)
            );
            assert_eq!(
                spared == 1,
                judged.is_forced() && (judged.verdict != Verdict::Start || was_mine)
            );
            let kept = |it| {
                before
                    .position()
                    .number(it)
                    .is_none_or(|shown| game.position().number(it) == Some(shown))
            };
            assert!(settings.size().window().cells().all(kept));
            *met.entry((guesses, judged.verdict, judged.is_toss, was_mine)).or_insert(0) += 1;
            history.push(before);
        }
        let looks = |game: &Game| (game.layout().cloned(), game.position().to_string());
        history.push(game.clone());
        assert!(game.restart() && game.undo().is_some());
        for earlier in history.iter().rev() {
            assert_eq!(looks(&game), looks(earlier));
            game.undo();
        }
        for later in &history {
            assert_eq!(looks(&game), looks(later));
            game.redo();
        }
    }
    // Among them is a toss that was taken early, on a mine.
    assert!(
        met.contains_key(&(Guesses::Strict, Verdict::NeedlessGuess, true, true)) && met.len() > 18
    );
}

#[test]
fn a_chord_is_its_reveals_in_order_and_its_flag_tells_nothing() {
    let settings =
        Settings::new(Size::new(1, 3).unwrap(), 1).unwrap().with_guesses(Guesses::Strict);
    let mut game = Game::new(settings, 0).unwrap();
    game.set_layout("*..".parse().unwrap(), None).unwrap();
    play(&mut game, &[Move::Reveal(Cell::new(0, 1)), Move::Flag(Cell::new(0, 2))]).unwrap();
    assert_eq!(
        (play(&mut game, &[Move::Chord(Cell::new(0, 1))]), game.state()),
        (Ok(1), State::Won)
    );
}

#[test]
fn past_the_budget_the_mines_stay() {
    let tangle = lattice(40);
    let mut game = Game::new(tangle.settings().with_guesses(Guesses::Fair), 0).unwrap();
    game.set_layout(tangle.layout().unwrap().clone(), None).unwrap();
    let Some(Step::Moves(opening)) = tangle.step(0) else { panic!() };
    game.play(opening).unwrap();
    let moves = [Move::Reveal(game.layout().unwrap().mine_cells().nth(300).unwrap())];
    let ruling = Referee::default()
        .rule_on(&mut game, &moves, Budget::default().with_steps(1 << 14))
        .unwrap();
    ruling.play(&mut game, Grouping::NewStep).unwrap();
    assert_eq!(
        (ruling.is_exact(), game.state(), game.layout()),
        (false, State::Lost, tangle.layout())
    );
}

#[test]
fn the_bot_wins_every_fair_and_strict_game() {
    let dense = Settings::new(Size::new(9, 9).unwrap(), 35).unwrap();
    for (settings, games) in
        [(Level::Expert.settings(), 100), (dense.with_first(FirstCell::Any), 200)]
    {
        for guesses in [Guesses::Fair, Guesses::Strict] {
            let score = Simulation::new(settings.with_guesses(guesses), 1)
                .run(games, || Bot::new(Strength::Fast));
            assert_eq!(score.unwrap().wins(), games);
        }
    }
}
