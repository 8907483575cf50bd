//! Chooses a dig in a duel, where a miss passes the turn and gives the opponent a clue.
//!
//! Each dig is rated by rollouts: it is played on through many layouts that fit. In them the
//! opponent digs the likeliest cell, and the coach does too, but avoids openings. Where too few
//! layouts are left to go on, a formula on the score estimates the result. The dig that wins most
//! often is the best.

use std::cmp::Reverse;

use super::constraints::CellState;
use super::outcomes::{Coverage, OutcomeTable, TREASURE};
use super::posterior::Posterior;
use crate::coach::budget::Budget;
use crate::game::{Dealer, Field};

const WORK_LIMIT: usize = 300_000_000;
/// All digs are tried in this many layouts.
const LAYOUTS: usize = 2000;
/// This many of the best digs are tried again, in `FINAL_ROUND_FACTOR` times as many layouts.
const FINALISTS: usize = 8;
const FINAL_ROUND_FACTOR: usize = 6;
/// The most cells, over all layouts, that the first round looks at.
const MOST_CELLS: usize = 200_000;
/// In a smaller sample than this, some cell looks likely by mere chance.
const FEWEST_TO_DIG: usize = 100;
/// In a smaller sample than this, some cell looks certain by mere chance.
const FEWEST_TO_PROVE: usize = 16;
/// The work of sorting one layout, where counting one of its cells is 1.
const WORK_PER_LAYOUT: usize = 100;
/// The work of looking up what one layout's opening gives away.
const WORK_PER_GIFT: usize = 10;
/// The lead that the coach expects to gain, for each treasure that is left.
const COACH_EDGE: f32 = 0.18;

/// A position, as seen by the side whose turn it is, which `needs` so many more treasures.
pub struct DuelTurn<'a> {
    pub field: &'a Field,
    pub posterior: &'a Posterior,
    pub needs: u16,
}

pub struct RatedDig {
    pub cell: usize,
    pub win_chance: f32,
}

impl DuelTurn<'_> {
    /// Rates the best few digs and the one that was `made`, and returns them with the best first.
    ///
    /// The caller has to take any certain treasure instead. Returns `None` also if the posterior
    /// has no counts to take layouts from.
    pub fn best_digs(
        &self,
        made: Option<usize>,
        dealer: &mut Dealer,
        budget: &mut Budget,
    ) -> Option<Vec<RatedDig>> {
        let score = Score { edge: COACH_EDGE, ..self.score() };
        let rollouts = self.rollouts(1, dealer, budget)?;
        // The likeliest cells come first, so they win a tie, and are tried even on a board too
        // large to try all.
        let mut cells = rollouts.outcomes.cells.clone();
        cells.sort_by(|&a, &b| self.posterior.chance(b).total_cmp(&self.posterior.chance(a)));
        let ranked = rollouts.rank(cells.into_iter(), score, budget).into_iter();
        let finalists = made.into_iter().chain(ranked.map(|dig| dig.cell).take(FINALISTS));
        Some(self.rollouts(FINAL_ROUND_FACTOR, dealer, budget)?.rank(finalists, score, budget))
    }

    /// Estimates the chance to win between equal players. Without layouts, it goes by the score
    /// alone.
    pub fn chance_to_win(&self, dealer: &mut Dealer, budget: &mut Budget) -> f32 {
        let states = self.posterior.constraints.states.iter().zip(self.field.tiles());
        let proven =
            states.filter(|&(&state, tile)| state == CellState::Treasure && tile.is_closed());
        // Proven treasures have no column, so they are added to the score here, and not counted as
        // taken.
        let score = Score { taken: 0, ..self.score().after_finding(proven.count()) };
        let followed = self.rollouts(1, dealer, budget).and_then(|rollouts| {
            let mut all = rollouts.all();
            Some(rollouts.wins(&mut all, score, budget)? / all.len() as f32)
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

    fn rollouts(
        &self,
        factor: usize,
        dealer: &mut Dealer,
        budget: &mut Budget,
    ) -> Option<Rollouts> {
        let most = factor * LAYOUTS.min(MOST_CELLS / self.field.grid().area());
        let is_listable = self.posterior.has_fewer_layouts_than(most);
        let coverage = if is_listable { Coverage::All } else { Coverage::Sample(most) };
        OutcomeTable::of(self.field, self.posterior, coverage, dealer, budget).map(Rollouts::new)
    }
}

/// The score in a rollout, as seen by the side whose turn it is.
#[derive(Clone, Copy)]
struct Score {
    needs: f32,
    other_needs: f32,
    /// The treasures that both sides have dug since the real position.
    taken: usize,
    /// This is positive on the coach's turn, negative on its opponent's, and 0 between equal
    /// players.
    edge: f32,
}

impl Score {
    fn after_finding(self, treasures: usize) -> Self {
        Self { needs: self.needs - treasures as f32, taken: self.taken + treasures, ..self }
    }

    fn pass_turn(self) -> Self {
        Self { needs: self.other_needs, other_needs: self.needs, edge: -self.edge, ..self }
    }

    /// Estimates the chance to win after a `gift` of certain treasures. It is a logistic curve in
    /// the lead, which counts for less the more treasures are left.
    fn chance(self, gift: f32) -> f32 {
        let needs = (self.needs - gift).max(0.0);
        let left = (needs + self.other_needs - 1.0).max(0.5);
        let lead = self.other_needs - needs + self.edge * left;
        1.0 / (1.0 + (-lead / left.sqrt()).exp())
    }
}

/// Estimates how many treasures an opening makes certain. The line is fitted to 6,000 boards of the
/// usual duel, 9 x 9 with 21 treasures.
fn treasures_given_away(clue_sum: Option<u16>) -> f32 {
    clue_sum.map_or(0.0, |clue_sum| 0.5 + 0.29 * f32::from(clue_sum))
}

/// Plays a duel on through a table of layouts.
///
/// A `set` holds the layouts that the digs so far have not told apart. Its *wins* are the sum of
/// the chances to win in each, for the side whose turn it is.
struct Rollouts {
    outcomes: OutcomeTable,
    /// Each layout has a row, with 1 in the columns of its treasures. Rows are quick to add up.
    treasures: Vec<Vec<u16>>,
}

impl Rollouts {
    fn new(outcomes: OutcomeTable) -> Self {
        let row =
            |layout: usize| outcomes.columns.iter().map(move |observations| observations[layout]);
        let treasures =
            |layout| row(layout).map(|observation| u16::from(observation == TREASURE)).collect();
        Self { treasures: (0..outcomes.layouts).map(treasures).collect(), outcomes }
    }

    fn all(&self) -> Vec<u32> {
        (0..self.outcomes.layouts as u32).collect()
    }

    /// Rates as many of the digs as the budget allows, and returns them with the best first.
    fn rank(
        &self,
        cells: impl Iterator<Item = usize>,
        score: Score,
        budget: &mut Budget,
    ) -> Vec<RatedDig> {
        let mut all = self.all();
        let mut ranked: Vec<RatedDig> = budget.with_limit(WORK_LIMIT, |budget| {
            let try_out = |cell: usize| {
                let column = self.outcomes.cells.binary_search(&cell).ok()?;
                let wins = self.wins_after(column, &mut all, score, budget)?;
                Some(RatedDig { cell, win_chance: wins / all.len() as f32 })
            };
            cells.map_while(try_out).collect()
        });
        ranked.sort_by(|a, b| b.win_chance.total_cmp(&a.win_chance));
        ranked
    }

    /// The wins in `set` if the dig in `column` is next.
    fn wins_after(
        &self,
        column: usize,
        set: &mut [u32],
        score: Score,
        budget: &mut Budget,
    ) -> Option<f32> {
        let observation_in = |layout: &u32| self.outcomes.columns[column][*layout as usize];
        budget.spend(set.len() * WORK_PER_LAYOUT)?;
        set.sort_unstable_by_key(observation_in);
        let mut wins = 0.0;
        for same_observation in set.chunk_by_mut(|a, b| observation_in(a) == observation_in(b)) {
            let observation = observation_in(&same_observation[0]);
            let count = same_observation.len() as f32;
            wins += if observation == TREASURE {
                self.wins(same_observation, score.after_finding(1), budget)?
            } else if self.is_sample_below(FEWEST_TO_PROVE, same_observation) {
                let gift = treasures_given_away(self.outcomes.clue_sum(observation));
                count * (1.0 - score.pass_turn().chance(gift))
            } else {
                count - self.wins(same_observation, score.pass_turn(), budget)?
            };
        }
        Some(wins)
    }

    /// The wins in `set` if the side whose turn it is takes all certain treasures, and then digs by
    /// its rule.
    fn wins(&self, set: &mut [u32], mut score: Score, budget: &mut Budget) -> Option<f32> {
        let hits = self.hits(set, budget)?;
        let is_certain = |column: &usize| usize::from(hits[*column]) == set.len();
        if !self.is_sample_below(FEWEST_TO_PROVE, set) {
            score = score.after_finding((0..hits.len()).filter(is_certain).count() - score.taken);
        }
        if score.needs <= 0.0 {
            return Some(set.len() as f32);
        }
        if self.is_sample_below(FEWEST_TO_DIG, set) {
            return Some(set.len() as f32 * score.chance(0.0));
        }
        let in_doubt = (0..hits.len()).filter(|it| !is_certain(it));
        let is_coachs_turn = score.edge > 0.0;
        let column = if is_coachs_turn {
            self.best_cautious_column(in_doubt.collect(), &hits, set, budget)
        } else {
            in_doubt.max_by_key(|&column| hits[column])
        };
        self.wins_after(column?, set, score, budget)
    }

    /// Counts, for each column, the layouts of `set` that have a treasure there.
    fn hits(&self, set: &[u32], budget: &mut Budget) -> Option<Vec<u16>> {
        let mut sums = vec![0; self.outcomes.columns.len()];
        budget.spend(set.len() * sums.len())?;
        for &layout in set {
            let row = &self.treasures[layout as usize];
            for (sum, term) in sums.iter_mut().zip(row) {
                *sum += term;
            }
        }
        Some(sums)
    }

    /// The column with the most hits, less what its openings give away.
    fn best_cautious_column(
        &self,
        mut columns: Vec<usize>,
        hits: &[u16],
        set: &[u32],
        budget: &mut Budget,
    ) -> Option<usize> {
        columns.sort_unstable_by_key(|&column| Reverse(hits[column]));
        let mut best = None;
        let mut best_worth = f32::MIN;
        for column in columns {
            if f32::from(hits[column]) <= best_worth {
                break;
            }
            budget.spend(set.len() * WORK_PER_GIFT)?;
            let observations = set.iter().map(|&it| self.outcomes.columns[column][it as usize]);
            let gifts: f32 = observations
                .map(|observation| treasures_given_away(self.outcomes.clue_sum(observation)))
                .sum();
            let worth = f32::from(hits[column]) - gifts;
            if worth > best_worth {
                best = Some(column);
                best_worth = worth;
            }
        }
        best
    }

    /// Whether `set` is a sample of fewer than `fewest` layouts. In a complete table, even one
    /// layout is reliable.
    fn is_sample_below(&self, fewest: usize, set: &[u32]) -> bool {
        !self.outcomes.is_complete && set.len() < fewest
    }
}
