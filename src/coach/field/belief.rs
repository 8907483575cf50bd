//! A board's odds, by the best method that fits the budget.

use super::census::Census;
use super::clues::Clues;
use super::rough;
use crate::coach::Odds;
use crate::coach::work::Work;
use crate::game::Field;

const COUNTING_BUDGET: usize = 12_000_000;
/// A narrower sample than this is worse than rough odds.
const NARROWEST_SAMPLE: usize = 300;
/// A state has a few edges, and sampling gets the same budget as counting.
const WORK_PER_SAMPLED_STATE: usize = 100;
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
        let mut census = |width| work.within(COUNTING_BUDGET, |w| Census::take(&clues, width, w));
        let census = census(usize::MAX).or_else(|| {
            let mut named: Vec<_> = clues.rules.iter().flat_map(|rule| &rule.cells).collect();
            named.sort_unstable();
            named.dedup();
            let width = COUNTING_BUDGET / WORK_PER_SAMPLED_STATE / named.len().max(1);
            if width < NARROWEST_SAMPLE { None } else { census(width) }
        });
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

    /// Whether the dig that led to `after` ruled out no layout, so that it was known beforehand.
    pub fn learns_nothing_by(&self, after: &Self) -> bool {
        match (&self.census, &after.census) {
            (Some(before), Some(after)) if before.exact && after.exact => {
                before.ln_layouts() - after.ln_layouts() < 1e-10
            }
            _ => self.clues.say_the_same_as(&after.clues),
        }
    }
}
