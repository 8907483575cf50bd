//! Reads a pupil's full name out of a cell, and refuses what cannot be a name.

use unicode_normalization::UnicodeNormalization;

use super::Cause;
use crate::players::{Key, Name, NameError};

const MAX_LENGTH: usize = 100;
/// The bullets of lists. The last two are what Word's are pasted as.
const BULLETS: &str = "-–—*•·◦▪■●○‣➢✓\u{f0b7}\u{f0a7}";
/// These mark an address, a label, markup, a spreadsheet's error or a second column.
const FORBIDDEN_CHARS: [char; 12] = ['@', ':', ';', '|', '<', '>', '[', ']', '*', '#', '\\', '`'];

pub fn read(cell: &str) -> Result<String, Cause> {
    if cell.contains('\n') {
        return Err(Cause::LineBreak);
    } else if cell.chars().nth(MAX_LENGTH).is_some() {
        return Err(Cause::TooLong);
    } else if Key::seems_to_be_in(cell) {
        return Err(Cause::Name(NameError::Secret));
    }
    let words = Vec::from_iter(without_list_marker(cell).split_whitespace());
    let name: String = words.join(" ").nfc().collect();
    match Name::new(&name) {
        // The length does not matter here, since the name in the game is shortened to fit.
        Ok(_) | Err(NameError::Length | NameError::Bytes) => {}
        Err(error) => return Err(Cause::Name(error)),
    }
    // A small number at the end tells namesakes apart. Any other is a date, a class or an id.
    let unnumbered = match &words[..] {
        [rest @ .., last] if last.parse::<u8>().is_ok() => rest,
        all => all,
    };
    if !name.contains(char::is_alphabetic)
        || name.contains(FORBIDDEN_CHARS)
        || unnumbered.iter().any(|word| word.starts_with(char::is_numeric))
    {
        Err(Cause::NoName)
    } else if Name::trusted(&name).is_reserved() {
        Err(Cause::Name(NameError::Reserved))
    } else {
        Ok(name)
    }
}

/// A list from a document has `1.`, `1)`, `(1)`, `1 -`, `a)` or a bullet before each name.
fn without_list_marker(cell: &str) -> &str {
    let is_gap = |c: char| c.is_whitespace() || BULLETS.contains(c);
    let unbracketed = cell.strip_prefix('(').unwrap_or(cell);
    let after_number = unbracketed.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < unbracketed.len() {
        after_number.strip_prefix(|c: char| is_gap(c) || c == '.' || c == ')')
    } else {
        unbracketed.strip_prefix(char::is_alphabetic).and_then(|rest| rest.strip_prefix(')'))
    };
    rest.unwrap_or(cell).trim_start_matches(is_gap)
}
