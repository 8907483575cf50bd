//! A player's move, for the log and the console.

use super::{FeedEvent, Hall};
use crate::game::{Board, Outcome, Played, Seen};
use crate::matches::Tag;
use crate::players::{Who, log};

/// Of the events `dig` and `step`.
pub const MOVES_LOG_TARGET: &str = module_path!();

impl Hall {
    /// With the board after it.
    pub fn note_move(&self, who: &Who, game: Tag, played: &Played, seen: &Seen) {
        // The log and the console may be on a wall.
        let told = (!game.stakes.is_secret()).then_some(played.outcome);
        let seen = played.finished_round.as_ref().unwrap_or(seen);
        self.note(who, FeedEvent::Moved(game, told, seen.score()));
        let (row, col) = told.map(|outcome| (outcome.cell().row, outcome.cell().col)).unzip();
        let outcome = told.map(Outcome::as_str);
        match &seen.board {
            Board::Field(field) => {
                let (digs, left, clue) = (field.digs(), field.left(), told.and_then(Outcome::clue));
                let round = told.and(seen.round).map(|round| round.number);
                log!(info, who, in game, "dig", row, col, outcome, clue, round, digs, left);
            }
            Board::Hunt(hunt) => {
                let (steps, lives) = (hunt.steps(), hunt.lives());
                log!(info, who, in game, "step", row, col, outcome, steps, lives);
            }
        }
    }
}
