//! How much work scripts may do in one tick.

use std::{cell::Cell, time::Duration};

use playproof_level::limits;
use web_time::Instant;

/// One step can be slow, such as sorting a huge table, so a clock stands behind the count. It is read only once
/// this many steps are spent, which ordinary ticks never reach.
const STEPS_BEFORE_CLOCK: u32 = 32;
const STEPS_BETWEEN_LOOKS: u32 = 16;
const LONGEST_TICK: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(crate) struct Allowance {
    spent: Cell<u32>,
    since: Cell<Option<Instant>>,
}

impl Allowance {
    #[inline]
    pub fn renew(&self) {
        self.spent.set(0);
        self.since.set(None);
    }

    /// Spends a step if there is nothing to check at it.
    #[inline]
    pub fn spend_unwatched(&self) -> bool {
        let spent = self.spent.get().saturating_add(1);
        let is_unwatched =
            spent < STEPS_BEFORE_CLOCK || (spent <= limits::SCRIPT_STEPS && !spent.is_multiple_of(STEPS_BETWEEN_LOOKS));
        self.spent.set(if is_unwatched { spent } else { spent - 1 });
        is_unwatched
    }

    /// Once it has failed, it fails until renewed, so `pcall` cannot outlast it.
    #[inline]
    pub fn spend(&self, steps: u32) -> Result<(), String> {
        let spent = self.spent.get().saturating_add(steps);
        self.spent.set(spent);
        if spent < STEPS_BEFORE_CLOCK {
            return Ok(());
        }
        if spent > limits::SCRIPT_STEPS {
            return Err(format!(
                "scripts passed the limit of {} steps in one tick: is this an endless loop?",
                limits::SCRIPT_STEPS
            ));
        }
        if spent.is_multiple_of(STEPS_BETWEEN_LOOKS) {
            let since = self.since.get().unwrap_or_else(Instant::now);
            self.since.set(Some(since));
            if since.elapsed() > LONGEST_TICK {
                self.spent.set(limits::SCRIPT_STEPS);
                return Err(format!(
                    "scripts ran for over {} seconds in one tick: is this an endless loop?",
                    LONGEST_TICK.as_secs()
                ));
            }
        }
        Ok(())
    }
}
