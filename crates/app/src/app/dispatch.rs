//! Each action does its own job here, and nothing else.

use minesweeper_core::State;

use super::App;
use crate::learn::find_game;
use crate::learn::practice::Practice;
use crate::learn::review::{Recorded, Review};
use crate::learn::solving::{self, Scope};
use crate::play::current::Current;
use crate::play::{exchange, looking, moves, series, stats};
use crate::{Action, MoveKind, Refusal, Reply, ReviewRequest, Secrets, Stats, Target, Topic};

impl App {
    pub(super) fn perform(&mut self, action: Action) -> Result<Reply, Refusal> {
        let (now, context, activity) = (self.now(), &self.context, &*self.context.activity);
        if let (Some(practice), Action::Play(kind, areas)) = (&mut self.practice, &action)
            && !matches!(kind, MoveKind::Flag | MoveKind::Unflag)
        {
            let attempt = practice.attempt(*kind, areas, context)?;
            self.notices.or_warn(self.practice_log.add(&attempt));
            return Ok(Reply::Attempted(attempt.into()));
        }
        let (current, focus, near) = match &mut self.practice {
            Some(practice) => (&mut practice.current, practice.focus, practice.solution),
            None => (&mut self.current, self.focus, self.focus),
        };
        let scope = Scope { near, context };
        match action {
            Action::New(choices) => self.start(&choices),
            Action::Play(kind, areas) => moves::play(current, kind, &areas, context),
            Action::Undo => moves::undo(&mut current.session_mut()?.game),
            Action::Redo => moves::redo(&mut current.session_mut()?.game),
            Action::Restart => Ok(moves::restart(&mut current.session_mut()?.game)),
            Action::Pause => {
                current.session_mut()?.is_paused = true;
                Ok(Reply::Paused)
            }
            Action::Resume => self.resume(),

            Action::Show(cell) => Ok(Reply::Show(cell)),
            Action::NextNumber(cell) => looking::next_number(current.position(), cell, activity),
            Action::NearestNumber => looking::nearest_number(current.position(), focus, activity),
            Action::Overview => Ok(Reply::Overview),
            Action::Look(cell) => looking::at(current.position(), cell),
            Action::LookAlong(line) => looking::along(current.position(), line, focus),
            Action::LookAtNumbers | Action::LookFarther => {
                if matches!(action, Action::LookAtNumbers) {
                    self.numbers_read = 0;
                }
                looking::at_numbers(current.position(), focus, &mut self.numbers_read, activity)
            }
            Action::Stats(secrets) => {
                let stats = stats::of(current, secrets, now, activity)?;
                stats::graded(stats, current, activity).map(Reply::Stats)
            }
            Action::Score => {
                let stats = stats::of(current, Secrets::AfterTheEnd, now, activity)?;
                let session = current.session().ok().filter(|it| !it.is_assisted);
                let standing = session.and_then(|it| self.records.standing_of(it.autosave.name()));
                Ok(Reply::Stats(Stats { standing, ..stats }))
            }

            Action::Hint(depth) => solving::hint(current, depth, &mut self.hinted, scope),
            Action::Why(cell) => Ok(Reply::Why(solving::why(current, cell, context)?.into())),
            Action::Odds(cell) => solving::odds(current, cell, scope),
            Action::Auto(reach) => solving::auto(current, reach, scope),
            Action::Practice(topic) => self.practise(topic),
            Action::Review(request) => self.review(request),

            Action::Save(target) => exchange::save(current.session()?, &target, context),
            Action::Load(request) => self.load(request),
            Action::Export(target) => exchange::export(current, &target, context),
            Action::Share => exchange::share(&current.session()?.game),
            Action::Previous => self.bring_back(),
            Action::Records => self
                .records
                .read(&mut self.notices)
                .map(Reply::Records)
                .map_err(Refusal::CannotRead),
            Action::ExportRecords(target) => self.export_records(&target),
            Action::Games(most) => Ok(Reply::Games(self.archive.list(most))),
            Action::Preferences(name) => self.preferences.list(name.as_deref()),
            Action::Set { name, value } => self.preferences.set(context.store(), &name, &value),
            Action::Generate(request) => series::generate(&request, context),
            Action::Simulate(request) => series::simulate(&request, context),
            Action::Quit => Ok(Reply::Quit(self.unsaved())),
        }
    }

    fn export_records(&mut self, target: &Target) -> Result<Reply, Refusal> {
        let text = self.records.csv(&mut self.notices).map_err(Refusal::CannotRead)?;
        let path = self.context.store().locate(&target.name);
        self.context.store().write_for_player(&path, text.as_bytes(), target.existing)?;
        Ok(Reply::ExportedRecords { path, games: text.lines().count() - 1 })
    }

    fn resume(&mut self) -> Result<Reply, Refusal> {
        let was_practising = self.practice.take().is_some();
        match self.current.session_mut() {
            Ok(session) => session.is_paused = false,
            Err(refusal) if !was_practising => return Err(refusal),
            Err(_) => {}
        }
        Ok(if was_practising { Reply::PracticeEnded } else { Reply::Resumed })
    }

    fn review(&mut self, request: ReviewRequest) -> Result<Reply, Refusal> {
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

    fn practise(&mut self, topic: Option<Topic>) -> Result<Reply, Refusal> {
        let topic = topic.or(self.practice.as_ref().map(Practice::topic)).unwrap_or(Topic::Weakest);
        self.notices.or_warn(self.practice_log.refresh());
        let (practice, exercise) =
            Practice::start(topic, &mut self.practice_log, &self.archive, &self.context)?;
        self.practice = Some(practice);
        // The game must not lose time meanwhile.
        if let Current::Game(session) = &mut self.current {
            session.is_paused |= session.game.state() == State::Playing;
        }
        Ok(Reply::Exercise(exercise))
    }
}
