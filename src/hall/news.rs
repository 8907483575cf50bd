//! The news that everybody hears. Each reader keeps its own position, so a slow one delays nobody.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::matches::Format;
use crate::players::{Name, RoomCode};

/// This many items are kept of the players' and as many of the host's, so that players cannot
/// push an announcement out.
const KEPT: usize = 5;

// The names of the variants and of their fields are part of the protocol.
/// # News from others
///
/// These events come as `news`, and `news off` stops them.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum News {
    /// A player has taken the first place in a standard game.
    FirstPlace {
        #[serde(skip)]
        player: PlayerId,
        /// The player's name.
        name: Name,
        #[serde(skip)]
        game: GameId,
        /// The table's name.
        table: Kind,
        /// The new best score.
        score: u32,
    },
    /// A room for races has opened.
    RaceOpen {
        #[serde(skip)]
        player: PlayerId,
        /// The opener's name.
        name: Name,
        /// The race's game.
        table: Kind,
        /// The code that `join` takes.
        code: RoomCode,
    },
    /// A tournament has opened.
    TournamentOpen {
        #[serde(skip)]
        player: PlayerId,
        /// The opener's name.
        name: Name,
        /// The tournament's format.
        format: Format,
        /// The code that `join` takes.
        code: RoomCode,
    },
    /// The host has something to say to everybody.
    Announcement {
        /// The host's words.
        message: Arc<str>,
    },
}

impl News {
    /// The room that this news invites to.
    pub fn room(&self) -> Option<RoomCode> {
        match self {
            Self::RaceOpen { code, .. } | Self::TournamentOpen { code, .. } => Some(*code),
            Self::FirstPlace { .. } | Self::Announcement { .. } => None,
        }
    }

    /// The player who made this news, and need not hear it.
    pub fn maker(&self) -> Option<PlayerId> {
        match self {
            Self::FirstPlace { player, .. }
            | Self::RaceOpen { player, .. }
            | Self::TournamentOpen { player, .. } => Some(*player),
            Self::Announcement { .. } => None,
        }
    }
}

#[derive(Default)]
pub struct NewsFeed {
    /// The number of the last item, by which a reader sees without the lock that nothing is new.
    latest: AtomicU64,
    items: Mutex<VecDeque<(u64, News)>>,
}

impl NewsFeed {
    pub fn latest(&self) -> u64 {
        self.latest.load(Ordering::Relaxed)
    }

    /// Returns the items after number `read`, and moves `read` past them.
    pub fn since(&self, read: &mut u64) -> Vec<News> {
        if self.latest() == *read {
            return Vec::new();
        }
        let items = self.items.lock();
        let known = std::mem::replace(read, self.latest());
        items.iter().filter(|(number, _)| *number > known).map(|(_, news)| news.clone()).collect()
    }

    pub fn newest_first(&self) -> Vec<News> {
        self.items.lock().iter().rev().map(|(_, news)| news.clone()).collect()
    }

    pub(super) fn withdraw(&self, is_meant: impl Fn(&News) -> bool) {
        self.items.lock().retain(|(_, news)| !is_meant(news));
    }

    pub(super) fn withdraw_room(&self, room: RoomCode) {
        self.withdraw(|news| news.room() == Some(room));
    }

    pub(super) fn rename(&self, renamed: PlayerId, new: &Name) {
        for (_, news) in self.items.lock().iter_mut() {
            if let News::FirstPlace { player, name, .. }
            | News::RaceOpen { player, name, .. }
            | News::TournamentOpen { player, name, .. } = news
                && *player == renamed
            {
                *name = new.clone();
            }
        }
    }

    pub(super) fn add(&self, news: News) {
        let mut items = self.items.lock();
        let alike = |(_, old): &(u64, News)| old.maker().is_some() == news.maker().is_some();
        if items.iter().filter(|item| alike(item)).count() >= KEPT
            && let Some(oldest) = items.iter().position(alike)
        {
            items.remove(oldest);
        }
        let number = self.latest.fetch_add(1, Ordering::Relaxed) + 1;
        items.push_back((number, news));
    }
}
