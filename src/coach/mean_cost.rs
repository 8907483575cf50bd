//! The mean cost of several games, by which players are ranked.

use std::fmt;

use super::Tenths;
use crate::mean::Mean;

/// The mean of some games' costs, in hundredths of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeanCost {
    pub hundredths: u32,
    /// The half-width of the mean's 95% interval. A single game has none.
    pub margin: Option<u32>,
}

impl MeanCost {
    pub fn of(costs: &[Tenths]) -> Option<Self> {
        Mean::of(costs.iter().map(|cost| f64::from(cost.0))).map(Self::from_tenths)
    }

    /// Takes the sum of the costs in tenths, and that of their squares.
    pub fn from_sums(games: usize, sum: f64, squares: f64) -> Option<Self> {
        Mean::from_sums(games, sum, squares).map(Self::from_tenths)
    }

    fn from_tenths(Mean { value, margin }: Mean) -> Self {
        let hundredths = |tenths: f64| (10.0 * tenths).round() as u32;
        Self { hundredths: hundredths(value), margin: margin.map(hundredths) }
    }

    pub fn in_moves(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }

    pub fn margin_in_moves(self) -> Option<f64> {
        self.margin.map(|margin| f64::from(margin) / 100.0)
    }
}

impl fmt::Display for MeanCost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Tenths::from_hundredths(self.hundredths).fmt(out)
    }
}
