//! Plays a board for par.

use super::belief::Belief;
use super::clues::{Clues, Spot};
use super::{best_dig, rough};
use crate::coach::work::Work;
use crate::game::{Cell, Field, Move};

const HURRIED_SWEEPS: usize = 4;
/// In a hurry, the coach digs one cell for this many treasures left each time that it looks.
const TREASURES_PER_HURRIED_DIG: usize = 48;
/// Digs that are further apart than this seldom bear on each other.
const APART: u8 = 5;

/// The coach's next digs: those that its hints would give, unless it is hurried.
pub fn next_digs(field: &Field, is_hurried: bool, work: &mut Work) -> Option<Vec<Move>> {
    let clues = Clues::read(field, work)?;
    // Proven treasures tell nothing, so one look serves for them all.
    let mut digs: Vec<usize> = clues.cells(Spot::Treasure).collect();
    if is_hurried {
        digs.extend(scattered_likely_cells(field, &clues, work)?);
    } else if digs.is_empty() {
        digs.push(best_dig(field, &Belief::from_clues(clues, work)?, work)?.0);
    }
    Some(digs.into_iter().map(|cell| Move::Dig(field.grid().cell(cell))).collect())
}

fn scattered_likely_cells(field: &Field, clues: &Clues, work: &mut Work) -> Option<Vec<usize>> {
    let chances = rough::chances(clues, HURRIED_SWEEPS, work)?;
    let mut likely: Vec<usize> = clues.cells(Spot::Unknown).collect();
    likely.sort_by_key(|&cell| std::cmp::Reverse(chances[cell].map(f32::to_bits)));
    let (grid, wanted) = (field.grid(), clues.hidden.div_ceil(TREASURES_PER_HURRIED_DIG));
    let mut chosen: Vec<Cell> = Vec::new();
    for cell in likely.into_iter().map(|cell| grid.cell(cell)) {
        if chosen.len() == wanted {
            break;
        }
        if chosen.iter().all(|other| other.distance(cell) > APART) {
            chosen.push(cell);
        }
    }
    Some(chosen.into_iter().map(|cell| grid.index(cell)).collect())
}
