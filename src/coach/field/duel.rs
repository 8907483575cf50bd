//! Digging by turns, where a miss is the other's clue.
//!
//! Each dig is followed through many layouts. From then on the other digs the likeliest cell, and the
//! coach does too, but shuns openings. The dig that wins in most of them is the best.

use std::cmp::Reverse;

use super::belief::Belief;
use super::clues::Spot;
use super::outcomes::{Extent, Outcomes, TREASURE};
use crate::coach::work::Work;
use crate::game::{Dealer, Field};

const BUDGET: usize = 300_000_000;
/// All digs are tried in so many layouts, and then the best few in many more.
const LAYOUTS: usize = 2000;
const FINALISTS: usize = 8;
const FINAL_ROUND: usize = 6;
/// The most cells, over all layouts, that the first round looks at.
const MOST_CELLS: usize = 200_000;
/// In fewer layouts of a sample, some cell looks likely by chance.
const FEWEST_TO_DIG: usize = 100;
/// And in fewer than these, some cell looks certain.
const FEWEST_TO_PROVE: usize = 16;
/// What sorting a layout costs, and weighing an opening in it, where counting one of its cells costs 1.
const WORK_PER_LAYOUT: usize = 100;
const WORK_PER_GIFT: usize = 10;
/// The lead that the coach expects to gain, for each treasure that is left.
const EDGE: f32 = 0.18;

/// A position, for the one whose turn it is and who `needs` so many more treasures.
pub struct Turn<'a> {
    pub field: &'a Field,
    pub belief: &'a Belief,
    pub needs: u16,
}

impl Turn<'_> {
    /// The best few digs and the one that was `made`, the best first, each with its chance to win.
    /// No treasure may be certain. `None` also if the belief has no layouts to offer.
    pub fn weigh(
        &self,
        made: Option<usize>,
        dealer: &mut Dealer,
        work: &mut Work,
    ) -> Option<Vec<(usize, f32)>> {
        let score = Score { edge: EDGE, ..self.score() };
        let futures = self.futures(1, dealer, work)?;
        // The likeliest come first, so they win a tie, and are tried even on a board too large to try all.
        let mut cells = futures.outcomes.cells.clone();
        cells.sort_by(|&a, &b| self.belief.chance(b).total_cmp(&self.belief.chance(a)));
        let ranked = futures.rank(cells.into_iter(), score, work).into_iter();
        let finalists = made.into_iter().chain(ranked.map(|(cell, _)| cell).take(FINALISTS));
        Some(self.futures(FINAL_ROUND, dealer, work)?.rank(finalists, score, work))
    }

    /// Between equals. Without layouts to go by, it is guessed from the score.
    pub fn chance_to_win(&self, dealer: &mut Dealer, work: &mut Work) -> f32 {
        let spots = self.belief.clues.spots.iter().zip(self.field.tiles());
        let proven = spots.filter(|&(&spot, tile)| spot == Spot::Treasure && tile.is_closed());
        let score = Score { taken: 0, ..self.score().after(proven.count()) };
        let followed = self.futures(1, dealer, work).and_then(|futures| {
            let mut all = futures.all();
            Some(futures.wins(&mut all, score, work)? / all.len() as f32)
        });
        followed.unwrap_or_else(|| score.chance(0.0))
    }

    fn score(&self) -> Score {
        let needs = f32::from(self.needs);
        Score {
            needs,
            other_needs: f32::from(self.field.left()) + 1.0 - needs,
            taken: 0,
            edge: 0.0,
        }
    }

    fn futures(&self, size: usize, dealer: &mut Dealer, work: &mut Work) -> Option<Futures> {
        let most = size * LAYOUTS.min(MOST_CELLS / self.field.grid().area());
        let is_listable = self.belief.has_fewer_layouts_than(most);
        let extent = if is_listable { Extent::All } else { Extent::Sample(most) };
        Outcomes::of(self.field, self.belief, extent, dealer, work).map(Futures::new)
    }
}

/// How things stand for the one whose turn it is.
#[derive(Clone, Copy)]
struct Score {
    needs: f32,
    other_needs: f32,
    /// The treasures that both have dug since the real position.
    taken: usize,
    edge: f32,
}

impl Score {
    fn after(self, treasures: usize) -> Self {
        Self { needs: self.needs - treasures as f32, taken: self.taken + treasures, ..self }
    }

    fn passed(self) -> Self {
        Self { needs: self.other_needs, other_needs: self.needs, edge: -self.edge, ..self }
    }

    /// A guess at the chance to win, after taking a `gift` of treasures. A lead counts for less the more are left.
    fn chance(self, gift: f32) -> f32 {
        let needs = (self.needs - gift).max(0.0);
        let left = (needs + self.other_needs - 1.0).max(0.5);
        let lead = self.other_needs - needs + self.edge * left;
        1.0 / (1.0 + (-lead / left.sqrt()).exp())
    }
}

/// The treasures that an opening makes certain, fitted to 6,000 boards of 9 x 9 with 21.
fn gift_of(pointers: Option<u16>) -> f32 {
    pointers.map_or(0.0, |pointers| 0.5 + 0.29 * f32::from(pointers))
}

/// Wins are summed over a set of layouts that look alike, for the one whose turn it is.
struct Futures {
    outcomes: Outcomes,
    /// For each layout a row, with 1 in the columns of its treasures. Rows are quick to add up.
    treasures: Vec<Vec<u16>>,
}

impl Futures {
    fn new(outcomes: Outcomes) -> Self {
        let row = |layout: usize| outcomes.columns.iter().map(move |sights| sights[layout]);
        let treasures = |layout| row(layout).map(|sight| u16::from(sight == TREASURE)).collect();
        Self { treasures: (0..outcomes.layouts).map(treasures).collect(), outcomes }
    }

    fn all(&self) -> Vec<u32> {
        (0..self.outcomes.layouts as u32).collect()
    }

    /// As many of the digs as the budget allows, the best first.
    fn rank(
        &self,
        cells: impl Iterator<Item = usize>,
        score: Score,
        work: &mut Work,
    ) -> Vec<(usize, f32)> {
        let mut all = self.all();
        let mut ranked: Vec<(usize, f32)> = work.within(BUDGET, |work| {
            let try_out = |cell: usize| {
                let column = self.outcomes.cells.binary_search(&cell).ok()?;
                Some((cell, self.wins_after(column, &mut all, score, work)? / all.len() as f32))
            };
            cells.map_while(try_out).collect()
        });
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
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
                let gift = gift_of(self.outcomes.pointers(sight));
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
        let in_doubt = (0..hits.len()).filter(|it| !is_certain(it));
        let column = match score.edge > 0.0 {
            true => self.wariest(in_doubt.collect(), &hits, set, work),
            false => in_doubt.max_by_key(|&column| hits[column]),
        };
        self.wins_after(column?, set, score, work)
    }

    /// In how many layouts of the set each column has a treasure.
    fn hits(&self, set: &[u32], work: &mut Work) -> Option<Vec<u16>> {
        let mut sums = vec![0; self.outcomes.columns.len()];
        work.spend(set.len() * sums.len())?;
        for &layout in set {
            let row = &self.treasures[layout as usize];
            sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
        }
        Some(sums)
    }

    /// The column with the most hits, less what its openings give away.
    fn wariest(
        &self,
        mut columns: Vec<usize>,
        hits: &[u16],
        set: &[u32],
        work: &mut Work,
    ) -> Option<usize> {
        columns.sort_unstable_by_key(|&column| Reverse(hits[column]));
        let (mut best, mut most) = (None, f32::MIN);
        for column in columns {
            if f32::from(hits[column]) <= most {
                break;
            }
            work.spend(set.len() * WORK_PER_GIFT)?;
            let sights = set.iter().map(|&it| self.outcomes.columns[column][it as usize]);
            let gifts: f32 = sights.map(|sight| gift_of(self.outcomes.pointers(sight))).sum();
            let worth = f32::from(hits[column]) - gifts;
            if worth > most {
                (best, most) = (Some(column), worth);
            }
        }
        best
    }

    /// Where the layouts are all that fit, even one is enough.
    fn has_fewer_than(&self, fewest: usize, set: &[u32]) -> bool {
        !self.outcomes.is_complete && set.len() < fewest
    }
}
