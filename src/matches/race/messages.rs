//! What goes into a race, and what comes out.

use std::sync::Arc;
use std::time::Duration;

use super::{Results, Standings};
use crate::coach::Level;
use crate::game::{Cell, Kind, Move, Played, Seen};
use crate::ids::{GameId, PlayerId};
use crate::limits::Address;
use crate::matches::CommonAction;
use crate::players::{ResumeCode, Who};

#[derive(Clone, Debug)]
pub enum Action {
    Join(Who, ResumeCode, Rights),
    Common(CommonAction),
    /// Tells which rights the member's connection has now.
    Hold(Rights),
    Leave,
    /// False for a member who only watches.
    Enter(bool),
    Reopen,
    /// Brings a large room's standings up to date before their time.
    Refresh,

    /// One of this address who is away and has no board makes way for a neighbour.
    GiveWay(Address),
    Move(Move),
    Mark(Cell),
    Order(Order, Rights),
}

impl From<CommonAction> for Action {
    fn from(action: CommonAction) -> Self {
        Self::Common(action)
    }
}

impl From<Move> for Action {
    fn from(next: Move) -> Self {
        Self::Move(next)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rights {
    Player,
    Host,
}

/// The opener's, and in any room the host's.
#[derive(Clone, Debug)]
pub enum Order {
    AddBot(PlayerId, Level),
    PutOut(PlayerId),
    /// Undoes a put-out.
    Admit(PlayerId),
    Limit(Duration),
    Lock(bool),
    /// Opens the next race, of this game.
    Change(Kind),
    Start {
        seed: u64,
    },
    End,
    /// Only the host's.
    Close,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// With the board after it.
    Played(Box<Played>, Arc<Seen>),
    /// Whether the cell is marked now, and the board.
    Marked(bool, Arc<Seen>),
    NewOpener(PlayerId),
    /// With the race's number in its room.
    Started(u32),
    Ended(Arc<Standings>, Arc<Results>),
    Reopened,
    Closed,
}

#[derive(Clone, Debug)]
pub struct View {
    pub standings: Arc<Standings>,
    /// Of the last race, unless another runs.
    pub results: Option<Arc<Results>>,
    pub role: Role,
}

#[derive(Clone, Debug)]
pub enum Role {
    Member(Place),
    PutOut,
    Outsider,
    /// Nobody has one in a room that has closed.
    None,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub code: Option<ResumeCode>,
    pub is_opener: bool,
    /// The viewer's own, while the race runs.
    pub board: Option<Arc<Seen>>,
    pub game: Option<GameId>,
    pub is_to_move: bool,
    /// The host has removed the viewer's result in the race that runs, or has just ended.
    pub is_result_removed: bool,
}
