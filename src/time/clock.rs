//! The server's clock, which tells three kinds of time.
//!
//! - The *running time* counts only while a server runs. It measures play.
//! - The *date* is the machine's, and may jump.
//! - The *settled date* ignores a jump ahead until it has lasted for a while.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::Timestamp;

/// The hall reads the clock twice a second. After a longer gap than this, the machine has slept or the
/// process was stopped, and the rest of the gap is not counted.
const MAX_COUNTED_GAP: Duration = Duration::from_secs(2);
/// A date that moves further than this against the running time has jumped.
const JUMP_THRESHOLD: Duration = Duration::from_secs(60);
/// A jump ahead is believed once it has held for this long.
const SETTLING_TIME: Duration = Duration::from_secs(30);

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
    /// The latest reading whose date is trusted.
    trusted: Reading,
    /// The first reading after a jump ahead that has not settled yet.
    pending_jump: Option<Reading>,
}

/// A date, with the running time at which it was read.
#[derive(Clone, Copy)]
struct Reading {
    date: Timestamp,
    running: RunningTime,
}

impl Reading {
    /// What the date would be at that running time, had it not jumped since this reading.
    fn date_at(self, running: RunningTime) -> Timestamp {
        self.date + (running - self.running)
    }
}

impl Clock {
    /// Goes on from the previous server's last reading. A new data file has no `last_date`.
    pub fn new(date: DateSource, last_date: Option<Timestamp>, started: RunningTime) -> Self {
        let trusted = Reading { date: last_date.unwrap_or_else(&*date), running: started };
        let state =
            State { read_at: Instant::now(), elapsed: Duration::ZERO, trusted, pending_jump: None };
        Self { date, started, state: Mutex::new(state) }
    }

    /// The running time at which this server started.
    pub fn started(&self) -> RunningTime {
        self.started
    }

    pub fn running(&self) -> RunningTime {
        let mut state = self.state.lock();
        let now = Instant::now();
        let gap = now - state.read_at;
        state.read_at = now;
        state.elapsed += gap.min(MAX_COUNTED_GAP);
        self.started + state.elapsed
    }

    pub fn date(&self) -> Timestamp {
        (self.date)()
    }

    /// The date, less any jump ahead that has not lasted for half a minute. Whatever cannot be
    /// undone, such as ending a try, goes by this.
    pub fn settled_date(&self) -> Timestamp {
        let date = self.date();
        let running = self.running();
        let reading = Reading { date, running };
        let state = &mut *self.state.lock();
        let expected = state.trusted.date_at(running);
        if date > expected + JUMP_THRESHOLD {
            let has_held = |first: &Reading| {
                let expected = first.date_at(running);
                (date - expected).max(expected - date) <= JUMP_THRESHOLD
            };
            let first = state.pending_jump.filter(has_held).unwrap_or(reading);
            if running - first.running < SETTLING_TIME {
                state.pending_jump = Some(first);
                return expected;
            }
        }
        state.trusted = reading;
        state.pending_jump = None;
        date
    }

    /// Lets a test pass days without the hall's two ticks for each second of them.
    #[cfg(test)]
    pub fn skip(&self, time: Duration) {
        self.state.lock().elapsed += time;
    }
}
