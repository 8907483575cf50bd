//! Events and mistakes as text: which message of `locales/` tells of each, and how lists line up.

mod challenges;
mod class_list;
mod coach;
mod duels;
mod errors;
mod games;
mod help;
mod lists;
mod prompts;
mod races;
mod rankings;
mod remarks;
mod review;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display, Write};
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

pub use challenges::time_left;
pub use coach::percent;
pub use games::{menu_items, title, variant_name};
pub use races::{moves, numbered, phase, racer_name, status};

use crate::locale::{Locale, Message};
use crate::session::Event;

/// Writes a paragraph, wrapped to the writer's width: `say!(self, "remark-name-set", name)`.
macro_rules! say {
    ($writer:expr, $($message:tt)+) => { $writer.say($crate::locale::message!($($message)+)) };
}
use say;

/// Writes one line that is never wrapped, because scripts read it.
macro_rules! fact {
    ($writer:expr, $($message:tt)+) => { $writer.fact($crate::locale::message!($($message)+)) };
}
use fact;

/// Appends lines, each ended with `\n`.
pub struct Writer<'a> {
    pub out: &'a mut String,
    pub lang: &'static Locale,
    width: usize,
}

impl<'a> Writer<'a> {
    /// For a terminal of 80 columns.
    pub fn wrapping(out: &'a mut String, lang: impl Into<&'static Locale>) -> Self {
        Self { out, lang: lang.into(), width: 79 }
    }

    /// For a reader that wraps by itself.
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

    fn say(&mut self, message: Message<'_>) {
        let start = self.out.len();
        self.lang.write(message, self.out);
        self.end_paragraph(start);
    }

    fn fact(&mut self, message: Message<'_>) {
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

    /// Rows whose columns line up on the screen. `right` tells which are right-aligned.
    fn columns<const N: usize>(&mut self, rows: &[[String; N]], right: [bool; N]) {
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

    /// The words for an event. Boards are drawn by each view for itself, so they have none.
    pub fn event(&mut self, event: &Event) {
        match event {
            Event::Welcome { motd } => self.welcome(motd.as_deref()),
            Event::Menu => self.menu(),
            Event::Help(topic) => self.help(*topic),
            &Event::Started { kind, stakes, resumed } => self.started(kind, stakes, resumed),
            Event::ResumeCode(code) => {
                fact!(self, "fact-resume-code", code);
            }
            &Event::Played(outcome, lives) => self.played(outcome, lives),
            Event::OpponentDug { name, outcome, is_late } => {
                self.opponent_dug(name, *outcome, *is_late)
            }
            Event::Turn { seen, digger, opponent } => self.turn(seen, digger, opponent),
            Event::Distances(distances) => self.distances(distances),
            &Event::Marked(cell, marked) => self.marked(cell, marked),
            Event::RoundWon(seen) => self.round_won(seen),
            Event::Board(_) => {}
            &Event::Finished { kind, ending, score } => self.finished(kind, ending, score),
            Event::SameBoard(deal) => {
                fact!(self, "fact-same-board", deal);
            }
            Event::GameId(id) => fact!(self, "fact-game-id", id = id.0),
            Event::Key(key) => {
                fact!(self, "fact-key", key = key.to_string());
                say!(self, "remark-key");
            }
            Event::History(player, name, games) => self.history(*player, name, games),
            Event::Me(me) => self.me(me, false),
            Event::Standing(standing) => self.standing(standing),
            &Event::Rated(rated) => self.rated(rated),
            Event::Ranking(page) => self.ranking(page),
            Event::Offers(offers) => self.offers(offers),
            Event::ChallengeCode(offer) => self.challenge_code(offer),
            Event::Challenges(page) => self.challenges(page),
            Event::ChallengeTable(table) => self.challenge_table(table),
            Event::Streak(streak) => fact!(self, "fact-streak", streak),
            Event::Share(share) => self.share(share),
            Event::Rank(Some(rank)) => fact!(self, "fact-rank", rank),
            Event::Rank(None) => fact!(self, "fact-no-rank"),
            Event::Table(table, _) => self.table(table),
            Event::Tables(page) => self.tables(page),
            Event::Who { page, own, with_addresses } => self.who(page, *own, *with_addresses),
            Event::Races(page) => self.races(page),
            Event::RaceCode(code) => {
                fact!(self, "fact-race-code", code);
            }
            Event::Standings(race, most) => self.standings(race, *most),
            Event::RaceProgress(race) => self.race_progress(race),
            Event::Place { place, of } => {
                fact!(self, "fact-place", place, of);
            }
            Event::Overall { place, of } => fact!(self, "fact-overall", place, of),
            Event::Replaying { name, kind, at, of } => {
                let game = title(*kind, self.lang);
                say!(self, "remark-replaying", name, game, at, of);
            }
            Event::Odds(seen, odds) => self.odds(seen.kind, odds),
            Event::Hint(hint) => self.hint(hint),
            Event::Review(kind, _, review) => self.review(*kind, review),
            Event::Lesson(lesson) => self.lesson(lesson),
            Event::DuelReview(_, review) => self.duel_review(review),
            Event::DuelLesson(lesson) => self.duel_lesson(lesson),
            &Event::Retrying { number, was } => self.retrying(number, was),
            Event::Compared(comparison) => self.comparison(comparison),
            Event::Stats(stats) => self.stats(stats),
            Event::Bans(addresses) => self.bans(addresses),
            Event::News(news) => {
                self.out.push_str("* ");
                self.news(news);
            }
            Event::Remark(remark) => self.remark(remark),
            Event::Error(mistake) => self.mistake(mistake),
            Event::Farewell(farewell) => self.farewell(*farewell),
        }
    }
}

/// Breaks only at spaces, and never inside a command in backticks.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    const GLUE: &str = "\u{a0}";
    let parts = text.split('`').enumerate();
    let glued = parts.map(|(at, part)| part.replace(' ', if at % 2 == 1 { GLUE } else { " " }));
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&joined(glued, "`"), options)
        .iter()
        .map(|line| line.replace(GLUE, " "))
        .collect()
}

/// `9:05`, or `1:09:05`.
pub fn clock(time: Duration) -> impl Display {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(separator)
}
