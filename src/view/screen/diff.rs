//! Writes the escape sequences and text that turn one screenful into the next.

use std::fmt::Write;

use super::frame::{Frame, Row};
use super::style::{self, Style, StyleCode};

const PLAIN: StyleCode = Style::Plain.code();

/// Writes what turns a terminal that shows `old` into `new`.
pub fn write_changes(old: &Frame, new: &Frame, color: bool, out: &mut String) {
    let mut writer = DiffWriter { out, escapes: style::escapes(color), style: PLAIN, at: None };
    let (mut old_rows, mut new_rows) = (old.rows(), new.rows());
    for y in 0.. {
        match (old_rows.next(), new_rows.next()) {
            (None, None) => break,
            (old, new) if old == new => {}
            (old, new) => writer.rewrite(y, old.unwrap_or_default(), new.unwrap_or_default()),
        }
    }
    writer.set_style(PLAIN);
}

pub fn move_to(y: usize, x: usize, out: &mut String) {
    write!(out, "\x1b[{};{}H", y + 1, x + 1).ok();
}

struct DiffWriter<'a> {
    out: &'a mut String,
    escapes: &'static [String],
    style: StyleCode,
    at: Option<(usize, usize)>,
}

impl DiffWriter<'_> {
    /// Terminals disagree on the width of much beyond ASCII. So single cells are patched only
    /// before the first such character, and the rest of the line is written whole or not at all.
    fn rewrite(&mut self, y: usize, old: Row<'_>, new: Row<'_>) {
        let ascii_prefix = |row: Row<'_>| {
            // The first other character may be an accent, which belongs to the letter before it.
            let first_other = row.text.bytes().position(|byte| !byte.is_ascii());
            first_other.map_or(row.text.len(), |at| at.saturating_sub(1))
        };
        let split = ascii_prefix(old).min(ascii_prefix(new));
        let [old_cells, new_cells] = [old, new].map(|it| it.text.bytes().zip(&it.styles[..split]));
        for (x, _) in old_cells.zip(new_cells).enumerate().filter(|(_, (old, new))| old != new) {
            self.move_cursor(y, x, new);
            self.print(new, x..x + 1);
        }
        if (&old.text[split..], &old.styles[split..]) != (&new.text[split..], &new.styles[split..])
        {
            self.move_cursor(y, split, new);
            if split < old.text.len() {
                self.set_style(PLAIN);
                self.out.push_str("\x1b[K");
            }
            self.print(new, split..new.text.len());
            self.at = None;
        }
    }

    fn move_cursor(&mut self, y: usize, x: usize, row: Row<'_>) {
        match self.at {
            Some((at_y, from)) if at_y == y && from == x => {}
            Some((at_y, from)) if at_y == y && from < x => {
                if x - from <= 3 && row.styles[from..x].iter().all(|&style| style == self.style) {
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
            self.set_style(row.styles[range.start + at]);
            self.out.push(c);
        }
        self.at = self.at.map(|(y, _)| (y, range.end));
    }

    fn set_style(&mut self, style: StyleCode) {
        if style == self.style {
            return;
        }
        let [old, new] = [self.style, style].map(|style| &self.escapes[usize::from(style)]);
        self.style = style;
        if old != new {
            self.out.push_str(if old.is_empty() { "" } else { "\x1b[m" });
            self.out.push_str(new);
        }
    }
}
