//! Judges a player's dig for a review: what it cost on average, and why another was better.

use super::constraints::{CellState, Constraints};
use super::evaluation::{Evaluation, Recommendation};
use super::posterior::Posterior;
use crate::coach::budget::Budget;
use crate::coach::verdict::{Forecast, Verdict};
use crate::coach::{Better, Choice, Reason};
use crate::game::{Cell, Field, Grid, Move, Tile, Variant};

/// A cost of fewer digs than this is not worth mentioning.
const NOTABLE_COST: f32 = 0.3;
/// A cell is much likelier to hold a treasure, or a 0, if its chance is higher by this.
const MUCH_LIKELIER: f32 = 0.15;
/// A dig plainly tells more if it rules out so much more of the layouts.
const PLAINLY_MORE: f32 = 0.05;
/// A dig on a provably empty cell that costs less than this told so much that its emptiness is not
/// the lesson.
const MOSTLY_WASTED: f32 = 0.5;

/// Returns `None` also if `dug` is not a closed cell.
pub fn judge(field: &Field, dug: Cell, budget: &mut Budget) -> Option<Verdict> {
    if !field.tile(dug)?.is_closed() {
        return None;
    }
    let grid = field.grid();
    let cell = grid.index(dug);
    let play = Move::Dig(dug);
    let certain =
        Choice { play, chance: 1.0, exact: true, cost: 0.0, better: None, is_farsighted: false };
    let constraints = Constraints::read(field, budget)?;
    if constraints.states[cell] == CellState::Treasure {
        return Some(Verdict { choice: certain, forecast: None });
    }
    let posterior = Posterior::from_constraints(constraints, budget)?;
    let chance = posterior.chance(cell);
    let likeliest = posterior.likeliest()?;
    if chance == 1.0 {
        return Some(Verdict { choice: certain, forecast: None });
    }
    let evaluation = Evaluation::of(field, &posterior, budget);
    let best = evaluation.as_ref().and_then(|evaluation| evaluation.best(budget));
    // Digs are compared by their information only if the best one gives some.
    let evaluated = match (&evaluation, &best) {
        (Some(evaluation), Some(best)) if evaluation.bits(best.cell) > 0.0 => {
            Some((evaluation, best.cell))
        }
        _ => None,
    };
    // A certain treasure is no better than a dig in doubt, since it can be dug at any time.
    let in_doubt = posterior.odds.chances.iter().flatten().filter(|&&chance| chance < 1.0);
    let best_chance = in_doubt.copied().fold(0.0, f32::max);
    let cost = match evaluated {
        Some((evaluation, best)) => evaluation.cost(cell, best, budget),
        None if chance == 0.0 => 1.0,
        None => best_chance - chance,
    };
    budget.check()?;
    let better = (cost >= NOTABLE_COST).then(|| {
        let (better, reason) = match evaluated {
            Some((evaluation, best)) if chance > 0.0 || cost < MOSTLY_WASTED => {
                (best, why_better(grid, &posterior, evaluation, cell, best))
            }
            _ if chance > 0.0 => (likeliest, Reason::Likelier),
            Some((_, best)) if posterior.chance(likeliest) < 1.0 => {
                (best, why_empty(field, &posterior, dug))
            }
            _ => (likeliest, why_empty(field, &posterior, dug)),
        };
        Better { play: Move::Dig(grid.cell(better)), chance: posterior.chance(better), reason }
    });
    let is_farsighted = evaluated.is_some_and(|(evaluation, best)| {
        let passed_over = posterior.odds.chances.iter().position(|&it| it == Some(best_chance));
        let was_much_likelier = best_chance - chance > MUCH_LIKELIER;
        let told_less = |other| evaluation.bits(other) < evaluation.bits(cell);
        cell == best && was_much_likelier && passed_over.is_some_and(told_less)
    });
    let exact = posterior.odds.exact;
    let choice = Choice { play, chance, exact, cost, better, is_farsighted };
    Some(Verdict { choice, forecast: Some(forecast_from(field, &posterior, best)) })
}

pub fn forecast(field: &Field, budget: &mut Budget) -> Option<Forecast> {
    let posterior = Posterior::of(field, budget)?;
    let mut best = None;
    if Evaluation::can_list(&posterior) {
        best = Evaluation::of(field, &posterior, budget)
            .and_then(|evaluation| evaluation.best(budget));
    }
    budget.check()?;
    Some(forecast_from(field, &posterior, best))
}

fn forecast_from(field: &Field, posterior: &Posterior, best: Option<Recommendation>) -> Forecast {
    let entropy = posterior.entropy();
    // Less than half a bit means that only one layout fits.
    let extra_moves = if entropy < 0.5 { Some(0.0) } else { best.and_then(|best| best.misses) };
    Forecast { base_moves: field.left().into(), entropy, extra_moves }
}

/// Names the advantage of the `best` dig that accounts for most of the cost of digging `cell`.
fn why_better(
    grid: Grid,
    posterior: &Posterior,
    evaluation: &Evaluation<'_>,
    cell: usize,
    best: usize,
) -> Reason {
    let cost_of_chance = posterior.chance(best) - posterior.chance(cell);
    let cost_of_information =
        (1.0 - posterior.chance(best)) * (1.0 - evaluation.bits(cell) / evaluation.bits(best));
    let opening = evaluation.opening_chance(best);
    // A dig that gives `b` bits leaves 2^-b of the layouts, and rules out the rest.
    let [own, better] = [cell, best].map(|cell| 1.0 - (-evaluation.bits(cell)).exp2());
    if cost_of_chance >= cost_of_information.max(MUCH_LIKELIER) {
        Reason::Likelier
    } else if opening - evaluation.opening_chance(cell) >= MUCH_LIKELIER {
        let is_corner = grid.neighbours(grid.cell(best)).count() == 3;
        if is_corner {
            Reason::Corner { chance: opening }
        } else {
            Reason::Opening { chance: opening }
        }
    } else if better - own >= PLAINLY_MORE {
        Reason::Telling { own, better }
    } else {
        Reason::Searched
    }
}

/// Finds the plainest proof by one number that `cell` is empty.
fn why_empty(field: &Field, posterior: &Posterior, cell: Cell) -> Reason {
    let grid = field.grid();
    let is_found = |near: Cell| field.tile(near) == Some(Tile::Treasure);
    let is_certain = |near: Cell| is_found(near) || posterior.chance(grid.index(near)) == 1.0;
    // Each proof comes with a rank, which is lower the easier it is to see.
    let proof = |(clue, &tile): (Cell, &Tile)| {
        let Tile::Clue(shows) = tile else { return None };
        let is_met_by = |has_one: &dyn Fn(Cell) -> bool| {
            clue.touches(cell)
                && grid.neighbours(clue).filter(|&near| has_one(near)).count() == usize::from(shows)
        };
        match field.variant() {
            Variant::Dig if is_met_by(&is_found) => Some((0, Reason::UsedUp { clue, shows })),
            Variant::Dig => {
                is_met_by(&is_certain).then_some((1, Reason::Elsewhere { clue, shows }))
            }
            Variant::Hotcold => {
                let distance = clue.distance(cell);
                (distance < shows).then_some((distance, Reason::TooNear { clue, shows }))
            }
        }
    };
    let proofs = grid.cells().zip(field.tiles()).filter_map(proof);
    proofs.min_by_key(|&(rank, _)| rank).map_or(Reason::RuledOut, |(_, reason)| reason)
}
