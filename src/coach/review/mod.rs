//! Reviews a game: replays its moves, and separates what the player's choices cost from what luck
//! did.
//!
//! `judging` judges each move by what could be known before it. `luck` turns the verdicts into each
//! round's [`Account`], `par` has the coach play the same deal, and `praise` finds what was good.
//! `assessment` is the part of a review that is kept, and `memo` saves work that has been done. A
//! duel has a review of its own, in `duel`. Moves are numbered from 1, through all rounds.

mod account;
mod assessment;
mod duel;
mod findings;
mod judging;
mod luck;
mod memo;
mod par;
mod praise;
#[cfg(test)]
mod tests;

pub use account::{Account, Tenths};
pub use assessment::{Assessment, MistakeKind, assess, is_fair, prejudge};
pub use duel::{DuelDig, DuelLesson, DuelReview, duel_lesson, duel_review};
pub use findings::{Change, Comparison, Lesson, MoveReview, Par, Praise, Review, RoundReview};
pub use memo::Memo;

use std::cmp::Reverse;

use super::budget::Budget;
use super::verdict::{Forecast, Reason, Verdict};
use super::{Cancel, Known, Position, field, hunt};
use crate::game::{Ending, Game, Move, Record};
use judging::Judged;

/// Judging the moves gets this much work, and so does playing for par.
const WORK_LIMIT: usize = 400_000_000;

const LESSONS: usize = 3;

pub fn review(record: &Record, memo: &Memo, cancel: &Cancel) -> Option<Review> {
    let Record { deal, moves } = record;
    let (game, mut rounds) = Judged::replay(deal, moves, memo, cancel)?.finish()?;
    let (pars, par_kind) =
        memo.pars(deal, rounds.len(), || par::play(deal, rounds.len(), cancel))?;
    for (round, par) in rounds.iter_mut().zip(pars) {
        round.account.par = par;
    }
    let ending = game.seen().ending();
    let lessons = lessons(record, &rounds)?;
    let praise = if ending == Some(Ending::Won) { praise::earned(&rounds) } else { Vec::new() };
    Some(Review { ending, rounds, par_kind, lessons, praise })
}

/// Judges the move with this `number`.
pub fn lesson(record: &Record, number: u32, cancel: &Cancel) -> Option<Lesson> {
    let game = before(record, number)?;
    let budget = &mut Budget::new(cancel);
    let choice = judge(&Position::of(&game), record.moves[number as usize - 1], budget)?.choice;
    Some(Lesson { number, before: game.seen().clone(), choice })
}

/// Compares the move with this `number` to `now`, which a retry has made in its place.
pub fn compare(record: &Record, number: u32, now: Move, cancel: &Cancel) -> Option<Comparison> {
    let position = Position::of(&before(record, number)?);
    let budget = &mut Budget::new(cancel);
    let was = judge(&position, record.moves[number as usize - 1], budget)?.choice;
    Some(Comparison { number, was, now: judge(&position, now, budget)?.choice })
}

/// Replays the game up to just before the move with this `number`, if it has one.
pub fn before(record: &Record, number: u32) -> Option<Game> {
    let (_, earlier) = record.moves.get(..number as usize)?.split_last()?;
    Game::replay(record.deal.clone(), earlier).ok()
}

fn judge(position: &Position, play: Move, budget: &mut Budget) -> Option<Verdict> {
    match (position.in_play()?, play) {
        (Known::Field(field), Move::Dig(cell)) => field::judge(field, cell, budget),
        (Known::Hunt(knowledge), Move::Step(direction)) => {
            hunt::judge(knowledge, direction, budget)
        }
        (Known::Field(_), Move::Step(_)) | (Known::Hunt(_), Move::Dig(_)) => None,
    }
}

/// The moves that the coach needs from here on average, if few enough layouts fit to search them.
pub fn searched_moves(position: &Position, cancel: &Cancel) -> Option<f32> {
    let forecast = forecast(position, &mut Budget::new(cancel))?;
    Some(forecast.base_moves + forecast.extra_moves?)
}

fn forecast(position: &Position, budget: &mut Budget) -> Option<Forecast> {
    match &position.known {
        Known::Field(field) => field::forecast(field, budget),
        Known::Hunt(knowledge) => hunt::forecast(knowledge, budget),
    }
}

/// Picks the costliest moves, the worst first. Risking the last life is worse than any cost in
/// steps. Of moves that cost the same, one with a plain reason teaches more.
fn lessons(record: &Record, rounds: &[RoundReview]) -> Option<Vec<Lesson>> {
    let moves = rounds.iter().flat_map(|round| &round.moves);
    let mut faults: Vec<&MoveReview> = moves.filter(|it| it.choice.better.is_some()).collect();
    faults.sort_by_key(|MoveReview { choice, .. }| {
        let is = |reason: Reason| choice.better.is_some_and(|better| better.reason == reason);
        Reverse((is(Reason::LastLife), Tenths::of(choice.cost), !is(Reason::RuledOut)))
    });
    let mut lessons = Vec::new();
    for fault in faults.into_iter().take(LESSONS) {
        let number = fault.number_in_game;
        let before = before(record, number)?.seen().clone();
        lessons.push(Lesson { number, before, choice: fault.choice });
    }
    Some(lessons)
}
