//! What a player is told who is no longer in a race's room, or a tournament's.

use crate::matches::Role;
use crate::view::event::{DialogueEvent, Event, RaceEvent};

/// Returns `None` while the player, who has been in the room, still belongs there.
pub fn why_out<Seat>(role: &Role<Seat>, is_member: bool) -> Option<Event> {
    match role {
        Role::None => Some(RaceEvent::RoomClosed.into()),
        Role::PutOut if is_member => Some(RaceEvent::PutOut.into()),
        Role::Outsider if is_member => Some(DialogueEvent::TakenOver.into()),
        _ => None,
    }
}

/// Says why a player who comes back has no seat any more.
pub fn why_gone<Seat>(role: &Role<Seat>) -> RaceEvent {
    match role {
        Role::PutOut => RaceEvent::PutOut,
        Role::None => RaceEvent::RoomClosed,
        Role::Member(_) | Role::Outsider => RaceEvent::LeftRoom,
    }
}
