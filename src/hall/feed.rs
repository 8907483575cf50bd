//! What players have just done, for the host's console and live screen. It is kept only while one is open.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;

use crate::game::{Ending, Outcome};
use crate::ids::PlayerId;
use crate::matches::Tag;
use crate::players::{Name, RoomCode, Who};
use crate::time::{RunningTime, Timestamp};

const KEPT: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeedEvent {
    Connected,
    Disconnected,
    LoggedIn,
    Renamed,
    Joined(RoomCode),
    /// A command was refused with this code. The feed has as few of these as the log.
    Refused(&'static str),
    Slowed,
    Started(Tag),
    /// The number is the score after the move. A move on a secret board has no outcome.
    Moved(Tag, Option<Outcome>, u32),
    /// The number is the final score. An abandoned game has no ending.
    Finished(Tag, Option<Ending>, u32),
}

impl FeedEvent {
    pub fn game(self) -> Option<Tag> {
        match self {
            Self::Started(game) | Self::Moved(game, ..) | Self::Finished(game, ..) => Some(game),
            Self::Connected | Self::Disconnected | Self::LoggedIn => None,
            Self::Renamed | Self::Joined(_) | Self::Refused(_) | Self::Slowed => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct FeedItem {
    pub number: u64,
    pub at: Timestamp,
    pub who: Who,
    pub event: FeedEvent,
}

#[derive(Default)]
pub struct Feed {
    /// This spares each move the lock while no console is open.
    is_read: AtomicBool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    items: VecDeque<FeedItem>,
    count: u64,
    kept_until: RunningTime,
}

impl Feed {
    pub(super) fn add(&self, who: &Who, event: FeedEvent, now: impl FnOnce() -> Timestamp) {
        if !self.is_read.load(Ordering::Relaxed) || who.is_bot() {
            return;
        }
        let at = now();
        let State { items, count, .. } = &mut *self.state.lock();
        if items.len() >= KEPT {
            items.pop_front();
        }
        *count += 1;
        items.push_back(FeedItem { number: *count, at, who: who.clone(), event });
    }

    /// The newest item comes first.
    pub fn latest(
        &self,
        most: usize,
        is_wanted: impl Fn(&FeedItem) -> bool,
        keep_until: RunningTime,
    ) -> Vec<FeedItem> {
        let mut state = self.state.lock();
        state.kept_until = state.kept_until.max(keep_until);
        self.is_read.store(true, Ordering::Relaxed);
        state.items.iter().rev().filter(|item| is_wanted(item)).take(most).cloned().collect()
    }

    pub(super) fn rename(&self, player: PlayerId, name: &Name) {
        let items = &mut self.state.lock().items;
        for item in items.iter_mut().filter(|item| item.who.id == player) {
            item.who.name = name.clone();
        }
    }

    pub(super) fn tick(&self, now: RunningTime) {
        let mut state = self.state.lock();
        if state.kept_until <= now && self.is_read.swap(false, Ordering::Relaxed) {
            state.items = VecDeque::new();
        }
    }
}
