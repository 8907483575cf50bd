//! Digging by turns, where a miss is the other's clue.
//!
//! Each dig is followed through many layouts, with both sides digging the likeliest cell from then
//! on. The dig that wins in most of them is the best.

use super::belief::Belief;
use super::outcomes::{Extent, Outcomes, TREASURE};
use crate::coach::work::Work;
use crate::game::{Dealer, Field};

const BUDGET: usize = 300_000_000;
const LAYOUTS: usize = 4000;
/// The most cells, over all layouts, that are looked at.
const MOST_CELLS: usize = 800_000;
/// In fewer layouts of a sample, some cell looks likely by chance.
const FEWEST_TO_DIG: usize = 100;
/// And in fewer than these, some cell looks certain.
const FEWEST_TO_PROVE: usize = 16;
/// What sorting a layout costs, where counting one of its cells costs 1.
const WORK_PER_LAYOUT: usize = 100;

/// `None` also if the belief has no layouts to offer.
pub fn best_dig(
    field: &Field,
    belief: &Belief,
    needs: u16,
    dealer: &mut Dealer,
    work: &mut Work,
) -> Option<usize> {
    let most = LAYOUTS.min(MOST_CELLS / field.grid().area());
    let extent =
        if belief.has_fewer_layouts_than(most) { Extent::All } else { Extent::Sample(most) };
    let outcomes = Outcomes::of(field, belief, extent, dealer, work)?;
    let futures = Futures::new(&outcomes);
    let needs = f32::from(needs);
    let score = Score { needs, other_needs: f32::from(field.left()) + 1.0 - needs, taken: 0 };

    // The likeliest come first, so they win a tie, and are tried even on a board too large to try all.
    let mut digs: Vec<(usize, usize)> = outcomes.cells.iter().copied().enumerate().collect();
    digs.sort_by(|a, b| belief.chance(b.1).total_cmp(&belief.chance(a.1)));
    let mut all: Vec<u32> = (0..outcomes.layouts as u32).collect();
    work.within(BUDGET, |work| {
        let tried = digs.into_iter().map_while(|(column, cell)| {
            Some((cell, futures.wins_after(column, &mut all, score, work)?))
        });
        Some(tried.min_by(|a, b| b.1.total_cmp(&a.1))?.0)
    })
}

/// How things stand for the one whose turn it is.
#[derive(Clone, Copy)]
struct Score {
    needs: f32,
    other_needs: f32,
    /// The treasures that both have dug since the real position.
    taken: usize,
}

impl Score {
    fn after(self, treasures: usize) -> Self {
        Self { needs: self.needs - treasures as f32, taken: self.taken + treasures, ..self }
    }

    fn passed(self) -> Self {
        Self { needs: self.other_needs, other_needs: self.needs, ..self }
    }

    /// A guess at the chance to win, after taking a `gift` of treasures. A lead counts for less the more are left.
    fn chance(self, gift: f32) -> f32 {
        let needs = (self.needs - gift).max(0.0);
        let left = (needs + self.other_needs - 1.0).max(0.5);
        1.0 / (1.0 + ((needs - self.other_needs) / left.sqrt()).exp())
    }
}

/// The treasures that an opening makes certain, fitted to 6,000 boards of 9 x 9 with 21.
fn gift_of(pointers: u16) -> f32 {
    0.5 + 0.29 * f32::from(pointers)
}

/// Wins are summed over a set of layouts that look alike, for the one whose turn it is.
struct Futures<'a> {
    outcomes: &'a Outcomes,
    /// For each layout a row, with 1 in the columns of its treasures. Rows are quick to add up.
    treasures: Vec<Vec<u16>>,
}

impl<'a> Futures<'a> {
    fn new(outcomes: &'a Outcomes) -> Self {
        let row = |layout: usize| {
            outcomes.columns.iter().map(|sights| u16::from(sights[layout] == TREASURE)).collect()
        };
        Self { outcomes, treasures: (0..outcomes.layouts).map(row).collect() }
    }

    fn wins_after(
        &self,
        column: usize,
        set: &mut [u32],
        score: Score,
        work: &mut Work,
    ) -> Option<f32> {
        let sight_in = |layout: &u32| self.outcomes.columns[column][*layout as usize];
        work.spend(set.len() * WORK_PER_LAYOUT)?;
        set.sort_unstable_by_key(sight_in);
        let mut wins = 0.0;
        for alike in set.chunk_by_mut(|a, b| sight_in(a) == sight_in(b)) {
            let (sight, count) = (sight_in(&alike[0]), alike.len() as f32);
            wins += if sight == TREASURE {
                self.wins(alike, score.after(1), work)?
            } else if self.has_fewer_than(FEWEST_TO_PROVE, alike) {
                let gift = self.outcomes.pointers(sight).map_or(0.0, gift_of);
                count * (1.0 - score.passed().chance(gift))
            } else {
                count - self.wins(alike, score.passed(), work)?
            };
        }
        Some(wins)
    }

    fn wins(&self, set: &mut [u32], mut score: Score, work: &mut Work) -> Option<f32> {
        let hits = self.hits(set, work)?;
        let is_certain = |column: &usize| usize::from(hits[*column]) == set.len();
        if !self.has_fewer_than(FEWEST_TO_PROVE, set) {
            score = score.after((0..hits.len()).filter(is_certain).count() - score.taken);
        }
        if score.needs <= 0.0 {
            return Some(set.len() as f32);
        }
        if self.has_fewer_than(FEWEST_TO_DIG, set) {
            return Some(set.len() as f32 * score.chance(0.0));
        }
        let likeliest = (0..hits.len()).filter(|it| !is_certain(it)).max_by_key(|&it| hits[it])?;
        self.wins_after(likeliest, set, score, work)
    }

    /// By column, in how many of the layouts it holds a treasure.
    fn hits(&self, set: &[u32], work: &mut Work) -> Option<Vec<u16>> {
        let mut hits = vec![0; self.outcomes.cells.len()];
        work.spend(set.len() * hits.len())?;
        for &layout in set {
            hits.iter_mut()
                .zip(&self.treasures[layout as usize])
                .for_each(|(sum, hit)| *sum += hit);
        }
        Some(hits)
    }

    /// Where the layouts are all that fit, even one is enough.
    fn has_fewer_than(&self, fewest: usize, set: &[u32]) -> bool {
        !self.outcomes.is_complete && set.len() < fewest
    }
}
