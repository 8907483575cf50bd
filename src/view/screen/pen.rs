//! The bytes that turn one screenful into the next.

use super::frame::{Frame, Lines, Row};
use super::ink::{self, Code, Ink};

const PLAIN: Code = Ink::Plain.code();

/// Writes what turns a terminal that shows `old` into `new`.
pub fn write_changes(old: &Lines, new: &Frame, color: bool, out: &mut String) {
    let mut pen = Pen { out, escapes: ink::escapes(color), ink: PLAIN, at: None };
    let (mut old_rows, mut new_rows) = (old.rows(), new.rows());
    for y in 0.. {
        match (old_rows.next(), new_rows.next()) {
            (None, None) => break,
            (old, new) if old == new => {}
            (old, new) => pen.rewrite(y, old.unwrap_or_default(), new.unwrap_or_default()),
        }
    }
    pen.dip(PLAIN);
}

pub fn move_to(y: usize, x: usize, out: &mut String) {
    out.push_str("\x1b[");
    write_number(y + 1, ';', out);
    write_number(x + 1, 'H', out);
}

fn write_number(number: usize, then: char, out: &mut String) {
    out.push_str(itoa::Buffer::new().format(number));
    out.push(then);
}

struct Pen<'a> {
    out: &'a mut String,
    escapes: &'static [String],
    ink: Code,
    at: Option<(usize, usize)>,
}

impl Pen<'_> {
    /// Terminals disagree on the width of much beyond ASCII. So single cells are patched only
    /// before the first such character, and the rest of the line is written whole or not at all.
    fn rewrite(&mut self, y: usize, old: Row<'_>, new: Row<'_>) {
        let sure = |row: Row<'_>| match row.text.is_ascii() {
            true => row.text.len(),
            // The next may be a mark, which belongs to the letter before it.
            false => row.text.bytes().take_while(u8::is_ascii).count().saturating_sub(1),
        };
        let split = sure(old).min(sure(new));
        let [old_cells, new_cells] = [old, new].map(|it| it.text.bytes().zip(&it.inks[..split]));
        for (x, _) in old_cells.zip(new_cells).enumerate().filter(|(_, (old, new))| old != new) {
            self.go(y, x, new);
            self.print(new, x..x + 1);
        }
        if (&old.text[split..], &old.inks[split..]) != (&new.text[split..], &new.inks[split..]) {
            self.go(y, split, new);
            if split < old.text.len() {
                self.dip(PLAIN);
                self.out.push_str("\x1b[K");
            }
            self.print(new, split..new.text.len());
            self.at = None;
        }
    }

    fn go(&mut self, y: usize, x: usize, row: Row<'_>) {
        match self.at {
            Some((at_y, from)) if at_y == y && from == x => {}
            Some((at_y, from)) if at_y == y && from < x => {
                if x - from <= 3 && row.inks[from..x].iter().all(|&ink| ink == self.ink) {
                    self.out.push_str(&row.text[from..x]);
                } else {
                    self.out.push_str("\x1b[");
                    write_number(x - from, 'C', self.out);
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

    fn dip(&mut self, ink: Code) {
        if ink == self.ink {
            return;
        }
        let [old, new] = [self.ink, ink].map(|ink| &self.escapes[usize::from(ink)]);
        self.ink = ink;
        if old != new {
            self.out.push_str(if old.is_empty() { "" } else { "\x1b[m" });
            self.out.push_str(new);
        }
    }
}
