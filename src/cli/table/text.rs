//! Columns that line up on a terminal.

use std::io::{self, BufWriter, Write};

use unicode_width::UnicodeWidthStr;

use super::{Cell, Heading, Out, Sheet};
use crate::time::Calendar;

/// This many rows are measured before they are printed. Later ones can only widen a column.
const MEASURED: usize = 1000;

pub struct Text {
    out: BufWriter<Out>,
    calendar: Calendar,
    columns: Vec<Column>,
    waiting: Vec<Vec<String>>,
}

struct Column {
    width: usize,
    has_numbers: bool,
}

impl Text {
    pub fn begin(Heading { columns, calendar, .. }: Heading, out: Out) -> Self {
        let column = |title: &&str| Column { width: title.width(), has_numbers: false };
        Self {
            out: BufWriter::new(out),
            calendar,
            columns: columns.iter().map(column).collect(),
            waiting: vec![columns.iter().map(|&title| title.into()).collect()],
        }
    }

    fn print(&mut self) -> io::Result<()> {
        for row in self.waiting.drain(..) {
            let mut line = String::new();
            for (text, column) in row.iter().zip(&self.columns) {
                let gap = " ".repeat(column.width - text.width());
                let padded = if column.has_numbers { gap + text } else { text.clone() + &gap };
                line += &padded;
                line += "  ";
            }
            writeln!(self.out, "{}", line.trim_end())?;
        }
        self.out.flush()
    }
}

impl Sheet for Text {
    fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        let measure = |(cell, column): (&Cell, &mut Column)| {
            let text = cell.written(&self.calendar);
            column.width = column.width.max(text.width());
            column.has_numbers |= matches!(cell, Cell::Count(_) | Cell::Mean(_));
            text
        };
        self.waiting.push(cells.iter().zip(&mut self.columns).map(measure).collect());
        if self.waiting.len() < MEASURED { Ok(()) } else { self.print() }
    }

    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.print()
    }
}
