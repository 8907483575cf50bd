//! Judges a hunter's step, and finds the reason why another was better.

use super::belief::Belief;
use super::route::{self, Walks};
use super::{Trail, is_proven, neared};
use crate::coach::review::{Outlook, Verdict};
use crate::coach::work::Work;
use crate::coach::{Better, Choice, Reason};
use crate::game::{Direction, Move};

/// In steps. A step the wrong way and back costs 2.
const NOTABLE: f32 = 0.9;
/// A risk that is higher by this is the reason.
const MUCH_RISKIER: f32 = 0.1;

pub fn judge(trail: &Trail, direction: Direction, work: &mut Work) -> Option<Verdict> {
    let belief = Belief::of(trail, work)?;
    let steps = route::steps(trail, &belief, 1.0, work)?;
    let (best, taken) = (steps.first()?, steps.iter().find(|step| step.direction == direction)?);
    let (chance, best_chance) = (belief.risk(taken.to), belief.risk(best.to));
    // The plan puts a price on lives, which are no steps. The bare walk knows nothing of clues.
    let walks = Walks::of(trail, &belief, work)?;
    let longer = walks.by_way_of(taken.to) - walks.by_way_of(best.to);
    let cost = (taken.cost - best.cost).min(longer).max(0.0);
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
    Some(Verdict { choice, outlook: Some(outlook_from(trail, &belief, &walks)) })
}

pub fn outlook(trail: &Trail, work: &mut Work) -> Option<Outlook> {
    if trail.wanted().next().is_none() {
        return Some(Outlook::DONE);
    }
    let belief = Belief::of(trail, work)?;
    Some(outlook_from(trail, &belief, &Walks::of(trail, &belief, work)?))
}

fn outlook_from(trail: &Trail, belief: &Belief, walks: &Walks) -> Outlook {
    let doubt = trail.wanted().map(|diamond| (belief.places(diamond).len() as f32).log2()).sum();
    Outlook { sure: walks.from(trail.hunter), doubt, extra: (doubt == 0.0).then_some(0.0) }
}
