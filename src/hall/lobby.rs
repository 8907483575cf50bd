//! What goes on in the hall, for the screen's menu. Thousands may ask each second, so all share one
//! snapshot, which is made from memory alone.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::{Doing, Hall, News, Presence};
use crate::game::Kind;
use crate::ids::ConnectionId;
use crate::leaderboard::TopTen;
use crate::matches::race::Standings;
use crate::matches::tournament;

const SHARED_FOR: Duration = Duration::from_millis(500);
const MAX_PLAYING: usize = 60;

/// This holds only what `who`, `races`, `scores` and the news tell any player.
#[derive(Debug)]
pub struct Lobby {
    pub here: usize,
    /// Some of those who play, race or duel. Their addresses and connections are blanked.
    pub playing: Vec<Presence>,
    pub races: Vec<Arc<Standings>>,
    pub tournaments: Vec<Arc<tournament::Standings>>,
    /// The top ten of each standard game, even if it is empty.
    pub top_tens: Vec<TopTen>,
    /// The newest item is first.
    pub news: Vec<News>,
}

#[derive(Default)]
pub struct LobbyCache(Mutex<Option<(Instant, Arc<Lobby>)>>);

impl LobbyCache {
    pub fn clear(&self) {
        *self.0.lock() = None;
    }
}

impl Hall {
    pub fn lobby(&self) -> Arc<Lobby> {
        let mut last = self.lobby_cache.0.lock();
        match &*last {
            Some((at, lobby)) if at.elapsed() < SHARED_FOR => lobby.clone(),
            _ => {
                let lobby = Arc::new(Lobby::of(self));
                *last = Some((Instant::now(), lobby.clone()));
                lobby
            }
        }
    }
}

impl Lobby {
    /// The codes of the rooms that are listed.
    pub fn codes(&self) -> impl Iterator<Item = &str> {
        let races = self.races.iter().map(|race| race.code.as_str());
        races.chain(self.tournaments.iter().map(|it| it.code.as_str()))
    }

    fn of(hall: &Hall) -> Self {
        let here = hall.statuses.all();
        let playing = here
            .iter()
            .filter_map(|status| status.presence())
            .filter(|presence| !matches!(presence.doing, Doing::Nothing | Doing::Watching));
        Self {
            here: here.len(),
            playing: playing.take(MAX_PLAYING).map(without_connection).collect(),
            races: hall.rooms.listed_races(),
            tournaments: hall.rooms.listed_tournaments(),
            top_tens: Kind::standard().map(|kind| hall.leaderboard.top_ten(kind)).collect(),
            news: hall.news.newest_first(),
        }
    }
}

/// Only the host may know where a player connects from.
fn without_connection(mut presence: Presence) -> Presence {
    presence.who.connection = ConnectionId::DESK;
    presence.who.peer = (Ipv4Addr::UNSPECIFIED, 0).into();
    presence
}
