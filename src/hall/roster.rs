//! Who may come in, and who has.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use super::{HouseRules, Presence, Seat, WatchEnd, Who};
use crate::leaderboard::Name;
use crate::page::Page;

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

/// A player, as somebody typed it: a name, or `#7` for the number that `who` shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LookupError {
    Nobody,
    /// The numbers of the first few who have that name.
    Several(Vec<u64>),
}

impl Target {
    /// The number of the one candidate that is meant. Letter case matters only between namesakes.
    pub fn pick(&self, candidates: impl Iterator<Item = (u64, Name)>) -> Result<u64, LookupError> {
        let wanted = Name::new(&self.0).unwrap_or_else(|_| Name::trusted(&self.0));
        let number = self.0.rsplit_once('#').map_or(&*self.0, |(_, number)| number).parse().ok();
        let (mut numbered, mut exact, mut alike) = (None, Vec::new(), Vec::new());
        for (id, name) in candidates {
            if number == Some(id) {
                numbered = Some(id);
            }
            if name == wanted {
                exact.push(id);
            } else if caseless(&name).eq(caseless(&wanted)) {
                alike.push(id);
            }
        }
        let mut named = if exact.is_empty() { alike } else { exact };
        named.truncate(5);
        match (numbered, &named[..]) {
            (Some(id), _) if named.is_empty() || self.0.starts_with('#') => Ok(id),
            (_, []) => Err(LookupError::Nobody),
            (_, &[id]) => Ok(id),
            _ => Err(LookupError::Several(named)),
        }
    }
}

fn caseless(name: &Name) -> impl Iterator<Item = char> {
    name.as_str()
        .chars()
        .map(|c| if matches!(c, 'İ' | 'ı') { 'i' } else { c })
        .flat_map(char::to_lowercase)
}

pub struct Roster {
    max_connections: usize,
    max_per_address: usize,
    last_id: AtomicU64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    seats: BTreeMap<u64, Arc<Seat>>,
    per_address: HashMap<IpAddr, usize>,
    bans: BTreeSet<IpAddr>,
    closed: bool,
}

impl Roster {
    pub(super) fn new(rules: &HouseRules, bans: Vec<IpAddr>) -> Self {
        Self {
            max_connections: rules.max_connections,
            max_per_address: rules.max_per_address,
            last_id: AtomicU64::new(0),
            state: Mutex::new(State { bans: bans.into_iter().collect(), ..State::default() }),
        }
    }

    pub fn next_id(&self) -> u64 {
        self.last_id.fetch_add(1, Ordering::Relaxed) + 1
    }

    pub(super) fn seat(&self, who: Who) -> Result<Arc<Seat>, Refusal> {
        let mut state = self.state.lock();
        let address = who.peer.ip();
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
        let seat = Arc::new(Seat::new(who));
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
        drop(state);
        seat.dismiss_watchers(WatchEnd::Left);
    }

    pub fn len(&self) -> usize {
        self.state.lock().seats.len()
    }

    /// In the order in which they came.
    pub fn seats(&self) -> Vec<Arc<Seat>> {
        self.state.lock().seats.values().cloned().collect()
    }

    pub fn page(&self, number: usize, size: usize) -> Page<Presence> {
        Page::of(self.state.lock().seats.values(), number, size).map(|seat| seat.presence())
    }

    pub fn find(&self, target: &Target) -> Result<Arc<Seat>, LookupError> {
        let seats = self.seats();
        let id = target.pick(seats.iter().map(|seat| (seat.id, seat.who().name)))?;
        seats.into_iter().find(|seat| seat.id == id).ok_or(LookupError::Nobody)
    }

    pub fn bans(&self) -> Vec<IpAddr> {
        self.state.lock().bans.iter().copied().collect()
    }

    pub fn is_banned(&self, address: IpAddr) -> bool {
        self.state.lock().bans.contains(&address.to_canonical())
    }

    pub(super) fn set_banned(&self, address: IpAddr, banned: bool) {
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
