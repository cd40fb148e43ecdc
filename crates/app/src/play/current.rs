//! What is in front of the player.

use minesweeper_core::{Diagram, Game, Position, Settings, State};

use crate::Refusal;
use crate::play::session::Session;

pub enum Current {
    Game(Box<Session>),
    /// A position with no layout behind it.
    Analysis(Diagram),
}

impl From<Session> for Current {
    fn from(session: Session) -> Self {
        Self::Game(Box::new(session))
    }
}

impl Current {
    pub fn session(&self) -> Result<&Session, Refusal> {
        match self {
            Self::Game(session) => Ok(session),
            Self::Analysis(_) => Err(Refusal::Analysis),
        }
    }

    pub fn session_mut(&mut self) -> Result<&mut Session, Refusal> {
        match self {
            Self::Game(session) => Ok(session),
            Self::Analysis(_) => Err(Refusal::Analysis),
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.session().ok().map(|session| &session.game)
    }

    pub fn state(&self) -> Option<State> {
        self.game().map(Game::state)
    }

    pub fn is_over(&self) -> bool {
        self.state().is_some_and(State::is_over)
    }

    pub fn position(&self) -> Position<'_> {
        match self {
            Self::Game(session) => session.game.position(),
            Self::Analysis(diagram) => diagram.position(),
        }
    }

    pub fn settings(&self) -> Settings {
        match self {
            Self::Game(session) => session.game.settings(),
            Self::Analysis(diagram) => {
                let position = diagram.position();
                Settings::new(position.size(), position.mines())
                    .expect("a position has a safe cell")
            }
        }
    }
}
