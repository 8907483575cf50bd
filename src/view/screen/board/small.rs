//! Draws a board small enough for a grid of many.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect, Size};
use ratatui_core::style::{Color, Modifier, Style};

use super::tile::{Skin, Tile, sign};
use crate::game::Seen;
use crate::view::screen::ui::{Palette, theme};
use crate::view::symbol::{Look, Symbol};
use crate::view::thumbnail::Thumbnail;

/// A board with more rows or columns than this is shrunk. The standard games' are not.
const SIDE: u16 = 10;
/// An open cell has no colour of its own on a large board, but a small board needs one for its shape.
const OPEN: Color = Color::Indexed(236);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scale {
    /// A cell is two columns wide, and shows its clue.
    Large,
    /// A cell is one character. This is the small scale of a terminal that lacks colour or Unicode.
    Characters,
    /// A cell is half a character, and only a colour.
    Pixels,
}

impl Scale {
    pub fn smallest(palette: Palette) -> Self {
        if palette.has_solid_colors() { Self::Pixels } else { Self::Characters }
    }

    /// The room that any board fits.
    pub fn size(self) -> Size {
        match self {
            Self::Large => Size::new(2 * SIDE, SIDE),
            Self::Characters => Size::new(SIDE, SIDE),
            Self::Pixels => Size::new(SIDE, SIDE / 2),
        }
    }
}

pub struct SmallBoard<'a> {
    pub seen: &'a Seen,
    pub look: Look<'a>,
    pub scale: Scale,
    pub palette: Palette,
}

impl SmallBoard<'_> {
    /// Draws as much of the board as fits `area`.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let Thumbnail { rows, is_shrunk, last_dig } =
            Thumbnail::of(self.seen, self.look, SIDE.into());
        let skin = Skin::new(self.seen.kind, false, self.palette);
        for (row, symbols) in rows.iter().enumerate() {
            for (col, &symbol) in symbols.iter().enumerate() {
                let mut style = Tile { symbol, highlight: None }.plain_style(skin);
                if self.palette.has_solid_colors() {
                    style.bg.get_or_insert(OPEN);
                }
                let is_last = last_dig == Some([row, col]);
                let (x, y) = (area.x + col as u16, area.y + row as u16);
                let (at, width) = match self.scale {
                    Scale::Large => (Position::new(x + col as u16, y), 2),
                    Scale::Characters => (Position::new(x, y), 1),
                    Scale::Pixels => (Position::new(x, area.y + row as u16 / 2), 0),
                };
                if !area.contains(at) {
                    continue;
                } else if self.scale == Scale::Pixels {
                    let color = if is_last { theme::WHITE } else { style.bg.unwrap_or(OPEN) };
                    match row % 2 {
                        0 => buffer[at].set_symbol("▀").set_fg(color),
                        _ => buffer[at].set_bg(color),
                    };
                } else {
                    let text = text(symbol, is_shrunk, style, width);
                    let last = if is_last { Modifier::UNDERLINED } else { Modifier::empty() };
                    let room = usize::from(area.right() - at.x);
                    buffer.set_stringn(at.x, at.y, text, room, style.add_modifier(last));
                }
            }
        }
    }
}

fn text(symbol: Symbol, is_shrunk: bool, style: Style, width: usize) -> String {
    let text = match symbol {
        Symbol::Closed if style.bg.is_none() => "·".into(),
        Symbol::Clue(0) => String::new(),
        Symbol::Clue(clue) if !is_shrunk && clue.ilog10() < width as u32 => clue.to_string(),
        Symbol::Clue(_) => "o".into(),
        other => sign(other).into(),
    };
    format!("{text:>width$}")
}
