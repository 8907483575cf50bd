//! Draws a board as lines of text, for the compact and plain views.
//!
//! Nearly every move draws a board. Writing it a character at a time took a move to 1.76 times the
//! CPU of a bare tokio server, where the target is 1.6. So [`RowWriter`] copies whole glyphs.

use super::symbol::{
    GLYPH_WIDTH, Glyph, Look, Symbol, cell_width, digits, pad, tile_glyph, write_number,
};
use crate::game::{Board, Cell, Seen, Variant};

/// Writes only the cells, one row on each line.
pub fn write_compact(seen: &Seen, look: Look<'_>, out: &mut String) {
    let has_gaps = look.odds.is_some() || seen.kind.variant().is_some_and(Variant::tells_distance);
    let width = if look.odds.is_some() { GLYPH_WIDTH } else { cell_width(seen) };
    let mut rows = RowWriter::new(seen, look, width, usize::from(has_gaps));
    for row in 0..seen.grid().rows() {
        rows.write(row, out);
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

    let mut rows = RowWriter::new(seen, look, width, 1);
    for row in 0..grid.rows() {
        write_number(row, margin, out);
        out.push_str(" | ");
        rows.write(row, out);
    }
}

struct RowWriter<'a> {
    seen: &'a Seen,
    look: Look<'a>,
    /// The width of a cell, in characters.
    width: usize,
    /// The distance from one cell to the next, in characters.
    pitch: usize,
    /// One row's text, after [`GLYPH_WIDTH`] spare bytes that take the first glyph's padding.
    line: Vec<u8>,
}

impl<'a> RowWriter<'a> {
    /// Each cell is `width` characters wide, with `gap` spaces between two cells.
    fn new(seen: &'a Seen, look: Look<'a>, width: usize, gap: usize) -> Self {
        let pitch = width + gap;
        let length = usize::from(seen.grid().cols()) * pitch - gap;
        Self { seen, look, width, pitch, line: vec![b' '; GLYPH_WIDTH + length] }
    }

    fn write(&mut self, row: u8, out: &mut String) {
        let Self { seen, look, width, .. } = *self;
        let cols = seen.grid().cols();
        // Most boards show nothing but their tiles, and need none of the checks in `Symbol::at`.
        if let Board::Field(field) = &seen.board
            && field.missed().is_none()
            && seen.duel().is_none()
            && look.odds.is_none()
        {
            let start = seen.grid().index(Cell::new(row, 0));
            let tiles = &field.tiles()[start..start + usize::from(cols)];
            self.fill_line(tiles.iter().copied().map(tile_glyph));
        } else {
            let glyph = |col| Symbol::at(seen, look, Cell::new(row, col)).glyph(width);
            self.fill_line((0..cols).map(glyph));
        }
        out.push_str(str::from_utf8(&self.line[GLYPH_WIDTH..]).expect("glyphs are ASCII"));
        out.push('\n');
    }

    /// Goes from right to left, because a glyph's padding reaches into the cell on its left.
    fn fill_line(&mut self, glyphs: impl DoubleEndedIterator<Item = Glyph>) {
        let mut end = self.line.len();
        for glyph in glyphs.rev() {
            self.line[end - GLYPH_WIDTH..end].copy_from_slice(&glyph);
            end -= self.pitch;
        }
    }
}
