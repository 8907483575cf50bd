//! The one registry of rooms. A room runs a match of any kind, and has a code by which it is found.
//!
//! What is the same for all kinds is here: the bounds, the ticks, rulings and restarts. How a kind's
//! players find each other is in a file of its own.

mod duels;
mod invitations;
mod races;
mod registry;
mod room;
mod tournaments;

use std::sync::Arc;

use parking_lot::Mutex;

pub use duels::{PairingError, Wanted};
pub use room::{Bookmark, Room, Services, Update};

use super::status::StatusBoard;
use crate::ids::PlayerId;
use crate::matches::{Match, Ruling, SavedRoom, StoredGames};
use crate::players::{Name, ResumeCode, RoomCode, Who};
use crate::store::{Batch, Change, Receipt};
use invitations::Invitations;
use registry::{AnyRoom, Registry};

pub struct Rooms {
    services: Arc<Services>,
    statuses: Arc<StatusBoard>,
    registry: Mutex<Registry>,
    invitations: Mutex<Invitations>,
}

impl Rooms {
    pub(super) fn new(services: Services, statuses: Arc<StatusBoard>) -> Self {
        let services = Arc::new(services);
        Self { services, statuses, registry: Mutex::default(), invitations: Mutex::default() }
    }

    pub fn has(&self, code: RoomCode) -> bool {
        self.registry.lock().has(code)
    }

    /// Returns `None` also if the room with this code has another kind of match.
    pub fn find<M: Match>(&self, code: RoomCode) -> Option<Arc<Room<M>>> {
        self.registry.lock().find(code)
    }

    /// Returns the open rooms of one kind, the oldest first.
    pub fn all<M: Match>(&self) -> Vec<Arc<Room<M>>> {
        let mut rooms: Vec<Arc<Room<M>>> = self.registry.lock().of_kind().collect();
        // A room that has closed stays in the registry until its next tick.
        rooms.retain(|room| !room.read(M::is_closed));
        rooms
    }

    /// Finds the room in which a seat has this code, and whoever holds that seat.
    pub fn find_seat<M: Match>(&self, code: ResumeCode) -> Option<(Arc<Room<M>>, Who)> {
        self.all::<M>().into_iter().find_map(|room| Some((room.clone(), room.holder_of(code)?)))
    }

    pub fn has_seat(&self, code: ResumeCode) -> bool {
        self.every_room().iter().any(|room| room.holder_of(code).is_some())
    }

    /// The players in all rooms' tables, whom the host may have seen there.
    pub fn listed_names(&self) -> Vec<(PlayerId, Name)> {
        self.every_room().iter().flat_map(|room| room.listed_names()).collect()
    }

    pub fn lists(&self, player: PlayerId) -> bool {
        self.every_room().iter().any(|room| room.lists(player))
    }

    /// Applies a ruling in every room, and journals the `change` that stores it. All of that goes
    /// into one batch, so that a crash cannot leave a room with a removal that nobody can undo.
    pub(super) fn rule(&self, ruling: Ruling, change: Option<Change>) -> Receipt {
        let rooms = self.every_room();
        let hold = self.services.hold_batch();
        for room in rooms {
            room.rule(ruling.clone(), &hold);
        }
        self.services.recorder.journal.write(change)
    }

    /// Lets time pass in every room, and drops those that have closed.
    pub(super) fn tick(&self) {
        for room in self.every_room() {
            if !room.tick() {
                self.registry.lock().remove(&room);
            }
        }
        self.tidy_invitations();
    }

    /// Takes the journal's next batch, after adding the state of each room that has changed.
    pub(super) fn take_batch(&self) -> Option<Batch> {
        self.services.take_batch()
    }

    /// Opens a room that the last server has saved.
    pub(super) fn reopen(&self, code: RoomCode, saved: SavedRoom, games: &mut StoredGames) {
        let reopened = match saved {
            SavedRoom::Race(race) => {
                race.restore(code, games).map(|race| self.add(code, race, races::log))
            }
            SavedRoom::Tournament(it) => {
                it.restore(code, games).map(|it| self.add(code, it, tournaments::log))
            }
            SavedRoom::Duel(duel) => {
                duel.restore(code, games).map(|duel| self.add(code, duel, duels::log))
            }
        };
        if reopened.is_none() {
            self.services.recorder.record([Change::Room(code, None)]);
        }
    }

    fn add<M: Match>(&self, code: RoomCode, rules: M, log: fn(RoomCode, &M::Event)) {
        let room = Room::open(code, rules, log, self.services.clone());
        self.registry.lock().add(room);
    }

    fn every_room(&self) -> Vec<Arc<dyn AnyRoom>> {
        self.registry.lock().all()
    }
}
