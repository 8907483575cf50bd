//! Layouts that are made by hand, and the rules that they have to keep.

use super::{Cell, Grid, Setting, SettingError};

/// Treasures placed by hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldLayout {
    setting: Setting,
    treasures: Vec<Cell>,
}

/// The rule that a layout made by hand breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The board's size or its number of treasures is not allowed.
    #[error(transparent)]
    Setting(#[from] SettingError),
    /// A cell is not on this grid.
    #[error("a cell is off the board")]
    OffBoard(Grid),
    /// Two things were put on this cell.
    #[error("{0} is used twice")]
    Shared(Cell),
    /// A diamond or a guard was put on the hunter's start.
    #[error("{0} is where the hunter starts")]
    OnStart(Cell),
    /// The guard on this cell does not touch its diamond.
    #[error("the guard at {0} is not next to its diamond")]
    GuardAway(Cell),
    /// The diamond on this cell cannot be reached without meeting a guard.
    #[error("guards wall in the diamond at {0}")]
    Unreachable(Cell),
}

impl FieldLayout {
    /// Checks the board's size, and that the treasures lie on distinct cells of it.
    pub fn new(rows: u64, cols: u64, treasures: Vec<Cell>) -> Result<Self, LayoutError> {
        let grid = Setting::new(rows, cols, 1)?.grid();
        check_distinct(grid, treasures.iter().copied())?;
        Ok(Self { setting: Setting::new(rows, cols, treasures.len() as u64)?, treasures })
    }

    /// The board's size and its number of treasures.
    pub fn setting(&self) -> Setting {
        self.setting
    }

    /// The treasures, in the order in which they were given.
    pub fn treasures(&self) -> &[Cell] {
        &self.treasures
    }
}

/// Checks that each of the cells is on the board, and that no two are the same.
pub(super) fn check_distinct(
    grid: Grid,
    cells: impl Iterator<Item = Cell>,
) -> Result<(), LayoutError> {
    let mut used = vec![false; grid.area()];
    for cell in cells {
        if !grid.contains(cell) {
            return Err(LayoutError::OffBoard(grid));
        }
        if std::mem::replace(&mut used[grid.index(cell)], true) {
            return Err(LayoutError::Shared(cell));
        }
    }
    Ok(())
}
