//! The part of a board that fits the window, with its frame and cursor.

use std::ops::Range;

use super::frame::Frame;
use super::ink::Ink;
use crate::game::{Board, Cell, Direction, Grid, Seen, Variant};
use crate::view::board::{Look, Symbol, cell_width, digits, write_number};

/// The column numbers, and the frame above and below.
pub const TRIM_ROWS: usize = 3;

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

        let mut frame = Frame::default();
        frame.pad_to(Ink::Plain, self.left - 1);
        for col in self.cols.clone() {
            frame.write(Ink::Faint, |out| write_number(col, self.pitch, out));
        }
        frame.end_line();
        self.border(&mut frame, (self.rows.start > 0).then_some(" ^ "));
        let side = |more: bool, arrow| if more { (Ink::Accent, arrow) } else { (Ink::Faint, "|") };
        let (left, right) =
            (side(self.cols.start > 0, "<"), side(self.cols.end < grid.cols(), ">"));
        for row in self.rows.clone() {
            frame.write(Ink::Faint, |out| write_number(row, margin, out));
            frame.put(Ink::Faint, " ");
            frame.put(left.0, left.1);
            for cell in self.cols.clone().map(|col| Cell::new(row, col)) {
                self.cell(&mut frame, seen, look, cell, shows_cursor);
            }
            frame.line(right.0, right.1);
        }
        self.border(&mut frame, (self.rows.end < grid.rows()).then_some(" v "));
        frame
    }

    fn border(&self, frame: &mut Frame, more: Option<&str>) {
        frame.pad_to(Ink::Plain, self.left - 1);
        frame.put(Ink::Faint, "+");
        for index in 0..self.cols.len() {
            let arrow = more.filter(|_| index % 3 == 1 || self.cols.len() == 1).unwrap_or_default();
            frame.put(Ink::Accent, arrow);
            frame.put(Ink::Faint, &"-----"[arrow.len()..self.pitch]);
        }
        frame.line(Ink::Faint, "+");
    }

    fn cell(&self, frame: &mut Frame, seen: &Seen, look: Look<'_>, cell: Cell, shows_cursor: bool) {
        let symbol = Symbol::at(seen, look, cell);
        let last = if let Board::Field(field) = &seen.board { field.last_dig() } else { None };
        let ink = ink(symbol, seen, look.odds.is_some());
        let is_tile = matches!(ink, Ink::Heat(_) | Ink::Treasure | Ink::Hunter | Ink::Guard);
        let (edge_ink, [open, close]) = match () {
            () if shows_cursor && cell == self.cursor => (Ink::Bar, ["[", "]"]),
            () if last == Some(cell) => (if is_tile { ink } else { Ink::Strong }, ["(", ")"]),
            () => (if is_tile { ink } else { Ink::Faint }, [" ", " "]),
        };
        frame.put(edge_ink, open);
        frame.write(ink, |out| symbol.write(self.pitch - 2, out));
        frame.put(edge_ink, close);
    }
}

fn ink(symbol: Symbol, seen: &Seen, among_odds: bool) -> Ink {
    match symbol {
        Symbol::Closed | Symbol::Percent(0) => Ink::Faint,
        Symbol::Mark => Ink::Strong,
        Symbol::Missed | Symbol::Walked => Ink::Accent,
        Symbol::Treasure | Symbol::Diamond(_) | Symbol::Percent(100) => Ink::Treasure,
        Symbol::Hunter => Ink::Hunter,
        Symbol::Guard(_) => Ink::Guard,
        Symbol::Percent(percent) => Ink::Heat(
            [75, 50, 35, 25, 15, 10, 5].iter().filter(|&&step| percent < step).count() as u8,
        ),
        // Among the odds, distances would be a second heat map.
        Symbol::Clue(_) if among_odds => Ink::Strong,
        Symbol::Clue(distance) if seen.kind.variant().is_some_and(Variant::tells_distance) => {
            Ink::Heat([1, 2, 3, 4, 5, 7, 11].iter().filter(|&&step| distance > step).count() as u8)
        }
        Symbol::Clue(count) => Ink::Count(count),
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
