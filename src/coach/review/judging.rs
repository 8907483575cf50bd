//! Replays a game, and has each of its moves judged.

use super::luck::RoundLog;
use super::{Memo, RoundReview, WORK_LIMIT, forecast, judge};
use crate::coach::budget::Budget;
use crate::coach::verdict::Forecast;
use crate::coach::{Cancel, Position, usual};
use crate::game::{Deal, Game, Move};

const MOST_JUDGED_MOVES: usize = 1000;

/// A game whose moves so far have been judged.
pub struct Judged<'a> {
    game: Game,
    position: Position,
    finished_rounds: Vec<RoundReview>,
    last_round: RoundLog,
    budget: Budget<'a>,
}

impl<'a> Judged<'a> {
    pub fn replay(deal: &Deal, moves: &[Move], memo: &Memo, cancel: &'a Cancel) -> Option<Self> {
        let mut budget = Budget::new(cancel);
        let mut game = Game::new(deal.clone());
        let mut position = Position::new(game.seen());
        let mut path = memo.start(deal);
        let mut finished_rounds = Vec::new();
        let mut round = RoundLog::new(usual::moves(game.seen()));
        for (index, &play) in moves.iter().enumerate() {
            let played = game.play(play).ok()?;
            path = memo.extend(path, play);
            if index < MOST_JUDGED_MOVES && budget.spent() < WORK_LIMIT {
                let verdict =
                    memo.verdict(path, &mut budget, |budget| judge(&position, play, budget))?;
                round.add_judged(game.seen().score(), played.outcome, verdict);
            } else {
                round.add_unjudged(|| forecast(&position, &mut budget))?;
            }
            position.observe(game.seen());
            if played.finished_round.is_some() {
                finished_rounds.push(round.finish(Forecast::DONE));
                round = RoundLog::new(usual::moves(game.seen()));
            }
        }
        Some(Self { game, position, finished_rounds, last_round: round, budget })
    }

    /// Returns the game, and the review of each round that was begun, but for its par.
    pub fn finish(mut self) -> Option<(Game, Vec<RoundReview>)> {
        let end = forecast(&self.position, &mut self.budget)?;
        self.finished_rounds.push(self.last_round.finish(end));
        Some((self.game, self.finished_rounds))
    }
}
