//! Who is here, and all that players share.
//!
//! Locks are taken in one order: a throttle, the list of races, a race, the games, the roster, a seat. No two
//! seats are ever locked at once.

mod coaches;
mod code;
mod games;
mod news;
mod parking;
pub mod race;
mod roster;
mod seat;
#[cfg(test)]
mod tests;
mod throttle;

use std::collections::HashSet;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use parking_lot::Mutex;
use subtle::ConstantTimeEq;
use tokio::sync::Notify;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use unicode_normalization::UnicodeNormalization;

pub use coaches::Coaches;
pub use code::{RaceCode, ResumeCode, random_token};
pub use games::Games;
pub use news::{News, Newsfeed};
pub use roster::{LookupError, Refusal, Roster, Target};
pub use seat::{Doing, Glimpse, Notice, Play, Presence, Seat, WatchEnd, WatchError, Who};
pub use throttle::{Denied, Throttle};

use crate::game::{Deal, Ending, Kind};
use crate::leaderboard::Leaderboard;
use crate::store::{Contents, Store, StoreFailed};
use race::Races;

/// Logs an event of one player's.
macro_rules! log {
    ($level:ident, $who:expr, $event:literal $(, $($fields:tt)*)?) => {
        tracing::$level!(
            event = $event,
            session = $who.id,
            peer = %$who.peer,
            name = $who.name.as_str(),
            $($($fields)*)?
        )
    };
}
pub(crate) use log;

/// `deal` is `None` in a race, whose seed is still secret. No `ending` means abandoned.
pub fn log_finish(who: &Who, kind: Kind, ending: Option<Ending>, score: u32, deal: Option<&Deal>) {
    log!(
        info,
        who,
        "game_finished",
        game = kind.game(),
        variant = kind.variant().map(|variant| variant.as_str()),
        result = ending.map_or("abandoned", Ending::as_str),
        score,
        seed = deal.and_then(Deal::seed).map(tracing::field::display),
    );
}

/// What the host has decided.
pub struct HouseRules {
    pub max_connections: usize,
    /// 0 is no limit.
    pub max_per_address: usize,
    pub anyone_clears: bool,
    pub admin_token: String,
    pub motd: Option<Arc<str>>,
}

/// Running totals since the start.
#[derive(Default)]
pub struct Counters {
    pub connections: AtomicU64,
    pub refused: AtomicU64,
    pub games_started: AtomicU64,
    pub games_finished: AtomicU64,
    pub moves: AtomicU64,
}

pub fn count(counter: &AtomicU64) {
    counter.fetch_add(1, Ordering::Relaxed);
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Stats {
    pub uptime_seconds: u64,
    pub players: usize,
    pub parked_games: usize,
    pub races: usize,
    pub tables: usize,
    pub connections: u64,
    pub refused: u64,
    pub games_started: u64,
    pub games_finished: u64,
    pub moves: u64,
    pub store_failing: bool,
}

pub struct Hall {
    pub rules: HouseRules,
    pub leaderboard: Leaderboard,
    pub roster: Roster,
    pub games: Games,
    pub races: Races,
    pub news: Newsfeed,
    pub coaches: Coaches,
    pub code_guesses: Throttle,
    pub counters: Counters,
    /// Cancelled when the server begins to stop.
    pub closing: CancellationToken,
    token_guesses: Throttle,
    store: Store,
    opened: Instant,
    /// What the herald has yet to tell the live views about.
    stale: Mutex<Stale>,
    herald: Notify,
}

#[derive(Default)]
struct Stale {
    news: bool,
    tables: HashSet<Kind>,
}

impl Hall {
    /// Takes the parked games off the disk before it offers them, so that after a crash none can
    /// be played again from an earlier move.
    pub async fn open(
        rules: HouseRules,
        store: Store,
        contents: Contents,
        coaches: Coaches,
    ) -> Result<Arc<Self>, StoreFailed> {
        if !contents.games.is_empty() {
            store.write(|database| database.set_games(Vec::new())).await?;
        }
        let closing = CancellationToken::new();
        let hall = Arc::new(Self {
            roster: Roster::new(&rules, contents.bans),
            rules,
            leaderboard: Leaderboard::start(contents.results, store.clone()),
            games: Games::new(contents.games),
            races: Races::default(),
            news: Newsfeed::default(),
            coaches,
            code_guesses: Throttle::new(closing.clone()),
            token_guesses: Throttle::new(closing.clone()),
            counters: Counters::default(),
            closing,
            store,
            opened: Instant::now(),
            stale: Mutex::default(),
            herald: Notify::new(),
        });
        let keeper = hall.clone();
        tokio::spawn(async move {
            let chores = async { tokio::join!(keeper.herald(), keeper.expire_games()) };
            keeper.closing.run_until_cancelled(chores).await;
        });
        Ok(hall)
    }

    pub fn admit(&self, peer: SocketAddr) -> Result<Arc<Seat>, Refusal> {
        let peer = SocketAddr::new(peer.ip().to_canonical(), peer.port());
        let who = Who::guest(self.roster.next_id(), peer);
        let admitted = self.roster.seat(who.clone());
        match admitted {
            Ok(_) => {
                count(&self.counters.connections);
                log!(info, who, "connected");
            }
            Err(refusal) => {
                count(&self.counters.refused);
                log!(warn, who, "refused", reason = refusal.as_str());
            }
        }
        admitted
    }

    pub async fn check_token(&self, address: IpAddr, guess: &str) -> Result<(), Denied> {
        let [guess, token] =
            [guess, &self.rules.admin_token].map(|text| text.nfc().collect::<String>());
        let is_right = || bool::from(guess.as_bytes().ct_eq(token.as_bytes()));
        self.token_guesses.attempt(address, || is_right().then_some(())).await
    }

    /// The change holds until a restart even if storing it fails.
    pub async fn set_banned(&self, address: IpAddr, banned: bool) -> Result<(), StoreFailed> {
        self.roster.set_banned(address, banned);
        self.store.write(move |database| database.set_banned(address, banned)).await
    }

    /// Tells everybody, unless players at `source` have made too much news of late.
    pub fn publish(&self, news: News, source: Option<IpAddr>) {
        if self.news.add(news, source, Instant::now()) {
            self.stale.lock().news = true;
            self.herald.notify_one();
        }
    }

    /// Refreshes the screens that show these tables.
    pub fn tables_changed(&self, kinds: impl IntoIterator<Item = Kind>) {
        self.stale.lock().tables.extend(kinds);
        self.herald.notify_one();
    }

    pub fn is_store_failing(&self) -> bool {
        self.store.is_failing()
    }

    pub fn stats(&self) -> Stats {
        let total = |counter: &AtomicU64| counter.load(Ordering::Relaxed);
        Stats {
            uptime_seconds: self.opened.elapsed().as_secs(),
            players: self.roster.len(),
            parked_games: self.games.parked_count(),
            races: self.races.len(),
            tables: self.leaderboard.table_count(),
            connections: total(&self.counters.connections),
            refused: total(&self.counters.refused),
            games_started: total(&self.counters.games_started),
            games_finished: total(&self.counters.games_finished),
            moves: total(&self.counters.moves),
            store_failing: self.is_store_failing(),
        }
    }

    /// Turns newcomers away, and tells everybody who is here to go.
    pub fn begin_closing(&self) {
        self.closing.cancel();
        self.roster.close().iter().for_each(|seat| seat.post(Notice::Shutdown));
    }

    /// Stores every game, also those of sessions that are stuck, and closes the data file.
    pub async fn close(&self) -> Result<(), StoreFailed> {
        let games = self.games.drain();
        self.leaderboard.flush().await;
        let stored = match games.is_empty() {
            true => Ok(()),
            false => self.store.write(|database| database.set_games(games)).await,
        };
        self.store.close().await;
        stored
    }

    /// Wakes the live views that are out of date. One pass serves all that has happened since the
    /// last, so no player's move pays for the size of the crowd.
    async fn herald(&self) {
        const PAUSE: Duration = Duration::from_millis(250);
        loop {
            self.herald.notified().await;
            let stale = std::mem::take(&mut *self.stale.lock());
            for seat in self.roster.seats() {
                seat.refresh(stale.news, &stale.tables);
                tokio::task::coop::consume_budget().await;
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    async fn expire_games(&self) {
        loop {
            self.games.expire(SystemTime::now());
            tokio::time::sleep(Duration::from_secs(60)).await;
        }
    }
}
