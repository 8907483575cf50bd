//! The rows of a CSV file, or of plain text.

use super::{Refused, Row, add_cell};

/// Of two separators that split equally many rows, the later one wins. The comma is first, since it
/// is the likeliest to be part of a cell.
const SEPARATORS: [u8; 4] = *b",|;\t";

pub fn rows(bytes: &[u8]) -> Result<Vec<Row>, Refused> {
    let text = decode(bytes)?;
    let declared = declared_separator(&text);
    let separator = declared.unwrap_or_else(|| likeliest_separator(&text));
    let mut reader = reader(&text, separator);
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    let mut start = reader.position().clone();
    while reader.read_record(&mut record).or(Err(Refused::Unreadable))? {
        // The reader counts the empty lines above a record as its own.
        let with_gap = &text[start.byte() as usize..reader.position().byte() as usize];
        let written = with_gap.trim_start_matches('\n');
        let line = start.line() as usize + with_gap.len() - written.len();
        start = reader.position().clone();
        if written.trim_end().contains('\n') && written.matches('"').count() % 2 == 1 {
            return Err(Refused::OpenQuote { line });
        } else if (line == 1 && declared.is_some()) || written.starts_with("```") {
            continue;
        }
        for (column, cell) in record.iter().enumerate() {
            add_cell(&mut rows, line, column, unquoted(cell.trim()))?;
        }
    }
    Ok(rows)
}

/// Decodes UTF-8, or UTF-16 if a byte order mark says so. A code page is not guessed, since a wrong
/// letter would stay in a name.
fn decode(bytes: &[u8]) -> Result<String, Refused> {
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    match text.lines().position(|line| line.contains(['\0', char::REPLACEMENT_CHARACTER])) {
        Some(at) => Err(Refused::Encoding { line: at + 1 }),
        None => Ok(text),
    }
}

/// A first line like `sep=;` tells Excel the separator.
fn declared_separator(text: &str) -> Option<u8> {
    let line = text.lines().next()?.trim_matches('"');
    line.strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii)
}

fn likeliest_separator(text: &str) -> u8 {
    const SAMPLED: usize = 100;
    let split_rows = |separator: &u8| {
        let records = reader(text, *separator).into_byte_records().take(SAMPLED).flatten();
        records.filter(|record| record.len() > 1).count()
    };
    SEPARATORS.into_iter().max_by_key(split_rows).expect("there are several")
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes())
}

/// Strips the quotes that the CSV reader leaves on a cell that begins with a space.
fn unquoted(cell: &str) -> &str {
    let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(cell)
}
