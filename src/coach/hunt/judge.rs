//! Judges a hunter's step, and finds the reason why another was better.

use super::belief::Belief;
use super::{Trail, is_proven, neared, route};
use crate::coach::review::{Outlook, Verdict};
use crate::coach::work::Work;
use crate::coach::{Better, Choice, Reason};
use crate::game::{Direction, Move};

/// In steps. A step the wrong way and back costs 2, or 1 on new ground.
const NOTABLE: f32 = 0.9;
/// The steps that a new cell is worth beyond what the plan allows for it. With this, the bots' luck
/// is about 0.
const NEW_GROUND: f32 = 1.0;
/// A risk that is higher by this is the reason.
const MUCH_RISKIER: f32 = 0.1;

pub fn judge(trail: &Trail, direction: Direction, work: &mut Work) -> Option<Verdict> {
    let belief = Belief::of(trail, work)?;
    let steps = route::steps(trail, &belief, 1.0, work)?;
    let (best, taken) = (steps.first()?, steps.iter().find(|step| step.direction == direction)?);
    let (chance, best_chance) = (belief.risk(taken.to), belief.risk(best.to));
    // The plan puts a price on lives too. In steps, the worst is to walk back to where one stood.
    let way_back = (1.0 - chance) + chance * route::setback(trail.hunter);
    let learnt = if trail.safe.has(taken.to) || chance == 1.0 { 0.0 } else { NEW_GROUND };
    let cost = ((taken.cost - best.cost).min(1.0 + way_back) - learnt).max(0.0);
    let is_riskier = chance - best_chance >= MUCH_RISKIER;
    let reason = match neared(trail, &belief, best.to) {
        _ if is_riskier && trail.lives == 0 => Reason::LastLife,
        _ if chance == 1.0 => Reason::KnownGuard,
        _ if is_riskier => Reason::Risky,
        Some(diamond) => Reason::Towards { diamond },
        None if route::bits(trail, best.to) > route::bits(trail, taken.to) => Reason::Locating,
        None => Reason::Detour,
    };
    let better = Better { play: Move::Step(best.direction), chance: best_chance, reason };
    let better = (cost >= NOTABLE || matches!(reason, Reason::LastLife | Reason::KnownGuard))
        .then_some(better);
    let exact = is_proven(chance) && better.is_none_or(|better| is_proven(better.chance));
    let play = Move::Step(direction);
    let choice = Choice { play, chance, exact, cost, better, is_farsighted: false };
    Some(Verdict { choice, outlook: Some(outlook_from(trail, &belief, work)?) })
}

pub fn outlook(trail: &Trail, work: &mut Work) -> Option<Outlook> {
    if trail.wanted().next().is_none() {
        return Some(Outlook::DONE);
    }
    outlook_from(trail, &Belief::of(trail, work)?, work)
}

fn outlook_from(trail: &Trail, belief: &Belief, work: &mut Work) -> Option<Outlook> {
    let doubt = trail.wanted().map(|diamond| (belief.places(diamond).len() as f32).log2()).sum();
    let sure = route::walk(trail, belief, work)?;
    Some(Outlook { sure, doubt, extra: (doubt == 0.0).then_some(0.0) })
}
