//! How much a search may spend, and how another thread stops it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

#[derive(Clone, Debug)]
pub struct Budget {
    /// By the wall clock.
    pub time: Duration,
    /// In bytes.
    pub memory: usize,
    pub cancel: Cancel,
}

impl Default for Budget {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), memory: 1 << 30, cancel: Cancel::default() }
    }
}

/// Copies share one flag. A search that is cancelled returns at once, as if its time had run out.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
