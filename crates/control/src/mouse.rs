//! From presses and releases to what a desktop player means by them.

use crate::{Mouse, MouseButton};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The left button alone went down.
    Press,
    /// And came up.
    Click,
    Flag,
    Chord,
}

#[derive(Default)]
pub struct Buttons {
    left: bool,
    right: bool,
    middle: bool,
    /// The left button has done its work, and its release does nothing.
    is_spent: bool,
}

impl Buttons {
    /// What a release would do now.
    pub fn pending(&self) -> Option<Gesture> {
        match self {
            Self { middle: true, .. } | Self { left: true, right: true, .. } => {
                Some(Gesture::Chord)
            }
            Self { left: true, is_spent: false, .. } => Some(Gesture::Click),
            _ => None,
        }
    }

    pub fn spend(&mut self) {
        self.is_spent = true;
    }

    pub fn feed(&mut self, action: Mouse) -> Option<Gesture> {
        match action {
            Mouse::Down(MouseButton::Left) => {
                (self.left, self.is_spent) = (true, false);
                (self.pending() == Some(Gesture::Click)).then_some(Gesture::Press)
            }
            Mouse::Down(MouseButton::Right) => {
                self.right = true;
                self.pending().is_none().then_some(Gesture::Flag)
            }
            Mouse::Down(MouseButton::Middle) => {
                self.middle = true;
                None
            }
            Mouse::Up(button) => self.release(button),
            // A release outside the window is never reported, but this says that none is held.
            Mouse::Hover => {
                *self = Self::default();
                None
            }
            Mouse::Drag => None,
        }
    }

    fn release(&mut self, reported: MouseButton) -> Option<Gesture> {
        let gesture = self.pending();
        // A front end that cannot tell which button came up says the left one.
        let held = match reported {
            MouseButton::Left if self.left => &mut self.left,
            MouseButton::Left if self.middle => &mut self.middle,
            MouseButton::Left | MouseButton::Right => &mut self.right,
            MouseButton::Middle => &mut self.middle,
        };
        if !std::mem::take(held) {
            return None;
        }
        self.is_spent = true;
        gesture
    }
}
