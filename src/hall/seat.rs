//! One player's place. Resuming, watching and shutdown reach a game through its seat, without
//! asking a task that may be stuck in a write.

use std::collections::{HashSet, VecDeque};
use std::net::SocketAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{RaceCode, ResumeCode};
use crate::game::{Game, Kind, Outcome, Seen};
use crate::leaderboard::Name;

pub const MAX_WATCHERS: usize = 100;
/// A slow spectator misses older moves.
const MAX_GLIMPSES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Who {
    pub id: u64,
    pub peer: SocketAddr,
    pub name: Name,
}

impl Who {
    pub fn guest(id: u64, peer: SocketAddr) -> Self {
        Self { id, peer, name: Name::guest(id) }
    }
}

/// A game that one player plays alone.
#[derive(Debug)]
pub struct Play {
    pub game: Game,
    pub ranked: bool,
    pub code: ResumeCode,
}

/// What others may know of a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presence {
    pub who: Who,
    pub doing: Doing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Doing {
    #[default]
    Nothing,
    Playing {
        kind: Kind,
        score: u32,
        found: u16,
    },
    /// `found` and `score` stay 0 until the race starts.
    Racing {
        code: RaceCode,
        kind: Kind,
        score: u32,
        found: u16,
    },
    Watching,
}

/// What a spectator is shown of one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glimpse {
    pub player: u64,
    pub name: Name,
    pub outcome: Option<Outcome>,
    /// `None` between games.
    pub seen: Option<Seen>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchEnd {
    Left,
    Refused,
    Racing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchError {
    Ended(WatchEnd),
    Crowded,
}

/// What comes unasked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Something that the session follows has changed: its race, its game, news or a table.
    Look,
    Glimpse(Arc<Glimpse>),
    WatchEnded(u64, WatchEnd),
    Kicked,
    Banned,
    Shutdown,
}

pub struct Seat {
    pub id: u64,
    pub peer: SocketAddr,
    state: Mutex<State>,
    wake: Notify,
    hang_up: Notify,
}

struct State {
    name: Name,
    play: Option<Play>,
    /// What the player does when there is no `play`.
    doing: Doing,
    inbox: VecDeque<Notice>,
    watchers: Vec<Arc<Seat>>,
    refuses_watchers: bool,
    vacated: bool,
    /// Whether the view shows news at once.
    live: bool,
    table_on_screen: Option<Kind>,
}

impl Seat {
    pub(super) fn new(who: Who) -> Self {
        let state = State {
            name: who.name,
            play: None,
            doing: Doing::Nothing,
            inbox: VecDeque::new(),
            watchers: Vec::new(),
            refuses_watchers: false,
            vacated: false,
            live: false,
            table_on_screen: None,
        };
        let (wake, hang_up) = (Notify::new(), Notify::new());
        Self { id: who.id, peer: who.peer, state: Mutex::new(state), wake, hang_up }
    }

    pub fn who(&self) -> Who {
        Who { id: self.id, peer: self.peer, name: self.state.lock().name.clone() }
    }

    pub fn presence(&self) -> Presence {
        let who = self.who();
        let state = self.state.lock();
        let doing = state.play.as_ref().map_or(state.doing, |play| {
            let seen = play.game.seen();
            Doing::Playing { kind: seen.kind, score: seen.score(), found: seen.found() }
        });
        Presence { who, doing }
    }

    pub fn set_name(&self, name: Name) {
        self.state.lock().name = name;
    }

    pub fn set_doing(&self, doing: Doing) {
        self.state.lock().doing = doing;
    }

    pub fn set_interest(&self, live: bool, table_on_screen: Option<Kind>) {
        let mut state = self.state.lock();
        (state.live, state.table_on_screen) = (live, table_on_screen);
    }

    /// Gives `None` if there is no game, or it has been taken away.
    pub fn with_play<T>(&self, act: impl FnOnce(&mut Play) -> T) -> Option<T> {
        self.state.lock().play.as_mut().map(act)
    }

    pub(super) fn put_play(&self, play: Play) {
        self.state.lock().play = Some(play);
    }

    pub(super) fn take_play_if(&self, wanted: impl FnOnce(&mut Play) -> bool) -> Option<Play> {
        self.state.lock().play.take_if(wanted)
    }

    pub fn post(&self, notice: Notice) {
        let inbox = &mut self.state.lock().inbox;
        let is_glimpse = |notice: &Notice| matches!(notice, Notice::Glimpse(_));
        if !is_glimpse(&notice) {
            // The other notices say the same however often they come.
            inbox.retain(|earlier| {
                std::mem::discriminant(earlier) != std::mem::discriminant(&notice)
            });
        } else if inbox.iter().filter(|earlier| is_glimpse(earlier)).count() >= MAX_GLIMPSES {
            inbox.iter().position(is_glimpse).and_then(|oldest| inbox.remove(oldest));
        }
        inbox.push_back(notice);
        self.wake.notify_one();
    }

    /// Returns when there may be notices to take.
    pub fn woken(&self) -> tokio::sync::futures::Notified<'_> {
        self.wake.notified()
    }

    pub fn take_notices(&self) -> VecDeque<Notice> {
        std::mem::take(&mut self.state.lock().inbox)
    }

    /// The client has gone while its session was busy, so nobody waits for that work.
    pub fn hang_up(&self) {
        self.hang_up.notify_one();
    }

    pub async fn hung_up(&self) {
        self.hang_up.notified().await;
    }

    pub(super) fn refresh(&self, news: bool, tables: &HashSet<Kind>) {
        let state = self.state.lock();
        let stale =
            (news && state.live) || state.table_on_screen.is_some_and(|t| tables.contains(&t));
        drop(state);
        if stale {
            self.post(Notice::Look);
        }
    }

    /// Returns what there is to see now.
    pub fn add_watcher(&self, watcher: &Arc<Seat>) -> Result<Glimpse, WatchError> {
        let mut state = self.state.lock();
        state.check_watchable()?;
        state.watchers.push(watcher.clone());
        let seen = state.play.as_ref().map(|play| play.game.seen().clone());
        Ok(Glimpse { player: self.id, name: state.name.clone(), outcome: None, seen })
    }

    pub fn check_watchable(&self) -> Result<(), WatchError> {
        self.state.lock().check_watchable()
    }

    pub fn remove_watcher(&self, id: u64) {
        self.state.lock().watchers.retain(|watcher| watcher.id != id);
    }

    /// Shows the spectators a moment. With none, this costs one lock.
    pub fn show(&self, outcome: Option<Outcome>, seen: Option<&Seen>) {
        let state = self.state.lock();
        if state.watchers.is_empty() {
            return;
        }
        let (watchers, name) = (state.watchers.clone(), state.name.clone());
        drop(state);
        let glimpse = Arc::new(Glimpse { player: self.id, name, outcome, seen: seen.cloned() });
        watchers.iter().for_each(|watcher| watcher.post(Notice::Glimpse(glimpse.clone())));
    }

    pub fn allow_watchers(&self, allowed: bool) {
        self.state.lock().refuses_watchers = !allowed;
        if !allowed {
            self.dismiss_watchers(WatchEnd::Refused);
        }
    }

    pub fn dismiss_watchers(&self, why: WatchEnd) {
        let mut state = self.state.lock();
        state.vacated |= why == WatchEnd::Left;
        let watchers = std::mem::take(&mut state.watchers);
        drop(state);
        watchers.iter().for_each(|watcher| watcher.post(Notice::WatchEnded(self.id, why)));
    }
}

impl State {
    fn check_watchable(&self) -> Result<(), WatchError> {
        if self.vacated {
            Err(WatchError::Ended(WatchEnd::Left))
        } else if self.refuses_watchers {
            Err(WatchError::Ended(WatchEnd::Refused))
        } else if matches!(self.doing, Doing::Racing { .. }) {
            Err(WatchError::Ended(WatchEnd::Racing))
        } else if self.watchers.len() >= MAX_WATCHERS {
            Err(WatchError::Crowded)
        } else {
            Ok(())
        }
    }
}
