//! Finds the dig that misses least, when every layout that fits is at hand.
//!
//! Every treasure has to be dug anyway, so only misses count. They are summed over the layouts.

use std::collections::HashMap;

use super::outcomes::Outcomes;
use super::split::{Split, Splitter};
use crate::coach::chance::key;
use crate::coach::work::Work;

pub const BUDGET: usize = 5_000_000;
/// How many digs each pass tries at first, and how many at each later turn.
const PASSES: [(usize, usize); 4] = [(10, 1), (6, 2), (6, 4), (usize::MAX, usize::MAX)];
const WORK_PER_SET: usize = 128;
const WORK_PER_SPLIT: usize = 12;

pub struct Search<'a> {
    outcomes: &'a Outcomes,
    splitter: Splitter,
    bit_worth: f32,
    width: usize,
    /// The misses of each set of layouts that this pass has met.
    solved: HashMap<u64, usize>,
}

pub struct Found {
    pub column: usize,
    /// No way of playing misses less.
    pub is_optimal: bool,
    /// The mean misses to the end of the game, unless the budget ran out at once.
    pub misses: Option<f32>,
}

impl<'a> Search<'a> {
    pub fn new(outcomes: &'a Outcomes, bit_worth: f32) -> Self {
        let splitter = Splitter::new(outcomes);
        Self { outcomes, splitter, bit_worth, width: 1, solved: HashMap::new() }
    }

    /// Searches wider and wider while the budget lasts.
    pub fn best(&mut self, work: &mut Work) -> Option<Found> {
        let (all, columns) = self.everything();
        let (splits, columns) = self.rank(&all, &columns, usize::MAX, work)?;
        let mut tried: Vec<(usize, Split)> = splits.into_iter().map(|s| (usize::MAX, s)).collect();
        let begun = work.done();
        let finished = PASSES.into_iter().try_for_each(|(first_width, width)| {
            // Each pass costs several times the last, and half a pass seldom changes the choice.
            if work.done() - begun > BUDGET / 3 {
                return None;
            }
            self.width = width;
            self.solved.clear();
            tried.sort_by_key(|&(misses, _)| misses);
            let mut fewest = usize::MAX;
            for (misses, split) in tried.iter_mut().take(first_width) {
                // The first pass ranks its digs for the later ones, so it cuts none short.
                let limit = if width == 1 { usize::MAX } else { fewest };
                let found = self.misses_after(split, &all, &columns, limit, work)?;
                if found < limit {
                    *misses = found.min(*misses);
                }
                fewest = fewest.min(*misses);
            }
            Some(())
        });
        let (fewest, best) = tried.iter().min_by_key(|&(misses, _)| misses)?;
        let misses = (*fewest < usize::MAX).then(|| *fewest as f32 / all.len() as f32);
        Some(Found { column: best.column, is_optimal: finished.is_some(), misses })
    }

    /// The mean misses to the end of the game by a narrow search, after digging `first` if it is given.
    pub fn mean_misses(&mut self, first: Option<usize>, work: &mut Work) -> Option<f32> {
        let (all, columns) = self.everything();
        let misses = match first.map(|column| self.splitter.split(self.outcomes, column, &all)) {
            Some(split) => self.misses_after(&split, &all, &columns, usize::MAX, work)?,
            None => self.misses(&all, &columns, work)?,
        };
        Some(misses as f32 / all.len() as f32)
    }

    fn everything(&self) -> (Vec<u32>, Vec<usize>) {
        ((0..self.outcomes.layouts as u32).collect(), (0..self.outcomes.cells.len()).collect())
    }

    /// The `width` most promising digs, the best first, and the columns that tell `set` apart.
    fn rank(
        &mut self,
        set: &[u32],
        columns: &[usize],
        width: usize,
        work: &mut Work,
    ) -> Option<(Vec<Split>, Vec<usize>)> {
        let (mut splits, mut telling) = (Vec::new(), Vec::with_capacity(columns.len()));
        for &column in columns {
            work.spend(WORK_PER_SPLIT + set.len())?;
            let split = self.splitter.split(self.outcomes, column, set);
            // Nothing beats a dig that tells all the layouts apart and hits in one of them.
            if split.sights == set.len() && split.hits > 0 {
                return Some((vec![split], Vec::new()));
            }
            if split.sights > 1 {
                splits.push(split);
                telling.push(column);
            }
        }
        let hit_worth = 1.0 / set.len() as f32;
        let worth = |split: &Split| hit_worth * split.hits as f32 + self.bit_worth * split.bits;
        let by_worth =
            |a: &Split, b: &Split| worth(b).total_cmp(&worth(a)).then(a.column.cmp(&b.column));
        if splits.len() > width {
            splits.select_nth_unstable_by(width - 1, by_worth);
            splits.truncate(width);
        }
        splits.sort_unstable_by(by_worth);
        Some((splits, telling))
    }

    fn misses(&mut self, set: &[u32], columns: &[usize], work: &mut Work) -> Option<usize> {
        if set.len() <= 2 {
            return Some(set.len() - 1);
        }
        let name = set.iter().map(|&layout| key(layout as usize)).fold(0, u64::wrapping_add);
        if let Some(&misses) = self.solved.get(&name) {
            return Some(misses);
        }
        let (splits, columns) = self.rank(set, columns, self.width, work)?;
        let mut fewest = usize::MAX;
        for split in &splits {
            fewest = fewest.min(self.misses_after(split, set, &columns, fewest, work)?);
        }
        self.solved.insert(name, fewest);
        Some(fewest)
    }

    /// The misses if `split` is dug next. It stops counting at `limit`.
    fn misses_after(
        &mut self,
        split: &Split,
        set: &[u32],
        columns: &[usize],
        limit: usize,
        work: &mut Work,
    ) -> Option<usize> {
        // Of the layouts that look alike after this dig, at most one can be won without a miss.
        let mut misses = (set.len() - split.hits) + (set.len() - split.sights);
        if misses >= limit {
            return Some(misses);
        }
        work.spend(WORK_PER_SET + 8 * set.len())?;
        let sights = &self.outcomes.columns[split.column];
        let mut set = set.to_vec();
        set.sort_unstable_by_key(|&layout| sights[layout as usize]);
        for alike in set.chunk_by(|&a, &b| sights[a as usize] == sights[b as usize]) {
            misses += self.misses(alike, columns, work)? - (alike.len() - 1);
            if misses >= limit {
                break;
            }
        }
        Some(misses)
    }
}
