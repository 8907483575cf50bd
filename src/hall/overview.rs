//! What the host's live screen shows. It is gathered when the screen asks, so it costs the players
//! nothing while nobody looks.

use std::cmp::Reverse;
use std::time::Duration;

use jiff::civil::Time;
use tokio::time::Instant;

use super::{FeedItem, GameView, Hall, PlayerStatus, Presence, Tally, Transport};
use crate::ids::PlayerId;

/// The highest window shows no more events than this.
const MAX_EVENTS: usize = 120;
/// The screen asks twice a second, so the feed can stop soon after it has ceased to.
const FEED_LEASE: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub struct Overview {
    pub at: Instant,
    /// The local time of day.
    pub time: Time,
    /// The one player whom this is about, if it is not about all.
    pub followed: Option<PlayerId>,
    /// Those who are in trouble come first, and of them the one with the most refusals.
    pub players: Vec<Watched>,
    /// The newest event comes first, with its local time of day.
    pub events: Vec<(Time, FeedItem)>,
    /// How many are connected, the asker aside.
    pub here: usize,
    /// The moves since the server's start.
    pub moves: u64,
    pub is_disk_failing: bool,
    pub last_commit: Duration,
}

#[derive(Debug)]
pub struct Watched {
    pub presence: Presence,
    /// This is `None` between games, and for a secret board.
    pub game: Option<GameView>,
    pub transport: Transport,
    pub tally: Tally,
    pub is_slowed: bool,
}

impl Watched {
    fn of(status: &PlayerStatus, now: Instant) -> Option<Self> {
        let client = status.client()?;
        let tally = client.tally();
        Some(Self {
            presence: status.presence()?,
            game: status.game(),
            transport: client.transport,
            tally,
            is_slowed: tally.is_slowed(now),
        })
    }

    pub fn is_in_trouble(&self) -> bool {
        self.is_slowed || self.tally.is_failing()
    }
}

impl Hall {
    /// Covers the `followed` player, or else everybody but the `asker`.
    pub fn overview(&self, asker: PlayerId, followed: Option<PlayerId>) -> Overview {
        let at = Instant::now();
        let is_wanted = |player: PlayerId| followed.map_or(player != asker, |it| it == player);
        let statuses = self.statuses.all();
        let wanted = statuses.iter().filter(|status| is_wanted(status.id));
        let mut players = Vec::from_iter(wanted.filter_map(|status| Watched::of(status, at)));
        players.sort_by_key(|it| Reverse(it.is_in_trouble().then_some(it.tally.of_player.refused)));
        let events = self.read_feed(MAX_EVENTS, FEED_LEASE, |item| is_wanted(item.who.id));
        let with_time = |item: FeedItem| (self.config.calendar.local(item.at).time(), item);
        Overview {
            at,
            time: self.config.calendar.local(self.now()).time(),
            followed,
            players,
            events: events.into_iter().map(with_time).collect(),
            here: statuses.iter().filter(|status| status.id != asker).count(),
            moves: self.metrics().moves.get(),
            is_disk_failing: self.journal.is_failing(),
            last_commit: self.metrics().last_commit(),
        }
    }
}
