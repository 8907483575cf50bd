//! A room runs one [`Match`] under one lock. It gives the match the time, journals what happens,
//! runs its bots, and wakes its audience.

mod bot;
mod services;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

pub use services::{BatchHold, Services};

use crate::hall::client::{Client, Crowd, Notice};
use crate::ids::PlayerId;
use crate::matches::{Happened, Match, Refused, Viewer};
use crate::players::RoomCode;
use crate::store::{Change, Receipt};
use services::Saveable;

const MAX_SPECTATORS: usize = 1000;
/// Those who join an audience of this size take turns, as a [`Crowd`].
const CROWDED: usize = 64;
/// A follower who falls further behind than this misses the older news, and goes by the view.
const NEWS_KEPT: usize = 16;

pub struct Room<M: Match> {
    pub code: RoomCode,
    log: fn(RoomCode, &M::Event),
    services: Arc<Services>,
    /// The room hands itself to its bots' tasks, and to the list of unsaved rooms.
    this: Weak<Self>,
    crowd: Arc<Crowd>,
    state: Mutex<State<M>>,
}

struct State<M: Match> {
    rules: M,
    audience: BTreeMap<PlayerId, Follower>,
    /// The bots that have a task playing for them.
    bots: BTreeSet<PlayerId>,
    /// The latest news, of `news_count` items in all.
    news: VecDeque<M::Event>,
    news_count: u64,
    /// The audience has yet to be woken for a change of the view.
    has_new_view: bool,
    is_unsaved: bool,
    /// This covers all that has happened in the room.
    receipt: Receipt,
}

struct Follower {
    client: Arc<Client>,
    is_spectator: bool,
}

/// How much of a room's news somebody has read.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark(u64);

/// A room at one moment, for one viewer.
pub struct Update<M: Match> {
    pub news: Vec<M::Event>,
    pub view: M::View,
    /// This covers all that has happened in the room.
    pub receipt: Receipt,
}

impl<M: Match> Room<M> {
    pub(super) fn open(
        code: RoomCode,
        rules: M,
        log: fn(RoomCode, &M::Event),
        services: Arc<Services>,
    ) -> Arc<Self> {
        let state = State {
            rules,
            audience: BTreeMap::new(),
            bots: BTreeSet::new(),
            news: VecDeque::new(),
            news_count: 0,
            has_new_view: false,
            is_unsaved: false,
            receipt: Receipt::default(),
        };
        let room = Arc::new_cyclic(|this| Self {
            code,
            log,
            services,
            this: this.clone(),
            crowd: Arc::default(),
            state: Mutex::new(state),
        });
        let hold = room.services.hold_batch();
        room.note_change(&mut room.state.lock());
        drop(hold);
        room
    }

    /// Returns the action's answer, if it has one.
    pub fn apply(
        &self,
        by: PlayerId,
        action: impl Into<M::Action>,
    ) -> Result<Option<M::Event>, Refused> {
        self.apply_in_batch(by, action.into(), &self.services.hold_batch())
    }

    pub(super) fn apply_in_batch(
        &self,
        by: PlayerId,
        action: M::Action,
        _hold: &BatchHold<'_>,
    ) -> Result<Option<M::Event>, Refused> {
        let state = &mut *self.state.lock();
        let now = self.services.clock.running();
        if state.rules.deadline().is_some_and(|deadline| deadline <= now) {
            let happened = state.rules.advance(now);
            self.carry_out(state, happened);
        }
        let happened = state.rules.apply(by, action, now)?;
        Ok(self.carry_out(state, happened))
    }

    /// Lets time pass, and wakes the audience if the view has changed. Returns false once the room
    /// has closed.
    pub(super) fn advance(&self) -> bool {
        let _hold = self.services.hold_batch();
        let state = &mut *self.state.lock();
        let happened = state.rules.advance(self.services.clock.running());
        self.carry_out(state, happened);
        if state.has_new_view {
            state.wake_audience();
        }
        !state.rules.is_closed()
    }

    pub fn read<T>(&self, read: impl FnOnce(&M) -> T) -> T {
        read(&self.state.lock().rules)
    }

    pub fn view(&self, viewer: PlayerId) -> M::View {
        self.read(|rules| rules.view(Viewer::Player(viewer)))
    }

    pub fn public_view(&self) -> M::View {
        self.read(|rules| rules.view(Viewer::Public))
    }

    pub fn has_code(&self, typed: &str) -> bool {
        RoomCode::read(typed) == Some(self.code)
    }

    pub fn has_room_for_a_spectator(&self) -> bool {
        let audience = &self.state.lock().audience;
        audience.values().filter(|follower| follower.is_spectator).count() < MAX_SPECTATORS
    }

    /// From here on, the client is woken when there is something new.
    pub fn follow(&self, player: PlayerId, client: &Arc<Client>, is_spectator: bool) -> Bookmark {
        let mut state = self.state.lock();
        client.set_crowd((state.audience.len() >= CROWDED).then(|| self.crowd.clone()));
        state.audience.insert(player, Follower { client: client.clone(), is_spectator });
        Bookmark(state.news_count)
    }

    pub fn unfollow(&self, player: PlayerId) {
        if let Some(follower) = self.state.lock().audience.remove(&player) {
            follower.client.set_crowd(None);
        }
    }

    /// Returns the view and the news since the bookmark, and moves the bookmark on.
    pub fn update(&self, viewer: PlayerId, bookmark: &mut Bookmark) -> Update<M> {
        let state = self.state.lock();
        let unread = (state.news_count - bookmark.0) as usize;
        bookmark.0 = state.news_count;
        let news = state.news.iter().skip(state.news.len().saturating_sub(unread));
        let view = state.rules.view(Viewer::Player(viewer));
        Update { news: news.cloned().collect(), view, receipt: state.receipt }
    }

    /// Returns the answer among what has happened. The caller has to hold the batch.
    fn carry_out(
        &self,
        state: &mut State<M>,
        happened: Vec<Happened<M::Event>>,
    ) -> Option<M::Event> {
        let mut changes = Vec::new();
        let mut told = Vec::new();
        let mut revealed = None;
        let mut answer = None;
        let mut has_changed = false;
        for happened in happened {
            match happened {
                Happened::Game(entry) => changes.push(Change::Game(entry)),
                Happened::Moved(made) => {
                    self.services.recorder.note_move(&made.who, made.game, &made.played, &made.seen)
                }
                Happened::Revealed(games) => revealed = Some(games),
                Happened::Final(table) => changes.push(Change::Final(table)),
                Happened::IdleRacers(games, count) => {
                    changes.push(Change::IdleRacers(games, count))
                }
                Happened::Changed => has_changed = true,
                Happened::Ticked => changes.push(Change::Heartbeat),
                Happened::ViewChanged => state.has_new_view = true,
                Happened::Answer(event) => answer = Some(event),
                Happened::News(event) => told.push((None, event)),
                Happened::Concerns(players, event) => told.push((Some(players), event)),
            }
        }
        if !changes.is_empty() {
            state.receipt = self.services.recorder.record(changes);
        }
        if has_changed {
            self.note_change(state);
        }
        let news_before = state.news_count;
        for (players, event) in told {
            (self.log)(self.code, &event);
            match players {
                Some(players) => state.wake(players),
                None => state.add_news(event),
            }
        }
        if state.news_count != news_before {
            state.wake_audience();
        }
        // This comes last, so that the log tells of the games' ends first.
        if let Some(games) = revealed {
            self.services.recorder.reveals.log(games);
        }
        answer
    }

    fn note_change(&self, state: &mut State<M>) {
        if state.rules.is_closed() {
            state.is_unsaved = false;
            state.receipt = self.services.recorder.record([Change::Room(self.code, None)]);
            self.services.news.withdraw_room(self.code);
            return;
        }
        if !state.is_unsaved {
            state.is_unsaved = true;
            state.receipt = self.services.save_with_next_batch(self.this.clone());
        }
        self.start_bots(state);
    }
}

impl<M: Match> Saveable for Room<M> {
    fn take_change(&self) -> Option<Change> {
        let mut state = self.state.lock();
        std::mem::take(&mut state.is_unsaved).then(|| Change::Room(self.code, state.rules.saved()))
    }
}

impl<M: Match> State<M> {
    fn add_news(&mut self, event: M::Event) {
        if self.news.len() == NEWS_KEPT {
            self.news.pop_front();
        }
        self.news.push_back(event);
        self.news_count += 1;
    }

    fn wake(&self, players: [PlayerId; 2]) {
        for follower in players.iter().filter_map(|player| self.audience.get(player)) {
            follower.client.post(Notice::Look);
        }
    }

    fn wake_audience(&mut self) {
        self.has_new_view = false;
        for follower in self.audience.values() {
            follower.client.post(Notice::Look);
        }
    }
}
