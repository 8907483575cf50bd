//! Plans the hunter's route, and rates each possible step by its expected cost.
//!
//! All costs are in steps. Entering a cell costs one, plus its risk of a guard times the price of a
//! capture. A *tour* is the cheapest way through all remaining diamonds of one layout, and tours
//! are averaged over sampled layouts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::GRID;
use super::knowledge::Knowledge;
use super::posterior::Posterior;
use crate::coach::budget::Budget;
use crate::game::{Cell, Direction, Hunt};

/// What losing a life is worth in steps, by the lives left. With none left, it loses the game.
const LIFE_VALUE: [f32; Hunt::LIVES as usize + 1] = [150.0, 25.0, 6.0, 2.0];
/// The steps saved by one bit about where the diamonds are.
const BIT_VALUE: f32 = 0.5;
const PLANNED_LAYOUTS: usize = 100;
const WORK_PER_PLAN: usize = 10_000;
/// This is high but finite, since a sampled layout may have a diamond walled in.
const CERTAIN_GUARD_COST: f32 = 10_000.0;

/// A cost for each cell, row by row.
type Costs = Vec<f32>;

pub struct Step {
    pub direction: Direction,
    pub to: Cell,
    /// The steps that the rest of the hunt is likely to take, with the price of the risks.
    pub cost: f32,
}

/// The steps that a capture at `cell` costs: the walk back to it.
fn walk_back(cell: Cell) -> f32 {
    f32::from(Hunt::START.distance(cell))
}

/// The hunter's possible steps, the best first. `caution` scales the price of risks.
///
/// Every plan leads over safe cells to one that is new, so that following the plans never goes in
/// circles.
pub fn steps(
    knowledge: &Knowledge,
    posterior: &Posterior,
    caution: f32,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    let entry_cost = |cell: Cell| match posterior.risk(cell) {
        1.0 => CERTAIN_GUARD_COST,
        risk => 1.0 + caution * risk * (walk_back(cell) + LIFE_VALUE[usize::from(knowledge.lives)]),
    };
    let entry_costs: Costs = GRID.cells().map(entry_cost).collect();
    let tours = mean_tours(knowledge, posterior, &entry_costs, budget)?;
    let is_new = |cell: Cell| !knowledge.safe.contains(cell);
    let cost_from = |cell: Cell| {
        let saved_by_clues = BIT_VALUE * information(knowledge, cell);
        (tours[GRID.index(cell)] - saved_by_clues).max(0.0)
    };
    let goals = GRID.cells().filter(|&cell| is_new(cell)).map(|cell| (cell, cost_from(cell)));
    let onward = cheapest_paths(goals, &entry_costs, |cell| !is_new(cell));
    let step = |direction| {
        let to = GRID.step(knowledge.hunter, direction)?;
        Some(Step { direction, to, cost: entry_costs[GRID.index(to)] + onward[GRID.index(to)] })
    };
    let mut steps: Vec<Step> = Direction::ALL.into_iter().filter_map(step).collect();
    steps.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    Some(steps)
}

/// The steps that the rest of the hunt would take if the diamonds' places were known. A risk costs
/// only the walk back here, and a life nothing.
pub struct ExpectedWalks {
    entry_costs: Costs,
    tours: Costs,
}

impl ExpectedWalks {
    pub fn of(knowledge: &Knowledge, posterior: &Posterior, budget: &mut Budget) -> Option<Self> {
        let entry_costs =
            GRID.cells().map(|cell| 1.0 + posterior.risk(cell) * walk_back(cell)).collect();
        Some(Self { tours: mean_tours(knowledge, posterior, &entry_costs, budget)?, entry_costs })
    }

    /// The expected steps for a hunter who stands on `cell`.
    pub fn from(&self, cell: Cell) -> f32 {
        self.tours[GRID.index(cell)]
    }

    /// The expected steps for a hunter who steps onto `cell` next, that step included.
    pub fn by_way_of(&self, cell: Cell) -> f32 {
        self.entry_costs[GRID.index(cell)] + self.from(cell)
    }
}

/// How many bits the distances at `cell` would tell about where the diamonds are.
pub fn information(knowledge: &Knowledge, cell: Cell) -> f32 {
    let of_diamond = |places: &Vec<Cell>| {
        let mut distances: Vec<u8> = places.iter().map(|place| place.distance(cell)).collect();
        distances.sort_unstable();
        let shares =
            distances.chunk_by(|a, b| a == b).map(|d| d.len() as f32 / places.len() as f32);
        shares.map(|share| -share * share.log2()).sum::<f32>()
    };
    knowledge.uncollected().map(|diamond| of_diamond(&knowledge.places[diamond])).sum()
}

/// Computes the cost of the tour from each cell, as a mean over the sampled layouts.
fn mean_tours(
    knowledge: &Knowledge,
    posterior: &Posterior,
    entry_costs: &Costs,
    budget: &mut Budget,
) -> Option<Costs> {
    let layouts = &posterior.layouts[..posterior.layouts.len().min(PLANNED_LAYOUTS)];
    // Layouts that differ only in their guards share one tour.
    let mut shares = BTreeMap::<Vec<Cell>, f32>::new();
    for layout in layouts {
        let diamonds = knowledge.uncollected().map(|diamond| layout[diamond].diamond).collect();
        *shares.entry(diamonds).or_default() += 1.0 / layouts.len() as f32;
    }
    let mut paths_to = BTreeMap::new();
    for &diamond in shares.keys().flatten() {
        paths_to
            .entry(diamond)
            .or_insert_with(|| cheapest_paths([(diamond, 0.0)], entry_costs, |_| true));
    }
    let mut means = vec![0.0; GRID.area()];
    for (diamonds, share) in shares {
        budget.spend(WORK_PER_PLAN)?;
        let stops: Vec<_> = diamonds.iter().map(|d| (GRID.index(*d), &paths_to[d])).collect();
        // For each diamond that could come first, this is the cost of the tour from there.
        let rests: Vec<f32> =
            (0..stops.len()).map(|i| cheapest_tour(&stops, stops[i].0, 1 << i)).collect();
        for (cell, mean) in means.iter_mut().enumerate() {
            let tours =
                stops.iter().zip(&rests).map(|((_, path_costs), rest)| path_costs[cell] + rest);
            *mean += share * tours.fold(f32::INFINITY, f32::min);
        }
    }
    Some(means)
}

/// The cost of the cheapest way from the cell `from` through the stops that are not in the bit set
/// `done`. A stop is a diamond's cell, with the cost of reaching it from each cell.
fn cheapest_tour(stops: &[(usize, &Costs)], from: usize, done: u8) -> f32 {
    let open = stops.iter().enumerate().filter(|(stop, _)| done & (1 << stop) == 0);
    let tours = open.map(|(stop, (cell, path_costs))| {
        path_costs[from] + cheapest_tour(stops, *cell, done | (1 << stop))
    });
    tours.reduce(f32::min).unwrap_or(0.0)
}

/// Computes for each cell the least cost of reaching a goal plus that goal's own cost, by
/// Dijkstra's algorithm.
fn cheapest_paths(
    goals: impl IntoIterator<Item = (Cell, f32)>,
    entry_costs: &Costs,
    is_on_the_way: impl Fn(Cell) -> bool,
) -> Costs {
    let mut costs = vec![f32::INFINITY; GRID.area()];
    // Floats that are not negative sort as their bits do.
    let entry = |(cell, cost): (Cell, f32)| Reverse((cost.to_bits(), cell));
    let mut pending: BinaryHeap<_> = goals.into_iter().map(entry).collect();
    while let Some(Reverse((cost, cell))) = pending.pop() {
        let cost = f32::from_bits(cost);
        let index = GRID.index(cell);
        if cost < costs[index] {
            costs[index] = cost;
            let around = Direction::ALL.into_iter().filter_map(|to| GRID.step(cell, to));
            let open =
                around.filter(|&from| is_on_the_way(from) && costs[GRID.index(from)].is_infinite());
            pending.extend(open.map(|from| entry((from, cost + entry_costs[index]))));
        }
    }
    costs
}
