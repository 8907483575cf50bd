//! Draws a board with brackets around a few cells. Of a large board, it draws only their
//! surroundings.

use super::symbol::{Look, Symbol, cell_width, digits, pad, write_number};
use crate::game::{Cell, Seen};

/// A board with more rows than this is cropped.
const MAX_ROWS: usize = 16;
/// A board whose cells take more characters than this in a row is cropped.
const MAX_WIDTH: usize = 72;
/// A cropped board keeps the rows and columns within this distance of a marked cell.
const CONTEXT: u8 = 3;

/// Writes the board. Each of `marks` is a cell, with the two brackets that go around it.
pub fn write(seen: &Seen, look: Look<'_>, marks: &[(Cell, [char; 2])], out: &mut String) {
    let grid = seen.grid();
    let label_width = 1 + digits(grid.rows() - 1) + " |".len();
    let width = cell_width(seen).max(digits(grid.cols() - 1));
    let pitch = width + "[]".len();
    let rows = crop(grid.rows(), MAX_ROWS, marks.iter().map(|(cell, _)| cell.row));
    let cols = crop(grid.cols(), MAX_WIDTH / pitch, marks.iter().map(|(cell, _)| cell.col));

    let mut write_line = |label: &str, write_cell: &dyn Fn(u8, &mut String)| {
        pad(label_width - label.len(), out);
        out.push_str(label);
        for col in &cols {
            match *col {
                Some(col) => write_cell(col, out),
                None => out.push(':'),
            }
        }
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
    };
    write_line("", &|col, out| {
        write_number(col, 1 + width, out);
        out.push(' ');
    });
    for row in rows {
        let Some(row) = row else {
            write_line(":", &|_, out| pad(pitch, out));
            continue;
        };
        write_line(&format!("{row} |"), &|col, out| {
            let cell = Cell::new(row, col);
            let mark = marks.iter().find(|&&(marked, _)| marked == cell);
            let [open, close] = mark.map_or([' '; 2], |&(_, brackets)| brackets);
            out.push(open);
            Symbol::at(seen, look, cell).write(width, out);
            out.push(close);
        });
    }
}

/// Picks which of `count` rows or columns to draw. A `None` stands for those that are left out
/// between two others.
fn crop(count: u8, max: usize, marked: impl Iterator<Item = u8> + Clone) -> Vec<Option<u8>> {
    let fits = usize::from(count) <= max;
    let is_near_a_mark = |index: u8| marked.clone().any(|mark| mark.abs_diff(index) <= CONTEXT);
    let mut picked: Vec<Option<u8>> = Vec::new();
    for index in (0..count).filter(|&index| fits || is_near_a_mark(index)) {
        if let Some(&Some(previous)) = picked.last()
            && previous + 1 < index
        {
            picked.push(None);
        }
        picked.push(Some(index));
    }
    picked
}
