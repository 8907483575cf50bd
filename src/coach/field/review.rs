//! Judges a player's digs, and plays the same board for par.

use super::belief::Belief;
use super::clues::{Clues, Spot};
use super::study::Study;
use super::{best_dig, rough};
use crate::coach::review::Verdict;
use crate::coach::work::Work;
use crate::game::{Cell, Field, Move, Tile};

/// In digs. Less than this is within the error of the coach's own figures.
const CLEARLY_BETTER: f32 = 0.15;
const HURRIED_SWEEPS: usize = 4;
/// In a hurry, the coach digs one cell for this many treasures left each time that it looks.
const TREASURES_PER_HURRIED_DIG: usize = 48;
/// Digs that are further apart than this seldom bear on each other.
const APART: u8 = 5;

pub fn judge(before: &Field, dug: Cell, after: &Field, work: &mut Work) -> Option<Verdict> {
    let (grid, cell) = (before.grid(), before.grid().index(dug));
    let certain = Verdict { chance: 1.0, exact: true, wasted: false, better: None, luck: 0.0 };
    let clues = Clues::read(before, work)?;
    if clues.spots[cell] == Spot::Treasure {
        return Some(certain);
    }
    let belief = Belief::from_clues(clues, work)?;
    let chance = belief.chance(cell);
    if chance == 1.0 {
        return Some(certain);
    }
    let is_idle = chance == 0.0 && belief.learns_nothing_by(&Belief::of(after, work)?);
    let likeliest = belief.likeliest()?;
    let mut luck = f32::from(after.tiles()[cell] == Tile::Treasure) - chance;
    let better = if is_idle {
        Some(best_dig(before, &belief, work)?.0)
    } else if let Some(study) = Study::of(before, &belief, work) {
        luck += study.luck_of_sight(cell, after)?;
        // A certain treasure is no better, since it can be dug at any time.
        let best = study.best(work).map(|(best, _)| best).filter(|&best| best != cell);
        best.filter(|&best| study.regret(cell, best, work) > Some(CLEARLY_BETTER))
    } else {
        Some(likeliest).filter(|&best| belief.chance(best) - chance > 2.0 * CLEARLY_BETTER)
    };
    let better = better.map(|best| (Move::Dig(grid.cell(best)), belief.chance(best)));
    // An empty cell is worth digging only if nothing else tells as much.
    let wasted = chance == 0.0 && better.is_some();
    Some(Verdict { chance, exact: belief.odds.exact, wasted, better, luck })
}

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
