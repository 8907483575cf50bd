//! Runs one [`Match`] under one lock: gives it the time, journals what happens, and wakes its audience.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Hall, Notice, Seat};
use crate::ids::PlayerId;
use crate::matches::{Happened, Match, Refused, Viewer};
use crate::players::RaceCode;
use crate::store::{Change, Receipt};

const MAX_SPECTATORS: usize = 1000;
/// Whoever falls further behind misses the older news, and goes by the view.
const NEWS_KEPT: usize = 16;

pub struct Room<M: Match> {
    pub code: RaceCode,
    log: fn(RaceCode, &M::Event),
    state: Mutex<State<M>>,
}

struct State<M: Match> {
    rules: M,
    audience: BTreeMap<PlayerId, Follower>,
    /// The last of the `told` items.
    news: VecDeque<M::Event>,
    told: u64,
    is_stirred: bool,
    receipt: Receipt,
}

struct Follower {
    seat: Arc<Seat>,
    is_spectator: bool,
}

/// How much of a room's news somebody has heard.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark(u64);

/// A room at one moment, for one viewer.
pub struct Update<M: Match> {
    pub news: Vec<M::Event>,
    pub view: M::View,
    /// Of all that has happened in the room.
    pub receipt: Receipt,
}

impl<M: Match> Room<M> {
    pub(super) fn new(code: RaceCode, rules: M, log: fn(RaceCode, &M::Event)) -> Arc<Self> {
        let (audience, news, receipt) = Default::default();
        let state = State { rules, audience, news, told: 0, is_stirred: false, receipt };
        Arc::new(Self { code, log, state: Mutex::new(state) })
    }

    /// Returns the action's answer, if it has one.
    pub fn apply(
        &self,
        hall: &Hall,
        by: PlayerId,
        action: M::Action,
    ) -> Result<Option<M::Event>, Refused> {
        let state = &mut *self.state.lock();
        let now = hall.clock.running();
        if state.rules.deadline().is_some_and(|deadline| deadline <= now) {
            let happened = state.rules.advance(now);
            self.carry_out(hall, state, happened);
        }
        let happened = state.rules.apply(by, action, now)?;
        Ok(self.carry_out(hall, state, happened))
    }

    /// Does what time demands, and tells everybody what has changed. False once the room is closed.
    pub(super) fn tick(&self, hall: &Hall) -> bool {
        let state = &mut *self.state.lock();
        let happened = state.rules.advance(hall.clock.running());
        self.carry_out(hall, state, happened);
        if state.is_stirred {
            state.wake_audience();
        }
        state.rules.deadline().is_some()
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

    pub fn has_room_for_a_spectator(&self) -> bool {
        let audience = &self.state.lock().audience;
        audience.values().filter(|follower| follower.is_spectator).count() < MAX_SPECTATORS
    }

    /// From here on, `seat` is woken when there is something new.
    pub fn follow(&self, player: PlayerId, seat: &Arc<Seat>, is_spectator: bool) -> Bookmark {
        let mut state = self.state.lock();
        state.audience.insert(player, Follower { seat: seat.clone(), is_spectator });
        Bookmark(state.told)
    }

    pub fn unfollow(&self, player: PlayerId) {
        self.state.lock().audience.remove(&player);
    }

    /// Moves the bookmark past the news.
    pub fn update(&self, viewer: PlayerId, heard: &mut Bookmark) -> Update<M> {
        let state = self.state.lock();
        let unheard = state.told - std::mem::replace(&mut heard.0, state.told);
        let news = state.news.iter().skip(state.news.len().saturating_sub(unheard as usize));
        let view = state.rules.view(Viewer::Player(viewer));
        Update { news: news.cloned().collect(), view, receipt: state.receipt }
    }

    fn carry_out(
        &self,
        hall: &Hall,
        state: &mut State<M>,
        happened: Vec<Happened<M::Event>>,
    ) -> Option<M::Event> {
        let (mut changes, mut news, mut answer) = (Vec::new(), Vec::new(), None);
        for happened in happened {
            match happened {
                Happened::Game(entry) => changes.push(Change::Game(entry)),
                Happened::Moved(made) => {
                    let (who, game, played, seen) = &*made;
                    hall.note_move(who, *game, played, seen);
                }
                Happened::Changed => changes.push(Change::Room(self.code, state.rules.saved())),
                Happened::Ticked => changes.push(Change::Heartbeat),
                Happened::Stirred => state.is_stirred = true,
                Happened::Answer(event) => answer = Some(event),
                Happened::News(event) => news.push(event),
            }
        }
        if !changes.is_empty() {
            state.receipt = hall.record(changes);
        }
        if !news.is_empty() {
            news.iter().for_each(|event| (self.log)(self.code, event));
            state.told += news.len() as u64;
            state.news.extend(news);
            state.news.drain(..state.news.len().saturating_sub(NEWS_KEPT));
            state.wake_audience();
        }
        answer
    }
}

impl<M: Match> State<M> {
    fn wake_audience(&mut self) {
        self.is_stirred = false;
        self.audience.values().for_each(|follower| follower.seat.post(Notice::Look));
    }
}
