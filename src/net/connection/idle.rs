//! When a player who does nothing is warned, and then disconnected.

use std::time::Duration;

use tokio::time::Instant;

/// This stands for no limit, and keeps a deadline from overflowing.
const NEVER: Duration = Duration::from_secs(10 * 365 * 24 * 60 * 60);

pub struct IdleTimer {
    last_active: Instant,
    pub has_warned: bool,
}

impl IdleTimer {
    pub fn starting_at(now: Instant) -> Self {
        Self { last_active: now, has_warned: false }
    }

    /// When the player is warned or, once they have been, disconnected. Zero means no `timeout`.
    pub fn deadline(&self, timeout: Duration) -> Instant {
        let limit = if timeout.is_zero() { NEVER } else { timeout.min(NEVER) };
        let disconnect_at = self.last_active + limit;
        if self.has_warned { disconnect_at } else { disconnect_at - grace(timeout) }
    }
}

/// How long before the `timeout` the warning comes.
pub fn grace(timeout: Duration) -> Duration {
    (timeout / 2).min(Duration::from_secs(60))
}
