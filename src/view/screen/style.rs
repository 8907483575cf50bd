//! The screen's palette. Text colours are mid-tones, and tiles bring their own background, so
//! that both read on dark and light terminals.

use std::sync::LazyLock;

use anstyle::Ansi256Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Plain,
    Faint,
    Strong,
    /// Inverse video marks the title bar, the cursor and the menu's selection.
    Bar,
    Accent,
    Good,
    Bad,
    Treasure,
    Hunter,
    Guard,
    /// Each count of neighbouring treasures, up to 8, has its own colour.
    Count(u8),
    /// The heat runs from 0, the hottest, to 7.
    Heat(u8),
}

/// A style in one byte, so that rows are filled and compared at once.
pub type StyleCode = u8;

const COUNTS: [u8; 9] = [244, 33, 34, 196, 135, 166, 37, 163, 94];
const HEAT: [u8; 8] = [203, 209, 215, 221, 187, 152, 117, 111];
const BLACK: u8 = 16;
const WHITE: u8 = 231;

impl Style {
    pub const fn code(self) -> StyleCode {
        match self {
            Self::Plain => 0,
            Self::Faint => 1,
            Self::Strong => 2,
            Self::Bar => 3,
            Self::Accent => 4,
            Self::Good => 5,
            Self::Bad => 6,
            Self::Treasure => 7,
            Self::Hunter => 8,
            Self::Guard => 9,
            Self::Count(count) => 10 + count,
            Self::Heat(step) => 10 + COUNTS.len() as u8 + step,
        }
    }

    fn ansi(self, color: bool) -> anstyle::Style {
        let plain = anstyle::Style::new();
        let text = |shade: u8| plain.fg_color(color.then_some(Ansi256Color(shade).into()));
        let tile =
            |shade: u8, on: u8| text(shade).bg_color(color.then_some(Ansi256Color(on).into()));
        match self {
            Self::Plain => plain,
            Self::Faint => text(244),
            Self::Strong => plain.bold(),
            Self::Bar => plain.invert(),
            Self::Accent => text(172).bold(),
            Self::Good => text(34).bold(),
            Self::Bad => text(196).bold(),
            Self::Treasure => tile(WHITE, 28).bold(),
            Self::Hunter => tile(WHITE, 26).bold(),
            Self::Guard => tile(WHITE, 160).bold(),
            Self::Count(0) => text(COUNTS[0]),
            Self::Count(count) => text(COUNTS[usize::from(count)]).bold(),
            Self::Heat(step) => tile(BLACK, HEAT[usize::from(step)]),
        }
    }
}

/// The escape sequence that turns each style on, by its code. It is empty if the style looks plain.
pub fn escapes(color: bool) -> &'static [String] {
    static ESCAPES: LazyLock<[Vec<String>; 2]> = LazyLock::new(|| {
        [false, true].map(|color| all().map(|style| style.ansi(color).to_string()).collect())
    });
    &ESCAPES[usize::from(color)]
}

fn all() -> impl Iterator<Item = Style> {
    use Style::*;
    let named = [Plain, Faint, Strong, Bar, Accent, Good, Bad, Treasure, Hunter, Guard];
    named
        .into_iter()
        .chain((0..).map(Count).take(COUNTS.len()))
        .chain((0..).map(Heat).take(HEAT.len()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_styles_code_is_its_place_among_the_escapes() {
        assert!(super::all().map(super::Style::code).eq(0..27));
    }
}
