//! The board of dig, hotcold and duels: a field of buried treasures.

use std::sync::Arc;

use super::dealer::Dealer;
use super::{Cell, Grid, MoveError, Outcome, Setting, Variant};

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// The cell has not been opened.
    Closed,
    /// The cell is closed, and the player has marked it as empty.
    Marked,
    /// The cell held a treasure, which was dug.
    Treasure,
    /// The cell is open and empty. What its number means depends on the [`Variant`].
    Clue(u8),
}

impl Tile {
    /// Whether the cell can still be dug, marked or not.
    pub fn is_closed(self) -> bool {
        matches!(self, Self::Closed | Self::Marked)
    }
}

/// A dig or hotcold board, as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    variant: Variant,
    setting: Setting,
    tiles: Vec<Tile>,
    digs: u32,
    left: u16,
    last_dig: Option<Cell>,
    missed: Option<Box<[Cell]>>,
}

/// What each cell of a field shows once it is dug.
#[derive(Clone, Debug)]
pub(crate) struct Solution(Arc<[Tile]>);

impl Field {
    pub(crate) fn new(variant: Variant, setting: Setting) -> Self {
        let tiles = vec![Tile::Closed; setting.grid().area()];
        let left = setting.treasures();
        Self { variant, setting, tiles, digs: 0, left, last_dig: None, missed: None }
    }

    /// What the numbers on this board mean.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The board's size and its number of treasures.
    pub fn setting(&self) -> Setting {
        self.setting
    }

    /// The board's size.
    pub fn grid(&self) -> Grid {
        self.setting.grid()
    }

    /// Every cell, row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// What `cell` shows, if it is on the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.grid().contains(cell).then(|| self.tiles[self.grid().index(cell)])
    }

    /// The digs made on this board. Cells that a 0 has opened do not count.
    pub fn digs(&self) -> u32 {
        self.digs
    }

    /// The treasures not yet found.
    pub fn left(&self) -> u16 {
        self.left
    }

    /// The cell that was dug last, if any was.
    pub fn last_dig(&self) -> Option<Cell> {
        self.last_dig
    }

    /// The treasures that were not found, row by row. They are disclosed only for a game that was
    /// given up, or a duel that has ended.
    pub(crate) fn missed(&self) -> Option<&[Cell]> {
        self.missed.as_deref()
    }

    /// Discloses the treasures that were not found or, with `None`, hides them again.
    pub(super) fn set_missed(&mut self, solution: Option<&Solution>) {
        let is_missed = |index: usize, solution: &Solution| {
            solution.0[index] == Tile::Treasure && self.tiles[index].is_closed()
        };
        let grid = self.grid();
        self.missed = solution.map(|solution| {
            grid.cells().filter(|&cell| is_missed(grid.index(cell), solution)).collect()
        });
    }

    /// The largest number that any board of this size could show.
    pub fn largest_clue(&self) -> u8 {
        match self.variant {
            Variant::Dig => 8,
            Variant::Hotcold => self.grid().rows() + self.grid().cols() - 2,
        }
    }

    pub(crate) fn dig(&mut self, cell: Cell, solution: &Solution) -> Result<Outcome, MoveError> {
        let index = self.closed_index(cell)?;
        self.digs += 1;
        self.last_dig = Some(cell);
        self.tiles[index] = solution.0[index];
        let Tile::Clue(clue) = self.tiles[index] else {
            self.left -= 1;
            return Ok(Outcome::Treasure(cell));
        };
        // Only dig has zeros: in hotcold, that distance is the treasure itself.
        if clue == 0 {
            self.open_around(cell, solution);
        }
        Ok(Outcome::Empty(cell, clue))
    }

    /// Sets or lifts a mark, and returns whether the cell is marked now.
    pub(super) fn toggle_mark(&mut self, cell: Cell) -> Result<bool, MoveError> {
        let index = self.closed_index(cell)?;
        let marked = self.tiles[index] == Tile::Closed;
        self.tiles[index] = if marked { Tile::Marked } else { Tile::Closed };
        Ok(marked)
    }

    pub(super) fn lift_marks(&mut self) {
        for tile in self.tiles.iter_mut().filter(|tile| tile.is_closed()) {
            *tile = Tile::Closed;
        }
    }

    fn closed_index(&self, cell: Cell) -> Result<usize, MoveError> {
        match self.tile(cell) {
            None => Err(MoveError::OffBoard(self.grid())),
            Some(tile) if tile.is_closed() => Ok(self.grid().index(cell)),
            Some(_) => Err(MoveError::AlreadyOpen(cell)),
        }
    }

    /// Opens the neighbours of a 0, and those of every further 0 among them.
    fn open_around(&mut self, zero: Cell, solution: &Solution) {
        let grid = self.grid();
        let mut zeros = vec![zero];
        while let Some(zero) = zeros.pop() {
            for neighbour in grid.neighbours(zero) {
                let index = grid.index(neighbour);
                if self.tiles[index].is_closed() {
                    self.tiles[index] = solution.0[index];
                    if self.tiles[index] == Tile::Clue(0) {
                        zeros.push(neighbour);
                    }
                }
            }
        }
    }
}

impl Solution {
    pub(super) fn deal(variant: Variant, setting: Setting, dealer: &mut Dealer) -> Self {
        let grid = setting.grid();
        let treasures = dealer.draw(grid.cells().collect(), setting.treasures().into());
        Self::new(variant, grid, &treasures)
    }

    pub fn new(variant: Variant, grid: Grid, treasures: &[Cell]) -> Self {
        let clues = match variant {
            Variant::Dig => neighbour_counts(grid, treasures),
            Variant::Hotcold => distances(grid, treasures),
        };
        let mut tiles: Vec<Tile> = clues.into_iter().map(Tile::Clue).collect();
        for &treasure in treasures {
            tiles[grid.index(treasure)] = Tile::Treasure;
        }
        Self(tiles.into())
    }
}

fn neighbour_counts(grid: Grid, treasures: &[Cell]) -> Vec<u8> {
    let mut counts = vec![0; grid.area()];
    for neighbour in treasures.iter().flat_map(|&treasure| grid.neighbours(treasure)) {
        counts[grid.index(neighbour)] += 1;
    }
    counts
}

/// Each cell's distance to the nearest treasure.
fn distances(grid: Grid, treasures: &[Cell]) -> Vec<u8> {
    let mut nearest = vec![i16::MAX; grid.area()];
    for &treasure in treasures {
        nearest[grid.index(treasure)] = 0;
    }
    grid.distance_transform(&mut nearest);
    nearest.into_iter().map(|distance| distance as u8).collect()
}
