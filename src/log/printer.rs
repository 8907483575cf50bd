//! Writes events for people: the time of day, the player in a colour of their own, and a sentence.

use std::fmt::Write;

use anstyle::{Ansi256Color, AnsiColor, Style};
use jiff::civil::Date;
use textwrap::core::display_width;
use tracing::Level;

use super::{LogRecord, sentences};
use crate::players::is_unprintable;
use crate::time::Calendar;

/// No line is wider than this.
pub const WIDTH: usize = 80;
const TIME_WIDTH: usize = "12:34:56 ".len();
/// A longer name pushes its sentence to the right.
const NAME_WIDTH: usize = 12;
const INDENT: usize = TIME_WIDTH + NAME_WIDTH + 1;
/// The server's own sentences are all shorter than this.
const MAX_CHARS: usize = 4000;
/// A backtrace is cut off after this many lines.
const MAX_DETAILS: usize = 500;
/// Each colour can be read on black and on white, and differs from its neighbours.
const PLAYER_COLORS: [u8; 12] = [33, 166, 34, 133, 37, 136, 168, 69, 64, 172, 99, 30];
const FAINT: Style = Ansi256Color(244).on_default();

pub struct Printer {
    calendar: Calendar,
    has_color: bool,
    /// The day of the last event. A new one gets a line of its own.
    day: Option<Date>,
}

impl Printer {
    pub fn new(calendar: Calendar, has_color: bool) -> Self {
        Self { calendar, has_color, day: None }
    }

    pub fn write(&mut self, record: &LogRecord<'_>, out: &mut String) {
        let time = self.calendar.local(record.time().unwrap_or_default());
        if self.day.replace(time.date()) != Some(time.date()) {
            let style = self.style(Style::new().bold());
            writeln!(out, "{style}{}{style:#}", time.strftime("%A %Y-%m-%d")).ok();
        }
        let faint = self.style(FAINT);
        let (hour, minute, second) = (time.hour(), time.minute(), time.second());
        write!(out, "{faint}{hour:02}:{minute:02}:{second:02}{faint:#} ").ok();

        let color = record.number("player_id").map(color_of);
        let name_style = self.style(color.map_or(FAINT, Style::bold));
        let name = printable(&record.text("name").unwrap_or("server".into()));
        let name = match display_width(&name) > WIDTH - TIME_WIDTH {
            true => textwrap::wrap(&name, WIDTH - TIME_WIDTH).swap_remove(0),
            false => name.into(),
        };
        let padding = NAME_WIDTH.saturating_sub(display_width(&name)) + 1;
        write!(out, "{name_style}{name}{name_style:#}").ok();

        let (prefix, style) = match record.level() {
            Some(Level::ERROR) => ("error: ", AnsiColor::Red.on_default().bold()),
            Some(Level::WARN) => ("warning: ", AnsiColor::Yellow.on_default().bold()),
            Some(Level::INFO) if sentences::is_notable(record) => ("", name_style),
            Some(Level::INFO) => ("", color.unwrap_or_default()),
            _ => ("", FAINT),
        };
        let sentence = printable(&(prefix.to_owned() + &sentences::of(record.event(), record)));
        self.write_wrapped(&sentence, style, TIME_WIDTH + display_width(&name), padding, out);
        for line in record
            .text("backtrace")
            .iter()
            .flat_map(|backtrace| backtrace.lines())
            .take(MAX_DETAILS)
        {
            self.write_detail(line.trim(), out);
        }
    }

    /// Writes a line that belongs to the last event.
    pub fn write_detail(&self, text: &str, out: &mut String) {
        self.write_wrapped(&printable(text), FAINT, 0, INDENT, out);
    }

    /// Returns the style, or none if colours are off.
    pub fn style(&self, style: Style) -> Style {
        if self.has_color { style } else { Style::new() }
    }

    /// Goes on with a line that has `used` so many columns, after `padding`.
    fn write_wrapped(
        &self,
        text: &str,
        style: Style,
        used: usize,
        padding: usize,
        out: &mut String,
    ) {
        let style = self.style(style);
        let mut line = |padding: usize, text: &str| {
            writeln!(out, "{:padding$}{style}{text}{style:#}", "").ok();
        };
        if used + padding + display_width(text) <= WIDTH {
            return line(padding, text);
        }
        let pieces = textwrap::wrap(text, WIDTH - INDENT);
        let fits_first_line = used + padding + display_width(&pieces[0]) <= WIDTH;
        let (first, rest) = pieces.split_at(fits_first_line.into());
        match first {
            [first] => line(padding, first),
            _ => line(0, ""),
        }
        rest.iter().for_each(|piece| line(INDENT, piece));
    }
}

fn color_of(player: u64) -> Style {
    Ansi256Color(PLAYER_COLORS[(player % PLAYER_COLORS.len() as u64) as usize]).on_default()
}

/// A saved log may have come from anywhere, so none of its text may drive the terminal or fill
/// the memory.
fn printable(text: &str) -> String {
    text.chars().take(MAX_CHARS).map(|c| if is_unprintable(c) { ' ' } else { c }).collect()
}
