//! What everybody may know of a tournament.

use std::time::Duration;

use serde::Serialize;

use super::pairing::{Pairing, Score};
use super::{Entry, Tournament};
use crate::coach::Level;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::matches::race::{Phase, namesakes};
use crate::matches::{Format, Match, PutOut, TakesOrders, Viewer, duel};
use crate::players::{Name, RoomCode};
use crate::time::whole_seconds;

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

/// A player in a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NamedPlayer {
    /// The player's id.
    pub id: PlayerId,
    /// The player's name.
    pub name: Name,
    /// Whether another player has this name too.
    pub has_namesake: bool,
    /// The level of one of the server's bots, or null for any other player.
    pub bot: Option<Level>,
}

/// One row of a tournament's table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "TournamentRow"))]
pub struct Row {
    /// The player's place, from 1.
    pub place: usize,
    #[serde(flatten)]
    pub player: NamedPlayer,
    /// The player's points.
    pub points: u32,
    /// The sum of the opponents' points, or null outside a Swiss.
    pub buchholz: Option<u32>,
    /// What the player is doing.
    pub status: Status,
}

/// What a player in a tournament is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "TournamentStatus"))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The player has not said `ready` for their next duel.
    Waiting,
    /// The player is in no duel, and the round does not wait for them.
    Ready,
    /// The player is in a duel.
    Playing,
    /// The player's connection has dropped, and they may yet come back.
    Away,
    /// The player has lost a duel of a knock-out.
    Out,
    /// The player has left the tournament.
    Left,
}

/// Two players who meet in a round of a tournament, or one who has a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ShownPairing {
    // A bracket keeps the place of a pairing with no players, when all who could have reached it
    // have left. The JSON leaves such a pairing out.
    /// The players, of whom the first digs first. A bye has one player.
    pub players: Vec<NamedPlayer>,
    /// How far the duel has come.
    pub state: PairingState,
    /// Each player's treasures, or null if no duel has begun.
    pub found: Option<[u16; 2]>,
    /// The winner's player id, or null.
    pub winner: Option<PlayerId>,
}

/// How far the duel of a pairing has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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

    /// Whether the champion has no more points than the second.
    pub fn is_won_on_a_tie(&self) -> bool {
        self.has_champion
            && matches!(&self.rows[..], [first, second, ..] if first.points == second.points)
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
        let listed =
            if self.phase == Phase::Over { self.final_order.clone() } else { self.listed(&scores) };
        let is_shown = |&(_, &player): &(usize, &usize)| {
            self.is_player(&self.entries[player]) && !self.entries[player].is_hidden()
        };
        let row = |(place, &player): (usize, &usize)| Row {
            place,
            player: named[player].clone(),
            points: scores[player].points,
            buchholz: self.buchholz(&scores[player]),
            status: self.status(&self.entries[player], &scores[player]),
        };
        let rows: Vec<Row> = (1..).zip(&listed).filter(is_shown).map(row).collect();
        let first_shown = if self.plan.format == Format::Knockout {
            0
        } else {
            self.rounds.len().saturating_sub(1)
        };
        let left = Duration::from_secs(whole_seconds(self.due - self.now));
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
            opener: self.opener().map(Entry::shown_name),
            is_hosted: self.is_hosted,
            is_locked: self.is_locked,
            is_open: !self.is_locked && self.phase != Phase::Over && self.takes_newcomers(),
            has_champion: self.has_champion && rows.first().is_some_and(|row| row.place == 1),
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

    /// The players who have a place. One whom the host has removed keeps theirs, though it is not shown.
    pub(super) fn listed(&self, scores: &[Score]) -> Vec<usize> {
        let mut players = self.ranked(scores);
        players.retain(|&player| !self.entries[player].is_expelled);
        players
    }

    pub(super) fn buchholz(&self, score: &Score) -> Option<u32> {
        (self.plan.format == Format::Swiss).then_some(score.tiebreak)
    }

    fn named_players(&self) -> Vec<NamedPlayer> {
        let names = Vec::from_iter(self.entries.iter().map(Entry::shown_name));
        let of_players = self.entries.iter().zip(&names).filter(|(entry, _)| self.is_player(entry));
        let shared = namesakes(of_players.map(|(_, name)| name));
        let named = |(entry, name): (&Entry, Name)| NamedPlayer {
            id: entry.id(),
            has_namesake: shared.contains(&name),
            name,
            bot: entry.seat.bot,
        };
        self.entries.iter().zip(names).map(named).collect()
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
        } else if entry.is_awaited() {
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
