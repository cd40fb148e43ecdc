//! Ctrl-Z and `fg`.

#[cfg(unix)]
pub use unix::Suspension;

#[cfg(unix)]
mod unix {
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
    use std::sync::{Arc, LazyLock};

    use signal_hook::consts::{SIGCONT, SIGTSTP};
    use signal_hook::flag;

    #[derive(Default)]
    struct Flags {
        /// A handler cannot be taken away again, so while this is up it acts as the default does.
        stops_at_once: Arc<AtomicBool>,
        is_asked: Arc<AtomicBool>,
        has_continued: Arc<AtomicBool>,
    }

    static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
        let flags = Flags::default();
        let _ = flag::register_conditional_default(SIGTSTP, flags.stops_at_once.clone());
        let _ = flag::register(SIGTSTP, flags.is_asked.clone());
        let _ = flag::register(SIGCONT, flags.has_continued.clone());
        flags
    });

    /// While it lives, a request to suspend waits until the terminal has been given back.
    pub struct Suspension;

    impl Suspension {
        pub fn watch() -> Self {
            for flag in [&FLAGS.stops_at_once, &FLAGS.is_asked, &FLAGS.has_continued] {
                flag.store(false, SeqCst);
            }
            Self
        }

        pub fn is_asked(&self) -> bool {
            FLAGS.is_asked.load(SeqCst)
        }

        /// After SIGSTOP, which cannot be put off, the shell has had the terminal.
        pub fn has_continued(&self) -> bool {
            FLAGS.has_continued.swap(false, SeqCst)
        }

        /// Returns after `fg`. The whole job stops, as it does for Ctrl-Z anywhere.
        pub fn suspend(&self) {
            FLAGS.stops_at_once.store(true, SeqCst);
            let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
            std::mem::forget(Self::watch());
        }
    }

    impl Drop for Suspension {
        fn drop(&mut self) {
            FLAGS.stops_at_once.store(true, SeqCst);
        }
    }
}

/// Windows has no job control.
#[cfg(not(unix))]
pub struct Suspension;

#[cfg(not(unix))]
impl Suspension {
    pub fn watch() -> Self {
        Self
    }

    pub fn is_asked(&self) -> bool {
        false
    }

    pub fn has_continued(&self) -> bool {
        false
    }

    pub fn suspend(&self) {}
}
