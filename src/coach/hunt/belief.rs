//! Samples the layouts that fit a trail.

use super::GRID;
use super::trail::{Cells, Trail};
use crate::coach::chance::{fixed_dealer, unproven, weighted};
use crate::coach::work::Work;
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
type Options = [Vec<Pair>; Hunt::DIAMONDS];

pub struct Belief {
    options: Options,
    pub layouts: Vec<Layout>,
    /// Row by row, the chance of a guard.
    risks: Vec<f32>,
}

impl Belief {
    pub fn of(trail: &Trail, work: &mut Work) -> Option<Self> {
        let cases = cases(trail);
        let mut dealer = fixed_dealer();
        let mut layouts = Vec::new();
        let mut draw = || {
            let (options, _) = weighted(&cases, |case| case.1, &mut dealer)?;
            let mut layout = [options[0][0]; Hunt::DIAMONDS];
            for (pair, options) in layout.iter_mut().zip(options) {
                *pair = *weighted(options, |pair| pair.weight, &mut dealer)?;
            }
            Some(layout)
        };
        for _ in 0..MOST_TRIES {
            work.spend(WORK_PER_TRY)?;
            layouts.extend(Some(draw()?).filter(is_apart));
            if layouts.len() == SAMPLES {
                break;
            }
        }
        if layouts.is_empty() {
            layouts.push(draw()?);
        }
        let options: Options = std::array::from_fn(|diamond| {
            cases.iter().flat_map(|(options, _)| &options[diamond]).copied().collect()
        });
        let risks = chances(&options, &layouts, 0..Hunt::DIAMONDS, |pair| pair.guard);
        let mut belief = Self { options, layouts, risks };
        trail.guards.iter().for_each(|&guard| belief.risks[GRID.index(guard)] = 1.0);
        Some(belief)
    }

    pub fn risk(&self, cell: Cell) -> f32 {
        self.risks[GRID.index(cell)]
    }

    /// Row by row, the chance of a diamond that is still to be found.
    pub fn diamond_chances(&self, trail: &Trail) -> Vec<f32> {
        chances(&self.options, &self.layouts, trail.wanted(), |pair| pair.diamond)
    }

    pub fn places(&self, diamond: usize) -> Vec<Cell> {
        let mut places: Vec<Cell> = self.options[diamond].iter().map(|pair| pair.diamond).collect();
        places.sort_unstable();
        places.dedup();
        places
    }
}

/// For each way to say whose guards the hunter has met: each diamond's options, and its weight.
fn cases(trail: &Trail) -> Vec<(Options, f64)> {
    let pairs = |diamond: Cell| {
        let weight = 1.0 / GRID.neighbours(diamond).count() as f64;
        let posts = GRID.neighbours(diamond).filter(|&guard| !trail.safe.has(guard));
        posts.map(move |guard| Pair { diamond, guard, weight })
    };
    let all: Options = trail.places.each_ref().map(|p| p.iter().copied().flat_map(pairs).collect());
    let mut owners = vec![[None; Hunt::DIAMONDS]];
    for &guard in &trail.guards {
        let assign = |met: [Option<Cell>; Hunt::DIAMONDS]| {
            (0..Hunt::DIAMONDS).filter(move |&owner| met[owner].is_none()).map(move |owner| {
                std::array::from_fn(
                    |diamond| if diamond == owner { Some(guard) } else { met[diamond] },
                )
            })
        };
        owners = owners.into_iter().flat_map(assign).collect();
    }
    let case = |met: [Option<Cell>; Hunt::DIAMONDS]| {
        let mut options = all.clone();
        for (options, met) in options.iter_mut().zip(met) {
            options.retain(|pair| met == trail.guards.contains(&pair.guard).then_some(pair.guard));
        }
        while drop_clashes(&mut options) {}
        let weights = options.iter().map(|pairs| pairs.iter().map(|pair| pair.weight).sum::<f64>());
        let weight = weights.product();
        (weight > 0.0).then_some((options, weight))
    };
    owners.into_iter().filter_map(case).collect()
}

/// Drops the options that use a cell which another pair cannot do without. Tells if there were any.
fn drop_clashes(options: &mut Options) -> bool {
    let before: usize = options.iter().map(Vec::len).sum();
    for owner in 0..Hunt::DIAMONDS {
        let Some(&first) = options[owner].first() else { return false };
        for cell in [first.diamond, first.guard] {
            let uses = |pair: &Pair| pair.diamond == cell || pair.guard == cell;
            if options[owner].iter().all(uses) {
                let others = (0..Hunt::DIAMONDS).filter(|&other| other != owner);
                others.for_each(|other| options[other].retain(|pair| !uses(pair)));
            }
        }
    }
    options.iter().map(Vec::len).sum::<usize>() < before
}

fn is_apart(layout: &Layout) -> bool {
    let mut used = Cells::default();
    layout.iter().all(|pair| used.insert(pair.diamond) && used.insert(pair.guard))
}

/// Each cell's chance of being the `part` of one of the `diamonds`. The options give the proofs.
fn chances(
    options: &Options,
    layouts: &[Layout],
    diamonds: impl Iterator<Item = usize>,
    part: fn(&Pair) -> Cell,
) -> Vec<f32> {
    let (mut possible, mut certain) = (Cells::default(), Cells::default());
    let mut counts = vec![0; GRID.area()];
    for diamond in diamonds {
        let first = part(&options[diamond][0]);
        if options[diamond].iter().all(|pair| part(pair) == first) {
            certain.insert(first);
        }
        for pair in &options[diamond] {
            possible.insert(part(pair));
        }
        layouts.iter().for_each(|layout| counts[GRID.index(part(&layout[diamond]))] += 1);
    }
    let chance = |(cell, count): (Cell, u32)| match (certain.has(cell), possible.has(cell)) {
        (true, _) => 1.0,
        (_, false) => 0.0,
        _ => unproven(f64::from(count) / layouts.len() as f64),
    };
    GRID.cells().zip(counts).map(chance).collect()
}
