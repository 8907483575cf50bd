//! What everybody hears of. Each reader keeps its own place, so a slow one delays nobody.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::players::{Name, RaceCode};

/// Of players' news and of the host's, each: players cannot push an announcement out.
const KEPT: usize = 5;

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
    items: Mutex<VecDeque<(u64, News)>>,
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
        let items = self.items.lock();
        let known = std::mem::replace(read, self.latest());
        items.iter().filter(|item| item.0 > known).map(|item| item.1.clone()).collect()
    }

    pub(super) fn withdraw(&self, is_meant: impl Fn(&News) -> bool) {
        self.items.lock().retain(|(_, news)| !is_meant(news));
    }

    pub(super) fn rename(&self, renamed: PlayerId, new: &Name) {
        for (_, news) in self.items.lock().iter_mut() {
            if let News::FirstPlace { player, name, .. } | News::RaceOpened { player, name, .. } =
                news
                && *player == renamed
            {
                *name = new.clone();
            }
        }
    }

    pub(super) fn add(&self, news: News) {
        let mut items = self.items.lock();
        let alike = |item: &(u64, News)| item.1.maker().is_some() == news.maker().is_some();
        if items.iter().filter(|item| alike(item)).count() >= KEPT {
            items.iter().position(alike).and_then(|oldest| items.remove(oldest));
        }
        let number = self.latest.fetch_add(1, Ordering::Relaxed) + 1;
        items.push_back((number, news));
    }
}
