//! Five boards in a row, scored as one game.

use super::{Setting, Variant};

pub(crate) const ROUNDS: u8 = 5;

/// How far a championship has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// Counted from 1.
    pub number: u8,
    /// The digs of the rounds before this one.
    pub earlier_digs: u32,
}

pub(super) fn rounds(variant: Variant) -> [Setting; ROUNDS as usize] {
    match variant {
        // These stay small: openings make a large, sparse board easier, not harder.
        Variant::Dig => [(4, 4), (4, 5), (5, 5), (6, 6), (7, 7)]
            .map(|(rows, cols)| Setting::known(rows, cols, 10)),
        Variant::Hotcold => [4, 5, 7, 9, 11].map(|side| Setting::known(side, side, 3)),
    }
}
