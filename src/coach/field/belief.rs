//! A board's odds, by the best method that fits the budget.

use super::census::Census;
use super::clues::Clues;
use super::rough;
use crate::coach::Odds;
use crate::coach::work::Work;
use crate::game::Field;

const COUNTING_BUDGET: usize = 12_000_000;
const SAMPLING_BUDGET: usize = 36_000_000;
/// The states that a sample keeps of each layer.
const SAMPLE_WIDTH: usize = 1000;
const ROUGH_SWEEPS: usize = 24;

pub struct Belief {
    pub clues: Clues,
    pub census: Option<Census>,
    pub odds: Odds,
}

impl Belief {
    pub fn of(field: &Field, work: &mut Work) -> Option<Self> {
        Self::from_clues(Clues::read(field, work)?, work)
    }

    pub fn from_clues(clues: Clues, work: &mut Work) -> Option<Self> {
        let mut take =
            |budget, width| work.within(budget, |work| Census::take(&clues, width, work));
        let census =
            take(COUNTING_BUDGET, usize::MAX).or_else(|| take(SAMPLING_BUDGET, SAMPLE_WIDTH));
        let odds = match &census {
            Some(census) => Odds { chances: census.chances(&clues), exact: census.exact },
            None => Odds { chances: rough::chances(&clues, ROUGH_SWEEPS, work)?, exact: false },
        };
        Some(Self { clues, census, odds })
    }

    pub fn chance(&self, cell: usize) -> f32 {
        self.odds.chances[cell].unwrap_or_default()
    }

    /// The first closed cell with the best chance.
    pub fn likeliest(&self) -> Option<usize> {
        let closed = (0..self.odds.chances.len()).filter(|&cell| self.odds.chances[cell].is_some());
        closed.min_by(|&a, &b| self.chance(b).total_cmp(&self.chance(a)))
    }

    pub fn has_fewer_layouts_than(&self, most: usize) -> bool {
        self.census.as_ref().is_some_and(|it| it.exact && it.ln_layouts() < (most as f64).ln())
    }

    /// The bits that it takes to know the layout. Without a census, as if the cells were independent.
    pub fn doubt(&self) -> f32 {
        let bits = |p: f32| if p > 0.0 { -p * p.log2() } else { 0.0 };
        match &self.census {
            Some(census) => (census.ln_layouts() / std::f64::consts::LN_2) as f32,
            None => self.odds.chances.iter().flatten().map(|&p| bits(p) + bits(1.0 - p)).sum(),
        }
    }
}
