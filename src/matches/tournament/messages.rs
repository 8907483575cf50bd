//! What goes into a tournament, and what comes out.

use std::collections::HashMap;
use std::sync::Arc;

use super::Standings;

use crate::game::{Cell, Move, Setting};
use crate::ids::PlayerId;
use crate::matches::{CommonAction, Entrant, FinalTable, Format, Order, Play, Rights, Role, duel};
use crate::players::ResumeCode;

/// What the opener has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub format: Format,
    pub setting: Setting,
    /// Only a Swiss can be given a number of rounds.
    pub rounds: Option<u8>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Common(CommonAction),
    Join(Entrant, ResumeCode, Rights),
    /// Stays in the lobby without playing.
    OnlyWatch,
    Leave,
    Ready,
    /// Sets whether the member's duels may be shown to others.
    AllowSpectators(bool),
    /// Gives the ratings by which the start will seed the players.
    Rate(HashMap<PlayerId, i32>),
    Move(Move),
    Mark(Cell),
    /// Loses the running duel, and keeps the place in the tournament.
    Resign,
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
    /// Something has changed, and the view tells what.
    Changed,
    Started {
        players: usize,
        rounds: usize,
    },
    RoundStarted {
        round: usize,
        duels: usize,
    },
    Duel(duel::Event),
    Ended(Arc<FinalTable>),
}

#[derive(Clone, Debug)]
pub struct View {
    pub standings: Arc<Standings>,
    pub role: Role<OwnSeat>,
}

/// What a member sees of their own seat.
#[derive(Clone, Debug)]
pub struct OwnSeat {
    pub code: Option<ResumeCode>,
    pub is_opener: bool,
    pub allows_spectators: bool,
    pub walkovers: u32,
    /// The member's last duel that has ended. The next can begin in the very same moment.
    pub last: Option<Arc<OwnDuel>>,
    /// Whether that duel has ended too lately to be covered by another's.
    pub is_result_fresh: bool,
    pub running: Option<Arc<OwnDuel>>,
}

/// A duel as one of its players may know it.
#[derive(Debug)]
pub struct OwnDuel {
    pub view: duel::View,
    /// The latest digs, of `dig_count` in all.
    pub digs: Vec<duel::Event>,
    pub dig_count: usize,
    /// The player's game, once it has ended.
    pub past_game: Option<Play>,
}
