//! Odds by belief propagation, for when even a sample of the layouts costs too much.
//!
//! Each rule in turn tells each of its cells how much likelier a treasure there makes the rule,
//! taking its other cells as independent. All beliefs are logarithms of odds.

use super::clues::Clues;
use crate::coach::chance::unproven;
use crate::coach::work::Work;
use crate::game::Variant;

/// No one rule makes a cell surer than this, which keeps the beliefs finite.
const STRONGEST: f64 = 8.0;
/// Taking only part of each change keeps rules that overlap from swinging.
const DAMPING: f64 = 0.6;
const WORK_PER_MESSAGE: usize = 32;

pub fn chances(clues: &Clues, sweeps: usize, work: &mut Work) -> Option<Vec<Option<f32>>> {
    if clues.hidden == 0 || clues.hidden == clues.unknown {
        return Some(clues.chances(|_| f32::from(clues.hidden > 0)));
    }
    let mut told: Vec<Vec<f64>> = clues.rules.iter().map(|r| vec![0.0; r.cells.len()]).collect();
    let mut named: Vec<usize> = clues.rules.iter().flat_map(|r| &r.cells).copied().collect();
    let messages = named.len();
    named.sort_unstable();
    named.dedup();
    let mut evidence = vec![0.0; clues.spots.len()];
    let mut prior = fitting_prior(clues, &named, &evidence, 0.0);
    for _ in 0..sweeps {
        work.spend(messages * WORK_PER_MESSAGE)?;
        for (rule, told) in clues.rules.iter().zip(&mut told) {
            let without_rule =
                |(&cell, told): (&usize, &f64)| chance(prior + evidence[cell] - told);
            let chances: Vec<f64> = rule.cells.iter().zip(&*told).map(without_rule).collect();
            let none: f64 = chances.iter().map(|chance| 1.0 - chance).product();
            for (index, (&cell, told)) in rule.cells.iter().zip(told).enumerate() {
                let ratio = match clues.variant {
                    Variant::Dig => exact_count_ratio(&chances, index, rule.need),
                    Variant::Hotcold => 1.0 / (1.0 - none / (1.0 - chances[index])).max(0.0),
                };
                let change = DAMPING * (ratio.ln().clamp(-STRONGEST, STRONGEST) - *told);
                *told += change;
                evidence[cell] += change;
            }
        }
        prior = fitting_prior(clues, &named, &evidence, prior);
    }
    Some(clues.chances(|cell| unproven(chance(prior + evidence[cell]))))
}

fn chance(belief: f64) -> f64 {
    1.0 / (1.0 + (-belief.clamp(-25.0, 25.0)).exp())
}

/// How much likelier the cells are to hold `need` treasures if cell `own` has one than if not.
fn exact_count_ratio(chances: &[f64], own: usize, need: usize) -> f64 {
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

/// The belief in a cell without evidence that makes all chances sum to the hidden treasures.
fn fitting_prior(clues: &Clues, named: &[usize], evidence: &[f64], guess: f64) -> f64 {
    let free = ((clues.unknown - named.len()) as f64, 0.0);
    let (mut low, mut prior, mut high) = (-1e5, guess, 1e5);
    for _ in 0..64 {
        let (mut excess, mut slope) = (-(clues.hidden as f64), 0.0);
        for (cells, evidence) in named.iter().map(|&cell| (1.0, evidence[cell])).chain([free]) {
            let chance = chance(prior + evidence);
            excess += cells * chance;
            slope += cells * chance * (1.0 - chance);
        }
        if excess.abs() < 1e-4 {
            break;
        }
        // Newton's step, or halving where that would overshoot.
        (low, high) = if excess > 0.0 { (low, prior) } else { (prior, high) };
        let newton = prior - excess / slope;
        prior = if low < newton && newton < high { newton } else { low.midpoint(high) };
    }
    prior
}
