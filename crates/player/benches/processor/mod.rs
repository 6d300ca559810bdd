//! Timing that leaves out waits, such as a 3D frame's for a software adapter to draw its first part.

/// The time for which this thread ran, as Linux counts it.
pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let ran = || {
        // Brings the count up to date.
        std::thread::yield_now();
        let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
        statistics.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6
    };
    let before = ran();
    work();
    ran() - before
}
