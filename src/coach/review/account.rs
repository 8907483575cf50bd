//! How a score comes about: `score + to_go = usual + cost - luck`, all in moves.

use std::fmt;

/// The breakdown of a score, for one round or a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub score: u32,
    /// The coach's own score on the same board.
    pub par: u32,
    /// The coach's mean over all boards of this setting.
    pub usual: Tenths,
    /// What the player's choices cost on average.
    pub cost: Tenths,
    /// What the coach would still have needed, if the board was not won.
    pub to_go: Tenths,
}

impl Account {
    /// The moves that chance saved. They are about 0 on average, however well the player plays.
    pub fn luck(self) -> Tenths {
        Tenths(self.usual.0 + self.cost.0 - self.to_go.0 - 10 * self.score as i32)
    }
}

impl std::iter::Sum for Account {
    fn sum<I: Iterator<Item = Self>>(accounts: I) -> Self {
        accounts.fold(Self::default(), |a, b| Self {
            score: a.score + b.score,
            par: a.par + b.par,
            usual: Tenths(a.usual.0 + b.usual.0),
            cost: Tenths(a.cost.0 + b.cost.0),
            to_go: Tenths(a.to_go.0 + b.to_go.0),
        })
    }
}

/// Moves in whole tenths, so that figures add up as they are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tenths(pub i32);

impl Tenths {
    pub fn from_hundredths(hundredths: u32) -> Self {
        Self(((hundredths + 5) / 10).cast_signed())
    }

    pub fn of(moves: f32) -> Self {
        Self((moves * 10.0).round() as i32)
    }
}

impl From<Tenths> for f64 {
    fn from(tenths: Tenths) -> Self {
        f64::from(tenths.0) / 10.0
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = f64::from(*self);
        if out.sign_plus() { write!(out, "{moves:+.1}") } else { write!(out, "{moves:.1}") }
    }
}
