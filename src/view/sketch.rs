//! A board with brackets round a few cells. Of a large board, only what lies near those.

use std::fmt::Write;

use super::symbol::{Look, Symbol, cell_width, digits};
use crate::game::{Cell, Seen};

const MOST_ROWS: usize = 16;
/// In characters.
const WIDEST: usize = 72;
/// In cells.
const NEAR: u8 = 3;

pub fn write(seen: &Seen, look: Look<'_>, marks: &[(Cell, [char; 2])], out: &mut String) {
    let grid = seen.grid();
    let (margin, width) =
        (1 + digits(grid.rows() - 1), cell_width(seen).max(digits(grid.cols() - 1)));
    let rows = shown(grid.rows(), MOST_ROWS, marks.iter().map(|(cell, _)| cell.row));
    let cols = shown(grid.cols(), WIDEST / (width + 2), marks.iter().map(|(cell, _)| cell.col));
    let mut line = |label: &str, cell: &dyn Fn(u8, &mut String)| {
        write!(out, "{label:>0$}", margin + 2).ok();
        for col in &cols {
            match *col {
                Some(col) => cell(col, out),
                None => out.push(':'),
            }
        }
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
    };
    line("", &|col, out| write!(out, " {col:width$} ").unwrap_or_default());
    for row in rows {
        let Some(row) = row else {
            line(":", &|_, out| write!(out, "{:1$}", "", width + 2).unwrap_or_default());
            continue;
        };
        line(&format!("{row} |"), &|col, out| {
            let cell = Cell::new(row, col);
            let [open, close] =
                marks.iter().find(|mark| mark.0 == cell).map_or([' '; 2], |it| it.1);
            out.push(open);
            Symbol::at(seen, look, cell).write(width, out);
            out.push(close);
        });
    }
}

/// The rows or columns to draw, with `None` for a gap between them.
fn shown(count: u8, most: usize, marked: impl Iterator<Item = u8> + Clone) -> Vec<Option<u8>> {
    let is_shown =
        |&at: &u8| usize::from(count) <= most || marked.clone().any(|it| it.abs_diff(at) <= NEAR);
    let all: Vec<u8> = (0..count).filter(is_shown).collect();
    let runs = all.chunk_by(|a, b| a + 1 == *b).map(|run| run.iter().copied().map(Some).collect());
    runs.collect::<Vec<Vec<_>>>().join(&None)
}
