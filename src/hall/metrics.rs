//! What the server has counted and timed since its start.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;

/// The histograms' bounds, in seconds. They reach from a plain move to a long review.
const BUCKETS: [f64; 11] = [0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 10.0];

pub struct Metrics {
    pub connections: Counter,
    pub turned_away: Counter,
    pub games_started: Counter,
    pub games_finished: Counter,
    pub moves: Counter,
    /// The only label is the error's code. Codes are the server's own, so no client can add a series.
    pub commands_refused: Family<[(&'static str, &'static str); 1], Counter>,
    pub answer_time: Histogram,
    pub commit_time: Histogram,
    last_commit_micros: AtomicU64,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            connections: Counter::default(),
            turned_away: Counter::default(),
            games_started: Counter::default(),
            games_finished: Counter::default(),
            moves: Counter::default(),
            commands_refused: Family::default(),
            answer_time: Histogram::new(BUCKETS),
            commit_time: Histogram::new(BUCKETS),
            last_commit_micros: AtomicU64::new(0),
        }
    }
}

impl Metrics {
    pub(super) fn note_commit(&self, took: Duration) {
        self.commit_time.observe(took.as_secs_f64());
        self.last_commit_micros.store(took.as_micros() as u64, Ordering::Relaxed);
    }

    /// How long the last commit took, with any retries.
    pub fn last_commit(&self) -> Duration {
        Duration::from_micros(self.last_commit_micros.load(Ordering::Relaxed))
    }
}
