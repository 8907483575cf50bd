//! One player's rate limit. It slows a fast client down, and never disconnects it.

use std::time::Duration;

use tokio::time::Instant;

use crate::limits::LeakyBucket;

/// A client may send this much time's worth of commands at once.
const BURST: Duration = Duration::from_secs(10);

pub struct RateLimit {
    /// The time that each command uses up.
    interval: Duration,
    used: LeakyBucket,
}

impl RateLimit {
    /// A rate of 0 means no limit.
    pub fn new(per_second: u32, now: Instant) -> Self {
        let interval = Duration::from_secs(1).checked_div(per_second).unwrap_or_default();
        Self { interval, used: LeakyBucket::empty(now) }
    }

    /// Counts commands that have been carried out. If the next must wait, returns until when.
    pub fn charge(&mut self, commands: u32, now: Instant) -> Option<Instant> {
        self.used.add(self.interval * commands, now);
        let with_next = self.used.level(now) + self.interval;
        (with_next > BURST).then(|| now + (with_next - BURST))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_ten_seconds_of_the_rate_and_the_rest_comes_at_the_rate() {
        let now = Instant::now();
        let mut limit = RateLimit::new(100, now);
        assert_eq!(limit.charge(999, now), None);
        assert_eq!(limit.charge(1, now), Some(now + Duration::from_millis(10)));
        assert_eq!(limit.charge(100, now), Some(now + Duration::from_millis(1010)));
        assert_eq!(limit.charge(999, now + Duration::from_secs(3600)), None);
    }

    #[test]
    fn a_rate_of_zero_never_waits() {
        let now = Instant::now();
        assert_eq!(RateLimit::new(0, now).charge(u32::MAX, now), None);
    }
}
