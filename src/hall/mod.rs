//! Who is here, and all that players share.
//!
//! Locks are taken in one order: a player, the rulings, a list of rooms, a room, the list of faces,
//! a face, the challenges.
//! The other locks are taken last. Of those, the directory's and the roster's take another: the journal's.

mod access;
mod background;
mod bot;
mod challenges;
mod chores;
mod coaches;
mod duels;
mod feed;
mod host_passes;
mod invitations;
mod known_keys;
mod members;
mod moves;
mod news;
mod parking;
mod races;
mod recording;
mod room;
mod roster;
mod rulings;
mod seat;
mod status;
#[cfg(test)]
mod tests;
mod throttle;

use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rand::rngs::StdRng;
use subtle::ConstantTimeEq;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::{CancellationToken, DropGuard};
use unicode_normalization::UnicodeNormalization;

pub use access::{Asker, BoardAccess, Private};
pub use bot::spawn_bot;
pub use challenges::{Amendment, Unamendable};
pub use coaches::{Coaches, Job};
pub use duels::{DuelRoom, Unmatched, Wanted};
pub use feed::{FeedEvent, Item};
pub use members::Unclaimable;
pub use moves::MOVES_LOG_TARGET;
pub use news::News;
pub use races::RaceRoom;
pub use room::{Bookmark, Update};
pub use roster::Refusal;
pub use seat::{Interest, Notice, Seat};
pub use status::{Doing, PlayerStatus, Presence, Shown, SpectatorView, WatchEnd, WatchError};
pub use throttle::{Denied, Guesser};

use crate::ids::{ConnectionId, PlayerId};
use crate::leaderboard::Leaderboard;
use crate::limits::{Allowance, Kept, Limits, Meter, Neighbourhood, Share, Shares, canonical};
use crate::matches::{Bots, Revival, SavedRoom};
use crate::players::{Name, RaceCode, TOKEN_LENGTH, Who, log};
use crate::store::{Change, Contents, Journal, Stamp, Store};
use crate::time::{Calendar, Clock, DateSource, Timestamp};
use challenges::Challenges;
use chores::Stale;
use duels::Duels;
use feed::Feed;
use host_passes::HostPasses;
use known_keys::KnownKeys;
use members::Members;
use news::Newsfeed;
use parking::Parking;
use races::Races;
use room::Room;
use roster::Roster;
use rulings::Rulings;
use status::StatusBoard;
use throttle::Throttle;

/// What the host has decided.
pub struct HallConfig {
    pub max_connections: usize,
    pub shares: Limits,
    pub anyone_clears: bool,
    pub admin_token: String,
    pub motd: Option<Arc<str>>,
    pub members_only: bool,
    pub calendar: Calendar,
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

#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Where time and chance come from, and where the server stands.
pub struct World {
    pub date: DateSource,
    pub dice: StdRng,
    pub neighbourhood: Neighbourhood,
}

impl World {
    pub fn real() -> Self {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let neighbourhood = Neighbourhood::around(interfaces.iter().map(if_addrs::Interface::ip));
        Self { date: Arc::new(Timestamp::now), dice: rand::make_rng(), neighbourhood }
    }
}

pub struct Hall {
    pub rules: HallConfig,
    pub clock: Clock,
    pub shares: Shares,
    pub roster: Roster,
    pub faces: StatusBoard,
    pub parking: Mutex<Parking>,
    pub races: Races,
    pub duels: Duels,
    pub challenges: Challenges,
    pub members: Members,
    pub rulings: Rulings,
    pub host_passes: HostPasses,
    pub keys: KnownKeys,
    pub news: Newsfeed,
    pub feed: Feed,
    pub leaderboard: Leaderboard,
    pub journal: Journal,
    pub store: Store,
    pub coaches: Coaches,
    pub counters: Counters,
    /// Cancelled when the server begins to stop.
    pub closing: CancellationToken,
    closing_since: OnceLock<Instant>,
    /// Cancelled when the journal's last batch is stored.
    closed: CancellationToken,
    token_guesses: Throttle,
    dice: Mutex<StdRng>,
    opened: Instant,
    stale: Mutex<Stale>,
    has_stale: Notify,
}

impl Hall {
    /// Goes on from where the last server was.
    pub fn open(
        rules: HallConfig,
        (store, contents): (Store, Contents),
        coaches: Coaches,
        World { date, dice, neighbourhood }: World,
    ) -> Arc<Self> {
        let Contents {
            stamp,
            tables,
            open_games,
            rooms,
            recorded,
            bans,
            rulings,
            given_names,
            members,
            challenges,
            days,
            keys,
        } = contents;
        let last_date = Some(stamp.now).filter(|&date| date != Timestamp::default());
        let closed = CancellationToken::new();
        let closing = closed.child_token();
        let parking = Parking::new(rules.shares.most(Kept::ParkingSlots), neighbourhood.clone());
        let hall = Arc::new(Self {
            shares: Shares::new(rules.shares, neighbourhood, closing.clone()),
            roster: Roster::new(rules.max_connections, bans),
            rules,
            faces: StatusBoard::default(),
            parking: Mutex::new(parking),
            races: Races::default(),
            duels: Duels::default(),
            challenges: Challenges::new(challenges, days),
            members: Members::new(members, given_names),
            rulings: Rulings::new(rulings),
            host_passes: HostPasses::default(),
            keys: KnownKeys::new(keys),
            feed: Feed::default(),
            news: Newsfeed::default(),
            leaderboard: Leaderboard::default(),
            journal: Journal::new(stamp),
            store,
            coaches,
            counters: Counters::default(),
            token_guesses: Throttle::default(),
            closing,
            closing_since: OnceLock::new(),
            closed,
            clock: Clock::new(date, last_date, stamp.running),
            dice: Mutex::new(dice),
            opened: Instant::now(),
            stale: Mutex::default(),
            has_stale: Notify::new(),
        });
        hall.leaderboard.publish(tables);

        let (alone, in_rooms): (Vec<_>, Vec<_>) =
            open_games.into_iter().partition(|game| game.open.code.is_some());
        for game in alone {
            let owner = hall.owner_of(&game);
            hall.parking.lock().restore(game, owner);
        }
        let mut revival = Revival {
            open: in_rooms.into_iter().filter_map(|game| Some((game.open.id?, game))).collect(),
            recorded,
            game_ids: hall.journal.game_ids.clone(),
            now: stamp.running,
        };
        rooms.into_iter().for_each(|(code, saved)| hall.reopen(code, saved, &mut revival));
        hall.expire(revival.open.into_values().collect());

        hall.start_background_tasks();
        hall
    }

    fn reopen(self: &Arc<Self>, code: RaceCode, saved: SavedRoom, from: &mut Revival) {
        let reopened = match saved {
            SavedRoom::Race(race) => race.restore(code, from).map(|it| self.races.reopen(self, it)),
            SavedRoom::Duel(duel) => duel.restore(code, from).map(|it| self.duels.reopen(self, it)),
        };
        if reopened.is_none() {
            self.record([Change::Room(code, None)]);
        }
    }

    fn revive<M: Bots>(
        self: &Arc<Self>,
        code: RaceCode,
        rules: M,
        log: fn(RaceCode, &M::Event),
    ) -> Arc<Room<M>> {
        // Everybody in it is away from now on, which the disk has to know.
        self.record([Change::Room(code, rules.saved())]);
        let room = Room::new(code, rules, log);
        room.read(M::bots).into_iter().for_each(|bot| spawn_bot(self, &room, bot));
        room
    }

    /// The date. What measures play takes the clock's running time instead.
    pub fn now(&self) -> Timestamp {
        self.clock.date()
    }

    /// What a commit notes, with the ids reserved so far ahead.
    fn stamp(&self, lead: u64) -> Stamp {
        self.journal.stamp(&self.clock, lead)
    }

    pub fn midnight(&self) -> Timestamp {
        self.rules.calendar.midnight(self.now())
    }

    /// A number for a connection or a player.
    pub fn next_caller(&self) -> u64 {
        self.journal.next_caller(self.now())
    }

    pub fn roll<T>(&self, draw: impl FnOnce(&mut StdRng) -> T) -> T {
        draw(&mut self.dice.lock())
    }

    /// An address that has been refused too often is not told why any more.
    pub fn admit(&self, peer: SocketAddr, meter: Meter) -> Result<Arc<Seat>, Option<Refusal>> {
        let (peer, id) = (canonical(peer), || ConnectionId(self.next_caller()));
        let seat = self.roster.seat(&meter, || Seat::new(id(), peer, meter.clone()));
        let seat = seat.map_err(|refusal| self.turn_away(peer, &meter, refusal))?;
        let who = Who::guest(seat.id.first_player(), seat.id, peer);
        count(&self.counters.connections);
        log!(info, who, "connected");
        self.note(&who, FeedEvent::Connected);
        Ok(seat)
    }

    /// `None` for an address that has been turned away too often to be told, or logged.
    pub fn turn_away(&self, peer: SocketAddr, meter: &Meter, refusal: Refusal) -> Option<Refusal> {
        count(&self.counters.refused);
        meter.share().spend(Allowance::Refusal).then_some(())?;
        let id = ConnectionId(self.next_caller());
        let who = Who::guest(id.first_player(), id, canonical(peer));
        log!(warn, who, "refused", reason = refusal.as_str());
        Some(refusal)
    }

    /// Takes the token or a browser's pass. The connection is the host's from then on.
    pub async fn check_token(
        &self,
        (meter, guesser): (&Meter, Guesser),
        guess: &str,
    ) -> Result<(), Denied> {
        // Such a token has nothing to fear from any rate of guesses, so the host need not queue.
        let is_long = self.rules.admin_token.chars().count() >= TOKEN_LENGTH;
        let is_known =
            (is_long && self.is_token(guess)) || self.host_passes.renew(guess, &self.clock);
        if !is_known {
            let (address, check) = (meter.share().address, || self.is_token(guess).then_some(()));
            let attempt = self.token_guesses.attempt(address, guesser, check);
            meter.unless_ended(attempt).await.ok_or(Denied::TooMany)??;
        }
        meter.give_to_the_host();
        Ok(())
    }

    /// Nothing slows this, so a player must not be able to ask it at will.
    pub fn is_token(&self, text: &str) -> bool {
        let [text, token] =
            [text, &self.rules.admin_token].map(|text| text.nfc().collect::<String>());
        text.as_bytes().ct_eq(token.as_bytes()).into()
    }

    /// Tells everybody, unless players at `source` have made too much news of late.
    pub fn publish(&self, news: News, source: Option<&Share>) {
        if source.is_none_or(|share| share.spend(Allowance::News)) {
            self.news.add(news);
            self.outdate(|stale| stale.news = true);
        }
    }

    /// A guest who has gone is known only by number.
    pub fn name_of(&self, player: PlayerId) -> Name {
        let here = self.faces.get(player).map(|face| face.name());
        here.or_else(|| self.members.name(player)).unwrap_or_else(|| Name::guest(player))
    }

    /// For the host's console.
    pub fn note(&self, who: &Who, deed: FeedEvent) {
        self.feed.add(who, deed, || self.now());
    }

    pub fn stats(&self) -> Stats {
        let total = |counter: &AtomicU64| counter.load(Ordering::Relaxed);
        Stats {
            uptime_seconds: self.opened.elapsed().as_secs(),
            players: self.roster.len(),
            parked_games: self.parking.lock().len(),
            races: self.races.len(),
            tables: self.leaderboard.table_count(),
            connections: total(&self.counters.connections),
            refused: total(&self.counters.refused),
            games_started: total(&self.counters.games_started),
            games_finished: total(&self.counters.games_finished),
            moves: total(&self.counters.moves),
            store_failing: self.journal.is_failing(),
        }
    }

    /// Turns newcomers away, and tells everybody who is here to go.
    pub fn begin_closing(&self) {
        self.closing_since.get_or_init(Instant::now);
        self.closing.cancel();
        self.roster.close().iter().for_each(|seat| seat.post(Notice::Shutdown));
    }

    /// Tells whether the disk has everything. All farewells share one deadline, since a player may
    /// have been waiting already.
    pub async fn last_wait(&self) -> bool {
        let deadline = *self.closing_since.get_or_init(Instant::now) + Journal::PATIENCE;
        self.is_all_stored_by(deadline).await
    }

    async fn is_all_stored_by(&self, deadline: Instant) -> bool {
        timeout_at(deadline, self.journal.stored(self.journal.receipt())).await.is_ok()
    }

    /// When this is dropped, the chores end, and nothing more is written.
    pub fn lifeline(&self) -> DropGuard {
        self.closed.clone().drop_guard()
    }

    /// Closes the data file. Tells whether all that waited for it was stored by the `deadline`.
    pub async fn close(&self, deadline: Instant) -> bool {
        let is_stored = self.is_all_stored_by(deadline).await;
        self.closed.cancel();
        self.journal.game_ids.reserve(0);
        // Only for neatness: the next server then goes on with the very next numbers.
        let tidy = async {
            self.commit(&Arc::default(), 0).await.ok();
            self.store.close().await;
        };
        if is_stored {
            timeout_at(deadline, tidy).await.ok();
        }
        is_stored
    }
}
