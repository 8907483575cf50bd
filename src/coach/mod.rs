//! The coach computes odds, hints, the bots' moves and reviews. docs/reference/coach.md describes its
//! methods.
//!
//! All advice starts from a [`Position`], which holds only what the player can see. A *layout* is
//! one way in which the hidden things can lie, and the coach reasons over all that fit the
//! position.
//!
//! - `field` advises on dig, hotcold and duels, and `hunt` on hunts.
//! - `review` replays a game, and has those two judge each move.
//! - `advice` and `verdict` hold the types of their answers.
//! - `budget` limits the work for an answer, and `service` runs it on the coach's own threads.

mod advice;
mod budget;
mod field;
mod hunt;
mod mean_cost;
mod probability;
mod review;
mod service;
#[cfg(test)]
mod tests;
pub mod usual;
mod verdict;

pub use advice::{CellOdds, Hint, HuntNotes, Layouts, Level, Odds, Why};
pub use mean_cost::MeanCost;
pub use review::{
    Account, Assessment, Change, Comparison, DuelDig, DuelLesson, DuelReview, Lesson, Memo,
    MistakeKind, MoveReview, Par, Praise, Review, RoundReview, Tenths, assess, before, compare,
    duel_lesson, duel_review, is_fair, lesson, prejudge, review, searched_moves,
};
pub use service::{Busy, Cancel, Coach, Priority};
pub use verdict::{Better, Choice, Reason};

use crate::game::{Board, Cell, Dealer, Field, Game, Hunt, Move, Seen};
use budget::Budget;
use hunt::Knowledge;

/// All that a player has seen of the board in play.
#[derive(Clone, Debug)]
pub struct Position {
    known: Known,
    /// In a duel, this is how many more treasures the side whose turn it is needs to win.
    needs: Option<u16>,
}

#[derive(Clone, Debug)]
enum Known {
    Field(Field),
    Hunt(Box<Knowledge>),
}

impl Position {
    /// Reads a position from one board. In a hunt, that lacks the distances of earlier steps, which
    /// [`of`](Self::of) and [`observe`](Self::observe) keep.
    pub fn new(seen: &Seen) -> Self {
        let known = match &seen.board {
            Board::Field(field) => Known::Field(field.clone()),
            Board::Hunt(hunt) => Known::Hunt(Box::new(Knowledge::new(hunt))),
        };
        let needs = seen.duel().and_then(|duel| Some(duel.needs(duel.turn()?)));
        Self { known, needs }
    }

    /// Takes in what is seen after one more move.
    pub fn observe(&mut self, seen: &Seen) {
        match (&mut self.known, &seen.board) {
            (Known::Hunt(knowledge), Board::Hunt(hunt)) => knowledge.observe(hunt),
            _ => *self = Self::new(seen),
        }
    }

    /// The present position of a game, with all that its earlier moves have shown.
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

    /// Returns `None` if the board is finished.
    fn in_play(&self) -> Option<&Known> {
        let is_over = match &self.known {
            Known::Field(field) => field.left() == 0,
            Known::Hunt(knowledge) => knowledge.is_over,
        };
        (!is_over).then_some(&self.known)
    }
}

/// Computes each cell's chance of a treasure or a diamond. Like all advice, it is `None` only if
/// the game is over or the job is cancelled.
pub fn odds(position: &Position, cancel: &Cancel) -> Option<Odds> {
    let budget = &mut Budget::new(cancel);
    match position.in_play()? {
        Known::Field(field) => field::odds(field, budget),
        Known::Hunt(knowledge) => hunt::odds(knowledge, budget),
    }
}

/// Computes one cell's chance, with the count behind it. It is also `None` for a cell that is open.
pub fn cell_odds(position: &Position, cell: Cell, cancel: &Cancel) -> Option<CellOdds> {
    let budget = &mut Budget::new(cancel);
    match position.in_play()? {
        Known::Field(field) => field::cell_odds(field, cell, budget),
        Known::Hunt(knowledge) => {
            let chance = hunt::odds(knowledge, budget)?.chances[Hunt::GRID.index(cell)]?;
            Some(CellOdds { cell, chance, layouts: Layouts::Uncounted })
        }
    }
}

/// Finds the best move, and the reason for it.
pub fn hint(position: &Position, cancel: &Cancel) -> Option<Hint> {
    let budget = &mut Budget::new(cancel);
    match position.in_play()? {
        Known::Field(field) => field::hint(field, budget),
        Known::Hunt(knowledge) => hunt::hint(knowledge, budget),
    }
}

/// Chooses a bot's move. `seed` decides its random choices.
pub fn bot_move(level: Level, position: &Position, seed: u64, cancel: &Cancel) -> Option<Move> {
    let dealer = &mut Dealer::new(seed, u64::MAX);
    let budget = &mut Budget::new(cancel);
    match (position.in_play()?, position.needs) {
        (Known::Field(field), Some(needs)) => field::duel_move(level, field, needs, dealer, budget),
        (Known::Field(field), None) => field::bot_move(level, field, dealer, budget),
        (Known::Hunt(knowledge), _) => hunt::bot_move(level, knowledge, dealer, budget),
    }
}
