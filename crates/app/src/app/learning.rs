//! The actions that teach: review, practice, the tutorial and the coach.

use minesweeper_core::{Level, Logic, State};

use super::App;
use crate::learn::detour::Detour;
use crate::learn::practice::Practice;
use crate::learn::recorded::Recorded;
use crate::learn::tutorial::Tutorial;
use crate::learn::{coach, find_game};
use crate::play::current::Current;
use crate::{
    Area, Coaching, Mastery, MoveKind, NewGame, Next, Origin, Refusal, Reply, Review,
    ReviewRequest, Skill, Topic,
};

impl App {
    /// For each of [`Skill::all`].
    pub fn masteries(&mut self) -> Vec<Mastery> {
        self.notices.or_warn(self.practice_log.refresh());
        Skill::all().map(|skill| self.practice_log.mastery(skill)).collect()
    }

    pub(super) fn review(&mut self, request: ReviewRequest) -> Result<Reply, Refusal> {
        let find_game::Found { recorded, id } =
            find_game::find(request.game, || self.latest_finished(), &self.archive, &self.context)?;
        let count = recorded.replay.moves().len();
        if let Some(number) = request.at.filter(|&number| number == 0 || number > count as u64) {
            return Err(Refusal::NoSuchMove { number, count });
        }
        let mut review = Box::new(Review::of(recorded, &self.context)?);
        review.seek(request.at.map_or(count, |number| number as usize - 1));
        let lesson = request.at.and_then(|_| review.lesson()).map(Box::new);
        let session = self.current.session().ok();
        if let Some(id) = id {
            self.notices
                .or_warn(self.shelf.mark_helped(id, session.and_then(|it| it.autosave.path())));
        }
        Ok(Reply::Review { review, lesson, is_help: session.is_some_and(|it| Some(it.id) == id) })
    }

    /// The game in hand if it is over, or else the finished one that was put away last.
    fn latest_finished(&self) -> Option<Recorded> {
        let session = self.current.session().ok().filter(|_| self.current.is_over());
        session.and_then(|it| it.recorded(self.now())).or_else(|| self.last_finished.clone())
    }

    pub(super) fn practise(&mut self, topic: Option<Topic>) -> Result<Reply, Refusal> {
        let topic = match &self.detour {
            Some(Detour::Practice(practice)) => topic.unwrap_or(practice.topic()),
            _ => topic.unwrap_or(Topic::Weakest),
        };
        self.notices.or_warn(self.practice_log.refresh());
        let (practice, exercise) =
            Practice::start(topic, &mut self.practice_log, &self.archive, &self.context)?;
        self.take_detour(Detour::Practice(practice));
        Ok(Reply::Exercise(exercise))
    }

    fn take_detour(&mut self, detour: Detour) {
        (self.detour, self.hinted) = (Some(detour), None);
        // The game must not lose time meanwhile.
        if let Current::Game(session) = &mut self.current {
            session.is_paused |= session.game.state() == State::Playing;
        }
    }

    pub(super) fn go_on_with_tutorial(&mut self) -> Result<Reply, Refusal> {
        match &mut self.detour {
            Some(Detour::Tutorial(tutorial)) if tutorial.is_done() => {
                self.start(&NewGame {
                    level: Some(Level::Beginner),
                    logic: Some(Logic::Basic),
                    ..NewGame::default()
                })?;
                Ok(Reply::TutorialEnded)
            }
            Some(Detour::Tutorial(tutorial)) => tutorial.go_on(&self.context).map(Reply::Tutorial),
            _ => {
                self.take_detour(Detour::Tutorial(Tutorial::start(&self.context)?));
                self.go_on_with_tutorial()
            }
        }
    }

    /// `None` where the move is an ordinary one.
    pub(super) fn answer_exercise(
        &mut self,
        kind: MoveKind,
        areas: &[Area],
    ) -> Result<Option<Reply>, Refusal> {
        Ok(match &mut self.detour {
            Some(Detour::Tutorial(tutorial)) => {
                Some(Reply::Tutorial(tutorial.play(kind, areas, &self.context)?))
            }
            Some(Detour::Practice(practice))
                if !matches!(kind, MoveKind::Flag | MoveKind::Unflag) =>
            {
                let mut attempt = practice.attempt(kind, areas, &self.context)?;
                self.notices.or_warn(self.practice_log.add(&attempt));
                if let (Origin::Skill(skill), true) = (attempt.origin, attempt.is_first_try) {
                    attempt.mastery = Some(self.practice_log.mastery(skill));
                }
                Some(Reply::Attempted(attempt.into()))
            }
            _ => None,
        })
    }

    pub(super) fn coach(&mut self, request: &Coaching) -> Result<Reply, Refusal> {
        let mut report = Box::new(coach::report(&request.names, &self.archive, &self.context)?);
        let mastered = Skill::all().zip(self.masteries()).filter(|it| it.1 == Mastery::Mastered);
        report.mastered = mastered.map(|it| it.0).collect();
        if let Next::Practise(_, skill) = report.next {
            self.notices.or_warn(self.practice_log.advise(skill));
        }
        Ok(Reply::Coach { report, shows_progress: request.shows_progress })
    }
}
