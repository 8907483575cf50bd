//! Bounds the HTTP connections, in all and for each address. Players are counted by the hall.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

const MAX_CONNECTIONS: usize = 2048;
/// A browser opens up to six at once, however few players an address may have.
const MIN_PER_ADDRESS: usize = 32;

pub struct Gate {
    per_address: usize,
    open: Arc<Mutex<Open>>,
}

#[derive(Default)]
struct Open {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Counts until it is dropped.
pub struct Pass(Arc<Mutex<Open>>, IpAddr);

impl Gate {
    /// 0 players for each address is no limit.
    pub fn new(players_per_address: usize) -> Self {
        let per_address = match players_per_address {
            0 => MAX_CONNECTIONS,
            players => players.max(MIN_PER_ADDRESS),
        };
        Self { per_address, open: Arc::default() }
    }

    pub fn enter(&self, address: IpAddr) -> Option<Pass> {
        let mut open = self.open.lock();
        let own = open.by_address.get(&address).copied().unwrap_or(0);
        if open.total >= MAX_CONNECTIONS || own >= self.per_address {
            return None;
        }
        open.total += 1;
        open.by_address.insert(address, own + 1);
        Some(Pass(self.open.clone(), address))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.0.lock();
        open.total -= 1;
        if let Some(own @ 2..) = open.by_address.remove(&self.1) {
            open.by_address.insert(self.1, own - 1);
        }
    }
}
