//! Draws the part of a board that fits the window, with its border and cursor.

use std::ops::Range;

use super::frame::Frame;
use super::style::Style;
use crate::game::{Board, Cell, Direction, Grid, Seen, Variant};
use crate::view::symbol::{Look, Symbol, cell_width, digits};

/// The rows that the column numbers and the top and bottom borders take.
pub const BORDER_ROWS: usize = 3;

#[derive(Default)]
pub struct Viewport {
    pub cursor: Cell,
    /// The rows and columns that were drawn last.
    rows: Range<u8>,
    cols: Range<u8>,
    /// The screen column of the first cell, and the distance from one cell to the next.
    left: usize,
    pitch: usize,
}

impl Viewport {
    pub fn move_cursor(&mut self, grid: Grid, to: Direction, steps: usize) {
        for _ in 0..steps {
            self.cursor = grid.step(self.cursor, to).unwrap_or(self.cursor);
        }
    }

    /// Scrolls to `cell` by moving the cursor there, unless the cell is visible already.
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
            scrolled(&self.rows, self.cursor.row, height.saturating_sub(BORDER_ROWS), grid.rows());
        let room = width.saturating_sub(self.left + 1) / self.pitch;
        self.cols = scrolled(&self.cols, self.cursor.col, room, grid.cols());

        let mut frame = Frame::default();
        frame.pad_to(Style::Plain, self.left - 1);
        for col in self.cols.clone() {
            frame.format(Style::Faint, format_args!("{col:0$}", self.pitch));
        }
        frame.end_line();
        self.border(&mut frame, (self.rows.start > 0).then_some(" ^ "));
        let side = |has_more: bool, arrow| {
            if has_more { (Style::Accent, arrow) } else { (Style::Faint, "|") }
        };
        let (left_style, left) = side(self.cols.start > 0, "<");
        let (right_style, right) = side(self.cols.end < grid.cols(), ">");
        let cursor = shows_cursor.then_some(self.cursor);
        for row in self.rows.clone() {
            frame.format(Style::Faint, format_args!("{row:margin$} "));
            frame.put(left_style, left);
            self.cells(&mut frame, seen, look, row, cursor);
            frame.line(right_style, right);
        }
        self.border(&mut frame, (self.rows.end < grid.rows()).then_some(" v "));
        frame
    }

    /// Draws the top or bottom border. If the board goes on beyond it, every third cell has
    /// `arrow`.
    fn border(&self, frame: &mut Frame, arrow: Option<&str>) {
        frame.pad_to(Style::Plain, self.left - 1);
        frame.put(Style::Faint, "+");
        for index in 0..self.cols.len() {
            let arrow = arrow.filter(|_| index % 3 == 1 || self.cols.len() == 1).unwrap_or("");
            frame.put(Style::Accent, arrow);
            frame.put(Style::Faint, &"-".repeat(self.pitch - arrow.len()));
        }
        frame.line(Style::Faint, "+");
    }

    fn cells(&self, frame: &mut Frame, seen: &Seen, look: Look<'_>, row: u8, cursor: Option<Cell>) {
        let own_dig = if let Board::Field(field) = &seen.board { field.last_dig() } else { None };
        let last_digs = seen.duel().map_or(own_dig.as_slice(), |duel| duel.others_last_digs());
        for cell in self.cols.clone().map(|col| Cell::new(row, col)) {
            let symbol = Symbol::at(seen, look, cell);
            let style = symbol_style(symbol, seen, look.odds.is_some());
            let is_tile =
                matches!(style, Style::Heat(_) | Style::Treasure | Style::Hunter | Style::Guard);
            let (edge_style, open, close) = if cursor == Some(cell) {
                (Style::Bar, "[", "]")
            } else if last_digs.contains(&cell) {
                (if is_tile { style } else { Style::Strong }, "(", ")")
            } else {
                (if is_tile { style } else { Style::Faint }, " ", " ")
            };
            frame.put(edge_style, open);
            frame.write(style, |out| symbol.write(self.pitch - 2, out));
            frame.put(edge_style, close);
        }
    }
}

fn symbol_style(symbol: Symbol, seen: &Seen, among_odds: bool) -> Style {
    match symbol {
        Symbol::Closed | Symbol::Percent(0) => Style::Faint,
        Symbol::Mark => Style::Strong,
        Symbol::Missed | Symbol::Walked => Style::Accent,
        Symbol::Treasure | Symbol::Diamond(_) | Symbol::Percent(100) => Style::Treasure,
        Symbol::Hunter | Symbol::TheirTreasure => Style::Hunter,
        Symbol::Guard(_) => Style::Guard,
        Symbol::Percent(percent) => Style::Heat(
            [75, 50, 35, 25, 15, 10, 5].iter().filter(|&&step| percent < step).count() as u8,
        ),
        // Among the odds, distances would be a second heat map.
        Symbol::Clue(_) if among_odds => Style::Strong,
        Symbol::Clue(distance) if seen.kind.variant().is_some_and(Variant::tells_distance) => {
            Style::Heat([1, 2, 3, 4, 5, 7, 11].iter().filter(|&&step| distance > step).count() as u8)
        }
        Symbol::Clue(count) => Style::Count(count.min(8)),
    }
}

/// Picks as many of `all` rows or columns as there is `room` for. The range moves from `shown` no
/// further than it takes to show `cursor` and its neighbours.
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
