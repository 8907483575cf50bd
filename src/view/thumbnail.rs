//! A board shrunk for the host's grid of all players, on the console and on the screen.

use super::symbol::{Look, Symbol};
use crate::game::{Board, Cell, Seen};

pub struct Thumbnail {
    pub rows: Vec<Vec<Symbol>>,
    /// Whether each symbol stands for several cells. A clue's number then means nothing.
    pub is_shrunk: bool,
    /// The row and the column of the last dig.
    pub last_dig: Option<[usize; 2]>,
}

impl Thumbnail {
    /// Makes a thumbnail with at most `side` rows and columns.
    pub fn of(seen: &Seen, look: Look<'_>, side: usize) -> Self {
        let [height, width] = [seen.grid().rows(), seen.grid().cols()].map(usize::from);
        let scale = height.max(width).div_ceil(side);
        let place = |cell: Cell| [cell.row, cell.col].map(|at| usize::from(at) / scale);
        let mut rows = vec![vec![Symbol::Closed; width.div_ceil(scale)]; height.div_ceil(scale)];
        for cell in seen.grid().cells() {
            let ([row, col], symbol) = (place(cell), Symbol::at(seen, look, cell));
            if prominence(symbol) > prominence(rows[row][col]) {
                rows[row][col] = symbol;
            }
        }
        let last_dig = match &seen.board {
            Board::Field(field) => field.last_dig().map(place),
            Board::Hunt(_) => None,
        };
        Self { rows, is_shrunk: scale > 1, last_dig }
    }
}

/// Of the cells that are shrunk into one, the most prominent is shown.
fn prominence(symbol: Symbol) -> u8 {
    match symbol {
        Symbol::Closed => 0,
        Symbol::Mark | Symbol::Missed => 1,
        Symbol::Clue(_) | Symbol::Walked | Symbol::Percent(_) => 2,
        Symbol::Treasure | Symbol::TheirTreasure | Symbol::Diamond(_) | Symbol::Guard(_) => 3,
        Symbol::Hunter => 4,
    }
}
