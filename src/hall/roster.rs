//! Which connections may come in, and which have.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use parking_lot::Mutex;

use super::{HouseRules, Seat};
use crate::ids::ConnectionId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Full,
    AddressFull,
    Banned,
    Closing,
}

impl Refusal {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::AddressFull => "address_full",
            Self::Banned => "banned",
            Self::Closing => "shutdown",
        }
    }
}

pub struct Roster {
    max_connections: usize,
    max_per_address: usize,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    seats: BTreeMap<ConnectionId, Arc<Seat>>,
    per_address: HashMap<IpAddr, usize>,
    bans: BTreeSet<IpAddr>,
    closed: bool,
}

impl Roster {
    pub(super) fn new(rules: &HouseRules, bans: Vec<IpAddr>) -> Self {
        Self {
            max_connections: rules.max_connections,
            max_per_address: rules.max_per_address,
            state: Mutex::new(State { bans: bans.into_iter().collect(), ..State::default() }),
        }
    }

    pub(super) fn seat(&self, id: ConnectionId, peer: SocketAddr) -> Result<Arc<Seat>, Refusal> {
        let mut state = self.state.lock();
        let address = peer.ip();
        let neighbours = state.per_address.get(&address).copied().unwrap_or(0);
        if state.closed {
            return Err(Refusal::Closing);
        } else if state.bans.contains(&address) {
            return Err(Refusal::Banned);
        } else if state.seats.len() >= self.max_connections {
            return Err(Refusal::Full);
        } else if self.max_per_address != 0 && neighbours >= self.max_per_address {
            return Err(Refusal::AddressFull);
        }
        let seat = Arc::new(Seat::new(id, peer));
        state.per_address.insert(address, neighbours + 1);
        state.seats.insert(seat.id, seat.clone());
        Ok(seat)
    }

    pub fn vacate(&self, seat: &Seat) {
        let mut state = self.state.lock();
        if state.seats.remove(&seat.id).is_some() {
            let address = seat.peer.ip();
            if let Some(others @ 1..) = state.per_address.remove(&address).map(|all| all - 1) {
                state.per_address.insert(address, others);
            }
        }
    }

    pub fn len(&self) -> usize {
        self.state.lock().seats.len()
    }

    /// In the order in which they came.
    pub fn seats(&self) -> Vec<Arc<Seat>> {
        self.state.lock().seats.values().cloned().collect()
    }

    pub fn bans(&self) -> Vec<IpAddr> {
        self.state.lock().bans.iter().copied().collect()
    }

    pub fn is_banned(&self, address: IpAddr) -> bool {
        self.state.lock().bans.contains(&address.to_canonical())
    }

    pub fn set_banned(&self, address: IpAddr, banned: bool) {
        let bans = &mut self.state.lock().bans;
        if banned {
            bans.insert(address);
        } else {
            bans.remove(&address);
        }
    }

    /// Returns the last seats that there will be.
    pub(super) fn close(&self) -> Vec<Arc<Seat>> {
        self.state.lock().closed = true;
        self.seats()
    }
}
