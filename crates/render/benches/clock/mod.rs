//! Timing that other work on the machine disturbs little.

use std::time::Instant;

/// The wall clock, less any time that the system says this thread spent waiting for a processor.
pub fn busy_milliseconds(work: impl FnOnce()) -> f64 {
    let waited = || {
        let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
        statistics.split(' ').nth(1).and_then(|nanoseconds| nanoseconds.parse::<f64>().ok()).unwrap_or(0.0) / 1e6
    };
    let (before, start) = (waited(), Instant::now());
    work();
    start.elapsed().as_secs_f64() * 1e3 - (waited() - before)
}
