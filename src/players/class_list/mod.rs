//! Reads the pupils' names out of a class list, as a school has exported it or a teacher has pasted
//! it.
//!
//! `text` and `workbook` turn the file into rows. `pupils` finds the pupils among them, with
//! `headings`, `columns` and `classes`, and `full_name` checks each name. Where the list can be
//! read in several ways, the answer is a [`Doubt`] for the teacher to settle. Last, [`Plan`]
//! matches the names to the players that exist.

mod classes;
mod columns;
mod full_name;
mod headings;
mod ods_size;
mod plan;
mod pupils;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

use serde::Serialize;

pub use plan::{Newcomer, Plan};

use super::{Class, NameError, is_unprintable};

// docs/reference/classes.md and the message `class-list-too-large` state these limits.
pub const MAX_BYTES: usize = 2 << 20;
const MAX_UNPACKED_BYTES: usize = 20 << 20;
const MAX_ROWS: usize = 2000;
const MAX_COLUMNS: usize = 200;

/// The teacher's answers to each [`Doubt`].
#[derive(Default)]
pub struct Choices {
    /// The name of the workbook's sheet to read.
    pub sheet: Option<String>,
    /// The columns of the names, each as a heading or a number from 1. Their cells are joined in
    /// this order.
    pub columns: Vec<String>,
    /// The number of the first pupil's row.
    pub first_row: Option<usize>,
}

#[derive(Debug)]
pub struct List {
    pub names: Vec<String>,
    /// The teacher is shown every row that was not taken for a pupil.
    pub left_out: Vec<Line>,
}

/// The start of a row, which is safe to print.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Line {
    pub number: usize,
    pub text: String,
}

/// Why a list gave no names.
#[derive(Debug, PartialEq, Eq)]
pub enum Unread {
    Refused(Refused),
    Doubt(Doubt),
}

impl From<Refused> for Unread {
    fn from(refused: Refused) -> Self {
        Self::Refused(refused)
    }
}

/// What is wrong with a list.
#[derive(Debug, PartialEq, Eq)]
pub enum Refused {
    Empty,
    TooLarge,
    /// It is a document, or a workbook that is damaged, locked or of an old kind.
    Unreadable,
    Encoding {
        line: usize,
    },
    OpenQuote {
        line: usize,
    },
    /// The list gives its pupils' classes, which are these, and none is the one to add to.
    OtherClasses(String),
    /// These rows are where pupils should be, but cannot be taken.
    Lines(Vec<(Line, Cause)>),
}

/// What only the teacher can tell, with the answers to choose from.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "doubt", content = "options", rename_all = "snake_case")]
pub enum Doubt {
    Sheet(Vec<String>),
    /// Each line has a column's number and its first cells.
    Columns(Vec<Line>),
    FirstRow(Vec<Line>),
}

/// Why a row cannot be taken as a pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoName,
    NoClass,
    LineBreak,
    TooLong,
    Name(NameError),
}

/// Reads the pupils of `class` out of a file. This can take a while, so a server calls it on a
/// blocking thread.
pub fn read(bytes: &[u8], class: &Class, choices: &Choices) -> Result<List, Unread> {
    let rows = match bytes {
        _ if bytes.len() > MAX_BYTES => return Err(Refused::TooLarge.into()),
        [b'P', b'K', 3, 4, ..] => workbook::rows(bytes, class, choices.sheet.as_deref())?,
        // These are the first bytes of .xls, .doc, a workbook with a password, and .pdf.
        [0xd0, 0xcf, 0x11, 0xe0, ..] | [b'%', b'P', b'D', b'F', ..] => {
            return Err(Refused::Unreadable.into());
        }
        _ => text::rows(bytes)?,
    };
    pupils::find(&rows, class, choices)
}

/// A row that has something in it. Its number is the one that an editor or a spreadsheet shows.
struct Row {
    number: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn line(&self) -> Line {
        Line { number: self.number, text: excerpt(self.filled()) }
    }
}

/// Adds a cell to the last row, or to a new one, so cells have to come row by row. This enforces
/// the limits on rows and columns for every kind of file.
fn add_cell(rows: &mut Vec<Row>, number: usize, column: usize, text: &str) -> Result<(), Refused> {
    // A bullet, a dash or a rule says nothing.
    if text.chars().all(|c| c.is_whitespace() || c.is_ascii_punctuation() || "–—•".contains(c))
    {
        return Ok(());
    }
    if rows.last().is_none_or(|row| row.number != number) {
        rows.push(Row { number, cells: Vec::new() });
    }
    if rows.len() > MAX_ROWS || column >= MAX_COLUMNS {
        return Err(Refused::TooLarge);
    }
    let cells = &mut rows.last_mut().expect("one has just been pushed").cells;
    cells.resize(cells.len().max(column + 1), String::new());
    cells[column] = text.trim().into();
    Ok(())
}

/// Joins the cells with commas, and cuts the text to a length that is safe to print.
fn excerpt<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    const LENGTH: usize = 60;
    let mut chars = cells.flat_map(|cell| ", ".chars().chain(cell.chars())).skip(2);
    let start = String::from_iter(chars.by_ref().take(LENGTH)).replace(is_unprintable, "?");
    if chars.next().is_some() { start + "…" } else { start }
}
