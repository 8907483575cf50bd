//! A table of what each dig would show in each of many layouts.
//!
//! It has a column for each cell that is worth digging, and a row for each layout. In dig, a 0
//! opens its neighbours, which is called an *opening*. Two openings count as the same observation
//! only if they reveal the same cells with the same numbers.

use std::collections::HashMap;

use super::constraints::{CellState, Constraints};
use super::posterior::Posterior;
use crate::coach::budget::Budget;
use crate::coach::probability::hash;
use crate::game::{Dealer, Field, Grid, Tile, Variant};

/// All that a dig shows, as one number: [`TREASURE`], a clue below 256, or one particular opening.
pub type Observation = u16;

pub const TREASURE: Observation = 0;
const FIRST_OPENING: Observation = 256;
/// How [`OutcomeTable::numbers`] keeps a 0 of dig.
const DIG_ZERO: i16 = 1;
const WORK_PER_CELL: usize = 6;

/// Which of the layouts that fit are looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    All,
    Sample(usize),
}

pub struct OutcomeTable {
    grid: Grid,
    variant: Variant,
    /// The closed cells that are not proven treasures. Each has a column.
    pub cells: Vec<usize>,
    /// Each column has an observation for each layout.
    pub columns: Vec<Vec<Observation>>,
    pub layouts: usize,
    /// Whether the table has every layout that fits, and not a sample.
    pub is_complete: bool,
    /// The observation of each opening so far, by the hash of what it reveals.
    openings: HashMap<u64, Observation>,
    /// For each opening, this has the sum of its numbers, less what the known treasures add to
    /// them.
    clue_sums: Vec<u16>,
    /// What `numbers` would be with the known treasures alone.
    known_numbers: Vec<i16>,
    /// For each cell, this lists the neighbours that have a column. Only dig uses it.
    closed_neighbours: Vec<Vec<usize>>,
    /// What each cell shows in the layout that is being added. A treasure is 0 or less. In dig, a
    /// clue is therefore kept as one more than it shows.
    numbers: Vec<i16>,
    /// For each cell, this has the number of the last flood fill that reached it.
    last_flood: Vec<usize>,
    floods: usize,
}

impl OutcomeTable {
    /// Builds the table. Returns `None` also if the posterior has no counts to take layouts from.
    pub fn of(
        field: &Field,
        posterior: &Posterior,
        coverage: Coverage,
        dealer: &mut Dealer,
        budget: &mut Budget,
    ) -> Option<Self> {
        let counts = posterior.counts.as_ref()?;
        let mut outcomes = Self::new(field, &posterior.constraints, coverage == Coverage::All);
        match coverage {
            Coverage::All => {
                counts.list().iter().try_for_each(|it| outcomes.add_layout(it, budget))?
            }
            Coverage::Sample(count) => {
                let mut layout = Vec::new();
                for _ in 0..count {
                    counts.draw(&mut layout, dealer);
                    outcomes.add_layout(&layout, budget)?;
                }
            }
        }
        Some(outcomes)
    }

    fn new(field: &Field, constraints: &Constraints, is_complete: bool) -> Self {
        let grid = field.grid();
        let variant = field.variant();
        let area = grid.area();
        let is_treasure = |&cell: &usize| {
            field.tiles()[cell] == Tile::Treasure || constraints.states[cell] == CellState::Treasure
        };
        let is_candidate = |&cell: &usize| {
            matches!(constraints.states[cell], CellState::Empty | CellState::Unknown)
        };
        let closed_neighbours =
            |cell| grid.neighbours(cell).map(|c| grid.index(c)).filter(is_candidate).collect();
        let cells: Vec<usize> = (0..area).filter(is_candidate).collect();
        let (closed_neighbours, empty_board_number) = match variant {
            Variant::Dig => (grid.cells().map(closed_neighbours).collect(), DIG_ZERO),
            Variant::Hotcold => (Vec::new(), i16::MAX),
        };
        let mut outcomes = Self {
            grid,
            variant,
            columns: vec![Vec::new(); cells.len()],
            cells,
            layouts: 0,
            is_complete,
            openings: HashMap::new(),
            clue_sums: Vec::new(),
            known_numbers: Vec::new(),
            closed_neighbours,
            numbers: vec![empty_board_number; area],
            last_flood: vec![0; area],
            floods: 0,
        };
        outcomes.place_treasures((0..area).filter(is_treasure));
        outcomes.known_numbers = outcomes.numbers.clone();
        outcomes
    }

    fn add_layout(&mut self, layout: &[usize], budget: &mut Budget) -> Option<()> {
        self.numbers.copy_from_slice(&self.known_numbers);
        self.place_treasures(layout.iter().copied());
        for column in 0..self.cells.len() {
            let cell = self.cells[column];
            if self.numbers[cell] == DIG_ZERO && !self.variant.tells_distance() {
                self.flood(cell);
            }
            self.columns[column].push(self.numbers[cell].max(0) as Observation);
        }
        self.layouts += 1;
        budget.spend(self.grid.area() * WORK_PER_CELL)
    }

    /// All observations in the table are less than this.
    pub fn observation_count(&self) -> usize {
        usize::from(FIRST_OPENING) + self.openings.len()
    }

    pub fn is_opening(observation: Observation) -> bool {
        observation >= FIRST_OPENING
    }

    /// How often the numbers of an opening point at a treasure that was not known. Returns `None`
    /// for an observation that is no opening.
    pub fn clue_sum(&self, observation: Observation) -> Option<u16> {
        self.clue_sums.get(usize::from(observation.checked_sub(FIRST_OPENING)?)).copied()
    }

    /// Updates `numbers` for these treasures.
    fn place_treasures(&mut self, treasures: impl Iterator<Item = usize>) {
        match self.variant {
            Variant::Dig => {
                for cell in treasures {
                    self.numbers[cell] = i16::MIN;
                    for &near in &self.closed_neighbours[cell] {
                        self.numbers[near] += 1;
                    }
                }
            }
            Variant::Hotcold => {
                for cell in treasures {
                    self.numbers[cell] = 0;
                }
                self.grid.distance_transform(&mut self.numbers);
            }
        }
    }

    /// Flood-fills the opening at `start`, and replaces the number of each 0 in it by the opening's
    /// observation.
    fn flood(&mut self, start: usize) {
        self.floods += 1;
        self.last_flood[start] = self.floods;
        let mut zeros = Vec::with_capacity(64);
        zeros.push(start);
        let mut opening = revealed_cell_hash(start, DIG_ZERO);
        let mut clue_sum = 0;
        let mut done = 0;
        while let Some(&zero) = zeros.get(done) {
            done += 1;
            for &near in &self.closed_neighbours[zero] {
                if std::mem::replace(&mut self.last_flood[near], self.floods) != self.floods {
                    opening = opening.wrapping_add(revealed_cell_hash(near, self.numbers[near]));
                    clue_sum += self.numbers[near].abs_diff(self.known_numbers[near]);
                    if self.numbers[near] == DIG_ZERO {
                        zeros.push(near);
                    }
                }
            }
        }
        // When the numbers for observations run out, the last one stands for all further openings.
        let next = self.observation_count().min(i16::MAX as usize) as Observation;
        let observation = *self.openings.entry(opening).or_insert(next);
        if self.clue_sums.len() < self.openings.len() {
            self.clue_sums.push(clue_sum);
        }
        for zero in zeros {
            self.numbers[zero] = observation as i16;
        }
    }
}

fn revealed_cell_hash(cell: usize, number: i16) -> u64 {
    hash(cell * 16 + number as usize)
}
