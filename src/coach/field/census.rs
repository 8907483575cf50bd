//! Counts, draws and lists the layouts that fit the clues.
//!
//! Each part is counted by its number of treasures. A last lattice shares the treasures out among
//! the parts and the free cells.

use super::clues::Clues;
use super::lattice::{Choice, End, Lattice, State};
use super::parts::{self, Group};
use crate::coach::chance::{fixed_dealer, ln_choose, unproven};
use crate::coach::work::Work;
use crate::game::{Dealer, Variant};

/// The unknown cells that hold a treasure.
pub type Layout = Vec<usize>;

pub struct Census {
    parts: Vec<Part>,
    free: Vec<usize>,
    /// A layer for each part, and one for the free cells.
    shares: Lattice,
    /// Otherwise it is made of a sample of the layouts.
    pub exact: bool,
}

struct Part {
    groups: Vec<Group>,
    /// A layer for each group.
    lattice: Lattice,
    exact: bool,
}

/// What a rule asks of a state once a group is filled.
struct Check {
    shift: u32,
    need: usize,
    cells_to_come: usize,
}

impl Census {
    /// Samples wherever a part has more than `width` states. `None` if the budget runs out, or if
    /// no sample fits.
    pub fn take(clues: &Clues, width: usize, work: &mut Work) -> Option<Self> {
        let (parts, free) = parts::split(clues);
        let dealer = &mut fixed_dealer();
        let count = |groups| Part::count(groups, clues, width, dealer, work);
        let mut parts: Vec<Part> = parts.into_iter().map(count).collect::<Option<_>>()?;
        parts.sort_by_key(|part| part.lattice.ends.len());
        let mut shares = Lattice::new();
        let choice = |state: State, take, ln_ways| {
            let to = State { treasures: state.treasures + take, ..state };
            (to.treasures <= clues.hidden).then_some(Choice { to, take, ln_ways })
        };
        for part in &parts {
            shares.grow(work, |state| {
                let ends = part.lattice.ends.iter();
                ends.map_while(move |end| choice(state, end.state.treasures, end.ln_ways))
            })?;
        }
        shares.grow(work, |state| {
            let rest = Some(clues.hidden - state.treasures).filter(|&rest| rest <= free.len())?;
            choice(state, rest, ln_choose(free.len(), rest))
        })?;
        Some(Self { exact: parts.iter().all(|part| part.exact), parts, free, shares })
    }

    pub fn ln_layouts(&self) -> f64 {
        self.shares.ends[0].ln_ways
    }

    pub fn chances(&self, clues: &Clues) -> Vec<Option<f32>> {
        let mut weights = vec![(0.0, 0.0); clues.spots.len()];
        let mut settle = |cells: &[usize], weight| cells.iter().for_each(|&c| weights[c] = weight);
        let weigh = |(full, empty): &mut (f64, f64), cells: &[usize], take: usize, chance: f64| {
            *full += chance * take as f64;
            *empty += chance * (cells.len() - take) as f64;
        };
        let mut totals: Vec<_> = self.parts.iter().map(|part| vec![0.0; part.most() + 1]).collect();
        let mut free = (0.0, 0.0);
        let share = |layer: usize, take: usize, chance| match totals.get_mut(layer) {
            Some(totals) => totals[take] += chance,
            None => weigh(&mut free, &self.free, take, chance),
        };
        self.shares.flow(|_| 1.0, share);
        settle(&self.free, free);
        for (Part { groups, lattice, .. }, totals) in self.parts.iter().zip(totals) {
            let mut sums = vec![(0.0, 0.0); groups.len()];
            lattice.flow(
                |end| totals[end.state.treasures],
                |layer, take, chance| weigh(&mut sums[layer], &groups[layer].cells, take, chance),
            );
            groups.iter().zip(sums).for_each(|(group, sum)| settle(&group.cells, sum));
        }
        clues.chances(|cell| match weights[cell] {
            (0.0, _) if self.exact => 0.0,
            (_, 0.0) if self.exact => 1.0,
            (full, empty) => unproven(full / (full + empty)),
        })
    }

    /// Replaces `layout` with a random one, each as likely as any other.
    pub fn draw(&self, layout: &mut Layout, dealer: &mut Dealer) {
        layout.clear();
        self.shares.draw(self.shares.ends[0].node, dealer, |layer, take, dealer| {
            let Some(part) = self.parts.get(layer) else {
                return draw_cells(&self.free, take, layout, dealer);
            };
            part.lattice.draw(part.end(take), dealer, |layer, take, dealer| {
                draw_cells(&part.groups[layer].cells, take, layout, dealer);
            });
        });
    }

    /// All the layouts. The caller sees to it that they are few.
    pub fn list(&self) -> Vec<Layout> {
        let mut layouts = Vec::new();
        self.shares.each_path(self.shares.ends[0].node, |takes| {
            let parts = self.parts.iter().zip(takes).map(|(part, &take)| part.list(take));
            layouts.extend(product(parts.chain([subsets(&self.free, takes[self.parts.len()])])));
        });
        layouts
    }
}

impl Part {
    fn count(
        groups: Vec<Group>,
        clues: &Clues,
        width: usize,
        dealer: &mut Dealer,
        work: &mut Work,
    ) -> Option<Self> {
        let (bits, is_capped) = match clues.variant {
            Variant::Dig => (4, true),
            Variant::Hotcold => (1, false),
        };
        let mask: u128 = (1 << bits) - 1;
        let ln_odds = ((clues.hidden + 1) as f64 / (clues.unknown - clues.hidden + 1) as f64).ln();
        let promise = |end: &End| end.ln_ways + end.state.treasures as f64 * ln_odds;
        // Each half-done rule, with the cells that it has to come.
        let mut slots = vec![(usize::MAX, 0); (u128::BITS / bits) as usize];
        let (mut lattice, mut exact) = (Lattice::new(), true);
        for Group { cells, rules } in &groups {
            exact &= !lattice.thin(width, promise, dealer);
            for &rule in rules {
                if slots.iter().all(|slot| slot.0 != rule) {
                    *slots.iter_mut().find(|slot| slot.1 == 0)? =
                        (rule, clues.rules[rule].cells.len());
                }
            }
            let mut checks = Vec::new();
            for (slot, (rule, to_come)) in (0..).zip(&mut slots) {
                if rules.contains(rule) {
                    *to_come -= cells.len();
                    let need = clues.rules[*rule].need;
                    checks.push(Check { shift: slot * bits, need, cells_to_come: *to_come });
                }
            }
            let fill = |state: State, take: usize| {
                let mut tallies = state.tallies;
                for &Check { shift, need, cells_to_come } in &checks {
                    let tally = ((tallies >> shift) & mask) as usize + take;
                    if (is_capped && tally > need) || tally + cells_to_come < need {
                        return None;
                    }
                    let kept = if cells_to_come == 0 { 0 } else { tally.min(need) };
                    tallies = (tallies & !(mask << shift)) | ((kept as u128) << shift);
                }
                let to = State { treasures: state.treasures + take, tallies };
                Some(Choice { to, take, ln_ways: ln_choose(cells.len(), take) })
            };
            lattice.grow(work, |state| {
                let most = cells.len().min(clues.hidden - state.treasures);
                (0..=most).filter_map(move |take| fill(state, take))
            })?;
        }
        Some(Self { groups, lattice, exact })
    }

    fn most(&self) -> usize {
        self.lattice.ends.last().map_or(0, |end| end.state.treasures)
    }

    fn end(&self, treasures: usize) -> usize {
        let ends = &self.lattice.ends;
        ends[ends.partition_point(|end| end.state.treasures < treasures)].node
    }

    fn list(&self, treasures: usize) -> Vec<Layout> {
        let mut layouts = Vec::new();
        self.lattice.each_path(self.end(treasures), |takes| {
            let filled = self.groups.iter().zip(takes).filter(|(_, take)| **take > 0);
            layouts.extend(product(filled.map(|(group, &take)| subsets(&group.cells, take))));
        });
        layouts
    }
}

/// Adds `take` of the `cells` to `layout`, at random.
fn draw_cells(cells: &[usize], take: usize, layout: &mut Layout, dealer: &mut Dealer) {
    if take > 16 {
        return layout.extend(dealer.draw(cells.to_vec(), take));
    }
    // Floyd's method spares the copy.
    let first = layout.len();
    for last in cells.len() - take..cells.len() {
        let drawn = cells[dealer.below(last + 1)];
        layout.push(if layout[first..].contains(&drawn) { cells[last] } else { drawn });
    }
}

/// Every way to pick `take` of the `cells`.
fn subsets(cells: &[usize], take: usize) -> Vec<Layout> {
    let (mut picked, mut all): (Vec<usize>, _) = ((0..take).collect(), Vec::new());
    loop {
        all.push(picked.iter().map(|&index| cells[index]).collect());
        let Some(moved) = (0..take).rfind(|&i| picked[i] < cells.len() - take + i) else {
            return all;
        };
        let next = picked[moved] + 1;
        picked[moved..].iter_mut().zip(next..).for_each(|(index, next)| *index = next);
    }
}

/// Every way to join one layout of each list.
fn product(lists: impl Iterator<Item = Vec<Layout>>) -> Vec<Layout> {
    lists.fold(vec![Layout::new()], |mut heads, tails| {
        if let [tail] = &tails[..] {
            heads.iter_mut().for_each(|head| head.extend(tail));
            return heads;
        }
        heads.iter().flat_map(|head| tails.iter().map(|tail| [&head[..], tail].concat())).collect()
    })
}
