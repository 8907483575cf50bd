//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2323), failure_persistence: None, ..Config::default() }
}
