use minesweeper_app::{Existing, MemoryHost, Origin, Refusal, Reply, Stage};
use minesweeper_solver::Pattern;

use crate::harness::{Visit, play};

fn reveal_the_hint(visit: &mut Visit) -> Reply {
    let Reply::Hint(advice) = visit.run("hint") else { panic!() };
    assert!(advice.hint().is_none_or(|hint| hint.risk() == 0.0));
    visit.run(&format!("r {} {}", advice.cell().row + 1, advice.cell().col + 1))
}

#[test]
fn hints_alone_win_a_no_guess_game() {
    let mut visit = Visit::start(&MemoryHost::default());
    visit.run("new no-guess");
    while visit.app.picture().stage != Stage::Won {
        reveal_the_hint(&mut visit);
    }
}

#[test]
fn a_nudge_does_not_move_to_the_answer() {
    let mut visit = Visit::start(&MemoryHost::default());
    let Reply::Hint(advice) = visit.run("r 1 1; nudge") else { panic!() };
    assert_eq!(visit.app.picture().focus, advice.numbers()[0]);
}

#[test]
fn bare_practice_starts_easy_and_then_picks_what_is_missed() {
    let (host, path) = (MemoryHost::default(), "home/practice".as_ref());
    let after = |log: &str| {
        host.store.write(path, log.as_bytes(), Existing::Replace).unwrap();
        match Visit::start(&host).run("practice") {
            Reply::Exercise(it) if let Origin::Pattern(pattern) = it.origin => {
                (pattern, it.is_first)
            }
            _ => panic!(),
        }
    };
    assert_eq!(after(""), (Pattern::OneNumber, true));
    let learnt = format!("minesweeper-practice 1\r\n{}rubbish\n", "right one-number\r\n".repeat(3));
    assert_eq!(after(&learnt), (Pattern::OneOne, false));
    assert_eq!(after(&format!("{learnt}missed 1-1\nmissed chain\nmissed chain")).0, Pattern::Chain);

    after("minesweeper-practice 9");
    let mut visit = Visit::start(&host);
    visit.run("practice");
    assert!(matches!(reveal_the_hint(&mut visit), Reply::Attempted(it) if it.is_right()));
    assert_eq!(host.store.read(path).unwrap(), b"minesweeper-practice 9");
}

#[test]
fn a_mistake_comes_back_until_it_is_solved_without_help() {
    let host = MemoryHost::default();
    for actions in [
        "r 1 1; r 3 3",
        "practice mistakes; r 3 3; r 3 4",
        "practice mistakes; hint; r 3 4",
        "practice mistakes; r 3 4",
    ] {
        play(&host, actions);
    }
    assert!(matches!(Visit::start(&host).try_run("practice mistakes"), Err(Refusal::NoMistakes)));
}
