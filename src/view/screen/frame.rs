//! Lines of inked text.

use std::cell::RefCell;
use std::fmt::{self, Write};

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::ink::{Code, Ink};

/// A screenful is made of about this many blocks. Those of a huge window are not kept.
const MAX_SPARE: usize = 16;
const MAX_KEPT: usize = 16 * 1024;

thread_local! {
    /// So that drawing allocates nothing, and works in memory that the core has at hand.
    static SPARE: RefCell<Vec<Lines>> = RefCell::default();
}

/// A screenful, or a block that will be part of one, in room that the thread lends.
pub struct Frame {
    lines: Lines,
    /// The width of the unfinished line.
    column: usize,
}

#[derive(Default)]
pub struct Lines {
    text: String,
    /// One for each byte of `text`.
    inks: Vec<Code>,
    /// Where each line ends, and its width.
    ends: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Row<'a> {
    pub text: &'a str,
    pub inks: &'a [Code],
    width: usize,
}

impl Frame {
    /// The text has no line break, here and below.
    #[inline]
    pub fn put(&mut self, ink: Ink, text: &str) {
        self.write(ink, |out| out.push_str(text));
    }

    pub fn format(&mut self, ink: Ink, text: fmt::Arguments<'_>) {
        self.write(ink, |out| _ = out.write_fmt(text));
    }

    #[inline]
    pub fn write(&mut self, ink: Ink, write: impl FnOnce(&mut String)) {
        let Lines { text, inks, .. } = &mut self.lines;
        write(text);
        debug_assert!(!text[inks.len()..].contains('\n'));
        self.column += width(&text[inks.len()..]);
        inks.resize(text.len(), ink.code());
    }

    /// ASCII, with an ink for each character.
    pub fn put_each(&mut self, inks: &[Code], text: &[u8]) {
        self.add(str::from_utf8(text).expect("it is ASCII"), inks, text.len());
    }

    pub fn end_line(&mut self) {
        self.lines
            .ends
            .push((self.lines.text.len() as u32, std::mem::take(&mut self.column) as u32));
    }

    pub fn line(&mut self, ink: Ink, text: &str) {
        self.put(ink, text);
        self.end_line();
    }

    /// The width of the unfinished line.
    pub fn column(&self) -> usize {
        self.column
    }

    pub fn pad_to(&mut self, ink: Ink, column: usize) {
        const SPACES: &str = "                                ";
        while self.column < column {
            self.put(ink, &SPACES[..SPACES.len().min(column - self.column)]);
        }
    }

    /// Adds as much of `row` as fits before `limit`.
    pub fn paste(&mut self, row: Row<'_>, limit: usize) {
        if self.column + row.width <= limit {
            return self.add(row.text, row.inks, row.width);
        }
        let text = clip(row.text, limit.saturating_sub(self.column));
        self.add(text, &row.inks[..text.len()], width(text));
    }

    pub fn append(&mut self, block: &Self, limit: usize) {
        self.append_rows(block.rows(), limit);
    }

    pub fn append_rows<'a>(&mut self, rows: impl Iterator<Item = Row<'a>>, limit: usize) {
        rows.for_each(|row| {
            self.paste(row, limit);
            self.end_line();
        });
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.lines.rows()
    }

    pub fn height(&self) -> usize {
        self.lines.ends.len()
    }

    pub fn width(&self) -> usize {
        self.lines.ends.iter().map(|&(_, width)| width as usize).max().unwrap_or(0)
    }

    fn add(&mut self, text: &str, inks: &[Code], width: usize) {
        if !text.is_empty() {
            self.lines.text.push_str(text);
            self.lines.inks.extend_from_slice(inks);
            self.column += width;
        }
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self { lines: SPARE.with_borrow_mut(Vec::pop).unwrap_or_default(), column: 0 }
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        let mut lines = std::mem::take(&mut self.lines);
        lines.clear();
        SPARE.with_borrow_mut(|spare| {
            if spare.len() < MAX_SPARE && lines.text.capacity() <= MAX_KEPT {
                spare.push(lines);
            }
        });
    }
}

impl Lines {
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut start = 0;
        self.ends.iter().map(move |&(end, width)| {
            let range = std::mem::replace(&mut start, end as usize)..end as usize;
            Row { text: &self.text[range.clone()], inks: &self.inks[range], width: width as usize }
        })
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.inks.clear();
        self.ends.clear();
    }

    /// Each connection keeps its last frame, so this takes little more room than that needs.
    pub fn copy(&mut self, Frame { lines: new, .. }: &Frame) {
        let length = new.text.len();
        if !(length..length * 3 / 2).contains(&self.text.capacity()) {
            let room = length + length / 8;
            (self.text, self.inks) = (String::with_capacity(room), Vec::with_capacity(room));
        }
        self.text.clone_from(&new.text);
        self.inks.clone_from(&new.inks);
        self.ends.clone_from(&new.ends);
    }
}

#[inline]
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// The start of `text` that fits so many columns.
pub fn clip(text: &str, columns: usize) -> &str {
    if text.is_ascii() {
        return &text[..text.len().min(columns)];
    } else if text.width() <= columns {
        return text;
    }
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > columns
    });
    &text[..overflow.map_or(text.len(), |(at, _)| at)]
}
