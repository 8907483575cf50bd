//! The texts of tournaments: their list, their pairings and standings, and past champions.

use std::sync::Arc;

use super::races::numbered;
use super::{Writer, clock, fact, say, title};
use crate::locale::{Locale, text};
use crate::matches::race::Phase;
use crate::matches::tournament::{NamedPlayer, PairingState, Row, ShownPairing, Standings, Status};
use crate::matches::{FinalRow, FinalTable, Format};
use crate::players::Name;
use crate::view::protocol::Champions;
use crate::view::state::TournamentView;

pub fn player_name(player: &NamedPlayer) -> String {
    numbered(&player.name, player.has_namesake.then_some(player.id))
}

pub fn format_name(format: Format, lang: impl Into<&'static Locale>) -> &'static str {
    let lang = lang.into();
    match format {
        Format::Knockout => text!(lang, "page-knockout"),
        Format::Swiss => text!(lang, "page-swiss"),
        Format::RoundRobin => text!(lang, "page-roundrobin"),
    }
}

pub fn player_status(status: Status, lang: impl Into<&'static Locale>) -> &'static str {
    let lang = lang.into();
    match status {
        Status::Waiting => "",
        Status::Ready => text!(lang, "status-waiting"),
        Status::Playing => text!(lang, "page-status-playing"),
        Status::Away => text!(lang, "status-away"),
        Status::Out => text!(lang, "page-status-out"),
        Status::Left => text!(lang, "status-left"),
    }
}

/// Names a round, which is counted from 1. A knock-out's last two have names of their own.
pub fn round_name(all: &Standings, round: usize, lang: impl Into<&'static Locale>) -> String {
    let lang = lang.into();
    match (all.format, all.rounds.saturating_sub(round)) {
        (Format::Knockout, 0) => text!(lang, "page-final").into(),
        (Format::Knockout, 1) => text!(lang, "page-semifinals").into(),
        _ => text!(lang, "page-round-of", round, rounds = all.rounds),
    }
}

/// Says how far the tournament has come.
pub fn stage(all: &Standings, lang: impl Into<&'static Locale>) -> String {
    let lang = lang.into();
    let round = round_name(all, all.round, lang);
    match (all.starts_in.map(clock), all.time_left.map(clock), all.champion()) {
        (Some(left), ..) => format!("{round}, {}", text!(lang, "page-starts-in", left)),
        (_, Some(left), _) => format!("{round}, {}", text!(lang, "phase-running", left)),
        (.., Some(champion)) => text!(lang, "page-is-champion", name = player_name(champion)),
        _ if all.phase == Phase::Lobby => text!(lang, "phase-lobby").into(),
        _ => text!(lang, "phase-over").into(),
    }
}

/// Says how the tie was broken, if the champion has won on one.
pub fn tie_note(all: &Standings, lang: impl Into<&'static Locale>) -> Option<&'static str> {
    let lang = lang.into();
    all.is_won_on_a_tie().then(|| match all.format {
        Format::Swiss => text!(lang, "page-tie-swiss"),
        Format::RoundRobin | Format::Knockout => text!(lang, "page-tie-roundrobin"),
    })
}

/// The first player, the score, and the second player or the word for a bye.
fn pairing_columns(pairing: &ShownPairing, lang: impl Into<&'static Locale>) -> [String; 3] {
    let mut names = pairing.players.iter().map(player_name);
    let score = pairing.found.map_or("-".into(), |[first, second]| format!("{first}:{second}"));
    let first = names.next().unwrap_or_default();
    [first, score, names.next().unwrap_or_else(|| text!(lang.into(), "page-bye").into())]
}

pub fn final_title(table: &FinalTable, lang: impl Into<&'static Locale>) -> String {
    let lang = lang.into();
    match table.format {
        Some(format) => format_name(format, lang).into(),
        None => text!(lang, "page-series-of", count = table.rounds),
    }
}

impl Writer<'_> {
    pub fn champion(&mut self, name: Option<&Name>) {
        match name {
            Some(name) => fact!(self, "fact-champion", name),
            None => say!(self, "page-no-champion"),
        }
    }

    pub fn tournaments(&mut self, all: &[Arc<Standings>]) {
        const MOST: usize = 8;
        let lang = self.lang;
        say!(self, "tournament-rooms", total = all.len());
        let row = |it: &Arc<Standings>| {
            let players = text!(lang, "page-player-count", count = it.rows.len());
            [
                format!("  {}", it.code),
                format_name(it.format, lang).into(),
                players,
                stage(it, lang),
            ]
        };
        self.columns(&Vec::from_iter(all.iter().take(MOST).map(row)), [false; 4]);
    }

    pub fn tournament(&mut self, view: &TournamentView) {
        let (lang, all) = (self.lang, &*view.standings);
        let (code, limit) = (all.code, clock(all.limit));
        let (format, game) = (format_name(all.format, lang), title(all.kind, lang));
        say!(self, "tournament-heading", code, format, game, stage = stage(all, lang));
        if all.phase.is_running() {
            self.pairings(view);
        }
        let row = |row: &Row| {
            let has_begun = all.phase != Phase::Lobby;
            let points = has_begun.then(|| text!(lang, "count-points", count = row.points));
            let buchholz = row.buchholz.filter(|_| has_begun).map(|it| format!("Buchholz {it}"));
            let status =
                if all.phase == Phase::Over { "" } else { player_status(row.status, lang) };
            let note = if view.own == Some(row.player.id) { text!(lang, "race-you") } else { "" };
            [
                format!("{}.", row.place),
                player_name(&row.player),
                points.unwrap_or_default(),
                buchholz.unwrap_or_default(),
                status.into(),
                note.into(),
            ]
        };
        let rows = Vec::from_iter(view.rows().map(row));
        self.columns(&rows, [true, false, true, false, false, false]);
        if let more @ 1.. = all.rows.len() - rows.len() {
            say!(self, "race-more", more);
        }
        if let Some(note) = tie_note(all, lang) {
            self.paragraph(format_args!("{note}"));
        }
        match (all.phase, &all.opener) {
            (Phase::Lobby, _) if all.is_locked => say!(self, "race-locked", limit),
            (Phase::Lobby, Some(opener)) => say!(self, "tournament-opener", opener, limit, code),
            (Phase::Lobby, None) => say!(self, "tournament-hosted", limit, code),
            _ => {}
        }
    }

    fn pairings(&mut self, view: &TournamentView) {
        let lang = self.lang;
        let row = |pairing: &ShownPairing| {
            let [first, score, second] = pairing_columns(pairing, lang);
            let winner = pairing
                .players
                .iter()
                .find(|it| Some(it.id) == pairing.winner && pairing.players.len() > 1);
            let note = match (pairing.state, winner) {
                (PairingState::Running, _) => text!(lang, "page-status-playing").into(),
                (_, Some(winner)) => text!(lang, "page-winner", name = winner.name),
                _ => String::new(),
            };
            [format!("  {first}"), score, second, note]
        };
        self.columns(&Vec::from_iter(view.pairings().map(row)), [false, true, false, false]);
    }

    pub fn champions(&mut self, Champions { code, finals }: &Champions) {
        let lang = self.lang;
        if finals.total == 0 {
            return say!(self, "page-no-champions");
        }
        for (day, past) in &finals.items {
            let (table, players) = (&past.table, past.players);
            say!(
                self,
                "champions-heading",
                code = table.code,
                title = final_title(table, lang),
                day = day.to_string(),
                players
            );
            let row = |row: &FinalRow| {
                let buchholz = row.buchholz.map(|it| format!("Buchholz {it}")).unwrap_or_default();
                let note =
                    if table.champion() == Some(row) { text!(lang, "page-champion") } else { "" };
                [
                    format!("  {}.", row.place),
                    row.name.to_string(),
                    text!(lang, "count-points", count = row.points),
                    buchholz,
                    note.into(),
                ]
            };
            self.columns(
                &Vec::from_iter(table.rows.iter().map(row)),
                [true, false, true, false, false],
            );
        }
        let command = text!(lang, "champions-command");
        match code {
            Some(code) => self.page_footer(finals, &format!("{command} {code}")),
            None => {
                say!(self, "champions-tip");
                self.page_footer(finals, command);
            }
        }
    }
}
