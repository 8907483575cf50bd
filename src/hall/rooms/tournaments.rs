//! Opening a tournament's room, and choosing which one the wall shows.

use std::sync::Arc;

use tracing::info;

use super::registry::Quota;
use super::room::Room;
use super::{Rooms, duels, races};
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::limits::Kept;
use crate::matches::race::Phase;
use crate::matches::tournament::{Action, Event, Plan, Standings, Tournament};
use crate::matches::{Entrant, Match, Rights, Viewer, WallChoice};
use crate::players::{ResumeCode, RoomCode};

const MAX_TOURNAMENTS: usize = 64;
/// One address may have this part of the rooms that it may have for races.
const SHARE_OF_ROOMS: usize = 4;

impl Rooms {
    /// Opens a room with `opener` in it, or from the host's desk an empty one. Returns `None` if there
    /// are too many, but the host's always fits.
    pub fn open_tournament(
        &self,
        plan: Plan,
        opener: Entrant,
        rights: Rights,
        on_wall: Option<RoomCode>,
    ) -> Option<Arc<Room<Tournament>>> {
        let services = &self.services;
        let (id, ip) = (opener.who.id, opener.who.peer.ip());
        let quota = Quota {
            address: services.shares.local_networks.address_of(ip),
            for_the_address: services.shares.limits.most(Kept::Rooms) / SHARE_OF_ROOMS,
            in_all: MAX_TOURNAMENTS,
        };
        let mut registry = self.registry.lock();
        if rights == Rights::Player && !registry.make_room::<Tournament>(quota) {
            return None;
        }
        let code = registry.free_code(|| services.dice.roll(RoomCode::random), on_wall)?;
        let game_ids = services.recorder.journal.game_ids.clone();
        let tournament =
            Tournament::new(code, plan, (id, ip), rights, game_ids, services.clock.running());
        let room = Room::open(code, tournament, log, services.clone());
        info!(event = "tournament_opened", tournament = %code, format = %plan.format, table = %Kind::Duel(plan.setting));
        if id != PlayerId::NOBODY {
            room.apply(id, Action::Join(opener, services.dice.roll(ResumeCode::random), rights))
                .ok()?;
        }
        registry.add(room.clone());
        Some(room)
    }

    /// The newest room comes first.
    pub fn listed_tournaments(&self) -> Vec<Arc<Standings>> {
        let listed =
            |it: &Tournament| (!it.is_dormant()).then(|| it.view(Viewer::Public).standings);
        self.all::<Tournament>().iter().rev().filter_map(|room| room.read(listed)).collect()
    }

    /// Picks the tournament for the wall, unless a race has the better claim to it.
    pub fn featured_tournament(&self, choice: WallChoice) -> Option<Arc<Standings>> {
        match choice {
            WallChoice::Scores | WallChoice::Challenge(_) => return None,
            WallChoice::Room(code) if self.has(code) => {
                return Some(self.find::<Tournament>(code)?.public_view().standings);
            }
            WallChoice::Room(_) | WallChoice::Auto => {}
        }
        let claim_of = |it: &Arc<Standings>| {
            claim(
                it.is_hosted,
                it.phase,
                it.rows.iter().filter(|row| row.player.bot.is_none()).count(),
            )
        };
        let best = self.listed_tournaments().into_iter().rev().max_by_key(claim_of)?;
        let race = self
            .featured_race(choice)
            .map(|race| claim(race.is_hosted, race.phase, races::people(&race)));
        (race <= Some(claim_of(&best))).then_some(best)
    }
}

/// The host's rooms go first: one that runs, and then one that is about to. The others go by their size.
fn claim(is_hosted: bool, phase: Phase, people: usize) -> (bool, usize) {
    match phase {
        _ if !is_hosted => (false, people),
        Phase::Over => (true, 0),
        Phase::Lobby => (true, 1),
        Phase::Running => (true, 2),
    }
}

/// Whoever has made the last dig, a tournament's events are not theirs.
pub(super) fn log(code: RoomCode, event: &Event) {
    match event {
        Event::Changed => {}
        Event::Duel(event) => duels::log(code, event),
        &Event::Started { players, rounds } => {
            info!(event = "tournament_started", tournament = %code, players, rounds)
        }
        &Event::RoundStarted { round, duels } => {
            info!(parent: None, event = "round_started", tournament = %code, round, duels)
        }
        Event::Ended(table) => info!(
            parent: None,
            event = "tournament_finished",
            tournament = %code,
            format = table.format.map(display),
            rounds = table.rounds,
            champion = table.champion().map(|row| row.name.as_str()),
            standings.json = %races::final_rows(table),
        ),
    }
}
