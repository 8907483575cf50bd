//! What players have just done, for the host's console. It is kept only while one is open.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;

use crate::game::{Ending, Outcome};
use crate::ids::PlayerId;
use crate::matches::Tag;
use crate::players::{Name, RoomCode, Who};
use crate::time::{RunningTime, Timestamp};

const KEPT: usize = 5000;
/// A browser lets a hidden tab look only now and then.
const PATIENCE: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeedEvent {
    Connected,
    Disconnected,
    LoggedIn,
    Renamed,
    Joined(RoomCode),
    Started(Tag),
    /// With the score after it, here and below. A secret board's move has no outcome.
    Moved(Tag, Option<Outcome>, u32),
    Finished(Tag, Option<Ending>, u32),
}

impl FeedEvent {
    pub fn game(self) -> Option<Tag> {
        match self {
            Self::Started(game) | Self::Moved(game, ..) | Self::Finished(game, ..) => Some(game),
            Self::Connected | Self::Disconnected | Self::LoggedIn => None,
            Self::Renamed | Self::Joined(_) => None,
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
    /// With no console, a move reads only this.
    is_read: AtomicBool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    items: VecDeque<FeedItem>,
    count: u64,
    read_at: RunningTime,
}

impl Feed {
    pub(super) fn add(&self, who: &Who, event: FeedEvent, now: impl FnOnce() -> Timestamp) {
        if !self.is_read.load(Ordering::Relaxed) || who.is_bot() {
            return;
        }
        let (at, who, State { items, count, .. }) = (now(), who.clone(), &mut *self.state.lock());
        if items.len() >= KEPT {
            items.pop_front();
        }
        *count += 1;
        items.push_back(FeedItem { number: *count, at, who, event });
    }

    /// The newest first.
    pub fn latest(
        &self,
        most: usize,
        is_wanted: impl Fn(&FeedItem) -> bool,
        now: RunningTime,
    ) -> Vec<FeedItem> {
        let mut state = self.state.lock();
        state.read_at = now;
        self.is_read.store(true, Ordering::Relaxed);
        state.items.iter().rev().filter(|item| is_wanted(item)).take(most).cloned().collect()
    }

    pub(super) fn rename(&self, player: PlayerId, name: &Name) {
        let items = &mut self.state.lock().items;
        let own = items.iter_mut().filter(|item| item.who.id == player);
        own.for_each(|item| item.who.name = name.clone());
    }

    pub(super) fn tick(&self, now: RunningTime) {
        let mut state = self.state.lock();
        if state.read_at + PATIENCE <= now && self.is_read.swap(false, Ordering::Relaxed) {
            state.items = VecDeque::new();
        }
    }
}
