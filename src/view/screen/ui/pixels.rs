//! Pictures and large letters, drawn with half blocks. Such a pixel is about square.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect, Size};
use ratatui_core::style::Color;

use super::canvas::Canvas;
use super::theme;

/// A picture is five rows of pixels, divided by slashes. A `#` is ink.
pub type Picture = &'static str;
pub const HEIGHT: u16 = 5;

pub const GEM: Picture = ".###./#####/.###./..#../.....";
pub const COIN: Picture = ".###./##.##/#...#/##.##/.###.";
pub const CROSS: Picture = "#...#/.#.#./..#../.#.#./#...#";
pub const HUNTER: Picture = "..#../#####/..#../.#.#./.#.#.";
pub const GUARD: Picture = ".###./#.#.#/#####/.###./.#.#.";

#[rustfmt::skip]
const DIGITS: [Picture; 10] = [
    "###/#.#/#.#/#.#/###", ".#./##./.#./.#./###", "###/..#/###/#../###", "###/..#/.##/..#/###",
    "#.#/#.#/###/..#/..#", "###/#../###/..#/###", "###/#../###/#.#/###", "###/..#/..#/..#/..#",
    "###/#.#/###/#.#/###", "###/#.#/###/..#/###",
];

#[rustfmt::skip]
const LETTERS: [Picture; 26] = [
    ".##./#..#/####/#..#/#..#", "###./#..#/###./#..#/###.", ".###/#.../#.../#.../.###",
    "###./#..#/#..#/#..#/###.", "####/#.../###./#.../####", "####/#.../###./#.../#...",
    ".###/#.../#.##/#..#/.###", "#..#/#..#/####/#..#/#..#", "###/.#./.#./.#./###",
    "...#/...#/...#/#..#/.##.", "#..#/#.#./##../#.#./#..#", "#.../#.../#.../#.../####",
    "#...#/##.##/#.#.#/#...#/#...#", "#...#/##..#/#.#.#/#..##/#...#", ".##./#..#/#..#/#..#/.##.",
    "###./#..#/###./#.../#...", ".##../#..#./#..#./#.##./.##.#", "###./#..#/###./#.#./#..#",
    ".###/#.../.##./...#/###.", "#####/..#../..#../..#../..#..", "#..#/#..#/#..#/#..#/.##.",
    "#...#/#...#/.#.#./.#.#./..#..", "#...#/#...#/#.#.#/##.##/#...#", "#...#/.#.#./..#../.#.#./#...#",
    "#...#/.#.#./..#../..#../..#..", "####/...#/.##./#.../####",
];

/// A rectangle of pixels, each of which is ink or not.
#[derive(Hash)]
pub struct Bitmap {
    width: u16,
    ink: Vec<bool>,
}

impl Bitmap {
    pub fn new(width: u16, ink: Vec<bool>) -> Self {
        Self { width, ink }
    }

    /// Puts pictures side by side, one pixel apart.
    pub fn of_pictures(pictures: &[Picture]) -> Self {
        let row = |y: usize| {
            let parts = pictures.iter().filter_map(|picture| picture.split('/').nth(y));
            Vec::from_iter(parts).join(".")
        };
        let rows = Vec::from_iter((0..HEIGHT.into()).map(row));
        Self::new(rows[0].len() as u16, rows.concat().bytes().map(|it| it == b'#').collect())
    }

    /// Spells digits and capital letters. Anything else is left out.
    pub fn of_text(text: &str) -> Self {
        let picture = |byte: u8| match byte {
            b'0'..=b'9' => Some(DIGITS[usize::from(byte - b'0')]),
            b'A'..=b'Z' => Some(LETTERS[usize::from(byte - b'A')]),
            _ => None,
        };
        Self::of_pictures(&Vec::from_iter(text.bytes().filter_map(picture)))
    }

    /// How many cells the bitmap takes at this scale.
    pub fn size(&self, scale: u16) -> Size {
        Size::new(self.width * scale, (self.height() * scale).div_ceil(2))
    }

    /// The largest whole factor at which the bitmap fits `area`, which is 0 if it does not fit.
    pub fn scale_for(&self, area: Rect) -> u16 {
        (area.width / self.width.max(1)).min(2 * area.height / self.height().max(1))
    }

    /// Draws the bitmap in the middle of `area`, over whatever background is there.
    pub fn draw(&self, scale: u16, color: Color, area: Rect, buffer: &mut Buffer) {
        if scale == 0 {
            return;
        }
        let left = area.width.saturating_sub(self.width * scale) / 2;
        let top = (2 * area.height).saturating_sub(self.height() * scale).div_ceil(2);
        let is_ink = |x: u16, y: u16| {
            let (Some(x), Some(y)) = (x.checked_sub(left), y.checked_sub(top)) else {
                return false;
            };
            let index = usize::from(y / scale) * usize::from(self.width) + usize::from(x / scale);
            x / scale < self.width && self.ink.get(index) == Some(&true)
        };
        for at @ Position { x, y } in area.positions() {
            let (x, y) = (x - area.x, 2 * (y - area.y));
            let symbol = match (is_ink(x, y), is_ink(x, y + 1)) {
                (true, true) => "█",
                (true, false) => "▀",
                (false, true) => "▄",
                (false, false) => continue,
            };
            buffer[at].set_symbol(symbol).set_fg(color);
        }
    }

    fn height(&self) -> u16 {
        (self.ink.len() / usize::from(self.width.max(1))) as u16
    }
}

/// Draws a word or a number as large as it fits, with a little room around it. A banner is often
/// left out, so what it says has to stand in plain text too.
pub fn draw_banner(text: &str, area: Rect, canvas: &mut Canvas<'_>) {
    canvas.part(area, text, |canvas| {
        let bitmap = Bitmap::of_text(text);
        let scale = bitmap.scale_for(Rect { height: area.height.saturating_sub(1), ..area });
        canvas.paint(|buffer| bitmap.draw(scale, theme::AMBER, area, buffer));
    });
}

/// The height of a banner that has `spare` rows to take from, which is 0 if there can be none.
pub fn banner_height(spare: u16, canvas: &Canvas<'_>) -> u16 {
    if spare < 4 || !canvas.palette().has_unicode { 0 } else { (spare / 3).clamp(4, 12) }
}
