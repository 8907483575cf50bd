//! One member of a race's room: a seat, and their game in the race that runs.

use crate::ids::{GameId, PlayerId};
use crate::matches::{GameEntry, Happened, Play, Seat};
use crate::players::Name;
use crate::time::RunningTime;

/// Its fields' names are part of the data file's format. Its game is stored like any other.
#[derive(Debug, serde::Serialize, serde::Deserialize)]
pub struct Member {
    #[serde(flatten)]
    pub seat: Seat,
    /// The name at the deal, which stays in the standings while the race runs.
    pub raced_as: Option<Name>,
    /// A name that the host has given stays, whoever resumes the seat.
    #[serde(default)]
    pub has_given_name: bool,
    /// The number of the removal that keeps the member's name out of the lobby.
    pub unlisted_by: Option<u64>,
    #[serde(default)]
    pub is_host: bool,
    /// This is false for a member who only watches.
    pub races: bool,
    /// The member's game in the race that runs.
    #[serde(skip)]
    pub play: Option<Play>,
    /// Whether that game can go on.
    #[serde(skip)]
    pub is_racing: bool,
    /// How many had finished before this racer.
    pub finished: Option<usize>,
}

impl Member {
    pub fn new(seat: Seat, is_host: bool) -> Self {
        Self {
            seat,
            raced_as: None,
            has_given_name: false,
            unlisted_by: None,
            is_host,
            races: true,
            play: None,
            is_racing: false,
            finished: None,
        }
    }

    pub fn id(&self) -> PlayerId {
        self.seat.id()
    }

    pub fn game_id(&self) -> Option<GameId> {
        self.play.as_ref()?.id
    }

    pub fn shown_name(&self) -> &Name {
        self.raced_as.as_ref().unwrap_or(&self.seat.who.name)
    }

    pub fn is_idle(&self) -> bool {
        self.seat.away_since.is_some() && self.play.is_none()
    }

    pub fn waits_for_a_board(&self) -> bool {
        self.races && self.seat.away_since.is_none() && self.play.is_none()
    }

    /// Ends the member's game as it stands, unless it has ended.
    pub fn end_game<E>(&mut self, now: RunningTime) -> Option<Happened<E>> {
        let play = self.play.as_ref().filter(|_| self.is_racing)?;
        self.is_racing = false;
        Some(Happened::Game(GameEntry::Ended(Box::new(play.finished(&self.seat.who, now)))))
    }
}
