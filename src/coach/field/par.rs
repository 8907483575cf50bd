//! Chooses the coach's digs when it plays a reviewed board itself, to set par.
//!
//! It follows its own hints until the review's budget is spent. From then on it is *hurried*, and
//! digs several likely cells for each rough estimate of the odds.

use super::constraints::{CellState, Constraints};
use super::posterior::Posterior;
use super::{best_dig, propagation};
use crate::coach::budget::Budget;
use crate::game::{Cell, Field, Move};

const HURRIED_SWEEPS: usize = 4;
/// In a hurry, the coach digs one cell for this many treasures left each time that it looks.
const TREASURES_PER_HURRIED_DIG: usize = 48;
/// Digs that are further apart than this seldom bear on each other.
const INDEPENDENT_DISTANCE: u8 = 5;

/// The coach's next digs: those that its hints would give, unless it is hurried.
pub fn next_digs(field: &Field, is_hurried: bool, budget: &mut Budget) -> Option<Vec<Move>> {
    let constraints = Constraints::read(field, budget)?;
    // Proven treasures tell nothing, so one look serves for them all.
    let mut digs: Vec<usize> = constraints.cells(CellState::Treasure).collect();
    if is_hurried {
        digs.extend(scattered_likely_cells(field, &constraints, budget)?);
    } else if digs.is_empty() {
        digs.push(best_dig(field, &Posterior::from_constraints(constraints, budget)?, budget)?.0);
    }
    Some(digs.into_iter().map(|cell| Move::Dig(field.grid().cell(cell))).collect())
}

/// Picks the likeliest cells that lie far enough apart to be dug without a look in between.
fn scattered_likely_cells(
    field: &Field,
    constraints: &Constraints,
    budget: &mut Budget,
) -> Option<Vec<usize>> {
    let chances = propagation::chances(constraints, HURRIED_SWEEPS, budget)?;
    let mut likely: Vec<usize> = constraints.cells(CellState::Unknown).collect();
    // Floats that are not negative sort as their bits do.
    likely.sort_by_key(|&cell| std::cmp::Reverse(chances[cell].map(f32::to_bits)));
    let grid = field.grid();
    let wanted = constraints.hidden_treasures.div_ceil(TREASURES_PER_HURRIED_DIG);
    let mut chosen: Vec<Cell> = Vec::new();
    for cell in likely.into_iter().map(|cell| grid.cell(cell)) {
        if chosen.len() == wanted {
            break;
        }
        if chosen.iter().all(|other| other.distance(cell) > INDEPENDENT_DISTANCE) {
            chosen.push(cell);
        }
    }
    Some(chosen.into_iter().map(|cell| grid.index(cell)).collect())
}
