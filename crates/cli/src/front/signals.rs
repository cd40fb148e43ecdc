//! Ctrl-C, and being told to end. Where a handler cannot be set, the system's default is no worse.

#[cfg(unix)]
pub use unix::{on_interrupt, on_termination};

#[cfg(unix)]
mod unix {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    fn watch(signals: &'static [i32], handle: impl Fn(i32) + Send + 'static) {
        if let Ok(mut signals) = Signals::new(signals) {
            let _ = std::thread::Builder::new().spawn(move || signals.forever().for_each(handle));
        }
    }

    pub fn on_interrupt(handle: impl Fn() + Send + 'static) {
        watch(&[SIGINT], move |_| handle());
    }

    /// Runs `tidy_up`, and then lets the signal end the process.
    pub fn on_termination(tidy_up: impl Fn() + Send + 'static) {
        watch(&[SIGTERM, SIGHUP, SIGQUIT], move |signal| {
            tidy_up();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        });
    }
}

#[cfg(windows)]
pub fn on_interrupt(handle: impl Fn() + Send + 'static) {
    let _ = ctrlc::set_handler(handle);
}

/// Windows gives no time for it. The clock is saved every second there, as everywhere.
#[cfg(windows)]
pub fn on_termination(_tidy_up: impl Fn() + Send + 'static) {}
