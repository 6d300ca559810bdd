//! One piece of work on a thread of its own, whose answer a later frame picks up.

use std::sync::mpsc::{self, Receiver, TryRecvError};

/// Dropping or replacing it lets the work run on, and forgets its answer.
pub struct Task<T>(Option<Receiver<T>>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn start(ctx: &egui::Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((sender, answer), ctx) = (mpsc::channel(), ctx.clone());
        std::thread::spawn(move || {
            if sender.send(work()).is_ok() {
                ctx.request_repaint();
            }
        });
        Self(Some(answer))
    }

    /// Holds until the answer is picked up.
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The answer, once.
    pub fn answer(&mut self) -> Option<T> {
        match self.0.as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => None,
            ended => self.0.take().and(ended.ok()),
        }
    }

    /// `None` if the work panicked.
    pub fn wait(&mut self) -> Option<T> {
        self.0.take()?.recv().ok()
    }
}
