//! How practice has gone: a log to which each first try adds a line.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use super::signature::read_log;
use crate::host::context::Context;
use crate::host::date::seconds_now;
use crate::learn::attempt::MistakeId;
use crate::learn::mastery::{Learning, Try};
use crate::{Attempt, FileError, Mastery, Origin, Skill};

const SIGNATURE: &str = "minesweeper-practice";
const VERSION: u64 = 1;

struct Tally {
    skills: Vec<Learning>,
    /// The place of the skill that was tried last.
    latest: usize,
    solved: HashSet<MistakeId>,
    /// The last moves of the games that have no mistake left, which need no second review.
    cleared: HashSet<MistakeId>,
}

impl Tally {
    fn new() -> Self {
        let skills = Skill::all()
            .map(|skill| Learning { skill, tries: Vec::new(), advised_at: None })
            .collect();
        Self { skills, latest: 0, solved: HashSet::new(), cleared: HashSet::new() }
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.skills.iter().position(|it| it.skill.name().eq_ignore_ascii_case(name))
    }

    /// A line that cannot be read is passed over, and stays in the file.
    fn follow(&mut self, line: &str) -> Option<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [word @ ("right" | "missed"), name] => {
                self.latest = self.place_of(name)?;
                self.skills[self.latest].tries.push(Try {
                    is_right: word == "right",
                    time: None,
                    date: 0,
                });
            }
            ["took", milliseconds, date] => {
                let tried = self.skills[self.latest].tries.last_mut()?;
                (tried.time, tried.date) =
                    (Some(Duration::from_millis(milliseconds.parse().ok()?)), date.parse().ok()?);
            }
            ["advised", name] => {
                let place = self.place_of(name)?;
                self.skills[place].advised_at = Some(self.skills[place].tries.len());
            }
            [word @ ("solved" | "cleared"), game, number] => {
                let id = MistakeId { game: game.parse().ok()?, number: number.parse().ok()? };
                if word == "solved" { &mut self.solved } else { &mut self.cleared }.insert(id);
            }
            _ => {}
        }
        Some(())
    }
}

pub struct PracticeLog {
    context: Context,
    /// `None` for a script, and once the file has turned out not to be ours to write.
    path: Option<PathBuf>,
    tally: Tally,
    /// The mistakes that this visit has shown.
    pub seen: HashSet<MistakeId>,
}

impl PracticeLog {
    pub fn new(context: &Context) -> Self {
        let path = context.host.home().and_then(|home| home.writable("practice"));
        Self { context: context.clone(), path, tally: Tally::new(), seen: HashSet::new() }
    }

    /// Reads the file again, since another instance may have added to it.
    pub fn refresh(&mut self) -> Result<(), FileError> {
        let Some(path) = self.path.take() else { return Ok(()) };
        let text = read_log(&self.context, &path, SIGNATURE, VERSION)?;
        (self.tally, self.path) = (Tally::new(), Some(path));
        text.lines().for_each(|line| _ = self.tally.follow(line));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.tally.skills.iter().all(|it| it.tries.is_empty()) && self.tally.solved.is_empty()
    }

    pub fn most_needed(&self) -> Skill {
        let now = seconds_now(&*self.context.host);
        self.tally
            .skills
            .iter()
            .min_by_key(|it| it.urgency(now))
            .map_or(Skill::Guess, |it| it.skill)
    }

    pub fn mastery(&self, skill: Skill) -> Mastery {
        self.tally
            .skills
            .iter()
            .find(|it| it.skill == skill)
            .map_or(Mastery::New, Learning::mastery)
    }

    /// Makes it the next to be practised.
    pub fn advise(&mut self, skill: Skill) -> Result<(), FileError> {
        let is_known = self
            .tally
            .skills
            .iter()
            .any(|it| it.skill == skill && it.advised_at == Some(it.tries.len()));
        if is_known { Ok(()) } else { self.append(&format!("advised {}", skill.name())) }
    }

    pub fn is_solved(&self, id: MistakeId) -> bool {
        self.tally.solved.contains(&id)
    }

    pub fn is_cleared(&self, last_move: MistakeId) -> bool {
        self.tally.cleared.contains(&last_move)
    }

    /// Without this line things are only slower, so a failure is no news.
    pub fn clear(&mut self, last_move: MistakeId) {
        let _ = self.append(&format!("cleared {} {}", last_move.game, last_move.number));
    }

    pub fn add(&mut self, attempt: &Attempt) -> Result<(), FileError> {
        match (attempt.origin, attempt.is_right() && !attempt.was_helped) {
            _ if !attempt.is_first_try => Ok(()),
            (Origin::Skill(skill), is_right) => {
                let (word, date) =
                    (if is_right { "right" } else { "missed" }, seconds_now(&*self.context.host));
                self.append(&format!(
                    "{word} {}\ntook {} {date}",
                    skill.name(),
                    attempt.time.as_millis()
                ))
            }
            (Origin::Mistake { id, .. }, true) => {
                self.append(&format!("solved {} {}", id.game, id.number))
            }
            (Origin::Mistake { .. }, false) => Ok(()),
        }
    }

    fn append(&mut self, line: &str) -> Result<(), FileError> {
        line.lines().for_each(|it| _ = self.tally.follow(it));
        let Some(path) = &self.path else { return Ok(()) };
        let store = self.context.store();
        store.create_parent(path)?;
        let is_new = store.entry(path).is_none_or(|it| it.length == 0);
        let signature = if is_new { format!("{SIGNATURE} {VERSION}") } else { String::new() };
        // The break comes first, so that a last line without one stays a line of its own.
        store.append(path, format!("{signature}\n{line}").as_bytes())
    }
}
