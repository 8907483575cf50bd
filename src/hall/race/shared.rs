//! A room as its members' sessions share it: one lock, and who to wake when it changes.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::room::Room;
use super::{Results, RoomError, Standings};
use crate::coach::Level;
use crate::game::{Game, Kind, Seen};
use crate::hall::{LookupError, Notice, RaceCode, ResumeCode, Seat, Target, Who, log_finish};
use crate::leaderboard::Name;

const MAX_SPECTATORS: usize = 1000;
const MAX_BARRED: usize = 1000;

pub struct Race {
    pub code: RaceCode,
    pub kind: Kind,
    pub(super) opened_from: IpAddr,
    state: Mutex<State>,
}

struct State {
    room: Room,
    links: HashMap<ResumeCode, Link>,
    spectators: Vec<Arc<Seat>>,
    /// Sessions that were put out.
    barred: VecDeque<u64>,
    /// Shared by all readers, so that the cost of sorting does not grow with their number.
    standings: Arc<Standings>,
    outdated: bool,
    /// Whether anything has changed since everybody was last woken.
    untold: bool,
    closed: bool,
}

/// Ties a member to the connection that plays it now.
struct Link {
    member: u64,
    seat: Option<Arc<Seat>>,
}

/// A session's proof that it plays a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub code: ResumeCode,
    pub member: u64,
    seat: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gone {
    PutOut,
    TakenOver,
    Closed,
}

/// A race at one moment. A session learns what has happened by comparing two of these.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub heat: u32,
    pub standings: Arc<Standings>,
    pub results: Option<Arc<Results>>,
    pub is_opener: bool,
}

impl Race {
    pub(super) fn new(code: RaceCode, kind: Kind, opened_from: IpAddr) -> Self {
        let room = Room::new(code, kind, Instant::now());
        let state = State {
            standings: room.standings(),
            room,
            links: HashMap::new(),
            spectators: Vec::new(),
            barred: VecDeque::new(),
            outdated: false,
            untold: false,
            closed: false,
        };
        Self { code, kind, opened_from, state: Mutex::new(state) }
    }

    /// A member keeps its number when it is resumed elsewhere, so the session that it came from
    /// may need `spare_id` to join again.
    pub fn join(
        &self,
        seat: &Arc<Seat>,
        mut who: Who,
        spare_id: impl FnOnce() -> u64,
    ) -> Result<Ticket, RoomError> {
        self.change(|state| {
            if state.barred.contains(&seat.id) {
                return Err(RoomError::Barred);
            }
            if state.room.has_id(who.id) {
                who.id = spare_id();
            }
            let ticket = Ticket { code: ResumeCode::random(), member: who.id, seat: seat.id };
            state.room.join(who, None)?;
            state
                .links
                .insert(ticket.code, Link { member: ticket.member, seat: Some(seat.clone()) });
            Ok(ticket)
        })
    }

    /// Moves the member with this code to `seat`.
    pub(super) fn resume(&self, code: ResumeCode, seat: &Arc<Seat>) -> Option<(Ticket, Name)> {
        let state = &mut *self.state.lock();
        let link = state.links.get_mut(&code)?;
        link.seat.replace(seat.clone()).inspect(|earlier| earlier.post(Notice::Look));
        state.room.set_away(link.member, None);
        (state.outdated, state.untold) = (true, true);
        let name = state.room.member(link.member)?.who.name.clone();
        Some((Ticket { code, member: link.member, seat: seat.id }, name))
    }

    pub fn leave(&self, ticket: Ticket) -> Result<(), RoomError> {
        self.as_member(ticket, |room| {
            room.leave(ticket.member);
            Ok(())
        })
    }

    /// The line has dropped, and the member's place is kept for a while.
    pub fn step_away(&self, ticket: Ticket) {
        self.change(|state| {
            state.check(ticket).map_err(|_| RoomError::Closed)?;
            state.links.insert(ticket.code, Link { member: ticket.member, seat: None });
            state.room.set_away(ticket.member, Some(Instant::now()));
            Ok(())
        })
        .ok();
    }

    pub fn as_member<T>(
        &self,
        ticket: Ticket,
        act: impl FnOnce(&mut Room) -> Result<T, RoomError>,
    ) -> Result<T, RoomError> {
        self.change(|state| {
            state.check(ticket).map_err(|_| RoomError::Closed)?;
            act(&mut state.room)
        })
    }

    pub fn as_opener<T>(
        &self,
        ticket: Ticket,
        act: impl FnOnce(&mut Room) -> Result<T, RoomError>,
    ) -> Result<T, RoomError> {
        self.change(|state| state.check_opener(ticket).and_then(|()| act(&mut state.room)))
    }

    pub fn rename(&self, ticket: Ticket, name: Name) {
        self.as_member(ticket, |room| {
            room.rename(ticket.member, name);
            Ok(())
        })
        .ok();
    }

    /// Returns the number of this race, and the bots that have to be played in it.
    pub fn start(&self, ticket: Ticket, seed: u64) -> Result<(u32, Vec<(Who, Level)>), RoomError> {
        self.as_opener(ticket, |room| {
            room.start(seed, Instant::now())?;
            let bots = room.members().filter_map(|member| Some((member.who.clone(), member.bot?)));
            Ok((room.heat(), bots.collect()))
        })
    }

    /// Ends the race before its time.
    pub fn end(&self, ticket: Ticket) -> Result<(), RoomError> {
        self.as_opener(ticket, conclude)
    }

    pub fn find(&self, target: &Target) -> Result<Who, LookupError> {
        let room = &self.state.lock().room;
        let id =
            target.pick(room.members().map(|member| (member.who.id, member.who.name.clone())))?;
        room.member(id).map(|member| member.who.clone()).ok_or(LookupError::Nobody)
    }

    pub fn put_out(&self, ticket: Ticket, member: u64) -> Result<(), RoomError> {
        self.change(|state| {
            state.check_opener(ticket)?;
            let link = state.links.values().find(|link| link.member == member);
            if let Some(seat) = link.and_then(|link| link.seat.as_ref()) {
                state.barred.truncate(MAX_BARRED - 1);
                state.barred.push_front(seat.id);
            }
            state.room.leave(member);
            Ok(())
        })
    }

    /// Lets a racer act on their game. This is the path of every move, so it wakes nobody.
    pub fn play<T>(&self, ticket: Ticket, act: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let mut state = self.state.lock();
        state.check(ticket).ok()?;
        state.play(ticket.member, act)
    }

    /// A racer's game has ended, and so perhaps the race.
    pub fn note_finish(&self) {
        self.change(|_| Ok(())).ok();
    }

    /// As [`play`](Self::play), for as long as race number `heat` runs.
    pub(super) fn play_bot<T>(
        &self,
        bot: u64,
        heat: u32,
        act: impl FnOnce(&mut Game) -> T,
    ) -> Option<T> {
        let mut state = self.state.lock();
        (state.room.heat() == heat).then(|| state.play(bot, act))?
    }

    pub fn seen(&self, ticket: Ticket) -> Option<Seen> {
        let state = self.state.lock();
        state.check(ticket).ok()?;
        state.room.game(ticket.member).map(|game| game.seen().clone())
    }

    /// A spectator has no ticket. Unless `fresh`, the standings may be a fraction of a second old.
    pub fn snapshot(&self, ticket: Option<Ticket>, fresh: bool) -> Result<Snapshot, Gone> {
        let mut state = self.state.lock();
        if state.closed {
            return Err(Gone::Closed);
        }
        ticket.map(|ticket| state.check(ticket)).transpose()?;
        if fresh {
            state.update_standings();
        }
        let opener = state.room.opener().map(|opener| opener.id);
        Ok(Snapshot {
            heat: state.room.heat(),
            standings: state.standings.clone(),
            results: state.room.results().cloned(),
            is_opener: ticket.is_some_and(|ticket| opener == Some(ticket.member)),
        })
    }

    pub fn add_spectator(&self, seat: &Arc<Seat>) -> Result<(), RoomError> {
        let spectators = &mut self.state.lock().spectators;
        if spectators.len() >= MAX_SPECTATORS {
            return Err(RoomError::Full);
        }
        spectators.push(seat.clone());
        Ok(())
    }

    pub fn remove_spectator(&self, id: u64) {
        self.state.lock().spectators.retain(|seat| seat.id != id);
    }

    /// Does what time demands, and tells everybody what has changed. False once the room is closed.
    pub(super) fn tick(&self) -> bool {
        let mut state = self.state.lock();
        let (now, phase) = (Instant::now(), state.room.phase());
        if state.room.drop_absent(now) || state.room.is_due(now) || state.room.is_expired(now) {
            state.settle(phase);
        }
        // A running race has a clock to redraw, even if nobody moves.
        if state.untold || phase.is_running() {
            state.tell_everybody();
        }
        !state.closed
    }

    fn change<T>(
        &self,
        act: impl FnOnce(&mut State) -> Result<T, RoomError>,
    ) -> Result<T, RoomError> {
        let mut state = self.state.lock();
        if state.closed {
            return Err(RoomError::Closed);
        }
        let phase = state.room.phase();
        let outcome = act(&mut state)?;
        state.settle(phase);
        Ok(outcome)
    }
}

impl State {
    fn check(&self, ticket: Ticket) -> Result<(), Gone> {
        match self.links.get(&ticket.code) {
            None => Err(Gone::PutOut),
            Some(Link { seat: Some(seat), .. }) if seat.id == ticket.seat => Ok(()),
            Some(_) => Err(Gone::TakenOver),
        }
    }

    fn check_opener(&self, ticket: Ticket) -> Result<(), RoomError> {
        self.check(ticket).map_err(|_| RoomError::Closed)?;
        let is_opener = self.room.opener().is_some_and(|opener| opener.id == ticket.member);
        is_opener.then_some(()).ok_or(RoomError::NotOpener)
    }

    fn play<T>(&mut self, member: u64, act: impl FnOnce(&mut Game) -> T) -> Option<T> {
        (self.outdated, self.untold) = (true, true);
        self.room.play(member, act)
    }

    /// Draws the consequences of a change. A new phase cannot wait for the next tick.
    fn settle(&mut self, earlier: super::Phase) {
        let now = Instant::now();
        if self.room.is_due(now) {
            conclude(&mut self.room).ok();
        }
        self.closed = self.room.is_expired(now);
        (self.outdated, self.untold) = (true, true);
        let people = self.room.members().filter(|member| member.bot.is_none()).count();
        if people < self.links.len() {
            let room = &self.room;
            let unlinked = self.links.extract_if(|_, link| room.member(link.member).is_none());
            unlinked.filter_map(|(_, link)| link.seat).for_each(|seat| seat.post(Notice::Look));
        }
        if self.closed || self.room.phase() != earlier {
            self.tell_everybody();
        }
    }

    fn update_standings(&mut self) {
        if std::mem::take(&mut self.outdated) {
            self.standings = self.room.standings();
        }
    }

    fn tell_everybody(&mut self) {
        self.update_standings();
        self.untold = false;
        let members = self.links.values().filter_map(|link| link.seat.as_ref());
        members.chain(&self.spectators).for_each(|seat| seat.post(Notice::Look));
    }
}

fn conclude(room: &mut Room) -> Result<(), RoomError> {
    for (who, score) in room.unfinished() {
        log_finish(who, room.kind, None, score, None);
    }
    let Results { standings, deal, .. } = &*room.end(Instant::now())?;
    let places = standings.rows.iter().zip(1..).map(|(row, place): (_, usize)| {
        let (name, status): (&str, &str) = (row.name.as_str(), row.status.into());
        serde_json::json!({
            "place": place, "session": row.id, "name": name, "bot": row.bot.is_some(),
            "status": status, "score": row.score, "found": row.found,
        })
    });
    tracing::info!(
        event = "race_finished",
        race = %room.code,
        game = room.kind.game(),
        table = %room.kind,
        seed = deal.seed().map(tracing::field::display),
        standings.json = %places.collect::<serde_json::Value>(),
    );
    Ok(())
}
