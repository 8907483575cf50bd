//! What each cell of a board shows. The line views and the screen draw their boards from this.

use super::text::percent;
use crate::coach::Odds;
use crate::game::{Board, Cell, Hunt, Note, Seen, Tile};
use crate::locale::{Locale, text};

/// How a board is drawn.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub lang: &'static Locale,
    /// Whether a hunt shows where the hunter has been.
    pub trail: bool,
    /// The coach's chances, which are shown in place of the cells that have one.
    pub odds: Option<&'a Odds>,
}

impl Look<'_> {
    /// A look with no trail and no odds.
    pub fn bare(lang: impl Into<&'static Locale>) -> Self {
        Self { lang: lang.into(), trail: false, odds: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Closed,
    Mark,
    Treasure,
    /// A treasure that the opponent in a duel has found.
    TheirTreasure,
    Clue(u8),
    /// A treasure that was never found, and is shown once the game is over.
    Missed,
    Hunter,
    Walked,
    /// A diamond, with its ASCII letter in the player's language.
    Diamond(u8),
    /// A guard, with its ASCII letter in the player's language.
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
    pub fn guard(lang: impl Into<&'static Locale>) -> Self {
        let lang = lang.into();
        Self::Guard(text!(lang, "sign-guard").as_bytes()[0])
    }

    /// What `cell` shows. This is inlined, since the screen asks for every cell at each move.
    #[inline(always)]
    pub fn at(seen: &Seen, look: Look<'_>, cell: Cell) -> Self {
        let index = seen.grid().index(cell);
        let chance = look.odds.and_then(|odds| *odds.chances.get(index)?).map(percent);
        let is_among = |cells: &[Cell]| cells.binary_search(&cell).is_ok();
        let is_theirs = seen.duel().is_some_and(|duel| is_among(duel.others_treasures()));
        match (&seen.board, chance) {
            (Board::Field(_), _) if is_theirs => Self::TheirTreasure,
            (Board::Field(field), _) if field.missed().is_some_and(is_among) => Self::Missed,
            (Board::Field(_), Some(percent)) => Self::Percent(percent),
            (Board::Field(field), None) => field.tiles()[index].into(),
            (Board::Hunt(_), Some(percent @ 1..)) => Self::Percent(percent),
            (Board::Hunt(hunt), _) => Self::in_hunt(hunt, look, cell),
        }
    }

    fn in_hunt(hunt: &Hunt, Look { lang, trail, .. }: Look<'_>, cell: Cell) -> Self {
        let sign = |signs: &str, index: usize| signs.as_bytes()[index];

        let revealed = hunt.layout().into_iter().flat_map(|layout| layout.pairs());
        for (index, (diamond, guard)) in revealed.enumerate() {
            if cell == diamond {
                return Self::Diamond(sign(text!(lang, "sign-diamonds"), index));
            } else if cell == guard {
                return Self::guard(lang);
            }
        }
        let note = if trail { hunt.trail().at(cell) } else { None };
        match note {
            _ if cell == hunt.hunter() => Self::Hunter,
            Some(Note::Walked) => Self::Walked,
            Some(Note::Diamond) => Self::Diamond(sign(text!(lang, "sign-found"), 0)),
            Some(Note::Guard) => Self::guard(lang),
            None => Self::Closed,
        }
    }

    /// Writes the symbol right-aligned in `width` characters, which must be enough for it.
    pub fn write(self, width: usize, out: &mut String) {
        pad(width.saturating_sub(GLYPH_WIDTH), out);
        for &byte in &self.glyph(width)[GLYPH_WIDTH.saturating_sub(width)..] {
            out.push(byte.into());
        }
    }

    /// The symbol's text. A percentage loses its `%` if `width` has no room for it.
    pub fn glyph(self, width: usize) -> Glyph {
        let sign = |sign: u8| [b' ', b' ', b' ', sign];
        match self {
            Self::Closed => tile_glyph(Tile::Closed),
            Self::Mark => tile_glyph(Tile::Marked),
            Self::Treasure => tile_glyph(Tile::Treasure),
            Self::TheirTreasure => sign(b'#'),
            Self::Hunter => sign(b'H'),
            Self::Missed => sign(b'$'),
            Self::Walked => sign(b'o'),
            Self::Diamond(letter) | Self::Guard(letter) => sign(letter),
            Self::Clue(number) => number_glyph(number),
            Self::Percent(percent) if digits(percent) >= width => number_glyph(percent),
            Self::Percent(percent) => {
                let [_, hundreds, tens, ones] = number_glyph(percent);
                [hundreds, tens, ones, b'%']
            }
        }
    }
}

/// A cell's text in ASCII, right-aligned with spaces.
pub type Glyph = [u8; GLYPH_WIDTH];
pub const GLYPH_WIDTH: usize = "100%".len();

/// The glyphs of a closed tile, a marked one and a treasure, and then those of the clues 0 to 255.
static TILE_GLYPHS: [Glyph; FIRST_CLUE + 256] = {
    let mut glyphs = [*b"   ."; _];
    glyphs[1] = *b"   x";
    glyphs[2] = *b"   +";
    let mut clue = 0;
    while clue < 256 {
        glyphs[FIRST_CLUE + clue] = number_glyph(clue as u8);
        clue += 1;
    }
    glyphs
};
const FIRST_CLUE: usize = 3;

/// Looks a tile up without branching. A plain `match` is mispredicted so often that a board takes
/// three times as long, which the target for a move's CPU has no room for.
#[inline]
pub fn tile_glyph(tile: Tile) -> Glyph {
    let kind = match tile {
        Tile::Closed => 0,
        Tile::Marked => 1,
        Tile::Treasure => 2,
        Tile::Clue(_) => FIRST_CLUE,
    };
    let clue = if let Tile::Clue(clue) = tile { clue } else { 0 };
    TILE_GLYPHS[kind + usize::from(clue)]
}

const fn number_glyph(number: u8) -> Glyph {
    let hundreds = if number >= 100 { b'0' + number / 100 } else { b' ' };
    let tens = if number >= 10 { b'0' + number / 10 % 10 } else { b' ' };
    [b' ', hundreds, tens, b'0' + number % 10]
}

/// The width of the widest clue that the board could have. The real clues' width would be a hint.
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
