//! What one connection has done so far. The log sums it up, and the host finds a broken client by it.

use std::time::Duration;

use tokio::time::Instant;

use crate::limits::LeakyBucket;

/// A connection has this many refusals logged at once, and then one in each [`REFUSAL_INTERVAL`].
const REFUSAL_BURST: u32 = 20;
const REFUSAL_INTERVAL: Duration = Duration::from_secs(1);
/// A connection counts as slowed for this long after it was last slowed.
const SLOWED_FOR: Duration = Duration::from_secs(3);
/// The log warns at most this often that a connection is failing, or is being slowed.
const WARNING_INTERVAL: Duration = Duration::from_secs(10);
/// A connection is failing if this many of its last 32 commands were refused.
const FAILING: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub since: Instant,
    /// The games that were begun or resumed.
    pub games: u32,
    pub of_connection: Commands,
    /// This and the next two begin anew at a login or a logout, since the computer may be shared.
    pub of_player: Commands,
    /// The code of the last refusal.
    pub last_refusal: Option<&'static str>,
    /// Each bit tells whether one of the last commands was refused. The lowest is the latest.
    recent: u32,
    slowed_until: Instant,
    logged_refusals: LeakyBucket,
    logged_failing: LeakyBucket,
    logged_slowing: LeakyBucket,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Commands {
    pub sent: u64,
    pub refused: u64,
}

impl Tally {
    pub(super) fn new(now: Instant) -> Self {
        let empty = LeakyBucket::empty(now);
        Self {
            since: now,
            games: 0,
            of_connection: Commands::default(),
            of_player: Commands::default(),
            last_refusal: None,
            recent: 0,
            slowed_until: now,
            logged_refusals: empty,
            logged_failing: empty,
            logged_slowing: empty,
        }
    }

    pub fn is_failing(&self) -> bool {
        self.recent.count_ones() >= FAILING
    }

    pub fn is_slowed(&self, now: Instant) -> bool {
        now < self.slowed_until
    }

    pub(super) fn count_command(&mut self, refusal: Option<&'static str>) {
        for commands in [&mut self.of_connection, &mut self.of_player] {
            commands.sent += 1;
            commands.refused += u64::from(refusal.is_some());
        }
        self.recent = self.recent << 1 | u32::from(refusal.is_some());
        self.last_refusal = refusal.or(self.last_refusal);
    }

    pub(super) fn change_player(&mut self) {
        (self.of_player, self.last_refusal, self.recent) = Default::default();
    }

    /// Whether the log has room for another of this connection's refusals.
    pub(super) fn may_log_refusal(&mut self, now: Instant) -> bool {
        self.logged_refusals.try_add(REFUSAL_INTERVAL, REFUSAL_INTERVAL * REFUSAL_BURST, now)
    }

    /// Whether the connection is failing, and a warning of that is due.
    pub(super) fn should_warn_of_failing(&mut self, now: Instant) -> bool {
        self.is_failing() && self.logged_failing.try_add(WARNING_INTERVAL, WARNING_INTERVAL, now)
    }

    /// Notes that the connection is being slowed, and returns whether a warning of that is due.
    pub(super) fn note_slowed(&mut self, now: Instant) -> bool {
        self.slowed_until = now + SLOWED_FOR;
        self.logged_slowing.try_add(WARNING_INTERVAL, WARNING_INTERVAL, now)
    }
}
