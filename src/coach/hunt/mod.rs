//! The coach of hunt.

mod belief;
mod judge;
mod route;
#[cfg(test)]
mod tests;
mod trail;

pub use judge::{judge, outlook};
pub use trail::Trail;

use super::chance::fraction;
use super::work::Work;
use super::{Hint, HuntNotes, Level, Odds, Why};
use crate::game::{Cell, Dealer, Grid, Hunt, Move};
use belief::Belief;

const GRID: Grid = Hunt::GRID;

pub fn odds(trail: &Trail, work: &mut Work) -> Option<Odds> {
    let chances = Belief::of(trail, work)?.diamond_chances(trail);
    Some(Odds { chances: chances.into_iter().map(Some).collect(), exact: false })
}

pub fn hint(trail: &Trail, work: &mut Work) -> Option<Hint> {
    let belief = Belief::of(trail, work)?;
    let step = route::steps(trail, &belief, 1.0, work)?.into_iter().next()?;
    let diamonds: [Vec<Cell>; Hunt::DIAMONDS] =
        std::array::from_fn(|d| if trail.collected[d] { Vec::new() } else { belief.places(d) });
    let why = match neared(trail, &belief, step.to) {
        Some(diamond) => Why::Towards { diamond },
        None if route::bits(trail, step.to) > 0.0 => Why::Locating,
        None => Why::Detour,
    };
    let mut guards: Vec<Cell> = GRID.cells().filter(|&cell| belief.risk(cell) > 0.0).collect();
    guards.sort_by_key(|guard| guard.distance(trail.hunter));
    let (play, chance) = (Move::Step(step.direction), belief.risk(step.to));
    let hunt = Some(HuntNotes { diamonds, guards });
    Some(Hint { play, why, chance, exact: is_proven(chance), hunt })
}

pub fn bot_move(level: Level, trail: &Trail, dealer: &mut Dealer, work: &mut Work) -> Option<Move> {
    let (caution, straying) = match level {
        Level::Easy => (0.1, 0.25),
        Level::Medium => (0.5, 0.1),
        Level::Hard => (1.0, 0.0),
    };
    let belief = Belief::of(trail, work)?;
    let mut steps = route::steps(trail, &belief, caution, work)?;
    let best = steps.first()?.to;
    steps.retain(|step| belief.risk(step.to) <= belief.risk(best));
    let chosen = if fraction(dealer) < straying { dealer.below(steps.len()) } else { 0 };
    Some(Move::Step(steps[chosen].direction))
}

/// The number of the nearest diamond that a step to `cell` surely comes nearer to.
fn neared(trail: &Trail, belief: &Belief, cell: Cell) -> Option<u8> {
    let is_nearer = |place: &Cell| place.distance(cell) < place.distance(trail.hunter);
    let wanted = trail.wanted().map(|diamond| (diamond, belief.places(diamond)));
    let neared = wanted.filter(|(_, places)| places.iter().all(is_nearer));
    neared.min_by_key(|(_, places)| places[0].distance(cell)).map(|(diamond, _)| diamond as u8 + 1)
}

fn is_proven(chance: f32) -> bool {
    chance == 0.0 || chance == 1.0
}
