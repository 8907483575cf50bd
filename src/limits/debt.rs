//! The generic cell rate algorithm: a debt of time, which passing time pays off.

use std::time::Duration;

use tokio::time::Instant;

/// Only the moment at which it will be paid is kept.
#[derive(Clone, Copy)]
pub struct Debt(Instant);

impl Debt {
    pub fn none(now: Instant) -> Self {
        Self(now)
    }

    /// Returns what is owed then.
    pub fn add(&mut self, cost: Duration, now: Instant) -> Duration {
        self.0 = self.0.max(now) + cost;
        self.at(now)
    }

    pub fn at(self, now: Instant) -> Duration {
        self.0.duration_since(now)
    }
}
