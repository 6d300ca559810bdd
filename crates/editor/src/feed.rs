//! Work on another thread that hands its results over one at a time, and wakes the window for each.

use std::{
    sync::mpsc::{self, Receiver, TryRecvError},
    thread::JoinHandle,
};

use egui::Context;

/// Dropping it waits for the thread, so that the program never ends halfway through an import or a drawing.
pub struct Feed<T>(Option<(Receiver<T>, JoinHandle<()>)>);

impl<T> Default for Feed<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Feed<T> {
    /// `work` is given a function that hands a result over, and tells whether anyone still wants more.
    pub fn start(ctx: &Context, work: impl FnOnce(&dyn Fn(T) -> bool) + Send + 'static) -> Self {
        let ((sender, results), ctx) = (mpsc::channel(), ctx.clone());
        let thread = std::thread::spawn(move || {
            work(&|result| sender.send(result).inspect(|()| ctx.request_repaint()).is_ok());
            drop(sender);
            ctx.request_repaint();
        });
        Self(Some((results, thread)))
    }

    /// Until its last result has been taken.
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn take(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.0.try_recv();
        self.0.take_if(|_| matches!(result, Err(TryRecvError::Disconnected)));
        result.ok()
    }
}

impl<T> Drop for Feed<T> {
    fn drop(&mut self) {
        if let Some((results, thread)) = self.0.take() {
            drop(results);
            let _ = thread.join();
        }
    }
}
