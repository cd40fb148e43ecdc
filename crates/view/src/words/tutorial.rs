//! What the tutorial says.

use minesweeper_app::{Feedback, Guidance, Task};
use minesweeper_core::{Cell, Move};

use super::front::Front;
use super::values::{lines, place, places, sentences};
use super::{hints, moves};
use crate::marks::{Mark, Marks};
use crate::steps::{Page, Steps};
use crate::{Language, say};

pub fn guidance(language: Language, guidance: &Guidance, front: Front) -> Steps {
    let task = task(language, guidance, front);
    let said = match &guidance.feedback {
        Feedback::Wrong(why) => {
            let mut steps = hints::why(language, why, front);
            steps.head = sentences(language, [say!(language, "tutorial-wrong"), steps.head]);
            steps.foot =
                say!(language, "tutorial-again", task = request(language, guidance, front));
            return steps;
        }
        Feedback::None => String::new(),
        Feedback::Right if guidance.task.is_none() => say!(language, "tutorial-cleared"),
        Feedback::Right => String::new(),
        Feedback::NotAsked => say!(language, "tutorial-not-asked"),
        Feedback::Idle if guidance.task.is_none() => String::new(),
        Feedback::Idle => say!(language, "tutorial-idle"),
        Feedback::Lucky => say!(language, "tutorial-tossed", is_lucky = true),
        Feedback::Unlucky => say!(language, "tutorial-tossed", is_lucky = false),
    };
    let mut marks: Marks = guidance.clues.iter().map(|&cell| (cell, Mark::Evidence)).collect();
    let start = guidance.wanted.filter(|_| guidance.task == Some(Task::Open)).map(Move::cell);
    marks.extend(start.map(|cell| (cell, Mark::Target)));
    let focus = start.or(guidance.clues.first().copied()).unwrap_or(Cell::new(0, 0));
    Steps::new(lines([said, task]), vec![Page::of(marks, focus)])
}

fn task(language: Language, guidance: &Guidance, front: Front) -> String {
    let (&Guidance { number, count, .. }, screen) = (guidance, front.is_screen());
    let Some(task) = guidance.task else {
        return say!(language, "tutorial-go-on", is_last = number == count, screen);
    };
    let (at, task) = (places(language, &guidance.clues), format!("{task:?}"));
    let lesson = say!(language, "tutorial-lesson", task, at, screen);
    lines([
        say!(language, "tutorial-step", number, count, lesson),
        request(language, guidance, front),
    ])
}

/// What to do, and for a kind of move that is new, how.
fn request(language: Language, guidance: &Guidance, front: Front) -> String {
    let Some(task) = guidance.task else { return String::new() };
    let is_new = matches!(task, Task::Open | Task::FlagByOne | Task::Chord);
    let how = guidance.wanted.filter(|_| is_new).map(|made| match (front, made) {
        (Front::Prompt | Front::Words, _) => {
            say!(language, "tutorial-type", command = moves::command(language, made))
        }
        (_, Move::Flag(_)) => say!(language, "tutorial-how-to-flag", touch = front == Front::Touch),
        _ => say!(language, "tutorial-how-to-open", touch = front == Front::Touch),
    });
    let (at, screen) =
        (guidance.wanted.map(|it| place(it.cell())).unwrap_or_default(), front.is_screen());
    let what = say!(language, "tutorial-request", task = format!("{task:?}"), at, screen);
    sentences(language, [what].into_iter().chain(how))
}
