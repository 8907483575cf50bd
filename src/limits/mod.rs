//! Each address's share of the server. It is the same on every link, and outlives connections.
//!
//! A share has [slots](Slot) that are held and given back, [allowances](Allowance) that are spent
//! and come back with time, room for buffered bytes, and time for work.
//! Each connection draws on it through a [`Meter`].

mod address;
mod buffers;
mod debt;
mod meter;
mod quotas;
mod registry;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;
use strum::{EnumCount, VariantArray};
use tokio::sync::Semaphore;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

pub use address::{Address, Neighbourhood, canonical};
pub use buffers::Hold;
pub use debt::Debt;
pub use meter::Meter;
pub use quotas::{Allowance, Kept, Limits, Slot};
pub use registry::Shares;

use crate::game::Kind;
use buffers::Buffers;

pub struct Share {
    pub address: Address,
    pub limits: Limits,
    slots: [Semaphore; Slot::COUNT],
    /// Where its tasks queue while it is busy, and before that those who have made it so.
    turn: tokio::sync::Mutex<()>,
    debtors: tokio::sync::Mutex<()>,
    state: Mutex<State>,
}

struct State {
    work: Debt,
    spent: [Debt; Allowance::COUNT],
    /// Those that have been paid for, since many may begin the game that makes one.
    tables: HashSet<Kind>,
    buffers: Buffers,
    /// Cancelled by a ban. Its children are the meters'.
    ending: CancellationToken,
}

/// A slot, until this is dropped.
pub struct Taken(Arc<Share>, Slot);

impl Share {
    fn new(address: Address, limits: Limits, ending: CancellationToken) -> Arc<Self> {
        let none = Debt::none(Instant::now());
        let (tables, buffers) = Default::default();
        let state = State { work: none, spent: [none; _], tables, buffers, ending };
        Arc::new(Self {
            address,
            limits,
            slots: std::array::from_fn(|index| Semaphore::new(limits.slots(Slot::VARIANTS[index]))),
            turn: Default::default(),
            debtors: Default::default(),
            state: Mutex::new(state),
        })
    }

    pub fn try_take(self: &Arc<Self>, slot: Slot) -> Option<Taken> {
        self.slots[slot as usize].try_acquire().ok()?.forget();
        Some(Taken(self.clone(), slot))
    }

    /// Waits behind those of the same address.
    async fn take(self: Arc<Self>, slot: Slot) -> Taken {
        self.slots[slot as usize].acquire().await.expect("it is never closed").forget();
        Taken(self, slot)
    }

    async fn next_turn(&self) -> tokio::sync::MutexGuard<'_, ()> {
        let turn = self.turn.lock().await;
        // Behind all that other addresses have sent meanwhile.
        tokio::task::yield_now().await;
        turn
    }

    /// False if nothing is left.
    pub fn spend(&self, allowance: Allowance) -> bool {
        let Some((most, back_in)) = self.limits.allowance(allowance) else { return true };
        let (now, each) = (Instant::now(), back_in / most);
        let spent = &mut self.state.lock().spent[allowance as usize];
        let is_left = spent.at(now) + each <= back_in;
        if is_left {
            spent.add(each, now);
        }
        is_left
    }

    /// Whether the address may begin a table that the leaderboard lacks.
    pub fn spend_on_table(&self, kind: Kind) -> bool {
        let Some((most, _)) = self.limits.allowance(Allowance::Table) else { return true };
        if self.state.lock().tables.contains(&kind) {
            return true;
        }
        let is_left = self.spend(Allowance::Table);
        if is_left {
            let tables = &mut self.state.lock().tables;
            if tables.len() >= most as usize {
                tables.clear();
            }
            tables.insert(kind);
        }
        is_left
    }

    /// Ends its meters. What the address begins later has its share again.
    fn cut_off(&self, next: CancellationToken) {
        let state = &mut *self.state.lock();
        state.work = Debt::none(Instant::now());
        std::mem::replace(&mut state.ending, next).cancel();
    }

    fn owes_anything(&self, now: Instant) -> bool {
        let State { work, spent, .. } = &*self.state.lock();
        spent.iter().chain([work]).any(|debt| !debt.at(now).is_zero())
    }
}

impl Drop for Taken {
    fn drop(&mut self) {
        self.0.slots[self.1 as usize].add_permits(1);
    }
}
