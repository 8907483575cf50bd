//! What everybody may know of a tournament.

use std::time::Duration;

use serde::Serialize;

use super::pairing::{Pairing, Score};
use super::{Entry, Tournament};
use crate::coach::Level;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::matches::race::{Phase, namesakes};
use crate::matches::{FinalRow, FinalTable, Format, Match, PutOut, TakesOrders, Viewer, duel};
use crate::players::{Name, RoomCode};

#[derive(Clone, Debug)]
pub struct Standings {
    pub code: RoomCode,
    pub format: Format,
    pub kind: Kind,
    pub phase: Phase,
    /// The round that is played or about to be, counted from 1. It is 0 before the start.
    pub round: usize,
    pub rounds: usize,
    /// The time until the round begins, while it waits for its players.
    pub starts_in: Option<Duration>,
    /// The time until the round's limit, while it is played.
    pub time_left: Option<Duration>,
    pub limit: Duration,
    pub opener: Option<Name>,
    pub is_hosted: bool,
    pub is_locked: bool,
    /// Whether a newcomer could enter now.
    pub is_open: bool,
    /// The leader comes first. A lobby's rows are in the order of joining.
    pub rows: Vec<Row>,
    /// Each round of a knock-out so far. Of the other formats this has only the present round.
    pub bracket: Vec<Vec<ShownPairing>>,
    pub has_champion: bool,
    /// The duel that is shown to those who wait, and on the wall.
    pub featured: Option<duel::View>,
    pub put_out: Vec<PutOut>,
    /// This grows with every change, also the clock's.
    pub version: u64,
}

/// A player, as a table names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedPlayer {
    pub id: PlayerId,
    pub name: Name,
    /// Whether another player has this name too.
    pub has_namesake: bool,
    pub bot: Option<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TournamentRow"))]
pub struct Row {
    pub place: usize,
    #[serde(flatten)]
    pub player: NamedPlayer,
    pub points: u32,
    /// Only a Swiss has this.
    pub buchholz: Option<u32>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TournamentStatus"))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Ready,
    Playing,
    Away,
    /// The player has lost a duel of a knock-out.
    Out,
    Left,
}

/// A pairing as it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownPairing {
    /// The first digs first. A bye has one player. A bracket keeps the place of a pairing that has none,
    /// since all who could have reached it have left.
    pub players: Vec<NamedPlayer>,
    pub state: PairingState,
    /// Each player's treasures, unless no duel has begun.
    pub found: Option<[u16; 2]>,
    pub winner: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PairingState {
    Waiting,
    Running,
    Over,
}

impl Standings {
    pub fn pairings(&self) -> impl Iterator<Item = &ShownPairing> {
        self.bracket.last().into_iter().flatten().filter(|pairing| !pairing.players.is_empty())
    }

    pub fn row_of(&self, id: PlayerId) -> Option<&Row> {
        self.rows.iter().find(|row| row.player.id == id)
    }

    pub fn pairing_of(&self, id: PlayerId) -> Option<&ShownPairing> {
        self.pairings().find(|pairing| pairing.has(id))
    }

    pub fn champion(&self) -> Option<&NamedPlayer> {
        self.rows.first().filter(|_| self.has_champion).map(|row| &row.player)
    }

    pub(super) fn final_table(&self) -> FinalTable {
        let row = |Row { place, player, points, buchholz, .. }: &Row| FinalRow {
            place: *place,
            id: player.id,
            name: player.name.clone(),
            bot: player.bot,
            points: *points,
            buchholz: *buchholz,
        };
        FinalTable {
            code: self.code,
            format: Some(self.format),
            kind: self.kind,
            rounds: self.round as u32,
            is_hosted: self.is_hosted,
            has_champion: self.has_champion,
            rows: self.rows.iter().map(row).collect(),
        }
    }
}

impl ShownPairing {
    pub fn has(&self, id: PlayerId) -> bool {
        self.players.iter().any(|player| player.id == id)
    }

    pub fn opponent_of(&self, id: PlayerId) -> Option<&NamedPlayer> {
        self.players.iter().find(|player| player.id != id)
    }
}

impl Tournament {
    pub(super) fn compute_standings(&self) -> Standings {
        let scores = self.scores();
        let named = self.named_players();
        let mut listed = self.ranked(&scores);
        listed.retain(|&player| !self.entries[player].is_hidden());
        let row = |(place, &player): (usize, &usize)| Row {
            place,
            player: named[player].clone(),
            points: scores[player].points,
            buchholz: (self.plan.format == Format::Swiss).then_some(scores[player].tiebreak),
            status: self.status(&self.entries[player], &scores[player]),
        };
        let rows: Vec<Row> = (1..).zip(&listed).map(row).collect();
        let first_shown = if self.plan.format == Format::Knockout {
            0
        } else {
            self.rounds.len().saturating_sub(1)
        };
        let left = Duration::from_secs((self.due - self.now).as_millis().div_ceil(1000) as u64);
        let is_running = self.phase.is_running();
        let featured = self
            .featured
            .and_then(|(pairing, _)| self.duels.iter().find(|it| it.pairing == pairing));
        Standings {
            code: self.code,
            format: self.plan.format,
            kind: self.kind(),
            phase: self.phase,
            round: self.rounds.len(),
            rounds: self.round_count(),
            starts_in: (is_running && self.duels.is_empty()).then_some(left),
            time_left: (!self.duels.is_empty()).then_some(left),
            limit: self.limit,
            opener: self.opener().map(|entry| entry.name().clone()),
            is_hosted: self.is_hosted,
            is_locked: self.is_locked,
            is_open: !self.is_locked && self.phase != Phase::Over && self.takes_newcomers(),
            has_champion: self.has_champion(&rows),
            rows,
            bracket: self.rounds[first_shown..]
                .iter()
                .map(|round| self.shown_pairings(round, &named))
                .collect(),
            featured: featured.and_then(|running| running.duel.view(Viewer::Public).ok()),
            put_out: self.put_out_players(),
            version: self.version,
        }
    }

    /// A tournament that was ended early has a champion only if somebody leads on points.
    fn has_champion(&self, rows: &[Row]) -> bool {
        let points = |place: usize| rows.get(place).map_or(0, |row| row.points);
        self.phase == Phase::Over && points(0) > if self.is_complete { 0 } else { points(1) }
    }

    /// Names each entry. One who is hidden still has pairings, and appears in them by number.
    fn named_players(&self) -> Vec<NamedPlayer> {
        let shown = self.entries.iter().filter(|entry| self.is_player(entry) && !entry.is_hidden());
        let shared = namesakes(shown.map(Entry::name));
        let name_of = |entry: &Entry| {
            let name =
                if entry.is_hidden() { Name::guest(entry.id()) } else { entry.name().clone() };
            NamedPlayer {
                id: entry.id(),
                has_namesake: shared.contains(&name),
                name,
                bot: entry.seat.bot,
            }
        };
        self.entries.iter().map(name_of).collect()
    }

    fn status(&self, entry: &Entry, score: &Score) -> Status {
        if self.plan.format == Format::Knockout && score.has_lost {
            Status::Out
        } else if !entry.is_member() {
            Status::Left
        } else if entry.seat.away_since.is_some() {
            Status::Away
        } else if self.duel_of(entry.id()).is_some() {
            Status::Playing
        } else if entry.holds_round_up() {
            Status::Waiting
        } else {
            Status::Ready
        }
    }

    fn shown_pairings(&self, round: &[Pairing], named: &[NamedPlayer]) -> Vec<ShownPairing> {
        let shown = |(index, pairing): (usize, &Pairing)| {
            let running = || self.duels.iter().find(|running| running.pairing == index);
            let (state, found) = match pairing.decision {
                Some(decision) => (PairingState::Over, decision.found),
                None if self.phase == Phase::Over => (PairingState::Over, None),
                None => running().map_or((PairingState::Waiting, None), |it| {
                    (PairingState::Running, Some(it.duel.found()))
                }),
            };
            let players =
                pairing.players.into_iter().flatten().map(|it| named[it].clone()).collect();
            ShownPairing { players, state, found, winner: pairing.winner().map(|it| named[it].id) }
        };
        round.iter().enumerate().map(shown).collect()
    }
}
