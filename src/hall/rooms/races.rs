//! Opening a race's room, and choosing which one the wall shows.

use std::sync::Arc;

use super::Rooms;
use super::registry::Quota;
use super::room::Room;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::limits::{Address, Kept};
use crate::matches::race::{Action, Event, Race, Results, Standings, Status};
use crate::matches::{FinalTable, Match, Rights, Viewer, WallChoice};
use crate::players::{ResumeCode, RoomCode, Who};

const MAX_RACES: usize = 256;

impl Rooms {
    /// Opens a room with `opener` in it, or from the host's desk an empty one. Returns `None` if there
    /// are too many, but the host's always fits.
    pub fn open_race(
        &self,
        kind: Kind,
        opener: &Who,
        rights: Rights,
        on_wall: Option<RoomCode>,
    ) -> Option<Arc<Room<Race>>> {
        let services = &self.services;
        let ip = opener.peer.ip();
        let quota = Quota {
            address: services.shares.local_networks.address_of(ip),
            for_the_address: services.shares.limits.most(Kept::Rooms),
            in_all: MAX_RACES,
        };
        let mut registry = self.registry.lock();
        if rights == Rights::Player && !registry.make_room::<Race>(quota) {
            return None;
        }
        let code = registry.free_code(|| services.dice.roll(RoomCode::random), on_wall)?;
        let game_ids = services.recorder.journal.game_ids.clone();
        let race = Race::new(code, kind, ip, rights, game_ids, services.clock.running());
        let room = Room::open(code, race, log, services.clone());
        tracing::info!(event = "race_opened", race = %code, table = %kind);
        if opener.id != PlayerId::NOBODY {
            let code = services.dice.roll(ResumeCode::random);
            room.apply(opener.id, Action::Join(opener.clone(), code, rights)).ok()?;
        }
        registry.add(room.clone());
        Some(room)
    }

    /// Returns whether `address` may take another seat in this room. Once it has used up its share of
    /// the room, or of all rooms, one of its own absent players has to give way.
    pub fn make_seat(&self, room: &Arc<Room<Race>>, address: Address) -> bool {
        if self.services.shares.limits.are_lifted() {
            return true;
        }
        let make_way = |rooms: &[Arc<Room<Race>>], share: Kept| {
            let held: usize = rooms.iter().map(|it| it.read(|race| race.seats_of(address))).sum();
            let gives_way =
                |it: &Arc<Room<Race>>| it.apply(PlayerId::NOBODY, Action::GiveWay(address)).is_ok();
            held < self.services.shares.limits.most(share) || rooms.iter().any(gives_way)
        };
        make_way(std::slice::from_ref(room), Kept::SeatsOf(room.read(Race::capacity)))
            && make_way(&self.all(), Kept::Seats)
    }

    /// The newest room comes first.
    pub fn listed_races(&self) -> Vec<Arc<Standings>> {
        let listed =
            |race: &Race| (!race.is_dormant()).then(|| race.view(Viewer::Public).standings);
        self.all::<Race>().iter().rev().filter_map(|room| room.read(listed)).collect()
    }

    /// Picks the race for the wall. The host's own rooms go first: one that runs, or else the newest.
    /// Of the others it is the one with most people, so that a newer one cannot push it off.
    pub fn featured_race(&self, feature: WallChoice) -> Option<Arc<Standings>> {
        let rooms = self.listed_races();
        let chosen = match feature {
            WallChoice::Scores | WallChoice::Challenge(_) => return None,
            WallChoice::Room(code) => rooms.iter().find(|room| room.code == code),
            WallChoice::Auto => None,
        };
        let hosted = rooms.iter().filter(|room| room.is_hosted);

        let hosted = hosted.min_by_key(|room| !room.phase.is_running());
        chosen.or(hosted).or_else(|| rooms.iter().max_by_key(|room| people(room))).cloned()
    }
}

pub(super) fn people(room: &Standings) -> usize {
    room.rows.iter().filter(|row| row.bot.is_none()).count() + room.newcomers.len()
}

/// A final table's rows, for the log.
pub(super) fn final_rows(table: &FinalTable) -> serde_json::Value {
    let rows = table.rows.iter().map(|row| {
serde_json::json!({ "place": row.place, "player_id": row.id, "name": row.name, "points": row.points })
});
    rows.collect()
}

pub(super) fn log(code: RoomCode, event: &Event) {
    match event {
        Event::Ended(standings, results) => log_results(code, standings, results),
        Event::Finished(table) => tracing::info!(
            parent: None,
            event = "series_finished",
            race = %code,
            races = table.rounds,
            champion = table.champion().map(|row| row.name.as_str()),
            standings.json = %final_rows(table),
        ),
        _ => {}
    }
}

fn log_results(code: RoomCode, standings: &Standings, results: &Results) {
    let places = standings.rows.iter().zip(1..).map(|(row, place): (_, usize)| {
        serde_json::json!({
            "place": place, "session": row.id, "player_id": row.id, "name": row.name,
            "bot": row.bot.is_some(), "status": row.status, "score": row.score, "found": row.found,
            "game_id": row.game,
        })
    });
    let overall = standings.overall.iter().zip(1..).map(|(row, place): (_, usize)| {
        serde_json::json!({
            "place": place, "player_id": row.id, "name": row.name, "points": row.points,
        })
    });
    // Whoever has made the last move, the event is not theirs.
    tracing::info!(
        parent: None,
        event = "race_finished",
        race = %code,
        number = standings.races_started,
        game = standings.kind.game(),
        table = %standings.kind,
        seed = results.deal.seed().map(tracing::field::display),
        winner = standings.rows.first().filter(|row| row.status == Status::Won).map(|row| row.name.as_str()),
        standings.json = %places.collect::<serde_json::Value>(),
        overall.json = %overall.collect::<serde_json::Value>(),
    );
}
