//! Folds text for comparing, so that nobody has to type the accents of another's keyboard.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Converts to lower case, and drops accents and characters of zero width. `SOE-KÜLM` becomes
/// `soe-kulm`, and the Turkish `İ` and `ı` both become `i`.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let is_visible =
        |&c: &char| !is_combining_mark(c) && !matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let letters = text.nfkd().filter(is_visible).flat_map(char::to_lowercase);
    letters.map(|c| if c == 'ı' { 'i' } else { c }).collect()
}
