//! Counts the ways through a row of choices, by merging the ways that lead to the same state.
//!
//! Counts are kept as logarithms: a large board has up to 10^3000 layouts.

use std::ops::Range;

use crate::coach::chance::{fraction, weighted};
use crate::coach::work::Work;
use crate::game::Dealer;

const WORK_PER_EDGE: usize = 32;

/// All that later choices need to know of earlier ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub treasures: usize,
    /// The treasures that each half-done rule has so far, packed.
    pub tallies: u128,
}

/// To place `take` more treasures, which can be done in `exp(ln_ways)` ways.
pub struct Choice {
    pub to: State,
    pub take: usize,
    pub ln_ways: f64,
}

pub struct End {
    pub state: State,
    pub ln_ways: f64,
    pub node: usize,
}

struct Edge {
    from: u32,
    take: u16,
    /// Of the ways into its node, the share that comes by this edge.
    share: f64,
}

struct Node {
    layer: u32,
    edges: Range<u32>,
}

pub struct Lattice {
    /// The first is the start. Edges come from earlier nodes only.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    layers: u32,
    /// The last layer, by its treasures.
    pub ends: Vec<End>,
}

impl Lattice {
    pub fn new() -> Self {
        let start = End { state: State::default(), ln_ways: 0.0, node: 0 };
        let nodes = vec![Node { layer: 0, edges: 0..0 }];
        Self { nodes, edges: Vec::new(), layers: 0, ends: vec![start] }
    }

    /// Adds a layer.
    pub fn grow<I: IntoIterator<Item = Choice>>(
        &mut self,
        work: &mut Work,
        choices: impl Fn(State) -> I,
    ) -> Option<()> {
        let mut ways = Vec::new();
        for end in self.ends.drain(..) {
            let before = ways.len();
            let onward =
                |way: Choice| (end.node, Choice { ln_ways: way.ln_ways + end.ln_ways, ..way });
            ways.extend(choices(end.state).into_iter().map(onward));
            work.spend((ways.len() - before).max(1) * WORK_PER_EDGE)?;
        }
        ways.sort_by_key(|(_, way)| way.to);
        for alike in ways.chunk_by(|a, b| a.1.to == b.1.to) {
            let most = alike.iter().map(|(_, way)| way.ln_ways).fold(f64::MIN, f64::max);
            let first = self.edges.len();
            self.edges.extend(alike.iter().map(|(from, way)| Edge {
                from: *from as u32,
                take: way.take as u16,
                share: (way.ln_ways - most).exp(),
            }));
            let total: f64 = self.edges[first..].iter().map(|edge| edge.share).sum();
            self.edges[first..].iter_mut().for_each(|edge| edge.share /= total);
            let (state, node) = (alike[0].1.to, self.nodes.len());
            self.ends.push(End { state, ln_ways: most + total.ln(), node });
            self.nodes
                .push(Node { layer: self.layers, edges: first as u32..self.edges.len() as u32 });
        }
        self.layers += 1;
        (!self.ends.is_empty()).then_some(())
    }

    /// Keeps about `width` ends, drawn by their `promise`, and tells whether any were dropped.
    /// A survivor counts for as many as it stands for, so that all counts stay unbiased.
    pub fn thin(
        &mut self,
        width: usize,
        promise: impl Fn(&End) -> f64,
        dealer: &mut Dealer,
    ) -> bool {
        if self.ends.len() <= width {
            return false;
        }
        let most = self.ends.iter().map(&promise).fold(f64::MIN, f64::max);
        let weight = |end: &End| (promise(end) - most).exp();
        let scale = width as f64 / self.ends.iter().map(weight).sum::<f64>();
        let mut due = fraction(dealer);
        self.ends.retain_mut(|end| {
            let survival = (weight(end) * scale).min(1.0);
            end.ln_ways -= survival.ln();
            due += survival;
            let survives = due >= 1.0;
            due = due.fract();
            survives
        });
        true
    }

    /// Given each end's chance, tells `visit` the layer, take and chance of each possible edge.
    pub fn flow(&self, chance_of: impl Fn(&End) -> f64, mut visit: impl FnMut(usize, usize, f64)) {
        let mut chances = vec![0.0; self.nodes.len()];
        self.ends.iter().for_each(|end| chances[end.node] = chance_of(end));
        for node in (1..self.nodes.len()).rev() {
            if chances[node] > 0.0 {
                for edge in self.edges_into(node) {
                    // What is possible must not round to impossible.
                    let chance = (chances[node] * edge.share).max(1e-100);
                    chances[edge.from as usize] += chance;
                    visit(self.nodes[node].layer as usize, edge.take.into(), chance);
                }
            }
        }
    }

    /// Tells `visit` the layer and take of each edge of a random way to `node`.
    pub fn draw(
        &self,
        mut node: usize,
        dealer: &mut Dealer,
        mut visit: impl FnMut(usize, usize, &mut Dealer),
    ) {
        while let Some(edge) = weighted(self.edges_into(node), |edge| edge.share, dealer) {
            visit(self.nodes[node].layer as usize, edge.take.into(), dealer);
            node = edge.from as usize;
        }
    }

    /// Tells `visit` every way to `node`, as the take of each layer.
    pub fn each_path(&self, node: usize, mut visit: impl FnMut(&[usize])) {
        let mut takes = vec![0; self.layers as usize];
        let mut pending = Vec::new();
        let mut next = Some(node);
        while let Some(node) = next {
            if node == 0 {
                visit(&takes);
            }
            pending.extend(self.edges_into(node).iter().map(|edge| (self.nodes[node].layer, edge)));
            next = pending.pop().map(|(layer, edge)| {
                takes[layer as usize] = edge.take.into();
                edge.from as usize
            });
        }
    }

    fn edges_into(&self, node: usize) -> &[Edge] {
        let edges = &self.nodes[node].edges;
        &self.edges[edges.start as usize..edges.end as usize]
    }
}
