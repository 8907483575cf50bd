//! Who is here, and all that players share.
//!
//! The [`Hall`] puts the services together, and does what spans several of them: starting, stopping,
//! and the host's rulings. Each service has its own lock, and is given the few others that it uses.
//!
//! # Lock order
//!
//! This is the order for the whole server. A thread that holds a lock takes only later ones:
//!
//! 1. a player (`session::Player`). Nobody waits for a second player's lock
//! 2. the directory of players, which only ever *tries* a player's lock
//! 3. the lobby's snapshot, and then the host's rulings
//! 4. the registry of rooms, and then the invitations
//! 5. the hold on the journal's batch (`rooms/room/services.rs`), which is never taken twice
//! 6. one room
//! 7. the board of statuses, and then one player's status
//! 8. the solo games, and then the challenges
//! 9. the roster, or the assessor's queue
//! 10. the registry of shares
//! 11. all others, under which no lock is taken: the journal, the list of unsaved rooms, the members,
//!     the keys, the host's passes, the throttle, the news, the feed, the staleness, the leaderboard,
//!     a client's inbox and its tally, a share, a meter, the metrics, the clock, the dice and the log
//!
//! None of them is held across an `await`. The wall's snapshot has an asynchronous lock that is, and
//! only a task that holds no other takes it.

mod access;
mod admission;
mod assessor;
mod background;
mod challenges;
mod client;
mod coaches;
mod commits;
mod dice;
mod feed;
mod host_access;
mod known_keys;
mod lobby;
mod members;
mod metrics;
mod news;
mod overview;
mod recorder;
mod reveals;
mod rooms;
mod roster;
mod rulings;
mod solo_games;
mod spectating;
mod staleness;
mod status;
mod tally;
#[cfg(test)]
mod tests;
mod throttle;
mod trouble;
mod wall;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use rand::rngs::StdRng;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::{CancellationToken, DropGuard};

pub use access::{Asker, BoardAccess, Private};
pub use assessor::Assessed;
pub use challenges::{AmendError, Amendment};
pub use client::{Client, Interest, Notice, Transport};
pub use coaches::{Coaches, Job};
pub use dice::Dice;
pub use feed::{FeedEvent, FeedItem};
pub use lobby::Lobby;
pub use members::ClaimError;
pub use metrics::Metrics;
pub use news::News;
pub use overview::{Overview, Watched};
pub use recorder::MOVES_LOG_TARGET;
pub use rooms::{Bookmark, PairingError, Room, Rooms, Update, Wanted};
pub use roster::Refusal;
pub use solo_games::{GameHolder, SoloGames};
pub use spectating::{GameView, SpectatorView, WatchEnd};
pub use status::{Doing, PlayerStatus, Presence, StatusBoard, WatchError};
pub use tally::{Commands, Tally};
pub use throttle::{Denied, Guesser};
pub use trouble::{RefusedCommand, Slowed};
pub use wall::{Invitation, InvitationSource, MAX_WALL_LINES, WallSnapshot};

use crate::ids::PlayerId;
use crate::leaderboard::Leaderboard;
use crate::limits::{Allowance, Kept, Limits, LocalNetworks, Share, Shares};
use crate::matches::race::Race;
use crate::matches::{KeptGame, StoredGames};
use crate::players::{Name, Who};
use crate::store::{self, Change, Journal, Receipt, Store, StoredState};
use crate::time::{Calendar, Clock, DateSource, Timestamp};
use assessor::Assessor;
use challenges::Challenges;
use host_access::HostAccess;
use lobby::LobbyCache;
use members::Members;
use news::NewsFeed;
use recorder::Recorder;
use roster::Roster;
use solo_games::Parking;
use staleness::Staleness;
use trouble::LeftOut;
use wall::WallCache;

/// What the host has decided.
pub struct HallConfig {
    pub max_connections: usize,
    pub shares: Limits,
    pub anyone_clears: bool,
    pub admin_token: String,
    pub motd: Option<Arc<str>>,
    pub members_only: bool,
    pub calendar: Calendar,
    pub invitation: InvitationSource,
}

/// The server in figures. The counts of what has happened begin at the server's start.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Stats {
    /// How long the server has run.
    pub uptime_seconds: u64,
    /// How many players are connected.
    pub players: usize,
    /// How many games wait for their players to come back.
    pub parked_games: usize,
    /// How many rooms for races are open.
    pub races: usize,
    /// How many tables the leaderboard has.
    pub tables: usize,
    /// How many connections were let in.
    pub connections: u64,
    /// How many connections were turned away.
    pub refused: u64,
    /// How many games have started.
    pub games_started: u64,
    /// How many games have finished.
    pub games_finished: u64,
    /// How many moves were made.
    pub moves: u64,
    /// Whether the data file cannot be written to.
    pub store_failing: bool,
}

/// Where time and chance come from, and where the server stands.
pub struct World {
    pub date: DateSource,
    pub dice: StdRng,
    pub local_networks: LocalNetworks,
}

impl World {
    pub fn real() -> Self {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let local_networks = LocalNetworks::around(interfaces.iter().map(if_addrs::Interface::ip));
        Self { date: Arc::new(Timestamp::now), dice: rand::make_rng(), local_networks }
    }
}

pub struct Hall {
    pub roster: Roster,
    pub shares: Arc<Shares>,
    pub statuses: Arc<StatusBoard>,
    pub members: Arc<Members>,
    pub host_access: HostAccess,
    pub solo_games: Arc<SoloGames>,
    pub rooms: Rooms,
    pub challenges: Arc<Challenges>,
    pub leaderboard: Leaderboard,
    pub assessor: Assessor,
    pub journal: Arc<Journal>,
    pub store: Store,
    config: HallConfig,
    clock: Arc<Clock>,
    dice: Dice,
    recorder: Arc<Recorder>,
    news: Arc<NewsFeed>,
    coaches: Arc<Coaches>,
    rulings: Mutex<store::Rulings>,
    staleness: Staleness,
    left_out: LeftOut,
    lobby_cache: LobbyCache,
    wall_cache: WallCache,
    opened: Instant,
    /// This is cancelled when the server begins to stop.
    closing: CancellationToken,
    closing_since: OnceLock<Instant>,
    /// This is cancelled when the journal's last batch is stored.
    closed: CancellationToken,
}

impl Hall {
    /// Goes on from where the last server was, and starts the background tasks.
    pub fn open(
        config: HallConfig,
        (store, contents): (Store, StoredState),
        coaches: Coaches,
        world: World,
    ) -> Arc<Self> {
        let stamp = contents.stamp;
        let last_date = Some(stamp.now).filter(|&date| date != Timestamp::default());
        let closed = CancellationToken::new();
        let closing = closed.child_token();

        let clock = Arc::new(Clock::new(world.date, last_date, stamp.running));
        let dice = Dice::new(world.dice);
        let journal = Arc::new(Journal::new(stamp));
        let recorder = Arc::new(Recorder::new(journal.clone(), clock.clone()));
        let members = Arc::new(Members::new(contents.members, contents.given_names, contents.keys));
        let parking =
            Parking::new(config.shares.most(Kept::ParkingSlots), world.local_networks.clone());
        let shares = Arc::new(Shares::new(config.shares, world.local_networks, closing.clone()));
        let statuses = Arc::<StatusBoard>::default();
        let news = Arc::<NewsFeed>::default();
        let coaches = Arc::new(coaches);

        let services = challenges::Services {
            journal: journal.clone(),
            clock: clock.clone(),
            calendar: config.calendar.clone(),
            dice: dice.clone(),
            members: members.clone(),
        };
        let challenges = Arc::new(Challenges::new(contents.challenges, contents.days, services));
        let solo_games =
            SoloGames::new(parking, recorder.clone(), members.clone(), challenges.clone());
        let services = rooms::Services {
            recorder: recorder.clone(),
            clock: clock.clone(),
            dice: dice.clone(),
            news: news.clone(),
            shares: shares.clone(),
            coaches: coaches.clone(),
            closing: closing.clone(),
            unsaved: Default::default(),
        };

        let hall = Arc::new(Self {
            roster: Roster::new(config.max_connections, contents.bans),
            host_access: HostAccess::new(config.admin_token.clone(), clock.clone()),
            solo_games: Arc::new(solo_games),
            rooms: Rooms::new(services, statuses.clone()),
            leaderboard: Leaderboard::default(),
            assessor: Assessor::new(contents.has_backlog),
            rulings: Mutex::new(contents.rulings),
            staleness: Staleness::default(),
            left_out: LeftOut::default(),
            lobby_cache: LobbyCache::default(),
            wall_cache: WallCache::default(),
            opened: Instant::now(),
            closing_since: OnceLock::new(),
            shares,
            statuses,
            members,
            challenges,
            journal,
            store,
            config,
            clock,
            dice,
            recorder,
            news,
            coaches,
            closing,
            closed,
        });
        hall.leaderboard.publish(contents.tables);

        // Only a game that is played alone has a resume code of its own.
        let (alone, in_rooms): (Vec<KeptGame>, Vec<KeptGame>) =
            contents.open_games.into_iter().partition(|game| game.open.code.is_some());
        for game in alone {
            hall.solo_games.restore(game);
        }
        let mut games = StoredGames {
            open: in_rooms.into_iter().filter_map(|game| Some((game.open.id?, game))).collect(),
            recorded: contents.recorded,
            game_ids: hall.journal.game_ids.clone(),
            now: stamp.running,
        };
        for (code, saved) in contents.rooms {
            hall.rooms.reopen(code, saved, &mut games);
        }
        // No room has claimed the games that are left, so they cannot go on.
        hall.solo_games.expire(games.open.into_values());

        hall.start_background_tasks();
        hall
    }

    pub fn config(&self) -> &HallConfig {
        &self.config
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    pub fn coaches(&self) -> &Coaches {
        &self.coaches
    }

    pub fn news(&self) -> &NewsFeed {
        &self.news
    }

    /// The token that is cancelled when the server begins to stop.
    pub fn closing(&self) -> &CancellationToken {
        &self.closing
    }

    /// Adds one change to the journal.
    pub fn record(&self, change: Change) -> Receipt {
        self.recorder.record([change])
    }

    /// Returns the date. Play is measured by the clock's running time instead.
    pub fn now(&self) -> Timestamp {
        self.clock.date()
    }

    pub fn midnight(&self) -> Timestamp {
        self.config.calendar.midnight(self.now())
    }

    /// Returns a new id for a connection or a player.
    pub fn next_id(&self) -> u64 {
        self.journal.next_id(self.now())
    }

    /// Tells everybody, unless players at `source` have made too much news of late.
    pub fn publish(&self, news: News, source: Option<&Share>) {
        if source.is_none_or(|share| share.spend(Allowance::News)) {
            self.news.add(news);
            self.staleness.note(|stale| stale.news = true);
        }
    }

    /// Makes any guest who has this name give it up at once, and not at their next command.
    pub fn wake_namesakes(&self, name: &Name) {
        self.staleness.note(|stale| stale.claims.extend([name.key(), name.skeleton()]));
    }

    /// A guest who has gone is known only by number.
    pub fn name_of(&self, player: PlayerId) -> Name {
        let here = self.statuses.get(player).map(|status| status.name());
        here.or_else(|| self.members.name(player)).unwrap_or_else(|| Name::guest(player))
    }

    /// Adds an event to the feed, which the host's console and live screen show.
    pub fn note(&self, who: &Who, event: FeedEvent) {
        self.recorder.note(who, event);
    }

    /// Reads the feed, the newest item first. It is kept for the time of the `lease`, and then
    /// only if somebody reads it again.
    pub fn read_feed(
        &self,
        most: usize,
        lease: Duration,
        is_wanted: impl Fn(&FeedItem) -> bool,
    ) -> Vec<FeedItem> {
        self.recorder.feed.latest(most, is_wanted, self.clock.running() + lease)
    }

    pub fn metrics(&self) -> &Metrics {
        &self.recorder.metrics
    }

    pub fn stats(&self) -> Stats {
        let metrics = self.metrics();
        Stats {
            uptime_seconds: self.opened.elapsed().as_secs(),
            players: self.roster.len(),
            parked_games: self.solo_games.parked_count(),
            races: self.rooms.all::<Race>().len(),
            tables: self.leaderboard.table_count(),
            connections: metrics.connections.get(),
            refused: metrics.turned_away.get(),
            games_started: metrics.games_started.get(),
            games_finished: metrics.games_finished.get(),
            moves: metrics.moves.get(),
            store_failing: self.journal.is_failing(),
        }
    }

    /// Turns newcomers away, and tells everybody who is here to go.
    pub fn begin_closing(&self) {
        self.closing_since.get_or_init(Instant::now);
        self.closing.cancel();
        for client in self.roster.close() {
            client.post(Notice::Shutdown);
        }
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

    /// When this is dropped, the background tasks end, and nothing more is written.
    pub fn lifeline(&self) -> DropGuard {
        self.closed.clone().drop_guard()
    }

    /// Closes the data file. Tells whether all that waited for it was stored by the `deadline`.
    pub async fn close(&self, deadline: Instant) -> bool {
        let is_stored = self.is_all_stored_by(deadline).await;
        self.left_out.log();
        timeout_at(deadline, self.finish_revealing()).await.ok();
        self.closed.cancel();
        self.journal.game_ids.reserve(0);
        // This commit gives back the reserved ids, so that the next server leaves no gap.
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
