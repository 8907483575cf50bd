//! Judges a hunter's step for a review: what it cost on average, and why another was better.

use super::posterior::Posterior;
use super::route::{self, ExpectedWalks};
use super::{Knowledge, approached_diamond, is_proven};
use crate::coach::budget::Budget;
use crate::coach::verdict::{Forecast, Verdict};
use crate::coach::{Better, Choice, Reason};
use crate::game::{Direction, Hunt, Move};

/// A cost of fewer steps than this is not worth mentioning. A step the wrong way and back costs 2.
const NOTABLE_COST: f32 = 0.9;
/// If the player's risk is higher than the coach's by this much, the risk is given as the reason.
const MUCH_RISKIER: f32 = 0.1;

pub fn judge(knowledge: &Knowledge, direction: Direction, budget: &mut Budget) -> Option<Verdict> {
    let posterior = Posterior::of(knowledge, budget)?;
    let steps = route::steps(knowledge, &posterior, 1.0, budget)?;
    let best = steps.first()?;
    let taken = steps.iter().find(|step| step.direction == direction)?;
    let chance = posterior.risk(taken.to);
    let best_chance = posterior.risk(best.to);
    // Each measure can overstate the cost, so the smaller counts: the plan charges for lives, which
    // are not steps, and the plain walk ignores what a step tells.
    let walks = ExpectedWalks::of(knowledge, &posterior, budget)?;
    let longer_walk = walks.by_way_of(taken.to) - walks.by_way_of(best.to);
    let cost = if chance == 1.0 {
        // The way back to the start is certain too, and so is no matter of luck.
        (1.0 + walks.from(Hunt::START) - walks.by_way_of(best.to)).max(1.0)
    } else {
        (taken.cost - best.cost).min(longer_walk).max(0.0)
    };
    let is_riskier = chance - best_chance >= MUCH_RISKIER;
    let reason = match approached_diamond(knowledge, &posterior, best.to) {
        _ if is_riskier && knowledge.lives == 0 => Reason::LastLife,
        _ if chance == 1.0 => Reason::KnownGuard,
        _ if is_riskier => Reason::Risky,
        Some(diamond) => Reason::Towards { diamond },
        None if route::information(knowledge, best.to)
            > route::information(knowledge, taken.to) =>
        {
            Reason::Locating
        }
        None => Reason::Detour,
    };
    let better = Better { play: Move::Step(best.direction), chance: best_chance, reason };
    let is_notable =
        cost >= NOTABLE_COST || matches!(reason, Reason::LastLife | Reason::KnownGuard);
    let better = is_notable.then_some(better);
    let exact = is_proven(chance) && better.is_none_or(|better| is_proven(better.chance));
    let play = Move::Step(direction);
    let choice = Choice { play, chance, exact, cost, better, is_farsighted: false };
    Some(Verdict { choice, forecast: Some(forecast_from(knowledge, &posterior, &walks)) })
}

pub fn forecast(knowledge: &Knowledge, budget: &mut Budget) -> Option<Forecast> {
    if knowledge.uncollected().next().is_none() {
        return Some(Forecast::DONE);
    }
    let posterior = Posterior::of(knowledge, budget)?;
    Some(forecast_from(knowledge, &posterior, &ExpectedWalks::of(knowledge, &posterior, budget)?))
}

fn forecast_from(knowledge: &Knowledge, posterior: &Posterior, walks: &ExpectedWalks) -> Forecast {
    let entropy = knowledge
        .uncollected()
        .map(|diamond| (posterior.places(diamond).len() as f32).log2())
        .sum();
    Forecast {
        base_moves: walks.from(knowledge.hunter),
        entropy,
        extra_moves: (entropy == 0.0).then_some(0.0),
    }
}
