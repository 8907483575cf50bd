//! One player's place in a match. Every kind of match has the same seats.

use serde::{Deserialize, Serialize};

use super::orders::GRACE;
use crate::coach::Level;
use crate::ids::PlayerId;
use crate::limits::Address;
use crate::players::{Member, Name, ResumeCode, Who};
use crate::time::RunningTime;

/// Its fields' names are part of the data file's format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub who: Who,
    /// This is `None` for a person.
    pub bot: Option<Level>,
    /// Whoever types this code takes the seat over. A bot has none.
    pub code: Option<ResumeCode>,
    /// A player whose connection drops keeps the seat, and the match goes on.
    pub away_since: Option<RunningTime>,
    /// A player who has left stays in the match for as long as their game is part of it.
    #[serde(rename = "left")]
    pub has_left: bool,
}

/// Whether a player is still in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// The player is connected.
    Here,
    /// The player's connection has dropped, and they may yet come back.
    Away,
    /// The player has left.
    Left,
}

/// A player who asks for a seat. Its fields are part of the data file's format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entrant {
    pub who: Who,
    pub league: League,
}

/// Whom a player is rated against. Only a game between two people, or between two programs, is rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum League {
    People,
    Programs,
    Guests,
    Bot(Level),
}

impl Seat {
    pub fn person(who: Who, code: ResumeCode) -> Self {
        Self { who, bot: None, code: Some(code), away_since: None, has_left: false }
    }

    pub fn bot(id: PlayerId, level: Level) -> Self {
        let who = Who::bot(id, Name::of_bot(level.into()));
        Self { who, bot: Some(level), code: None, away_since: None, has_left: false }
    }

    pub fn id(&self) -> PlayerId {
        self.who.id
    }

    /// Whether a person has this seat and has not left it.
    pub fn is_person(&self) -> bool {
        self.bot.is_none() && !self.has_left
    }

    /// A bot is at no address.
    pub fn is_at(&self, address: Address) -> bool {
        self.bot.is_none() && address.has(self.who.peer.ip())
    }

    pub fn presence(&self) -> Presence {
        match self.away_since {
            _ if self.has_left => Presence::Left,
            Some(_) => Presence::Away,
            None => Presence::Here,
        }
    }

    /// Whether the player's line has been down for longer than a room waits.
    pub(super) fn is_long_away(&self, now: RunningTime) -> bool {
        self.away_since.is_some_and(|since| since + GRACE <= now)
    }

    /// After a restart, nobody is connected. A bot's seat is made anew, since released files
    /// have it at the address of the player who added it.
    pub(super) fn restored(self, now: RunningTime) -> Self {
        match self.bot {
            Some(level) => Self { has_left: self.has_left, ..Self::bot(self.id(), level) },
            None => Self { away_since: self.away_since.or(Some(now)), ..self },
        }
    }
}

impl Entrant {
    pub fn new(who: &Who, member: Option<&Member>) -> Self {
        let league = match member {
            Some(member) if member.is_program => League::Programs,
            Some(_) => League::People,
            None => League::Guests,
        };
        Self { who: who.clone(), league }
    }
}
