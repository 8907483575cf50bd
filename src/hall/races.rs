//! The races' rooms.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Hall, Room};
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::limits::{Address, Kept};
use crate::matches::race::{Action, Event, Race, Rights, Standings, Status};
use crate::matches::{Feature, Match, Viewer};
use crate::players::{RaceCode, ResumeCode, Who, log};
use crate::store::Change;

const MAX_ROOMS: usize = 256;

pub type RaceRoom = Arc<Room<Race>>;

/// The oldest first.
#[derive(Default)]
pub struct Races(Mutex<Vec<RaceRoom>>);

impl Races {
    /// Opens a room with `opener` in it, or from the desk an empty one. Only the host's always fits.
    pub fn open(&self, hall: &Hall, kind: Kind, opener: &Who, rights: Rights) -> Option<RaceRoom> {
        let (ip, wall) = (opener.peer.ip(), hall.rulings.wall());
        let address = hall.shares.neighbourhood.address_of(ip);
        let mut open = self.0.lock();
        let is_own = |room: &RaceRoom| room.read(|race| address.has(race.opened_from));
        let has_its_share =
            open.iter().filter(|room| is_own(room)).count() >= hall.shares.limits.most(Kept::Rooms);
        if rights == Rights::Player && (has_its_share || open.len() >= MAX_ROOMS) {
            let gives_way =
                |room: &RaceRoom| room.read(Race::is_dormant) && (!has_its_share || is_own(room));
            let dormant = open.iter().position(gives_way)?;
            open[dormant].apply(hall, opener.id, Action::CloseIfDormant).ok()?;
            open.remove(dormant);
        }
        // The wall may still be set to a room that has closed.
        let is_free = |&code: &RaceCode| {
            wall != Feature::Room(code) && open.iter().all(|room| room.code != code)
        };
        let code = std::iter::repeat_with(|| hall.roll(RaceCode::random)).find(is_free)?;
        let race = Race::new(
            code,
            kind,
            (ip, rights),
            hall.journal.game_ids.clone(),
            hall.clock.running(),
        );
        let room = Room::new(code, race, log_results);
        log!(info, opener, "race_opened", race = %code, table = %kind);
        if opener.id == PlayerId::NOBODY {
            hall.record([Change::Room(code, room.read(Race::saved))]);
        } else {
            let join = Action::Join(opener.clone(), hall.roll(ResumeCode::random), rights);
            room.apply(hall, opener.id, join).ok()?;
        }
        open.push(room.clone());
        Some(room)
    }

    /// Before somebody at `address` joins. Past its share of this room or of all, one of its own who
    /// is away has to give way. False if none can.
    pub fn make_place(&self, hall: &Hall, room: &RaceRoom, address: Address) -> bool {
        if hall.shares.limits.are_lifted() {
            return true;
        }
        let make_way = |rooms: &[RaceRoom], share: Kept| {
            let held: usize = rooms.iter().map(|it| it.read(|race| race.places_of(address))).sum();
            let gives_way =
                |it: &RaceRoom| it.apply(hall, PlayerId::NOBODY, Action::GiveWay(address)).is_ok();
            held < hall.shares.limits.most(share) || rooms.iter().any(gives_way)
        };
        make_way(std::slice::from_ref(room), Kept::PlacesOf(room.read(Race::capacity)))
            && make_way(&self.all(), Kept::Places)
    }

    /// Takes in a room that has outlived a restart.
    pub(super) fn reopen(&self, hall: &Arc<Hall>, race: Race) {
        let room = hall.revive(race.code, race, log_results);
        self.0.lock().push(room);
    }

    pub fn find(&self, code: RaceCode) -> Option<RaceRoom> {
        self.0.lock().iter().find(|room| room.code == code).cloned()
    }

    /// The room in which a place has this code, and whoever holds it.
    pub fn find_place(&self, code: ResumeCode) -> Option<(RaceRoom, Who)> {
        self.all().into_iter().find_map(|room| {
            let holder = room.read(|race| race.holder_of(code).cloned())?;
            Some((room, holder))
        })
    }

    pub fn len(&self) -> usize {
        self.0.lock().len()
    }

    /// The newest first.
    pub fn list(&self) -> Vec<Arc<Standings>> {
        let listed =
            |race: &Race| (!race.is_dormant()).then(|| race.view(Viewer::Public).standings);
        self.all().iter().rev().filter_map(|room| room.read(listed)).collect()
    }

    /// For the wall. Of the host's own rooms, it is one that runs, or else the newest. Of the others
    /// it is the one with most people, so that a newer one cannot push it off.
    pub fn featured(&self, feature: Feature) -> Option<Arc<Standings>> {
        let rooms = self.list();
        let chosen = match feature {
            Feature::Scores | Feature::Challenge(_) => return None,
            Feature::Room(code) => rooms.iter().find(|room| room.code == code),
            Feature::Auto => None,
        };
        let hosted = rooms.iter().filter(|room| room.is_hosted);
        let people = |room: &&Arc<Standings>| {
            room.rows.iter().filter(|row| row.bot.is_none()).count() + room.newcomers.len()
        };
        let hosted = hosted.min_by_key(|room| !room.phase.is_running());
        chosen.or(hosted).or_else(|| rooms.iter().max_by_key(people)).cloned()
    }

    pub(super) fn tick(&self, hall: &Hall) {
        for closed in self.all().into_iter().filter(|room| !room.tick(hall)) {
            self.0.lock().retain(|room| !Arc::ptr_eq(room, &closed));
        }
    }

    pub fn all(&self) -> Vec<RaceRoom> {
        self.0.lock().clone()
    }
}

fn log_results(code: RaceCode, event: &Event) {
    let Event::Ended(standings, results) = event else { return };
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
    tracing::info!(
        event = "race_finished",
        race = %code,
        number = standings.heat,
        game = standings.kind.game(),
        table = %standings.kind,
        seed = results.deal.seed().map(tracing::field::display),
        winner = standings.rows.first().filter(|row| row.status == Status::Won).map(|row| row.name.as_str()),
        standings.json = %places.collect::<serde_json::Value>(),
        overall.json = %overall.collect::<serde_json::Value>(),
    );
}
