//! Where work that may take long is done.

pub trait Worker {
    /// Returns when `job` has run, once.
    fn complete(&mut self, job: &mut (dyn FnMut() + Send));
}

/// On the thread that asks.
pub struct Inline;

impl Worker for Inline {
    fn complete(&mut self, job: &mut (dyn FnMut() + Send)) {
        job();
    }
}
