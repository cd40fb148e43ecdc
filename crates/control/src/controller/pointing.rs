//! The mouse and the finger on the board.

use minesweeper_app::App;
use minesweeper_core::Cell;

use super::Controller;
use crate::mouse::{Gesture, Roles};
use crate::touch::Finger;
use crate::{Effect, Mouse, Touch};

impl Controller {
    pub(super) fn mouse(&mut self, action: Mouse, cell: Option<Cell>, app: &mut App) {
        let outline = self.outline(app);
        self.pointer = cell.filter(|&cell| outline.is_live && outline.size.contains(cell));
        if self.is_stray(cell) && matches!(action, Mouse::Down(_)) {
            return;
        }
        let is_on_a_number =
            self.pointer.is_some_and(|it| app.picture().position.number(it).is_some());
        let roles = match self.game.flag_mode {
            true if is_on_a_number => Roles::ChordOnly,
            true => Roles::Swapped,
            false => Roles::Usual,
        };
        let gesture = self.buttons.feed(action, roles);
        let Some(cell) = self.pointer else { return };
        self.game.cursor = cell;
        if let Some(gesture) = gesture {
            self.flash = None;
            self.game.gesture(gesture, cell, app);
        }
    }

    pub(super) fn touch(&mut self, touch: Touch, app: &mut App) {
        let outline = self.outline(app);
        match touch {
            Touch::Down(cell)
                if outline.is_live && outline.size.contains(cell) && !self.is_stray(Some(cell)) =>
            {
                let is_covered = app.picture().position.number(cell).is_none();
                let long_at = is_covered.then(|| self.now + app.preferences().long_press());
                self.finger = Some(Finger { cell, long_at });
            }
            Touch::Down(_) | Touch::Cancel => self.finger = None,
            Touch::Up => {
                // The tick that should have come first may be late.
                self.finish_long_press(app);
                if let Some(finger) = self.finger.take().filter(|_| outline.is_live) {
                    self.game.gesture(self.tap(finger), finger.cell, app);
                }
            }
        }
    }

    pub(super) fn tap(&self, finger: Finger) -> Gesture {
        if self.game.flag_mode && finger.long_at.is_some() { Gesture::Flag } else { Gesture::Click }
    }

    /// That uses the finger up, so it acts once, and its release does nothing.
    pub(super) fn finish_long_press(&mut self, app: &mut App) {
        let (now, is_live) =
            (self.now, self.outline(app).is_live && !app.picture().stage.is_over());
        if let Some(finger) = self.finger.take_if(|it| it.is_long(now)).filter(|_| is_live) {
            let gesture = if self.game.flag_mode { Gesture::Click } else { Gesture::Flag };
            self.game.effects.push(Effect::Vibrate);
            self.game.gesture(gesture, finger.cell, app);
        }
    }

    /// Whether a press here would be the second of a double click on what covered the board.
    fn is_stray(&mut self, cell: Option<Cell>) -> bool {
        let now = self.now;
        self.uncovered.take_if(|it| it.until <= now || *it.pointer.get_or_insert(cell) != cell);
        self.uncovered.is_some()
    }
}
