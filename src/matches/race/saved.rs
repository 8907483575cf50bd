//! A room as it lies on disk. These types are part of the data file's format.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Hidden, Member, Phase, Race, Results, Series, Standing};

use crate::game::{Deal, Game};
use crate::ids::{GameId, PlayerId};
use crate::matches::{Play, PutOut, Rights, Stakes, StoredGames};
use crate::players::{Name, RoomCode};
use crate::time::RunningTime;

#[derive(Serialize, Deserialize)]
pub struct SavedRace {
    kind: String,
    opened_from: IpAddr,
    limit_ms: u64,
    phase: Phase,
    members: Vec<SavedMember>,
    opener: Option<PlayerId>,
    /// Format 6 has this in place of `put_out`, with no names.
    #[serde(default, skip_serializing)]
    barred: Vec<PlayerId>,
    deal: Option<String>,
    #[serde(rename = "heat")]
    races_started: u32,
    results: Option<SavedResults>,
    opened: RunningTime,
    ends: RunningTime,
    present_limit_ms: u64,
    is_hosted: bool,
    is_locked: bool,
    series: Series,
    hidden: Hidden,
    #[serde(default)]
    spent: VecDeque<PlayerId>,
    #[serde(default)]
    put_out: VecDeque<PutOut>,
    #[serde(default)]
    earlier_races: u32,
    #[serde(default)]
    is_finished: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedMember {
    #[serde(flatten)]
    member: Member,
    has_board: bool,
    game: Option<GameId>,
}

#[derive(Serialize, Deserialize)]
struct SavedResults {
    deal: String,
    rows: Vec<Standing>,
}

impl SavedRace {
    pub(super) fn of(race: &Race) -> Self {
        let member = |member: &Member| {
            let seat = member.seat.clone();
            let raced_as = member.raced_as.clone();
            SavedMember {
                member: Member { seat, raced_as, play: None, ..*member },
                has_board: member.play.is_some(),
                game: member.game_id(),
            }
        };
        let results = |results: &Results| SavedResults {
            deal: results.deal.to_string(),
            rows: results.rows.clone(),
        };
        Self {
            kind: race.kind.to_string(),
            opened_from: race.opened_from,
            limit_ms: race.limit.as_millis() as u64,
            phase: race.phase,
            members: race.members.iter().map(member).collect(),
            opener: race.opener,
            barred: Vec::new(),
            put_out: race.barred.clone(),
            deal: race.deal.as_ref().map(Deal::to_string),
            races_started: race.races_started,
            results: race.results.as_deref().map(results),
            opened: race.opened,
            ends: race.ends,
            present_limit_ms: race.present_limit.as_millis() as u64,
            is_hosted: race.is_hosted,
            is_locked: race.is_locked,
            series: race.series.clone(),
            hidden: race.hidden.clone(),
            spent: race.spent.clone(),
            earlier_races: race.earlier_races,
            is_finished: race.is_finished,
        }
    }

    pub fn games(&self) -> impl Iterator<Item = GameId> {
        let earlier = self.results.iter().flat_map(|results| &results.rows);
        self.members.iter().filter_map(|m| m.game).chain(earlier.filter_map(|row| row.game))
    }

    /// Rebuilds the room with everybody away. Returns `None` if it cannot be read.
    pub fn restore(self, code: RoomCode, from: &mut StoredGames) -> Option<Race> {
        let now = from.now;
        let game_ids = from.game_ids.clone();
        let deal: Option<Deal> = self.deal.map(|deal| deal.parse()).transpose().ok()?;
        let member = |saved: SavedMember| {
            let going_on = from.take_open(saved.game);
            let ended = || {
                let moves = from.moves_of(saved.game).unwrap_or_default();
                let game = Game::replay(deal.clone()?, moves).ok()?;
                saved.has_board.then(|| Play::new(saved.game, Stakes::Race(code), game, now))
            };
            let is_racing = going_on.is_some();
            let play = going_on.or_else(ended);
            Member { seat: saved.member.seat.restored(now), is_racing, play, ..saved.member }
        };
        let members = self.members.into_iter().map(member).collect();
        let results = self.results.and_then(|SavedResults { deal, rows }| {
            let moves = |row: &Standing| from.moves_of(row.game).unwrap_or_default().into();
            let moves = rows.iter().map(moves).collect();
            Some(Arc::new(Results { deal: deal.parse().ok()?, rows, moves }))
        });
        let rights = if self.is_hosted { Rights::Host } else { Rights::Player };
        let mut race = Race {
            present_limit: Duration::from_millis(self.present_limit_ms),
            is_locked: self.is_locked,
            series: self.series,
            hidden: self.hidden,
            spent: self.spent,
            earlier_races: self.earlier_races,
            is_finished: self.is_finished,
            limit: Duration::from_millis(self.limit_ms),
            phase: self.phase,
            members,
            opener: self.opener,
            barred: self.put_out,
            deal,
            races_started: self.races_started,
            results,
            opened: self.opened,
            ends: self.ends,
            deadline: now,
            ..Race::new(code, self.kind.parse().ok()?, self.opened_from, rights, game_ids, now)
        };
        for id in self.barred {
            let unknown = || PutOut { id, name: Name::guest(id), bot: None };
            race.barred.push_back(race.as_put_out(id).unwrap_or_else(unknown));
        }
        Some(race)
    }
}
