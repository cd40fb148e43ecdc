//! The app and its controller, from the first request to the end of the worker.

use std::sync::Arc;
use std::time::Duration;

use minesweeper_app::{App, Existing, Host, MemoryStore, NewGame, Store, Stored};
use minesweeper_control::scene::Sight;
use minesweeper_control::{Controller, Event, Input, Opening};
use minesweeper_core::Level;
use serde_json::{Value, json};

use crate::host::{Browser, HOME, Imports};
use crate::requests::{Request, Start, Timed, View};
use crate::scenes;

pub struct Visit {
    host: Arc<Browser>,
    app: App,
    controller: Controller,
    view: View,
    /// Those that the player handed over last.
    files: Vec<String>,
}

impl Visit {
    pub fn new(start: &str, imports: Imports) -> serde_json::Result<Self> {
        let start: Start = serde_json::from_str(start)?;
        let stored = start.entries.into_iter().map(|it| Stored {
            path: it.path.into(),
            bytes: Some(it.text.into_bytes()),
            modified: Duration::from_millis(it.modified as u64),
        });
        let host = Arc::new(Browser::new(MemoryStore::holding(stored), imports));
        host.set_clocks(start.now, start.date);
        // With a board chosen, the unfinished game is set aside and not resumed.
        let choices =
            NewGame { level: (!start.resumes).then_some(Level::Beginner), ..NewGame::default() };
        let mut app = App::new(host.clone(), &choices).expect("a beginner board fits in memory");
        let opening = Opening { greeting: app.open(&choices), action: None };
        let controller = Controller::in_browser(&mut app, start.system.system(), opening);
        Ok(Self { host, app, controller, view: View::default(), files: Vec::new() })
    }

    /// Takes a list of requests, and answers once for all of them.
    pub fn handle(&mut self, requests: &str) -> serde_json::Result<String> {
        for Timed { now, date, request } in serde_json::from_str::<Vec<Timed>>(requests)? {
            self.host.set_clocks(now, date);
            match request {
                Request::View(view) => self.view = view,
                Request::System(choices) => self.controller.set_system(choices.system(), &self.app),
                other => other.into_event().into_iter().for_each(|event| self.follow(event)),
            }
        }
        self.app.tick();
        Ok(self.answer().to_string())
    }

    pub fn put_file(&self, name: &str, bytes: &[u8]) {
        let _ = self.host.store.write(name.as_ref(), bytes, Existing::Replace);
    }

    pub fn take_file(&self, name: &str) -> Vec<u8> {
        let bytes = self.host.store().read(name.as_ref()).unwrap_or_default();
        let _ = self.host.store.remove(name.as_ref());
        bytes
    }

    fn follow(&mut self, event: Event) {
        let files = match &event {
            Event::File(name) => vec![name.clone()],
            Event::Files(names) => names.clone(),
            _ => Vec::new(),
        };
        // The coach's next step may go back to one of its files, so they stay until others come.
        if !files.is_empty() {
            for old in std::mem::replace(&mut self.files, files)
                .iter()
                .filter(|it| !self.files.contains(it))
            {
                let _ = self.host.store.remove(old.as_ref());
            }
        }
        self.controller.handle(Input { time: self.host.now(), event }, &mut self.app);
    }

    fn answer(&mut self) -> Value {
        let (outline, picture) = (self.controller.outline(&self.app), self.app.picture());
        let sight = Sight {
            window: outline
                .crop
                .filter(|it| it.size().cells() <= 10_000)
                .unwrap_or(self.view.window(outline.size)),
            map: None,
        };
        let effects = self.controller.take_effects();
        let changes = self
            .host
            .store
            .take_changes()
            .into_iter()
            .filter(|it| it.path.parent().is_some_and(|it| it.starts_with(HOME)));
        let change = |it: Stored| {
            let text = it.bytes.as_deref().map(String::from_utf8_lossy);
            json!({ "path": it.path.to_string_lossy(), "text": text, "modified": it.modified.as_millis() as u64 })
        };
        json!({
            "scene": scenes::scene(&self.controller.scene(&self.app, sight), outline, self.app.preferences()),
            "effects": effects.iter().filter_map(scenes::effect).collect::<Value>(),
            "changes": changes.map(change).collect::<Value>(),
            "nextTick": self.controller.time_to_next_tick(&self.app).map(|it| it.as_millis() as u64),
            "hasBegun": picture.position.open() + picture.position.flags() > 0,
        })
    }
}
