//! The rankings, derived from the record in the transaction that changes it.

use rusqlite::params;

use super::database::Queries;
use super::error::Result;
use super::transaction::Transaction;
use crate::coach::{MeanCost, Tenths};
use crate::game::{Kind, RankedBy};
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::rankings::{AVERAGED, Average, Ranking};
use crate::leaderboard::skill::LEAST_RANKED;
use crate::time::Timestamp;

/// In the column `ranking`, a key above this is a day's ranking, and is the date at which that day
/// began.
pub const LAST_FIXED_KEY: u64 = 3;

/// Returns the value of the column `ranking` for a ranking.
pub fn key(ranking: Ranking, midnight: Timestamp) -> u64 {
    match ranking {
        Ranking::Average | Ranking::Rating => 0,
        Ranking::Bots => 1,
        Ranking::Skill => 2,
        Ranking::BotSkill => LAST_FIXED_KEY,
        Ranking::Today => midnight.0,
    }
}

/// This many earlier days keep their rankings. If the machine's date was wrongly ahead, one of them
/// becomes today again.
const KEPT_DAYS: usize = 3;
/// A win that a wrong date has put more than this many milliseconds after midnight is not today's.
const LONGEST_DAY: u64 = 25 * 60 * 60 * 1000;
const OF_SCORES: &str = "rankings (list, ranking, player, score, turn, game)";
const DELETE_ROW: &str = "DELETE FROM rankings WHERE list = ? AND ranking = ? AND player = ?";
const IF_BETTER: &str = "
    ON CONFLICT DO UPDATE SET score = excluded.score, turn = excluded.turn, game = excluded.game
    WHERE (excluded.score, excluded.turn) < (score, turn)";

impl Transaction<'_> {
    /// Makes a win its player's best of the day, if it is that.
    pub fn enter_today(&self, game: GameId) -> Result<()> {
        self.enter_todays("id = ?2", game.0)
    }

    /// Recomputes a list's averages and skills, or its ratings, after these players' games in it have changed.
    pub fn derive_season(
        &self,
        kind: Kind,
        list: u64,
        players: impl IntoIterator<Item = PlayerId>,
    ) -> Result<()> {
        if kind.ranked_by() == RankedBy::Rating {
            return self.derive_ratings(list);
        }
        players.into_iter().try_for_each(|player| {
            self.derive_average(list, player)?;
            self.derive_skill(list, player)
        })
    }

    pub fn derive_average(&self, list: u64, player: PlayerId) -> Result<()> {
        let last: Vec<(u32, u64, GameId)> = self.all(
            "SELECT counts, turn, id FROM record WHERE season = ? AND player = ? AND removed = 0
             ORDER BY turn DESC LIMIT ?",
            params![list, player, AVERAGED],
            |row| row.try_into(),
        )?;
        let key = self.league_of(player)?;
        let scores: Vec<u32> = last.iter().map(|&(score, ..)| score).collect();
        match Average::of(&scores).zip(last.first()) {
            Some((Average(tenths), (_, turn, game))) => self.run(
                &format!("REPLACE INTO {OF_SCORES} VALUES (?, ?, ?, ?, ?, ?)"),
                params![list, key, player, tenths, turn, game],
            ),
            None => self.run(DELETE_ROW, params![list, key, player]),
        }
    }

    pub fn derive_skill(&self, list: u64, player: PlayerId) -> Result<()> {
        let last: Vec<(Option<Tenths>, bool, u64, GameId)> = self.all(
            "SELECT cost, awaits_cost, turn, id FROM record
             WHERE season = ? AND player = ? AND removed = 0 ORDER BY turn DESC LIMIT ?",
            params![list, player, AVERAGED],
            |row| row.try_into(),
        )?;
        let is_program = self.member(player)?.is_some_and(|member| member.is_program);
        let key = key(if is_program { Ranking::BotSkill } else { Ranking::Skill }, self.midnight);
        let costs: Vec<Tenths> = last.iter().filter_map(|&(cost, ..)| cost).collect();
        match MeanCost::of(&costs).filter(|_| costs.len() >= LEAST_RANKED).zip(last.first()) {
            Some((MeanCost { hundredths, margin }, (.., turn, game))) => self.run(
                "REPLACE INTO rankings VALUES (?, ?, ?, ?, ?, ?, NULL, NULL, ?)",
                params![list, key, player, hundredths, turn, game, margin],
            ),
            // A player who is faster than the coach keeps their place until it has caught up.
            None if last.iter().any(|&(_, awaits_cost, ..)| awaits_cost) => Ok(()),
            None => self.run(DELETE_ROW, params![list, key, player]),
        }
    }

    /// Returns the key of the ranking that the player is in. People and programs are ranked apart.
    pub fn league_of(&self, player: PlayerId) -> Result<u64> {
        let is_program = self.member(player)?.is_some_and(|member| member.is_program);
        Ok(key(if is_program { Ranking::Bots } else { Ranking::Average }, self.midnight))
    }

    /// Recomputes the player's rows in today's rankings, from all of their wins of today.
    pub fn derive_today(&self, player: PlayerId) -> Result<()> {
        let todays = "DELETE FROM rankings WHERE ranking = ? AND player = ?";
        self.run(todays, params![self.midnight, player])?;
        self.enter_todays("player = ?2", player.0)
    }

    /// Whether clearing this list would change a ranking, or how many games an average still takes.
    pub fn has_rankings(&self, list: u64) -> Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM record WHERE season = ?)", [list])
    }

    /// Takes what has been played since a clearing into the list that was cleared.
    pub fn merge_rankings(&self, kind: Kind, since: u64, cleared: u64) -> Result<()> {
        let moved: Vec<PlayerId> =
            self.column("SELECT DISTINCT player FROM record WHERE season = ?", [since])?;
        self.run("UPDATE record SET season = ? WHERE season = ?", [cleared, since])?;
        self.derive_season(kind, cleared, moved)?;
        let todays = "SELECT ?, ranking, player, score, turn, game
                      FROM rankings WHERE list = ? AND ranking = ?";
        let insert = format!("INSERT INTO {OF_SCORES} {todays} {IF_BETTER}");
        self.run(&insert, params![cleared, since, self.midnight])?;
        self.drop_rankings(since)
    }

    pub fn drop_rankings(&self, list: u64) -> Result<()> {
        self.run("DELETE FROM rankings WHERE list = ?", [list])
    }

    /// Deletes the rankings of past days, a few rows at a time, so that no commit takes long.
    pub fn drop_past_days(&self) -> Result<()> {
        let day_before = "SELECT coalesce(max(ranking), 0) FROM rankings WHERE ranking < ?";
        let oldest_kept: u64 =
            (0..KEPT_DAYS).try_fold(self.midnight.0, |day, _| self.value(day_before, [day]))?;
        // As one statement, this would pass over every ranking at each commit.
        let past: Vec<(u64, u64, PlayerId)> = self.all(
            "SELECT list, ranking, player FROM rankings INDEXED BY rankings_in_order
             WHERE ranking > ? AND ranking < ? LIMIT 1000",
            params![LAST_FIXED_KEY, oldest_kept],
            |row| row.try_into(),
        )?;
        past.into_iter().try_for_each(|row| self.run(DELETE_ROW, row))
    }

    fn enter_todays(&self, condition: &str, value: u64) -> Result<()> {
        let wins = "SELECT list, ?1, player, score, turn, id FROM record
                    WHERE +list IS NOT NULL AND removed = 0 AND ended - ?1 BETWEEN 0 AND ?3";
        let insert = format!("INSERT INTO {OF_SCORES} {wins} AND {condition} {IF_BETTER}");
        self.run(&insert, params![self.midnight, value, LONGEST_DAY])
    }
}
