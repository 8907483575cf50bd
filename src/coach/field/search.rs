//! The endgame search: finds the dig with the fewest expected misses, when every layout that fits
//! is listed.
//!
//! Every treasure has to be dug anyway, so only misses count. A dig partitions the layouts by what
//! it shows, and each part is searched in turn, with memoisation and branch and bound. Misses are
//! summed over the layouts, which keeps them whole numbers. Only the most promising digs are tried
//! at each turn, and each pass tries more of them while the budget lasts.

use std::collections::HashMap;

use super::outcomes::OutcomeTable;
use super::partition::{Partition, Partitioner};
use crate::coach::budget::Budget;
use crate::coach::probability::hash;

pub const WORK_LIMIT: usize = 5_000_000;
/// For each pass, this has how many digs it tries at the first turn, and how many at each later
/// one.
const PASSES: [(usize, usize); 4] = [(10, 1), (6, 2), (6, 4), (usize::MAX, usize::MAX)];
const WORK_PER_SET: usize = 128;
const WORK_PER_PARTITION: usize = 12;

pub struct Search<'a> {
    outcomes: &'a OutcomeTable,
    partitioner: Partitioner,
    /// What one bit of information is worth against the chance of a treasure, in ranking digs.
    bit_value: f32,
    /// How many digs this pass tries at each turn after the first.
    width: usize,
    /// The misses of each set of layouts that this pass has solved, by the set's hash.
    memo: HashMap<u64, usize>,
}

pub struct BestDig {
    pub column: usize,
    /// Whether the search was exhaustive, so that no way of playing misses less.
    pub is_optimal: bool,
    /// The mean misses to the end of the game, unless the budget ran out at once.
    pub misses: Option<f32>,
}

/// A possible first dig, with the fewest misses that any pass has found after it.
struct Candidate {
    partition: Partition,
    misses: usize,
}

impl<'a> Search<'a> {
    pub fn new(outcomes: &'a OutcomeTable, bit_value: f32) -> Self {
        let partitioner = Partitioner::new(outcomes);
        Self { outcomes, partitioner, bit_value, width: 1, memo: HashMap::new() }
    }

    /// Searches wider and wider while the budget lasts.
    pub fn best(&mut self, budget: &mut Budget) -> Option<BestDig> {
        let (all, columns) = self.all_layouts_and_columns();
        let (partitions, columns) = self.rank(&all, &columns, usize::MAX, budget)?;
        let unsearched = |partition| Candidate { partition, misses: usize::MAX };
        let mut candidates: Vec<Candidate> = partitions.into_iter().map(unsearched).collect();
        let is_optimal = self.run_passes(&mut candidates, &all, &columns, budget).is_some();
        let best = candidates.iter().min_by_key(|candidate| candidate.misses)?;
        let misses = (best.misses < usize::MAX).then(|| best.misses as f32 / all.len() as f32);
        Some(BestDig { column: best.partition.column, is_optimal, misses })
    }

    /// Lowers the candidates' misses pass by pass. Returns `None` if it stops before the last ends.
    fn run_passes(
        &mut self,
        candidates: &mut [Candidate],
        all: &[u32],
        columns: &[usize],
        budget: &mut Budget,
    ) -> Option<()> {
        let spent_before = budget.spent();
        for (first_width, width) in PASSES {
            // Each pass costs several times the last, and half a pass seldom changes the choice.
            if budget.spent() - spent_before > WORK_LIMIT / 3 {
                return None;
            }
            self.width = width;
            self.memo.clear();
            candidates.sort_by_key(|candidate| candidate.misses);
            let mut fewest = usize::MAX;
            for candidate in candidates.iter_mut().take(first_width) {
                // The first pass ranks its digs for the later ones, so it cuts none short.
                let limit = if width == 1 { usize::MAX } else { fewest };
                let misses =
                    self.misses_after(&candidate.partition, all, columns, limit, budget)?;
                if misses < limit {
                    candidate.misses = candidate.misses.min(misses);
                }
                fewest = fewest.min(candidate.misses);
            }
        }
        Some(())
    }

    /// The mean misses to the end of the game by the narrowest search, after the dig in the column
    /// `first` if that is given.
    pub fn mean_misses(&mut self, first: Option<usize>, budget: &mut Budget) -> Option<f32> {
        let (all, columns) = self.all_layouts_and_columns();
        let misses = match first {
            Some(column) => {
                let partition = self.partitioner.partition(self.outcomes, column, &all);
                self.misses_after(&partition, &all, &columns, usize::MAX, budget)?
            }
            None => self.misses(&all, &columns, budget)?,
        };
        Some(misses as f32 / all.len() as f32)
    }

    fn all_layouts_and_columns(&self) -> (Vec<u32>, Vec<usize>) {
        ((0..self.outcomes.layouts as u32).collect(), (0..self.outcomes.cells.len()).collect())
    }

    /// Returns the `width` most promising digs, the best first, and the columns that still tell
    /// some layouts of `set` apart.
    fn rank(
        &mut self,
        set: &[u32],
        columns: &[usize],
        width: usize,
        budget: &mut Budget,
    ) -> Option<(Vec<Partition>, Vec<usize>)> {
        let mut partitions = Vec::new();
        let mut informative = Vec::with_capacity(columns.len());
        for &column in columns {
            budget.spend(WORK_PER_PARTITION + set.len())?;
            let partition = self.partitioner.partition(self.outcomes, column, set);
            // Nothing beats a dig that tells all the layouts apart and hits in one of them.
            if partition.distinct == set.len() && partition.hits > 0 {
                return Some((vec![partition], Vec::new()));
            }
            if partition.distinct > 1 {
                partitions.push(partition);
                informative.push(column);
            }
        }
        let hit_value = 1.0 / set.len() as f32;
        let value = |partition: &Partition| {
            hit_value * partition.hits as f32 + self.bit_value * partition.bits
        };
        let by_value = |a: &Partition, b: &Partition| {
            value(b).total_cmp(&value(a)).then(a.column.cmp(&b.column))
        };
        if partitions.len() > width {
            partitions.select_nth_unstable_by(width - 1, by_value);
            partitions.truncate(width);
        }
        partitions.sort_unstable_by(by_value);
        Some((partitions, informative))
    }

    /// The fewest misses that the search finds for finishing the game, summed over the layouts in
    /// `set`.
    fn misses(&mut self, set: &[u32], columns: &[usize], budget: &mut Budget) -> Option<usize> {
        if set.len() <= 2 {
            return Some(set.len() - 1);
        }
        let set_hash = set.iter().map(|&layout| hash(layout as usize)).fold(0, u64::wrapping_add);
        if let Some(&misses) = self.memo.get(&set_hash) {
            return Some(misses);
        }
        let (partitions, columns) = self.rank(set, columns, self.width, budget)?;
        let mut fewest = usize::MAX;
        for partition in &partitions {
            fewest = fewest.min(self.misses_after(partition, set, &columns, fewest, budget)?);
        }
        self.memo.insert(set_hash, fewest);
        Some(fewest)
    }

    /// As [`misses`](Self::misses), if the dig of `partition` is next. It stops counting at
    /// `limit`.
    fn misses_after(
        &mut self,
        partition: &Partition,
        set: &[u32],
        columns: &[usize],
        limit: usize,
        budget: &mut Budget,
    ) -> Option<usize> {
        // This starts as a lower bound: the dig's own misses, plus one for all but one layout of
        // each part, since at most one can be won without a miss. The loop replaces each part's
        // bound by its result.
        let mut misses = (set.len() - partition.hits) + (set.len() - partition.distinct);
        if misses >= limit {
            return Some(misses);
        }
        budget.spend(WORK_PER_SET + 8 * set.len())?;
        let observations = &self.outcomes.columns[partition.column];
        let mut set = set.to_vec();
        set.sort_unstable_by_key(|&layout| observations[layout as usize]);
        for part in set.chunk_by(|&a, &b| observations[a as usize] == observations[b as usize]) {
            misses += self.misses(part, columns, budget)? - (part.len() - 1);
            if misses >= limit {
                break;
            }
        }
        Some(misses)
    }
}
