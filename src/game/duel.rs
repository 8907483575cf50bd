//! In a duel, two players dig one board of dig by turns, and the majority of its treasures wins.
//!
//! Each player has a game of their own, seen from their side, in which the digs of both are made.

use super::{Cell, Ending, Outcome, Setting};

pub(super) const USUAL: Setting = Setting::known(9, 9, 21);
/// Only this many of the last digs of the opponent's turn are kept for highlighting.
const MOST_HIGHLIGHTED_DIGS: usize = 16;

/// One of a duel's two players, as seen from one of their games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The player whose game this is.
    Own,
    /// The opponent.
    Other,
}

impl Side {
    /// The side that this one plays against.
    pub fn opposite(self) -> Self {
        match self {
            Self::Own => Self::Other,
            Self::Other => Self::Own,
        }
    }
}

/// The state of a duel beyond its board: who has found what, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    treasures: u16,
    found: [u16; 2],
    turn: Side,
    last_digger: Option<Side>,
    others_treasures: Vec<Cell>,
    others_last_digs: Vec<Cell>,
    conceded_by: Option<Side>,
}

impl Duel {
    pub(super) fn new(setting: Setting, first: Side) -> Self {
        Self {
            treasures: setting.treasures(),
            found: [0; 2],
            turn: first,
            last_digger: None,
            others_treasures: Vec::new(),
            others_last_digs: Vec::new(),
            conceded_by: None,
        }
    }

    /// The treasures found by each side, one's own first.
    pub fn found(&self) -> [u16; 2] {
        self.found
    }

    /// The treasures that make a majority.
    pub fn to_win(&self) -> u16 {
        self.treasures / 2 + 1
    }

    /// The treasures that this side still has to find.
    pub fn needs(&self, side: Side) -> u16 {
        self.to_win() - self.found[side as usize]
    }

    /// The side that digs next, or `None` once the duel is over.
    pub fn turn(&self) -> Option<Side> {
        self.ending().is_none().then_some(self.turn)
    }

    pub(crate) fn last_digger(&self) -> Option<Side> {
        self.last_digger
    }

    /// The treasures that the opponent has found, row by row.
    pub(crate) fn others_treasures(&self) -> &[Cell] {
        &self.others_treasures
    }

    /// The digs of the opponent's latest turn, in their order.
    pub(crate) fn others_last_digs(&self) -> &[Cell] {
        &self.others_last_digs
    }

    /// A tie counts as lost. It can happen only with an even number of treasures.
    pub(super) fn ending(&self) -> Option<Ending> {
        let [own, other] = self.found;
        if own == self.to_win() || self.conceded_by == Some(Side::Other) {
            return Some(Ending::Won);
        }
        let is_decided = other == self.to_win() || own + other == self.treasures;
        (is_decided || self.conceded_by.is_some()).then_some(Ending::Lost)
    }

    /// A treasure is the digger's, who digs again. Anything else passes the turn.
    pub(super) fn record_dig(&mut self, dug: Outcome) {
        let (digger, cell) = (self.turn, dug.cell());
        let is_treasure = matches!(dug, Outcome::Treasure(_));
        if digger == Side::Other {
            self.note_others_dig(cell, is_treasure);
        }
        self.last_digger = Some(digger);
        if is_treasure {
            self.found[digger as usize] += 1;
        } else {
            self.turn = digger.opposite();
        }
    }

    pub(super) fn concede(&mut self, side: Side) {
        if self.ending().is_none() {
            self.conceded_by = Some(side);
        }
    }

    fn note_others_dig(&mut self, cell: Cell, is_treasure: bool) {
        if self.last_digger != Some(Side::Other) {
            self.others_last_digs.clear();
        } else if self.others_last_digs.len() == MOST_HIGHLIGHTED_DIGS {
            self.others_last_digs.remove(0);
        }
        self.others_last_digs.push(cell);
        if is_treasure && let Err(place) = self.others_treasures.binary_search(&cell) {
            self.others_treasures.insert(place, cell);
        }
    }
}
