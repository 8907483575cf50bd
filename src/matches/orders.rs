//! The rooms that people join by a code, and that their opener or the host runs.

use std::time::Duration;

use super::{Match, Refused};
use crate::coach::Level;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::players::{LookupError, Name, Target};

pub const MAX_BOTS: usize = 8;
pub(super) const DEFAULT_LIMIT: Duration = Duration::from_secs(10 * 60);
pub(super) const MAX_LIMIT: Duration = Duration::from_secs(60 * 60);
/// A player whose line has dropped stays the opener for this long, and is waited for.
pub(super) const GRACE: Duration = Duration::from_secs(2 * 60);
/// A room closes after this long without play.
pub(super) const MAX_WAIT: Duration = Duration::from_secs(60 * 60);
/// This bounds a room's memory, so fewer players fit on huge boards.
pub(super) const MAX_CELLS: usize = 1_000_000;

/// A match that takes [`Order`]s.
pub trait TakesOrders: Match {
    fn order(order: Order, rights: Rights) -> Self::Action;

    /// Finds a member, or somebody who has left and still has a row.
    fn find(&self, target: &Target) -> Result<(PlayerId, Name), LookupError>;

    fn put_out_players(&self) -> Vec<PutOut>;

    /// Whether a time limit that is set now counts from now.
    fn is_clock_running(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rights {
    Player,
    Host,
}

/// What the opener may order in their own room, and the host in any.
#[derive(Clone, Debug)]
pub enum Order {
    AddBot(PlayerId, Level),
    PutOut(PlayerId),
    /// Undoes a put-out.
    Admit(PlayerId),
    Limit(Duration),
    Lock(bool),
    /// Opens the next race or tournament, of this game.
    Change(Kind),
    Start {
        seed: u64,
    },
    /// Ends the race or the tournament that runs.
    End,
    /// Ends a series of races, or a tournament, with its final table.
    Finish,
    /// Only the host may close a room.
    Close,
}

/// A player who may not join a room until they are admitted.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PutOut {
    /// The player's id.
    pub id: PlayerId,
    // The room keeps the name, since a guest who has gone has none anywhere else.
    /// The player's name.
    pub name: Name,
    /// The level of one of the server's bots, or null for any other player.
    pub bot: Option<Level>,
}

/// What a viewer is to the room. A member is shown their own `Seat`.
#[derive(Clone, Debug)]
pub enum Role<Seat> {
    Member(Seat),
    PutOut,
    Outsider,
    /// The room has closed.
    None,
}

pub(super) fn check_limit(limit: Duration) -> Result<(), Refused> {
    if (Duration::from_secs(1)..=MAX_LIMIT).contains(&limit) {
        Ok(())
    } else {
        Err(Refused::BadLimit)
    }
}

pub(super) fn check_room_for_a_bot(room: &impl Match) -> Result<(), Refused> {
    let bots = room.seats().filter(|seat| seat.bot.is_some()).count();
    if bots < MAX_BOTS { Ok(()) } else { Err(Refused::TooManyBots) }
}
