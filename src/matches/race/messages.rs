//! What goes into a race, and what comes out.

use std::sync::Arc;

use super::{Results, Standings};

use crate::game::{Cell, Move, Played, Seen};
use crate::ids::{GameId, PlayerId};
use crate::limits::Address;
use crate::matches::{CommonAction, FinalTable, Order, Rights, Role};
use crate::players::{ResumeCode, Who};

#[derive(Clone, Debug)]
pub enum Action {
    Join(Who, ResumeCode, Rights),
    Common(CommonAction),
    /// Tells which rights the member's connection has now.
    SetRights(Rights),
    Leave,
    /// Sets whether the member races, or only watches.
    Enter(bool),
    Reopen,
    /// Brings a large room's standings up to date before their time.
    Refresh,
    /// Frees the seat of somebody at this address who is away and has no board.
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

#[derive(Clone, Debug)]
pub enum Event {
    /// A move, and the board after it.
    Played(Box<Played>, Arc<Seen>),
    /// Whether the cell is marked now, and the board.
    Marked(bool, Arc<Seen>),
    NewOpener(PlayerId),
    /// The number counts the room's races.
    Started(u32),
    Ended(Arc<Standings>, Arc<Results>),
    Reopened,
    /// The series has ended.
    Finished(Arc<FinalTable>),
    Closed,
}

#[derive(Clone, Debug)]
pub struct View {
    pub standings: Arc<Standings>,
    /// The results of the last race, unless another runs.
    pub results: Option<Arc<Results>>,
    pub role: Role<OwnSeat>,
}

/// What a member sees of their own seat.
#[derive(Clone, Debug)]
pub struct OwnSeat {
    pub code: Option<ResumeCode>,
    pub is_opener: bool,
    /// A member has a board only while the race runs.
    pub board: Option<Arc<Seen>>,
    pub game: Option<GameId>,
    pub is_to_move: bool,
    /// The host has removed the viewer's result in the race that runs, or has just ended.
    pub is_result_removed: bool,
}
