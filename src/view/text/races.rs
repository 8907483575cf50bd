//! The texts of races: the list of rooms, and a room's standings.

use std::sync::Arc;

use super::{Writer, clock, joined, say, title};
use crate::coach::Level;
use crate::game::{Kind, Unit};
use crate::ids::PlayerId;
use crate::locale::{Locale, text};
use crate::matches::race::{Overall, Phase, Standing, Standings, Status};
use crate::paging::Page;
use crate::players::Name;
use crate::view::state::RaceView;

pub fn racer_name(row: &Standing) -> String {
    numbered(&row.name, row.has_namesake.then_some(row.id))
}

pub fn series_name(row: &Overall) -> String {
    numbered(&row.name, row.has_namesake.then_some(row.id))
}

/// Adds the player's number to a name, if it is needed to tell namesakes apart.
pub(super) fn numbered(name: &Name, number: Option<PlayerId>) -> String {
    number.map_or_else(|| name.to_string(), |number| format!("{name} #{number}"))
}

fn note(race: &RaceView, id: PlayerId, bot: Option<Level>, lang: &'static Locale) -> &'static str {
    match bot {
        Some(_) => "[bot]",
        None if race.own == Some(id) => text!(lang, "race-you"),
        None => "",
    }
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
    pub fn races(&mut self, page: &Page<Arc<Standings>>) {
        let lang = self.lang;
        say!(self, "race-rooms", total = page.total);
        let row = |race: &Arc<Standings>| {
            let opener = race.opener.as_ref().map(ToString::to_string).unwrap_or_default();
            let racers = text!(lang, "race-racers", count = race.rows.len());
            [format!("  {}", race.code), title(race.kind, lang), opener, racers, phase(race, lang)]
        };
        self.columns(&page.items.iter().map(row).collect::<Vec<_>>(), [false; 5]);
        self.page_footer(page, text!(lang, "race-list-command"));
    }

    pub fn standings(&mut self, race: &RaceView) {
        let (lang, all, most) = (self.lang, &*race.standings, race.row_limit);
        self.race_heading(all);
        let kind = (all.phase != Phase::Lobby).then_some(all.kind);
        self.racers(race, race.rows(most).collect(), all.rows.len(), kind);
        if let Some((kind, rows)) = &all.last {
            say!(self, "race-last", game = title(*kind, lang));
            self.racers(race, race.last_rows(most).collect(), rows.len(), Some(*kind));
        }
        if !all.overall.is_empty() && (most == RaceView::ALL_ROWS || !all.phase.is_running()) {
            say!(self, "race-overall");
            let row = |(place, row): (usize, &Overall)| {
                let name = series_name(row);
                let points = text!(lang, "count-points", count = row.points);
                [format!("{place}."), name, points, note(race, row.id, row.bot, lang).into()]
            };
            let rows: Vec<[String; 4]> = race.overall_rows(most).map(row).collect();
            self.columns(&rows, [true, false, true, false]);
            self.more_racers(all.overall.len() - rows.len());
        }
        self.race_footer(all);
    }

    fn race_heading(&mut self, all: &Standings) {
        let (code, game, phase) = (all.code, title(all.kind, self.lang), phase(all, self.lang));
        say!(self, "race-heading", code, game, phase);
    }

    fn race_footer(&mut self, all: &Standings) {
        if let count @ 1.. = all.newcomers.len() {
            let latest = joined(all.newcomers.iter().rev().take(10).map(racer_name), ", ");
            say!(self, "race-newcomers", count, latest);
        }
        let (limit, code) = (clock(all.limit), all.code);
        match (all.phase, &all.opener) {
            _ if all.is_locked => say!(self, "race-locked", limit),
            (Phase::Lobby, Some(opener)) => say!(self, "race-opener", opener, limit, code),
            (Phase::Lobby, None) if all.is_hosted => say!(self, "race-hosted", limit, code),
            _ => {}
        }
    }

    /// Lists some out of `of` racers. Given the `kind` of their game, it shows their progress too.
    fn racers(
        &mut self,
        race: &RaceView,
        rows: Vec<(usize, &Standing)>,
        of: usize,
        kind: Option<Kind>,
    ) {
        let lang = self.lang;
        let row = |(place, row): (usize, &Standing)| {
            let (score, found) = kind.map(|kind| progress(kind, row, lang)).unwrap_or_default();
            let (status, note) = (status(row.status, lang), note(race, row.id, row.bot, lang));
            [format!("{place}."), racer_name(row), score, found, status.into(), note.into()]
        };
        let rows: Vec<[String; 6]> = rows.into_iter().map(row).collect();
        self.columns(&rows, [true, false, true, true, false, false]);
        self.more_racers(of - rows.len());
    }

    fn more_racers(&mut self, more: usize) {
        if more > 0 {
            say!(self, "race-more", more);
        }
    }
}

pub fn phase(race: &Standings, lang: impl Into<&'static Locale>) -> String {
    let lang = lang.into();
    match (race.time_left.map(clock), race.phase) {
        (Some(left), _) => text!(lang, "phase-running", left),
        (_, Phase::Lobby) => text!(lang, "phase-lobby").into(),
        _ => match race.champion() {
            Some(row) => text!(lang, "page-is-champion", name = series_name(row)),
            None => text!(lang, "phase-over").into(),
        },
    }
}

fn progress(kind: Kind, row: &Standing, lang: &'static Locale) -> (String, String) {
    let found = text!(lang, "race-found", found = row.found, all = kind.to_find());
    (moves(kind, row.score, lang), found)
}

/// Tells a score with its unit, as in `3 digs` or `1 step`.
pub fn moves(kind: Kind, count: u32, lang: &'static Locale) -> String {
    match kind.unit() {
        Unit::Steps => text!(lang, "count-steps", count),
        Unit::Digs => text!(lang, "count-digs", count),
    }
}
