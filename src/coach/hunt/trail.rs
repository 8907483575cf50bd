//! What a hunter has seen so far.

use super::GRID;
use crate::game::{Cell, Hunt};

/// A set of the hunt's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub fn has(self, cell: Cell) -> bool {
        (self.0 >> GRID.index(cell)) & 1 == 1
    }

    /// Tells whether the cell is new.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.has(cell);
        self.0 |= 1 << GRID.index(cell);
        is_new
    }
}

#[derive(Clone, Debug)]
pub struct Trail {
    pub hunter: Cell,
    pub lives: u8,
    pub is_over: bool,
    /// Where each diamond can be, or where it was collected.
    pub places: [Vec<Cell>; Hunt::DIAMONDS],
    pub collected: [bool; Hunt::DIAMONDS],
    /// Where the hunter has stood.
    pub safe: Cells,
    /// Where the hunter was caught.
    pub guards: Vec<Cell>,
}

impl Trail {
    pub fn new(hunt: &Hunt) -> Self {
        let mut trail = Self {
            hunter: Hunt::START,
            lives: Hunt::LIVES,
            is_over: false,
            places: std::array::from_fn(|_| GRID.cells().filter(|&c| c != Hunt::START).collect()),
            collected: [false; Hunt::DIAMONDS],
            safe: Cells::default(),
            guards: Vec::new(),
        };
        trail.observe(hunt);
        trail.safe.insert(Hunt::START);
        trail
    }

    pub fn observe(&mut self, hunt: &Hunt) {
        (self.hunter, self.lives) = (hunt.hunter(), hunt.lives());
        self.is_over = hunt.ending().is_some();
        if let Some(guard) = hunt.caught_at().filter(|guard| !self.guards.contains(guard)) {
            self.guards.push(guard);
            self.places.iter_mut().for_each(|places| places.retain(|&place| place != guard));
        }
        if !self.safe.insert(self.hunter) {
            return;
        }
        for (diamond, distance) in hunt.distances().into_iter().enumerate() {
            let was_collected = std::mem::replace(&mut self.collected[diamond], distance.is_none());
            // A diamond that was gone before the trail began can have lain anywhere.
            let is_just_found = !was_collected && hunt.earlier_distances()[diamond].is_some();
            if let Some(distance) = distance.or(is_just_found.then_some(0)) {
                self.places[diamond].retain(|place| place.distance(self.hunter) == distance);
            }
        }
    }

    /// The diamonds that are still to be found.
    pub fn wanted(&self) -> impl Iterator<Item = usize> {
        (0..Hunt::DIAMONDS).filter(|&diamond| !self.collected[diamond])
    }
}
