//! Two players dig one board of dig by turns. Each has a game of their own, seen from their side, in
//! which the digs of both are made.

use super::{Cell, Ending, Outcome, Setting};

pub(super) const USUAL: Setting = Setting::known(9, 9, 21);
/// Of a longer turn, only the last digs are pointed out.
const MOST_POINTED_OUT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Own,
    Other,
}

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::Own => Self::Other,
            Self::Other => Self::Own,
        }
    }
}

/// Whose the treasures are, and whose the turn.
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

    /// One's own treasures, and the other's.
    pub fn found(&self) -> [u16; 2] {
        self.found
    }

    pub fn to_win(&self) -> u16 {
        self.treasures / 2 + 1
    }

    /// The treasures that this side still has to find.
    pub fn needs(&self, side: Side) -> u16 {
        self.to_win() - self.found[side as usize]
    }

    /// `None` once the duel is over.
    pub fn turn(&self) -> Option<Side> {
        self.ending().is_none().then_some(self.turn)
    }

    pub(crate) fn last_digger(&self) -> Option<Side> {
        self.last_digger
    }

    /// Row by row.
    pub(crate) fn others_treasures(&self) -> &[Cell] {
        &self.others_treasures
    }

    /// Of the other's latest turn, in their order.
    pub(crate) fn others_last_digs(&self) -> &[Cell] {
        &self.others_last_digs
    }

    /// Only an even number of treasures can be tied for, and that is no win.
    pub(super) fn ending(&self) -> Option<Ending> {
        let [own, other] = self.found;
        if own == self.to_win() || self.conceded_by == Some(Side::Other) {
            return Some(Ending::Won);
        }
        let is_decided = other == self.to_win() || own + other == self.treasures;
        (is_decided || self.conceded_by.is_some()).then_some(Ending::Lost)
    }

    /// A treasure is the digger's, who digs again. Anything else passes the turn.
    pub(super) fn follow(&mut self, dug: Outcome) {
        let (digger, cell) = (self.turn, dug.cell());
        let is_treasure = matches!(dug, Outcome::Treasure(_));
        if digger == Side::Other {
            self.note_others_dig(cell, is_treasure);
        }
        self.last_digger = Some(digger);
        match is_treasure {
            true => self.found[digger as usize] += 1,
            false => self.turn = digger.opposite(),
        }
    }

    pub(super) fn concede(&mut self, side: Side) {
        self.conceded_by = self.conceded_by.or(self.turn().and(Some(side)));
    }

    fn note_others_dig(&mut self, cell: Cell, is_treasure: bool) {
        if self.last_digger != Some(Side::Other) {
            self.others_last_digs.clear();
        } else if self.others_last_digs.len() == MOST_POINTED_OUT {
            self.others_last_digs.remove(0);
        }
        self.others_last_digs.push(cell);
        if let (true, Err(place)) = (is_treasure, self.others_treasures.binary_search(&cell)) {
            self.others_treasures.insert(place, cell);
        }
    }
}
