//! The ids of players, connections and games. None is used twice, even across restarts.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    /// Identifies a person or a bot. It is the number in `guest-7` and `#7`.
    PlayerId,
    /// Identifies a connection. The log calls it `session`.
    ConnectionId,
    /// Identifies a stored game.
    GameId
}

impl PlayerId {
    /// Stands in where there is no player: for results from data format 1, a duel's bot, the host
    /// at the console or the shell, and the server's own actions.
    pub const NOBODY: Self = Self(0);
}

impl ConnectionId {
    /// Stands in for the console and the shell, which have no player's connection.
    pub const DESK: Self = Self(0);

    /// The id of the guest that this connection starts as. Players and connections share one
    /// sequence of numbers.
    pub fn guest_id(self) -> PlayerId {
        PlayerId(self.0)
    }
}

/// Hands out a sequence of ids.
///
/// The store reserves ids ahead of their use, by writing the highest one to disk. After a crash the
/// sequence goes on from there, so no id is used twice.
#[derive(Debug)]
pub struct Counter {
    last: AtomicU64,
    reserved: AtomicU64,
}

impl Counter {
    /// How many ids the store reserves ahead.
    pub const LEAD: u64 = 10_000;

    pub fn new(last: u64, reserved: u64) -> Self {
        Self { last: last.into(), reserved: reserved.into() }
    }

    pub fn last(&self) -> u64 {
        self.last.load(Relaxed)
    }

    /// Takes the next id, unless the reserved ones are used up.
    pub fn next_reserved(&self) -> Option<u64> {
        let advance = |last: u64| (last < self.reserved.load(Relaxed)).then_some(last + 1);
        self.last.fetch_update(Relaxed, Relaxed, advance).ok().map(|last| last + 1)
    }

    /// Whether less than half of the lead is left.
    pub fn is_running_low(&self) -> bool {
        self.last() + Self::LEAD / 2 > self.reserved.load(Relaxed)
    }

    /// Allows the ids `up_to` this one to be handed out.
    pub fn reserve(&self, up_to: u64) {
        self.reserved.store(up_to, Relaxed);
    }
}
