//! How well a dig tells layouts apart.

use super::outcomes::{Outcomes, TREASURE};

pub struct Split {
    pub column: usize,
    /// The layouts in which it finds a treasure.
    pub hits: usize,
    /// How many different things it can show.
    pub sights: usize,
    /// The entropy of what it shows.
    pub bits: f32,
}

pub struct Splitter {
    /// By sight. All are 0 between calls.
    counts: Vec<u32>,
    seen: Vec<u16>,
    log2: Vec<f32>,
}

impl Splitter {
    pub fn new(outcomes: &Outcomes) -> Self {
        let log2 = (0..=outcomes.layouts).map(|count| (count as f32).log2()).collect();
        Self { counts: vec![0; outcomes.sights()], seen: vec![0; outcomes.layouts + 1], log2 }
    }

    pub fn split(&mut self, outcomes: &Outcomes, column: usize, set: &[u32]) -> Split {
        let shown = &outcomes.columns[column];
        let mut sights = 0;
        for &layout in set {
            let sight = shown[layout as usize];
            let count = &mut self.counts[usize::from(sight)];
            // Without a branch, since this is the coach's innermost loop.
            self.seen[sights] = sight;
            sights += usize::from(*count == 0);
            *count += 1;
        }
        let hits = self.counts[usize::from(TREASURE)] as usize;
        let mut alike = 0.0;
        for &sight in &self.seen[..sights] {
            let count = std::mem::take(&mut self.counts[usize::from(sight)]);
            alike += count as f32 * self.log2[count as usize];
        }
        Split { column, hits, sights, bits: self.log2[set.len()] - alike / set.len() as f32 }
    }
}
