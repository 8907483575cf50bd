//! Writes text in a player's language. [`Writer`] wraps paragraphs and lines up columns, and the
//! files below have the texts that are longer than a sentence, such as tables and reviews.

mod challenges;
mod class_list;
mod coach;
mod duels;

mod games;
mod help;
mod lists;
mod prompts;
mod races;
mod rankings;
mod reasons;
mod review;
mod skill;
#[cfg(test)]
mod tests;
mod tournaments;

use std::fmt::{self, Display, Write};
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

pub use challenges::{
    challenge_game, challenge_name, challenge_phase, own_progress, time_left, try_result,
};
pub use coach::{move_text, percent};
pub use duels::{Digger, digger_name};
pub use games::{game_name, menu_items, size, title, variant_name};
pub use lists::{activity_text, past_game_columns, table_heading};
pub use races::{moves, phase, racer_name, series_name, status};
pub use rankings::progress_figures;
pub use review::finding;
pub use skill::{cost_line, mistake_name, skill_figure, sparkline, trend_name, with_margin};
pub use tournaments::{
    final_title, format_name, player_name, player_status, round_name, stage, tie_note,
};

use crate::locale::{Locale, Message};

/// Writes a paragraph, wrapped to the writer's width: `say!(self, "event-name-set", name)`.
macro_rules! say {
    ($writer:expr, $($message:tt)+) => { $writer.say($crate::locale::message!($($message)+)) };
}
pub(super) use say;

/// Writes one line that is never wrapped, because scripts read it.
macro_rules! fact {
    ($writer:expr, $($message:tt)+) => { $writer.fact($crate::locale::message!($($message)+)) };
}
pub(super) use fact;

/// Something that a player can be told: an event or an error.
pub trait Describe {
    fn describe(&self, out: &mut Writer<'_>);

    fn tone(&self) -> Tone {
        Tone::Plain
    }

    fn placement(&self) -> Placement {
        Placement::Message
    }
}

/// How a view that has colours sets a text off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Notable,
    Strong,
}

/// Where a text goes on a screen, which has no scrollback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// It stays among the messages until the next reply.
    Message,
    /// It is on the card of the game or the race that has ended.
    Result,
    /// It is the text of the question whether the player is sure.
    Question,
    /// It is told only once, and so lies over the page until the player closes it.
    Secret,
    /// It takes a page of its own, as it is.
    Text,
    /// It is left out, since the screen draws the same, or has a page for it.
    Drawn,
}

/// Appends lines, each ended with `\n`.
pub struct Writer<'a> {
    pub out: &'a mut String,
    pub lang: &'static Locale,
    width: usize,
}

impl<'a> Writer<'a> {
    /// Makes a writer that wraps for a terminal of 80 columns.
    pub fn wrapping(out: &'a mut String, lang: impl Into<&'static Locale>) -> Self {
        Self { out, lang: lang.into(), width: 79 }
    }

    /// Makes a writer that never wraps, for a reader that does so itself.
    pub fn flowing(out: &'a mut String, lang: impl Into<&'static Locale>) -> Self {
        Self { out, lang: lang.into(), width: usize::MAX }
    }

    /// What `write` writes, unwrapped and without the last line break.
    pub fn collect(
        lang: impl Into<&'static Locale>,
        write: impl FnOnce(&mut Writer<'_>),
    ) -> String {
        let mut text = String::new();
        write(&mut Writer::flowing(&mut text, lang));
        text.truncate(text.trim_end_matches('\n').len());
        text
    }

    /// The text of an event or an error, unwrapped and without the last line break.
    pub fn text_of(subject: &dyn Describe, lang: impl Into<&'static Locale>) -> String {
        Self::collect(lang, |writer| subject.describe(writer))
    }

    pub fn put(&mut self, text: fmt::Arguments<'_>) {
        self.out.write_fmt(text).ok();
    }

    pub fn line(&mut self, text: fmt::Arguments<'_>) {
        self.put(text);
        self.out.push('\n');
    }

    pub fn paragraph(&mut self, text: fmt::Arguments<'_>) {
        let start = self.out.len();
        self.put(text);
        self.end_paragraph(start);
    }

    pub fn say(&mut self, message: Message<'_>) {
        let start = self.out.len();
        self.lang.write(message, self.out);
        self.end_paragraph(start);
    }

    pub fn fact(&mut self, message: Message<'_>) {
        self.lang.write(message, self.out);
        self.out.push('\n');
    }

    fn end_paragraph(&mut self, start: usize) {
        if self.out.len() - start > self.width {
            let whole = self.out.split_off(start);
            self.out.push_str(&wrap(&whole, self.width).join("\n"));
        }
        self.out.push('\n');
    }

    /// Writes rows so that their columns line up. `right` tells which columns are right-aligned.
    pub fn columns<const N: usize>(&mut self, rows: &[[String; N]], right: [bool; N]) {
        let widths: [usize; N] =
            std::array::from_fn(|col| rows.iter().map(|row| row[col].width()).max().unwrap_or(0));
        for row in rows {
            for ((text, width), right) in row.iter().zip(widths).zip(right) {
                let gap = width - text.width();
                let (before, after) = if right { (gap, 0) } else { (0, gap) };
                if width > 0 {
                    self.put(format_args!("{:before$}{text}{:after$}  ", "", ""));
                }
            }
            self.out.truncate(self.out.trim_end_matches(' ').len());
            self.out.push('\n');
        }
    }
}

/// Breaks a text into lines at its spaces, but never inside a command in backticks.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    const NO_BREAK_SPACE: &str = "\u{a0}";
    // Every second part is inside backticks, where the spaces are made unbreakable for now.
    let parts = text.split('`').zip([" ", NO_BREAK_SPACE].into_iter().cycle());
    let protected = parts.map(|(part, space)| part.replace(' ', space));
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&joined(protected, "`"), options)
        .iter()
        .map(|line| line.replace(NO_BREAK_SPACE, " "))
        .collect()
}

/// Formats a duration as `9:05` or `1:09:05`.
pub fn clock(time: Duration) -> impl Display {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(separator)
}
