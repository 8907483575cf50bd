//! Goes through a game's moves, and tells what the player's choices cost from what chance did.

mod account;
mod duel;
mod findings;
mod ledger;
mod par;
mod praise;
#[cfg(test)]
mod tests;

pub use account::{Account, Tenths};
pub use duel::{DuelDig, DuelLesson, DuelReview, duel_lesson, duel_review};
pub use findings::{
    Better, Change, Choice, Comparison, Lesson, MoveReview, Par, Praise, Reason, Review,
    RoundReview,
};
pub(super) use ledger::Outlook;

use std::cmp::Reverse;

use super::work::Work;
use super::{Cancel, Known, Position, field, hunt, usual};
use crate::game::{Ending, Game, Move, Record};
use ledger::Ledger;

/// Each of judging and par gets this much work.
const BUDGET: usize = 400_000_000;
const MOST_JUDGED_MOVES: usize = 1000;
const LESSONS: usize = 3;

/// What the coach makes of one move.
pub(super) struct Verdict {
    pub choice: Choice,
    /// Of the position before the move, unless the move changes nothing that is in doubt.
    pub outlook: Option<Outlook>,
}

pub fn review(record: &Record, cancel: &Cancel) -> Option<Review> {
    let work = &mut Work::new(cancel);
    let mut game = Game::new(record.deal.clone());
    let mut position = Position::new(game.seen());
    let (mut rounds, mut ledger) = (Vec::new(), Ledger::new(usual::moves(game.seen())));
    for (index, &play) in record.moves.iter().enumerate() {
        let played = game.play(play).ok()?;
        if index < MOST_JUDGED_MOVES && work.done() < BUDGET {
            ledger.enter(game.seen().score(), played.outcome, judge(&position, play, work)?);
        } else {
            ledger.leave_out(|| outlook(&position, work))?;
        }
        position.observe(game.seen());
        if played.finished_round.is_some() {
            let next = Ledger::new(usual::moves(game.seen()));
            rounds.push(std::mem::replace(&mut ledger, next).close(Outlook::DONE));
        }
    }
    rounds.push(ledger.close(outlook(&position, work)?));
    let par_kind = par::play(&record.deal, &mut rounds, cancel)?;
    let (ending, lessons) = (game.seen().ending(), lessons(record, &rounds)?);
    let praise = if ending == Some(Ending::Won) { praise::earned(&rounds) } else { Vec::new() };
    Some(Review { ending, rounds, par_kind, lessons, praise })
}

/// One move of a game, which is counted from 1, here and below.
pub fn lesson(record: &Record, number: u32, cancel: &Cancel) -> Option<Lesson> {
    let (game, work) = (before(record, number)?, &mut Work::new(cancel));
    let choice = judge(&Position::of(&game), record.moves[number as usize - 1], work)?.choice;
    Some(Lesson { number, before: game.seen().clone(), choice })
}

/// Holds `now` against the move that the game has in its place.
pub fn compare(record: &Record, number: u32, now: Move, cancel: &Cancel) -> Option<Comparison> {
    let (position, work) = (Position::of(&before(record, number)?), &mut Work::new(cancel));
    let was = judge(&position, record.moves[number as usize - 1], work)?.choice;
    Some(Comparison { number, was, now: judge(&position, now, work)?.choice })
}

/// The game just before that move.
pub fn before(record: &Record, number: u32) -> Option<Game> {
    let (_, earlier) = record.moves.get(..number as usize)?.split_last()?;
    Game::replay(record.deal.clone(), earlier).ok()
}

fn judge(position: &Position, play: Move, work: &mut Work) -> Option<Verdict> {
    match (position.in_play()?, play) {
        (Known::Field(field), Move::Dig(cell)) => field::judge(field, cell, work),
        (Known::Hunt(trail), Move::Step(direction)) => hunt::judge(trail, direction, work),
        (Known::Field(_), Move::Step(_)) | (Known::Hunt(_), Move::Dig(_)) => None,
    }
}

/// The moves that the coach needs from here on average, if few enough layouts fit to search them.
pub fn searched_moves(position: &Position, cancel: &Cancel) -> Option<f32> {
    let outlook = outlook(position, &mut Work::new(cancel))?;
    Some(outlook.sure + outlook.extra?)
}

fn outlook(position: &Position, work: &mut Work) -> Option<Outlook> {
    match &position.known {
        Known::Field(field) => field::outlook(field, work),
        Known::Hunt(trail) => hunt::outlook(trail, work),
    }
}

/// The costliest first. To risk the whole hunt is worse than any steps, and of equals the one with a
/// plain reason teaches more.
fn lessons(record: &Record, rounds: &[RoundReview]) -> Option<Vec<Lesson>> {
    let moves = rounds.iter().flat_map(|round| &round.moves);
    let mut faults: Vec<&MoveReview> = moves.filter(|it| it.choice.better.is_some()).collect();
    faults.sort_by_key(|MoveReview { choice, .. }| {
        let is = |reason: Reason| choice.better.is_some_and(|better| better.reason == reason);
        Reverse((is(Reason::LastLife), Tenths::of(choice.cost), !is(Reason::RuledOut)))
    });
    let lesson = |&&MoveReview { number_in_game: number, choice, .. }: &&MoveReview| {
        Some(Lesson { number, before: before(record, number)?.seen().clone(), choice })
    };
    faults.iter().take(LESSONS).map(lesson).collect()
}
