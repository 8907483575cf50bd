//! Boards as lines of text.

use super::symbol::{
    GLYPH, Glyph, Look, Symbol, cell_width, digits, number_glyph, pad, tile_glyph, write_number,
};
use crate::game::{Board, Cell, Grid, Seen, Variant};

/// Only the cells, one row a line.
pub fn write_compact(seen: &Seen, look: Look<'_>, out: &mut String) {
    let spaced = look.odds.is_some() || seen.kind.variant().is_some_and(Variant::tells_distance);
    let width = if look.odds.is_some() { GLYPH } else { cell_width(seen) };
    Columns { margin: None, width, pitch: width + usize::from(spaced) }
        .write_board(seen, look, out);
}

/// With row and column numbers.
pub fn write_plain(seen: &Seen, look: Look<'_>, out: &mut String) {
    let grid = seen.grid();
    let widest = cell_width(seen).max(digits(grid.cols() - 1));
    let pitch = 1 + if look.odds.is_some() { GLYPH } else { widest };
    let margin = 1 + digits(grid.rows() - 1);
    pad(margin + 2, out);
    (0..grid.cols()).for_each(|col| write_number(col, pitch, out));
    out.push('\n');
    pad(margin + 2, out);
    out.extend(std::iter::repeat_n('-', pitch * usize::from(grid.cols())));
    out.push('\n');
    Columns { margin: Some(margin), width: pitch - 1, pitch }.write_board(seen, look, out);
}

/// The widths in a board's line: of the row's number, of a cell, and of a cell with its gap.
struct Columns {
    margin: Option<usize>,
    width: usize,
    pitch: usize,
}

impl Columns {
    fn write_board(&self, seen: &Seen, look: Look<'_>, out: &mut String) {
        let grid = seen.grid();
        match (&seen.board, look.odds) {
            // Nearly every reply takes this path.
            (Board::Field(field), None) if field.missed().is_none() && seen.duel().is_none() => {
                let rows = field.tiles().chunks(grid.cols().into());
                self.write_rows(grid, rows.map(|row| row.iter().copied().map(tile_glyph)), out);
            }
            _ => {
                let glyph =
                    |row, col| Symbol::at(seen, look, Cell::new(row, col)).glyph(self.width);
                let row = |row| (0..grid.cols()).map(move |col| glyph(row, col));
                self.write_rows(grid, (0..grid.rows()).map(row), out);
            }
        }
    }

    /// Each glyph's padding is turned to its end, where the next one covers it.
    fn write_rows(
        &self,
        grid: Grid,
        rows: impl Iterator<Item = impl Iterator<Item = Glyph>>,
        out: &mut String,
    ) {
        let label = self.margin.map_or(0, |margin| margin + " | ".len());
        let length = label + usize::from(grid.cols() - 1) * self.pitch + self.width + "\n".len();
        let mut text = std::mem::take(out).into_bytes();
        let (start, end) = (text.len(), text.len() + usize::from(grid.rows()) * length);
        text.resize(end + GLYPH, b' ');
        for (row, glyphs) in (0..).zip(rows) {
            let line = &mut text[start + usize::from(row) * length..];
            let mut put = |at: usize, glyph: Glyph, width: usize| {
                let turned = u32::from_le_bytes(glyph).rotate_left(8 * width as u32);
                line[at..][..GLYPH].copy_from_slice(&turned.to_le_bytes());
            };
            if let Some(margin) = self.margin {
                put(0, number_glyph(row), margin);
                put(margin, *b"   |", 2);
            }
            glyphs.fold(label, |at, glyph| {
                put(at, glyph, self.width);
                at + self.pitch
            });
            line[length - 1] = b'\n';
        }
        text.truncate(end);
        *out = String::from_utf8(text).expect("glyphs are ASCII");
    }
}
