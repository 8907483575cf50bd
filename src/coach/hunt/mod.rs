//! The coach of hunt.

mod belief;
mod route;
#[cfg(test)]
mod tests;
mod trail;

pub use trail::Trail;

use super::chance::fraction;
use super::review::Verdict;
use super::work::Work;
use super::{Hint, HuntNotes, Level, Odds, Why};
use crate::game::{Cell, Dealer, Grid, Hunt, Move, Outcome};
use belief::Belief;

const GRID: Grid = Hunt::GRID;
/// In steps. A step the wrong way and back costs 2.
const CLEARLY_BETTER: f32 = 1.5;

pub fn odds(trail: &Trail, work: &mut Work) -> Option<Odds> {
    let chances = Belief::of(trail, work)?.diamond_chances(trail);
    Some(Odds { chances: chances.into_iter().map(Some).collect(), exact: false })
}

pub fn hint(trail: &Trail, work: &mut Work) -> Option<Hint> {
    let belief = Belief::of(trail, work)?;
    let step = route::steps(trail, &belief, 1.0, work)?.into_iter().next()?;
    let diamonds: [Vec<Cell>; Hunt::DIAMONDS] =
        std::array::from_fn(|d| if trail.collected[d] { Vec::new() } else { belief.places(d) });
    let is_nearer = |place: &Cell| place.distance(step.to) < place.distance(trail.hunter);
    let neared = trail.wanted().filter(|&diamond| diamonds[diamond].iter().all(is_nearer));
    let why = match neared.min_by_key(|&diamond| diamonds[diamond][0].distance(step.to)) {
        Some(diamond) => Why::Towards { diamond: diamond as u8 + 1 },
        None if route::bits(trail, step.to) > 0.0 => Why::Locating,
        None => Why::Detour,
    };
    let mut guards: Vec<Cell> = GRID.cells().filter(|&cell| belief.risk(cell) > 0.0).collect();
    guards.sort_by_key(|guard| guard.distance(trail.hunter));
    let (play, chance) = (Move::Step(step.direction), belief.risk(step.to));
    let hunt = Some(HuntNotes { diamonds, guards });
    Some(Hint { play, why, chance, exact: is_proven(chance), hunt })
}

pub fn judge(trail: &Trail, outcome: Outcome, work: &mut Work) -> Option<Verdict> {
    let belief = Belief::of(trail, work)?;
    let steps = route::steps(trail, &belief, 1.0, work)?;
    let (best, taken) = (steps.first()?, steps.iter().find(|step| step.to == outcome.cell())?);
    let chance = belief.risk(taken.to);
    let better = (taken.cost - best.cost > CLEARLY_BETTER)
        .then(|| (Move::Step(best.direction), belief.risk(best.to)));
    let exact = is_proven(chance) && better.is_none_or(|(_, chance)| is_proven(chance));
    let caught = f32::from(matches!(outcome, Outcome::Caught(_)));
    let luck = (chance - caught) * route::setback(taken.to);
    Some(Verdict { chance, exact, wasted: chance == 1.0, better, luck })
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

fn is_proven(chance: f32) -> bool {
    chance == 0.0 || chance == 1.0
}
