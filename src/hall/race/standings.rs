//! What everybody may know of a race.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use crate::coach::Level;
use crate::game::{Deal, Kind, Move, Record};
use crate::hall::RaceCode;
use crate::leaderboard::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Lobby,
    Running { ends: Instant },
    Over,
}

impl Phase {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Running { .. })
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Running { .. } => "running",
            Self::Over => "over",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Waiting,
    Racing,
    /// The line has dropped, and the racer may yet resume.
    Away,
    Won,
    Lost,
    Left,
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub id: u64,
    pub name: Name,
    /// Whether another racer has this name too.
    pub has_namesake: bool,
    pub bot: Option<Level>,
    pub status: Status,
    pub score: u32,
    pub found: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    pub code: RaceCode,
    pub kind: Kind,
    pub phase: Phase,
    pub limit: Duration,
    pub opener: Option<Name>,
    /// The leader first. In the lobby, in the order of joining.
    pub rows: Vec<Standing>,
    /// Those who have joined since the race ended.
    pub newcomers: Vec<Name>,
}

impl Standings {
    /// Counted from 1.
    pub fn place(&self, id: u64) -> Option<usize> {
        self.rows.iter().position(|row| row.id == id).map(|index| index + 1)
    }

    /// Rounded up to whole seconds.
    pub fn time_left(&self) -> Option<Duration> {
        let Phase::Running { ends } = self.phase else { return None };
        let left = ends.saturating_duration_since(Instant::now());
        Some(Duration::from_secs(left.as_secs_f64().ceil() as u64))
    }
}

/// A race that has ended. Only this tells its deal and its racers' moves.
#[derive(Debug, PartialEq, Eq)]
pub struct Results {
    pub standings: Arc<Standings>,
    pub deal: Deal,
    /// In the order of the standings.
    pub(super) moves: Vec<Vec<Move>>,
}

impl Results {
    pub fn game(&self, place: usize) -> Option<(Name, Record)> {
        let index = place.checked_sub(1)?;
        let record = Record { deal: self.deal.clone(), moves: self.moves.get(index)?.clone() };
        Some((self.standings.rows[index].name.clone(), record))
    }
}
