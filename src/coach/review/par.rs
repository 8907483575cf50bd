//! Sets par: the score that the coach makes on the player's deal by following its own hints.

use super::memo::Pars;
use super::{Par, WORK_LIMIT};
use crate::coach::budget::Budget;
use crate::coach::{Cancel, Known, Position, field, hunt};
use crate::game::{Deal, Ending, Game};

/// Plays as many rounds as the player began.
pub fn play(deal: &Deal, rounds: usize, cancel: &Cancel) -> Option<Pars> {
    let budget = &mut Budget::new(cancel);
    let mut game = Game::new(deal.clone());
    let mut position = Position::new(game.seen());
    let mut is_hurried = false;
    let mut pars = Vec::new();
    for _ in 0..rounds {
        let this_round = game.seen().round;
        let earlier_score = game.seen().score();
        let is_same_round = |game: &Game| !game.is_over() && game.seen().round == this_round;
        while is_same_round(&game) {
            let moves = match &position.known {
                Known::Field(field) => {
                    is_hurried = budget.spent() > WORK_LIMIT;
                    field::next_digs(field, is_hurried, budget)?
                }
                Known::Hunt(knowledge) => vec![hunt::hint(knowledge, budget)?.play],
            };
            for play in moves {
                // A dig is refused, for free, if one before it has opened its cell.
                if is_same_round(&game) {
                    game.play(play).ok();
                }
            }
            position.observe(game.seen());
        }
        pars.push(game.seen().score() - earlier_score);
    }
    let kind = match game.seen().ending() {
        Some(Ending::Lost) => Par::Lost,
        _ if is_hurried => Par::Hurried,
        _ => Par::Hinted,
    };
    Some((pars, kind))
}
