//! Odds, the best move and reviews. Advice is computed from a [`Position`], which holds only what
//! the player can see.

mod advice;
mod service;

pub use advice::{Hint, HuntNotes, Level, MoveReview, Odds, Review, RoundReview, Why};
pub use service::{Busy, Cancel, Coach};

use crate::game::{Game, Move, Record, Seen};

#[derive(Clone, Debug)]
pub struct Position;

impl Position {
    pub fn new(_seen: &Seen) -> Self {
        Self
    }

    /// Takes in what is seen after one more move.
    pub fn observe(&mut self, _seen: &Seen) {}

    pub fn of(_game: &Game) -> Self {
        Self
    }
}

pub fn odds(_position: &Position, _cancel: &Cancel) -> Option<Odds> {
    None
}

pub fn hint(_position: &Position, _cancel: &Cancel) -> Option<Hint> {
    None
}

pub fn review(_record: &Record, _cancel: &Cancel) -> Option<Review> {
    None
}

pub fn bot_move(_level: Level, _position: &Position, _seed: u64, _cancel: &Cancel) -> Option<Move> {
    None
}
