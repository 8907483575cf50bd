//! Counts the ways through a sequence of decisions, by dynamic programming.
//!
//! The graph has a layer for each decision, which is how many treasures to place in some cells.
//! Ways that lead to the same [`State`] share a node, so the graph stays small while the number of
//! ways explodes. Walking the edges backwards then gives each decision's probability, a random way,
//! or all ways.
//!
//! Counts are kept as natural logarithms, since a large board has up to 10^3000 layouts.

use std::ops::Range;

use crate::coach::budget::Budget;
use crate::coach::probability::{choose_weighted, random_fraction};
use crate::game::Dealer;

const WORK_PER_EDGE: usize = 32;

/// All that later decisions need to know about earlier ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    /// The treasures placed so far.
    pub treasures: usize,
    /// How many treasures each half-done constraint has so far, packed into bit fields.
    pub tallies: u128,
}

/// A decision that leads `to` a state with `placed` more treasures, in `exp(ln_ways)` ways.
pub struct Transition {
    pub to: State,
    pub placed: usize,
    pub ln_ways: f64,
}

/// A node of the newest layer, which `exp(ln_ways)` ways reach.
pub struct FrontierNode {
    pub state: State,
    pub ln_ways: f64,
    pub node: usize,
}

/// A transition out of the node `from`. Its `ln_ways` counts all the way from the start.
struct Arrival {
    from: u32,
    to: State,
    placed: u16,
    ln_ways: f64,
}

struct Edge {
    from: u32,
    placed: u16,
    /// The share of the ways into its node that come by this edge.
    share: f64,
}

struct Node {
    layer: u32,
    /// The edges that lead into this node.
    edges: Range<u32>,
}

pub struct CountGraph {
    /// The first node is the start. Edges come from earlier nodes only.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    layers: u32,
    /// The newest layer, sorted by state, and so by its number of treasures.
    pub frontier: Vec<FrontierNode>,
}

impl CountGraph {
    pub fn new() -> Self {
        let start = FrontierNode { state: State::default(), ln_ways: 0.0, node: 0 };
        let nodes = vec![Node { layer: 0, edges: 0..0 }];
        Self { nodes, edges: Vec::new(), layers: 0, frontier: vec![start] }
    }

    /// Extends each frontier node by its `transitions`. Returns `None` also if no way goes on.
    pub fn add_layer<I: IntoIterator<Item = Transition>>(
        &mut self,
        budget: &mut Budget,
        transitions: impl Fn(State) -> I,
    ) -> Option<()> {
        let mut arrivals = Vec::new();
        for from in self.frontier.drain(..) {
            let count_before = arrivals.len();
            for Transition { to, placed, ln_ways } in transitions(from.state) {
                let ln_ways = ln_ways + from.ln_ways;
                arrivals.push(Arrival {
                    from: from.node as u32,
                    to,
                    placed: placed as u16,
                    ln_ways,
                });
            }
            budget.spend((arrivals.len() - count_before).max(1) * WORK_PER_EDGE)?;
        }
        arrivals.sort_by_key(|arrival| arrival.to);
        for same_state in arrivals.chunk_by(|a, b| a.to == b.to) {
            self.add_node(same_state);
        }
        self.layers += 1;
        (!self.frontier.is_empty()).then_some(())
    }

    /// Merges the arrivals at one state into a frontier node.
    fn add_node(&mut self, arrivals: &[Arrival]) {
        // The counts are divided by the largest, so that `exp` cannot overflow.
        let ln_largest = arrivals.iter().map(|arrival| arrival.ln_ways).fold(f64::MIN, f64::max);
        let first_edge = self.edges.len();
        self.edges.extend(arrivals.iter().map(|arrival| Edge {
            from: arrival.from,
            placed: arrival.placed,
            share: (arrival.ln_ways - ln_largest).exp(),
        }));
        let new_edges = &mut self.edges[first_edge..];
        let total: f64 = new_edges.iter().map(|edge| edge.share).sum();
        for edge in new_edges {
            edge.share /= total;
        }
        self.frontier.push(FrontierNode {
            state: arrivals[0].to,
            ln_ways: ln_largest + total.ln(),
            node: self.nodes.len(),
        });
        self.nodes
            .push(Node { layer: self.layers, edges: first_edge as u32..self.edges.len() as u32 });
    }

    /// Keeps about `width` frontier nodes, drawn by their weight, and returns whether it had to
    /// sample.
    ///
    /// This is systematic resampling. A survivor's count is divided by its chance to survive, so
    /// all counts stay unbiased.
    pub fn prune(
        &mut self,
        width: usize,
        ln_weight: impl Fn(&FrontierNode) -> f64,
        dealer: &mut Dealer,
    ) -> bool {
        if self.frontier.len() <= width {
            return false;
        }
        let ln_largest = self.frontier.iter().map(&ln_weight).fold(f64::MIN, f64::max);
        let weight = |entry: &FrontierNode| (ln_weight(entry) - ln_largest).exp();
        let scale = width as f64 / self.frontier.iter().map(weight).sum::<f64>();
        let mut accumulated = random_fraction(dealer);
        self.frontier.retain_mut(|entry| {
            let survival = (weight(entry) * scale).min(1.0);
            entry.ln_ways -= survival.ln();
            accumulated += survival;
            let survives = accumulated >= 1.0;
            accumulated = accumulated.fract();
            survives
        });
        true
    }

    /// Passes the chance of each frontier node back through the graph. `visit` gets each possible
    /// edge's layer, the treasures that it places, and its chance.
    pub fn for_each_edge_chance(
        &self,
        chance_of: impl Fn(&FrontierNode) -> f64,
        mut visit: impl FnMut(usize, usize, f64),
    ) {
        let mut chances = vec![0.0; self.nodes.len()];
        for entry in &self.frontier {
            chances[entry.node] = chance_of(entry);
        }
        for node in (1..self.nodes.len()).rev() {
            if chances[node] > 0.0 {
                for edge in self.edges_into(node) {
                    // What is possible must not round to impossible.
                    let chance = (chances[node] * edge.share).max(1e-100);
                    chances[edge.from as usize] += chance;
                    visit(self.nodes[node].layer as usize, edge.placed.into(), chance);
                }
            }
        }
    }

    /// Draws one of the ways to `node`, each equally likely. `visit` gets each edge's layer and the
    /// treasures that it places, from the last layer to the first.
    pub fn draw(
        &self,
        mut node: usize,
        dealer: &mut Dealer,
        mut visit: impl FnMut(usize, usize, &mut Dealer),
    ) {
        while let Some(edge) = choose_weighted(self.edges_into(node), |edge| edge.share, dealer) {
            visit(self.nodes[node].layer as usize, edge.placed.into(), dealer);
            node = edge.from as usize;
        }
    }

    /// Calls `visit` for every path to `node`, with the treasures that it places in each layer.
    pub fn for_each_path(&self, mut node: usize, mut visit: impl FnMut(&[usize])) {
        let mut placed_by_layer = vec![0; self.layers as usize];
        let mut pending = Vec::new();

        loop {
            if node == 0 {
                visit(&placed_by_layer);
            }
            let layer = self.nodes[node].layer as usize;
            pending.extend(self.edges_into(node).iter().map(|edge| (layer, edge)));
            let Some((layer, edge)) = pending.pop() else { return };
            placed_by_layer[layer] = edge.placed.into();
            node = edge.from as usize;
        }
    }

    fn edges_into(&self, node: usize) -> &[Edge] {
        let edges = &self.nodes[node].edges;
        &self.edges[edges.start as usize..edges.end as usize]
    }
}
