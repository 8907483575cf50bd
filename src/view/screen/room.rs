//! Draws a room's lists, in as many columns as they need and the window can hold.

use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::frame::{Frame, side_by_side};
use super::style::Style;

use super::panels::{MIN_LIST_WIDTH, list_row};
use crate::coach::Level;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::locale::{Lang, text};
use crate::matches::race::{Phase, Standing, Status};
use crate::view::state::RaceView;
use crate::view::text::{Writer, clock, numbered, racer_name, status, title};

const GAP: usize = 2;
/// An entry has a sign after its place, and spaces around its name.
const ENTRY_PADDING: usize = 4;

struct List {
    heading: String,
    entries: Vec<Entry>,
    /// The length of the whole list, of which `entries` may be only a part.
    total: usize,
}

struct Entry {
    place: usize,
    name: String,
    figure: String,
    is_own: bool,
}

/// Draws the room for somebody who has no board.
pub fn full_screen(race: &RaceView, lang: Lang, [width, height]: [usize; 2]) -> Frame {
    let heading = Writer::collect(lang, |writer| writer.race_heading(&race.standings));
    let notes = Writer::collect(lang, |writer| writer.race_footer(&race.standings));
    let mut frame = Frame::default();
    frame.end_line();
    frame.wrapped(Style::Plain, &heading, width);
    let mut footer = Frame::default();
    footer.wrapped(Style::Plain, &notes, width);
    let space = [width - 1, height.saturating_sub(frame.height() + footer.height())];
    for row in lists(race, lang, usize::MAX, space).rows() {
        frame.put(Style::Plain, " ");
        frame.paste(row, width);
        frame.end_line();
    }
    frame.append(&footer, width);
    frame
}

pub fn beside_a_board(race: &RaceView, lang: Lang, [width, height]: [usize; 2]) -> Frame {
    let mut frame = Frame::default();
    frame.end_line();
    let max_rows = if race.may_run_room { usize::MAX } else { RaceView::LIVE_ROWS };
    frame.append(&lists(race, lang, max_rows, [width, height - 1]), width);
    frame
}

/// Draws the racers, and between races the series beside them. Whoever runs the room has to see
/// all racers, so for them the series may shrink to a line about its leader.
fn lists(race: &RaceView, lang: Lang, max_rows: usize, [width, height]: [usize; 2]) -> Frame {
    let standings = &race.standings;
    let max_rows = max_rows.min(height * (width / MIN_LIST_WIDTH + 1));
    let Some(leader) = standings.overall.first().filter(|_| !standings.phase.is_running()) else {
        return racers(race, lang, max_rows).flow([width, height]);
    };
    let reserved = if race.may_run_room { 0 } else { MIN_LIST_WIDTH + GAP };
    let left = racers(race, lang, max_rows)
        .flow([width.saturating_sub(reserved).max(MIN_LIST_WIDTH), height]);
    if let free @ MIN_LIST_WIDTH.. = width.saturating_sub(left.width() + GAP) {
        let right = overall(race, lang, max_rows).flow([free, height]);
        return side_by_side(&[left, right], [width, height]);
    }
    let mut frame = racers(race, lang, max_rows).flow([width, height.saturating_sub(1)]);
    let leader = text!(lang, "screen-leader", name = leader.name, points = leader.points);
    frame.line(Style::Strong, &leader);
    frame
}

/// A lobby goes on showing the last results, and after them those who have joined since.
fn racers(race: &RaceView, lang: Lang, max_rows: usize) -> List {
    let standings = &*race.standings;
    let entry = |(place, row): (usize, &Standing), figure: String| {
        let name = label(racer_name(row), row.bot);
        Entry { place, name, figure, is_own: race.own == Some(row.id) }
    };
    let (heading, entries, total) = match (standings.phase, &standings.last) {
        (Phase::Lobby, Some((kind, last))) => {
            let raced: HashSet<PlayerId> = last.iter().map(|row| row.id).collect();
            let new: Vec<&Standing> =
                standings.rows.iter().filter(|row| !raced.contains(&row.id)).collect();
            let results = race.last_rows(max_rows).map(|it| entry(it, progress(it.1, *kind)));
            let waiting = (last.len() + 1..).zip(new.iter().copied()).take(max_rows);
            let waiting = waiting.map(|it| entry(it, status(it.1.status, lang).into()));
            let heading = text!(lang, "race-last", game = title(*kind, lang));
            (heading, results.chain(waiting).collect(), last.len() + new.len())
        }
        (Phase::Lobby, None) => {
            let entries = race.rows(max_rows).map(|it| entry(it, status(it.1.status, lang).into()));
            let count = standings.rows.len();
            (text!(lang, "race-racers", count), entries.collect(), count)
        }
        (Phase::Running | Phase::Over, _) => {
            let heading = match standings.time_left.map(clock) {
                Some(left) => text!(lang, "screen-time-left", left),
                None => text!(lang, "screen-final-standings").into(),
            };
            let entries = race.rows(max_rows).map(|it| entry(it, progress(it.1, standings.kind)));
            (heading, entries.collect(), standings.rows.len())
        }
    };
    List { heading, entries, total }
}

fn overall(race: &RaceView, lang: Lang, max_rows: usize) -> List {
    let entries = race.overall_rows(max_rows).map(|(place, row)| {
        let name = label(numbered(&row.name, row.has_namesake.then_some(row.id)), row.bot);
        Entry { place, name, figure: row.points.to_string(), is_own: race.own == Some(row.id) }
    });
    let (heading, total) = (text!(lang, "race-overall").into(), race.standings.overall.len());
    List { heading, entries: entries.collect(), total }
}

fn progress(row: &Standing, kind: Kind) -> String {
    let state = match row.status {
        Status::Won => "ok".into(),
        Status::Lost | Status::Left => "--".into(),
        _ => format!("{}/{}", row.found, kind.to_find()),
    };
    format!("{state} {:2}", row.score)
}

/// A bot is listed by its level, in place of its name.
fn label(name: String, bot: Option<Level>) -> String {
    bot.map_or(name, |level| format!("[bot] {}", <&str>::from(level)))
}

impl List {
    /// Lays the entries out in columns. The last row counts those that do not fit, but the player's
    /// own entry is always shown.
    fn flow(mut self, [width, height]: [usize; 2]) -> Frame {
        let rows = height.saturating_sub(1).max(2);
        let max_columns = ((width + GAP) / (MIN_LIST_WIDTH + GAP)).max(1);
        let lines = self.entries.len() + usize::from(self.entries.len() < self.total);
        let columns = lines.div_ceil(rows).clamp(1, max_columns);
        if lines > columns * rows {
            let beyond = self.entries.split_off(columns * rows - 1);
            if let Some(own) = beyond.into_iter().find(|entry| entry.is_own) {
                self.entries.pop();
                self.entries.push(own);
            }
        }
        let entry_width = |it: &Entry| {
            it.place.to_string().len().max(2) + it.name.width() + it.figure.width() + ENTRY_PADDING
        };
        let widest = self.entries.iter().map(entry_width).max().unwrap_or(0).max(MIN_LIST_WIDTH);
        let column_width = widest.min((width + GAP) / columns - GAP);
        let height = lines.min(columns * rows).div_ceil(columns).max(1);
        let mut blocks = vec![Frame::default(); columns];
        for (at, Entry { place, name, figure, is_own }) in self.entries.iter().enumerate() {
            list_row(&mut blocks[at / height], *place, name, figure, *is_own, column_width);
        }
        if let more @ 1.. = self.total - self.entries.len() {
            blocks[columns - 1].line(Style::Faint, &format!("    +{more}"));
        }
        let mut frame = Frame::default();
        frame.line(Style::Strong, &self.heading);
        frame.append(&side_by_side(&blocks, [width, rows]), width);
        frame
    }
}
