//! Ctrl-C, and being told to end. Where a handler cannot be set, the system's default is no worse.

#[cfg(unix)]
pub use unix::{on_interrupt, on_termination};

#[cfg(unix)]
mod unix {
    use std::io::{self, IsTerminal, Write};

    use rustix::termios;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGTTOU};
    use signal_hook::iterator::Signals;

    fn watch(signals: &'static [i32], handle: impl Fn(i32) + Send + 'static) {
        if let Ok(mut signals) = Signals::new(signals) {
            let _ = std::thread::Builder::new().spawn(move || signals.forever().for_each(handle));
        }
    }

    pub fn on_interrupt(handle: impl Fn() + Send + 'static) {
        watch(&[SIGINT], move |_| handle());
    }

    fn is_in_the_background() -> bool {
        termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp())
    }

    /// Runs `tidy_up`, gives the terminal back as it is now, and lets the signal end the process.
    pub fn on_termination(tidy_up: impl Fn() + Send + 'static) {
        const PASTE_MARKS_OFF: &[u8] = b"\x1b[?2004l";
        let modes = termios::tcgetattr(io::stdin()).ok();
        // `kill %1` wakes a stopped job to end it. By default, its next touch of the terminal would
        // stop it again first. Here that comes after the signal to end, which has a lower number.
        watch(&[SIGTERM, SIGHUP, SIGQUIT, SIGTTIN, SIGTTOU], move |signal| {
            let end = move || _ = signal_hook::low_level::emulate_default_handler(signal);
            if matches!(signal, SIGTTIN | SIGTTOU) {
                if is_in_the_background() {
                    end();
                }
                return;
            }
            // A terminal that takes no more output must not keep the process alive.
            let _ = std::thread::Builder::new().spawn(move || {
                std::thread::sleep(std::time::Duration::from_secs(5));
                end();
            });
            tidy_up();
            if is_in_the_background() {
                return end();
            }
            // Held to the end, so that no frame comes after.
            let mut out = io::stdout().lock();
            minesweeper_tui::restore();
            if let Some(modes) = modes.as_ref().filter(|_| out.is_terminal()) {
                let _ = out.write_all(PASTE_MARKS_OFF).and_then(|()| out.flush());
                let _ = termios::tcsetattr(io::stdin(), termios::OptionalActions::Now, modes);
            }
            end();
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
