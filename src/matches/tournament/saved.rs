//! A tournament as it lies on disk. This type and its parts belong to the data file's format.

use std::net::IpAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::rounds::PAUSE;
use super::{Entry, Plan, Round, RunningDuel, Tournament};
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::matches::duel::SavedDuel;
use crate::matches::race::Phase;
use crate::matches::{Format, Match, Rights, StoredGames};
use crate::players::RoomCode;
use crate::time::RunningTime;

#[derive(Serialize, Deserialize)]
pub struct SavedTournament {
    /// The format. No other kind of room has this field, so it tells them apart.
    tournament: Format,
    kind: String,
    asked_rounds: Option<u8>,
    opened_by: PlayerId,
    opened_from: IpAddr,
    is_hosted: bool,
    is_locked: bool,
    limit_ms: u64,
    phase: Phase,
    entries: Vec<Entry>,
    rounds: Vec<Round>,
    /// Each duel that runs, with the index of its pairing.
    duels: Vec<(usize, SavedDuel)>,
    seed: u64,
    rounds_begun: u32,
    is_complete: bool,
    final_order: Vec<usize>,
    has_champion: bool,
    due: RunningTime,
}

impl SavedTournament {
    pub(super) fn of(it: &Tournament) -> Self {
        Self {
            tournament: it.plan.format,
            kind: it.kind().to_string(),
            asked_rounds: it.plan.rounds,
            opened_by: it.opened_by,
            opened_from: it.opened_from,
            is_hosted: it.is_hosted,
            is_locked: it.is_locked,
            limit_ms: it.limit.as_millis() as u64,
            phase: it.phase,
            entries: it.entries.clone(),
            rounds: it.rounds.clone(),
            duels: it
                .duels
                .iter()
                .map(|running| (running.pairing, SavedDuel::of(&running.duel)))
                .collect(),
            seed: it.seed,
            rounds_begun: it.rounds_begun,
            is_complete: it.is_complete,
            final_order: it.final_order.clone(),
            has_champion: it.has_champion,
            due: it.due,
        }
    }

    /// Rebuilds the room with everybody away. Returns `None` if it cannot be read.
    pub fn restore(self, code: RoomCode, from: &mut StoredGames) -> Option<Tournament> {
        let now = from.now;
        let setting = self.kind.parse::<Kind>().ok()?.setting();
        let plan = Plan { format: self.tournament, setting, rounds: self.asked_rounds };
        let rights = if self.is_hosted { Rights::Host } else { Rights::Player };
        let opened = Tournament::new(
            code,
            plan,
            (self.opened_by, self.opened_from),
            rights,
            from.game_ids.clone(),
            now,
        );

        let paired =
            self.rounds.iter().flatten().flat_map(|it| it.players.into_iter().chain([it.winner()]));
        let mut players = paired.flatten().chain(self.final_order.iter().copied());
        let pairings = self.rounds.last().map_or(0, Vec::len);
        if players.any(|player| player >= self.entries.len())
            || self.duels.iter().any(|it| it.0 >= pairings)
        {
            return None;
        }

        // A duel whose games are gone, as after a failing disk, is dealt again once the others have ended.
        let running = |(pairing, duel): (usize, SavedDuel)| {
            Some(RunningDuel::new(pairing, duel.restore(code, from)?))
        };
        let duels: Vec<RunningDuel> = self.duels.into_iter().filter_map(running).collect();
        let entry =
            |entry: Entry| Entry { seat: entry.seat.restored(now), is_ready: false, ..entry };
        Some(Tournament {
            is_locked: self.is_locked,
            limit: Duration::from_millis(self.limit_ms),
            phase: self.phase,
            entries: self.entries.into_iter().map(entry).collect(),
            rounds: self.rounds,
            due: if self.phase.is_running() && duels.is_empty() { now + PAUSE } else { self.due },
            duels,
            seed: self.seed,
            rounds_begun: self.rounds_begun,
            is_complete: self.is_complete,
            final_order: self.final_order,
            has_champion: self.has_champion,
            ..opened
        })
    }
}
