//! The line that is being typed.

use unicode_segmentation::UnicodeSegmentation;

use super::Key;
use crate::game::Direction;
use crate::session::command::arrow_char;

pub const MAX_LINE: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLong,
    Encoding,
}

#[derive(Default)]
pub struct Editor {
    text: String,
    /// A byte offset into `text`.
    cursor: usize,
    overflowed: bool,
}

/// A line that came in one piece and from no keyboard, under the same limits as a typed one.
pub fn whole_line(bytes: &[u8]) -> Result<String, Fault> {
    let mut editor = Editor::default();
    for c in String::from_utf8_lossy(bytes).chars() {
        // Ctrl-C and the like become a control that does nothing.
        editor.edit(Key::Char(if c.is_ascii_control() && c != '\t' { '\u{80}' } else { c }));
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

    pub fn is_at_rest(&self) -> bool {
        self.text.is_empty() && !self.overflowed
    }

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

    /// Takes a key from inside a line that the client has already shown. Such a key cannot move
    /// the cursor, so it stays in the line for the command to judge.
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

    /// Tells whether the key was for the line. An empty line leaves all but characters to the game.
    pub fn edit(&mut self, key: Key) -> bool {
        match key {
            // A file that was saved on Windows starts with this.
            Key::Char('\u{feff}') if self.text.is_empty() => {}
            Key::Char(c) => self.insert(c),
            Key::Tab => self.insert(' '),
            _ if self.text.is_empty() => return false,
            Key::Arrow(Direction::Left) => self.cursor = self.previous(),
            Key::Arrow(Direction::Right) => self.cursor = self.next(),
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.text.len(),
            Key::Backspace => self.erase(self.previous()..self.cursor),
            Key::Delete => self.erase(self.cursor..self.next()),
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

    fn previous(&self) -> usize {
        self.cursor - self.text[..self.cursor].graphemes(true).next_back().map_or(0, str::len)
    }

    fn next(&self) -> usize {
        self.cursor + self.text[self.cursor..].graphemes(true).next().map_or(0, str::len)
    }
}
