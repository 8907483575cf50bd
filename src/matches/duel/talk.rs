//! What goes into a duel, and what comes out.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::coach::Level;
use crate::game::{Cell, Kind, Move, Outcome, Seen};
use crate::ids::{GameId, PlayerId};
use crate::matches::{Finished, OpenGame, Ruling};
use crate::players::{Member, Name, RaceCode, ResumeCode, Who};

#[derive(Clone, Debug)]
pub enum Action {
    /// With the seed of the board, here and below.
    Join(Entrant, ResumeCode, u64),
    Rematch(u64),
    Move(Move),
    Mark(Cell),
    /// The player is on a connection again, or has a new name or has registered.
    Appear(Entrant),
    /// Takes the side that has this code, whoever had it.
    Claim(Entrant, ResumeCode),
    NewCode(ResumeCode),
    StepAway,
    Concede,
    /// With the number of the last duel that the player has heard of.
    Leave(u32),
    /// The one who is invited says no.
    Decline,
    /// Makes way for another duel.
    CloseIfDormant,
    Rule(Ruling),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entrant {
    pub who: Who,
    pub league: League,
}

/// A duel is rated within one of the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum League {
    People,
    Programs,
    Guests,
    Bot(Level),
}

impl Entrant {
    pub fn new(who: &Who, member: Option<&Member>) -> Self {
        let league = match member.map(|member| member.is_program) {
            Some(false) => League::People,
            Some(true) => League::Programs,
            None => League::Guests,
        };
        Self { who: who.clone(), league }
    }

    /// It is nobody, so that its games are in no report.
    pub fn bot(level: Level, beside: &Who) -> Self {
        let who = Who { id: PlayerId::NOBODY, name: Name::of_bot(level.into()), ..beside.clone() };
        Self { who, league: League::Bot(level) }
    }

    pub fn level(&self) -> Option<Level> {
        if let League::Bot(level) = self.league { Some(level) } else { None }
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    /// The view tells what.
    Changed,
    /// The first to dig comes first.
    Started(Box<[OpenGame; 2]>),
    /// A late dig is the one that was made at random.
    Dug { by: usize, outcome: Outcome, is_late: bool },
    /// The winner's game first.
    Ended(Box<[Finished; 2]>, Cause),
    /// Whether the cell is marked now.
    Marked(bool),
}

/// Why a duel was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    Treasures,
    Time,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    Away,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// For anybody, or for the one who is invited.
    Waiting,
    Running,
    Over,
}

/// Why a duel's room has closed, or is no longer a player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    Declined,
    Unanswered,
    /// The other left in the very moment in which it began.
    Withdrawn,
    Deserted,
    TakenOver,
}

/// A duel from one side.
#[derive(Clone, Debug)]
pub struct View {
    pub code: RaceCode,
    pub kind: Kind,
    pub phase: Phase,
    /// How many duels these two have begun.
    pub number: u32,
    /// What `Event::Dug` calls this side.
    pub index: usize,
    pub own: Contender,
    pub other: Option<Contender>,
    pub invited: Option<(PlayerId, Name)>,
    pub game: Option<(Option<GameId>, Arc<Seen>)>,
    pub is_rated: bool,
    /// For the dig, or for the wait.
    pub time_left: Duration,
    pub cause: Option<Cause>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contender {
    pub entrant: Entrant,
    /// It is told only to its own side.
    pub code: Option<ResumeCode>,
    pub presence: Presence,
    /// In a row.
    pub late_digs: u8,
    pub wants_rematch: bool,
    pub wins: u32,
}

impl Contender {
    pub fn id(&self) -> PlayerId {
        self.entrant.who.id
    }

    pub fn name(&self) -> &Name {
        &self.entrant.who.name
    }
}
