//! A duel's board, as the squares of a picture.

use crate::game::{Board, Cell, Seen, Tile};

/// Nobody could read a larger board from across a room.
const MAX_CELLS: usize = 30 * 30;

/// The name of the picture for each side's treasures.
pub const ART: [&str; 2] = ["treasure", "diamond"];

pub struct Square {
    pub cell: Cell,
    pub class: &'static str,
    pub art: Option<&'static str>,
    pub clue: Option<u8>,
    pub is_last: bool,
}

pub fn squares(seen: &Seen) -> Vec<Square> {
    let (Board::Field(field), Some(duel)) = (&seen.board, seen.duel()) else { return Vec::new() };
    let square = |(cell, tile): (Cell, &Tile)| {
        let is_theirs = duel.others_treasures().binary_search(&cell).is_ok();
        let treasure = ART[usize::from(is_theirs)];
        let (class, art, clue) = match *tile {
            Tile::Closed | Tile::Marked => ("closed", None, None),
            Tile::Treasure => (treasure, Some(treasure), None),
            Tile::Clue(clue) => ("open", None, (clue > 0).then_some(clue)),
        };
        Square { cell, class, art, clue, is_last: field.last_dig() == Some(cell) }
    };
    let grid = field.grid();
    grid.cells().zip(field.tiles()).filter(|_| grid.area() <= MAX_CELLS).map(square).collect()
}
