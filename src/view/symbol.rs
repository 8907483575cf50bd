//! What each cell of a board shows.

use super::text::percent;
use crate::coach::Odds;
use crate::game::{Board, Cell, Hunt, Note, Seen, Tile};
use crate::locale::{Locale, text};

/// How a board is drawn.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub lang: &'static Locale,
    pub trail: bool,
    pub odds: Option<&'a Odds>,
}

impl Look<'_> {
    /// With no trail and no odds.
    pub fn bare(lang: impl Into<&'static Locale>) -> Self {
        Self { lang: lang.into(), trail: false, odds: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Closed,
    Mark,
    Treasure,
    /// In a duel.
    TheirTreasure,
    Clue(u8),
    Missed,
    Hunter,
    Walked,
    /// With its sign in the player's language, here and below.
    Diamond(u8),
    Guard(u8),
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
    #[inline]
    pub fn at(seen: &Seen, look: Look<'_>, cell: Cell) -> Self {
        let index = seen.grid().index(cell);
        let chance = look.odds.and_then(|odds| *odds.chances.get(index)?).map(percent);
        let is_among = |cells: &[Cell]| cells.binary_search(&cell).is_ok();
        let is_theirs = seen.duel().is_some_and(|duel| is_among(duel.others_treasures()));
        match &seen.board {
            Board::Field(_) if is_theirs => Self::TheirTreasure,
            Board::Field(field) if field.missed().is_some_and(is_among) => Self::Missed,
            Board::Field(field) => chance.map_or(field.tiles()[index].into(), Self::Percent),
            Board::Hunt(hunt) => chance
                .filter(|&percent| percent > 0)
                .map_or_else(|| Self::in_hunt(hunt, look, cell), Self::Percent),
        }
    }

    fn in_hunt(hunt: &Hunt, Look { lang, trail, .. }: Look<'_>, cell: Cell) -> Self {
        let sign = |signs: &str, index: usize| signs.as_bytes()[index];
        let a_guard = || Self::Guard(sign(text!(lang, "sign-guard"), 0));
        for (index, (diamond, guard)) in
            hunt.layout().into_iter().flat_map(|l| l.pairs()).enumerate()
        {
            if cell == diamond {
                return Self::Diamond(sign(text!(lang, "sign-diamonds"), index));
            } else if cell == guard {
                return a_guard();
            }
        }
        match trail.then(|| hunt.trail().at(cell)).flatten() {
            _ if cell == hunt.hunter() => Self::Hunter,
            Some(Note::Walked) => Self::Walked,
            Some(Note::Diamond) => Self::Diamond(sign(text!(lang, "sign-found"), 0)),
            Some(Note::Guard) => a_guard(),
            None => Self::Closed,
        }
    }

    /// Right-aligned.
    pub fn write(self, width: usize, out: &mut String) {
        let glyph = self.glyph(width);
        let shown = glyph.trim_ascii_start();
        pad(width.saturating_sub(shown.len()), out);
        out.extend(shown.iter().copied().map(char::from));
    }

    /// A percentage loses its sign where there is no room for it.
    #[inline]
    pub fn glyph(self, width: usize) -> Glyph {
        match self {
            Self::Closed => tile_glyph(Tile::Closed),
            Self::Mark => tile_glyph(Tile::Marked),
            Self::Treasure => tile_glyph(Tile::Treasure),
            Self::TheirTreasure => *b"   #",
            Self::Hunter => *b"   H",
            Self::Missed => *b"   $",
            Self::Walked => *b"   o",
            Self::Diamond(sign) | Self::Guard(sign) => [b' ', b' ', b' ', sign],
            Self::Clue(number) => number_glyph(number),
            Self::Percent(percent) if digits(percent) >= width => number_glyph(percent),
            Self::Percent(percent) => {
                let [_, hundreds, tens, ones] = number_glyph(percent);
                [hundreds, tens, ones, b'%']
            }
        }
    }
}

/// A cell's text in ASCII, right-aligned. Its fixed size makes a cell one copy.
pub type Glyph = [u8; GLYPH];
pub const GLYPH: usize = "100%".len();

/// The three signs of [`tile_glyph`], and then each `u8`.
static GLYPHS: [Glyph; 3 + 256] = {
    let mut glyphs = [*b"    "; 3 + 256];
    (glyphs[0], glyphs[1], glyphs[2]) = (*b"   .", *b"   x", *b"   +");
    let mut number = 0;
    while number < 256 {
        let [_, _, hundreds, tens] = if number < 10 { *b"    " } else { glyphs[3 + number / 10] };
        glyphs[3 + number] = [b' ', hundreds, tens, b'0' + (number % 10) as u8];
        number += 1;
    }
    glyphs
};

/// In two steps, because one `match` compiles to a jump table, which a board keeps mispredicting.
#[inline]
pub fn tile_glyph(tile: Tile) -> Glyph {
    let first = match tile {
        Tile::Closed => 0,
        Tile::Marked => 1,
        Tile::Treasure => 2,
        Tile::Clue(_) => 3,
    };
    let clue = if let Tile::Clue(clue) = tile { clue } else { 0 };
    GLYPHS[first + usize::from(clue)]
}

pub fn number_glyph(number: u8) -> Glyph {
    tile_glyph(Tile::Clue(number))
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

pub fn write_number(number: u8, width: usize, out: &mut String) {
    Symbol::Clue(number).write(width, out);
}

pub fn pad(spaces: usize, out: &mut String) {
    out.extend(std::iter::repeat_n(' ', spaces));
}
