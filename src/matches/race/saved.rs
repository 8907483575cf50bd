//! A room as it lies on disk. These types are part of the data file's format.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Hidden, Member, Phase, Race, Results, Rights, Series, Standing};
use crate::coach::Level;
use crate::game::{Deal, Game};
use crate::ids::{GameId, PlayerId};
use crate::matches::{Play, Revival, Stakes};
use crate::players::{Name, RaceCode, ResumeCode, Who};
use crate::time::RunningTime;

#[derive(Serialize, Deserialize)]
pub struct SavedRace {
    kind: String,
    opened_from: IpAddr,
    limit_ms: u64,
    phase: Phase,
    members: Vec<SavedMember>,
    opener: Option<PlayerId>,
    barred: VecDeque<PlayerId>,
    deal: Option<String>,
    heat: u32,
    results: Option<SavedResults>,
    opened: RunningTime,
    ends: RunningTime,
    // Formats 2 and 3 have none of the rest.
    present_limit_ms: Option<u64>,
    #[serde(default)]
    is_hosted: bool,
    #[serde(default)]
    is_locked: bool,
    #[serde(default)]
    series: Series,
    #[serde(default)]
    hidden: Hidden,
    #[serde(default)]
    spent: VecDeque<PlayerId>,
}

#[derive(Serialize, Deserialize)]
struct SavedMember {
    who: Who,
    bot: Option<Level>,
    code: Option<ResumeCode>,
    races: bool,
    away_since: Option<RunningTime>,
    left: bool,
    has_board: bool,
    game: Option<GameId>,
    finished: Option<usize>,
    raced_as: Option<Name>,
    #[serde(default)]
    is_host: bool,
    #[serde(default)]
    has_given_name: bool,
    unlisted_by: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct SavedResults {
    deal: String,
    rows: Vec<Standing>,
}

impl SavedRace {
    pub(super) fn of(race: &Race) -> Self {
        let member = |member: &Member| SavedMember {
            who: member.who.clone(),
            bot: member.bot,
            code: member.code,
            races: member.races,
            away_since: member.away_since,
            left: member.left,
            has_board: member.play.is_some(),
            game: member.play.as_ref().and_then(|play| play.id),
            finished: member.finished,
            raced_as: member.raced_as.clone(),
            is_host: member.is_host,
            has_given_name: member.has_given_name,
            unlisted_by: member.unlisted_by,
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
            barred: race.barred.clone(),
            deal: race.deal.as_ref().map(Deal::to_string),
            heat: race.heat,
            results: race.results.as_deref().map(results),
            opened: race.opened,
            ends: race.ends,
            present_limit_ms: Some(race.present_limit.as_millis() as u64),
            is_hosted: race.is_hosted,
            is_locked: race.is_locked,
            series: race.series.clone(),
            hidden: race.hidden.clone(),
            spent: race.spent.clone(),
        }
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("its only map has numbers for keys")
    }

    pub fn games(&self) -> impl Iterator<Item = GameId> {
        let earlier = self.results.iter().flat_map(|results| &results.rows);
        self.members.iter().filter_map(|m| m.game).chain(earlier.filter_map(|row| row.game))
    }

    /// The room as it was when the server stopped, with everybody away. `None` if it cannot be read.
    pub fn restore(self, code: RaceCode, from: &mut Revival) -> Option<Race> {
        let (now, game_ids) = (from.now, from.game_ids.clone());
        let deal: Option<Deal> = self.deal.map(|deal| deal.parse()).transpose().ok()?;
        let member = |saved: SavedMember| {
            let going_on = from.take_open(saved.game);
            let ended = || {
                let game =
                    Game::replay(deal.clone()?, from.moves_of(saved.game).unwrap_or_default())
                        .ok()?;
                saved.has_board.then(|| Play::new(saved.game, Stakes::Race(code), game, now))
            };
            let away_since = saved.away_since.unwrap_or(now);
            Member {
                is_racing: going_on.is_some(),
                play: going_on.or_else(ended),
                who: saved.who,
                bot: saved.bot,
                code: saved.code,
                races: saved.races,
                away_since: saved.bot.is_none().then_some(away_since),
                left: saved.left,
                finished: saved.finished,
                raced_as: saved.raced_as,
                is_host: saved.is_host,
                has_given_name: saved.has_given_name,
                unlisted_by: saved.unlisted_by,
            }
        };
        let members = self.members.into_iter().map(member).collect();
        let results = self.results.and_then(|SavedResults { deal, rows }| {
            let moves = |row: &Standing| from.moves_of(row.game).unwrap_or_default().into();
            let moves = rows.iter().map(moves).collect();
            Some(Arc::new(Results { deal: deal.parse().ok()?, rows, moves }))
        });
        let opened_by =
            (self.opened_from, if self.is_hosted { Rights::Host } else { Rights::Player });
        let mut race = Race {
            present_limit: Duration::from_millis(self.present_limit_ms.unwrap_or(self.limit_ms)),
            is_locked: self.is_locked,
            series: self.series,
            hidden: self.hidden,
            spent: self.spent,
            limit: Duration::from_millis(self.limit_ms),
            phase: self.phase,
            members,
            opener: self.opener,
            barred: self.barred,
            deal,
            heat: self.heat,
            results,
            opened: self.opened,
            ends: self.ends,
            deadline: now,
            ..Race::new(code, self.kind.parse().ok()?, opened_by, game_ids, now)
        };
        race.leave_out_the_hidden();
        Some(race)
    }
}
