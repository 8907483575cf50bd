//! What everybody hears of. Each reader keeps its own place, so a slow one delays nobody.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::players::{Name, RaceCode};

/// Of players' news and of the host's, each: players cannot push an announcement out.
const KEPT: usize = 5;
/// An address may make `BURST` items at once, and then one each `INTERVAL`.
const BURST: u32 = 5;
const INTERVAL: Duration = Duration::from_secs(10);
const MAX_SOURCES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    FirstPlace { player: PlayerId, name: Name, game: GameId, kind: Kind, score: u32 },
    RaceOpened { player: PlayerId, name: Name, kind: Kind, code: RaceCode },
    Announcement(Arc<str>),
}

impl News {
    /// The player who made this news, and need not hear it.
    pub fn maker(&self) -> Option<PlayerId> {
        match self {
            Self::FirstPlace { player, .. } | Self::RaceOpened { player, .. } => Some(*player),
            Self::Announcement(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Newsfeed {
    /// The number of the last item. A move reads only this.
    latest: AtomicU64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    items: VecDeque<(u64, News)>,
    /// When each address will have its whole burst again.
    rested: HashMap<IpAddr, Instant>,
}

impl Newsfeed {
    pub fn latest(&self) -> u64 {
        self.latest.load(Ordering::Relaxed)
    }

    /// The items after number `read`, which moves past them.
    pub fn since(&self, read: &mut u64) -> Vec<News> {
        if self.latest() == *read {
            return Vec::new();
        }
        let state = self.state.lock();
        let known = std::mem::replace(read, self.latest());
        state.items.iter().filter(|item| item.0 > known).map(|item| item.1.clone()).collect()
    }

    pub(super) fn withdraw(&self, is_meant: impl Fn(&News) -> bool) {
        self.state.lock().items.retain(|(_, news)| !is_meant(news));
    }

    pub(super) fn rename(&self, renamed: PlayerId, new: &Name) {
        for (_, news) in &mut self.state.lock().items {
            if let News::FirstPlace { player, name, .. } | News::RaceOpened { player, name, .. } =
                news
                && *player == renamed
            {
                *name = new.clone();
            }
        }
    }

    /// Tells whether the item was let through.
    pub(super) fn add(&self, news: News, source: Option<IpAddr>, now: Instant) -> bool {
        let mut state = self.state.lock();
        if let Some(source) = source {
            state.rested.retain(|_, rested| *rested > now);
            let rested = state.rested.get(&source).copied().unwrap_or(now) + INTERVAL;
            if rested > now + INTERVAL * BURST || state.rested.len() >= MAX_SOURCES {
                return false;
            }
            state.rested.insert(source, rested);
        }
        let alike = |item: &(u64, News)| item.1.maker().is_some() == news.maker().is_some();
        if state.items.iter().filter(|item| alike(item)).count() >= KEPT {
            state.items.iter().position(alike).and_then(|oldest| state.items.remove(oldest));
        }
        let number = self.latest.fetch_add(1, Ordering::Relaxed) + 1;
        state.items.push_back((number, news));
        true
    }
}
