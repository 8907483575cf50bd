//! Echoes the line that is being typed, for the line views in character mode. It moves the cursor
//! only by backspaces, so it works on a terminal that has no escape sequences.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::command::secret_start;
use crate::players::is_unprintable;

/// The line as it may be shown, split at the cursor. Players' keys and the host's token become
/// stars.
pub fn masked(line: &str, cursor: usize) -> (String, String) {
    let secret = secret_start(line).unwrap_or(line.len());
    let mask = |(at, c): (usize, char)| match c {
        _ if at >= secret => '*',
        _ if is_unprintable(c) => '?',
        _ => c,
    };
    let before = line.char_indices().filter(|&(at, _)| at < cursor).map(mask).collect();
    let after = line.char_indices().filter(|&(at, _)| at >= cursor).map(mask).collect();
    (before, after)
}

/// What the terminal shows of the typed line.
#[derive(Default)]
pub struct Echo {
    shown: String,
    /// The terminal's cursor, as a byte offset into `shown`.
    cursor: usize,
}

impl Echo {
    /// Writes what turns the shown line into `line`, with the cursor at `cursor`.
    pub fn update(&mut self, line: &str, cursor: usize, out: &mut String) {
        let (before, after) = masked(line, cursor);
        let line = [before.as_str(), &after].concat();
        let pairs = self.shown[..self.cursor].graphemes(true).zip(before.graphemes(true));
        let unchanged: usize =
            pairs.take_while(|(old, new)| old == new).map(|(old, _)| old.len()).sum();
        let to_erase = self.shown.width().saturating_sub(line.width());
        let repeat = |out: &mut String, c: char, times| out.extend(std::iter::repeat_n(c, times));
        repeat(out, '\x08', self.shown[unchanged..self.cursor].width());
        out.push_str(&line[unchanged..]);
        repeat(out, ' ', to_erase);
        repeat(out, '\x08', to_erase + after.width());
        *self = Self { shown: line, cursor: before.len() };
    }
}
