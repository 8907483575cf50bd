//! The wall's cards for a tournament: its table, and while it runs its rounds.

use super::lines::{Line, and_more};
use super::main_card::MainCard;
use crate::hall::MAX_WALL_LINES;
use crate::locale::{Lang, text};
use crate::matches::race::Phase;
use crate::matches::tournament::{NamedPlayer, PairingState, Row, ShownPairing, Standings, Status};
use crate::view::text::{
    format_name, player_name, player_status, round_name, stage, tie_note, title,
};

/// One round's pairings, with their scores.
#[derive(Clone, Debug)]
pub struct RoundCard {
    pub heading: String,
    pub pairings: Vec<PairingLine>,
}

#[derive(Clone, Debug)]
pub struct PairingLine {
    /// In a bye, the second side has the word for that in place of a name.
    pub sides: [PairingSide; 2],
    pub is_running: bool,
    pub is_bye: bool,
}

#[derive(Clone, Debug, Default)]
pub struct PairingSide {
    pub name: String,
    pub found: Option<u16>,
    pub has_won: bool,
}

impl RoundCard {
    /// Makes a card for each of a knock-out's rounds so far, or else one for the present round.
    pub(super) fn of(all: &Standings, lang: Lang) -> Vec<Self> {
        let first = all.round + 1 - all.bracket.len();
        let card = |(round, pairings): (usize, &Vec<ShownPairing>)| Self {
            heading: round_name(all, round, lang),
            pairings: pairings.iter().map(|pairing| PairingLine::new(pairing, lang)).collect(),
        };
        (first..).zip(&all.bracket).map(card).collect()
    }
}

impl PairingLine {
    pub fn new(pairing: &ShownPairing, lang: Lang) -> Self {
        let side = |index: usize| {
            let of_player = |player: &NamedPlayer| PairingSide {
                name: player_name(player),
                found: pairing.found.map(|found| found[index]),
                has_won: pairing.winner == Some(player.id),
            };
            let bye =
                || PairingSide { name: text!(lang, "page-bye").into(), ..PairingSide::default() };
            pairing.players.get(index).map_or_else(bye, of_player)
        };
        Self {
            sides: [0, 1].map(side),
            is_running: pairing.state == PairingState::Running,
            is_bye: pairing.players.len() < 2,
        }
    }
}

impl MainCard {
    pub(super) fn of_tournament(all: &Standings, lang: Lang) -> Self {
        let is_lobby = all.phase == Phase::Lobby;
        let line = |row: &Row| {
            let is_missing =
                matches!(row.status, Status::Away | Status::Left) && all.phase != Phase::Over;
            let note = if is_missing { player_status(row.status, lang) } else { "" };
            let name = player_name(&row.player);
            let line = if is_lobby {
                Line::named(name)
            } else {
                Line::ranked(row.place, name, row.points)
            };
            Line { note, has_medal: line.has_medal && all.has_champion, ..line }
        };
        let lines = all.rows.iter().take(MAX_WALL_LINES).map(line).collect();
        let players = text!(lang, "page-player-count", count = all.rows.len());
        let card = Self {
            paging_key: format!("{} {} {:?}", all.code, all.round, all.phase),
            heading: text!(lang, "page-tournament").into(),
            code: all.code.to_string(),
            facts: vec![format_name(all.format, lang).into(), title(all.kind, lang), players],
            phase: stage(all, lang),
            call_to_action: all.is_open.then(|| text!(lang, "scoreboard-scan-to-play")),
            is_lobby,
            lines,
            caption: if is_lobby {
                String::new()
            } else {
                tie_note(all, lang).unwrap_or(text!(lang, "scoreboard-points")).into()
            },
            more: and_more(all.rows.len(), MAX_WALL_LINES, lang),
            ..Self::default()
        };
        card.with_champion(all.champion().map(player_name))
    }
}
