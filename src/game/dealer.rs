//! A random number generator whose output for a seed never changes.
//!
//! Only ChaCha8's raw words are used, because rand's ranges and shuffles may change between its
//! releases. Any change here changes the boards that players' seeds deal.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

pub(crate) struct Dealer(ChaCha8Rng);

impl Dealer {
    /// Each `stream` of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Draws the seed of a board. It tells nothing of this dealer's own seed.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Draws a number in `0..bound`. Scaling 64 bits needs no retry, and its bias for a board's
    /// 10,000 cells is below one part in 10^15.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Draws `count` of the `items` by a partial Fisher-Yates shuffle, so each choice and order is
    /// equally likely.
    pub fn draw<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        for next in 0..count {
            let chosen = next + self.below(items.len() - next);
            items.swap(next, chosen);
        }
        items.truncate(count);
        items
    }
}
