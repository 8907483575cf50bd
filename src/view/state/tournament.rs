//! A tournament's standings, as one player sees them.

use std::sync::Arc;

use crate::ids::PlayerId;
use crate::matches::tournament::{PairingState, Row, ShownPairing, Standings, Status};

#[derive(Clone, Debug)]
pub struct TournamentView {
    pub standings: Arc<Standings>,
    /// The viewer's id, or `None` if they are outside the room.
    pub own: Option<PlayerId>,
    pub is_opener: bool,
    /// Whether the viewer may run the room, as its opener or as the host.
    pub may_run_room: bool,
    /// How many rows are shown, besides the player's own. Half as many pairings are.
    pub row_limit: usize,
}

impl TournamentView {
    /// The limit for a table that comes unasked in a line view.
    pub const FEW_ROWS: usize = 10;
    pub const ALL_ROWS: usize = usize::MAX;
    /// Every JSON object holds the table, so a large one is cut while its players dig.
    const LIVE_ROWS: usize = 64;

    /// Makes the view of somebody outside the room.
    pub fn new(standings: Arc<Standings>, may_run_room: bool) -> Self {
        let row_limit = if standings.phase.is_running() { Self::LIVE_ROWS } else { Self::ALL_ROWS };
        Self { standings, own: None, is_opener: false, may_run_room, row_limit }
    }

    pub fn with_rows(&self, row_limit: usize) -> Box<Self> {
        Box::new(Self { row_limit, ..self.clone() })
    }

    pub fn own_row(&self) -> Option<&Row> {
        self.standings.row_of(self.own?)
    }

    pub fn own_pairing(&self) -> Option<&ShownPairing> {
        self.standings.pairing_of(self.own?)
    }

    /// Whether the round waits for the viewer's `ready`.
    pub fn is_awaited(&self) -> bool {
        self.own_pairing().is_some_and(|pairing| pairing.state == PairingState::Waiting)
            && self.own_row().is_none_or(|row| row.status == Status::Waiting)
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.standings
            .rows
            .iter()
            .filter(|row| row.place <= self.row_limit || Some(row.player.id) == self.own)
    }

    pub fn pairings(&self) -> impl Iterator<Item = &ShownPairing> {
        let is_shown = |&(index, pairing): &(usize, &ShownPairing)| {
            index < self.row_limit / 2 || self.own.is_some_and(|own| pairing.has(own))
        };
        self.standings.pairings().enumerate().filter(is_shown).map(|(_, pairing)| pairing)
    }
}
