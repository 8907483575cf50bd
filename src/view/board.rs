//! Draws a board as lines of text, for the compact and plain views.

use super::symbol::{GLYPH_WIDTH, Look, Symbol, cell_width, digits, pad, write_number};
use crate::game::{Board, Cell, Seen, Variant};

/// Writes only the cells, one row on each line.
pub fn write_compact(seen: &Seen, look: Look<'_>, out: &mut String) {
    let has_gaps = look.odds.is_some() || seen.kind.variant().is_some_and(Variant::tells_distance);
    let width = if look.odds.is_some() { GLYPH_WIDTH } else { cell_width(seen) };
    let columns = Columns { width, has_gaps };
    for row in 0..seen.grid().rows() {
        columns.write_row(seen, look, row, out);
    }
}

/// Writes the cells with the numbers of their rows and columns.
pub fn write_plain(seen: &Seen, look: Look<'_>, out: &mut String) {
    let grid = seen.grid();
    let widest = cell_width(seen).max(digits(grid.cols() - 1));
    let width = if look.odds.is_some() { GLYPH_WIDTH } else { widest };
    let margin = 1 + digits(grid.rows() - 1);

    pad(margin + " |".len(), out);
    for col in 0..grid.cols() {
        write_number(col, 1 + width, out);
    }
    out.push('\n');
    pad(margin + " |".len(), out);
    out.extend(std::iter::repeat_n('-', (1 + width) * usize::from(grid.cols())));
    out.push('\n');

    let columns = Columns { width, has_gaps: true };
    for row in 0..grid.rows() {
        write_number(row, margin, out);
        out.push_str(" | ");
        columns.write_row(seen, look, row, out);
    }
}

struct Columns {
    /// The width of a cell, in characters.
    width: usize,
    /// Whether a space stands between two cells.
    has_gaps: bool,
}

impl Columns {
    fn write_row(&self, seen: &Seen, look: Look<'_>, row: u8, out: &mut String) {
        let cols = seen.grid().cols();
        // Most boards show nothing but their tiles. Asking `Symbol::at` about each of their cells
        // would bring a move to its limit of 1.6 times the CPU of a bare tokio server.
        if let Board::Field(field) = &seen.board
            && field.missed().is_none()
            && seen.duel().is_none()
            && look.odds.is_none()
        {
            let start = seen.grid().index(Cell::new(row, 0));
            let tiles = &field.tiles()[start..start + usize::from(cols)];
            self.write_symbols(tiles.iter().map(|&tile| Symbol::from(tile)), out);
        } else {
            let symbols = (0..cols).map(|col| Symbol::at(seen, look, Cell::new(row, col)));
            self.write_symbols(symbols, out);
        }
    }

    fn write_symbols(&self, symbols: impl Iterator<Item = Symbol>, out: &mut String) {
        for (col, symbol) in symbols.enumerate() {
            if self.has_gaps && col > 0 {
                out.push(' ');
            }
            symbol.write(self.width, out);
        }
        out.push('\n');
    }
}
