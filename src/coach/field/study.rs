//! Weighs each dig's chance of a treasure against what it would tell.

use super::belief::Belief;
use super::outcomes::{Extent, Outcomes};
use super::search::{self, Search};
use super::split::Splitter;
use crate::coach::Why;
use crate::coach::chance::fixed_dealer;
use crate::coach::work::Work;
use crate::game::{Field, Variant};

/// Up to so many layouts are listed and searched. Beyond that, a sample stands for them.
const MOST_LISTED: usize = 10_000;
const SAMPLES: usize = 3000;
/// The most cells, over all layouts, that a study looks at.
const MOST_CELLS: usize = 2_000_000;

/// In choosing a dig, what one bit of information is worth against the chance of a treasure. Play
/// hardly changes with the exact figure.
fn bit_worth(variant: Variant) -> f32 {
    match variant {
        Variant::Dig => 0.28,
        Variant::Hotcold => 0.38,
    }
}

pub struct Best {
    pub cell: usize,
    pub why: Why,
    /// The mean misses to the end of the game, if it was searched.
    pub misses: Option<f32>,
}

pub struct Study<'a> {
    belief: &'a Belief,
    outcomes: Outcomes,
    bit_worth: f32,
    /// By column, the bits that the dig tells.
    bits: Vec<f32>,
}

impl<'a> Study<'a> {
    /// `None` also if the belief has no layouts to offer.
    pub fn of(field: &Field, belief: &'a Belief, work: &mut Work) -> Option<Self> {
        let extent = match Self::can_list(belief) {
            true => Extent::All,
            false => Extent::Sample(SAMPLES.min(MOST_CELLS / field.grid().area())),
        };
        let outcomes = Outcomes::of(field, belief, extent, &mut fixed_dealer(), work)?;
        let all: Vec<u32> = (0..outcomes.layouts as u32).collect();
        let mut splitter = Splitter::new(&outcomes);
        let bits = (0..outcomes.cells.len()).map(|c| splitter.split(&outcomes, c, &all).bits);
        let bit_worth = bit_worth(field.variant());
        Some(Self { belief, bits: bits.collect(), outcomes, bit_worth })
    }

    pub fn can_list(belief: &Belief) -> bool {
        belief.has_fewer_layouts_than(MOST_LISTED.min(MOST_CELLS / belief.odds.chances.len()))
    }

    /// The best of the digs whose outcome is in doubt.
    pub fn best(&self, work: &mut Work) -> Option<Best> {
        let search = |work: &mut Work| Search::new(&self.outcomes, self.bit_worth).best(work);
        let found =
            self.outcomes.is_complete.then(|| work.within(search::BUDGET, search)).flatten();
        let column = found.as_ref().map(|found| found.column).or_else(|| {
            let telling = (0..self.bits.len()).filter(|&column| self.bits[column] > 1e-4);
            telling.min_by(|&a, &b| self.worth(b).total_cmp(&self.worth(a)))
        })?;
        let (cell, misses) = (self.outcomes.cells[column], found.as_ref().and_then(|it| it.misses));
        let why = if found.is_some_and(|found| found.is_optimal) {
            Why::Searched
        } else if self.opening_chance(cell) > 0.25 {
            Why::Opening
        } else if self.belief.odds.chances.iter().all(|&c| c <= Some(self.belief.chance(cell))) {
            Why::Likeliest
        } else {
            Why::Informative
        };
        Some(Best { cell, why, misses })
    }

    /// How many more digs the game takes on average after digging `cell` than after `best`.
    ///
    /// Only misses cost, and they buy information. Without a search, a dig costs the part of its
    /// chance to miss that the best dig would not have paid for as many bits.
    pub fn cost(&self, cell: usize, best: usize, work: &mut Work) -> f32 {
        let [miss, best_miss] = [cell, best].map(|cell| 1.0 - self.belief.chance(cell));
        let progress = self.bits(cell) / self.bits(best);
        let played_out = |work: &mut Work| {
            let mut search = Search::new(&self.outcomes, self.bit_worth);
            let firsts = [None, self.column(cell), self.column(best)];
            let [plain, own, best] = firsts.map(|first| search.mean_misses(first, work));
            // What the best dig gains on a narrow search is still to be had after a dig that tells little.
            Some(own? - plain? + progress.min(1.0) * (plain? - best?))
        };
        let is_searched = self.outcomes.is_complete && cell != best && progress > 0.0;
        let played_out = is_searched.then(|| work.within(search::BUDGET, played_out)).flatten();
        played_out.unwrap_or(miss - progress * best_miss).clamp(0.0, miss)
    }

    /// What digging `cell` tells on average.
    pub fn bits(&self, cell: usize) -> f32 {
        self.column(cell).map_or(0.0, |column| self.bits[column].max(0.0))
    }

    pub fn opening_chance(&self, cell: usize) -> f32 {
        let sights = self.column(cell).map_or(&[][..], |column| &self.outcomes.columns[column]);
        let openings = sights.iter().filter(|&&sight| Outcomes::is_opening(sight)).count();
        openings as f32 / self.outcomes.layouts as f32
    }

    fn column(&self, cell: usize) -> Option<usize> {
        self.outcomes.cells.binary_search(&cell).ok()
    }

    fn worth(&self, column: usize) -> f32 {
        self.belief.chance(self.outcomes.cells[column]) + self.bit_worth * self.bits[column]
    }
}
