//! What each cell of a board shows, and boards as lines of text.

use super::text::percent;
use crate::coach::Odds;
use crate::game::{Board, Cell, Grid, Hunt, Seen, Tile, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Closed,
    Mark,
    Treasure,
    Clue(u8),
    Hunter,
    Diamond(u8),
    Guard,
    Percent(u8),
}

impl From<Tile> for Symbol {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Closed => Self::Closed,
            Tile::Marked => Self::Mark,
            Tile::Treasure => Self::Treasure,
            Tile::Clue(clue) => Self::Clue(clue),
        }
    }
}

impl Symbol {
    pub fn at(seen: &Seen, odds: Option<&Odds>, cell: Cell) -> Self {
        let index = seen.grid().index(cell);
        let chance = odds.and_then(|odds| *odds.chances.get(index)?).map(percent);
        match &seen.board {
            Board::Field(field) => chance.map_or(field.tiles()[index].into(), Self::Percent),
            Board::Hunt(hunt) => chance
                .filter(|&percent| percent > 0)
                .map_or_else(|| Self::in_hunt(hunt, cell), Self::Percent),
        }
    }

    fn in_hunt(hunt: &Hunt, cell: Cell) -> Self {
        for (number, (diamond, guard)) in
            (1..).zip(hunt.layout().into_iter().flat_map(|l| l.pairs()))
        {
            if cell == diamond {
                return Self::Diamond(number);
            } else if cell == guard {
                return Self::Guard;
            }
        }
        if cell == hunt.hunter() { Self::Hunter } else { Self::Closed }
    }

    /// Right-aligned. A percentage loses its sign where there is no room for it.
    #[inline]
    pub fn write(self, width: usize, out: &mut String) {
        let sign = match self {
            Self::Closed => '.',
            Self::Mark => 'x',
            Self::Treasure => '+',
            Self::Hunter => 'H',
            Self::Guard => 'G',
            Self::Clue(number) | Self::Diamond(number) => return write_number(number, width, out),
            Self::Percent(percent) if digits(percent) >= width => {
                return write_number(percent, width, out);
            }
            Self::Percent(percent) => {
                write_number(percent, width - 1, out);
                return out.push('%');
            }
        };
        pad(width - 1, out);
        out.push(sign);
    }
}

/// The width of the widest thing that a cell could show, so that the width tells nothing.
pub fn cell_width(seen: &Seen) -> usize {
    match &seen.board {
        Board::Field(field) => digits(field.largest_clue()),
        Board::Hunt(_) => 1,
    }
}

pub fn digits(number: u8) -> usize {
    1 + usize::from(number >= 10) + usize::from(number >= 100)
}

/// Only the cells, one row a line.
pub fn write_compact(seen: &Seen, odds: Option<&Odds>, out: &mut String) {
    let spaced = odds.is_some() || seen.kind.variant() == Some(Variant::Hotcold);
    let width = if odds.is_some() { PERCENT_WIDTH } else { cell_width(seen) };
    for row in 0..seen.grid().rows() {
        write_row(seen, odds, row, [width, width + usize::from(spaced)], out);
    }
}

/// With row and column numbers.
pub fn write_plain(seen: &Seen, odds: Option<&Odds>, out: &mut String) {
    let grid = seen.grid();
    let widest = cell_width(seen).max(digits(grid.cols() - 1));
    let pitch = 1 + if odds.is_some() { PERCENT_WIDTH } else { widest };
    let margin = 1 + digits(grid.rows() - 1);
    pad(margin + 2, out);
    (0..grid.cols()).for_each(|col| write_number(col, pitch, out));
    out.push('\n');
    pad(margin + 2, out);
    out.extend(std::iter::repeat_n('-', pitch * usize::from(grid.cols())));
    out.push('\n');
    for row in 0..grid.rows() {
        write_number(row, margin, out);
        out.push_str(" |");
        write_row(seen, odds, row, [pitch; 2], out);
    }
}

const PERCENT_WIDTH: usize = "100%".len();

/// Takes the width of the first cell, and of the others.
fn write_row(seen: &Seen, odds: Option<&Odds>, row: u8, widths: [usize; 2], out: &mut String) {
    let grid = seen.grid();
    match (&seen.board, odds) {
        (Board::Field(field), None) => {
            let tiles = &field.tiles()[grid.index(Cell::new(row, 0))..][..grid.cols().into()];
            write_tiles(tiles, widths, out);
        }
        _ => {
            for col in 0..grid.cols() {
                Symbol::at(seen, odds, Cell::new(row, col))
                    .write(widths[usize::from(col > 0)], out);
            }
        }
    }
    out.push('\n');
}

/// Nearly every reply takes this path, so a cell is one copy of a fixed size. From right to left,
/// each covers the padding that the one before it had too much.
fn write_tiles(tiles: &[Tile], [first, pitch]: [usize; 2], out: &mut String) {
    let mut line = [b' '; GLYPH * (1 + Grid::MAX_SIDE as usize)];
    for (col, tile) in tiles.iter().enumerate().rev() {
        line[first + col * pitch..][..GLYPH].copy_from_slice(match *tile {
            Tile::Closed => b"   .",
            Tile::Marked => b"   x",
            Tile::Treasure => b"   +",
            Tile::Clue(clue) => &NUMBERS[usize::from(clue)],
        });
    }
    let cells = &line[GLYPH..][..first + (tiles.len() - 1) * pitch];
    out.push_str(str::from_utf8(cells).expect("glyphs are ASCII"));
}

/// Room for the largest clue and a space.
const GLYPH: usize = 4;

/// Each `u8`, right-aligned.
static NUMBERS: [[u8; GLYPH]; 256] = {
    let mut glyphs = [*b"   0"; 256];
    let mut number = 1;
    while number < glyphs.len() {
        let [_, _, hundreds, tens] = if number < 10 { [b' '; GLYPH] } else { glyphs[number / 10] };
        glyphs[number] = [b' ', hundreds, tens, b'0' + (number % 10) as u8];
        number += 1;
    }
    glyphs
};

pub fn write_number(number: u8, width: usize, out: &mut String) {
    pad(width.saturating_sub(digits(number)), out);
    out.extend(NUMBERS[usize::from(number)].trim_ascii_start().iter().copied().map(char::from));
}

#[inline]
fn pad(spaces: usize, out: &mut String) {
    for _ in 0..spaces {
        out.push(' ');
    }
}
