//! The rows of one sheet of an .xlsx or .ods file.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::headings::names_class;
use super::{Doubt, MAX_UNPACKED_BYTES, Refused, Row, Unread, add_cell, excerpt, ods_size};
use crate::players::{Class, fold};

type File<'a> = Cursor<&'a [u8]>;

/// A new workbook often has this many sheets, of which most people fill only one.
const USUAL_SHEETS: usize = 3;
const MAX_SHEETS_OFFERED: usize = 100;

pub fn rows(bytes: &[u8], class: &Class, sheet: Option<&str>) -> Result<Vec<Row>, Unread> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(Refused::Unreadable))?;
    check_unpacked_size(&mut archive)?;
    if let Ok(content) = archive.by_name("content.xml") {
        ods_size::check(BufReader::new(content))?;
        return read_sheet(bytes, class, sheet, ods_rows);
    }
    read_sheet(bytes, class, sheet, xlsx_rows)
}

/// The sizes that an archive declares can be false, so this unpacks it and counts.
fn check_unpacked_size(archive: &mut ZipArchive<File<'_>>) -> Result<(), Refused> {
    let mut bytes_left = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).or(Err(Refused::Unreadable))?;
        let size = io::copy(&mut part.take(bytes_left + 1), &mut io::sink());
        bytes_left =
            bytes_left.checked_sub(size.or(Err(Refused::Unreadable))?).ok_or(Refused::TooLarge)?;
    }
    Ok(())
}

/// Reads the chosen sheet, or else the one that is named after the class, or else the only one in
/// use.
fn read_sheet<'a, Book: Reader<File<'a>>>(
    bytes: &'a [u8],
    class: &Class,
    chosen: Option<&str>,
    rows_of: fn(&mut Book, &str) -> Result<Vec<Row>, Refused>,
) -> Result<Vec<Row>, Unread> {
    let mut book = Book::new(Cursor::new(bytes)).or(Err(Refused::Unreadable))?;
    let names: Vec<String> = (book.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    let shown = |name: &String| excerpt([name.trim()].into_iter());
    let is_meant = |name: &&String| match chosen {
        Some(chosen) => fold(&shown(name)) == fold(chosen),
        None => names_class(name, class),
    };
    if let Some(name) = names.iter().find(is_meant) {
        return Ok(rows_of(&mut book, name)?);
    } else if chosen.is_none() && names.len() <= USUAL_SHEETS {
        let sheets = names.iter().map(|name| rows_of(&mut book, name));
        let mut sheets = sheets.collect::<Result<Vec<_>, _>>()?;
        sheets.retain(|rows| !rows.is_empty());
        if sheets.len() <= 1 {
            return Ok(sheets.pop().unwrap_or_default());
        }
    }
    Err(Unread::Doubt(Doubt::Sheet(names.iter().take(MAX_SHEETS_OFFERED).map(shown).collect())))
}

/// This reads cell by cell, since calamine's range has room for all that lies between two far cells.
fn xlsx_rows(book: &mut Xlsx<File<'_>>, sheet: &str) -> Result<Vec<Row>, Refused> {
    let mut cells = book.worksheet_cells_reader(sheet).or(Err(Refused::Unreadable))?;
    let mut rows = Vec::new();
    let mut bytes_left = MAX_UNPACKED_BYTES;
    while let Some(cell) = cells.next_cell().or(Err(Refused::Unreadable))? {
        let (row, column) = cell.get_position();
        let text = Data::from(cell.get_value().clone()).to_string();
        // Any number of cells can share one long text.
        bytes_left = bytes_left.checked_sub(text.len()).ok_or(Refused::TooLarge)?;
        add_cell(&mut rows, row as usize + 1, column as usize, &text)?;
    }
    Ok(rows)
}

fn ods_rows(book: &mut Ods<File<'_>>, sheet: &str) -> Result<Vec<Row>, Refused> {
    let range = book.worksheet_range(sheet).or(Err(Refused::Unreadable))?;
    let (top, left) = range.start().unwrap_or_default();
    let mut rows = Vec::new();
    for (row, column, cell) in range.used_cells() {
        add_cell(&mut rows, top as usize + row + 1, left as usize + column, &cell.to_string())?;
    }
    Ok(rows)
}
