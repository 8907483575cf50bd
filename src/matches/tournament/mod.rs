//! Tournaments: rounds of duels in one room, until there is a champion.
//!
//! The tournament owns its duels. So a duel's end and the result that it brings are one change of one
//! room, and no crash can part them.

mod ending;
mod entry;
mod membership;
mod messages;
mod orders;
mod pairing;
mod rounds;
mod running_duel;
mod saved;
mod standings;

use std::cell::OnceCell;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

pub use messages::{Action, Event, OwnDuel, OwnSeat, Plan, View};
pub use saved::SavedTournament;
pub use standings::{NamedPlayer, PairingState, Row, ShownPairing, Standings, Status};

use super::orders::{DEFAULT_LIMIT, MAX_WAIT};
use super::race::Phase;
use super::{Happened, Match, Refused, Rights, Role, Seat, Viewer, duel};
use crate::game::{Game, Kind};
use crate::ids::{Counter, PlayerId};
use crate::players::{Name, RoomCode};
use crate::time::RunningTime;
use entry::Entry;
use pairing::Round;
use running_duel::RunningDuel;

/// The most rounds that a Swiss can be asked to have.
pub const MAX_ROUNDS: u8 = 20;
/// A player sees the end of their own duel for this long, before they are shown another.
const RESULT_STAYS: Duration = Duration::from_secs(6);

/// Scores and clocks are brought up to date at every second tick, since each time wakes the whole room.
const REFRESH_PERIOD: Duration = Duration::from_millis(900);

type Output = Vec<Happened<Event>>;

#[derive(Debug)]
pub struct Tournament {
    code: RoomCode,
    plan: Plan,
    opened_from: IpAddr,
    game_ids: Arc<Counter>,
    /// The host's own room. No player stands in as its opener, and it stays open while empty.
    is_hosted: bool,
    is_locked: bool,
    is_closed: bool,
    /// The time for a round, after which whoever leads a duel has won it.
    limit: Duration,
    phase: Phase,
    /// Whoever has opened the room. Another stands in while they are gone.
    opened_by: PlayerId,
    /// The start puts these in the order of their seeds. From then on, pairings name them by index.
    entries: Vec<Entry>,
    /// The rounds that have been paired. The last is being played, or is about to be.
    rounds: Vec<Round>,
    /// The duels that run. There are none between rounds.
    duels: Vec<RunningDuel>,
    /// The secret from which each duel's board is drawn.
    seed: u64,
    /// How many rounds the room has begun, in all of its tournaments.
    rounds_begun: u32,
    /// Whether the tournament was played to its end, and not ended early.
    is_complete: bool,
    /// The table at the end, which no later ruling reorders, and whether its first has won.
    final_order: Vec<usize>,
    has_champion: bool,
    /// When the next round begins, when the round's time is up, or else when the room closes.
    due: RunningTime,
    /// The pairing whose duel is shown to those who wait, and since when.
    featured: Option<(usize, RunningTime)>,
    now: RunningTime,
    /// All readers share this cache. A dig does not empty it, and so costs the same in any field.
    standings: OnceCell<Arc<Standings>>,
    refreshed: RunningTime,
    version: u64,
}

impl Match for Tournament {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn apply(&mut self, by: PlayerId, action: Action, now: RunningTime) -> Result<Output, Refused> {
        if self.is_closed {
            return Err(Refused::Closed);
        }
        self.now = now;
        let mut out = Vec::new();
        match action {
            Action::Move(next) => return self.play(by, duel::Action::Move(next)),
            Action::Mark(cell) => return self.play(by, duel::Action::Mark(cell)),
            Action::Resign => return self.play(by, duel::Action::Concede),
            Action::Common(action) => self.apply_common(by, action, &mut out)?,
            Action::Join(entrant, code, rights) => {
                self.join(Entry::person(entrant, code, rights), &mut out)?
            }
            Action::OnlyWatch if self.phase.is_running() => return Err(Refused::Running),
            Action::OnlyWatch => self.member_mut(by)?.wants_to_play = false,
            Action::Leave => self.leave(self.member_index(by)?, &mut out),
            Action::Ready => self.member_mut(by)?.is_ready = self.duel_of(by).is_none(),
            Action::AllowSpectators(allows) => self.member_mut(by)?.allows_spectators = allows,
            Action::Rate(ratings) => {
                for entry in &mut self.entries {
                    entry.rating = ratings.get(&entry.id()).copied();
                }
                return Ok(out);
            }
            Action::Order(order, rights) => self.obey(by, rights, order, &mut out)?,
        }
        if !self.phase.is_running() {
            self.due = now + MAX_WAIT;
        }
        self.settle(&mut out);
        Ok(out)
    }

    fn advance(&mut self, now: RunningTime) -> Output {
        let mut out = Vec::new();
        let passed = now - std::mem::replace(&mut self.now, now);
        if self.is_closed {
            return out;
        }
        if self.phase.is_running() {
            self.run_clocks(passed, &mut out);
            if self.refreshed + REFRESH_PERIOD <= now {
                self.refresh(&mut out);
            }
        } else if now >= self.due {
            self.close(&mut out);
            self.settle(&mut out);
        } else if self
            .standings
            .get()
            .is_some_and(|it| it.opener != self.opener().map(Entry::shown_name))
        {
            self.refresh(&mut out);
        }
        out
    }

    fn deadline(&self) -> Option<RunningTime> {
        let of_duels = self.duels.iter().filter_map(|running| running.duel.deadline()).min();
        // Once a round's time is up, each dig is checked against it.
        let is_past_limit = of_duels.is_some() && self.due <= self.now;
        let due = (!is_past_limit).then_some(self.due);
        of_duels.into_iter().chain(due).min().filter(|_| !self.is_closed)
    }

    fn view(&self, viewer: Viewer) -> View {
        let entry = match viewer {
            Viewer::Player(id) => self.entries.iter().find(|entry| entry.id() == id),
            Viewer::Public => None,
        };
        let role = match entry {
            _ if self.is_closed => Role::None,
            Some(entry) if entry.is_barred => Role::PutOut,
            Some(entry) if entry.is_member() => Role::Member(self.own_seat(entry)),
            _ => Role::Outsider,
        };
        View {
            standings: self.standings.get_or_init(|| Arc::new(self.compute_standings())).clone(),
            role,
        }
    }

    fn saved(&self) -> Option<String> {
        (!self.is_closed)
            .then(|| serde_json::to_string(&SavedTournament::of(self)).expect("it has no map"))
    }

    fn kind(&self) -> Kind {
        Kind::Duel(self.plan.setting)
    }

    fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.members().map(|entry| &entry.seat)
    }

    fn game_to_play(&self, player: PlayerId) -> Option<&Game> {
        self.duels[self.duel_of(player)?].duel.game_to_play(player)
    }

    fn opened_from(&self) -> IpAddr {
        self.opened_from
    }

    fn listed_names(&self) -> Vec<(PlayerId, Name)> {
        self.names().collect()
    }

    fn lists(&self, id: PlayerId) -> bool {
        self.entries
            .iter()
            .any(|entry| entry.id() == id && !entry.is_vacant() && !entry.is_hidden())
    }

    fn is_hosted(&self) -> bool {
        self.is_hosted
    }
}

impl Tournament {
    pub fn new(
        code: RoomCode,
        plan: Plan,
        (opened_by, opened_from): (PlayerId, IpAddr),
        rights: Rights,
        game_ids: Arc<Counter>,
        now: RunningTime,
    ) -> Self {
        Self {
            code,
            plan,
            opened_from,
            game_ids,
            is_hosted: rights == Rights::Host,
            is_locked: false,
            is_closed: false,
            limit: DEFAULT_LIMIT,
            phase: Phase::Lobby,
            opened_by,
            entries: Vec::new(),
            rounds: Vec::new(),
            duels: Vec::new(),
            seed: 0,
            rounds_begun: 0,
            is_complete: false,
            final_order: Vec::new(),
            has_champion: false,
            due: now + MAX_WAIT,
            featured: None,
            now,
            standings: OnceCell::new(),
            refreshed: now,
            version: 0,
        }
    }

    fn own_seat(&self, entry: &Entry) -> OwnSeat {
        let id = entry.id();
        OwnSeat {
            code: entry.seat.code,
            is_opener: self.opener().is_some_and(|opener| opener.id() == id),
            allows_spectators: entry.allows_spectators,
            walkovers: entry.walkovers,
            last: entry.last.as_ref().map(|(duel, _)| duel.clone()),
            is_result_fresh: entry
                .last
                .as_ref()
                .is_some_and(|&(_, ended)| self.now < ended + RESULT_STAYS),
            running: self.duel_of(id).and_then(|running| self.duels[running].seen_by(id)),
        }
    }

    /// Follows up any change but a dig: begins, pairs and ends rounds, and closes the room, as far as
    /// each is due.
    fn settle(&mut self, out: &mut Output) {
        if !self.is_hosted && !self.seats().any(Seat::is_person) {
            self.close(out);
        }
        self.go_through_rounds(out);
        self.refresh(out);
        out.push(Happened::Changed);
    }

    fn refresh(&mut self, out: &mut Output) {
        self.choose_featured();
        self.standings.take();
        self.refreshed = self.now;
        self.version += 1;
        out.push(Happened::ViewChanged);
    }
}
