//! What is said in practice.

use minesweeper_app::{Attempt, Exercise, Origin};

use super::front::Front;
use super::hints;
use super::values::{lines, sentences};
use crate::steps::Steps;
use crate::{Language, say};

pub fn exercise(language: Language, exercise: &Exercise, front: Front) -> String {
    let screen = front == Front::Screen;
    let task = match exercise.origin {
        Origin::Pattern(pattern) => say!(
            language,
            "practice-pattern",
            name = say!(language, "topic", name = pattern.name())
        ),
        Origin::Mistake { game, id } => {
            say!(language, "practice-mistake", game = game.to_string(), number = id.number)
        }
    };
    let rules = exercise.is_first.then(|| say!(language, "practice-rules"));
    lines(rules.into_iter().chain([task, say!(language, "practice-how", screen)]))
}

pub fn attempted(language: Language, attempt: &Attempt, front: Front) -> Steps {
    let (mut steps, screen) = (hints::why(language, &attempt.why, front), front == Front::Screen);
    let (verdict, next) = match attempt.why.explanation.risk {
        0.0 => (say!(language, "practice-right"), say!(language, "practice-next", screen)),
        1.0 => (say!(language, "practice-mine"), say!(language, "practice-again", screen)),
        _ => (say!(language, "practice-guess"), say!(language, "practice-again", screen)),
    };
    steps.head = sentences(language, [verdict, steps.head]);
    steps.foot = next;
    steps
}
