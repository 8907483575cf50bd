//! Counts, draws and lists the layouts that fit the constraints.
//!
//! There are two levels of [`CountGraph`]. Each connected component has one, which counts its
//! layouts for each number of treasures. A last one combines these: it distributes the hidden
//! treasures over the components and the free cells, which no constraint names.

use super::components::{self, Group};
use super::constraints::Constraints;
use super::count_graph::{CountGraph, FrontierNode, State, Transition};
use super::tallies::TallySlots;
use crate::coach::budget::Budget;
use crate::coach::probability::{clamp_unproven, fixed_dealer, ln_choose};
use crate::game::Dealer;

/// The unknown cells that hold a treasure.
pub type Layout = Vec<usize>;

pub struct LayoutCounts {
    components: Vec<Component>,
    free_cells: Vec<usize>,
    /// This graph has a layer for each component, and a last one for the free cells.
    distribution: CountGraph,
    /// Whether every layout was counted. Otherwise the counts are estimated from a sample.
    pub exact: bool,
}

struct Component {
    groups: Vec<Group>,
    /// This graph has a layer for each group, and ends in a node for each number of treasures.
    graph: CountGraph,
    exact: bool,
}

/// The expected numbers of treasures and of empty cells among some interchangeable cells.
#[derive(Clone, Copy, Default)]
struct Expected {
    treasures: f64,
    empty: f64,
}

impl Expected {
    /// Adds the case, which has this `chance`, that `placed` of the `cells` hold a treasure.
    fn add(&mut self, cells: &[usize], placed: usize, chance: f64) {
        self.treasures += chance * placed as f64;
        self.empty += chance * (cells.len() - placed) as f64;
    }
}

impl LayoutCounts {
    /// Counts the layouts, and samples wherever a component has more than `width` states in a
    /// layer. Returns `None` also if no sample fits, or if too many constraints are half done at
    /// once.
    pub fn count(constraints: &Constraints, width: usize, budget: &mut Budget) -> Option<Self> {
        let (grouped, free_cells) = components::split(constraints);
        let dealer = &mut fixed_dealer();
        let mut components = Vec::new();
        for groups in grouped {
            components.push(Component::count(groups, constraints, width, dealer, budget)?);
        }
        components.sort_by_key(|component| component.graph.frontier.len());

        let hidden = constraints.hidden_treasures;
        let place = |state: State, placed, ln_ways| {
            let to = State { treasures: state.treasures + placed, ..state };
            (to.treasures <= hidden).then_some(Transition { to, placed, ln_ways })
        };
        let mut distribution = CountGraph::new();
        for component in &components {
            distribution.add_layer(budget, |state| {
                let totals = component.graph.frontier.iter();
                totals.map_while(move |total| place(state, total.state.treasures, total.ln_ways))
            })?;
        }
        // The free cells take all that is left, so the graph ends in a single node.
        distribution.add_layer(budget, |state| {
            let rest = hidden - state.treasures;
            if rest > free_cells.len() {
                return None;
            }
            place(state, rest, ln_choose(free_cells.len(), rest))
        })?;
        let exact = components.iter().all(|component| component.exact);
        Some(Self { components, free_cells, distribution, exact })
    }

    /// The natural logarithm of the number of layouts.
    pub fn ln_layouts(&self) -> f64 {
        self.distribution.frontier[0].ln_ways
    }

    /// Computes each cell's chance of a treasure.
    pub fn chances(&self, constraints: &Constraints) -> Vec<Option<f32>> {
        // For each component, this gets the chance of each number of treasures in it.
        let mut total_chances: Vec<Vec<f64>> = self
            .components
            .iter()
            .map(|component| vec![0.0; component.most_treasures() + 1])
            .collect();
        let mut in_free_cells = Expected::default();
        self.distribution.for_each_edge_chance(
            |_| 1.0,
            |layer, placed, chance| match total_chances.get_mut(layer) {
                Some(chances) => chances[placed] += chance,
                None => in_free_cells.add(&self.free_cells, placed, chance),
            },
        );

        // Every cell starts with the figures of the free cells, and a constrained one then gets
        // those of its group.
        let mut by_cell = vec![in_free_cells; constraints.states.len()];
        for (Component { groups, graph, .. }, chances) in self.components.iter().zip(total_chances)
        {
            let mut by_group = vec![Expected::default(); groups.len()];
            graph.for_each_edge_chance(
                |total| chances[total.state.treasures],
                |layer, placed, chance| by_group[layer].add(&groups[layer].cells, placed, chance),
            );
            for (group, expected) in groups.iter().zip(by_group) {
                for &cell in &group.cells {
                    by_cell[cell] = expected;
                }
            }
        }
        constraints.chances(|cell| match by_cell[cell] {
            Expected { treasures: 0.0, .. } if self.exact => 0.0,
            Expected { empty: 0.0, .. } if self.exact => 1.0,
            Expected { treasures, empty } => clamp_unproven(treasures / (treasures + empty)),
        })
    }

    /// Replaces `layout` with a random one, each as likely as any other.
    pub fn draw(&self, layout: &mut Layout, dealer: &mut Dealer) {
        layout.clear();
        let last_node = self.distribution.frontier[0].node;
        self.distribution.draw(last_node, dealer, |layer, placed, dealer| {
            match self.components.get(layer) {
                Some(component) => component.draw(placed, layout, dealer),
                None => draw_cells(&self.free_cells, placed, layout, dealer),
            }
        });
    }

    /// Lists all the layouts. The caller has to make sure that they are few.
    pub fn list(&self) -> Vec<Layout> {
        let mut layouts = Vec::new();
        self.distribution.for_each_path(self.distribution.frontier[0].node, |placed_by_layer| {
            let components = self.components.iter().zip(placed_by_layer);
            let in_components = components.map(|(component, &placed)| component.list(placed));
            let in_free_cells = subsets(&self.free_cells, placed_by_layer[self.components.len()]);
            layouts.extend(product(in_components.chain([in_free_cells])));
        });
        layouts
    }
}

impl Component {
    fn count(
        groups: Vec<Group>,
        constraints: &Constraints,
        width: usize,
        dealer: &mut Dealer,
        budget: &mut Budget,
    ) -> Option<Self> {
        let hidden = constraints.hidden_treasures;
        // Sampling favours the states whose number of treasures suits the board's density.
        let ln_odds = ((hidden + 1) as f64 / (constraints.unknown_cells - hidden + 1) as f64).ln();
        let ln_weight = |node: &FrontierNode| node.ln_ways + node.state.treasures as f64 * ln_odds;
        let mut slots = TallySlots::new(constraints);
        let mut graph = CountGraph::new();
        let mut exact = true;
        for group in &groups {
            if graph.prune(width, ln_weight, dealer) {
                exact = false;
            }
            let checks = slots.advance(group)?;
            let size = group.cells.len();
            let place = |state: State, placed: usize| {
                let tallies = checks.apply(state.tallies, placed)?;
                let to = State { treasures: state.treasures + placed, tallies };
                Some(Transition { to, placed, ln_ways: ln_choose(size, placed) })
            };
            graph.add_layer(budget, |state| {
                let most = size.min(hidden - state.treasures);
                (0..=most).filter_map(move |placed| place(state, placed))
            })?;
        }
        Some(Self { groups, graph, exact })
    }

    fn most_treasures(&self) -> usize {
        self.graph.frontier.last().map_or(0, |total| total.state.treasures)
    }

    /// The final node that stands for this many treasures in the component.
    fn node_with(&self, treasures: usize) -> usize {
        let totals = &self.graph.frontier;
        totals[totals.partition_point(|total| total.state.treasures < treasures)].node
    }

    /// Adds a random one of the component's layouts with this many treasures to `layout`.
    fn draw(&self, treasures: usize, layout: &mut Layout, dealer: &mut Dealer) {
        self.graph.draw(self.node_with(treasures), dealer, |layer, placed, dealer| {
            draw_cells(&self.groups[layer].cells, placed, layout, dealer);
        });
    }

    fn list(&self, treasures: usize) -> Vec<Layout> {
        let mut layouts = Vec::new();
        self.graph.for_each_path(self.node_with(treasures), |placed_by_layer| {
            let filled = self.groups.iter().zip(placed_by_layer).filter(|(_, placed)| **placed > 0);
            layouts.extend(product(filled.map(|(group, &placed)| subsets(&group.cells, placed))));
        });
        layouts
    }
}

/// Adds `placed` of the `cells` to `layout`, at random.
fn draw_cells(cells: &[usize], placed: usize, layout: &mut Layout, dealer: &mut Dealer) {
    if placed > 16 {
        return layout.extend(dealer.draw(cells.to_vec(), placed));
    }
    // For a few cells, Floyd's sampling algorithm is quicker, since it needs no copy.
    let first = layout.len();
    for last in cells.len() - placed..cells.len() {
        let drawn = cells[dealer.below(last + 1)];
        layout.push(if layout[first..].contains(&drawn) { cells[last] } else { drawn });
    }
}

/// Every way to pick `placed` of the `cells`.
fn subsets(cells: &[usize], placed: usize) -> Vec<Layout> {
    let mut picked: Vec<usize> = (0..placed).collect();
    let mut all = Vec::new();
    loop {
        all.push(picked.iter().map(|&index| cells[index]).collect());
        // The last index that can still grow does so, and those after it follow directly behind.
        let Some(moved) = (0..placed).rfind(|&i| picked[i] < cells.len() - placed + i) else {
            return all;
        };
        let next = picked[moved] + 1;
        for (index, value) in picked[moved..].iter_mut().zip(next..) {
            *index = value;
        }
    }
}

/// The Cartesian product: every way to join one layout of each list.
fn product(lists: impl Iterator<Item = Vec<Layout>>) -> Vec<Layout> {
    lists.fold(vec![Layout::new()], |mut heads, tails| {
        if let [tail] = &tails[..] {
            for head in &mut heads {
                head.extend(tail);
            }
            return heads;
        }
        heads.iter().flat_map(|head| tails.iter().map(|tail| [&head[..], tail].concat())).collect()
    })
}
