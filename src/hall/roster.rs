//! Which connections may come in, and which have.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Seat;
use crate::ids::ConnectionId;
use crate::limits::{Address, Meter, Slot, Taken};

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
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    seats: BTreeMap<ConnectionId, (Arc<Seat>, Taken)>,
    /// As the host gave them. Each stands for all of its [`Address`].
    bans: BTreeSet<IpAddr>,
    closed: bool,
}

impl Roster {
    pub(super) fn new(max_connections: usize, bans: Vec<IpAddr>) -> Self {
        Self {
            max_connections,
            state: Mutex::new(State { bans: bans.into_iter().collect(), ..State::default() }),
        }
    }

    pub(super) fn seat(
        &self,
        meter: &Meter,
        make: impl FnOnce() -> Seat,
    ) -> Result<Arc<Seat>, Refusal> {
        let (mut state, share) = (self.state.lock(), meter.share());
        if state.closed {
            return Err(Refusal::Closing);
        } else if state.is_banned(share.address) {
            return Err(Refusal::Banned);
        } else if state.seats.len() >= self.max_connections {
            return Err(Refusal::Full);
        }
        let taken = share.try_take(Slot::Player).ok_or(Refusal::AddressFull)?;
        let seat = Arc::new(make());
        state.seats.insert(seat.id, (seat.clone(), taken));
        Ok(seat)
    }

    pub fn vacate(&self, seat: &Seat) {
        self.state.lock().seats.remove(&seat.id);
    }

    pub fn len(&self) -> usize {
        self.state.lock().seats.len()
    }

    /// In the order in which they came.
    pub fn seats(&self) -> Vec<Arc<Seat>> {
        self.state.lock().seats.values().map(|(seat, _)| seat.clone()).collect()
    }

    pub fn seats_at(&self, address: Address) -> Vec<Arc<Seat>> {
        self.seats().into_iter().filter(|seat| address.has(seat.peer.ip())).collect()
    }

    pub fn bans(&self) -> Vec<IpAddr> {
        self.state.lock().bans.iter().copied().collect()
    }

    pub fn is_banned(&self, address: Address) -> bool {
        self.state.lock().is_banned(address)
    }

    pub(super) fn ban(&self, ip: IpAddr) {
        self.state.lock().bans.insert(ip);
    }

    /// Returns the bans that this lifts.
    pub(super) fn unban(&self, address: Address) -> Vec<IpAddr> {
        let bans = &mut self.state.lock().bans;
        let lifted = bans.range(address.range()).copied().collect();
        bans.retain(|&ip| !address.has(ip));
        lifted
    }

    /// Returns the last seats that there will be.
    pub(super) fn close(&self) -> Vec<Arc<Seat>> {
        self.state.lock().closed = true;
        self.seats()
    }
}

impl State {
    fn is_banned(&self, address: Address) -> bool {
        self.bans.range(address.range()).next().is_some()
    }
}
