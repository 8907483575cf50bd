//! The screen's colours. Text is in mid-tones, and whatever is brighter brings its own background,
//! so that all of it reads on dark and on light terminals.

use ratatui_core::style::{Color, Modifier, Style};

use crate::view::text::Tone;

pub const BLACK: Color = Color::Indexed(16);
pub const WHITE: Color = Color::Indexed(231);
pub const SAND: Color = Color::Indexed(179);
pub const AMBER: Color = Color::Indexed(172);

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = PLAIN.add_modifier(Modifier::BOLD);
pub const FAINT: Style = PLAIN.fg(Color::Indexed(244));
pub const ACCENT: Style = STRONG.fg(AMBER);
pub const GOOD: Style = STRONG.fg(Color::Indexed(35));
pub const BAD: Style = STRONG.fg(Color::Indexed(167));
/// This is for what belongs to other players, such as their progress.
pub const OTHER: Style = PLAIN.fg(Color::Indexed(32));
pub const FIELD: Style = STRONG.add_modifier(Modifier::UNDERLINED);
/// The colours are given reversed, so that a terminal without colour still shows a bar.
pub const SELECTED: Style = PLAIN.fg(SAND).bg(BLACK).add_modifier(Modifier::REVERSED);

pub fn of_tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Notable => ACCENT,
        Tone::Strong => STRONG,
    }
}
