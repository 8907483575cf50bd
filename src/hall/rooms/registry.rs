//! The list of open rooms, and its bounds.

use std::any::Any;
use std::sync::Arc;

use super::room::{BatchHold, Room};
use crate::ids::PlayerId;
use crate::limits::Address;
use crate::matches::{CommonAction, Match, Ruling};
use crate::players::{Name, ResumeCode, RoomCode, Who};

/// What can be asked of a room without knowing its kind of match.
pub trait AnyRoom: Any + Send + Sync {
    /// Returns false once the room has closed.
    fn tick(&self) -> bool;

    fn is_closed(&self) -> bool;

    fn rule(&self, ruling: Ruling, hold: &BatchHold<'_>);

    fn holder_of(&self, code: ResumeCode) -> Option<Who>;
    fn listed_names(&self) -> Vec<(PlayerId, Name)>;
    fn lists(&self, player: PlayerId) -> bool;
}

impl<M: Match> AnyRoom for Room<M> {
    fn tick(&self) -> bool {
        self.advance()
    }

    fn is_closed(&self) -> bool {
        self.read(M::is_closed)
    }

    /// A match refuses a ruling that does not concern it.
    fn rule(&self, ruling: Ruling, hold: &BatchHold<'_>) {
        self.apply_in_batch(PlayerId::NOBODY, CommonAction::Rule(ruling).into(), hold).ok();
    }

    fn holder_of(&self, code: ResumeCode) -> Option<Who> {
        self.read(|rules| rules.holder_of(code).filter(|_| !rules.is_closed()).cloned())
    }

    fn listed_names(&self) -> Vec<(PlayerId, Name)> {
        self.read(M::listed_names)
    }

    fn lists(&self, player: PlayerId) -> bool {
        self.read(|rules| !rules.is_closed() && rules.lists(player))
    }
}

/// How many rooms of one kind there may be.
pub struct Quota {
    pub address: Address,
    pub for_the_address: usize,
    pub in_all: usize,
}

/// The oldest room comes first.
#[derive(Default)]
pub struct Registry(Vec<(RoomCode, Arc<dyn AnyRoom>)>);

impl Registry {
    pub fn has(&self, code: RoomCode) -> bool {
        self.0.iter().any(|(own, _)| *own == code)
    }

    pub fn find<M: Match>(&self, code: RoomCode) -> Option<Arc<Room<M>>> {
        self.0.iter().find(|(own, _)| *own == code).and_then(|(_, room)| downcast(room))
    }

    pub fn of_kind<M: Match>(&self) -> impl Iterator<Item = Arc<Room<M>>> {
        self.0.iter().filter_map(|(_, room)| downcast(room))
    }

    pub fn all(&self) -> Vec<Arc<dyn AnyRoom>> {
        self.0.iter().map(|(_, room)| room.clone()).collect()
    }

    pub fn add<M: Match>(&mut self, room: Arc<Room<M>>) {
        self.0.push((room.code, room));
    }

    pub fn remove(&mut self, room: &Arc<dyn AnyRoom>) {
        self.0.retain(|(_, own)| !Arc::ptr_eq(own, room));
    }

    /// Draws codes until one is free. The wall may still be set to the code of a room that has
    /// closed, and a new room must not appear on it by chance.
    pub fn free_code(
        &self,
        draw: impl Fn() -> RoomCode,
        on_wall: Option<RoomCode>,
    ) -> Option<RoomCode> {
        const TRIES: usize = 100;
        std::iter::repeat_with(draw)
            .take(TRIES)
            .find(|&code| !self.has(code) && on_wall != Some(code))
    }

    /// Returns whether another room of this kind fits. Past the quota, a room that nobody is in
    /// gives way: one of the address's own, if it is the address that has too many.
    pub fn make_room<M: Match>(&mut self, quota: Quota) -> bool {
        self.0.retain(|(_, room)| !room.is_closed());
        let open: Vec<Arc<Room<M>>> = self.of_kind().collect();
        let is_own = |room: &&Arc<Room<M>>| quota.address.has(room.read(M::opened_from));
        let closes = |room: &Arc<Room<M>>| {
            room.apply(PlayerId::NOBODY, CommonAction::CloseIfDormant).is_ok()
        };
        if open.iter().filter(is_own).count() >= quota.for_the_address {
            open.iter().filter(is_own).any(closes)
        } else {
            open.len() < quota.in_all || open.iter().any(closes)
        }
    }
}

fn downcast<M: Match>(room: &Arc<dyn AnyRoom>) -> Option<Arc<Room<M>>> {
    let room: Arc<dyn Any + Send + Sync> = room.clone();
    room.downcast().ok()
}
