//! What each dig would show in each of many layouts.

use std::collections::HashMap;

use super::belief::Belief;
use super::clues::{Clues, Spot, spread};
use crate::coach::chance::key;
use crate::coach::work::Work;
use crate::game::{Dealer, Field, Grid, Tile, Variant};

/// All that a dig shows, as a number: a treasure, a clue, or one particular opening.
pub type Sight = u16;

pub const TREASURE: Sight = 0;
const FIRST_OPENING: Sight = 256;
const WORK_PER_CELL: usize = 6;

/// Which of the layouts that fit are looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    All,
    Sample(usize),
}

pub struct Outcomes {
    grid: Grid,
    variant: Variant,
    /// The closed cells that are not proven treasures. Each has a column.
    pub cells: Vec<usize>,
    /// A sight for each layout.
    pub columns: Vec<Vec<Sight>>,
    pub layouts: usize,
    /// Whether they are all that fit, and not a sample.
    pub is_complete: bool,
    openings: HashMap<u64, Sight>,
    /// For each opening, the sum of its numbers, less what the known treasures add to them.
    pointers: Vec<u16>,
    /// The numbers that the known treasures alone would give. A treasure is 0 or less.
    known: Vec<i16>,
    /// For each cell, its neighbours that are closed.
    around: Vec<Vec<usize>>,
    numbers: Vec<i16>,
    /// For each cell, the last opening that reached it.
    reached: Vec<usize>,
    floods: usize,
}

impl Outcomes {
    /// `None` also if the belief has no layouts to offer.
    pub fn of(
        field: &Field,
        belief: &Belief,
        extent: Extent,
        dealer: &mut Dealer,
        work: &mut Work,
    ) -> Option<Self> {
        let census = belief.census.as_ref()?;
        let mut outcomes = Self::new(field, &belief.clues, extent == Extent::All);
        match extent {
            Extent::All => census.list().iter().try_for_each(|it| outcomes.add(it, work))?,
            Extent::Sample(count) => {
                let mut layout = Vec::new();
                for _ in 0..count {
                    census.draw(&mut layout, dealer);
                    outcomes.add(&layout, work)?;
                }
            }
        }
        Some(outcomes)
    }

    fn new(field: &Field, clues: &Clues, is_complete: bool) -> Self {
        let (grid, variant, area) = (field.grid(), field.variant(), field.grid().area());
        let is_treasure = |&cell: &usize| {
            field.tiles()[cell] == Tile::Treasure || clues.spots[cell] == Spot::Treasure
        };
        let is_candidate = |&cell: &usize| matches!(clues.spots[cell], Spot::Empty | Spot::Unknown);
        let around =
            |cell| grid.neighbours(cell).map(|c| grid.index(c)).filter(is_candidate).collect();
        let cells: Vec<usize> = (0..area).filter(is_candidate).collect();
        let (around, with_no_treasure) = match variant {
            Variant::Dig => (grid.cells().map(around).collect(), 1),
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
            pointers: Vec::new(),
            known: Vec::new(),
            around,
            numbers: vec![with_no_treasure; area],
            reached: vec![0; area],
            floods: 0,
        };
        outcomes.bury((0..area).filter(is_treasure));
        outcomes.known = outcomes.numbers.clone();
        outcomes
    }

    fn add(&mut self, layout: &[usize], work: &mut Work) -> Option<()> {
        self.numbers.copy_from_slice(&self.known);
        self.bury(layout.iter().copied());
        for column in 0..self.cells.len() {
            let cell = self.cells[column];
            if self.numbers[cell] == 1 && !self.variant.tells_distance() {
                self.flood(cell);
            }
            self.columns[column].push(self.numbers[cell].max(0) as Sight);
        }
        self.layouts += 1;
        work.spend(self.grid.area() * WORK_PER_CELL)
    }

    /// One more than the largest sight.
    pub fn sights(&self) -> usize {
        usize::from(FIRST_OPENING) + self.openings.len()
    }

    pub fn is_opening(sight: Sight) -> bool {
        sight >= FIRST_OPENING
    }

    /// How often the numbers of an opening point at a treasure that was not known. Other sights have none.
    pub fn pointers(&self, sight: Sight) -> Option<u16> {
        self.pointers.get(usize::from(sight.checked_sub(FIRST_OPENING)?)).copied()
    }

    /// In dig, a number is kept as one more than it shows, which leaves 0 and less to treasures.
    fn bury(&mut self, treasures: impl Iterator<Item = usize>) {
        match self.variant {
            Variant::Dig => treasures.for_each(|cell| {
                self.numbers[cell] = i16::MIN;
                self.around[cell].iter().for_each(|&near| self.numbers[near] += 1);
            }),
            Variant::Hotcold => {
                treasures.for_each(|cell| self.numbers[cell] = 0);
                spread(&mut self.numbers, self.grid);
            }
        }
    }

    /// Replaces the number of each zero that opens with `start` by the sight of that opening.
    fn flood(&mut self, start: usize) {
        self.floods += 1;
        self.reached[start] = self.floods;
        let mut zeros = Vec::with_capacity(64);
        zeros.push(start);
        let (mut opening, mut pointers, mut done) = (opened_key(start, 1), 0, 0);
        while let Some(&zero) = zeros.get(done) {
            done += 1;
            for &near in &self.around[zero] {
                if std::mem::replace(&mut self.reached[near], self.floods) != self.floods {
                    opening = opening.wrapping_add(opened_key(near, self.numbers[near]));
                    pointers += self.numbers[near].abs_diff(self.known[near]);
                    if self.numbers[near] == 1 {
                        zeros.push(near);
                    }
                }
            }
        }
        // When the sights run out, the last one stands for all further openings.
        let next = self.sights().min(i16::MAX as usize) as Sight;
        let sight = *self.openings.entry(opening).or_insert(next);
        if self.pointers.len() < self.openings.len() {
            self.pointers.push(pointers);
        }
        zeros.into_iter().for_each(|zero| self.numbers[zero] = sight as i16);
    }
}

fn opened_key(cell: usize, number: i16) -> u64 {
    key(cell * 16 + number as usize)
}
