//! Measures an .ods file before calamine opens it.
//!
//! A few bytes can repeat a row, a cell or a space a million times, and calamine writes all of that
//! out, for every sheet. Only the empty cells and rows at an end cost it nothing.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, Refused};

/// This limit is for all sheets together, and includes the empty rows between their filled ones.
const MAX_ROWS_IN_ALL: u64 = 2 * MAX_ROWS as u64;

/// A running count of what calamine would allocate.
#[derive(Default)]
struct Size {
    /// The rows since the last filled one of this sheet, the current one included.
    pending_rows: u64,
    row_repeats: u64,
    columns: u64,
    /// How often the open cell is written out. It is `None` between cells.
    copies: Option<u64>,
    rows: u64,
    bytes: u64,
}

pub fn check(content: impl BufRead) -> Result<(), Refused> {
    let mut reader = Reader::from_reader(content);
    let mut buffer = Vec::new();
    reader.config_mut().expand_empty_elements = true;
    let mut size = Size::default();
    loop {
        buffer.clear();
        let start = reader.buffer_position();
        match reader.read_event_into(&mut buffer).or(Err(Refused::Unreadable))? {
            Event::Start(element) => size.open(&element)?,
            Event::End(element) => size.close(element.name().as_ref()),
            Event::Eof => return Ok(()),
            _ => {}
        }
        size.add_text(reader.buffer_position() - start)?;
    }
}

impl Size {
    fn open(&mut self, element: &BytesStart<'_>) -> Result<(), Refused> {
        match (element.name().as_ref(), self.copies) {
            ("table:table-row", None) => {
                self.row_repeats = count(element, "table:number-rows-repeated")?;
                self.pending_rows += self.row_repeats;
                self.columns = 0;
            }
            ("table:table-cell" | "table:covered-table-cell", None) => self.open_cell(element)?,
            // A table within a cell would throw these counts off.
            (
                "table:table" | "table:table-row" | "table:table-cell" | "table:covered-table-cell",
                Some(_),
            ) => return Err(Refused::Unreadable),
            ("text:s", _) => self.add_text(count(element, "text:c")?)?,
            _ => {}
        }
        Ok(())
    }

    fn open_cell(&mut self, cell: &BytesStart<'_>) -> Result<(), Refused> {
        let repeats = count(cell, "table:number-columns-repeated")?;
        let is_filled = ["office:", "table:formula"].iter().any(|it| cell.contains(it));
        self.columns += repeats;
        self.copies = Some(if is_filled { repeats * self.row_repeats } else { 0 });
        if is_filled {
            self.rows += std::mem::take(&mut self.pending_rows);
            if self.rows > MAX_ROWS_IN_ALL || self.columns > MAX_COLUMNS as u64 {
                return Err(Refused::TooLarge);
            }
        }
        Ok(())
    }

    fn close(&mut self, name: &str) {
        match name {
            "table:table-cell" | "table:covered-table-cell" => self.copies = None,
            "table:table" => self.pending_rows = 0,
            _ => {}
        }
    }

    fn add_text(&mut self, bytes: u64) -> Result<(), Refused> {
        self.bytes += bytes * self.copies.unwrap_or(0);
        if self.bytes > MAX_UNPACKED_BYTES as u64 { Err(Refused::TooLarge) } else { Ok(()) }
    }
}

/// Reads a repeat count, clamped to at least 1 and to what can be multiplied by another.
fn count(element: &BytesStart<'_>, attribute: &str) -> Result<u64, Refused> {
    let Some(written) = element.try_get_attribute(attribute).or(Err(Refused::Unreadable))? else {
        return Ok(1);
    };
    let count: u64 = written.value.parse().or(Err(Refused::Unreadable))?;
    Ok(count.clamp(1, u32::MAX.into()))
}
