//! Lines of inked text, and the bytes that turn one screenful into the next.

use std::fmt::Write;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::ink::Ink;

/// A screenful, or a block that will be part of one.
#[derive(Default)]
pub struct Frame {
    /// Each line ends with `\n`.
    text: String,
    /// One for each byte of `text`.
    inks: Vec<Ink>,
    /// Where the unfinished line starts.
    line_start: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Row<'a> {
    text: &'a str,
    inks: &'a [Ink],
}

impl Frame {
    pub fn put(&mut self, ink: Ink, text: &str) {
        self.write(ink, |out| out.push_str(text));
    }

    pub fn write(&mut self, ink: Ink, write: impl FnOnce(&mut String)) {
        write(&mut self.text);
        self.inks.resize(self.text.len(), ink);
    }

    pub fn end_line(&mut self) {
        self.put(Ink::Plain, "\n");
        self.line_start = self.text.len();
    }

    pub fn line(&mut self, ink: Ink, text: &str) {
        self.put(ink, text);
        self.end_line();
    }

    /// The width of the unfinished line.
    pub fn column(&self) -> usize {
        width(&self.text[self.line_start..])
    }

    pub fn pad_to(&mut self, ink: Ink, column: usize) {
        let gap = column.saturating_sub(self.column());
        self.write(ink, |out| out.extend(std::iter::repeat_n(' ', gap)));
    }

    /// Adds as much of `row` as fits before `limit`.
    pub fn paste(&mut self, row: Row<'_>, limit: usize) {
        let text = clip(row.text, limit.saturating_sub(self.column()));
        self.text.push_str(text);
        self.inks.extend_from_slice(&row.inks[..text.len()]);
    }

    pub fn append(&mut self, block: &Self, limit: usize) {
        for row in block.rows() {
            self.paste(row, limit);
            self.end_line();
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut start = 0;
        self.text.split_terminator('\n').map(move |text| {
            let inks = &self.inks[start..][..text.len()];
            start += text.len() + 1;
            Row { text, inks }
        })
    }

    pub fn height(&self) -> usize {
        self.text.bytes().filter(|&byte| byte == b'\n').count()
    }

    pub fn width(&self) -> usize {
        self.rows().map(|row| width(row.text)).max().unwrap_or(0)
    }

    /// The last frame is kept for each connection, so it gives back its spare room.
    pub fn shrink(&mut self) {
        self.text.shrink_to_fit();
        self.inks.shrink_to_fit();
    }

    /// Writes what turns a terminal that shows `old` into this frame.
    pub fn write_changes(&self, old: &Self, color: bool, out: &mut String) {
        let mut pen = Pen { out, color, ink: Ink::Plain, at: None };
        let (mut old_rows, mut new_rows) = (old.rows(), self.rows());
        for y in 0.. {
            match (old_rows.next(), new_rows.next()) {
                (None, None) => break,
                (old, new) if old == new => {}
                (old, new) => pen.rewrite(y, old.unwrap_or_default(), new.unwrap_or_default()),
            }
        }
        pen.dip(Ink::Plain);
    }
}

fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// The start of `text` that fits so many columns.
pub fn clip(text: &str, columns: usize) -> &str {
    if width(text) <= columns {
        return text;
    }
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > columns
    });
    &text[..overflow.map_or(text.len(), |(at, _)| at)]
}

pub fn move_to(y: usize, x: usize, out: &mut String) {
    write!(out, "\x1b[{};{}H", y + 1, x + 1).ok();
}

struct Pen<'a> {
    out: &'a mut String,
    color: bool,
    ink: Ink,
    at: Option<(usize, usize)>,
}

impl Pen<'_> {
    /// Terminals disagree on the width of much beyond ASCII. So single cells are patched only
    /// before the first such character, and the rest of the line is written whole or not at all.
    fn rewrite(&mut self, y: usize, old: Row<'_>, new: Row<'_>) {
        let sure = |row: Row<'_>| match row.text.bytes().position(|byte| !byte.is_ascii()) {
            // It may be a mark, which belongs to the letter before it.
            Some(at) => at.saturating_sub(1),
            None => row.text.len(),
        };
        let split = sure(old).min(sure(new));
        let differs = |&x: &usize| {
            (old.text.as_bytes()[x], old.inks[x]) != (new.text.as_bytes()[x], new.inks[x])
        };
        for x in (0..split).filter(differs) {
            self.go(y, x, new);
            self.print(new, x..x + 1);
        }
        if (&old.text[split..], &old.inks[split..]) != (&new.text[split..], &new.inks[split..]) {
            self.go(y, split, new);
            if split < old.text.len() {
                self.dip(Ink::Plain);
                self.out.push_str("\x1b[K");
            }
            self.print(new, split..new.text.len());
            self.at = None;
        }
    }

    fn go(&mut self, y: usize, x: usize, row: Row<'_>) {
        match self.at {
            Some((at_y, from)) if at_y == y && from <= x => {
                if x - from <= 3 && row.inks[from..x].iter().all(|&ink| ink == self.ink) {
                    self.out.push_str(&row.text[from..x]);
                } else {
                    write!(self.out, "\x1b[{}C", x - from).ok();
                }
            }
            _ => move_to(y, x, self.out),
        }
        self.at = Some((y, x));
    }

    fn print(&mut self, row: Row<'_>, range: std::ops::Range<usize>) {
        for (at, c) in row.text[range.clone()].char_indices() {
            self.dip(row.inks[range.start + at]);
            self.out.push(c);
        }
        self.at = self.at.map(|(y, _)| (y, range.end));
    }

    fn dip(&mut self, ink: Ink) {
        if ink == self.ink {
            return;
        }
        let (old, new) = (self.ink.style(self.color), ink.style(self.color));
        self.ink = ink;
        if old != new {
            write!(self.out, "{}{new}", if old.is_plain() { "" } else { "\x1b[m" }).ok();
        }
    }
}
