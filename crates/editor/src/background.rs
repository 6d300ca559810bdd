//! Work on another thread that follows the edits: it is cancelled as soon as what it is about has changed.

use std::sync::{
    Arc,
    mpsc::{self, Receiver, Sender, TryRecvError},
};

use playproof_level::Game;
use playproof_prove::Cancel;

use crate::Editor;

/// A revision of the open level, in one load of the game.
#[derive(Clone)]
pub struct Version {
    revision: u64,
    game: Load,
}

/// One load of the game. Each reload of a file gives another.
#[derive(Clone)]
pub struct Load(pub Arc<Game>);

impl PartialEq for Load {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision && self.game == other.game
    }
}

impl Version {
    pub fn of(editor: &Editor) -> Self {
        Self { revision: editor.document.revision(), game: Load(editor.program.game.clone()) }
    }
}

/// Runs one job at a time, however fast its `Subject` changes.
pub struct Background<Subject, News> {
    /// That of the latest job, unless it was cancelled.
    subject: Option<Subject>,
    job: Option<Job<News>>,
}

struct Job<News> {
    cancel: Cancel,
    news: Receiver<News>,
}

impl<News> Drop for Job<News> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// The job's end of the line.
pub struct Outbox<News> {
    pub cancel: Cancel,
    news: Sender<News>,
    ctx: egui::Context,
}

impl<News> Outbox<News> {
    pub fn send(&self, news: News) {
        if !self.cancel.is_cancelled() && self.news.send(news).is_ok() {
            self.ctx.request_repaint();
        }
    }
}

impl<Subject, News> Default for Background<Subject, News> {
    fn default() -> Self {
        Self { subject: None, job: None }
    }
}

impl<Subject: Clone + PartialEq, News: Send + 'static> Background<Subject, News> {
    /// Cancels a job about anything else, and tells whether one about `subject` should now be started.
    pub fn is_due(&mut self, subject: &Subject) -> bool {
        if self.subject.as_ref() != Some(subject) {
            self.cancel();
        }
        self.subject.is_none() && self.job.is_none()
    }

    /// The next job is due once this one has stopped, even if it is about the same.
    pub fn cancel(&mut self) {
        self.subject = None;
        self.job.iter().for_each(|job| job.cancel.cancel());
    }

    pub fn start(&mut self, subject: Subject, ctx: &egui::Context, work: impl FnOnce(&Outbox<News>) + Send + 'static) {
        let ((sender, news), cancel, ctx) = (mpsc::channel(), Cancel::default(), ctx.clone());
        let outbox = Outbox { cancel: cancel.clone(), news: sender, ctx: ctx.clone() };
        (self.subject, self.job) = (Some(subject), Some(Job { cancel, news }));
        std::thread::spawn(move || {
            work(&outbox);
            drop(outbox);
            ctx.request_repaint();
        });
    }

    /// What the job has sent since the last call, with what it is about.
    pub fn news(&mut self) -> Vec<(Subject, News)> {
        let mut all = Vec::new();
        while let Some(job) = &self.job {
            match job.news.try_recv() {
                Ok(news) => all.extend(self.subject.clone().map(|subject| (subject, news))),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.job = None,
            }
        }
        all
    }
}
