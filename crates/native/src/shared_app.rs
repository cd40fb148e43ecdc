//! The app as a front end shares it with its helper threads.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use minesweeper_app::{Activity, App};

#[derive(Clone)]
pub struct SharedApp {
    app: Arc<Mutex<App>>,
    activity: Arc<Activity>,
}

impl SharedApp {
    pub fn new(app: App) -> Self {
        Self { activity: app.activity().clone(), app: Arc::new(Mutex::new(app)) }
    }

    pub fn lock(&self) -> MutexGuard<'_, App> {
        self.app.lock().expect("a panic ends the process")
    }

    /// Calls [`App::tick`] every second, for as long as the app lives.
    pub fn start_ticking(&self) {
        let app = Arc::downgrade(&self.app);
        let tick = move || app.upgrade().map(|app| _ = app.try_lock().map(|mut app| app.tick()));
        let _ = std::thread::Builder::new().spawn(move || {
            while tick().is_some() {
                std::thread::sleep(Duration::from_secs(1));
            }
        });
    }

    /// For a process that is told to end: stops the running action, saves, and allows no more.
    pub fn close_for_good(&self) {
        const PATIENCE: Duration = Duration::from_secs(3);
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            self.activity.request_stop();
            if let Ok(mut app) = self.app.try_lock() {
                app.close();
                return std::mem::forget(app);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}
