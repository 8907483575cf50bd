//! What the host has chosen for the wall.

use std::fmt;
use std::str::FromStr;

use crate::players::{ChallengeCode, RoomCode};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WallChoice {
    /// The host's room, or else the largest.
    #[default]
    Auto,
    /// The tables alone.
    Scores,
    /// The room of a race or a duel.
    Room(RoomCode),
    Challenge(ChallengeCode),
}

impl WallChoice {
    pub fn room(self) -> Option<RoomCode> {
        if let Self::Room(code) = self { Some(code) } else { None }
    }
}

/// This is the form that the data file, the log and the JSON have.
impl fmt::Display for WallChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => f.write_str("auto"),
            Self::Scores => f.write_str("scores"),
            Self::Room(code) => code.fmt(f),
            Self::Challenge(code) => code.fmt(f),
        }
    }
}

impl FromStr for WallChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "auto" => Ok(Self::Auto),
            "scores" => Ok(Self::Scores),
            code => code.parse().map(Self::Room).or_else(|_| code.parse().map(Self::Challenge)),
        }
    }
}
