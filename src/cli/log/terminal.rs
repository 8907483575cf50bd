//! Writes an event for a person at a terminal: its parts stand in columns, and each player has a
//! colour.

use std::fmt::Write;

use anstyle::{Ansi256Color, AnsiColor, Style};
use jiff::civil::DateTime;

use tracing::{Event, Level};
use unicode_width::UnicodeWidthStr;

use super::format::NESTED;
use super::spans::WrittenFields;

const EVENT_WIDTH: usize = 18;
const ID_WIDTH: usize = " player_id=12345".len();
const NAME_WIDTH: usize = " name=\"\"".len() + 20;
/// Each colour can be read on black and on white, and differs from its neighbours.
const PLAYER_COLORS: [u8; 12] = [33, 166, 34, 133, 37, 136, 168, 69, 64, 172, 99, 30];

/// `fields` are those of the event's spans.
pub fn event(
    event: &Event<'_>,
    mut fields: WrittenFields,
    now: DateTime,
    has_color: bool,
    out: &mut String,
) {
    event.record(&mut fields);
    let mut put = |style: Style, text: &str, width: usize| {
        let style = if has_color { style } else { Style::new() };
        let gap = width.saturating_sub(text.width());
        write!(out, "{style}{text}{style:#}{:gap$}", "").ok();
    };
    let (level, faint) = (*event.metadata().level(), Style::new().dimmed());
    let alarm = match level {
        Level::ERROR => Some(AnsiColor::Red.on_default().bold()),
        Level::WARN => Some(AnsiColor::Yellow.on_default().bold()),
        _ => None,
    };
    let player = fields
        .player
        .map(|id| Ansi256Color(PLAYER_COLORS[id as usize % PLAYER_COLORS.len()]).on_default());
    put(faint, &now.strftime("%H:%M:%S%.3f ").to_string(), 0);
    put(alarm.unwrap_or(faint), level.as_str(), 5);
    put(alarm.or(player).unwrap_or_default(), &fields.take("event"), EVENT_WIDTH);
    if let Some(style) = player {
        put(style, &fields.take("player_id"), ID_WIDTH);
        put(style.bold(), &fields.take("name"), NAME_WIDTH);
    }
    let connection = [fields.take("session"), fields.take("peer")].concat();
    // Nested JSON is left out, since a whole list would bury the lines around it.
    for (_, text) in fields.written.iter().filter(|(name, _)| !name.ends_with(NESTED)) {
        let is_a_find =
            matches!(text.trim_start(), "outcome=treasure" | "outcome=diamond" | "result=won");
        put(if is_a_find { AnsiColor::Green.on_default().bold() } else { Style::new() }, text, 0);
    }
    put(faint, &connection, 0);
    out.truncate(out.trim_end().len());
    out.push('\n');
}
