//! Slows the guessing of the host's token, per address and across reconnects.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

const FIRST_DELAY: Duration = Duration::from_millis(250);
const LONGEST_DELAY: Duration = Duration::from_secs(2);
/// A wrong guess is answered this long after the next turn has begun, so that whoever waits at the
/// same address goes before the guesser's next try.
const HEAD_START: Duration = Duration::from_millis(50);
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const FORGET_AFTER: Duration = Duration::from_secs(10 * 60);
const MAX_ADDRESSES: usize = 10_000;
/// The addresses that do not fit share this one's turns.
const OVERFLOW: IpAddr = IpAddr::V6(Ipv6Addr::UNSPECIFIED);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    Wrong,
    /// The guess was not looked at.
    TooMany,
}

pub struct Throttle {
    penalties: Mutex<HashMap<IpAddr, Penalty>>,
    closing: CancellationToken,
}

#[derive(Clone, Copy)]
struct Penalty {
    until: Instant,
    delay: Duration,
}

enum Try<T> {
    Right(T),
    Wrong { next_turn: Instant },
    Early { next_turn: Instant },
}

impl Throttle {
    pub fn new(closing: CancellationToken) -> Self {
        Self { penalties: Mutex::default(), closing }
    }

    /// Runs `check` at the address's next turn. A right guess waits like any other, or its speed
    /// would give it away, but it uses up no turn.
    pub async fn attempt<T>(
        &self,
        address: IpAddr,
        mut check: impl FnMut() -> Option<T>,
    ) -> Result<T, Denied> {
        let give_up = Instant::now() + LONGEST_WAIT;
        loop {
            let turn = match self.try_now(address, &mut check) {
                Try::Right(found) => return Ok(found),
                Try::Wrong { next_turn } => {
                    self.wait(next_turn + HEAD_START).await;
                    return Err(Denied::Wrong);
                }
                Try::Early { next_turn } if next_turn > give_up => return Err(Denied::TooMany),
                Try::Early { next_turn } => next_turn,
            };
            self.wait(turn).await.ok_or(Denied::TooMany)?;
        }
    }

    /// `None` if the server stops first.
    async fn wait(&self, until: Instant) -> Option<()> {
        self.closing.run_until_cancelled(sleep_until(until)).await
    }

    fn try_now<T>(&self, mut address: IpAddr, check: impl FnOnce() -> Option<T>) -> Try<T> {
        let now = Instant::now();
        let remembered = |penalty: &Penalty| now < penalty.until + FORGET_AFTER;
        let mut penalties = self.penalties.lock();
        if penalties.len() >= MAX_ADDRESSES && !penalties.contains_key(&address) {
            penalties.retain(|_, penalty| remembered(penalty));
            if penalties.len() >= MAX_ADDRESSES {
                address = OVERFLOW;
            }
        }
        let earlier = penalties.get(&address).copied().filter(remembered);
        if let Some(penalty) = earlier.filter(|penalty| now < penalty.until) {
            return Try::Early { next_turn: penalty.until };
        }
        check().map(Try::Right).unwrap_or_else(|| {
            let delay = earlier.map_or(FIRST_DELAY, |last| LONGEST_DELAY.min(last.delay * 2));
            penalties.insert(address, Penalty { until: now + delay, delay });
            Try::Wrong { next_turn: now + delay }
        })
    }
}
