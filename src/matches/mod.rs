//! Games as they are played for something: alone, or in a [`Match`] with others. No IO, no clock.

pub mod challenge;
pub mod duel;
mod feature;
mod play;
pub mod race;
mod removal;
mod revival;
mod stakes;

pub use feature::Feature;
pub use play::{Act, Finished, GameEntry, KeptGame, OpenGame, Parked, Play, Tag};
pub use removal::{Games, Removal};
pub use revival::{Revival, SavedRoom};
pub use stakes::{Help, Stakes};

use std::net::IpAddr;
use std::sync::Arc;

use crate::coach::Level;
use crate::game::{Game, Kind, Move, Played, Seen};
use crate::ids::PlayerId;
use crate::limits::Address;
use crate::players::{Name, Who};
use crate::time::RunningTime;

/// The seam for all shared play. The hall runs any match: it keeps its time, stores it, and tells
/// its players what has happened.
pub trait Match: Send + 'static {
    type Action;
    type Event: Clone + Send;
    type View;

    fn apply(
        &mut self,
        by: PlayerId,
        action: Self::Action,
        now: RunningTime,
    ) -> Result<Vec<Happened<Self::Event>>, Refused>;

    /// Does what time demands. It is called twice a second, and before any action past the deadline.
    fn advance(&mut self, now: RunningTime) -> Vec<Happened<Self::Event>>;

    fn deadline(&self) -> Option<RunningTime>;

    /// All that this viewer may know.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// What a restart needs besides the games themselves. `None` once the match has closed.
    fn saved(&self) -> Option<String>;
}

/// A match in which the coach can play.
pub trait Bots: Match {
    fn kind(&self) -> Kind;

    fn bots(&self) -> Vec<(PlayerId, Level)>;

    /// The address out of whose share they think. The host's think out of none.
    fn paid_by(&self) -> Option<IpAddr>;

    /// The player's game, if they are to move.
    fn open_game(&self, player: PlayerId) -> Option<&Game>;

    fn action(next: Move) -> Self::Action;
}

/// What the host has decided about a player, for the whole server.
#[derive(Clone, Debug)]
pub enum Ruling {
    Rename(PlayerId, Name),
    /// They leave, and are in no list until they join again.
    Expel(PlayerId),
    /// The same for all at this address, also those whose lines are down.
    Ban(Address),
    Strike(Removal),
    Restore(Removal),
}

impl Ruling {
    /// After these, a room has neither the player nor their name.
    pub fn to_forget(player: PlayerId) -> [Self; 2] {
        [Self::Expel(player), Self::Rename(player, Name::guest(player))]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(PlayerId),
    /// The wall, and lists.
    Public,
}

#[derive(Debug)]
pub enum Happened<E> {
    /// For the journal and the log.
    Game(GameEntry),
    /// For the log, with the board after it.
    Moved(Box<(Who, Tag, Played, Arc<Seen>)>),
    /// The match has to be saved again.
    Changed,
    /// The view is out of date. Followers are woken at the next tick, so that what a move costs
    /// does not grow with their number.
    Stirred,
    /// A clock runs, so a restart has to know until when the server did.
    Ticked,
    /// For the one who acted.
    Answer(E),
    /// For everybody, at once.
    News(E),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Closed,
    Full,
    Locked,
    Barred,
    NotBarred,
    NotMember,
    NotOpener,
    NotHost,
    /// The one who would be put out.
    IsHost,
    WrongCode,
    Running,
    NotRunning,
    NobodyRaces,
    TooManyBots,
    BadLimit,
    /// The member has no board in this race.
    NotPlaying,
    NoOpponent,
    NotYourTurn,
    Move(crate::game::MoveError),
}
