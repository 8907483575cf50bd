//! Samples the layouts that fit what a hunter knows, and derives the chances of diamonds and
//! guards.
//!
//! Each diamond has a list of candidates: a place for it, with a place for its guard. A guard that
//! the hunter has met can belong to any diamond, so each way to assign those guards is a [`Case`]
//! of its own. Sampling draws a case, then a candidate for each diamond, and rejects the layout if
//! two things share a cell.

use super::GRID;
use super::knowledge::{CellSet, Knowledge};
use crate::coach::budget::Budget;
use crate::coach::probability::{choose_weighted, clamp_unproven, fixed_dealer};
use crate::game::{Cell, Hunt};

const SAMPLES: usize = 2000;
const MOST_TRIES: usize = 20 * SAMPLES;
const WORK_PER_TRY: usize = 200;

/// A diamond and its guard.
#[derive(Clone, Copy)]
pub struct Pair {
    pub diamond: Cell,
    guard: Cell,
    /// The chance that this diamond is dealt this guard.
    weight: f64,
}

pub type Layout = [Pair; Hunt::DIAMONDS];
type Candidates = [Vec<Pair>; Hunt::DIAMONDS];

/// For each diamond, this has its guard's cell if the hunter has met that guard.
type MetGuards = [Option<Cell>; Hunt::DIAMONDS];

/// The candidates that are left by one way to assign the guards that the hunter has met.
struct Case {
    candidates: Candidates,
    weight: f64,
}

pub struct Posterior {
    /// The candidates of all cases together.
    candidates: Candidates,
    pub layouts: Vec<Layout>,
    /// Each cell's chance of a guard, row by row.
    risks: Vec<f32>,
}

impl Posterior {
    pub fn of(knowledge: &Knowledge, budget: &mut Budget) -> Option<Self> {
        let cases = cases(knowledge);
        let mut dealer = fixed_dealer();
        let mut layouts = Vec::new();
        let mut draw = || {
            let candidates = &choose_weighted(&cases, |case| case.weight, &mut dealer)?.candidates;
            let mut layout = [candidates[0][0]; Hunt::DIAMONDS];
            for (pair, candidates) in layout.iter_mut().zip(candidates) {
                *pair = *choose_weighted(candidates, |pair| pair.weight, &mut dealer)?;
            }
            Some(layout)
        };
        for _ in 0..MOST_TRIES {
            budget.spend(WORK_PER_TRY)?;
            let layout = draw()?;
            if has_no_shared_cell(&layout) {
                layouts.push(layout);
            }
            if layouts.len() == SAMPLES {
                break;
            }
        }
        // A layout with a shared cell is better to plan with than none.
        if layouts.is_empty() {
            layouts.push(draw()?);
        }
        let candidates: Candidates = std::array::from_fn(|diamond| {
            cases.iter().flat_map(|case| &case.candidates[diamond]).copied().collect()
        });
        let mut risks = chances(&candidates, &layouts, 0..Hunt::DIAMONDS, |pair| pair.guard);
        for &guard in &knowledge.guards {
            risks[GRID.index(guard)] = 1.0;
        }
        Some(Self { candidates, layouts, risks })
    }

    /// The chance of a guard in `cell`.
    pub fn risk(&self, cell: Cell) -> f32 {
        self.risks[GRID.index(cell)]
    }

    /// Each cell's chance of a diamond that is still to be found, row by row.
    pub fn diamond_chances(&self, knowledge: &Knowledge) -> Vec<f32> {
        chances(&self.candidates, &self.layouts, knowledge.uncollected(), |pair| pair.diamond)
    }

    /// The cells where this diamond can be.
    pub fn places(&self, diamond: usize) -> Vec<Cell> {
        let mut places: Vec<Cell> =
            self.candidates[diamond].iter().map(|pair| pair.diamond).collect();
        places.sort_unstable();
        places.dedup();
        places
    }
}

/// Lists the cases that are possible.
fn cases(knowledge: &Knowledge) -> Vec<Case> {
    let pairs = |diamond: Cell| {
        let weight = 1.0 / GRID.neighbours(diamond).count() as f64;
        let guard_cells = GRID.neighbours(diamond).filter(|&guard| !knowledge.safe.contains(guard));
        guard_cells.map(move |guard| Pair { diamond, guard, weight })
    };
    let all: Candidates =
        knowledge.places.each_ref().map(|p| p.iter().copied().flat_map(pairs).collect());
    let case = |met: MetGuards| {
        let mut candidates = all.clone();
        for (candidates, met) in candidates.iter_mut().zip(met) {
            // A diamond keeps its assigned guard or, without one, the guards that were not met.
            candidates
                .retain(|pair| met == knowledge.guards.contains(&pair.guard).then_some(pair.guard));
        }
        while drop_conflicts(&mut candidates) {}
        let weights =
            candidates.iter().map(|pairs| pairs.iter().map(|pair| pair.weight).sum::<f64>());
        let weight = weights.product();
        (weight > 0.0).then_some(Case { candidates, weight })
    };
    assignments(&knowledge.guards).into_iter().filter_map(case).collect()
}

/// Lists every way to give each of the `guards` a diamond of its own.
fn assignments(guards: &[Cell]) -> Vec<MetGuards> {
    let mut assignments = vec![[None; Hunt::DIAMONDS]];
    for &guard in guards {
        for assignment in std::mem::take(&mut assignments) {
            for diamond in (0..Hunt::DIAMONDS).filter(|&diamond| assignment[diamond].is_none()) {
                let mut extended = assignment;
                extended[diamond] = Some(guard);
                assignments.push(extended);
            }
        }
    }
    assignments
}

/// Drops the candidates that use a cell which all candidates of another diamond use. Returns
/// whether there were any.
fn drop_conflicts(candidates: &mut Candidates) -> bool {
    let before: usize = candidates.iter().map(Vec::len).sum();
    for owner in 0..Hunt::DIAMONDS {
        let Some(&first) = candidates[owner].first() else { return false };
        for cell in [first.diamond, first.guard] {
            let uses = |pair: &Pair| pair.diamond == cell || pair.guard == cell;
            if candidates[owner].iter().all(uses) {
                for other in (0..Hunt::DIAMONDS).filter(|&other| other != owner) {
                    candidates[other].retain(|pair| !uses(pair));
                }
            }
        }
    }
    candidates.iter().map(Vec::len).sum::<usize>() < before
}

fn has_no_shared_cell(layout: &Layout) -> bool {
    let mut used = CellSet::default();
    layout.iter().all(|pair| used.insert(pair.diamond) && used.insert(pair.guard))
}

/// Computes each cell's chance of holding one of these `diamonds`, or one of their guards.
/// `cell_of` picks which of the two is meant.
///
/// The sampled layouts give the estimates. Only the candidates can prove a chance of 0 or 1.
fn chances(
    candidates: &Candidates,
    layouts: &[Layout],
    diamonds: impl Iterator<Item = usize>,
    cell_of: fn(&Pair) -> Cell,
) -> Vec<f32> {
    let mut possible = CellSet::default();
    let mut certain = CellSet::default();
    let mut counts = vec![0; GRID.area()];
    for diamond in diamonds {
        let first = cell_of(&candidates[diamond][0]);
        if candidates[diamond].iter().all(|pair| cell_of(pair) == first) {
            certain.insert(first);
        }
        for pair in &candidates[diamond] {
            possible.insert(cell_of(pair));
        }
        for layout in layouts {
            counts[GRID.index(cell_of(&layout[diamond]))] += 1;
        }
    }
    let chance = |(cell, count): (Cell, u32)| {
        if certain.contains(cell) {
            1.0
        } else if possible.contains(cell) {
            clamp_unproven(f64::from(count) / layouts.len() as f64)
        } else {
            0.0
        }
    };
    GRID.cells().zip(counts).map(chance).collect()
}
