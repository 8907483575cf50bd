//! The coach of dig, hotcold and duels. Within this module a cell is its index, row by row.
//!
//! Odds are computed in these steps:
//!
//! - `constraints` turns the numbers on the board into constraints on the closed cells.
//! - `components` splits those into connected components.
//! - `counting` counts the layouts that fit, with `count_graph` and `tallies`.
//! - `propagation` estimates the odds instead, where counting costs too much.
//! - `posterior` chooses between these methods, and holds the result.
//!
//! A dig is then chosen in these:
//!
//! - `outcomes` tabulates what each dig would show in each of many layouts.
//! - `partition` measures how well a dig tells those layouts apart.
//! - `evaluation` weighs that against the dig's chance, or has `search` play the endgame out.
//! - `duel` chooses by the chance to win instead, when two dig by turns.
//!
//! `judge` and `par` serve reviews.

mod components;
mod constraints;
mod count_graph;
mod counting;
mod duel;
mod evaluation;
mod judge;
mod outcomes;
mod par;
mod partition;
mod posterior;
mod propagation;
mod search;
mod tallies;
#[cfg(test)]
mod tests;

pub use judge::{forecast, judge};
pub use par::next_digs;

use super::budget::Budget;
use super::probability::{choose_weighted, random_fraction};
use super::{CellOdds, Hint, Layouts, Level, Odds, Why};
use crate::game::{Cell, Dealer, Field, Move};
use constraints::Constraints;
use duel::{DuelTurn, RatedDig};
use evaluation::Evaluation;
use posterior::Posterior;

/// The share of the easy bot's digs that ignore the numbers.
const CARELESS_DIGS: f64 = 0.25;
/// A chance is precise enough to tell how many of so many layouts it stands for.
const MOST_TOLD_LAYOUTS: usize = 1_000_000;
/// A smaller gain in the chance to win a duel may be sampling noise.
const NOTABLE_GAIN: f32 = 0.03;

pub fn odds(field: &Field, budget: &mut Budget) -> Option<Odds> {
    Some(Posterior::of(field, budget)?.odds)
}

pub fn cell_odds(field: &Field, cell: Cell, budget: &mut Budget) -> Option<CellOdds> {
    let posterior = Posterior::of(field, budget)?;
    let chance = posterior.odds.chances[field.grid().index(cell)]?;
    let counts = posterior.counts.as_ref().filter(|counts| counts.exact);
    let layouts = match counts.map(|counts| counts.ln_layouts()) {
        None => Layouts::Uncounted,
        Some(ln) if posterior.has_fewer_layouts_than(MOST_TOLD_LAYOUTS) => Layouts::Few {
            all: ln.exp().round() as u32,
            with_treasure: (ln.exp() * f64::from(chance)).round() as u32,
        },
        Some(ln) => Layouts::Many { digits: (ln / std::f64::consts::LN_10) as u32 + 1 },
    };
    Some(CellOdds { cell, chance, layouts })
}

pub fn hint(field: &Field, budget: &mut Budget) -> Option<Hint> {
    let dig = |cell, why, chance, exact| {
        Some(Hint { play: Move::Dig(field.grid().cell(cell)), why, chance, exact, hunt: None })
    };
    let constraints = Constraints::read(field, budget)?;
    if let Some((cell, why)) = constraints.forced {
        return dig(cell, why, 1.0, true);
    }
    let posterior = Posterior::from_constraints(constraints, budget)?;
    let (cell, why) = best_dig(field, &posterior, budget)?;
    dig(cell, why, posterior.chance(cell), posterior.odds.exact || why == Why::Certain)
}

fn best_dig(field: &Field, posterior: &Posterior, budget: &mut Budget) -> Option<(usize, Why)> {
    let likeliest = posterior.likeliest()?;
    if posterior.chance(likeliest) == 1.0 {
        return Some((likeliest, Why::Certain));
    }
    let best =
        Evaluation::of(field, posterior, budget).and_then(|evaluation| evaluation.best(budget));
    budget.check()?;
    Some(best.map_or((likeliest, Why::Likeliest), |best| (best.cell, best.why)))
}

pub fn bot_move(
    level: Level,
    field: &Field,
    dealer: &mut Dealer,
    budget: &mut Budget,
) -> Option<Move> {
    let cell = match level {
        Level::Easy => easy_dig(field, dealer, budget)?,
        Level::Medium => medium_dig(field, dealer, budget)?,
        Level::Hard => return Some(hint(field, budget)?.play),
    };
    Some(Move::Dig(field.grid().cell(cell)))
}

/// Draws a cell in proportion to very rough odds, or sometimes blindly.
fn easy_dig(field: &Field, dealer: &mut Dealer, budget: &mut Budget) -> Option<usize> {
    let constraints = Constraints::read(field, budget)?;
    let cells = closed_cells(propagation::chances(&constraints, 1, budget)?);
    let is_careless = random_fraction(dealer) < CARELESS_DIGS;
    let weight = |&(_, chance): &(usize, f64)| if is_careless { 1.0 } else { chance };
    choose_weighted(&cells, weight, dealer).map(|&(cell, _)| cell)
}

/// Takes the likeliest cell, after raising each chance by up to a tenth at random.
fn medium_dig(field: &Field, dealer: &mut Dealer, budget: &mut Budget) -> Option<usize> {
    let mut cells = closed_cells(odds(field, budget)?.chances);
    for (_, chance) in &mut cells {
        *chance *= 1.0 + random_fraction(dealer) / 10.0;
    }
    cells.into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(cell, _)| cell)
}

/// Pairs each closed cell with its chance.
fn closed_cells(chances: Vec<Option<f32>>) -> Vec<(usize, f64)> {
    (0..).zip(chances).filter_map(|(cell, chance)| Some((cell, chance?.into()))).collect()
}

/// Chooses the dig of a bot that `needs` so many more treasures. Only the hard bot minds its
/// opponent.
pub fn duel_move(
    level: Level,
    field: &Field,
    needs: u16,
    dealer: &mut Dealer,
    budget: &mut Budget,
) -> Option<Move> {
    if level != Level::Hard {
        return bot_move(level, field, dealer, budget);
    }
    let posterior = Posterior::of(field, budget)?;
    let mut cell = posterior.likeliest()?;
    // A certain treasure keeps the turn and tells nothing, so no dig is better.
    if posterior.chance(cell) < 1.0 {
        let turn = DuelTurn { field, posterior: &posterior, needs };
        if let Some([best, ..]) = turn.best_digs(None, dealer, budget).as_deref() {
            cell = best.cell;
        }
    }
    budget.check()?;
    Some(Move::Dig(field.grid().cell(cell)))
}

/// Returns the odds, and the chance to win of the side whose turn it is.
pub fn duel_odds(field: &Field, needs: u16, budget: &mut Budget) -> Option<(Odds, f32)> {
    let posterior = Posterior::of(field, budget)?;
    let turn = DuelTurn { field, posterior: &posterior, needs };
    let win_chance = turn.chance_to_win(&mut Dealer::new(0, 0), budget);
    budget.check()?;
    Some((posterior.odds, win_chance))
}

/// Finds a dig that was notably better than the one that was `made`. The inner `None` means that
/// there was none.
pub fn better_duel_dig(
    field: &Field,
    needs: u16,
    made: Cell,
    budget: &mut Budget,
) -> Option<Option<Cell>> {
    let posterior = Posterior::of(field, budget)?;
    let made = field.grid().index(made);
    let likeliest = posterior.likeliest()?;
    let better = if posterior.chance(likeliest) == 1.0 {
        (posterior.chance(made) < 1.0).then_some(likeliest)
    } else {
        let turn = DuelTurn { field, posterior: &posterior, needs };
        let digs = turn.best_digs(Some(made), &mut Dealer::new(0, 0), budget);
        digs.and_then(|digs| notably_better(&digs, made))
    };
    budget.check()?;
    Some(better.map(|cell| field.grid().cell(cell)))
}

fn notably_better(best_first: &[RatedDig], made: usize) -> Option<usize> {
    let best = best_first.first()?;
    let own = best_first.iter().find(|dig| dig.cell == made)?;
    (best.win_chance - own.win_chance >= NOTABLE_GAIN).then_some(best.cell)
}
