//! The coach plays the player's deal by its own hints.

use super::{BUDGET, Par, RoundReview};
use crate::coach::work::Work;
use crate::coach::{Cancel, Known, Position, field, hunt};
use crate::game::{Deal, Ending, Game};

/// Plays as many rounds as the player began.
pub fn play(deal: &Deal, rounds: &mut [RoundReview], cancel: &Cancel) -> Option<Par> {
    let work = &mut Work::new(cancel);
    let mut game = Game::new(deal.clone());
    let mut position = Position::new(game.seen());
    let mut is_hurried = false;
    for round in rounds {
        let (begun, earlier) = (game.seen().round, game.seen().score());
        let is_on = |game: &Game| !game.is_over() && game.seen().round == begun;
        while is_on(&game) {
            let moves = match &position.known {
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
        round.account.par = game.seen().score() - earlier;
    }
    Some(match game.seen().ending() {
        Some(Ending::Lost) => Par::Lost,
        _ if is_hurried => Par::Hurried,
        _ => Par::Hinted,
    })
}
