//! Which connections may come in, and which have.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Client;
use crate::ids::ConnectionId;
use crate::limits::{Address, Meter, Slot, Taken};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    /// The server has as many connections as it takes.
    Full,
    /// Your address has as many connections as one address may have.
    AddressFull,
    /// The host has banned your address.
    Banned,
    /// The server is shutting down.
    #[strum(serialize = "shutdown")]
    Closing,
}

impl Refusal {
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}

pub struct Roster {
    max_connections: usize,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    clients: BTreeMap<ConnectionId, (Arc<Client>, Taken)>,
    /// Each ban is kept as the host gave it, and stands for all of its [`Address`].
    bans: BTreeSet<IpAddr>,
    closed: bool,
}

impl Roster {
    pub(super) fn new(max_connections: usize, bans: Vec<IpAddr>) -> Self {
        let state = State { bans: bans.into_iter().collect(), ..State::default() };
        Self { max_connections, state: Mutex::new(state) }
    }

    pub(super) fn add(
        &self,
        meter: &Meter,
        make: impl FnOnce() -> Client,
    ) -> Result<Arc<Client>, Refusal> {
        let share = meter.share();
        let mut state = self.state.lock();
        if state.closed {
            return Err(Refusal::Closing);
        } else if state.is_banned(share.address) {
            return Err(Refusal::Banned);
        } else if state.clients.len() >= self.max_connections {
            return Err(Refusal::Full);
        }
        let taken = share.try_take(Slot::Player).ok_or(Refusal::AddressFull)?;
        let client = Arc::new(make());
        state.clients.insert(client.id, (client.clone(), taken));
        Ok(client)
    }

    pub fn remove(&self, client: &Client) {
        self.state.lock().clients.remove(&client.id);
    }

    pub fn len(&self) -> usize {
        self.state.lock().clients.len()
    }

    /// Lists the clients in the order in which they came.
    pub fn clients(&self) -> Vec<Arc<Client>> {
        self.state.lock().clients.values().map(|(client, _)| client.clone()).collect()
    }

    pub fn clients_at(&self, address: Address) -> Vec<Arc<Client>> {
        self.clients().into_iter().filter(|client| address.has(client.peer.ip())).collect()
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

    /// Refuses all newcomers from now on, and returns the clients who are here.
    pub(super) fn close(&self) -> Vec<Arc<Client>> {
        self.state.lock().closed = true;
        self.clients()
    }
}

impl State {
    fn is_banned(&self, address: Address) -> bool {
        self.bans.range(address.range()).next().is_some()
    }
}
