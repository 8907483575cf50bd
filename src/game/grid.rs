//! Cells, directions and board sizes.

use std::fmt;

/// A place on a board, counted from 0 with row 0 at the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, counted from 0 at the top.
    pub row: u8,
    /// The column, counted from 0 at the left.
    pub col: u8,
}

impl Cell {
    /// Makes a cell, which may or may not be on a given board.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The distance in steps: rows apart plus columns apart.
    pub fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    /// Whether `other` is one of this cell's eight neighbours.
    pub fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col)) == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// The direction of a hunter's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// The step goes towards row 0.
    Up,
    /// The step goes away from row 0.
    Down,
    /// The step goes towards column 0.
    Left,
    /// The step goes away from column 0.
    Right,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The command that takes this step.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// The shape of a board. Its cells are indexed row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    rows: u8,
    cols: u8,
}

impl Grid {
    /// The most rows, and the most columns, that a board can have.
    pub const MAX_SIDE: u8 = 100;

    pub(crate) const fn new(rows: u8, cols: u8) -> Self {
        Self { rows, cols }
    }

    /// The number of rows.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> u8 {
        self.cols
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    /// Whether `cell` is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// All cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { row, col }))
    }

    /// The up to eight cells around `cell`, row by row.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
            .into_iter()
            .filter_map(move |(down, right)| self.offset(cell, down, right))
    }

    /// The cell one step away, unless that is off the board.
    pub fn step(self, from: Cell, direction: Direction) -> Option<Cell> {
        match direction {
            Direction::Up => self.offset(from, -1, 0),
            Direction::Down => self.offset(from, 1, 0),
            Direction::Left => self.offset(from, 0, -1),
            Direction::Right => self.offset(from, 0, 1),
        }
    }

    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.cols) + usize::from(cell.col)
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        let cols = usize::from(self.cols);
        Cell::new((index / cols) as u8, (index % cols) as u8)
    }

    /// Takes a value for each cell, and lowers it to the least, over all cells, of that cell's value
    /// plus the steps to it.
    ///
    /// Steps along rows and along columns are independent, so one sweep in each of the four directions
    /// is enough.
    pub(crate) fn distance_transform(self, values: &mut [i16]) {
        fn sweep_cells<'a>(row: impl Iterator<Item = &'a mut i16>) {
            let mut previous = i16::MAX;
            for value in row {
                *value = (*value).min(previous.saturating_add(1));
                previous = *value;
            }
        }
        fn sweep_rows<'a>(mut rows: impl Iterator<Item = &'a mut [i16]>) {
            let Some(mut previous_row) = rows.next() else { return };
            for row in rows {
                for (value, previous) in row.iter_mut().zip(previous_row) {
                    *value = (*value).min(previous.saturating_add(1));
                }
                previous_row = row;
            }
        }
        let cols = self.cols.into();
        for row in values.chunks_mut(cols) {
            sweep_cells(row.iter_mut());
            sweep_cells(row.iter_mut().rev());
        }
        sweep_rows(values.chunks_mut(cols));
        sweep_rows(values.chunks_mut(cols).rev());
    }

    fn offset(self, from: Cell, down: i8, right: i8) -> Option<Cell> {
        let row = from.row.checked_add_signed(down)?;
        let col = from.col.checked_add_signed(right)?;
        Some(Cell { row, col }).filter(|&cell| self.contains(cell))
    }
}

/// A board's size and how many treasures lie on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setting {
    grid: Grid,
    treasures: u16,
}

/// Why there is no board of the size or with the treasures that were asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    /// The rows or the columns are not between 1 and [`Grid::MAX_SIDE`].
    #[error("a board has 1 to 100 rows and columns")]
    Side,
    /// There are no treasures, or more than cells.
    #[error("this board takes 1 to {most} treasures")]
    Treasures {
        /// The most treasures that fit, which is the number of cells.
        most: u16,
    },
}

impl Setting {
    /// Checks that each side is 1 to [`Grid::MAX_SIDE`], and that there is at least one treasure
    /// and at most one per cell.
    pub fn new(rows: u64, cols: u64, treasures: u64) -> Result<Self, SettingError> {
        let sides = 1..=u64::from(Grid::MAX_SIDE);
        if !sides.contains(&rows) || !sides.contains(&cols) {
            return Err(SettingError::Side);
        }
        if !(1..=rows * cols).contains(&treasures) {
            return Err(SettingError::Treasures { most: (rows * cols) as u16 });
        }
        Ok(Self::known(rows as u8, cols as u8, treasures as u16))
    }

    /// Makes a setting without a check, for those that the rules themselves name.
    pub(super) const fn known(rows: u8, cols: u8, treasures: u16) -> Self {
        Self { grid: Grid::new(rows, cols), treasures }
    }

    /// The board's size.
    pub fn grid(self) -> Grid {
        self.grid
    }

    /// The number of treasures.
    pub fn treasures(self) -> u16 {
        self.treasures
    }
}

/// The three numbers as a command takes them: `8 8 10`.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.grid.rows, self.grid.cols, self.treasures)
    }
}
