//! A championship is five boards in a row, scored as one game.

use super::{Setting, Variant};

pub(crate) const ROUNDS: u8 = 5;

/// How far a championship has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The number of the round in play, counted from 1.
    pub number: u8,
    /// The digs of the rounds before this one.
    pub earlier_digs: u32,
    /// The digs of each earlier round. No championship board has more cells than a byte can count.
    earlier_scores: [u8; ROUNDS as usize - 1],
}

impl Round {
    pub(super) const FIRST: Self = Self { number: 1, earlier_digs: 0, earlier_scores: [0; _] };

    /// Returns the round after this one, given the `digs` that this one took.
    pub(super) fn next(mut self, digs: u32) -> Self {
        self.earlier_scores[usize::from(self.number) - 1] = digs as u8;
        Self { number: self.number + 1, earlier_digs: self.earlier_digs + digs, ..self }
    }

    pub(super) fn earlier_scores(self) -> impl Iterator<Item = u32> {
        self.earlier_scores.into_iter().take(usize::from(self.number) - 1).map(u32::from)
    }
}

/// The setting of each round.
pub(super) fn rounds(variant: Variant) -> [Setting; ROUNDS as usize] {
    match variant {
        // These stay small: openings make a large, sparse board easier, not harder.
        Variant::Dig => [(4, 4), (4, 5), (5, 5), (6, 6), (7, 7)]
            .map(|(rows, cols)| Setting::known(rows, cols, 10)),
        Variant::Hotcold => [4, 5, 7, 9, 11].map(|side| Setting::known(side, side, 3)),
    }
}
