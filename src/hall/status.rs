//! What others may know of each player: a name, what they are doing, and the board that spectators see.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};

use super::{Client, GameView, Notice, SpectatorView, WatchEnd};
use crate::game::{Kind, Outcome};
use crate::ids::PlayerId;
use crate::limits::Kept;
use crate::paging::Page;
use crate::players::{LookupError, Name, RoomCode, Target, Who};
use crate::time::RunningTime;

const MAX_WATCHERS: usize = 200;
/// How long spectators wait for a player whose line has dropped.
const GRACE: Duration = Duration::from_secs(2 * 60);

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
    /// `found` and `score` are 0 between races.
    Racing {
        code: RoomCode,
        kind: Kind,
        score: u32,
        found: u16,
    },
    /// `found` is `None` while the player waits for an opponent.
    Duelling {
        code: RoomCode,
        kind: Kind,
        found: Option<[u16; 2]>,
    },
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchError {
    Ended(WatchEnd),
    Crowded,
}

pub struct PlayerStatus {
    pub id: PlayerId,
    state: Mutex<State>,
}

struct State {
    name: Name,
    client: Option<Arc<Client>>,
    doing: Doing,
    game: Option<GameView>,
    watchers: Vec<(PlayerId, Arc<Client>)>,
    /// Why nobody may watch, if that is so.
    closed: Option<WatchEnd>,
    is_invitable: bool,
}

impl PlayerStatus {
    /// Makes a status that is not on the [`StatusBoard`].
    pub fn new(id: PlayerId, name: Name) -> Arc<Self> {
        let state = State {
            name,
            client: None,
            doing: Doing::Nothing,
            game: None,
            watchers: Vec::new(),
            closed: None,
            is_invitable: false,
        };
        Arc::new(Self { id, state: Mutex::new(state) })
    }

    pub fn name(&self) -> Name {
        self.state.lock().name.clone()
    }

    pub fn client(&self) -> Option<Arc<Client>> {
        self.state.lock().client.clone()
    }

    /// Posts a notice to the player, if they are connected.
    pub(super) fn notify(&self, notice: Notice) {
        if let Some(client) = self.client() {
            client.post(notice);
        }
    }

    pub fn set_name(&self, name: Name) {
        self.state.lock().name = name;
    }

    /// Sends the spectators away if there is a reason why they may no longer watch. Returns how many
    /// are left.
    pub fn set_doing(&self, doing: Doing, closed: Option<WatchEnd>, is_invitable: bool) -> usize {
        let state = &mut *self.state.lock();
        state.doing = doing;
        state.is_invitable = is_invitable;
        state.close(self.id, closed);
        state.watchers.len()
    }

    pub fn send_spectators_away(&self, why: WatchEnd) {
        self.state.lock().close(self.id, Some(why));
    }

    pub fn is_invitable(&self) -> bool {
        self.state.lock().is_invitable
    }

    pub fn refuses_spectators(&self) -> bool {
        self.state.lock().closed == Some(WatchEnd::Refused)
    }

    pub fn show(&self, outcome: Option<Outcome>, game: Option<GameView>) {
        self.lock_game_view().show(outcome, game);
    }

    /// Locks the status and drops its share of the board, so that a move need not copy the board.
    pub fn lock_game_view(&self) -> GameViewGuard<'_> {
        let mut state = self.state.lock();
        state.game = None;
        GameViewGuard { player: self.id, state }
    }

    pub fn check_watchable(&self, from: &Client) -> Result<(), WatchError> {
        self.state.lock().check_watchable(from)
    }

    /// Returns what there is to see now.
    pub fn add_watcher(
        &self,
        watcher: PlayerId,
        client: &Arc<Client>,
    ) -> Result<SpectatorView, WatchError> {
        let mut state = self.state.lock();
        state.check_watchable(client)?;
        state.watchers.push((watcher, client.clone()));
        state.tell_of_watchers();
        let game = state.game.clone().filter(|game| game.seen.ending().is_none());
        Ok(SpectatorView { player: self.id, name: state.name.clone(), outcome: None, game })
    }

    pub fn remove_watcher(&self, watcher: PlayerId) {
        let mut state = self.state.lock();
        let before = state.watchers.len();
        state.watchers.retain(|(id, _)| *id != watcher);
        if state.watchers.len() != before {
            state.tell_of_watchers();
        }
    }

    /// Returns `None` between games, and for a secret board.
    pub fn game(&self) -> Option<GameView> {
        self.state.lock().game.clone()
    }

    pub fn presence(&self) -> Option<Presence> {
        let state = self.state.lock();
        let Client { id: connection, peer, .. } = **state.client.as_ref()?;
        let who = Who { id: self.id, name: state.name.clone(), connection, peer };
        Some(Presence { who, doing: state.doing })
    }
}

/// Keeps spectators waiting while a move is made.
pub struct GameViewGuard<'a> {
    player: PlayerId,
    state: MutexGuard<'a, State>,
}

impl GameViewGuard<'_> {
    /// Restores the game after a move that was refused, and tells nobody.
    pub fn put_back(&mut self, game: Option<GameView>) {
        self.state.game = game;
    }

    pub fn show(&mut self, outcome: Option<Outcome>, game: Option<GameView>) {
        self.state.game = game;
        let State { name, game, watchers, .. } = &*self.state;
        if watchers.is_empty() {
            return;
        }
        let view = Arc::new(SpectatorView {
            player: self.player,
            name: name.clone(),
            outcome,
            game: game.clone(),
        });
        for (_, client) in watchers {
            client.post(Notice::SpectatorView(view.clone()));
        }
    }
}

impl State {
    /// Wakes the player, if their view shows how many watch them.
    fn tell_of_watchers(&self) {
        if let Some(client) = self.client.as_ref().filter(|client| client.shows_watchers()) {
            client.post(Notice::Look);
        }
    }

    fn close(&mut self, player: PlayerId, why: Option<WatchEnd>) {
        self.closed = why;
        let Some(why) = why else { return };
        for (_, client) in self.watchers.drain(..) {
            client.post(Notice::WatchEnded(player, why));
        }
    }

    fn check_watchable(&self, from: &Client) -> Result<(), WatchError> {
        let share = from.meter.share();
        let neighbours =
            self.watchers.iter().filter(|(_, client)| share.address.has(client.peer.ip()));
        let is_crowded = self.watchers.len() >= MAX_WATCHERS
            || (!from.meter.is_exempt()
                && neighbours.count() >= share.limits.most(Kept::Spectators));
        match self.closed {
            Some(why) => Err(WatchError::Ended(why)),
            None if is_crowded => Err(WatchError::Crowded),
            None => Ok(()),
        }
    }
}

#[derive(Default)]
pub struct StatusBoard(Mutex<Statuses>);

#[derive(Default)]
struct Statuses {
    here: BTreeMap<PlayerId, Arc<PlayerStatus>>,
    /// The absent players for whom spectators wait, each with the time since when.
    awaited: HashMap<PlayerId, (Arc<PlayerStatus>, RunningTime)>,
}

impl StatusBoard {
    pub fn enter(&self, who: &Who, client: &Arc<Client>) -> Arc<PlayerStatus> {
        let Statuses { here, awaited } = &mut *self.0.lock();
        let status = here.entry(who.id).or_insert_with(|| match awaited.remove(&who.id) {
            Some((status, _)) => status,
            None => PlayerStatus::new(who.id, who.name.clone()),
        });
        let mut state = status.state.lock();
        state.name = who.name.clone();
        state.client = Some(client.clone());
        status.clone()
    }

    /// The spectators of a player who `may_return` wait for a while.
    pub fn leave(&self, player: PlayerId, may_return: bool, now: RunningTime) {
        let mut statuses = self.0.lock();
        let Some(status) = statuses.here.remove(&player) else { return };
        let mut state = status.state.lock();
        state.client = None;
        if may_return && !state.watchers.is_empty() {
            statuses.awaited.insert(player, (status.clone(), now));
        } else {
            state.close(player, Some(WatchEnd::Left));
        }
    }

    /// Returns the status that a returning spectator watches, whose player may not be back yet.
    pub fn expect(&self, player: PlayerId, name: Name, now: RunningTime) -> Arc<PlayerStatus> {
        let Statuses { here, awaited } = &mut *self.0.lock();
        if let Some(status) = here.get(&player) {
            return status.clone();
        }
        let (status, _) = awaited.entry(player).or_insert((PlayerStatus::new(player, name), now));
        status.clone()
    }

    /// This also finds an absent player for whom spectators wait.
    pub fn get(&self, player: PlayerId) -> Option<Arc<PlayerStatus>> {
        let Statuses { here, awaited } = &*self.0.lock();
        here.get(&player).or(awaited.get(&player).map(|(status, _)| status)).cloned()
    }

    /// Lists the players who are here, in the order of their ids.
    pub fn all(&self) -> Vec<Arc<PlayerStatus>> {
        self.0.lock().here.values().cloned().collect()
    }

    pub fn find(&self, target: &Target) -> Result<Arc<PlayerStatus>, LookupError> {
        let statuses = self.all();
        let id = target.pick(statuses.iter().map(|status| (status.id, status.name())))?;
        statuses.into_iter().find(|status| status.id == id).ok_or(LookupError::Nobody)
    }

    pub fn page(&self, number: usize, size: usize) -> Page<Presence> {
        let statuses = self.0.lock();
        let Page { items, number, pages, total } = Page::of(statuses.here.values(), number, size);
        let items = items.into_iter().filter_map(|status| status.presence()).collect();
        Page { items, number, pages, total }
    }

    pub(super) fn wake(&self, is_meant: impl Fn(&Name) -> bool) {
        for status in self.all().iter().filter(|status| is_meant(&status.name())) {
            status.notify(Notice::Look);
        }
    }

    pub(super) fn stop_waiting(&self, now: RunningTime) {
        self.0.lock().awaited.retain(|&player, (status, since)| {
            let mut state = status.state.lock();
            let is_awaited = now < *since + GRACE && !state.watchers.is_empty();
            if !is_awaited {
                state.close(player, Some(WatchEnd::Left));
            }
            is_awaited
        });
    }
}
