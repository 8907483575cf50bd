//! All that can be inferred about a board's layout, by the best method that fits the budget.
//!
//! Exact counting is tried first, then counting a sample, and last belief propagation.

use super::constraints::Constraints;
use super::counting::LayoutCounts;
use super::propagation;
use crate::coach::Odds;
use crate::coach::budget::Budget;
use crate::game::Field;

const COUNTING_LIMIT: usize = 12_000_000;
const SAMPLING_LIMIT: usize = 36_000_000;
/// How many states of each layer a sample keeps.
const SAMPLE_WIDTH: usize = 1000;
const PROPAGATION_SWEEPS: usize = 24;

pub struct Posterior {
    pub constraints: Constraints,
    /// This is `None` if the odds come from belief propagation, which cannot draw layouts.
    pub counts: Option<LayoutCounts>,
    pub odds: Odds,
}

impl Posterior {
    pub fn of(field: &Field, budget: &mut Budget) -> Option<Self> {
        Self::from_constraints(Constraints::read(field, budget)?, budget)
    }

    pub fn from_constraints(constraints: Constraints, budget: &mut Budget) -> Option<Self> {
        let mut count = |limit, width| {
            budget.with_limit(limit, |budget| LayoutCounts::count(&constraints, width, budget))
        };
        let counts =
            count(COUNTING_LIMIT, usize::MAX).or_else(|| count(SAMPLING_LIMIT, SAMPLE_WIDTH));
        let odds = match &counts {
            Some(counts) => Odds { chances: counts.chances(&constraints), exact: counts.exact },
            None => Odds {
                chances: propagation::chances(&constraints, PROPAGATION_SWEEPS, budget)?,
                exact: false,
            },
        };
        Some(Self { constraints, counts, odds })
    }

    /// The chance of a treasure in `cell`, which is 0 if the cell is open.
    pub fn chance(&self, cell: usize) -> f32 {
        self.odds.chances[cell].unwrap_or_default()
    }

    /// The first closed cell with the best chance.
    pub fn likeliest(&self) -> Option<usize> {
        let closed = (0..self.odds.chances.len()).filter(|&cell| self.odds.chances[cell].is_some());
        closed.min_by(|&a, &b| self.chance(b).total_cmp(&self.chance(a)))
    }

    /// Whether the layouts were counted exactly, and are fewer than `most`.
    pub fn has_fewer_layouts_than(&self, most: usize) -> bool {
        self.counts.as_ref().is_some_and(|it| it.exact && it.ln_layouts() < (most as f64).ln())
    }

    /// How much is unknown about the layout, in bits. Without counts, the cells are taken as
    /// independent.
    pub fn entropy(&self) -> f32 {
        let bits = |p: f32| if p > 0.0 { -p * p.log2() } else { 0.0 };
        match &self.counts {
            Some(counts) => (counts.ln_layouts() / std::f64::consts::LN_2) as f32,
            None => self.odds.chances.iter().flatten().map(|&p| bits(p) + bits(1.0 - p)).sum(),
        }
    }
}
