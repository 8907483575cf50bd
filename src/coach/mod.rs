//! Odds, the best move and reviews. Advice is computed from a [`Position`], which holds only what
//! the player can see.

mod advice;
mod chance;
mod field;
mod hunt;
mod review;
mod service;
#[cfg(test)]
mod tests;
pub mod usual;
mod work;

pub use advice::{Hint, HuntNotes, Level, Odds, Why};
pub use review::{
    Account, Better, Change, Choice, Comparison, DuelDig, DuelLesson, DuelReview, Lesson,
    MoveReview, Par, Praise, Reason, Review, RoundReview, Tenths, before, compare, duel_lesson,
    duel_review, lesson, review, searched_moves,
};
pub use service::{Busy, Cancel, Coach};

use crate::game::{Board, Dealer, Field, Game, Move, Seen};
use hunt::Trail;
use work::Work;

/// All that a player has seen of the board in play.
#[derive(Clone, Debug)]
pub struct Position {
    known: Known,
    /// In a duel, the treasures that the one to dig still needs.
    needs: Option<u16>,
}

#[derive(Clone, Debug)]
enum Known {
    Field(Field),
    Hunt(Box<Trail>),
}

impl Position {
    pub fn new(seen: &Seen) -> Self {
        let known = match &seen.board {
            Board::Field(field) => Known::Field(field.clone()),
            Board::Hunt(hunt) => Known::Hunt(Box::new(Trail::new(hunt))),
        };
        Self { known, needs: seen.duel().and_then(|duel| Some(duel.needs(duel.turn()?))) }
    }

    /// Takes in what is seen after one more move.
    pub fn observe(&mut self, seen: &Seen) {
        match (&mut self.known, &seen.board) {
            (Known::Hunt(trail), Board::Hunt(hunt)) => trail.observe(hunt),
            _ => *self = Self::new(seen),
        }
    }

    pub fn of(game: &Game) -> Self {
        if let Board::Field(_) = game.seen().board {
            return Self::new(game.seen());
        }
        // A hunt shows only its last distances, so the earlier ones come from a replay.
        let mut replay = Game::new(game.record().deal.clone());
        let mut position = Self::new(replay.seen());
        for &step in &game.record().moves {
            if replay.play(step).is_ok() {
                position.observe(replay.seen());
            }
        }
        position
    }

    fn in_play(&self) -> Option<&Known> {
        let is_over = match &self.known {
            Known::Field(field) => field.left() == 0,
            Known::Hunt(trail) => trail.is_over,
        };
        (!is_over).then_some(&self.known)
    }
}

/// Like all advice, it is `None` only if the game is over or the work is cancelled.
pub fn odds(position: &Position, cancel: &Cancel) -> Option<Odds> {
    let work = &mut Work::new(cancel);
    match position.in_play()? {
        Known::Field(field) => field::odds(field, work),
        Known::Hunt(trail) => hunt::odds(trail, work),
    }
}

pub fn hint(position: &Position, cancel: &Cancel) -> Option<Hint> {
    let work = &mut Work::new(cancel);
    match position.in_play()? {
        Known::Field(field) => field::hint(field, work),
        Known::Hunt(trail) => hunt::hint(trail, work),
    }
}

/// `seed` decides the whims of the weaker levels.
pub fn bot_move(level: Level, position: &Position, seed: u64, cancel: &Cancel) -> Option<Move> {
    let (dealer, work) = (&mut Dealer::new(seed, u64::MAX), &mut Work::new(cancel));
    match (position.in_play()?, position.needs) {
        (Known::Field(field), Some(needs)) => field::duel_move(level, field, needs, dealer, work),
        (Known::Field(field), None) => field::bot_move(level, field, dealer, work),
        (Known::Hunt(trail), _) => hunt::bot_move(level, trail, dealer, work),
    }
}
