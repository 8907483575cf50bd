//! Plans the way through the diamonds, in steps, with each risk of a guard at its price.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::GRID;
use super::belief::Belief;
use super::trail::Trail;
use crate::coach::work::Work;
use crate::game::{Cell, Direction, Hunt};

/// What losing a life is worth in steps, by the lives left. With none left, it loses the game.
const LIFE_WORTH: [f32; Hunt::LIVES as usize + 1] = [150.0, 25.0, 6.0, 2.0];
/// The steps saved by one bit about where the diamonds are.
const BIT_WORTH: f32 = 0.5;
const PLANNED_LAYOUTS: usize = 100;
const WORK_PER_PLAN: usize = 10_000;
/// Dear but finite, since a sampled layout may have a diamond walled in.
const WALL: f32 = 10_000.0;

/// Steps by cell, row by row.
type Costs = Vec<f32>;

pub struct Step {
    pub direction: Direction,
    pub to: Cell,
    /// The steps that the rest of the hunt is likely to take, with the price of the risks.
    pub cost: f32,
}

/// The steps that a capture at `cell` costs: the walk back to it.
fn setback(cell: Cell) -> f32 {
    f32::from(Hunt::START.distance(cell))
}

/// The hunter's possible steps, the best first. `caution` scales the price of risks.
///
/// Every plan leads over safe cells to one that is new, so that following them never goes in circles.
pub fn steps(trail: &Trail, belief: &Belief, caution: f32, work: &mut Work) -> Option<Vec<Step>> {
    let toll = |cell: Cell| match belief.risk(cell) {
        1.0 => WALL,
        risk => 1.0 + caution * risk * (setback(cell) + LIFE_WORTH[usize::from(trail.lives)]),
    };
    let tolls: Costs = GRID.cells().map(toll).collect();
    let tours = mean_tours(trail, belief, &tolls, work)?;
    let is_new = |cell: Cell| !trail.safe.has(cell);
    let goals = GRID.cells().filter(|&cell| is_new(cell));
    let goals = goals.map(|c| (c, (tours[GRID.index(c)] - BIT_WORTH * bits(trail, c)).max(0.0)));
    let onward = cheapest(goals, &tolls, |cell| !is_new(cell));
    let step = |direction| {
        let to = GRID.step(trail.hunter, direction)?;
        Some(Step { direction, to, cost: tolls[GRID.index(to)] + onward[GRID.index(to)] })
    };
    let mut steps: Vec<Step> = Direction::ALL.into_iter().filter_map(step).collect();
    steps.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    Some(steps)
}

/// The steps that the rest of the hunt would take if the diamonds' places were known. A risk costs
/// only the walk back here, and a life nothing.
pub struct Walks {
    tolls: Costs,
    tours: Costs,
}

impl Walks {
    pub fn of(trail: &Trail, belief: &Belief, work: &mut Work) -> Option<Self> {
        let tolls = GRID.cells().map(|cell| 1.0 + belief.risk(cell) * setback(cell)).collect();
        Some(Self { tours: mean_tours(trail, belief, &tolls, work)?, tolls })
    }

    pub fn from(&self, cell: Cell) -> f32 {
        self.tours[GRID.index(cell)]
    }

    /// With the step onto it.
    pub fn by_way_of(&self, cell: Cell) -> f32 {
        self.tolls[GRID.index(cell)] + self.from(cell)
    }
}

/// What the distances at `cell` would tell of where the diamonds are.
pub fn bits(trail: &Trail, cell: Cell) -> f32 {
    let of_diamond = |places: &Vec<Cell>| {
        let mut distances: Vec<u8> = places.iter().map(|place| place.distance(cell)).collect();
        distances.sort_unstable();
        let shares =
            distances.chunk_by(|a, b| a == b).map(|d| d.len() as f32 / places.len() as f32);
        shares.map(|share| -share * share.log2()).sum::<f32>()
    };
    trail.wanted().map(|diamond| of_diamond(&trail.places[diamond])).sum()
}

/// From each cell, the cost of collecting all the diamonds, as a mean over the sampled layouts.
fn mean_tours(trail: &Trail, belief: &Belief, tolls: &Costs, work: &mut Work) -> Option<Costs> {
    let layouts = &belief.layouts[..belief.layouts.len().min(PLANNED_LAYOUTS)];
    let mut shares = BTreeMap::<Vec<Cell>, f32>::new();
    for layout in layouts {
        let diamonds = trail.wanted().map(|diamond| layout[diamond].diamond).collect();
        *shares.entry(diamonds).or_default() += 1.0 / layouts.len() as f32;
    }
    let mut ways = BTreeMap::new();
    for &diamond in shares.keys().flatten() {
        ways.entry(diamond).or_insert_with(|| cheapest([(diamond, 0.0)], tolls, |_| true));
    }
    let mut means = vec![0.0; GRID.area()];
    for (diamonds, share) in shares {
        work.spend(WORK_PER_PLAN)?;
        let stops: Vec<_> = diamonds.iter().map(|d| (GRID.index(*d), &ways[d])).collect();
        let rests: Vec<f32> = (0..stops.len()).map(|i| tour(&stops, stops[i].0, 1 << i)).collect();
        for (cell, mean) in means.iter_mut().enumerate() {
            let tours = stops.iter().zip(&rests).map(|((_, way), rest)| way[cell] + rest);
            *mean += share * tours.fold(f32::INFINITY, f32::min);
        }
    }
    Some(means)
}

/// The cheapest way from the cell `from` through the stops that are not in the set `done`.
fn tour(stops: &[(usize, &Costs)], from: usize, done: u8) -> f32 {
    let open = stops.iter().enumerate().filter(|(stop, _)| done & (1 << stop) == 0);
    let tours = open.map(|(stop, (cell, way))| way[from] + tour(stops, *cell, done | (1 << stop)));
    tours.reduce(f32::min).unwrap_or(0.0)
}

/// From each cell, the cost of reaching a goal plus that goal's own, by Dijkstra's method.
fn cheapest(
    goals: impl IntoIterator<Item = (Cell, f32)>,
    tolls: &Costs,
    is_on_the_way: impl Fn(Cell) -> bool,
) -> Costs {
    let mut costs = vec![f32::INFINITY; GRID.area()];
    // Floats that are not negative sort as their bits do.
    let entry = |(cell, cost): (Cell, f32)| Reverse((cost.to_bits(), cell));
    let mut pending: BinaryHeap<_> = goals.into_iter().map(entry).collect();
    while let Some(Reverse((cost, cell))) = pending.pop() {
        let (cost, index) = (f32::from_bits(cost), GRID.index(cell));
        if cost < costs[index] {
            costs[index] = cost;
            let around = Direction::ALL.into_iter().filter_map(|to| GRID.step(cell, to));
            let open =
                around.filter(|&from| is_on_the_way(from) && costs[GRID.index(from)].is_infinite());
            pending.extend(open.map(|from| entry((from, cost + tolls[index]))));
        }
    }
    costs
}
