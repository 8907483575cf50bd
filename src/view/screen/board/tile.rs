//! Draws one cell of a board, at any size.

use std::hash::Hash;
use std::mem::discriminant;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Modifier, Style};

use crate::game::{Kind, Variant};
use crate::view::screen::ui::pixels::{self, Bitmap};
use crate::view::screen::ui::{Palette, theme};
use crate::view::symbol::{Symbol, digits};

/// A tile's three colours: its face, its lower edge, and the sign on it.
#[derive(Clone, Copy)]
struct Colors {
    face: Color,
    edge: Color,
    ink: Color,
}

const fn colors(face: u8, edge: u8, ink: u8) -> Colors {
    Colors { face: Color::Indexed(face), edge: Color::Indexed(edge), ink: Color::Indexed(ink) }
}

const EARTH: Colors = colors(137, 94, 16);
const GRASS: Colors = colors(65, 22, 16);
const PATH: Colors = colors(144, 101, 16);
const GOLD: Colors = colors(220, 172, 124);
const BLUE: Colors = colors(26, 18, 231);
const RED: Colors = colors(160, 88, 231);
const FADED: Colors = colors(244, 240, 227);
const CURSOR: Colors = colors(80, 37, 16);
const BETTER: Colors = colors(41, 28, 16);

/// The colours of the counts 1 to 8.
const COUNTS: [u8; 8] = [33, 35, 167, 135, 166, 37, 163, 130];
/// Each shade is for the distances up to its number.
#[rustfmt::skip]
const HEAT: [(u8, Colors); 7] = [
    (1, colors(203, 160, 16)), (2, colors(210, 167, 16)), (3, colors(217, 174, 16)),
    (4, colors(224, 181, 16)), (6, colors(153, 110, 16)), (9, colors(117, 74, 16)),
    (u8::MAX, colors(75, 32, 16)),
];
/// Each shade is for the percentages up to its number.
#[rustfmt::skip]
const ODDS: [(u8, Colors); 7] = [
    (0, colors(238, 236, 247)), (9, colors(95, 238, 231)), (19, colors(137, 94, 16)),
    (34, colors(173, 130, 16)), (59, colors(215, 172, 16)), (99, colors(222, 178, 16)),
    (100, colors(228, 184, 16)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Highlight {
    Cursor,
    LastDig,
    /// In a review, these are the move that was made and the one that the coach prefers.
    Chosen,
    Better,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub symbol: Symbol,
    pub highlight: Option<Highlight>,
}

/// What all tiles of a board have in common.
#[derive(Clone, Copy, Hash)]
pub struct Skin {
    is_hunt: bool,
    /// Whether clues are distances that are shaded. Among odds they are not, which would be two scales.
    shows_heat: bool,
    /// Whether tiles are blocks of colour. Otherwise a closed one is drawn with characters.
    is_solid: bool,
}

impl Skin {
    pub fn new(kind: Kind, shows_odds: bool, palette: Palette) -> Self {
        Self {
            is_hunt: kind == Kind::Hunt,
            shows_heat: !shows_odds && kind.variant().is_some_and(Variant::tells_distance),
            is_solid: palette.has_solid_colors(),
        }
    }
}

impl Tile {
    /// All that sets the tile apart. This has a fixed size, and so hashes much faster than its enums.
    pub fn key(self) -> impl Hash {
        use Symbol::{Clue, Diamond, Guard, Percent};
        let value = match self.symbol {
            Clue(value) | Diamond(value) | Guard(value) | Percent(value) => value,
            _ => 0,
        };
        (discriminant(&self.symbol), value, self.highlight.map_or(u8::MAX, |it| it as u8))
    }

    /// Draws the tile. An area that is more than one row high includes the gaps to its neighbours.
    pub fn draw(self, skin: Skin, area: Rect, buffer: &mut Buffer) {
        let gap = u16::from(area.height > 1);
        let face = Rect { width: area.width - gap, height: area.height - gap, ..area };
        let own_colors = self.colors(skin);
        let colors = match self.highlight {
            Some(Highlight::Cursor) => Some(CURSOR),
            Some(Highlight::Chosen) => Some(RED),
            Some(Highlight::Better) => Some(BETTER),
            Some(Highlight::LastDig) | None => own_colors,
        };
        let style = self.style(colors, skin);
        buffer.set_style(face, style);
        if skin.is_solid && gap > 0 {
            // The cursor leaves the edge as it is, which halves the bytes that its move takes.
            let edge = if self.highlight == Some(Highlight::Cursor) { own_colors } else { colors };
            if let Some(Colors { edge, .. }) = edge {
                fill(Rect { y: face.bottom(), height: 1, ..face }, "▀", edge, buffer);
            }
        } else if !skin.is_solid && gap > 0 && self.is_closed() && !skin.is_hunt {
            fill(face, "░", Color::Indexed(244), buffer);
        }
        let middle = Rect { y: face.y + (area.height - 1) / 2, height: 1, ..face };
        let has_picture = skin.is_solid && self.draw_picture(style, face, buffer);
        let text = if has_picture { String::new() } else { self.text(skin, face, gap > 0) };
        self.write(&text, middle, buffer);
    }

    /// The look of the tile's face when it has no highlight.
    pub(super) fn plain_style(self, skin: Skin) -> Style {
        self.style(self.colors(skin), skin)
    }

    fn is_closed(self) -> bool {
        matches!(self.symbol, Symbol::Closed | Symbol::Mark)
    }

    /// A cell that has been dug and holds a count has no tile, and so no colours.
    fn colors(self, skin: Skin) -> Option<Colors> {
        let shade = |shades: &[(u8, Colors)], value: u8| {
            shades.iter().find(|(most, _)| value <= *most).map(|(_, colors)| *colors)
        };
        match self.symbol {
            Symbol::Closed if skin.is_hunt => Some(GRASS),
            Symbol::Closed | Symbol::Mark => Some(EARTH),
            Symbol::Walked => Some(PATH),
            Symbol::Treasure | Symbol::Diamond(_) => Some(GOLD),
            Symbol::TheirTreasure | Symbol::Hunter => Some(BLUE),
            Symbol::Guard(_) => Some(RED),
            Symbol::Missed => Some(FADED),
            Symbol::Percent(percent) => shade(&ODDS, percent),
            Symbol::Clue(distance) if skin.shows_heat => shade(&HEAT, distance),
            Symbol::Clue(_) => None,
        }
    }

    fn style(self, colors: Option<Colors>, skin: Skin) -> Style {
        match (colors, self.symbol) {
            (Some(Colors { face, ink, .. }), _) if skin.is_solid => theme::STRONG.fg(ink).bg(face),
            _ if self.highlight == Some(Highlight::Cursor) => {
                theme::STRONG.add_modifier(Modifier::REVERSED)
            }
            (_, Symbol::Clue(0) | Symbol::Closed) => theme::FAINT,
            (None, Symbol::Clue(count)) => {
                theme::STRONG.fg(Color::Indexed(COUNTS[usize::from(count - 1) % COUNTS.len()]))
            }
            (_, Symbol::Treasure | Symbol::Diamond(_)) => theme::ACCENT,
            _ => theme::STRONG,
        }
    }

    /// Draws the sign large, and returns whether the tile has room for that.
    fn draw_picture(self, style: Style, face: Rect, buffer: &mut Buffer) -> bool {
        if 2 * face.height <= pixels::HEIGHT {
            return false;
        }
        let bitmap = match self.symbol {
            Symbol::Clue(number @ 1..) => Bitmap::of_text(&number.to_string()),
            Symbol::Diamond(sign) if sign.is_ascii_digit() => return false,
            Symbol::Treasure | Symbol::Missed | Symbol::Diamond(_) => {
                Bitmap::of_pictures(&[pixels::GEM])
            }
            Symbol::TheirTreasure => Bitmap::of_pictures(&[pixels::COIN]),
            Symbol::Mark => Bitmap::of_pictures(&[pixels::CROSS]),
            Symbol::Hunter => Bitmap::of_pictures(&[pixels::HUNTER]),
            Symbol::Guard(_) => Bitmap::of_pictures(&[pixels::GUARD]),
            Symbol::Clue(0) | Symbol::Closed | Symbol::Walked | Symbol::Percent(_) => return false,
        };
        let between_brackets = Rect { width: face.width - 2, ..face };
        let scale = bitmap.scale_for(between_brackets).min((2 * face.height / 7).max(1));
        bitmap.draw(scale, style.fg.unwrap_or_default(), face, buffer);
        scale > 0
    }

    fn text(self, skin: Skin, face: Rect, has_gaps: bool) -> String {
        let is_reviewed = matches!(self.highlight, Some(Highlight::Chosen | Highlight::Better));
        match self.symbol {
            Symbol::Closed if has_gaps && (skin.is_solid || !skin.is_hunt) => String::new(),
            Symbol::Clue(0) if !skin.is_solid || !has_gaps => String::new(),
            Symbol::Closed | Symbol::Clue(0) => "·".into(),
            Symbol::Clue(number) => number.to_string(),
            // The brackets matter more here, and the review's text has the odds.
            Symbol::Percent(_) if is_reviewed && face.width < 7 => String::new(),
            Symbol::Percent(percent)
                if digits(percent) + 2 > usize::from(face.width + u16::from(has_gaps)) =>
            {
                percent.to_string()
            }
            Symbol::Percent(percent) => format!("{percent}%"),
            Symbol::Diamond(sign) if sign.is_ascii_digit() => char::from(sign).into(),
            symbol => sign(symbol).into(),
        }
    }

    /// Writes the text in the middle of `row`, and the highlight's brackets at its ends.
    fn write(self, text: &str, row: Rect, buffer: &mut Buffer) {
        let width = text.chars().count() as u16;
        let start = row.x + row.width.saturating_sub(width).div_ceil(2);
        for (x, sign) in (start..row.right()).zip(text.chars()) {
            buffer[(x, row.y)].set_char(sign);
        }
        let [open, close] = match self.highlight {
            Some(Highlight::Cursor | Highlight::Chosen) => ["[", "]"],
            Some(Highlight::LastDig | Highlight::Better) => ["(", ")"],
            None => return,
        };
        if width + 2 <= row.width {
            buffer[(row.x, row.y)].set_symbol(open);
            buffer[(row.right() - 1, row.y)].set_symbol(close);
        } else {
            buffer.set_style(row, Style::new().add_modifier(Modifier::UNDERLINED));
        }
    }
}

/// The character that stands for a symbol on a small tile, and in a legend.
pub fn sign(symbol: Symbol) -> char {
    match symbol {
        Symbol::Mark => 'x',
        Symbol::Treasure | Symbol::Diamond(_) => '◆',
        Symbol::TheirTreasure => '●',
        Symbol::Missed => '◇',
        Symbol::Hunter => '@',
        Symbol::Walked => '•',
        Symbol::Guard(letter) => letter.into(),
        Symbol::Closed | Symbol::Clue(_) | Symbol::Percent(_) => ' ',
    }
}

fn fill(area: Rect, symbol: &str, color: Color, buffer: &mut Buffer) {
    for at in area.positions() {
        buffer[at].set_symbol(symbol).set_fg(color);
    }
}
