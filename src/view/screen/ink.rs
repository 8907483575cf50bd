//! The screen's palette. Text colours are mid-tones, and tiles bring their own background, so
//! that both read on dark and light terminals.

use anstyle::{Ansi256Color, Style};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Plain,
    Faint,
    Strong,
    /// The title, the cursor and what is chosen.
    Bar,
    Accent,
    Good,
    Bad,
    Treasure,
    Hunter,
    Guard,
    /// A dig's number.
    Count(u8),
    /// 0 is the hottest.
    Heat(u8),
}

const COUNTS: [u8; 9] = [244, 33, 34, 196, 135, 166, 37, 163, 94];
const HEAT: [u8; 8] = [203, 209, 215, 221, 187, 152, 117, 111];
const BLACK: u8 = 16;
const WHITE: u8 = 231;

impl Ink {
    pub const COLDEST: u8 = HEAT.len() as u8 - 1;

    pub fn style(self, color: bool) -> Style {
        let text = |shade: u8| Style::new().fg_color(color.then_some(Ansi256Color(shade).into()));
        let tile =
            |shade: u8, on: u8| text(shade).bg_color(color.then_some(Ansi256Color(on).into()));
        match self {
            Self::Plain => Style::new(),
            Self::Faint => text(244),
            Self::Strong => Style::new().bold(),
            Self::Bar => Style::new().invert(),
            Self::Accent => text(172).bold(),
            Self::Good => text(34).bold(),
            Self::Bad => text(196).bold(),
            Self::Treasure => tile(WHITE, 28).bold(),
            Self::Hunter => tile(WHITE, 26).bold(),
            Self::Guard => tile(WHITE, 160).bold(),
            Self::Count(0) => text(COUNTS[0]),
            Self::Count(count) => text(COUNTS[usize::from(count).min(8)]).bold(),
            Self::Heat(step) => tile(BLACK, HEAT[usize::from(step.min(Self::COLDEST))]),
        }
    }
}
