//! The thread that writes the journal. It always writes the newest entry, so it never falls behind by more than one.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::JoinHandle,
    time::Duration,
};

use playproof_level::Problem;

use super::journal::{Entry, Journal};

/// How soon a write that failed, as on a full disk, is tried again.
const RETRY: Duration = Duration::from_secs(1);

/// Dropping it waits for the last entry, and leaves the journal as that has it.
pub struct Scribe {
    entries: Option<Sender<Option<Entry>>>,
    /// How many entries are neither written nor overtaken by one that is.
    owed: Arc<AtomicUsize>,
    pub failures: Receiver<Problem>,
    thread: Option<JoinHandle<()>>,
}

impl Scribe {
    pub fn start(mut journal: Journal, ctx: egui::Context) -> Self {
        let ((entries, inbox), (failed, failures)) = (mpsc::channel::<Option<Entry>>(), mpsc::channel());
        let owed = Arc::new(AtomicUsize::new(0));
        let debt = owed.clone();
        let thread = std::thread::spawn(move || {
            let (mut newest, mut taken, mut is_failing) = (None, 0, false);
            loop {
                let first = match inbox.recv_timeout(if is_failing { RETRY } else { Duration::MAX }) {
                    Err(RecvTimeoutError::Disconnected) => return,
                    first => first.ok(),
                };
                for entry in first.into_iter().chain(inbox.try_iter()) {
                    (newest, taken) = (entry, taken + 1);
                }
                let written = match &newest {
                    Some(entry) => journal.write(entry),
                    None => {
                        journal.clear();
                        Ok(())
                    }
                };
                let was_failing = std::mem::replace(&mut is_failing, written.is_err());
                match written {
                    Ok(()) => _ = debt.fetch_sub(std::mem::take(&mut taken), Ordering::SeqCst),
                    Err(_) if was_failing => {}
                    Err(problem) => {
                        let _ = failed.send(problem);
                        ctx.request_repaint();
                    }
                }
            }
        });
        Self { entries: Some(entries), owed, failures, thread: Some(thread) }
    }

    /// `None` says that there is nothing to recover.
    pub fn note(&self, entry: Option<Entry>) {
        self.owed.fetch_add(1, Ordering::SeqCst);
        if let Some(entries) = &self.entries {
            let _ = entries.send(entry);
        }
    }

    pub fn is_behind(&self) -> bool {
        self.owed.load(Ordering::SeqCst) > 0
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.entries = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
