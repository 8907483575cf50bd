//! Finds an address's share, and forgets those that are unused.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::{Limits, Neighbourhood, Share};

const FIRST_SWEEP: usize = 256;
/// Past this many, those who have gone are forgiven what they owe.
const MAX_REMEMBERED: usize = 20_000;

pub struct Shares {
    pub limits: Limits,
    pub neighbourhood: Neighbourhood,
    closing: CancellationToken,
    known: Mutex<Known>,
}

struct Known {
    shares: HashMap<super::Address, Arc<Share>>,
    sweep_at: usize,
}

impl Shares {
    /// Once the server is `closing`, nobody waits for a turn.
    pub fn new(limits: Limits, neighbourhood: Neighbourhood, closing: CancellationToken) -> Self {
        let known = Known { shares: HashMap::new(), sweep_at: FIRST_SWEEP };
        Self { limits, neighbourhood, closing, known: Mutex::new(known) }
    }

    pub fn of(&self, ip: IpAddr) -> Arc<Share> {
        let (address, known) = (self.neighbourhood.address_of(ip), &mut *self.known.lock());
        if known.shares.len() >= known.sweep_at {
            known.sweep();
        }
        let new = || Share::new(address, self.limits, self.closing.child_token());
        known.shares.entry(address).or_insert_with(new).clone()
    }

    /// For a ban.
    pub fn cut_off(&self, share: &Share) {
        share.cut_off(self.closing.child_token());
    }

    #[cfg(test)]
    pub(super) fn len(&self) -> usize {
        self.known.lock().shares.len()
    }
}

impl Known {
    fn sweep(&mut self) {
        let (now, forgives) = (Instant::now(), self.shares.len() >= MAX_REMEMBERED);
        self.shares.retain(|_, share| {
            Arc::strong_count(share) > 1 || (!forgives && share.owes_anything(now))
        });
        self.sweep_at = (2 * self.shares.len()).max(FIRST_SWEEP);
    }
}
