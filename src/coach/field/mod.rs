//! The coach of dig and hotcold. Cells are indices here, row by row.

mod belief;
mod census;
mod clues;
mod duel;
mod judge;
mod lattice;
mod outcomes;
mod par;
mod parts;
mod rough;
mod search;
mod split;
mod study;
#[cfg(test)]
mod tests;

pub use judge::{judge, outlook};
pub use par::next_digs;

use super::chance::{fraction, weighted};
use super::work::Work;
use super::{Hint, Level, Odds, Why};
use crate::game::{Cell, Dealer, Field, Move};
use belief::Belief;
use clues::Clues;
use duel::Turn;
use study::Study;

/// The share of the easy bot's digs that ignore the numbers.
const CARELESS_DIGS: f64 = 0.25;
/// A smaller gain in the chance to win a duel may be the sample's doing.
const NOTABLE_GAIN: f32 = 0.03;

pub fn odds(field: &Field, work: &mut Work) -> Option<Odds> {
    Some(Belief::of(field, work)?.odds)
}

pub fn hint(field: &Field, work: &mut Work) -> Option<Hint> {
    let dig = |cell, why, chance, exact| {
        Some(Hint { play: Move::Dig(field.grid().cell(cell)), why, chance, exact, hunt: None })
    };
    let clues = Clues::read(field, work)?;
    if let Some((cell, why)) = clues.forced {
        return dig(cell, why, 1.0, true);
    }
    let belief = Belief::from_clues(clues, work)?;
    let (cell, why) = best_dig(field, &belief, work)?;
    dig(cell, why, belief.chance(cell), belief.odds.exact || why == Why::Certain)
}

fn best_dig(field: &Field, belief: &Belief, work: &mut Work) -> Option<(usize, Why)> {
    let likeliest = belief.likeliest()?;
    if belief.chance(likeliest) == 1.0 {
        return Some((likeliest, Why::Certain));
    }
    let studied = Study::of(field, belief, work).and_then(|study| study.best(work));
    work.spend(0)?;
    Some(studied.map_or((likeliest, Why::Likeliest), |best| (best.cell, best.why)))
}

pub fn bot_move(level: Level, field: &Field, dealer: &mut Dealer, work: &mut Work) -> Option<Move> {
    let closed = |chances: Vec<Option<f32>>| -> Vec<(usize, f64)> {
        (0..).zip(chances).filter_map(|(cell, chance)| Some((cell, chance?.into()))).collect()
    };
    let cell = match level {
        // It has a feeling for the numbers, and mostly follows it.
        Level::Easy => {
            let cells = closed(rough::chances(&Clues::read(field, work)?, 1, work)?);
            let is_careless = fraction(dealer) < CARELESS_DIGS;
            weighted(&cells, |&(_, chance)| if is_careless { 1.0 } else { chance }, dealer)?.0
        }
        Level::Medium => {
            let cells = closed(odds(field, work)?.chances).into_iter();
            let blurred =
                cells.map(|(cell, chance)| (cell, chance * (1.0 + fraction(dealer) / 10.0)));
            blurred.max_by(|a, b| a.1.total_cmp(&b.1))?.0
        }
        Level::Hard => return Some(hint(field, work)?.play),
    };
    Some(Move::Dig(field.grid().cell(cell)))
}

pub fn duel_move(
    level: Level,
    field: &Field,
    needs: u16,
    dealer: &mut Dealer,
    work: &mut Work,
) -> Option<Move> {
    if level != Level::Hard {
        return bot_move(level, field, dealer, work);
    }
    let belief = Belief::of(field, work)?;
    let likeliest = belief.likeliest()?;
    // A certain treasure keeps the turn and tells nothing.
    let is_in_doubt = belief.chance(likeliest) < 1.0;
    let turn = Turn { field, belief: &belief, needs };
    let best = is_in_doubt.then(|| Some(turn.weigh(None, dealer, work)?.first()?.0)).flatten();
    work.spend(0)?;
    Some(Move::Dig(field.grid().cell(best.unwrap_or(likeliest))))
}

/// The odds, and the chance to win of the one whose turn it is.
pub fn duel_prospect(field: &Field, needs: u16, work: &mut Work) -> Option<(Odds, f32)> {
    let belief = Belief::of(field, work)?;
    let wins = Turn { field, belief: &belief, needs }.chance_to_win(&mut Dealer::new(0, 0), work);
    work.spend(0).map(|()| (belief.odds, wins))
}

/// A dig that was notably better than the one that was `made`, if any.
pub fn better_duel_dig(
    field: &Field,
    needs: u16,
    made: Cell,
    work: &mut Work,
) -> Option<Option<Cell>> {
    let (belief, made) = (Belief::of(field, work)?, field.grid().index(made));
    let likeliest = belief.likeliest()?;
    let mut weigh = || {
        let turn = Turn { field, belief: &belief, needs };
        let digs = turn.weigh(Some(made), &mut Dealer::new(0, 0), work)?;
        let (&(best, wins), own) = (digs.first()?, digs.iter().find(|dig| dig.0 == made)?);
        (wins - own.1 >= NOTABLE_GAIN).then_some(best)
    };
    let better = match belief.chance(likeliest) {
        1.0 => (belief.chance(made) < 1.0).then_some(likeliest),
        _ => weigh(),
    };
    work.spend(0).map(|()| better.map(|cell| field.grid().cell(cell)))
}
