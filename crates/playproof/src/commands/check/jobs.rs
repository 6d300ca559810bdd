//! Spreads the levels over threads that share one memory cap, and shows how far they are.

use std::{
    collections::BTreeSet,
    io::{self, IsTerminal},
    num::NonZeroUsize,
    panic,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use playproof_prove::Budget;

use super::findings::{Checked, Checker};
use crate::output;

/// With a smaller share than this, too many levels would have to be checked again.
const LEAST_MEMORY: usize = 64 << 20;
/// The main thread's, which scripts are known to fit in.
const STACK_BYTES: usize = 8 << 20;

/// In the order of `names`, however many threads there are.
pub fn check_all(alone: &Checker<'_>, names: &[String]) -> Vec<Checked> {
    let wanted = alone.args.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let jobs = wanted.min(names.len()).min(alone.budget.memory / LEAST_MEMORY).max(1);
    let sharing = Checker { budget: Budget { memory: alone.budget.memory / jobs, ..alone.budget.clone() }, ..*alone };
    let (progress, next) = (Progress::new(names.len()), AtomicUsize::new(0));
    let work = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(name) = names.get(index) else { return done };
            done.extend(progress.during(name, || sharing.check(name)).map(|checked| (index, checked)));
        }
    };
    let mut done = thread::scope(|scope| {
        // A thread that cannot be had only leaves more for the others.
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..jobs).filter_map(spawn).collect();
        let mut done = work();
        for other in others {
            done.extend(other.join().unwrap_or_else(|panic| panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|(index, _)| *index);

    // The count of jobs must not decide a verdict, so a level that outgrew its share gets all the memory.
    let settle = |(index, checked): (usize, Checked)| {
        if jobs == 1 || !checked.lacked_memory {
            return Some(checked);
        }
        progress.bar.inc_length(1);
        progress.during(&names[index], || alone.check(&names[index]))
    };
    let checked = done.into_iter().filter_map(settle).collect();
    progress.bar.finish_and_clear();
    checked
}

/// A bar in a terminal, and a line for each level in a log.
struct Progress<'a> {
    bar: ProgressBar,
    busy: Mutex<BTreeSet<&'a str>>,
}

impl<'a> Progress<'a> {
    fn new(levels: usize) -> Self {
        let style =
            ProgressStyle::with_template("{spinner:.cyan} {bar:24.cyan/238} {pos}/{len} {elapsed:.dim} {wide_msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("━━");
        let bar = ProgressBar::new(levels as u64).with_style(style);
        bar.enable_steady_tick(Duration::from_millis(100));
        Self { bar, busy: Mutex::default() }
    }

    fn during(&self, name: &'a str, check: impl FnOnce() -> Option<Checked>) -> Option<Checked> {
        self.update(|busy| _ = busy.insert(name));
        let checked = check();
        self.update(|busy| {
            busy.remove(name);
            self.bar.inc(1);
            if let Some(checked) = checked.as_ref().filter(|_| !io::stderr().is_terminal()) {
                let (done, all) = (self.bar.position(), self.bar.length().unwrap_or(0));
                output::note(format_args!("[{done}/{all}] {name}: {}", checked.verdict().word()));
            }
        });
        checked
    }

    fn update(&self, change: impl FnOnce(&mut BTreeSet<&'a str>)) {
        let mut busy = self.busy.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut busy);
        self.bar.set_message(output::inert(&Vec::from_iter(busy.iter().copied()).join(", ")));
    }
}
