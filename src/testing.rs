//! What the unit tests share.

use std::net::SocketAddr;
use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};

use crate::hall::{Coaches, Hall, HouseRules};
use crate::locale::{Lang, Locale};
use crate::store::{Contents, Database, Store};

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2323), failure_persistence: None, ..Config::default() }
}

pub fn memory_store() -> Store {
    Store::start(Database::in_memory().unwrap().0).unwrap()
}

pub async fn hall() -> Arc<Hall> {
    let rules = HouseRules {
        max_connections: 1000,
        max_per_address: 0,
        anyone_clears: false,
        admin_token: "token".into(),
        motd: None,
    };
    Hall::open(rules, memory_store(), Contents::default(), Coaches::start().unwrap()).await.unwrap()
}

/// An address from the range that is kept for documentation.
pub fn peer(number: u8) -> SocketAddr {
    ([192, 0, 2, number], 1024).into()
}

/// The real languages and a made-up one, which borrows Polish's code for its three plurals.
pub fn with_made_up_language() -> &'static [Locale] {
    let real = Lang::ALL.iter().map(|lang| Locale::new(lang.code(), lang.source()));
    let made_up = Locale::new("pl", include_str!("../tests/fixtures/made-up.ftl"));
    real.chain([made_up]).collect::<Vec<Locale>>().leak()
}
