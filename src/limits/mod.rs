//! Limits on what one network address may use, so that no client can starve the others.
//!
//! Each address has a [`Share`], which is the same for every kind of link and outlives its
//! connections. A share has [slots](Slot) that are taken and given back, [allowances](Allowance)
//! that are spent and refill with time, room for buffered bytes, and time for work. Each connection
//! draws on it through a [`Meter`], and `quotas.rs` has the figures.
//!
//! The locks here call no other module while they are held, so any code may use a share or a meter
//! under a lock of its own. The registry's lock is taken before a share's.

mod address;
mod bucket;
mod buffers;
mod meter;
mod quotas;
mod registry;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use strum::{EnumCount, VariantArray};
use tokio::sync::Semaphore;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

pub use address::{Address, LocalNetworks, canonical};
pub use bucket::LeakyBucket;
pub use buffers::Hold;
pub use meter::Meter;
pub use quotas::{Allowance, Kept, Limits, Slot};
pub use registry::Shares;

use crate::game::Kind;
use buffers::Buffers;
use quotas::Quota;

/// What one address is using of the server.
pub struct Share {
    pub address: Address,
    pub limits: Limits,
    slots: [Semaphore; Slot::COUNT],
    /// While the address is busy, each of its tasks holds this for one step.
    turn: tokio::sync::Mutex<()>,
    /// The connections that have used the most queue here before they queue for `turn`.
    heavy_users: tokio::sync::Mutex<()>,
    state: Mutex<State>,
}

struct State {
    /// The work that the address has caused, and that time has not yet paid off.
    debt: LeakyBucket,
    /// What is spent of each allowance, as the time that it takes to refill.
    spent: [LeakyBucket; Allowance::COUNT],
    /// The new tables that are paid for. A whole class may start the game that makes one table.
    paid_tables: HashSet<Kind>,
    buffers: Buffers,
    /// A ban cancels this token, and with it each meter's child token.
    ended: CancellationToken,
}

/// A slot that is in use. Dropping it gives the slot back.
pub struct Taken {
    share: Arc<Share>,
    slot: Slot,
}

impl Share {
    fn new(address: Address, limits: Limits, ended: CancellationToken) -> Arc<Self> {
        let empty = LeakyBucket::empty(Instant::now());
        Arc::new(Self {
            address,
            limits,
            slots: std::array::from_fn(|index| Semaphore::new(limits.slots(Slot::VARIANTS[index]))),
            turn: Default::default(),
            heavy_users: Default::default(),
            state: Mutex::new(State {
                debt: empty,
                spent: [empty; _],
                paid_tables: HashSet::new(),
                buffers: Buffers::default(),
                ended,
            }),
        })
    }

    /// Takes a slot, if the address has one free.
    pub fn try_take(self: &Arc<Self>, slot: Slot) -> Option<Taken> {
        self.slots[slot as usize].try_acquire().ok()?.forget();
        Some(Taken { share: self.clone(), slot })
    }

    /// Takes a slot, after the address's earlier requests for one.
    async fn take(self: Arc<Self>, slot: Slot) -> Taken {
        self.slots[slot as usize].acquire().await.expect("it is never closed").forget();
        Taken { share: self, slot }
    }

    async fn next_turn(&self) -> tokio::sync::MutexGuard<'_, ()> {
        let turn = self.turn.lock().await;
        // tokio runs a task that was just woken next, so the address's tasks could hand one worker
        // thread on among themselves. Yielding lets that thread's other tasks go first.
        tokio::task::yield_now().await;
        turn
    }

    fn debt(&self) -> Duration {
        self.state.lock().debt.level(Instant::now())
    }

    /// Adds `cost` to the address's debt, and returns the new debt.
    fn add_debt(&self, cost: Duration, now: Instant) -> Duration {
        let mut state = self.state.lock();
        state.debt.add(cost, now);
        state.debt.level(now)
    }

    /// Spends one unit of an allowance. Returns false if none is left.
    pub fn spend(&self, allowance: Allowance) -> bool {
        let Some(quota) = self.limits.allowance(allowance) else { return true };
        self.state.lock().spend(allowance, quota)
    }

    /// Pays for a table that the leaderboard does not have yet, unless the address has already
    /// paid for it. Returns false if the allowance is spent.
    pub fn spend_on_table(&self, kind: Kind) -> bool {
        let Some(quota) = self.limits.allowance(Allowance::Table) else { return true };
        // One lock covers the check and the payment, so that two threads cannot both pay.
        let mut state = self.state.lock();
        if state.paid_tables.contains(&kind) {
            return true;
        }
        if !state.spend(Allowance::Table, quota) {
            return false;
        }
        if state.paid_tables.len() >= quota.count as usize {
            state.paid_tables.clear();
        }
        state.paid_tables.insert(kind);
        true
    }

    /// Ends the address's meters and forgives its debt. Later meters descend from `next`.
    fn cut_off(&self, next: CancellationToken) {
        let mut state = self.state.lock();
        state.debt = LeakyBucket::empty(Instant::now());
        std::mem::replace(&mut state.ended, next).cancel();
    }

    fn owes_anything(&self, now: Instant) -> bool {
        let State { debt, spent, .. } = &*self.state.lock();
        spent.iter().chain([debt]).any(|bucket| !bucket.level(now).is_zero())
    }
}

impl State {
    fn spend(&mut self, allowance: Allowance, quota: Quota) -> bool {
        // The clock is read under the lock. With an earlier time, what other threads have spent
        // since then would look larger than it is.
        let now = Instant::now();
        let cost = quota.refill_time / quota.count;
        self.spent[allowance as usize].try_add(cost, quota.refill_time, now)
    }
}

impl Drop for Taken {
    fn drop(&mut self) {
        self.share.slots[self.slot as usize].add_permits(1);
    }
}
