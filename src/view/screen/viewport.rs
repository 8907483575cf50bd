//! The part of a board that fits the window, with its frame and cursor.

use std::ops::Range;

use super::frame::Frame;
use super::ink::{Code, Ink};
use super::layout::LARGEST;
use crate::game::{Board, Cell, Direction, Grid, Seen, Variant};
use crate::view::symbol::{Glyph, Look, Symbol, cell_width, digits, number_glyph};

/// The column numbers, and the frame above and below.
pub const TRIM_ROWS: usize = 3;
const LONGEST_PIECE: usize = 8;
const LONGEST_LINE: usize = LARGEST.cols as usize + LONGEST_PIECE;

#[derive(Default)]
pub struct Viewport {
    pub cursor: Cell,
    /// The rows and columns that were drawn last, and where the first cell of them was.
    rows: Range<u8>,
    cols: Range<u8>,
    left: usize,
    pitch: usize,
}

impl Viewport {
    pub fn move_cursor(&mut self, grid: Grid, to: Direction, steps: usize) {
        for _ in 0..steps {
            self.cursor = grid.step(self.cursor, to).unwrap_or(self.cursor);
        }
    }

    /// The cursor stays where it is, if it can.
    pub fn bring_into_sight(&mut self, cell: Cell) {
        if !self.rows.contains(&cell.row) || !self.cols.contains(&cell.col) {
            self.cursor = cell;
        }
    }

    pub fn visible_rows(&self) -> usize {
        self.rows.len()
    }

    /// The cell at a place in the block that was drawn last.
    pub fn cell_at(&self, x: usize, y: usize) -> Option<Cell> {
        let row = self.rows.clone().nth(y.checked_sub(2)?)?;
        let col = self.cols.clone().nth(x.checked_sub(self.left)?.checked_div(self.pitch)?)?;
        Some(Cell::new(row, col))
    }

    /// Scrolls to the cursor, and draws a block of at most `width` by `height`.
    pub fn draw(
        &mut self,
        seen: &Seen,
        look: Look<'_>,
        shows_cursor: bool,
        [width, height]: [usize; 2],
    ) -> Frame {
        let grid = seen.grid();
        let margin = 1 + digits(grid.rows() - 1);
        // Each cell has room for a bracket on either side.
        self.pitch = 2 + if look.odds.is_some() { 3 } else { cell_width(seen) };
        self.left = margin + 2;
        self.cursor =
            Cell::new(self.cursor.row.min(grid.rows() - 1), self.cursor.col.min(grid.cols() - 1));
        self.rows =
            scrolled(&self.rows, self.cursor.row, height.saturating_sub(TRIM_ROWS), grid.rows());
        let room = width.saturating_sub(self.left + 1) / self.pitch;
        self.cols = scrolled(&self.cols, self.cursor.col, room, grid.cols());

        let (mut frame, mut line) = (Frame::default(), Line::default());
        frame.pad_to(Ink::Plain, self.left - 1);
        for col in self.cols.clone() {
            line.repeat(Ink::Faint, b' ', self.pitch - 2);
            line.glyph(Ink::Faint, number_glyph(col), 2);
        }
        line.end(&mut frame);
        self.border(&mut frame, &mut line, (self.rows.start > 0).then_some(b'^'));
        let side = |more: bool, arrow| if more { (Ink::Accent, arrow) } else { (Ink::Faint, b'|') };
        let (left, right) =
            (side(self.cols.start > 0, b'<'), side(self.cols.end < grid.cols(), b'>'));
        let cursor = Some(self.cursor).filter(|_| shows_cursor);
        for row in self.rows.clone() {
            line.glyph(Ink::Faint, number_glyph(row), margin);
            line.put(Ink::Faint, b' ');
            line.put(left.0, left.1);
            self.cells(&mut line, seen, look, row, cursor);
            line.put(right.0, right.1);
            line.end(&mut frame);
        }
        self.border(&mut frame, &mut line, (self.rows.end < grid.rows()).then_some(b'v'));
        frame
    }

    fn border(&self, frame: &mut Frame, line: &mut Line, more: Option<u8>) {
        line.repeat(Ink::Plain, b' ', self.left - 1);
        line.put(Ink::Faint, b'+');
        for index in 0..self.cols.len() {
            match more.filter(|_| index % 3 == 1 || self.cols.len() == 1) {
                Some(arrow) => {
                    line.glyph(Ink::Accent, [b' ', b' ', arrow, b' '], 3);
                    line.repeat(Ink::Faint, b'-', self.pitch - 3);
                }
                None => line.repeat(Ink::Faint, b'-', self.pitch),
            }
        }
        line.put(Ink::Faint, b'+');
        line.end(frame);
    }

    fn cells(&self, line: &mut Line, seen: &Seen, look: Look<'_>, row: u8, cursor: Option<Cell>) {
        let own = if let Board::Field(field) = &seen.board { field.last_dig() } else { None };
        let last = seen.duel().map_or(own.as_slice(), |duel| duel.others_last_digs());
        let width = self.pitch - 2;
        for cell in self.cols.clone().map(|col| Cell::new(row, col)) {
            let symbol = Symbol::at(seen, look, cell);
            let ink = ink(symbol, seen, look.odds.is_some());
            let is_tile = matches!(ink, Ink::Heat(_) | Ink::Treasure | Ink::Hunter | Ink::Guard);
            let (edge_ink, [open, close]) = match () {
                () if cursor == Some(cell) => (Ink::Bar, *b"[]"),
                () if last.contains(&cell) => (if is_tile { ink } else { Ink::Strong }, *b"()"),
                () => (if is_tile { ink } else { Ink::Faint }, *b"  "),
            };
            line.put(edge_ink, open);
            line.glyph(ink, symbol.glyph(width), width);
            line.put(edge_ink, close);
        }
    }
}

/// A line of ASCII in the making. Each piece is one store, and the next covers what it has too much.
struct Line {
    text: [u8; LONGEST_LINE],
    inks: [Code; LONGEST_LINE],
    length: usize,
}

impl Default for Line {
    fn default() -> Self {
        Self { text: [0; _], inks: [0; _], length: 0 }
    }
}

impl Line {
    fn put(&mut self, ink: Ink, sign: u8) {
        (self.text[self.length], self.inks[self.length]) = (sign, ink.code());
        self.length += 1;
    }

    fn repeat(&mut self, ink: Ink, sign: u8, times: usize) {
        self.store(ink, [sign; LONGEST_PIECE], times);
    }

    /// Its last `width` signs.
    fn glyph(&mut self, ink: Ink, glyph: Glyph, width: usize) {
        let turned = u32::from_le_bytes(glyph).rotate_left(8 * width as u32);
        self.store(ink, turned.to_le_bytes(), width);
    }

    fn store<const N: usize>(&mut self, ink: Ink, signs: [u8; N], width: usize) {
        self.text[self.length..][..N].copy_from_slice(&signs);
        self.inks[self.length..][..N].fill(ink.code());
        self.length += width;
    }

    fn end(&mut self, frame: &mut Frame) {
        let length = std::mem::take(&mut self.length);
        frame.put_each(&self.inks[..length], &self.text[..length]);
        frame.end_line();
    }
}

fn ink(symbol: Symbol, seen: &Seen, among_odds: bool) -> Ink {
    match symbol {
        Symbol::Closed | Symbol::Percent(0) => Ink::Faint,
        Symbol::Mark => Ink::Strong,
        Symbol::Missed | Symbol::Walked => Ink::Accent,
        Symbol::Treasure | Symbol::Diamond(_) | Symbol::Percent(100) => Ink::Treasure,
        Symbol::Hunter | Symbol::TheirTreasure => Ink::Hunter,
        Symbol::Guard(_) => Ink::Guard,
        Symbol::Percent(percent) => Ink::Heat(
            [75, 50, 35, 25, 15, 10, 5].iter().filter(|&&step| percent < step).count() as u8,
        ),
        // Among the odds, distances would be a second heat map.
        Symbol::Clue(_) if among_odds => Ink::Strong,
        Symbol::Clue(distance) if seen.kind.variant().is_some_and(Variant::tells_distance) => {
            Ink::Heat([1, 2, 3, 4, 5, 7, 11].iter().filter(|&&step| distance > step).count() as u8)
        }
        Symbol::Clue(count) => Ink::Count(count.min(8)),
    }
}

/// As many of `all` as there is `room` for, moved no more than it takes to show `cursor` and
/// what lies next to it.
fn scrolled(shown: &Range<u8>, cursor: u8, room: usize, all: u8) -> Range<u8> {
    let count = room.clamp(1, all.into()) as u8;
    let margin = u8::from(count > 2);
    let start = shown
        .start
        .min(cursor.saturating_sub(margin))
        .max((cursor + margin + 1).saturating_sub(count));
    let start = start.min(all - count);
    start..start + count
}
