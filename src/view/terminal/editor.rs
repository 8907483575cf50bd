//! The line editor: it holds the line that is being typed, and applies keys to it.

use unicode_segmentation::UnicodeSegmentation;

use super::Key;
use crate::command::arrow_char;
use crate::game::Direction;

pub const MAX_LINE: usize = 1024;

/// Why a line cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLong,
    Encoding,
}

#[derive(Default)]
pub struct Editor {
    text: String,
    /// The cursor's position, as a byte offset into `text`.
    cursor: usize,
    /// Whether characters have been dropped because the line was full.
    overflowed: bool,
}

/// Applies a typed line's rules to one that came in one piece, such as a WebSocket message.
pub fn whole_line(bytes: &[u8]) -> Result<String, Fault> {
    let mut editor = Editor::default();
    for c in String::from_utf8_lossy(bytes).chars() {
        // Ctrl-C and the like are replaced by a control character that means nothing here.
        let is_control_key = c.is_ascii_control() && c != '\t';
        editor.edit(Key::Char(if is_control_key { '\u{80}' } else { c }));
    }
    editor.take()
}

impl Editor {
    pub(super) const EMPTY: Self = Self { text: String::new(), cursor: 0, overflowed: false };

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && !self.overflowed
    }

    /// Puts `text` in place of the line, as if it had been typed.
    pub fn replace(&mut self, text: &str) {
        *self = Self::default();
        text.chars().for_each(|c| self.insert(c));
    }

    /// Returns the finished line, and leaves the editor empty.
    pub fn take(&mut self) -> Result<String, Fault> {
        let line = std::mem::take(self);
        if line.overflowed {
            Err(Fault::TooLong)
        } else if line.text.contains(char::REPLACEMENT_CHARACTER) {
            Err(Fault::Encoding)
        } else {
            Ok(line.text)
        }
    }

    /// Applies a key from a client that sends whole lines. That client has already shown the line,
    /// so an arrow cannot move the cursor. It stays in the line, for the command parser to judge.
    pub fn append(&mut self, key: Key) {
        match key {
            Key::Char(_) | Key::Backspace | Key::KillLine | Key::KillWord => {
                self.edit(key);
            }
            Key::Tab => self.insert('\t'),
            Key::Arrow(direction) => self.insert(arrow_char(direction)),
            _ => self.insert('\x1b'),
        }
    }

    /// Applies a key in character mode, and returns whether it was used. While the line is empty,
    /// only characters are used, and the other keys are left to the game.
    pub fn edit(&mut self, key: Key) -> bool {
        match key {
            // A script that was saved on Windows may start with a byte order mark.
            Key::Char('\u{feff}') if self.text.is_empty() => {}
            Key::Char(c) => self.insert(c),
            Key::Tab => self.insert(' '),
            _ if self.text.is_empty() => return false,
            Key::Arrow(Direction::Left) => self.cursor = self.previous_boundary(),
            Key::Arrow(Direction::Right) => self.cursor = self.next_boundary(),
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.text.len(),
            Key::Backspace => self.erase(self.previous_boundary()..self.cursor),
            Key::Delete => self.erase(self.cursor..self.next_boundary()),
            Key::KillLine => *self = Self::default(),
            Key::KillWord => {
                let kept = self.text[..self.cursor].trim_end().trim_end_matches(|c| c != ' ');
                self.erase(kept.len()..self.cursor);
            }
            Key::Redraw => return false,
            _ => {}
        }
        true
    }

    fn insert(&mut self, c: char) {
        if self.text.len() + c.len_utf8() > MAX_LINE {
            self.overflowed = true;
        } else {
            self.text.insert(self.cursor, c);
            self.cursor += c.len_utf8();
        }
    }

    fn erase(&mut self, range: std::ops::Range<usize>) {
        self.cursor = range.start;
        self.text.replace_range(range, "");
        self.overflowed &= !self.text.is_empty();
    }

    fn previous_boundary(&self) -> usize {
        self.cursor - self.text[..self.cursor].graphemes(true).next_back().map_or(0, str::len)
    }

    fn next_boundary(&self) -> usize {
        self.cursor + self.text[self.cursor..].graphemes(true).next().map_or(0, str::len)
    }
}
