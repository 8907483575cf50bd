//! Measures how well a dig tells layouts apart.
//!
//! A dig partitions a set of layouts by what it would show in each. The more even the parts, the
//! more the dig tells.

use super::outcomes::{OutcomeTable, TREASURE};

pub struct Partition {
    /// The dig's column in the [`OutcomeTable`].
    pub column: usize,
    /// The number of layouts in which the dig finds a treasure.
    pub hits: usize,
    /// How many different things the dig can show.
    pub distinct: usize,
    /// The entropy of what the dig shows, which is the information that it gives.
    pub bits: f32,
}

/// Buffers that are reused from one partition to the next.
pub struct Partitioner {
    /// How many layouts give each observation. All counts are 0 between calls.
    counts: Vec<u32>,
    /// The observations whose count is not 0.
    seen_observations: Vec<u16>,
    /// A table of logarithms, up to the number of layouts.
    log2: Vec<f32>,
}

impl Partitioner {
    pub fn new(outcomes: &OutcomeTable) -> Self {
        let log2 = (0..=outcomes.layouts).map(|count| (count as f32).log2()).collect();
        Self {
            counts: vec![0; outcomes.observation_count()],
            seen_observations: vec![0; outcomes.layouts + 1],
            log2,
        }
    }

    /// Partitions the layouts in `set` by the dig in `column`.
    pub fn partition(&mut self, outcomes: &OutcomeTable, column: usize, set: &[u32]) -> Partition {
        let column_values = &outcomes.columns[column];
        let mut distinct = 0;
        for &layout in set {
            let observation = column_values[layout as usize];
            let count = &mut self.counts[usize::from(observation)];
            // This avoids a branch, since it is the coach's innermost loop.
            self.seen_observations[distinct] = observation;
            distinct += usize::from(*count == 0);
            *count += 1;
        }
        let hits = self.counts[usize::from(TREASURE)] as usize;
        let mut weighted_logs = 0.0;
        for &observation in &self.seen_observations[..distinct] {
            let count = std::mem::take(&mut self.counts[usize::from(observation)]);
            weighted_logs += count as f32 * self.log2[count as usize];
        }
        let bits = self.log2[set.len()] - weighted_logs / set.len() as f32;
        Partition { column, hits, distinct, bits }
    }
}
