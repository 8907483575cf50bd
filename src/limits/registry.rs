//! Finds an address's share, and forgets those that are unused.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::{Limits, LocalNetworks, Share};

/// Unused shares are swept out when there are this many, and then whenever their number doubles.
const FIRST_SWEEP: usize = 256;
/// With this many shares, a sweep also forgets the unused ones that still owe something.
const MAX_REMEMBERED: usize = 20_000;

/// The shares of all addresses.
pub struct Shares {
    pub limits: Limits,
    pub local_networks: LocalNetworks,
    closing: CancellationToken,
    registry: Mutex<Registry>,
}

struct Registry {
    shares: HashMap<super::Address, Arc<Share>>,
    sweep_at: usize,
}

impl Shares {
    /// Cancelling `closing` ends every meter, so that nobody waits for a turn during a shutdown.
    pub fn new(limits: Limits, local_networks: LocalNetworks, closing: CancellationToken) -> Self {
        let registry = Registry { shares: HashMap::new(), sweep_at: FIRST_SWEEP };
        Self { limits, local_networks, closing, registry: Mutex::new(registry) }
    }

    /// The share that `ip` draws on.
    pub fn of(&self, ip: IpAddr) -> Arc<Share> {
        let address = self.local_networks.address_of(ip);
        let mut registry = self.registry.lock();
        if registry.shares.len() >= registry.sweep_at {
            registry.sweep();
        }
        let new = || Share::new(address, self.limits, self.closing.child_token());
        registry.shares.entry(address).or_insert_with(new).clone()
    }

    /// Ends all of an address's connections but the host's, for a ban.
    pub fn cut_off(&self, share: &Share) {
        share.cut_off(self.closing.child_token());
    }

    #[cfg(test)]
    pub(super) fn len(&self) -> usize {
        self.registry.lock().shares.len()
    }
}

impl Registry {
    fn sweep(&mut self) {
        let now = Instant::now();
        let forgives_debts = self.shares.len() >= MAX_REMEMBERED;
        self.shares.retain(|_, share| {
            // No other thread can raise a count of 1, since that takes the registry's lock.
            let is_in_use = Arc::strong_count(share) > 1;
            is_in_use || (!forgives_debts && share.owes_anything(now))
        });
        self.sweep_at = (2 * self.shares.len()).max(FIRST_SWEEP);
    }
}
