//! Judges a player's dig, and finds the reason why another was better.

use super::belief::Belief;
use super::clues::{Clues, Spot};
use super::study::{Best, Study};
use crate::coach::review::{Outlook, Verdict};
use crate::coach::work::Work;
use crate::coach::{Better, Choice, Reason};
use crate::game::{Cell, Field, Grid, Move, Tile, Variant};

/// In digs. A smaller cost is not worth a learner's thought.
const NOTABLE: f32 = 0.3;
/// A cell is much likelier to hold a treasure, or a 0, if its chance is higher by this.
const MUCH_LIKELIER: f32 = 0.15;
/// A dig plainly tells more if it rules out so much more of the layouts.
const PLAINLY_MORE: f32 = 0.05;
/// An empty cell that costs less has told so much that its emptiness is not the lesson.
const MOSTLY_WASTED: f32 = 0.5;

pub fn judge(field: &Field, dug: Cell, work: &mut Work) -> Option<Verdict> {
    let (grid, play) = (field.grid(), Move::Dig(dug));
    let cell = field.tile(dug).filter(|tile| tile.is_closed()).map(|_| grid.index(dug))?;
    let certain =
        Choice { play, chance: 1.0, exact: true, cost: 0.0, better: None, is_farsighted: false };
    let clues = Clues::read(field, work)?;
    if clues.spots[cell] == Spot::Treasure {
        return Some(Verdict { choice: certain, outlook: None });
    }
    let belief = Belief::from_clues(clues, work)?;
    let (chance, likeliest) = (belief.chance(cell), belief.likeliest()?);
    if chance == 1.0 {
        return Some(Verdict { choice: certain, outlook: None });
    }
    let study = Study::of(field, &belief, work);
    let best = study.as_ref().and_then(|study| study.best(work));
    let studied = study.as_ref().zip(best.as_ref().map(|best| best.cell));
    let studied = studied.filter(|&(study, best)| study.bits(best) > 0.0);
    // A certain treasure is no better than a dig in doubt, since it can be dug at any time.
    let in_doubt = belief.odds.chances.iter().flatten().filter(|&&chance| chance < 1.0);
    let best_chance = in_doubt.copied().fold(0.0, f32::max);
    let cost = match studied {
        Some((study, best)) => study.cost(cell, best, work),
        None if chance == 0.0 => 1.0,
        None => best_chance - chance,
    };
    work.spend(0)?;
    let better = (cost >= NOTABLE).then(|| {
        let (better, reason) = match studied {
            Some((study, best)) if chance > 0.0 || cost < MOSTLY_WASTED => {
                (best, merit(grid, &belief, study, cell, best))
            }
            _ if chance > 0.0 => (likeliest, Reason::Likelier),
            Some((_, best)) if belief.chance(likeliest) < 1.0 => {
                (best, emptiness(field, &belief, dug))
            }
            _ => (likeliest, emptiness(field, &belief, dug)),
        };
        Better { play: Move::Dig(grid.cell(better)), chance: belief.chance(better), reason }
    });
    let is_wiser = |(study, best): (&Study<'_>, usize)| {
        let passed_over = belief.odds.chances.iter().position(|&it| it == Some(best_chance));
        let is_tempting = cell == best && best_chance - chance > MUCH_LIKELIER;
        is_tempting && passed_over.is_some_and(|other| study.bits(other) < study.bits(cell))
    };
    let (exact, is_farsighted) = (belief.odds.exact, studied.is_some_and(is_wiser));
    let choice = Choice { play, chance, exact, cost, better, is_farsighted };
    Some(Verdict { choice, outlook: Some(outlook_from(field, &belief, best)) })
}

pub fn outlook(field: &Field, work: &mut Work) -> Option<Outlook> {
    let belief = Belief::of(field, work)?;
    let study = Study::can_list(&belief).then(|| Study::of(field, &belief, work)).flatten();
    let best = study.and_then(|study| study.best(work));
    work.spend(0)?;
    Some(outlook_from(field, &belief, best))
}

fn outlook_from(field: &Field, belief: &Belief, best: Option<Best>) -> Outlook {
    let doubt = belief.doubt();
    let extra = if doubt < 0.5 { Some(0.0) } else { best.and_then(|best| best.misses) };
    Outlook { sure: field.left().into(), doubt, extra }
}

/// What the best dig has over the player's: whichever accounts for most of the cost.
fn merit(grid: Grid, belief: &Belief, study: &Study<'_>, cell: usize, best: usize) -> Reason {
    let by_chance = belief.chance(best) - belief.chance(cell);
    let by_bits = (1.0 - belief.chance(best)) * (1.0 - study.bits(cell) / study.bits(best));
    let opening = study.opening_chance(best);
    let [own, better] = [cell, best].map(|cell| 1.0 - (-study.bits(cell)).exp2());
    if by_chance >= by_bits.max(MUCH_LIKELIER) {
        Reason::Likelier
    } else if opening - study.opening_chance(cell) >= MUCH_LIKELIER {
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

/// The plainest proof by one number that `cell` is empty.
fn emptiness(field: &Field, belief: &Belief, cell: Cell) -> Reason {
    let grid = field.grid();
    let is_found = |near: Cell| field.tile(near) == Some(Tile::Treasure);
    let is_certain = |near: Cell| is_found(near) || belief.chance(grid.index(near)) == 1.0;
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
    proofs.min_by_key(|&(effort, _)| effort).map_or(Reason::RuledOut, |(_, reason)| reason)
}
