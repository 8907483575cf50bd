//! Draws a board as large as its room allows. One that does not fit even at its smallest scrolls.

mod small;
mod tile;

use std::ops::Range;

use ratatui_core::layout::{Margin, Position, Rect, Size};
use ratatui_core::text::Line;
use ratatui_core::widgets::StatefulWidget;
use ratatui_widgets::scrollbar::{Scrollbar, ScrollbarOrientation, ScrollbarState};

pub use small::{Scale, SmallBoard};
pub use tile::{Highlight, Skin, Tile, sign};

use super::ui::{Canvas, block, theme};
use crate::game::{Cell, Direction, Grid, Seen};
use crate::view::symbol::{Look, Symbol, cell_width, digits};

/// A cell is at most this many rows high.
const MAX_SCALE: u16 = 11;

/// A board, and how it is to be shown.
pub struct BoardView<'a> {
    pub seen: &'a Seen,
    pub look: Look<'a>,
    /// If a cell is listed twice, the first counts.
    pub highlights: &'a [(Cell, Highlight)],
    /// The title of the box that is drawn around the board.
    pub title: &'a str,
    /// Whether the box goes before larger cells. Otherwise it is drawn only if they leave room for it.
    pub needs_box: bool,
}

/// Which part of a board is in sight, and where it was drawn last.
#[derive(Default)]
pub struct Viewport {
    /// The viewport scrolls to keep this cell in sight.
    pub cursor: Cell,
    rows: Range<u8>,
    cols: Range<u8>,
    /// The top left corner of the first cell in sight.
    origin: Position,
    /// The distance from one cell to the next.
    pitch: Size,
}

impl Viewport {
    pub fn around(cursor: Cell) -> Self {
        Self { cursor, ..Self::default() }
    }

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

    pub fn cell_at(&self, at: Position) -> Option<Cell> {
        let row = at.y.checked_sub(self.origin.y)?.checked_div(self.pitch.height)?;
        let col = at.x.checked_sub(self.origin.x)?.checked_div(self.pitch.width)?;
        Some(Cell::new(self.rows.clone().nth(row.into())?, self.cols.clone().nth(col.into())?))
    }

    pub fn draw(&mut self, board: &BoardView<'_>, area: Rect, canvas: &mut Canvas<'_>) {
        let BoardView { seen, look, highlights, title, needs_box } = *board;
        let grid = seen.grid();
        let size = self.arrange(seen, if needs_box { area.inner(Margin::new(1, 1)) } else { area });
        let skin = Skin::new(seen.kind, look.odds.is_some(), canvas.palette());
        let has_box = size.width + 2 <= area.width && size.height + 2 <= area.height;
        canvas.backdrop(area, (title, has_box, skin, self.cells_area(), self.pitch), |canvas| {
            if has_box {
                canvas.render(area, block(title, false, area.width));
            }
        });
        self.draw_labels(grid, canvas);
        self.draw_scrollbars(grid, canvas);
        for (y, row) in (0..).zip(self.rows.clone()) {
            for (x, col) in (0..).zip(self.cols.clone()) {
                let cell = Cell::new(row, col);
                let highlight = highlights.iter().find(|(it, _)| *it == cell).map(|(_, it)| *it);
                let tile = Tile { symbol: Symbol::at(seen, look, cell), highlight };
                let place = self.place(x, y);
                canvas.tile(place, tile.key(), |canvas| {
                    canvas.paint(|buffer| tile.draw(skin, place, buffer));
                });
            }
        }
    }

    /// Picks the cells' size and the cells in sight, and centres them. Returns the room that they
    /// take, with their labels and scrollbars.
    fn arrange(&mut self, seen: &Seen, area: Rect) -> Size {
        let grid = seen.grid();
        self.pitch = pitch(seen, area.as_size());
        self.cursor.row = self.cursor.row.min(grid.rows() - 1);
        self.cursor.col = self.cursor.col.min(grid.cols() - 1);
        let whole = size_at(grid, self.pitch);
        let scrolls_down = whole.height > area.height;
        let scrolls_across = whole.width + u16::from(scrolls_down) > area.width;
        let scrolls_down = whole.height + u16::from(scrolls_across) > area.height;
        let margin =
            Size::new(label_width(grid) + u16::from(scrolls_down), 1 + u16::from(scrolls_across));
        let rows = area.height.saturating_sub(margin.height) / self.pitch.height;
        let cols = area.width.saturating_sub(margin.width) / self.pitch.width;
        self.rows = scrolled(&self.rows, self.cursor.row, rows, grid.rows());
        self.cols = scrolled(&self.cols, self.cursor.col, cols, grid.cols());
        let cells = self.cells_area();
        let size = Size::new(cells.width + margin.width, cells.height + margin.height);
        self.origin = Position::new(
            area.x + area.width.saturating_sub(size.width) / 2 + label_width(grid),
            area.y + area.height.saturating_sub(size.height).div_ceil(2) + 1,
        );
        size
    }

    /// The place of the cell that is `x` columns and `y` rows from the first in sight.
    fn place(&self, x: u16, y: u16) -> Rect {
        let Size { width, height } = self.pitch;
        Rect { x: self.origin.x + x * width, y: self.origin.y + y * height, width, height }
    }

    fn cells_area(&self) -> Rect {
        Rect {
            width: self.cols.len() as u16 * self.pitch.width,
            height: self.rows.len() as u16 * self.pitch.height,
            ..self.place(0, 0)
        }
    }

    fn draw_labels(&self, grid: Grid, canvas: &mut Canvas<'_>) {
        let cells = self.cells_area();
        let top = Rect { y: cells.y - 1, height: 1, ..cells };
        canvas.part(top, &self.cols, |canvas| {
            let face = usize::from(self.pitch.width - u16::from(self.pitch.height > 1));
            for (x, col) in (0..).zip(self.cols.clone()) {
                let end = (face + digits(col)).div_ceil(2);
                let label = Line::styled(format!("{col:>end$}"), theme::FAINT);
                canvas.render(Rect { y: top.y, ..self.place(x, 0) }, label);
            }
        });
        let left = Rect { x: cells.x - label_width(grid), width: label_width(grid) - 1, ..cells };
        canvas.part(left, &self.rows, |canvas| {
            for (y, row) in (0..).zip(self.rows.clone()) {
                let y = self.place(0, y).y + (self.pitch.height - 1) / 2;
                let label = Line::styled(row.to_string(), theme::FAINT).right_aligned();
                canvas.render(Rect { y, height: 1, ..left }, label);
            }
        });
    }

    fn draw_scrollbars(&self, grid: Grid, canvas: &mut Canvas<'_>) {
        let cells = self.cells_area();
        let right = Rect { x: cells.right(), width: 1, ..cells };
        let below = Rect { y: cells.bottom(), height: 1, ..cells };
        let bars = [
            (
                ScrollbarOrientation::VerticalRight,
                right,
                &self.rows,
                grid.rows(),
                ["↑", "│", "┃", "↓"],
            ),
            (
                ScrollbarOrientation::HorizontalBottom,
                below,
                &self.cols,
                grid.cols(),
                ["←", "─", "━", "→"],
            ),
        ];
        for (orientation, area, shown, all, [begin, track, thumb, end]) in bars {
            let hidden = usize::from(all) - shown.len();
            if hidden == 0 || area.is_empty() {
                continue;
            }
            canvas.part(area, (shown, all), |canvas| {
                let mut state = ScrollbarState::new(hidden + 1)
                    .viewport_content_length(shown.len())
                    .position(shown.start.into());
                let scrollbar = Scrollbar::new(orientation)
                    .begin_symbol(Some(if shown.start > 0 { begin } else { track }))
                    .end_symbol(Some(if shown.end < all { end } else { track }))
                    .track_symbol(Some(track))
                    .thumb_symbol(thumb)
                    .style(theme::FAINT)
                    .thumb_style(theme::ACCENT);
                canvas.paint(|buffer| scrollbar.render(area, buffer, &mut state));
            });
        }
    }
}

/// The width that the whole board takes in a room of this size, which may be more than there is.
pub fn width_in(seen: &Seen, room: Size) -> u16 {
    size_at(seen.grid(), pitch(seen, room)).width
}

/// A cell that is `scale` rows high is twice as many columns wide, which makes it square. It is
/// wider if its clue and a pair of brackets need that.
pub fn pitch_at(scale: u16, clue_width: u16) -> Size {
    let gap = u16::from(scale > 1);
    Size::new((2 * scale).max(clue_width + 2 + gap), scale)
}

/// Picks the largest cells at which the whole board fits. A tiny board does not fill the room.
fn pitch(seen: &Seen, room: Size) -> Size {
    let clue_width = cell_width(seen) as u16;
    let fits = |pitch: &Size| {
        let size = size_at(seen.grid(), *pitch);
        size.width <= room.width && size.height <= room.height
    };
    let largest = MAX_SCALE.min(room.height / 5).min(room.height / u16::from(seen.grid().rows()));
    let mut pitches = (2..=largest).rev().map(|scale| pitch_at(scale, clue_width));
    pitches.find(fits).unwrap_or(pitch_at(1, clue_width))
}

fn size_at(grid: Grid, pitch: Size) -> Size {
    let width = label_width(grid) + u16::from(grid.cols()) * pitch.width;
    Size::new(width, 1 + u16::from(grid.rows()) * pitch.height)
}

/// The room for a row's number, with a space on either side.
fn label_width(grid: Grid) -> u16 {
    digits(grid.rows() - 1) as u16 + 2
}

/// Picks as many of `all` rows or columns as there is `room` for. The range moves from `shown` no
/// further than it takes to show `cursor` and its neighbours.
fn scrolled(shown: &Range<u8>, cursor: u8, room: u16, all: u8) -> Range<u8> {
    let count = room.clamp(1, all.into()) as u8;
    let margin = u8::from(count > 2);
    let start = shown
        .start
        .min(cursor.saturating_sub(margin))
        .max((cursor + margin + 1).saturating_sub(count));
    let start = start.min(all - count);
    start..start + count
}
