//! A rate limit that slows a client, and never drops it.

use std::time::Duration;

use tokio::time::Instant;

use crate::limits::Debt;

/// So much of the rate may be used at once.
const BURST: Duration = Duration::from_secs(10);

pub struct Pace {
    interval: Duration,
    debt: Debt,
}

impl Pace {
    /// A rate of 0 is no limit.
    pub fn new(per_second: u32, now: Instant) -> Self {
        let interval = Duration::from_secs(1).checked_div(per_second).unwrap_or_default();
        Self { interval, debt: Debt::none(now) }
    }

    /// Counts commands that are done, and tells until when the next has to wait.
    pub fn charge(&mut self, commands: u32, now: Instant) -> Option<Instant> {
        self.debt.add(self.interval * commands, now);
        let debt = self.debt.at(now) + self.interval;
        debt.checked_sub(BURST).filter(|wait| !wait.is_zero()).map(|wait| now + wait)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_ten_seconds_of_the_rate_and_the_rest_comes_at_the_rate() {
        let now = Instant::now();
        let mut pace = Pace::new(100, now);
        assert_eq!(pace.charge(999, now), None);
        assert_eq!(pace.charge(1, now), Some(now + Duration::from_millis(10)));
        assert_eq!(pace.charge(100, now), Some(now + Duration::from_millis(1010)));
        assert_eq!(pace.charge(999, now + Duration::from_secs(3600)), None);
    }

    #[test]
    fn a_rate_of_zero_never_waits() {
        let now = Instant::now();
        assert_eq!(Pace::new(0, now).charge(u32::MAX, now), None);
    }
}
