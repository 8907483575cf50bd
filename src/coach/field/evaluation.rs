//! Chooses the best dig, and computes the expected cost of any other.
//!
//! Where all layouts can be listed, [`Search`] plays the game out. Otherwise a dig's value is its
//! chance of a treasure plus the worth of its information, which is measured on a sample of the
//! layouts.

use super::outcomes::{Coverage, OutcomeTable};
use super::partition::Partitioner;
use super::posterior::Posterior;
use super::search::{self, Search};
use crate::coach::Why;
use crate::coach::budget::Budget;
use crate::coach::probability::fixed_dealer;
use crate::game::{Field, Variant};

/// Up to so many layouts are listed and searched. Beyond that, a sample stands for them.
const MOST_LISTED: usize = 10_000;
const SAMPLES: usize = 3000;
/// An evaluation looks at no more cells than this, over all its layouts.
const MOST_CELLS: usize = 2_000_000;

/// In choosing a dig, what one bit of information is worth against the chance of a treasure. Play
/// hardly changes with the exact figure.
fn bit_value(variant: Variant) -> f32 {
    match variant {
        Variant::Dig => 0.28,
        Variant::Hotcold => 0.38,
    }
}

pub struct Recommendation {
    pub cell: usize,
    pub why: Why,
    /// The mean misses to the end of the game, if it was searched.
    pub misses: Option<f32>,
}

pub struct Evaluation<'a> {
    posterior: &'a Posterior,
    outcomes: OutcomeTable,
    bit_value: f32,
    /// The information that each column's dig gives.
    bits: Vec<f32>,
}

impl<'a> Evaluation<'a> {
    /// Returns `None` also if the posterior has no counts to take layouts from.
    pub fn of(field: &Field, posterior: &'a Posterior, budget: &mut Budget) -> Option<Self> {
        let coverage = if Self::can_list(posterior) {
            Coverage::All
        } else {
            Coverage::Sample(SAMPLES.min(MOST_CELLS / field.grid().area()))
        };
        let outcomes = OutcomeTable::of(field, posterior, coverage, &mut fixed_dealer(), budget)?;
        let all: Vec<u32> = (0..outcomes.layouts as u32).collect();
        let mut partitioner = Partitioner::new(&outcomes);
        let bits =
            (0..outcomes.cells.len()).map(|c| partitioner.partition(&outcomes, c, &all).bits);
        let bit_value = bit_value(field.variant());
        Some(Self { posterior, bits: bits.collect(), outcomes, bit_value })
    }

    /// Whether few enough layouts fit to list and search them all.
    pub fn can_list(posterior: &Posterior) -> bool {
        posterior.has_fewer_layouts_than(MOST_LISTED.min(MOST_CELLS / posterior.odds.chances.len()))
    }

    /// The best of the digs whose outcome is in doubt.
    pub fn best(&self, budget: &mut Budget) -> Option<Recommendation> {
        let found = if self.outcomes.is_complete {
            let mut search = Search::new(&self.outcomes, self.bit_value);
            budget.with_limit(search::WORK_LIMIT, |budget| search.best(budget))
        } else {
            None
        };
        let column = match &found {
            Some(found) => found.column,
            None => self.most_valuable_column()?,
        };
        let cell = self.outcomes.cells[column];
        let misses = found.as_ref().and_then(|found| found.misses);
        let chance = self.posterior.chance(cell);
        let is_likeliest = self.posterior.odds.chances.iter().all(|&other| other <= Some(chance));
        let why = if found.is_some_and(|found| found.is_optimal) {
            Why::Searched
        } else if self.opening_chance(cell) > 0.25 {
            Why::Opening
        } else if is_likeliest {
            Why::Likeliest
        } else {
            Why::Informative
        };
        Some(Recommendation { cell, why, misses })
    }

    /// How many more digs the game takes on average after digging `cell` than after `best`.
    ///
    /// Only misses cost, and they buy information. Without a search, the best dig sets the price of
    /// a bit, and the cost is this dig's chance to miss less the price of the bits that it gives.
    pub fn cost(&self, cell: usize, best: usize, budget: &mut Budget) -> f32 {
        let [miss, best_miss] = [cell, best].map(|cell| 1.0 - self.posterior.chance(cell));
        let progress = self.bits(cell) / self.bits(best);
        let mut searched_cost = None;
        if self.outcomes.is_complete && cell != best && progress > 0.0 {
            searched_cost = budget.with_limit(search::WORK_LIMIT, |budget| {
                self.searched_cost(cell, best, progress, budget)
            });
        }
        searched_cost.unwrap_or(miss - progress * best_miss).clamp(0.0, miss)
    }

    /// Plays both digs out. `progress` is the information of `cell` as a share of that of `best`.
    fn searched_cost(
        &self,
        cell: usize,
        best: usize,
        progress: f32,
        budget: &mut Budget,
    ) -> Option<f32> {
        let mut search = Search::new(&self.outcomes, self.bit_value);
        let baseline = search.mean_misses(None, budget);
        let after_own = search.mean_misses(self.column(cell), budget);
        let after_best = search.mean_misses(self.column(best), budget);
        let own_loss = after_own? - baseline?;
        let best_gain = baseline? - after_best?;
        // After a dig that tells little, the best dig's gain is still to be had, so it is not lost.
        Some(own_loss + progress.min(1.0) * best_gain)
    }

    fn most_valuable_column(&self) -> Option<usize> {
        let informative = (0..self.bits.len()).filter(|&column| self.bits[column] > 1e-4);
        informative.min_by(|&a, &b| self.value(b).total_cmp(&self.value(a)))
    }

    /// The information that digging `cell` gives on average.
    pub fn bits(&self, cell: usize) -> f32 {
        self.column(cell).map_or(0.0, |column| self.bits[column].max(0.0))
    }

    /// The chance that `cell` is a 0, which opens its neighbours.
    pub fn opening_chance(&self, cell: usize) -> f32 {
        let observations =
            self.column(cell).map_or(&[][..], |column| &self.outcomes.columns[column]);
        let openings = observations
            .iter()
            .filter(|&&observation| OutcomeTable::is_opening(observation))
            .count();
        openings as f32 / self.outcomes.layouts as f32
    }

    fn column(&self, cell: usize) -> Option<usize> {
        self.outcomes.cells.binary_search(&cell).ok()
    }

    fn value(&self, column: usize) -> f32 {
        self.posterior.chance(self.outcomes.cells[column]) + self.bit_value * self.bits[column]
    }
}
