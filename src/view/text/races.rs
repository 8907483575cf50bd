//! Rooms and standings.

use std::sync::Arc;

use super::{Writer, clock, joined, say, title};
use crate::game::{Kind, Unit};
use crate::locale::{Locale, text};
use crate::matches::race::{Phase, Standing, Standings, Status};
use crate::page::Page;
use crate::session::RaceView;

/// With the number that tells namesakes apart.
pub fn racer_name(row: &Standing) -> String {
    if row.has_namesake { format!("{} #{}", row.name, row.id) } else { row.name.to_string() }
}

pub fn status(status: Status, lang: impl Into<&'static Locale>) -> &'static str {
    let lang = lang.into();
    match status {
        Status::Waiting => text!(lang, "status-waiting"),
        Status::Racing => text!(lang, "status-racing"),
        Status::Away => text!(lang, "status-away"),
        Status::Won => text!(lang, "status-won"),
        Status::Lost => text!(lang, "status-lost"),
        Status::Left => text!(lang, "status-left"),
        Status::Unfinished => text!(lang, "status-unfinished"),
    }
}

impl Writer<'_> {
    pub(super) fn races(&mut self, page: &Page<Arc<Standings>>) {
        let (lang, total) = (self.lang, page.total);
        say!(self, "race-rooms", total);
        let row = |race: &Arc<Standings>| {
            let opener = race.opener.as_ref().map(ToString::to_string).unwrap_or_default();
            let racers = text!(lang, "race-racers", count = race.rows.len());
            [format!("  {}", race.code), title(race.kind, lang), opener, racers, phase(race, lang)]
        };
        self.columns(&page.items.iter().map(row).collect::<Vec<_>>(), [false; 5]);
        self.page_footer(page, text!(lang, "race-list-command"));
    }

    pub fn standings(&mut self, race: &RaceView, most: usize) {
        let (lang, all) = (self.lang, &*race.standings);
        let (code, game, phase) = (all.code, title(all.kind, lang), phase(all, lang));
        say!(self, "race-heading", code, game, phase);
        let row = |(place, row): (usize, &Standing)| {
            let you = if race.own == Some(row.id) { text!(lang, "race-you") } else { "" };
            let note = if row.bot.is_some() { "[bot]" } else { you };
            let (score, found) = match all.phase {
                Phase::Lobby => Default::default(),
                _ => progress(all.kind, row, lang),
            };
            let status = status(row.status, lang).into();
            [format!("{place}."), racer_name(row), score, found, status, note.into()]
        };
        let rows: Vec<[String; 6]> = race.rows(most).map(row).collect();
        self.columns(&rows, [true, false, true, true, false, false]);
        if let more @ 1.. = all.rows.len() - rows.len() {
            say!(self, "race-more", more);
        }
        if let count @ 1.. = all.newcomers.len() {
            let latest = joined(all.newcomers.iter().rev().take(10), ", ");
            say!(self, "race-newcomers", count, latest);
        }
        if let (Phase::Lobby, Some(opener)) = (all.phase, &all.opener) {
            let limit = clock(all.limit);
            say!(self, "race-opener", opener, limit, code);
        }
    }

    /// For the views in which a room does not update by itself.
    pub fn lobby_tip(&mut self) {
        say!(self, "race-lobby-tip");
    }

    pub(super) fn race_progress(&mut self, race: &RaceView) {
        let (Some(place), Some(left)) = (race.place(), race.standings.time_left) else { return };
        let (of, left) = (race.standings.rows.len(), clock(left));
        say!(self, "race-progress", place, of, left);
    }
}

pub fn phase(race: &Standings, lang: impl Into<&'static Locale>) -> String {
    let lang = lang.into();
    match (race.time_left.map(clock), race.phase) {
        (Some(left), _) => {
            text!(lang, "phase-running", left)
        }
        (_, Phase::Lobby) => text!(lang, "phase-lobby").into(),
        _ => text!(lang, "phase-over").into(),
    }
}

fn progress(kind: Kind, row: &Standing, lang: &'static Locale) -> (String, String) {
    let found = text!(lang, "race-found", found = row.found, all = kind.to_find());
    (moves(kind, row.score, lang), found)
}

/// `3 digs`, or `1 step`.
pub(super) fn moves(kind: Kind, count: u32, lang: &'static Locale) -> String {
    match kind.unit() {
        Unit::Steps => text!(lang, "count-steps", count),
        Unit::Digs => text!(lang, "count-digs", count),
    }
}
