//! Which keys there are, so that none can become a public name.

use std::collections::BTreeSet;

use parking_lot::Mutex;

use crate::players::{Key, KeyHash};

/// The start of a hash is enough to tell a key from a name.
pub struct KnownKeys(Mutex<BTreeSet<u64>>);

impl KnownKeys {
    pub(super) fn new(keys: Vec<KeyHash>) -> Self {
        Self(Mutex::new(keys.into_iter().map(start_of).collect()))
    }

    pub fn add(&self, key: KeyHash) {
        self.0.lock().insert(start_of(key));
    }

    pub fn remove(&self, key: KeyHash) {
        self.0.lock().remove(&start_of(key));
    }

    /// Whether any player's key can be read out of this text.
    pub fn has_one_in(&self, text: &str) -> bool {
        Key::candidates_in(text)
            .into_iter()
            .any(|key| self.0.lock().contains(&start_of(key.hash())))
    }
}

fn start_of(KeyHash(hash): KeyHash) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|at| hash[at]))
}
