//! Text as it is compared, so that nobody has to match another's keyboard.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, with no accents and nothing of zero width: `SOE-KÜLM` is `soe-kulm`, and the Turkish
/// `İ` and `ı` are both `i`.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let shows =
        |&c: &char| !is_combining_mark(c) && !matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let letters = text.nfkd().filter(shows).flat_map(char::to_lowercase);
    letters.map(|c| if c == 'ı' { 'i' } else { c }).collect()
}
