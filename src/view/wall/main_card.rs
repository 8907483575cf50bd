//! The wall's main card for a race or a challenge.

use std::collections::HashSet;

use super::labels::unit;
use super::lines::{Line, and_more};
use crate::hall::MAX_WALL_LINES;
use crate::ids::PlayerId;
use crate::locale::{Lang, text};
use crate::matches::challenge::ChallengeTable;
use crate::matches::race::{Phase, Standing, Standings, Status};
use crate::view::text::{
    challenge_game, challenge_phase, moves, phase, racer_name, series_name, status, title,
};

#[derive(Clone, Debug, Default)]
pub struct MainCard {
    /// When this changes, the pages begin again from the first.
    pub paging_key: String,
    pub heading: String,
    pub code: String,
    pub facts: Vec<String>,
    pub phase: String,
    /// What a newcomer is invited to do, if there is a way in.
    pub call_to_action: Option<&'static str>,
    /// Whether the lines are names alone.
    pub is_lobby: bool,
    /// The winner of a tournament or a series that has ended.
    pub champion: Option<String>,
    pub podium: Vec<Line>,
    pub lines: Vec<Line>,
    /// The scores' unit, or in a lobby the game that they are from.
    pub caption: String,
    pub more: Option<String>,
    /// The standings of the room's series, the leader first.
    pub series: Vec<Line>,
    /// Between races, the pages of the whole series take turns with those of the lines.
    pub is_between_races: bool,
}

impl MainCard {
    /// This many leaders of the series are always in sight.
    pub const LEADERS: usize = 3;

    pub(super) fn of_room(room: &Standings, lang: Lang) -> Self {
        if room.is_finished {
            return Self::of_series(room, lang);
        }
        let results = room.results();
        let running = room.phase.is_running().then_some((room.kind, &room.rows[..]));
        let (kind, raced) = results.or(running).unwrap_or((room.kind, &[]));
        let racer = |(row, place)| Line::of_racer(place, row, kind, lang);
        let is_lobby = room.phase == Phase::Lobby && raced.is_empty();
        let note = if is_lobby { "" } else { status(Status::Waiting, lang) };
        let waiting = waiting(room, raced);
        let total = raced.len() + waiting.len();
        let waiting = waiting.into_iter().map(|name| Line { note, ..Line::named(name) });
        let mut lines: Vec<Line> =
            raced.iter().zip(1..).map(racer).chain(waiting).take(MAX_WALL_LINES).collect();

        let medals = lines.iter().take_while(|line| line.has_medal && results.is_some()).count();
        let winner = |(line, row): (Line, &Standing)| Line {
            score: moves(kind, row.score, lang.into()),
            ..line
        };
        let podium = lines.drain(..medals).zip(raced).map(winner).collect();

        let count = room.headcount();
        let mut facts = vec![title(room.kind, lang), text!(lang, "race-racers", count)];
        facts.extend(room.is_locked.then(|| text!(lang, "scoreboard-locked").into()));
        let series = room.overall.iter().zip(1..).take(MAX_WALL_LINES);
        Self {
            paging_key: format!("{} {} {}", room.code, room.races_started, results.is_some()),
            heading: text!(lang, "scoreboard-race").into(),
            code: room.code.to_string(),
            facts,
            phase: phase(room, lang),
            call_to_action: (!room.is_locked).then(|| text!(lang, "scoreboard-scan-to-join")),
            is_lobby,
            champion: None,
            podium,
            lines,
            caption: match room.phase {
                _ if is_lobby => String::new(),
                Phase::Lobby => text!(lang, "race-last", game = title(kind, lang)),
                _ => unit(kind, lang).into(),
            },
            more: and_more(total, MAX_WALL_LINES, lang),
            series: series.map(|(row, place)| Line::of_series(place, row)).collect(),
            is_between_races: results.is_some(),
        }
    }

    fn of_series(room: &Standings, lang: Lang) -> Self {
        let rows = room.overall.iter().zip(1..).take(MAX_WALL_LINES);
        let card = Self {
            paging_key: format!("{} {} finished", room.code, room.races_started),
            heading: text!(lang, "scoreboard-race").into(),
            code: room.code.to_string(),
            facts: vec![
                text!(lang, "race-overall").into(),
                text!(lang, "race-racers", count = room.overall.len()),
            ],
            phase: phase(room, lang),
            lines: rows.map(|(row, place)| Line::of_series(place, row)).collect(),
            caption: text!(lang, "scoreboard-points").into(),
            more: and_more(room.overall.len(), MAX_WALL_LINES, lang),
            ..Self::default()
        };
        card.with_champion(room.champion().map(series_name))
    }

    /// Names the champion, and puts the medallists on the podium.
    pub(super) fn with_champion(mut self, champion: Option<String>) -> Self {
        let medals = self.lines.iter().take_while(|line| line.has_medal).count();
        self.podium = self.lines.drain(..medals).collect();
        Self { champion, ..self }
    }

    pub(super) fn of_challenge(
        ChallengeTable { offer, rows, .. }: &ChallengeTable,
        lang: Lang,
    ) -> Self {
        let is_open = !offer.left.is_zero();
        Self {
            paging_key: offer.code.to_string(),
            heading: match (offer.day, &offer.class) {
                (Some(_), _) => text!(lang, "scoreboard-daily").into(),
                (None, Some(class)) => text!(lang, "scoreboard-homework", class),
                (None, None) => text!(lang, "scoreboard-challenge").into(),
            },
            code: offer.code.to_string(),
            facts: vec![challenge_game(offer, lang)],
            phase: challenge_phase(offer, lang.into()),
            call_to_action: is_open.then(|| match offer.games {
                Some(_) => text!(lang, "scoreboard-scan-to-play"),
                None => text!(lang, "scoreboard-scan-to-try"),
            }),
            lines: rows.items.iter().map(|row| Line::of_try(row, offer, lang)).collect(),
            caption: offer
                .games
                .map_or(unit(offer.kind, lang), |_| text!(lang, "review-column-cost"))
                .into(),
            more: and_more(rows.total, rows.items.len(), lang),
            ..Self::default()
        }
    }

    pub fn len(&self) -> usize {
        self.podium.len() + self.lines.len()
    }
}

/// Names the players who are here for the next race, and have no line in the last.
fn waiting(room: &Standings, raced: &[Standing]) -> Vec<String> {
    let rows = if room.phase == Phase::Lobby { &room.rows } else { &room.newcomers };
    let raced: HashSet<PlayerId> = raced.iter().map(|row| row.id).collect();
    let is_waiting = |row: &&Standing| row.status == Status::Waiting && !raced.contains(&row.id);
    rows.iter().filter(is_waiting).map(racer_name).collect()
}
