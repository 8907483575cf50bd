//! Turns the numbers on a board into constraints on its closed cells.
//!
//! In dig, a number says that exactly so many of its neighbours hold a treasure. In hotcold, it
//! says that no cell nearer than that does, and at least one at that distance. A constraint that
//! decides its cells by itself is applied at once, which may make others do so. The rest are left
//! for counting.

use crate::coach::Why;
use crate::coach::budget::Budget;
use crate::game::{Cell, Field, Grid, Tile, Variant};

const WORK_PER_CELL: usize = 16;

/// What is known of a cell. `Empty` and `Treasure` are closed cells whose content is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellState {
    Open,
    Empty,
    Treasure,
    Unknown,
}

/// `need` of the `cells` hold a treasure: exactly so many in dig, and at least so many in hotcold.
#[derive(Debug)]
pub struct Constraint {
    pub cells: Vec<usize>,
    pub need: usize,
    /// The reason that a hint gives if this constraint proves a treasure.
    reason: Why,
}

/// What follows from the numbers one at a time, and the constraints that this leaves open.
#[derive(Debug)]
pub struct Constraints {
    pub variant: Variant,
    pub states: Vec<CellState>,
    /// The open constraints, which name unknown cells only.
    pub list: Vec<Constraint>,
    /// How many cells are unknown.
    pub unknown_cells: usize,
    /// How many treasures lie in the unknown cells.
    pub hidden_treasures: usize,
    /// The first treasure that was proven, and by which number.
    pub forced: Option<(usize, Why)>,
}

impl Constraints {
    pub fn read(field: &Field, budget: &mut Budget) -> Option<Self> {
        let state =
            |tile: &Tile| if tile.is_closed() { CellState::Unknown } else { CellState::Open };
        let mut constraints = Self {
            variant: field.variant(),
            states: field.tiles().iter().map(state).collect(),
            list: Vec::new(),
            unknown_cells: 0,
            hidden_treasures: field.left().into(),
            forced: None,
        };
        let grid = field.grid();
        budget.spend(grid.area() * WORK_PER_CELL)?;
        if field.variant().tells_distance() {
            constraints.rule_out_nearer_cells(field);
        }
        for (clue, &tile) in grid.cells().zip(field.tiles()) {
            let Tile::Clue(shows) = tile else { continue };
            budget.spend(WORK_PER_CELL * usize::from(shows.min(grid.rows())))?;
            let reason = Why::Forced { clue, shows };
            match field.variant() {
                Variant::Dig if shows == 0 => {}
                Variant::Dig => constraints.add(field, grid.neighbours(clue), shows, reason),
                Variant::Hotcold => constraints.add(field, ring(grid, clue, shows), 1, reason),
            }
        }
        while constraints.apply_trivial_constraints() {
            budget.spend(constraints.list.len() * WORK_PER_CELL)?;
        }
        constraints.unknown_cells = constraints.cells(CellState::Unknown).count();
        constraints.list.sort_by(|a, b| a.cells.cmp(&b.cells));
        constraints.list.dedup_by(|a, b| a.cells == b.cells);
        Some(constraints)
    }

    /// The cells that are in the `wanted` state.
    pub fn cells(&self, wanted: CellState) -> impl Iterator<Item = usize> {
        (0..self.states.len()).filter(move |&cell| self.states[cell] == wanted)
    }

    /// Lists every cell's chance of a treasure, given those of the unknown cells.
    pub fn chances(&self, of_unknown: impl Fn(usize) -> f32) -> Vec<Option<f32>> {
        let chance = |(cell, state): (usize, &CellState)| match state {
            CellState::Open => None,
            CellState::Empty => Some(0.0),
            CellState::Treasure => Some(1.0),
            CellState::Unknown => Some(of_unknown(cell)),
        };
        self.states.iter().enumerate().map(chance).collect()
    }

    /// Marks each cell as empty that is nearer to a hotcold number than that number says.
    fn rule_out_nearer_cells(&mut self, field: &Field) {
        // After the transform, a cell's slack is the least of (distance to a number) - (that
        // number), or 0. It is negative if the cell is too near to any number.
        let slack = |tile: &Tile| if let Tile::Clue(shows) = *tile { -i16::from(shows) } else { 0 };
        let mut slacks: Vec<i16> = field.tiles().iter().map(slack).collect();
        field.grid().distance_transform(&mut slacks);
        for (state, slack) in self.states.iter_mut().zip(slacks) {
            if *state == CellState::Unknown && slack < 0 {
                *state = CellState::Empty;
            }
        }
    }

    /// Adds the constraint that `need` of the cells `around` a number hold a treasure, less those
    /// already dug.
    fn add(&mut self, field: &Field, around: impl Iterator<Item = Cell>, need: u8, reason: Why) {
        let mut constraint = Constraint { cells: Vec::new(), need: need.into(), reason };
        for cell in around.map(|cell| field.grid().index(cell)) {
            if field.tiles()[cell] == Tile::Treasure {
                constraint.need = constraint.need.saturating_sub(1);
            } else if self.states[cell] == CellState::Unknown {
                constraint.cells.push(cell);
            }
        }
        if !constraint.cells.is_empty() {
            self.list.push(constraint);
        }
    }

    /// Applies and drops the constraints that need none or all of their cells. Returns whether
    /// there were any.
    fn apply_trivial_constraints(&mut self) -> bool {
        let before = self.list.len();
        self.list.retain_mut(|constraint| {
            let is_treasure = |&&cell: &&usize| self.states[cell] == CellState::Treasure;
            let met = constraint.cells.iter().filter(is_treasure).count();
            constraint.need = constraint.need.saturating_sub(met);
            constraint.cells.retain(|&cell| self.states[cell] == CellState::Unknown);
            let new_state = match (constraint.need, self.variant) {
                (0, Variant::Dig) => CellState::Empty,
                // "At least one" is met, which says nothing about the other cells.
                (0, Variant::Hotcold) => CellState::Unknown,
                (need, _) if need == constraint.cells.len() => {
                    self.hidden_treasures -= need;
                    self.forced.get_or_insert((constraint.cells[0], constraint.reason));
                    CellState::Treasure
                }
                _ => return true,
            };
            for &cell in &constraint.cells {
                self.states[cell] = new_state;
            }
            false
        });
        self.list.len() < before
    }
}

/// The cells exactly `radius` steps from `centre`, row by row.
fn ring(grid: Grid, centre: Cell, radius: u8) -> impl Iterator<Item = Cell> {
    let rows = centre.row.saturating_sub(radius)..=centre.row.saturating_add(radius);
    rows.take_while(move |&row| row < grid.rows()).flat_map(move |row| {
        let aside = radius - row.abs_diff(centre.row);
        let left = centre.col.checked_sub(aside).filter(|_| aside > 0);
        let right = centre.col.checked_add(aside);
        let cells = [left, right].into_iter().flatten().map(move |col| Cell { row, col });
        cells.filter(move |&cell| grid.contains(cell))
    })
}
