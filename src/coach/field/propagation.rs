//! Estimates the odds by loopy belief propagation, for when even a sample of the layouts costs too
//! much.
//!
//! Each constraint in turn sends each of its cells a *message*: how much likelier the constraint is
//! to hold if that cell has a treasure, taking its other cells as independent. A cell's belief is a
//! prior that all cells share, plus its *evidence*, the sum of its messages. All of these are
//! log-odds.

use super::constraints::Constraints;
use crate::coach::budget::Budget;
use crate::coach::probability::clamp_unproven;
use crate::game::Variant;

/// No message is stronger than this, which keeps the beliefs finite.
const STRONGEST_MESSAGE: f64 = 8.0;
/// Taking only part of each change keeps overlapping constraints from oscillating.
const DAMPING: f64 = 0.6;
const WORK_PER_MESSAGE: usize = 32;

/// Estimates each cell's chance of a treasure, in so many `sweeps` over the constraints.
pub fn chances(
    constraints: &Constraints,
    sweeps: usize,
    budget: &mut Budget,
) -> Option<Vec<Option<f32>>> {
    if constraints.hidden_treasures == 0
        || constraints.hidden_treasures == constraints.unknown_cells
    {
        return Some(constraints.chances(|_| f32::from(constraints.hidden_treasures > 0)));
    }
    let mut messages: Vec<Vec<f64>> =
        constraints.list.iter().map(|constraint| vec![0.0; constraint.cells.len()]).collect();
    let mut constrained: Vec<usize> =
        constraints.list.iter().flat_map(|constraint| &constraint.cells).copied().collect();
    let message_count = constrained.len();
    constrained.sort_unstable();
    constrained.dedup();
    let mut evidence = vec![0.0; constraints.states.len()];
    let mut prior = fitting_prior(constraints, &constrained, &evidence, 0.0);
    for _ in 0..sweeps {
        budget.spend(message_count * WORK_PER_MESSAGE)?;
        for (constraint, messages) in constraints.list.iter().zip(&mut messages) {
            let without_message =
                |(&cell, message): (&usize, &f64)| sigmoid(prior + evidence[cell] - message);
            let chances: Vec<f64> =
                constraint.cells.iter().zip(&*messages).map(without_message).collect();
            let none_has_one: f64 = chances.iter().map(|chance| 1.0 - chance).product();
            for (index, (&cell, message)) in constraint.cells.iter().zip(messages).enumerate() {
                let ratio = match constraints.variant {
                    Variant::Dig => exact_count_ratio(&chances, index, constraint.need),
                    Variant::Hotcold => {
                        1.0 / (1.0 - none_has_one / (1.0 - chances[index])).max(0.0)
                    }
                };
                let change =
                    DAMPING * (ratio.ln().clamp(-STRONGEST_MESSAGE, STRONGEST_MESSAGE) - *message);
                *message += change;
                evidence[cell] += change;
            }
        }
        prior = fitting_prior(constraints, &constrained, &evidence, prior);
    }
    Some(constraints.chances(|cell| clamp_unproven(sigmoid(prior + evidence[cell]))))
}

/// Turns log-odds into a chance.
fn sigmoid(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds.clamp(-25.0, 25.0)).exp())
}

/// How much likelier the cells are to hold `need` treasures if cell `own` has one than if not.
fn exact_count_ratio(chances: &[f64], own: usize, need: usize) -> f64 {
    // `counts[n]` is the chance that the other cells so far hold exactly `n` treasures.
    let mut counts = [0.0; 9];
    counts[0] = 1.0;
    for (_, chance) in chances.iter().enumerate().filter(|&(index, _)| index != own) {
        for count in (1..=need).rev() {
            counts[count] += chance * (counts[count - 1] - counts[count]);
        }
        counts[0] *= 1.0 - chance;
    }
    counts[need - 1] / counts[need]
}

/// Finds the prior at which the chances of all cells add up to the number of hidden treasures.
fn fitting_prior(
    constraints: &Constraints,
    constrained: &[usize],
    evidence: &[f64],
    guess: f64,
) -> f64 {
    let free_cells = (constraints.unknown_cells - constrained.len()) as f64;
    let mut prior = guess;
    let (mut low, mut high) = (-1e5, 1e5);
    for _ in 0..64 {
        let mut excess = -(constraints.hidden_treasures as f64);
        let mut slope = 0.0;
        let constrained_cells = constrained.iter().map(|&cell| (1.0, evidence[cell]));
        for (cells, evidence) in constrained_cells.chain([(free_cells, 0.0)]) {
            let chance = sigmoid(prior + evidence);
            excess += cells * chance;
            slope += cells * chance * (1.0 - chance);
        }
        if excess.abs() < 1e-4 {
            break;
        }
        if excess > 0.0 {
            high = prior;
        } else {
            low = prior;
        }
        // This is Newton's method, with bisection where a step would leave the bracket.
        let newton = prior - excess / slope;
        prior = if low < newton && newton < high { newton } else { low.midpoint(high) };
    }
    prior
}
