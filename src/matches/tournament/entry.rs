//! One member of a tournament's room.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::OwnDuel;
use crate::coach::Level;
use crate::ids::PlayerId;
use crate::matches::duel::Contender;
use crate::matches::{Entrant, League, PutOut, Rights, Seat};
use crate::players::{Name, ResumeCode};
use crate::time::RunningTime;

/// Its fields' names are part of the data file's format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub seat: Seat,
    pub league: League,
    pub is_host: bool,
    /// This is false for a member who only watches.
    pub wants_to_play: bool,
    /// Whether the entry is in the table of the tournament that runs or has ended.
    pub is_in_field: bool,
    pub is_ready: bool,
    pub allows_spectators: bool,
    /// The player was put out, and may not join until they are admitted.
    pub is_barred: bool,
    /// The player was put out, kicked or banned, and has not joined since.
    pub is_expelled: bool,
    /// The numbers of the host's removals that keep the player's name out of sight.
    pub removals: Vec<u64>,
    /// The name at the tournament's end, which stays in its table.
    pub final_name: Option<Name>,
    /// How many duels the player has won because the opponent had left.
    #[serde(skip)]
    pub walkovers: u32,
    #[serde(skip)]
    pub rating: Option<i32>,
    /// The player's last duel, and when it ended.
    #[serde(skip)]
    pub last: Option<(Arc<OwnDuel>, RunningTime)>,
}

impl Entry {
    pub fn person(Entrant { who, league }: Entrant, code: ResumeCode, rights: Rights) -> Self {
        Self { is_host: rights == Rights::Host, ..Self::new(Seat::person(who, code), league) }
    }

    pub fn bot(id: PlayerId, level: Level) -> Self {
        Self::new(Seat::bot(id, level), League::Bot(level))
    }

    fn new(seat: Seat, league: League) -> Self {
        Self {
            seat,
            league,
            is_host: false,
            wants_to_play: true,
            is_in_field: false,
            is_ready: false,
            allows_spectators: true,
            is_barred: false,
            is_expelled: false,
            removals: Vec::new(),
            final_name: None,
            walkovers: 0,
            rating: None,
            last: None,
        }
    }

    pub fn id(&self) -> PlayerId {
        self.seat.id()
    }

    pub fn name(&self) -> &Name {
        &self.seat.who.name
    }

    /// One who is hidden is shown by number, where they cannot be left out.
    pub fn shown_name(&self) -> Name {
        if self.is_hidden() {
            return Name::guest(self.id());
        }
        self.final_name.as_ref().unwrap_or(self.name()).clone()
    }

    pub fn is_member(&self) -> bool {
        !self.seat.has_left
    }

    /// Whether a start would put the entry into the field.
    pub fn is_entered(&self) -> bool {
        self.is_member() && self.wants_to_play
    }

    /// Whether nothing refers to the entry any more, so that another can take its place.
    pub fn is_vacant(&self) -> bool {
        self.seat.has_left && !self.is_in_field && !self.is_barred
    }

    pub fn is_hidden(&self) -> bool {
        self.is_expelled || !self.removals.is_empty()
    }

    /// Programs and bots are always ready.
    pub fn is_awaited(&self) -> bool {
        self.is_member() && !self.is_ready && matches!(self.league, League::People | League::Guests)
    }

    pub fn contender(&self) -> Contender {
        Contender::new(self.seat.clone(), self.league)
    }

    pub fn as_put_out(&self) -> PutOut {
        PutOut { id: self.id(), name: self.name().clone(), bot: self.seat.bot }
    }
}
