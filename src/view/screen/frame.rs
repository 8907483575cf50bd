//! Lines of styled text, from which the screen and each of its panels are built.

use std::fmt::{self, Write};

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::style::{Style, StyleCode};
use crate::view::text::wrap;

/// A screenful, or a block that will be part of one.
#[derive(Clone, Default)]
pub struct Frame {
    text: String,
    /// The style of each byte of `text`.
    styles: Vec<StyleCode>,
    /// Where each line ends, and its width.
    ends: Vec<(u32, u32)>,
    /// The width of the unfinished line.
    column: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Row<'a> {
    pub text: &'a str,
    pub styles: &'a [StyleCode],
    width: usize,
}

impl Frame {
    /// Adds to the unfinished line. Only [`Self::wrapped`] takes text with line breaks.
    pub fn put(&mut self, style: Style, text: &str) {
        self.write(style, |out| out.push_str(text));
    }

    pub fn format(&mut self, style: Style, text: fmt::Arguments<'_>) {
        self.write(style, |out| _ = out.write_fmt(text));
    }

    pub fn write(&mut self, style: Style, write: impl FnOnce(&mut String)) {
        let Self { text, styles, .. } = self;
        write(text);
        debug_assert!(!text[styles.len()..].contains('\n'));
        self.column += text[styles.len()..].width();
        styles.resize(text.len(), style.code());
    }

    /// Adds text of any length, wrapped. It is indented by a column, unless only that makes it
    /// wrap.
    pub fn wrapped(&mut self, style: Style, text: &str, width: usize) {
        for line in text.lines() {
            let pieces =
                if line.width() <= width { vec![line.into()] } else { wrap(line, width - 1) };
            for piece in pieces {
                self.pad_to(Style::Plain, usize::from(piece.width() < width));
                self.line(style, &piece);
            }
        }
    }

    pub fn end_line(&mut self) {
        self.ends.push((self.text.len() as u32, std::mem::take(&mut self.column) as u32));
    }

    pub fn line(&mut self, style: Style, text: &str) {
        self.put(style, text);
        self.end_line();
    }

    /// The width of the unfinished line.
    pub fn column(&self) -> usize {
        self.column
    }

    pub fn pad_to(&mut self, style: Style, column: usize) {
        self.put(style, &" ".repeat(column.saturating_sub(self.column)));
    }

    /// Adds as much of `row` as fits before `limit`.
    pub fn paste(&mut self, row: Row<'_>, limit: usize) {
        if self.column + row.width <= limit {
            return self.add(row.text, row.styles, row.width);
        }
        let text = clip(row.text, limit.saturating_sub(self.column));
        self.add(text, &row.styles[..text.len()], text.width());
    }

    pub fn append(&mut self, block: &Self, limit: usize) {
        self.append_rows(block.rows(), limit);
    }

    pub fn append_rows<'a>(&mut self, rows: impl Iterator<Item = Row<'a>>, limit: usize) {
        for row in rows {
            self.paste(row, limit);
            self.end_line();
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut start = 0;
        self.ends.iter().map(move |&(end, width)| {
            let range = start..end as usize;
            start = range.end;
            Row {
                text: &self.text[range.clone()],
                styles: &self.styles[range],
                width: width as usize,
            }
        })
    }

    pub fn height(&self) -> usize {
        self.ends.len()
    }

    pub fn width(&self) -> usize {
        self.ends.iter().map(|&(_, width)| width as usize).max().unwrap_or(0)
    }

    fn add(&mut self, text: &str, styles: &[StyleCode], width: usize) {
        self.text.push_str(text);
        self.styles.extend_from_slice(styles);
        self.column += width;
    }
}

/// Joins blocks from left to right, two columns apart.
pub fn side_by_side(blocks: &[Frame], [width, height]: [usize; 2]) -> Frame {
    let mut frame = Frame::default();
    let mut columns: Vec<_> =
        blocks.iter().map(|block| (block.width() + 2, block.rows())).collect();
    for _ in 0..blocks.iter().map(Frame::height).max().unwrap_or(0).min(height) {
        let mut left = 0;
        for (block_width, rows) in &mut columns {
            if let Some(row) = rows.next().filter(|row| !row.text.is_empty()) {
                frame.pad_to(Style::Plain, left);
                frame.paste(row, width);
            }
            left += *block_width;
        }
        frame.end_line();
    }
    frame
}

/// The start of `text` that fits so many columns.
pub fn clip(text: &str, columns: usize) -> &str {
    if text.width() <= columns {
        return text;
    }
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > columns
    });
    &text[..overflow.map_or(text.len(), |(at, _)| at)]
}
