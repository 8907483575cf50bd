//! A leaky bucket whose content is time: costs fill it, and it drains by one second each second.

use std::time::Duration;

use tokio::time::Instant;

#[derive(Clone, Copy, Debug)]
pub struct LeakyBucket {
    empty_at: Instant,
}

impl LeakyBucket {
    pub fn empty(now: Instant) -> Self {
        Self { empty_at: now }
    }

    pub fn add(&mut self, cost: Duration, now: Instant) {
        self.empty_at = self.empty_at.max(now) + cost;
    }

    /// Adds `cost` unless that would fill the bucket past `capacity`, and returns whether it has.
    pub fn try_add(&mut self, cost: Duration, capacity: Duration, now: Instant) -> bool {
        let has_room = self.level(now) + cost <= capacity;
        if has_room {
            self.add(cost, now);
        }
        has_room
    }

    /// How much is in the bucket, which is also how long it takes to drain.
    pub fn level(self, now: Instant) -> Duration {
        self.empty_at.duration_since(now)
    }
}
