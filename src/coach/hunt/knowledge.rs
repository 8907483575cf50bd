//! What a hunter has learnt so far: which cells are safe, where guards stand, and where each
//! diamond can be.
//!
//! Each new cell shows the distance to every diamond, which narrows down that diamond's possible
//! places.

use super::GRID;
use crate::game::{Cell, Hunt};

/// A set of the hunt's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(u128);

impl CellSet {
    pub fn contains(self, cell: Cell) -> bool {
        (self.0 >> GRID.index(cell)) & 1 == 1
    }

    /// Adds the cell, and returns whether it is new.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        self.0 |= 1 << GRID.index(cell);
        is_new
    }
}

#[derive(Clone, Debug)]
pub struct Knowledge {
    pub hunter: Cell,
    pub lives: u8,
    pub is_over: bool,
    /// Where each diamond can be, or where it was collected.
    pub places: [Vec<Cell>; Hunt::DIAMONDS],
    pub collected: [bool; Hunt::DIAMONDS],
    /// Where the hunter has stood.
    pub safe: CellSet,
    /// Where the hunter was caught.
    pub guards: Vec<Cell>,
}

impl Knowledge {
    pub fn new(hunt: &Hunt) -> Self {
        let mut knowledge = Self {
            hunter: Hunt::START,
            lives: Hunt::LIVES,
            is_over: false,
            places: std::array::from_fn(|_| GRID.cells().filter(|&c| c != Hunt::START).collect()),
            collected: [false; Hunt::DIAMONDS],
            safe: CellSet::default(),
            guards: Vec::new(),
        };
        knowledge.observe(hunt);
        knowledge.safe.insert(Hunt::START);
        knowledge
    }

    /// Takes in what the hunt shows after one more step.
    pub fn observe(&mut self, hunt: &Hunt) {
        self.hunter = hunt.hunter();
        self.lives = hunt.lives();
        self.is_over = hunt.ending().is_some();
        if let Some(guard) = hunt.caught_at().filter(|guard| !self.guards.contains(guard)) {
            self.guards.push(guard);
            for places in &mut self.places {
                places.retain(|&place| place != guard);
            }
        }
        if !self.safe.insert(self.hunter) {
            return;
        }
        for (diamond, distance) in hunt.distances().into_iter().enumerate() {
            let was_collected = std::mem::replace(&mut self.collected[diamond], distance.is_none());
            // A diamond that was collected before the first observation can have lain anywhere.
            let is_just_found = !was_collected && hunt.earlier_distances()[diamond].is_some();
            if let Some(distance) = distance.or(is_just_found.then_some(0)) {
                self.places[diamond].retain(|place| place.distance(self.hunter) == distance);
            }
        }
    }

    /// The diamonds that are still to be found.
    pub fn uncollected(&self) -> impl Iterator<Item = usize> {
        (0..Hunt::DIAMONDS).filter(|&diamond| !self.collected[diamond])
    }
}
