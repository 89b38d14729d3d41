//! Waiting for a process, and counting only the time that is its own doing.
//!
//! That is the time in which it ran, or slept while the grader waited for it. The grader waits in
//! short glances, so it can tell when it has been stopped itself. Where the system tells whether the
//! process was stopped, or in line for a processor, that time is left out too.

use std::mem;
use std::time::{Duration, Instant};

use crate::os::{self, Activity};
use crate::{Cancel, Cutoff, Deadline, limits};

/// How long the grader waits at a time, and so how long a cancellation can go unnoticed.
pub(crate) const GLANCE: Duration = Duration::from_millis(20);

/// How often the time is counted.
const LAP: Duration = Duration::from_millis(50);

/// Charges a group of processes' time to a deadline.
pub(crate) struct Stopwatch {
    group: u32,
    deadline: Deadline,
    cancel: Cancel,
    lap_start: Instant,
    /// The group's activity when this lap began.
    before: Activity,
    /// How much of this lap the grader has spent waiting.
    waited: Duration,
    /// All the waiting that has not been charged.
    excused: Duration,
}

impl Stopwatch {
    pub(crate) fn start(group: u32, deadline: Deadline, cancel: Cancel) -> Self {
        Self {
            group,
            deadline,
            cancel,
            lap_start: Instant::now(),
            before: Activity::default(),
            waited: Duration::ZERO,
            excused: Duration::ZERO,
        }
    }

    /// Calls `glance`, which waits for a [`GLANCE`] at most, until it finds something.
    /// It is a stall if the group uses up `patience` first.
    pub(crate) fn wait<T>(
        &mut self,
        patience: Duration,
        mut glance: impl FnMut() -> Option<T>,
    ) -> Result<T, Cutoff> {
        let mut silence = Duration::ZERO;
        loop {
            if self.cancel.is_set() {
                return Err(Cutoff::Cancelled);
            } else if self.deadline.has_passed() {
                return Err(Cutoff::OutOfTime);
            } else if silence >= patience {
                return Err(Cutoff::Stalled);
            } else if self.excused >= limits::STARVATION {
                return Err(Cutoff::Starved);
            }
            let start = Instant::now();
            let found = glance();
            self.waited += observed(start, GLANCE);
            if self.lap_start.elapsed() >= LAP {
                silence += self.end_lap(os::activity(self.group));
            }
            if let Some(found) = found {
                return Ok(found);
            }
        }
    }

    /// Charges for the lap that has ended with this `activity`, and returns the charge.
    fn end_lap(&mut self, activity: Option<Activity>) -> Duration {
        let (lap, waited) = (observed(self.lap_start, LAP), mem::take(&mut self.waited));
        let mut charge = lap;
        if let Some(now) = activity {
            charge = lap.min(own_time(self.before, now, waited));
            self.before = now;
        }
        self.deadline.spend(charge);
        self.excused += waited.saturating_sub(charge);
        self.lap_start = Instant::now();
        charge
    }
}

impl Drop for Stopwatch {
    /// Without this, processes that each live for less than a lap would never use up a deadline.
    /// For so short a time, it does not pay to search the machine for the rest of the group.
    fn drop(&mut self) {
        self.end_lap(os::own_activity(self.group));
    }
}

/// The time since `start`. If that is far more than `expected`, the grader was not there to see it.
fn observed(start: Instant, expected: Duration) -> Duration {
    start.elapsed().min(2 * expected)
}

/// The time that a group answers for between two readings, for `waited` of which it was awaited.
fn own_time(before: Activity, now: Activity, waited: Duration) -> Duration {
    let ran = now.ran.saturating_sub(before.ran);
    // A wait for a processor is added up only once it is over, so this cannot rely on `queued`.
    if !now.is_asleep {
        return ran;
    }
    let queued = now.queued.saturating_sub(before.queued);
    ran.max(waited.saturating_sub(queued))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds that are charged, out of 60 that were waited.
    fn charge(is_asleep: bool, ran: u64, queued: u64) -> u128 {
        let [ran, queued, waited] = [ran, queued, 60].map(Duration::from_millis);
        own_time(
            Activity::default(),
            Activity {
                is_asleep,
                ran,
                queued,
            },
            waited,
        )
        .as_millis()
    }

    #[test]
    fn sleeping_and_spinning_are_charged_in_full() {
        assert_eq!(charge(true, 0, 0), 60);
        assert_eq!(charge(false, 60, 0), 60);
    }

    #[test]
    fn being_kept_from_running_is_free() {
        assert_eq!(charge(false, 0, 0), 0);
        assert_eq!(charge(false, 10, 0), 10);
        assert_eq!(charge(true, 10, 45), 15);
    }
}
