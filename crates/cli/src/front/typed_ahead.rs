//! Keys that were read for one front end but meant for the other.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use minesweeper_tui::event::{KeyCode, KeyEvent, KeyModifiers};
use rustyline::history::History;
use rustyline::{
    Cmd, ConditionalEventHandler, Editor, Event, EventContext, EventHandler, Helper, RepeatCount,
};

#[derive(Default)]
pub struct TypedAhead {
    pub keys: VecDeque<KeyEvent>,
    catcher: Catcher,
}

/// Text for the prompt.
pub enum Typed {
    Line(String),
    /// The start of a line, which may be empty.
    Start(String),
}

/// While it holds a list, it takes every key away from the editor.
#[derive(Clone, Default)]
struct Catcher(Arc<Mutex<Option<Vec<rustyline::KeyEvent>>>>);

impl ConditionalEventHandler for Catcher {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        self.0.lock().ok()?.as_mut()?.extend(event.get(0));
        Some(Cmd::Noop)
    }
}

impl TypedAhead {
    pub fn attach<H: Helper, I: History>(&self, editor: &mut Editor<H, I>) {
        editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(self.catcher.clone())));
    }

    /// rustyline keeps what it has read past a line, and has no way to hand it over. So it is
    /// asked for one more line, on an input that fails rather than waits, and each key is caught.
    #[cfg(unix)]
    pub fn take_from<H: Helper, I: History>(&mut self, editor: &mut Editor<H, I>) {
        let set_waiting = |waits: bool| rustix::io::ioctl_fionbio(std::io::stdin(), !waits);
        let swap = |keys| std::mem::replace(&mut *self.catcher.0.lock().expect("no panic"), keys);
        if set_waiting(false).is_ok() {
            swap(Some(Vec::new()));
            let _ = editor.readline("");
            let _ = set_waiting(true);
            self.keys.extend(swap(None).into_iter().flatten().filter_map(converted));
        }
    }

    /// Windows hands keys over one at a time, so rustyline holds none back.
    #[cfg(not(unix))]
    pub fn take_from<H: Helper, I: History>(&mut self, _: &mut Editor<H, I>) {}

    pub fn next_text(&mut self) -> Typed {
        let mut text = String::new();
        while let Some(KeyEvent { code, modifiers, .. }) = self.keys.pop_front() {
            match (code, modifiers.contains(KeyModifiers::CONTROL)) {
                (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => return Typed::Line(text),
                (KeyCode::Char('d'), true) if text.is_empty() => return Typed::Line("quit".into()),
                (KeyCode::Char('c' | 'u'), true) => text.clear(),
                (KeyCode::Char(typed), false) => text.push(typed),
                (KeyCode::Backspace, _) => _ = text.pop(),
                _ => {}
            }
        }
        Typed::Start(text)
    }
}

#[cfg(unix)]
fn converted(rustyline::KeyEvent(code, held): rustyline::KeyEvent) -> Option<KeyEvent> {
    use rustyline::{KeyCode as Read, Modifiers};
    let mut modifiers = KeyModifiers::empty();
    modifiers.set(KeyModifiers::CONTROL, held.contains(Modifiers::CTRL));
    modifiers.set(KeyModifiers::SHIFT, held.contains(Modifiers::SHIFT));
    let code = match code {
        Read::Char(typed) if held.contains(Modifiers::CTRL) => {
            KeyCode::Char(typed.to_ascii_lowercase())
        }
        Read::Char(typed) => KeyCode::Char(typed),
        Read::Up => KeyCode::Up,
        Read::Down => KeyCode::Down,
        Read::Left => KeyCode::Left,
        Read::Right => KeyCode::Right,
        Read::Enter => KeyCode::Enter,
        Read::Tab => KeyCode::Tab,
        Read::Esc => KeyCode::Esc,
        Read::Backspace => KeyCode::Backspace,
        _ => return None,
    };
    Some(KeyEvent::new(code, modifiers))
}
