//! The server's clock. It tells the running time, the date, and a date that has held for a while.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::Timestamp;

/// The hall reads the clock twice a second. After a longer gap than this, the machine has slept or the
/// process was stopped, and the rest of the gap is not counted.
const LONGEST_STEP: Duration = Duration::from_secs(2);
/// A date that moves further than this against the running time has jumped.
const JUMP: Duration = Duration::from_secs(60);
/// A jump ahead is believed once it has held for this long.
const SETTLING: Duration = Duration::from_secs(30);

/// How long servers have run on this data, in milliseconds. It stands still while none runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunningTime(pub u64);

impl Add<Duration> for RunningTime {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis() as u64))
    }
}

/// The difference is zero if `earlier` is later.
impl Sub for RunningTime {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

/// Tells the machine's date, which may be wrong.
pub type DateSource = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub struct Clock {
    date: DateSource,
    started: RunningTime,
    state: Mutex<State>,
}

struct State {
    read_at: Instant,
    /// The running time since `started`.
    elapsed: Duration,
    believed: Reading,
    /// The first reading after a jump ahead that is not believed yet.
    doubted: Option<Reading>,
}

/// A date, with the running time at which it was read.
#[derive(Clone, Copy)]
struct Reading(Timestamp, RunningTime);

impl Reading {
    /// What the date would be at that running time, had it not jumped since this reading.
    fn date_at(self, running: RunningTime) -> Timestamp {
        self.0 + (running - self.1)
    }
}

impl Clock {
    /// Goes on from the last server's last reading. New data has no date.
    pub fn new(date: DateSource, last_date: Option<Timestamp>, started: RunningTime) -> Self {
        let believed = Reading(last_date.unwrap_or_else(&*date), started);
        let state =
            State { read_at: Instant::now(), elapsed: Duration::ZERO, believed, doubted: None };
        Self { date, started, state: Mutex::new(state) }
    }

    /// The running time at which this server started.
    pub fn started(&self) -> RunningTime {
        self.started
    }

    pub fn running(&self) -> RunningTime {
        let (mut state, now) = (self.state.lock(), Instant::now());
        let step = now - std::mem::replace(&mut state.read_at, now);
        state.elapsed += step.min(LONGEST_STEP);
        self.started + state.elapsed
    }

    pub fn date(&self) -> Timestamp {
        (self.date)()
    }

    /// The date, less any jump ahead that has not held for half a minute. What cannot be taken back,
    /// such as ending a try, goes by this.
    pub fn settled_date(&self) -> Timestamp {
        let (date, running) = (self.date(), self.running());
        let state = &mut *self.state.lock();
        let expected = state.believed.date_at(running);
        if date > expected + JUMP {
            let has_held = |first: &Reading| {
                let expected = first.date_at(running);
                (date - expected).max(expected - date) <= JUMP
            };
            let first = state.doubted.filter(has_held).unwrap_or(Reading(date, running));
            if running - first.1 < SETTLING {
                state.doubted = Some(first);
                return expected;
            }
        }
        (state.believed, state.doubted) = (Reading(date, running), None);
        date
    }

    /// Lets a test pass days without the hall's two ticks for each second of them.
    #[cfg(test)]
    pub fn skip(&self, time: Duration) {
        self.state.lock().elapsed += time;
    }
}
