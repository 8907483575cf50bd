//! The coach of hunt.
//!
//! `knowledge` gathers what the hunter has seen, `posterior` samples the layouts that fit it, and
//! `route` plans the cheapest way through their diamonds. `judge` serves reviews.

mod judge;
mod knowledge;
mod posterior;
mod route;
#[cfg(test)]
mod tests;

pub use judge::{forecast, judge};
pub use knowledge::Knowledge;

use super::budget::Budget;
use super::probability::random_fraction;
use super::{Hint, HuntNotes, Level, Odds, Why};
use crate::game::{Cell, Dealer, Grid, Hunt, Move};
use posterior::Posterior;

const GRID: Grid = Hunt::GRID;

pub fn odds(knowledge: &Knowledge, budget: &mut Budget) -> Option<Odds> {
    let chances = Posterior::of(knowledge, budget)?.diamond_chances(knowledge);
    Some(Odds { chances: chances.into_iter().map(Some).collect(), exact: false })
}

pub fn hint(knowledge: &Knowledge, budget: &mut Budget) -> Option<Hint> {
    let posterior = Posterior::of(knowledge, budget)?;
    let step = route::steps(knowledge, &posterior, 1.0, budget)?.into_iter().next()?;
    let mut diamonds: [Vec<Cell>; Hunt::DIAMONDS] = Default::default();
    for diamond in knowledge.uncollected() {
        diamonds[diamond] = posterior.places(diamond);
    }
    let why = match approached_diamond(knowledge, &posterior, step.to) {
        Some(diamond) => Why::Towards { diamond },
        None if route::information(knowledge, step.to) > 0.0 => Why::Locating,
        None => Why::Detour,
    };
    let mut guards: Vec<Cell> = GRID.cells().filter(|&cell| posterior.risk(cell) > 0.0).collect();
    guards.sort_by_key(|guard| guard.distance(knowledge.hunter));
    let play = Move::Step(step.direction);
    let chance = posterior.risk(step.to);
    let hunt = Some(HuntNotes { diamonds, guards });
    Some(Hint { play, why, chance, exact: is_proven(chance), hunt })
}

/// A weaker bot fears guards less. It also sometimes strays: it takes a random step that is no
/// riskier than its best.
pub fn bot_move(
    level: Level,
    knowledge: &Knowledge,
    dealer: &mut Dealer,
    budget: &mut Budget,
) -> Option<Move> {
    let (caution, stray_chance) = match level {
        Level::Easy => (0.1, 0.25),
        Level::Medium => (0.5, 0.1),
        Level::Hard => (1.0, 0.0),
    };
    let posterior = Posterior::of(knowledge, budget)?;
    let mut steps = route::steps(knowledge, &posterior, caution, budget)?;
    let best = steps.first()?.to;
    steps.retain(|step| posterior.risk(step.to) <= posterior.risk(best));
    let chosen = if random_fraction(dealer) < stray_chance { dealer.below(steps.len()) } else { 0 };
    Some(Move::Step(steps[chosen].direction))
}

/// The number of the nearest diamond that a step to `cell` surely comes nearer to.
fn approached_diamond(knowledge: &Knowledge, posterior: &Posterior, cell: Cell) -> Option<u8> {
    let is_nearer = |place: &Cell| place.distance(cell) < place.distance(knowledge.hunter);
    let uncollected = knowledge.uncollected().map(|diamond| (diamond, posterior.places(diamond)));
    let approached = uncollected.filter(|(_, places)| places.iter().all(is_nearer));
    approached
        .min_by_key(|(_, places)| places[0].distance(cell))
        .map(|(diamond, _)| diamond as u8 + 1)
}

fn is_proven(chance: f32) -> bool {
    chance == 0.0 || chance == 1.0
}
