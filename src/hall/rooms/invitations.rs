//! Who has been invited to a duel of late, so that nobody can be pestered.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::room::Room;
use crate::ids::PlayerId;
use crate::matches::duel::{Duel, Phase};
use crate::time::RunningTime;

/// Within this time a player gets only so many invitations that lead to no duel.
const REMEMBERED: Duration = Duration::from_secs(5 * 60);
const MOST: usize = 5;
const MOST_FROM_ONE: usize = 2;

/// The invitations that each player has got, the oldest first.
#[derive(Default)]
pub struct Invitations(HashMap<PlayerId, Vec<Invitation>>);

struct Invitation {
    from: PlayerId,
    sent: RunningTime,
    /// This is `None` once the invitation no longer stands.
    room: Option<Arc<Room<Duel>>>,
    is_declined: bool,
}

impl Invitations {
    /// Returns the room of the invitation that stands. A player has only one at a time.
    pub fn standing(&self, to: PlayerId) -> Option<&Arc<Room<Duel>>> {
        let room = self.0.get(&to)?.last()?.room.as_ref();
        room.filter(|room| room.read(|duel| duel.invites(to)))
    }

    pub fn allows(&self, from: PlayerId, to: PlayerId) -> bool {
        let all = self.0.get(&to).map_or(&[][..], Vec::as_slice);
        let own = || all.iter().filter(|it| it.from == from);
        // A new invitation may replace one from the same player, but not another's.
        let is_anothers = |it: &Invitation| it.from != from && self.standing(to).is_some();
        !all.last().is_some_and(is_anothers)
            && all.len() < MOST
            && own().count() < MOST_FROM_ONE
            && own().all(|it| !it.is_declined)
    }

    pub fn add(&mut self, from: PlayerId, to: PlayerId, room: Arc<Room<Duel>>, sent: RunningTime) {
        // A player who invites somebody takes back having declined them.
        self.0.entry(from).or_default().retain(|it| !(it.from == to && it.is_declined));
        let invitation = Invitation { from, sent, room: Some(room), is_declined: false };
        self.0.entry(to).or_default().push(invitation);
    }

    /// Returns the room of the invitation that stood.
    pub fn decline(&mut self, to: PlayerId) -> Option<Arc<Room<Duel>>> {
        self.standing(to)?;
        let last = self.0.get_mut(&to)?.last_mut()?;
        last.is_declined = true;
        last.room.take()
    }

    /// Forgets the invitations that are old or have led to a duel. Returns the players whose invitation
    /// has lapsed without a duel.
    pub fn tidy(&mut self, now: RunningTime) -> Vec<PlayerId> {
        let mut lapsed = Vec::new();
        self.0.retain(|&to, all| {
            all.retain_mut(|invitation| {
                let ended = invitation.room.take_if(|room| !room.read(|duel| duel.invites(to)));
                if let Some(room) = ended {
                    if room.read(Duel::phase) != Phase::Waiting {
                        return false;
                    }
                    lapsed.push(to);
                }
                now < invitation.sent + REMEMBERED
            });
            !all.is_empty()
        });
        lapsed
    }
}
