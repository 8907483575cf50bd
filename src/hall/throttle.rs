//! Slows the guessing of the host's token, per address and across reconnects.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

use crate::limits::Address;

const FIRST_DELAY: Duration = Duration::from_millis(250);
const LONGEST_DELAY: Duration = Duration::from_secs(2);
/// The guessers at an address who have not missed yet get each turn this much earlier.
const HEAD_START: Duration = Duration::from_millis(50);
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const FORGET_AFTER: Duration = Duration::from_secs(10 * 60);
const MAX_ADDRESSES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    Wrong,
    /// The guess was not looked at.
    TooMany,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesser {
    New,
    HasMissed,
}

#[derive(Default)]
pub struct Throttle {
    /// The addresses that do not fit share the turns of `None`.
    penalties: Mutex<HashMap<Option<Address>, Penalty>>,
}

#[derive(Clone, Copy)]
struct Penalty {
    until: Instant,
    delay: Duration,
}

enum Try {
    Right,
    Wrong { next_turn: Instant },
    Early { next_turn: Instant },
}

impl Throttle {
    /// Runs `check` at the address's next turn. A right guess waits like any other, or its speed
    /// would give it away, but it uses up no turn.
    pub async fn attempt(
        &self,
        address: Address,
        guesser: Guesser,
        check: impl Fn() -> bool,
    ) -> Result<(), Denied> {
        let give_up = Instant::now() + LONGEST_WAIT;
        let handicap = if guesser == Guesser::New { Duration::ZERO } else { HEAD_START };
        loop {
            match self.try_now(address, handicap, &check) {
                Try::Right => return Ok(()),
                Try::Wrong { next_turn } => {
                    sleep_until(next_turn + HEAD_START).await;
                    return Err(Denied::Wrong);
                }
                Try::Early { next_turn } if next_turn > give_up => return Err(Denied::TooMany),
                Try::Early { next_turn } => sleep_until(next_turn).await,
            }
        }
    }

    fn try_now(&self, address: Address, handicap: Duration, check: impl Fn() -> bool) -> Try {
        let mut address = Some(address);
        let now = Instant::now();
        let remembered = |penalty: &Penalty| now < penalty.until + FORGET_AFTER;
        let mut penalties = self.penalties.lock();
        if penalties.len() >= MAX_ADDRESSES && !penalties.contains_key(&address) {
            penalties.retain(|_, penalty| remembered(penalty));
            if penalties.len() >= MAX_ADDRESSES {
                address = None;
            }
        }
        let earlier = penalties.get(&address).copied().filter(remembered);
        if let Some(next_turn) = earlier.map(|it| it.until + handicap).filter(|&turn| now < turn) {
            return Try::Early { next_turn };
        }
        if check() {
            return Try::Right;
        }
        let delay = earlier.map_or(FIRST_DELAY, |last| LONGEST_DELAY.min(last.delay * 2));
        penalties.insert(address, Penalty { until: now + delay, delay });
        Try::Wrong { next_turn: now + delay }
    }
}
