//! A room's lists. They flow into as many columns as it takes, and as the window has.

use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::frame::Frame;
use super::ink::Ink;
use super::layout::{add_wrapped, side_by_side};
use super::panels::{MIN_LIST_WIDTH, list_row};
use crate::coach::Level;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::locale::{Lang, text};
use crate::matches::race::{Phase, Standing, Status};
use crate::view::state::RaceView;
use crate::view::text::{Writer, clock, numbered, racer_name, status, title};

const GAP: usize = 2;

struct List {
    heading: String,
    entries: Vec<Entry>,
    /// How many there are, with those that have no entry.
    total: usize,
}

struct Entry {
    place: usize,
    name: String,
    figure: String,
    is_own: bool,
}

/// For somebody who has no board.
pub fn whole(race: &RaceView, lang: Lang, [width, height]: [usize; 2]) -> Frame {
    let (mut frame, mut footing) = (Frame::default(), Frame::default());
    frame.end_line();
    add_wrapped(
        &mut frame,
        Ink::Plain,
        &Writer::collect(lang, |it| it.race_heading(&race.standings)),
        width,
    );
    add_wrapped(
        &mut footing,
        Ink::Plain,
        &Writer::collect(lang, |it| it.race_footing(&race.standings)),
        width,
    );
    let room = [width - 1, height.saturating_sub(frame.height() + footing.height())];
    for row in lists(race, lang, usize::MAX, room).rows() {
        frame.put(Ink::Plain, " ");
        frame.paste(row, width);
        frame.end_line();
    }
    frame.append(&footing, width);
    frame
}

pub fn beside_a_board(race: &RaceView, lang: Lang, [width, height]: [usize; 2]) -> Frame {
    let mut frame = Frame::default();
    frame.end_line();
    let most = if race.may_run { usize::MAX } else { RaceView::LIVE_ROWS };
    frame.append(&lists(race, lang, most, [width, height - 1]), width);
    frame
}

/// Whoever runs the room has to see all racers, and so may see only the leader of the series.
fn lists(race: &RaceView, lang: Lang, most: usize, [width, height]: [usize; 2]) -> Frame {
    let (all, most) = (&race.standings, most.min(height * (width / MIN_LIST_WIDTH + 1)));
    let Some(leader) = all.overall.first().filter(|_| !all.phase.is_running()) else {
        return racers(race, lang, most).flow([width, height]);
    };
    let kept = if race.may_run { 0 } else { MIN_LIST_WIDTH + GAP };
    let left =
        racers(race, lang, most).flow([width.saturating_sub(kept).max(MIN_LIST_WIDTH), height]);
    if let free @ MIN_LIST_WIDTH.. = width.saturating_sub(left.width() + GAP) {
        return side_by_side(
            &[left, overall(race, lang, most).flow([free, height])],
            [width, height],
        );
    }
    let mut frame = racers(race, lang, most).flow([width, height.saturating_sub(1)]);
    frame.line(
        Ink::Strong,
        &text!(lang, "screen-leader", name = leader.name, points = leader.points),
    );
    frame
}

/// A lobby goes on showing the last results, and after them those who have joined since.
fn racers(race: &RaceView, lang: Lang, most: usize) -> List {
    let all = &*race.standings;
    let entry = |(place, row): (usize, &Standing), figure: String| {
        Entry::new(race, place, (row.id, racer_name(row), row.bot), figure)
    };
    let (heading, entries, total) = match (all.phase, &all.last) {
        (Phase::Lobby, Some((kind, last))) => {
            let raced: HashSet<PlayerId> = last.iter().map(|row| row.id).collect();
            let new: Vec<&Standing> =
                all.rows.iter().filter(|row| !raced.contains(&row.id)).collect();
            let results = race.last_rows(most).map(|it| entry(it, progress(it.1, *kind)));
            let waiting = (last.len() + 1..).zip(new.iter().copied()).take(most);
            let waiting = waiting.map(|it| entry(it, status(it.1.status, lang).into()));
            let heading = text!(lang, "race-last", game = title(*kind, lang));
            (heading, results.chain(waiting).collect(), last.len() + new.len())
        }
        (Phase::Lobby, None) => {
            let entries = race.rows(most).map(|it| entry(it, status(it.1.status, lang).into()));
            (text!(lang, "race-racers", count = all.rows.len()), entries.collect(), all.rows.len())
        }
        (Phase::Running | Phase::Over, _) => {
            let heading = match all.time_left.map(clock) {
                Some(left) => text!(lang, "screen-time-left", left),
                None => text!(lang, "screen-final-standings").into(),
            };
            let entries = race.rows(most).map(|it| entry(it, progress(it.1, all.kind)));
            (heading, entries.collect(), all.rows.len())
        }
    };
    List { heading, entries, total }
}

fn overall(race: &RaceView, lang: Lang, most: usize) -> List {
    let entries = race.overall_rows(most).map(|(place, row)| {
        let name = numbered(&row.name, row.has_namesake.then_some(row.id));
        Entry::new(race, place, (row.id, name, row.bot), row.points.to_string())
    });
    let (heading, total) = (text!(lang, "race-overall").into(), race.standings.overall.len());
    List { heading, entries: entries.collect(), total }
}

fn progress(row: &Standing, kind: Kind) -> String {
    let sign = match row.status {
        Status::Won => "ok".into(),
        Status::Lost | Status::Left => "--".into(),
        _ => format!("{}/{}", row.found, kind.to_find()),
    };
    format!("{sign} {:2}", row.score)
}

impl Entry {
    fn new(
        race: &RaceView,
        place: usize,
        (id, name, bot): (PlayerId, String, Option<Level>),
        figure: String,
    ) -> Self {
        let name = bot.map_or(name, |level| format!("[bot] {}", <&str>::from(level)));
        Self { place, name, figure, is_own: race.own == Some(id) }
    }
}

impl List {
    /// Those for whom there is no room are counted in the last row. The player's own is never one of them.
    fn flow(mut self, [width, height]: [usize; 2]) -> Frame {
        let rows = height.saturating_sub(1).max(2);
        let fitting = ((width + GAP) / (MIN_LIST_WIDTH + GAP)).max(1);
        let places = self.entries.len() + usize::from(self.entries.len() < self.total);
        let columns = places.div_ceil(rows).clamp(1, fitting);
        if places > columns * rows {
            let beyond = self.entries.split_off(columns * rows - 1);
            if let Some(own) = beyond.into_iter().find(|entry| entry.is_own) {
                self.entries.pop();
                self.entries.push(own);
            }
        }
        let wanted = |it: &Entry| {
            it.place.to_string().len().max(2) + it.name.width() + it.figure.width() + 4
        };
        let widest = self.entries.iter().map(wanted).max().unwrap_or(0).max(MIN_LIST_WIDTH);
        let column_width = widest.min((width + GAP) / columns - GAP);
        let (mut blocks, height) =
            (Vec::new(), places.min(columns * rows).div_ceil(columns).max(1));
        blocks.resize_with(columns, Frame::default);
        for (at, Entry { place, name, figure, is_own }) in self.entries.iter().enumerate() {
            list_row(&mut blocks[at / height], *place, name, figure, *is_own, column_width);
        }
        if let more @ 1.. = self.total - self.entries.len() {
            blocks[columns - 1].line(Ink::Faint, &format!("    +{more}"));
        }
        let mut frame = Frame::default();
        frame.line(Ink::Strong, &self.heading);
        frame.append(&side_by_side(&blocks, [width, rows]), width);
        frame
    }
}
