//! Tables as an Excel workbook. Their rows wait in a temporary file, since a sheet begins with its
//! size.

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use rust_xlsxwriter::{Format, XlsxError};

use super::{Cell, Heading};
use crate::locale::{Lang, text};
use crate::time::Calendar;

/// Excel allows this many rows in a sheet, the header included.
const ROWS_IN_A_SHEET: u32 = 1 << 20;
/// Columns of text and times get this width, since Excel shows a time that does not fit as `####`.
const WIDE: u8 = 20;

pub struct Workbook {
    workbook: rust_xlsxwriter::Workbook,
    calendar: Calendar,
    lang: Lang,
    /// The name and the columns' titles of the table that is being written.
    name: String,
    titles: Vec<String>,
    /// How many sheets that table has so far.
    parts: usize,
    sheets: usize,
    next_row: u32,
    time: Format,
    mean: Format,
}

impl Workbook {
    pub fn begin(Heading { name, columns, calendar, lang }: Heading) -> io::Result<Self> {
        let [time, mean] =
            ["yyyy-mm-dd hh:mm:ss", "0.0"].map(|format| Format::new().set_num_format(format));
        let mut xlsx = Self {
            workbook: rust_xlsxwriter::Workbook::new(),
            calendar,
            lang,
            name: String::new(),
            titles: Vec::new(),
            parts: 0,
            sheets: 0,
            next_row: 0,
            time,
            mean,
        };
        xlsx.begin_table(name, columns, Vec::new())?;
        Ok(xlsx)
    }

    /// Goes on with another table, on a new sheet. The titles of its `more` columns are not translated.
    pub fn begin_table(
        &mut self,
        name: &str,
        columns: &[&str],
        more: Vec<String>,
    ) -> io::Result<()> {
        self.name = translated(name, self.lang);
        self.titles =
            columns.iter().map(|title| translated(title, self.lang)).chain(more).collect();
        self.parts = 0;
        guarded(|| self.add_sheet())
    }

    pub fn add(&mut self, cells: &[Cell]) -> io::Result<()> {
        guarded(|| self.write(cells))
    }

    // This is not generic, since each copy of the zip writer adds seconds to the build.
    pub fn save(mut self, out: &mut (dyn Write + Send)) -> io::Result<()> {
        guarded(|| self.workbook.save_to_writer(out))
    }

    fn add_sheet(&mut self) -> Result<(), XlsxError> {
        self.sheets += 1;
        self.next_row = 1;
        self.parts += 1;
        let name = &self.name;
        let bold = Format::new().set_bold();
        let sheet = self.workbook.add_worksheet_with_constant_memory()?;
        sheet.set_name(match self.parts {
            1 => name.to_string(),
            number => format!("{name} {number}"),
        })?;
        for (column, title) in (0..).zip(&self.titles) {
            sheet.write_string_with_format(0, column, title, &bold)?;
            sheet.set_column_width(column, title.chars().count().max(8) as f64 + 2.0)?;
        }
        sheet.set_freeze_panes(1, 0).map(drop)
    }

    fn write(&mut self, cells: &[Cell]) -> Result<(), XlsxError> {
        if self.next_row == ROWS_IN_A_SHEET {
            self.add_sheet()?;
        }
        let sheet = self.workbook.worksheet_from_index(self.sheets - 1)?;
        let row = self.next_row;
        for (column, cell) in (0..).zip(cells) {
            if matches!(cell, Cell::Text(_) | Cell::Word(_) | Cell::Time(_)) {
                sheet.set_column_width(column, WIDE)?;
            }
            match *cell {
                Cell::Empty => continue,
                Cell::Text(ref text) => sheet.write_string(row, column, text),
                Cell::Word(word) => sheet.write_string(row, column, translated(word, self.lang)),
                Cell::Count(count) => sheet.write_number(row, column, count as f64),
                Cell::Mean(mean) => sheet.write_number_with_format(row, column, mean, &self.mean),
                Cell::Flag(flag) => sheet.write_boolean(row, column, flag),
                Cell::Time(time) => {
                    let local = self.calendar.local(time);
                    sheet.write_datetime_with_format(row, column, local, &self.time)
                }
            }?;
        }
        self.next_row += 1;
        Ok(())
    }
}

/// Translates a table's name, a column's, or a [`Cell::Word`].
pub fn translated(word: &str, lang: Lang) -> String {
    text!(lang, "workbook-word", key = word.replace(' ', "_"), word)
}

/// Turns a failure into an I/O error. The xlsx crate panics when it cannot write to its temporary
/// file.
fn guarded(job: impl FnOnce() -> Result<(), XlsxError>) -> io::Result<()> {
    match catch_unwind(AssertUnwindSafe(job)) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(XlsxError::IoError(error))) => Err(error),
        Ok(Err(other)) => Err(io::Error::other(other)),
        Err(_) => Err(io::Error::other(format!(
            "the workbook's rows cannot be kept in {}. Is it full? TMPDIR sets another folder",
            std::env::temp_dir().display()
        ))),
    }
}
