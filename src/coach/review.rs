//! Goes through a game's moves, and plays the same deal for par.

use super::work::Work;
use super::{Cancel, Known, MoveReview, Par, Position, Review, RoundReview, field, hunt};
use crate::game::{Board, Deal, Ending, Game, Move, Record};

/// Each of judging and par gets this much work.
const BUDGET: usize = 400_000_000;
const MOST_JUDGED_MOVES: usize = 1000;

/// What the coach makes of one move.
pub(super) struct Verdict {
    pub chance: f32,
    pub exact: bool,
    pub wasted: bool,
    pub better: Option<(Move, f32)>,
    pub luck: f32,
}

pub fn review(record: &Record, cancel: &Cancel) -> Option<Review> {
    let work = &mut Work::new(cancel);
    let mut game = Game::new(record.deal.clone());
    let mut position = Position::new(game.seen());
    let new_round = || RoundReview { moves: Vec::new(), score: 0, par: 0, luck: 0.0 };
    let (mut rounds, mut left_out) = (vec![new_round()], 0);
    for (index, &play) in record.moves.iter().enumerate() {
        let played = game.play(play).ok()?;
        let round = rounds.last_mut()?;
        round.score += 1;
        if index < MOST_JUDGED_MOVES && work.done() < BUDGET {
            let after = played.finished_round.as_ref().unwrap_or(game.seen());
            let verdict = match (&position.0, &after.board) {
                (Known::Field(before), Board::Field(after)) => {
                    field::judge(before, played.outcome.cell(), after, work)
                }
                (Known::Hunt(trail), _) => hunt::judge(trail, played.outcome, work),
                (Known::Field(_), Board::Hunt(_)) => None,
            };
            let Verdict { chance, exact, wasted, better, luck } = verdict?;
            let (number, outcome) = (round.score, played.outcome);
            round.moves.push(MoveReview { number, play, outcome, chance, exact, wasted, better });
            round.luck += luck;
            position.observe(game.seen());
        } else {
            left_out += 1;
        }
        if played.finished_round.is_some() {
            rounds.push(new_round());
        }
    }
    let par_kind = play_for_par(&record.deal, &mut rounds, cancel)?;
    Some(Review {
        ending: game.seen().ending(),
        score: game.seen().score(),
        par: rounds.iter().map(|round| round.par).sum(),
        par_kind,
        luck: rounds.iter().map(|round| round.luck).sum(),
        left_out,
        rounds,
    })
}

/// Plays as many rounds as the player began.
fn play_for_par(deal: &Deal, rounds: &mut [RoundReview], cancel: &Cancel) -> Option<Par> {
    let work = &mut Work::new(cancel);
    let mut game = Game::new(deal.clone());
    let mut position = Position::new(game.seen());
    let mut is_hurried = false;
    for round in rounds {
        let (begun, earlier) = (game.seen().round, game.seen().score());
        let is_on = |game: &Game| !game.is_over() && game.seen().round == begun;
        while is_on(&game) {
            let moves = match &position.0 {
                Known::Field(field) => {
                    is_hurried = work.done() > BUDGET;
                    field::next_digs(field, is_hurried, work)?
                }
                Known::Hunt(trail) => vec![hunt::hint(trail, work)?.play],
            };
            for play in moves {
                // A dig is refused, for free, if one before it has opened its cell.
                if is_on(&game) {
                    game.play(play).ok();
                }
            }
            position.observe(game.seen());
        }
        round.par = game.seen().score() - earlier;
    }
    Some(match game.seen().ending() {
        Some(Ending::Lost) => Par::Lost,
        _ if is_hurried => Par::Hurried,
        _ => Par::Hinted,
    })
}
