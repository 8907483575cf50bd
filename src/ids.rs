//! Numbers that name things. None is used twice, across restarts too.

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
    /// A person or a bot. It is the number in `guest-7` and `#7`.
    PlayerId,
    /// The log's `session`.
    ConnectionId,
    GameId
}

impl PlayerId {
    /// Of the results of format 1, a duel's bot, and the host's desk.
    pub const NOBODY: Self = Self(0);
}

impl ConnectionId {
    pub const DESK: Self = Self(0);

    /// Players and connections are numbered in one row, and a newcomer has one number for both.
    pub fn first_player(self) -> PlayerId {
        PlayerId(self.0)
    }
}

/// A row of numbers. The disk knows one that lies ahead, and a start after a crash goes on from there.
#[derive(Debug)]
pub struct Counter {
    last: AtomicU64,
    reserved: AtomicU64,
}

impl Counter {
    /// How far ahead the disk is asked to stay.
    pub const LEAD: u64 = 10_000;

    pub fn new(last: u64, reserved: u64) -> Self {
        Self { last: last.into(), reserved: reserved.into() }
    }

    pub fn last(&self) -> u64 {
        self.last.load(Relaxed)
    }

    pub fn next_reserved(&self) -> Option<u64> {
        let advance = |last: u64| (last < self.reserved.load(Relaxed)).then_some(last + 1);
        self.last.fetch_update(Relaxed, Relaxed, advance).ok().map(|last| last + 1)
    }

    pub fn is_running_low(&self) -> bool {
        self.last() + Self::LEAD / 2 > self.reserved.load(Relaxed)
    }

    pub fn reserve(&self, up_to: u64) {
        self.reserved.store(up_to, Relaxed);
    }
}
