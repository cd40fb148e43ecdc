//! One way in, and the bookkeeping in one place.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use minesweeper_core::{Cell, Game, Level, Settings, State};

use crate::ending::{self, Knowledge};
use crate::in_hand::InHand;
use crate::notice::Notices;
use crate::practice::Practice;
use crate::reply::Help;
use crate::review::{Recorded, Review, is_modest};
use crate::session::Session;
use crate::solving::Scope;
use crate::store::archive::Archive;
use crate::store::files;
use crate::store::last_board::LastBoard;
use crate::store::preferences_file::PreferencesFile;
use crate::store::progress::Progress;
use crate::store::records::{Event, Records};
use crate::store::shelf::{Place, Shelf, Wanted};
use crate::{
    Action, Activity, Answer, Environment, Load, NewGame, Notice, Picture, Preferences, Refusal,
    Reply, ReviewRequest, Secrets, Topic, Unsaved,
};
use crate::{exchange, looking, memory, playing, reviewing, series, solving, stats};

const LISTED_GAMES: usize = 20;

pub struct App {
    environment: Environment,
    hand: InHand,
    /// The cell that the player dealt with last.
    focus: Cell,
    /// What the player could see when the last move was chosen.
    knowledge: Knowledge,
    /// While it is there, it is in front of the player, and the game in hand waits.
    practice: Option<Practice>,
    progress: Progress,
    shelf: Shelf,
    records: Records,
    archive: Archive,
    /// The finished game that was put away last, for a script, which keeps none.
    last_finished: Option<Recorded>,
    preferences: PreferencesFile,
    last_board: LastBoard,
    notices: Notices,
}

impl App {
    pub fn new(environment: Environment, choices: &NewGame) -> Result<Self, Refusal> {
        let game = new_game(&environment, choices, Level::Beginner.settings())?;
        let mut session = Session::new(game);
        session.is_assisted = choices.seed.is_some();
        Ok(Self::with_session(environment, session))
    }

    pub fn with_game(environment: Environment, game: Game) -> Self {
        Self::with_session(environment, Session::new(game))
    }

    fn with_session(environment: Environment, session: Session) -> Self {
        let (home, mut notices) = (environment.home.as_ref(), Notices::default());
        Self {
            hand: session.into(),
            focus: Cell::new(0, 0),
            knowledge: Knowledge::BeforeTheMove,
            practice: None,
            progress: Progress::new(home.and_then(|home| home.writable("practice"))),
            shelf: Shelf::new(home.and_then(|home| home.writable("games"))),
            records: Records::new(home),
            archive: Archive::new(home),
            last_finished: None,
            preferences: PreferencesFile::open(
                home.and_then(|home| home.preferences()),
                &mut notices,
            ),
            last_board: LastBoard(home.and_then(|home| home.writable("last-board"))),
            notices,
            environment,
        }
    }

    /// Begins a player's visit. It resumes the unfinished game, unless a new one was chosen.
    pub fn open(&mut self, choices: &NewGame) -> Answer {
        self.records.prepare(&mut self.notices);
        let reply = if choices.is_bare() { self.resume_latest() } else { self.pass_over_latest() };
        self.environment.activity.reset();
        self.after_action(reply, None)
    }

    /// A refused action changes nothing.
    pub fn run(&mut self, action: Action) -> Result<Answer, Refusal> {
        if self.picture().is_paused && !action.works_while_paused() {
            return Err(Refusal::Paused);
        }
        let before = self.hand.state();
        let reply = match &mut self.practice {
            Some(practice) if Practice::takes(&action) => {
                let reply = practice.perform(action, &self.environment.activity);
                if let Ok(Reply::Attempted(attempt)) = &reply {
                    self.notices.or_warn(self.progress.add(attempt));
                }
                self.environment.activity.reset();
                return Ok(Answer { reply: reply?, ending: None });
            }
            _ => self.perform(action),
        };
        self.environment.activity.reset();
        Ok(self.after_action(reply?, before))
    }

    /// Ends a visit, however it ends.
    pub fn close(&mut self) {
        self.autosave();
        if let InHand::Game(session) = &mut self.hand
            && session.game.state().is_over()
        {
            session.autosave.delete();
        }
    }

    /// To be called about once a second, so that even a killed process loses little of its clock.
    pub fn tick(&mut self) {
        let Ok(session) = self.hand.session() else { return };
        let time = session.time(self.now());
        // The share keeps the journal of a game that is left running for days short.
        let allowed = (time / 100).max(Duration::from_millis(900));
        if time.saturating_sub(session.autosave.written_time()) > allowed {
            self.autosave();
        }
    }

    pub fn picture(&self) -> Picture<'_> {
        match &self.practice {
            Some(practice) => practice.picture(),
            None => Picture::of(&self.hand, self.focus, self.now()),
        }
    }

    pub fn preferences(&self) -> Preferences {
        self.preferences.current
    }

    /// What has come up since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.notices.take()
    }

    pub fn activity(&self) -> &Arc<Activity> {
        &self.environment.activity
    }

    /// Where the prompt keeps its lines, if it can. A file that is no text is set aside.
    pub fn history_file(&mut self) -> Option<PathBuf> {
        let path = self.environment.home.as_ref()?.writable("history")?;
        files::create_parent(&path).ok()?;
        if files::read(&path).is_ok_and(|bytes| str::from_utf8(&bytes).is_err()) {
            self.notices.push(Notice::Damaged { kept_as: files::set_damaged_aside(&path).ok()? });
        }
        Some(path)
    }

    /// The time since any fixed moment.
    pub fn now(&self) -> Duration {
        (self.environment.now)()
    }

    /// Each action does its own job here, and nothing else.
    fn perform(&mut self, action: Action) -> Result<Reply, Refusal> {
        let (now, hand, activity) = (self.now(), &mut self.hand, &*self.environment.activity);
        let scope = || Scope { near: self.focus, budget: activity.budget() };
        match action {
            Action::New(choices) => self.start(&choices),
            Action::Play(kind, areas) => playing::play(hand, kind, &areas, activity),
            Action::Undo => playing::undo(&mut hand.session_mut()?.game),
            Action::Redo => playing::redo(&mut hand.session_mut()?.game),
            Action::Restart => Ok(playing::restart(&mut hand.session_mut()?.game)),
            Action::Pause => {
                hand.session_mut()?.is_paused = true;
                Ok(Reply::Paused)
            }
            Action::Resume => {
                let was_practising = self.practice.take().is_some();
                match hand.session_mut() {
                    Ok(session) => session.is_paused = false,
                    Err(refusal) if !was_practising => return Err(refusal),
                    Err(_) => {}
                }
                Ok(if was_practising { Reply::PracticeEnded } else { Reply::Resumed })
            }

            Action::Preferences(name) => self.preferences.list(name.as_deref()),
            Action::Set { name, value } => self.preferences.set(&name, &value),

            Action::Stats(secrets) => {
                stats::graded(stats::of(hand, secrets, now, activity)?, hand, activity)
                    .map(Reply::Stats)
            }
            Action::Score => stats::of(hand, Secrets::AfterTheEnd, now, activity).map(Reply::Stats),
            Action::Why(cell) => {
                Ok(Reply::Why(solving::why(hand, cell, self.knowledge, activity.budget())?.into()))
            }
            Action::Practice(topic) => self.practise(topic),
            Action::Show(_)
            | Action::NextNumber(_)
            | Action::Overview
            | Action::Look(_)
            | Action::LookAlong(_)
            | Action::LookAtNumbers
            | Action::NearestNumber => {
                looking::perform(&action, hand.position(), self.focus, activity)
            }
            Action::Hint(depth) => solving::hint(hand, depth, scope()),
            Action::Odds(cell) => solving::odds(hand, cell, scope()),
            Action::Auto(reach) => solving::auto(hand, reach, scope()),
            Action::Save(target) => exchange::save(hand.session()?, &target, now),
            Action::Load(request) => self.load(request),
            Action::Export(target) => exchange::export(hand, &target, now),
            Action::Share => exchange::share(&hand.session()?.game),
            Action::Previous => self.bring_back(),
            Action::Records => self
                .records
                .read(&mut self.notices)
                .map(Reply::Records)
                .map_err(Refusal::CannotRead),
            Action::Games => Ok(Reply::Games(self.archive.list(LISTED_GAMES))),
            Action::Review(request) => self.review(request),
            Action::Generate(request) => series::generate(&request, &self.environment),
            Action::Simulate(request) => series::simulate(&request, &self.environment),
            Action::Quit => Ok(Reply::Quit(self.unsaved())),
        }
    }

    /// What follows from any action: the focus, being assisted, the clock, the records, the journal.
    fn after_action(&mut self, reply: Reply, before: Option<State>) -> Answer {
        let now = self.now();
        self.focus = self.hand.position().size().nearest(reply.focus().unwrap_or(self.focus));
        let InHand::Game(session) = &mut self.hand else { return Answer { reply, ending: None } };
        let state = session.game.state();
        let is_help =
            reply.help() == Help::Yes || reply.help() == Help::UnlessOver && !state.is_over();
        if !session.is_assisted && (is_help || session.autosave.had_help_elsewhere()) {
            session.is_assisted = true;
            self.notices.push(Notice::Assisted);
            self.notices.or_warn(self.shelf.mark_helped(session.id, session.autosave.path()));
        }

        let is_move = matches!(reply, Reply::Played(_) | Reply::Auto(_));
        let is_first_reveal = is_move && before == Some(State::Ready) && state != State::Ready;
        if is_first_reveal {
            session.zero_clock();
        }
        session.update_clock(now);
        session.time_steps(now);
        if is_first_reveal && !session.is_assisted && self.records.are_kept() {
            session.is_counted = true;
            let began = Event::Began(session.game.settings());
            self.records.add(session.autosave.name(), None, began, &mut self.notices);
        }
        if is_move && let Some(end) = end_for_the_records(session, now) {
            session.is_counted = false;
            let settings = Some(session.game.settings());
            self.records.add(session.autosave.name(), settings, end, &mut self.notices);
        }
        if is_move && state.is_over() {
            self.notices.or_warn(self.archive.keep(session, now));
        }
        self.notices.or_warn(self.shelf.autosave(session, now));

        if !reply.changes_the_board() || matches!(reply, Reply::Posed(_) | Reply::PracticeEnded) {
            return Answer { reply, ending: None };
        }
        self.knowledge = match reply {
            Reply::Played(_) => Knowledge::BeforeTheStep,
            _ => Knowledge::BeforeTheMove,
        };
        Answer { reply, ending: ending::of(&mut session.game, self.knowledge) }
    }

    fn autosave(&mut self) {
        let now = self.now();
        if let InHand::Game(session) = &mut self.hand {
            self.notices.or_warn(self.shelf.autosave(session, now));
        }
    }

    fn resume_latest(&mut self) -> Reply {
        match self.shelf.take(Wanted::InPlay, &self.environment.activity, &mut self.notices) {
            Ok(Some(hand)) => {
                self.take_in_hand(hand);
                return Reply::WelcomeBack;
            }
            Ok(None) => {}
            Err(_) => self.notices.push(Notice::NotResumed),
        }
        // A board that no longer fits in memory is no reason not to start.
        let last = self.last_board.read().filter(|&last| last != self.hand.settings());
        if let Some(Ok(game)) = last.map(|it| new_game(&self.environment, &NewGame::default(), it))
        {
            self.take_in_hand(Session::new(game).into());
        }
        Reply::Welcome
    }

    fn pass_over_latest(&mut self) -> Reply {
        self.last_board.write(self.hand.settings());
        if let Some(latest) = self.notices.or_warn(self.shelf.set_aside_latest()).flatten() {
            self.records.add(latest.name(), None, Event::Abandoned, &mut self.notices);
            self.notices.push(Notice::SetAside);
        }
        if self.picture().is_assisted {
            self.notices.push(Notice::Assisted);
        }
        Reply::Welcome
    }

    fn start(&mut self, choices: &NewGame) -> Result<Reply, Refusal> {
        let game = new_game(&self.environment, choices, self.hand.settings())?;
        self.last_board.write(game.settings());
        self.swap_in(Session::new(game).into(), Place::Front);
        Ok(Reply::Started { settings: self.hand.settings(), is_seeded: choices.seed.is_some() })
    }

    fn load(&mut self, request: Load) -> Result<Reply, Refusal> {
        let opened =
            self.activity().in_background(move |stop| exchange::load(&request, stop))??;
        self.swap_in(opened.hand, Place::Front);
        let (settings, is_playable) = (self.hand.settings(), self.hand.game().is_some());
        Ok(Reply::Loaded { format: opened.format, reading: opened.reading, settings, is_playable })
    }

    fn review(&mut self, request: ReviewRequest) -> Result<Reply, Refusal> {
        let reviewing::Found { recorded, id } = reviewing::find(
            request.game,
            || self.latest_finished(),
            &self.archive,
            self.activity(),
        )?;
        let count = recorded.replay.moves().len();
        if let Some(number) = request.at.filter(|&number| number == 0 || number > count as u64) {
            return Err(Refusal::NoSuchMove { number, count });
        }
        let mut review = Box::new(Review::of(recorded, self.activity())?);
        review.seek(request.at.map_or(count, |number| number as usize - 1));
        let lesson = request.at.and_then(|_| review.lesson()).map(Box::new);
        let session = self.hand.session().ok();
        if let Some(id) = id {
            self.notices
                .or_warn(self.shelf.mark_helped(id, session.and_then(|it| it.autosave.path())));
        }
        Ok(Reply::Review { review, lesson, is_help: session.is_some_and(|it| Some(it.id) == id) })
    }

    /// The game in hand if it is over, or else the finished one that was put away last.
    fn latest_finished(&self) -> Option<Recorded> {
        let session = self.hand.session().ok().filter(|_| self.hand.is_over());
        session.and_then(|it| it.recorded(self.now())).or_else(|| self.last_finished.clone())
    }

    fn practise(&mut self, topic: Option<Topic>) -> Result<Reply, Refusal> {
        let topic = topic.or(self.practice.as_ref().map(Practice::topic)).unwrap_or(Topic::Weakest);
        self.notices.or_warn(self.progress.refresh());
        let (practice, posed) =
            Practice::pose(topic, &mut self.progress, &self.archive, &self.environment)?;
        self.practice = Some(practice);
        // The game must not lose time meanwhile.
        if let InHand::Game(session) = &mut self.hand {
            session.is_paused |= session.game.state() == State::Playing;
        }
        Ok(Reply::Posed(posed))
    }

    fn bring_back(&mut self) -> Result<Reply, Refusal> {
        let hand = self.shelf.take(Wanted::Any, &self.environment.activity, &mut self.notices)?;
        self.swap_in(hand.ok_or(Refusal::NoPrevious)?, Place::Back);
        Ok(Reply::BroughtBack(self.hand.settings()))
    }

    /// Returns what was in hand.
    fn take_in_hand(&mut self, hand: InHand) -> InHand {
        self.practice = None;
        let old = std::mem::replace(&mut self.hand, hand);
        self.focus = self.picture().last_moves().last().map_or(Cell::new(0, 0), |last| last.cell());
        old
    }

    /// Takes a game or a position in hand, and puts the old one where `previous` finds it.
    fn swap_in(&mut self, hand: InHand, place: Place) {
        let old = self.take_in_hand(hand);
        if let InHand::Game(session) = &old {
            if old.is_over() {
                self.last_finished =
                    is_modest(&session.game).then(|| session.recorded(self.now())).flatten();
            }
            if session.is_counted && session.is_unfinished() {
                self.records.add(
                    session.autosave.name(),
                    None,
                    Event::Abandoned,
                    &mut self.notices,
                );
            }
            if place == Place::Front && session.game.state() == State::Playing {
                self.notices.push(Notice::SetAside);
            }
        }
        self.shelf.put(old, place, self.now(), &mut self.notices);
    }

    /// Tries once more to write everything.
    fn unsaved(&mut self) -> Unsaved {
        let now = self.now();
        let mut unsaved = Unsaved { games: self.shelf.count_unsaved(now), ..Unsaved::default() };
        unsaved.cause = self.records.flush(&mut self.notices).err();
        unsaved.results = self.records.count_unsaved();
        if let InHand::Game(session) = &mut self.hand
            && session.is_unfinished()
            && let Err(error) = self.shelf.autosave(session, now)
        {
            unsaved.moves = Some(session.autosave.moves_behind(&session.game));
            unsaved.cause = Some(error);
        }
        unsaved
    }
}

fn new_game(
    environment: &Environment,
    choices: &NewGame,
    current: Settings,
) -> Result<Game, Refusal> {
    let settings = choices.settings(current)?;
    memory::check_board(settings.size())?;
    Ok(Game::new(settings, choices.seed.unwrap_or_else(environment.fresh_seed))?)
}

/// Help cannot rescue a streak: a loss counts even after it, and a win does not.
fn end_for_the_records(session: &Session, now: Duration) -> Option<Event> {
    match (session.game.state(), session.game.layout()) {
        _ if !session.is_counted => None,
        (State::Lost, _) => Some(Event::Lost),
        (State::Won, Some(layout)) if !session.is_assisted => {
            Some(Event::Won { time: session.time(now), bbbv: layout.bbbv() })
        }
        _ => None,
    }
}
