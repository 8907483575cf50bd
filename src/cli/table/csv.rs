//! Comma-separated values that a spreadsheet opens as they are meant.

use std::io::{self, Write};

use super::{Cell, Heading, Out, Sheet};
use crate::time::Calendar;

pub struct Csv {
    out: csv::Writer<Out>,
    calendar: Calendar,
}

impl Csv {
    pub fn begin(Heading { columns, calendar, .. }: Heading, mut out: Out) -> io::Result<Self> {
        // Without this mark, Excel takes UTF-8 for the machine's old code page.
        out.write_all("\u{feff}".as_bytes())?;
        let mut out = csv::Writer::from_writer(out);
        out.write_record(columns).map_err(to_io_error)?;
        Ok(Self { out, calendar })
    }
}

impl Sheet for Csv {
    fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        let field = |cell: &Cell| match cell {
            Cell::Text(text) => escape_formulas(text),
            other => other.written(&self.calendar),
        };
        self.out.write_record(cells.iter().map(field)).map_err(to_io_error)
    }

    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.out.flush()
    }
}

/// The crate's own conversion hides a broken pipe.
fn to_io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

/// An apostrophe makes a spreadsheet take what would start a formula as text. Where the decimal
/// sign is a comma, a cell also starts after each semicolon.
fn escape_formulas(text: &str) -> String {
    let escape = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            format!("'{part}")
        } else {
            part.into()
        }
    };
    text.split(';').map(escape).collect::<Vec<String>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_never_becomes_a_formula() {
        let escaped = ["=1+1", "+ab", "-ab", "@ab", "a;=1", "a-b"].map(escape_formulas);
        assert_eq!(escaped, ["'=1+1", "'+ab", "'-ab", "'@ab", "a;'=1", "a-b"]);
    }
}
