//! Shows the typed line in character mode, with no escape sequences.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::players::is_unprintable;
use crate::session::command::secret_start;

/// The line as it may be shown, cut at the cursor. Keys and the host's token become stars.
pub fn masked(line: &str, cursor: usize) -> (String, String) {
    let secret = secret_start(line).unwrap_or(line.len());
    let mask = |(at, c): (usize, char)| match c {
        _ if at >= secret => '*',
        _ if is_unprintable(c) => '?',
        _ => c,
    };
    let chars = || line.char_indices();
    (
        chars().filter(|c| c.0 < cursor).map(mask).collect(),
        chars().filter(|c| c.0 >= cursor).map(mask).collect(),
    )
}

#[derive(Default)]
pub struct Echo {
    shown: String,
    /// The terminal's cursor, as a byte offset into `shown`.
    cursor: usize,
}

impl Echo {
    pub fn update(&mut self, line: &str, cursor: usize, out: &mut String) {
        let (before, after) = masked(line, cursor);
        let line = [before.as_str(), &after].concat();
        let pairs = self.shown[..self.cursor].graphemes(true).zip(before.graphemes(true));
        let kept: usize = pairs.take_while(|(old, new)| old == new).map(|same| same.0.len()).sum();
        let left_over = self.shown.width().saturating_sub(line.width());
        let repeat = |out: &mut String, c: char, times| out.extend(std::iter::repeat_n(c, times));
        repeat(out, '\x08', self.shown[kept..self.cursor].width());
        out.push_str(&line[kept..]);
        repeat(out, ' ', left_over);
        repeat(out, '\x08', left_over + after.width());
        *self = Self { shown: line, cursor: before.len() };
    }
}
