//! What goes into a duel, and what comes out.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::coach::Level;
use crate::game::{Cell, Kind, Move, Outcome, Seen};
use crate::ids::{GameId, PlayerId};
use crate::matches::{CommonAction, Entrant, Finished, League, OpenGame, Seat};
use crate::players::{Name, ResumeCode, RoomCode};

#[derive(Clone, Debug)]
pub enum Action {
    Common(CommonAction),
    /// Takes the second seat, and begins the duel on the board that has this seed.
    Join {
        side: Contender,
        seed: u64,
    },
    /// Asks for a rematch. If the other has asked too, it begins on the board that has this seed.
    Rematch(u64),
    Move(Move),
    Mark(Cell),
    Concede,
    /// The number is that of the last duel that the player has heard of. Leaving does not lose a
    /// later one.
    Leave(u32),
    /// The one who is invited says no.
    Decline,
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
    /// The game of the side that digs first comes first.
    Started(Box<[OpenGame; 2]>),
    /// A late dig is the one that was made at random.
    Dug { by: usize, outcome: Outcome, is_late: bool },
    /// The winner's game comes first.
    Ended(Box<[Finished; 2]>, Cause),
    /// Whether the cell is marked now.
    Marked(bool),
}

/// What has decided a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    /// The winner found more than half of the treasures.
    Treasures,
    /// The loser was late for three digs in a row.
    Time,
    /// The loser left the duel.
    Left,
    /// The time limit of a tournament's round passed, and the loser was behind.
    Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The first side waits for anybody, or for the player who is invited.
    Waiting,
    Running,
    Over,
}

/// Why a duel's room has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    /// The invited player said no.
    Declined,
    /// No opponent came in time.
    Unanswered,
    /// The opponent left just as the duel began, so it does not count.
    Withdrawn,
    /// The room was left unused, or the inviter's connection has dropped.
    Deserted,
    /// The seat is no longer this player's, who is told the event `taken_over` instead.
    #[cfg_attr(test, schemars(skip))]
    TakenOver,
}

/// A duel from one side.
#[derive(Clone, Debug)]
pub struct View {
    pub code: RoomCode,
    pub kind: Kind,
    pub phase: Phase,
    /// How many duels these two have begun.
    pub number: u32,
    /// The number by which [`Event::Dug`] names this side.
    pub index: usize,
    pub own: Contender,
    pub other: Option<Contender>,
    pub invited: Option<(PlayerId, Name)>,
    pub game: Option<(Option<GameId>, Arc<Seen>)>,
    pub is_rated: bool,
    /// The time that is left for the next dig, or for an opponent to come.
    pub time_left: Duration,
    pub cause: Option<Cause>,
}

/// One of a duel's two sides.
#[derive(Clone, Debug)]
pub struct Contender {
    pub seat: Seat,
    pub league: League,
    /// How many times in a row the time for a dig has run out.
    pub late_digs: u8,
    pub wants_rematch: bool,
    pub wins: u32,
}

impl Contender {
    pub fn person(Entrant { who, league }: Entrant, code: ResumeCode) -> Self {
        Self::new(Seat::person(who, code), league)
    }

    pub fn bot(level: Level) -> Self {
        Self::new(Seat::bot(PlayerId::NOBODY, level), League::Bot(level))
    }

    pub fn new(seat: Seat, league: League) -> Self {
        Self { seat, league, late_digs: 0, wants_rematch: false, wins: 0 }
    }

    pub fn id(&self) -> PlayerId {
        self.seat.id()
    }

    pub fn name(&self) -> &Name {
        &self.seat.who.name
    }
}
