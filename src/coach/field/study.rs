//! Weighs each dig's chance of a treasure against what it would tell.

use super::belief::Belief;
use super::outcomes::{Outcomes, Sight};
use super::search::Search;
use super::split::Splitter;
use crate::coach::Why;
use crate::coach::chance::fixed_dealer;
use crate::coach::work::Work;
use crate::game::{Field, Variant};

const MOST_LISTED: usize = 5000;
const SAMPLES: usize = 1000;
const SEARCH_BUDGET: usize = 3_000_000;
/// The most cells, over all layouts, that a study looks at.
const MOST_CELLS: usize = 3_000_000;
const WORK_PER_CELL: usize = 6;

pub struct Study<'a> {
    belief: &'a Belief,
    outcomes: Outcomes,
    /// Whether the outcomes are those of every layout that fits, and not of a sample.
    is_complete: bool,
    /// The digs that one bit of information saves.
    bit_worth: f32,
    /// By column, the bits that the dig tells.
    bits: Vec<f32>,
}

impl<'a> Study<'a> {
    /// `None` also if the belief has no layouts to offer.
    pub fn of(field: &Field, belief: &'a Belief, work: &mut Work) -> Option<Self> {
        let census = belief.census.as_ref()?;
        let area = field.grid().area();
        let mut outcomes = Outcomes::new(field, &belief.clues);
        let most_listed = MOST_LISTED.min(MOST_CELLS / area);
        let is_complete = census.exact && census.ln_layouts() < (most_listed as f64).ln();
        if is_complete {
            for layout in census.list() {
                work.spend(area * WORK_PER_CELL)?;
                outcomes.add(&layout);
            }
        } else {
            let (mut layout, mut dealer) = (Vec::new(), fixed_dealer());
            for _ in 0..SAMPLES.min(MOST_CELLS / area) {
                work.spend(area * WORK_PER_CELL)?;
                census.draw(&mut layout, &mut dealer);
                outcomes.add(&layout);
            }
        }
        let all: Vec<u32> = (0..outcomes.layouts as u32).collect();
        let mut splitter = Splitter::new(&outcomes);
        let bits = (0..outcomes.cells.len()).map(|c| splitter.split(&outcomes, c, &all).bits);
        let bit_worth = match field.variant() {
            Variant::Dig => 0.22,
            Variant::Hotcold => 0.42,
        };
        Some(Self { belief, bits: bits.collect(), outcomes, is_complete, bit_worth })
    }

    /// The best of the digs whose outcome is in doubt.
    pub fn best(&self, work: &mut Work) -> Option<(usize, Why)> {
        let search = |work: &mut Work| Search::new(&self.outcomes, self.bit_worth).best(work);
        let found = self.is_complete.then(|| work.within(SEARCH_BUDGET, search)).flatten();
        let column = found.as_ref().map(|found| found.column).or_else(|| {
            let telling = (0..self.bits.len()).filter(|&column| self.bits[column] > 1e-4);
            telling.min_by(|&a, &b| self.worth(b).total_cmp(&self.worth(a)))
        })?;
        let (cell, sights) = (self.outcomes.cells[column], &self.outcomes.columns[column]);
        let openings = sights.iter().filter(|&&sight| Outcomes::is_opening(sight)).count();
        let why = if found.is_some_and(|found| found.is_optimal) {
            Why::Searched
        } else if 4 * openings > sights.len() {
            Why::Opening
        } else if self.belief.odds.chances.iter().all(|&c| c <= Some(self.belief.chance(cell))) {
            Why::Likeliest
        } else {
            Why::Informative
        };
        Some((cell, why))
    }

    /// How many more digs the game is likely to take after digging `cell` than after `best`.
    pub fn regret(&self, cell: usize, best: usize, work: &mut Work) -> Option<f32> {
        let (column, best) = (self.column(cell)?, self.column(best)?);
        let played_out = |work: &mut Work| {
            let mut search = Search::new(&self.outcomes, self.bit_worth);
            Some(search.mean_misses(column, work)? - search.mean_misses(best, work)?)
        };
        let played_out = self.is_complete.then(|| work.within(SEARCH_BUDGET, played_out));
        played_out.flatten().or(Some(self.worth(best) - self.worth(column)))
    }

    /// The digs saved by `cell` having told more than it does on average.
    pub fn luck_of_sight(&self, cell: usize, after: &Field) -> Option<f32> {
        let mut sights = self.outcomes.columns[self.column(cell)?].clone();
        let seen = self.outcomes.sight(cell, after).unwrap_or(Sight::MAX);
        // As one more of the sample, the true layout is as surprising as any other on average.
        sights.extend((!self.is_complete).then_some(seen));
        sights.sort_unstable();
        let surprise = |alike: usize| (sights.len() as f32 / alike.max(1) as f32).log2();
        let total: f32 =
            sights.chunk_by(|a, b| a == b).map(|s| s.len() as f32 * surprise(s.len())).sum();
        let told = surprise(sights.iter().filter(|&&sight| sight == seen).count());
        Some(self.bit_worth * (told - total / sights.len() as f32))
    }

    fn column(&self, cell: usize) -> Option<usize> {
        self.outcomes.cells.binary_search(&cell).ok()
    }

    fn worth(&self, column: usize) -> f32 {
        self.belief.chance(self.outcomes.cells[column]) + self.bit_worth * self.bits[column]
    }
}
