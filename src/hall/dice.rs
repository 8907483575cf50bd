//! The server's one source of chance. Tests seed it, so that each run is like the last.

use std::sync::Arc;

use parking_lot::Mutex;
use rand::RngExt;
use rand::rngs::StdRng;

#[derive(Clone)]
pub struct Dice(Arc<Mutex<StdRng>>);

impl Dice {
    pub fn new(source: StdRng) -> Self {
        Self(Arc::new(Mutex::new(source)))
    }

    pub fn roll<T>(&self, draw: impl FnOnce(&mut StdRng) -> T) -> T {
        draw(&mut self.0.lock())
    }

    pub fn seed(&self) -> u64 {
        self.roll(|dice| dice.random())
    }
}
