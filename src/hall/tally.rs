//! What one connection has done so far. The log sums it up, and the host finds a broken client by it.

use std::time::Duration;

use tokio::time::Instant;

use crate::limits::LeakyBucket;

/// A connection has this many refusals logged at once, and then one in each [`REFUSAL_INTERVAL`].
const REFUSAL_BURST: u32 = 20;
const REFUSAL_INTERVAL: Duration = Duration::from_secs(1);
/// A connection counts as throttled for this long after it was last slowed.
const THROTTLED_FOR: Duration = Duration::from_secs(3);
/// That it is being slowed is logged at most this often.
const THROTTLING_INTERVAL: Duration = Duration::from_secs(10);
/// A connection is failing if this many of its last 32 commands were refused.
const FAILING: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub since: Instant,
    pub commands: u64,
    pub refused: u64,
    /// The games that were begun or resumed.
    pub games: u32,
    /// The code of the last refusal.
    pub last_refusal: Option<&'static str>,
    /// Each bit tells whether one of the last commands was refused. The lowest is the latest.
    recent: u32,
    throttled_until: Instant,
    logged_refusals: LeakyBucket,
    logged_throttling: LeakyBucket,
}

impl Tally {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            since: now,
            commands: 0,
            refused: 0,
            games: 0,
            last_refusal: None,
            recent: 0,
            throttled_until: now,
            logged_refusals: LeakyBucket::empty(now),
            logged_throttling: LeakyBucket::empty(now),
        }
    }

    pub fn is_failing(&self) -> bool {
        self.recent.count_ones() >= FAILING
    }

    pub fn is_throttled(&self, now: Instant) -> bool {
        now < self.throttled_until
    }

    pub(super) fn count_command(&mut self, refusal: Option<&'static str>) {
        self.commands += 1;
        self.refused += u64::from(refusal.is_some());
        self.recent = self.recent << 1 | u32::from(refusal.is_some());
        self.last_refusal = refusal.or(self.last_refusal);
    }

    /// Whether the log has room for another of this connection's refusals.
    pub(super) fn may_log_refusal(&mut self, now: Instant) -> bool {
        self.logged_refusals.try_add(REFUSAL_INTERVAL, REFUSAL_INTERVAL * REFUSAL_BURST, now)
    }

    /// Notes that the connection is being slowed, and returns whether that is news.
    pub(super) fn note_throttled(&mut self, now: Instant) -> bool {
        self.throttled_until = now + THROTTLED_FOR;
        self.logged_throttling.try_add(THROTTLING_INTERVAL, THROTTLING_INTERVAL, now)
    }
}
