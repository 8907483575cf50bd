//! One of a round's duels, while it runs.

use std::collections::VecDeque;
use std::sync::Arc;

use super::OwnDuel;
use crate::ids::PlayerId;
use crate::matches::duel::{self, Duel};
use crate::matches::{Match, Viewer};

/// A player who falls further behind than this misses the older digs, and goes by the board.
const DIGS_KEPT: usize = 16;

#[derive(Debug)]
pub struct RunningDuel {
    /// The index of its pairing in the round.
    pub pairing: usize,
    pub duel: Duel,
    digs: VecDeque<duel::Event>,
    dig_count: usize,
}

impl RunningDuel {
    pub fn new(pairing: usize, duel: Duel) -> Self {
        Self { pairing, duel, digs: VecDeque::new(), dig_count: 0 }
    }

    pub fn note_dig(&mut self, dig: duel::Event) {
        if self.digs.len() == DIGS_KEPT {
            self.digs.pop_front();
        }
        self.digs.push_back(dig);
        self.dig_count += 1;
    }

    pub fn seen_by(&self, player: PlayerId) -> Option<Arc<OwnDuel>> {
        Some(Arc::new(OwnDuel {
            view: self.duel.view(Viewer::Player(player)).ok()?,
            digs: self.digs.iter().cloned().collect(),
            dig_count: self.dig_count,
            past_game: self.duel.past_game(player).cloned(),
        }))
    }
}
