//! The rankings, derived from the record in the transaction that changes it.

use rusqlite::params;

use super::writing::Writing;
use crate::ids::{GameId, PlayerId};
use crate::rankings::{AVERAGED, Average, Ranking};
use crate::time::Timestamp;

/// Any larger key is a day's.
pub const LAST_AVERAGE: u64 = 1;

/// What the column `ranking` has for it.
pub fn key(ranking: Ranking, midnight: Timestamp) -> u64 {
    match ranking {
        Ranking::Average => 0,
        Ranking::Bots => LAST_AVERAGE,
        Ranking::Today => midnight.0,
    }
}

const DELETE_ROW: &str = "DELETE FROM rankings WHERE list = ? AND ranking = ? AND player = ?";
const IF_BETTER: &str = "
    ON CONFLICT DO UPDATE SET score = excluded.score, turn = excluded.turn, game = excluded.game
    WHERE (excluded.score, excluded.turn) < (score, turn)";

impl Writing<'_> {
    /// Makes a win its player's best of the day, if it is that.
    pub fn enter_today(&self, game: GameId) -> rusqlite::Result<()> {
        self.enter_todays("id = ?2", game.0)
    }

    pub fn derive_average(&self, list: u64, player: PlayerId) -> rusqlite::Result<()> {
        let mut last = self.sql.prepare_cached(
            "SELECT counts, turn, id FROM record WHERE season = ? AND player = ? AND removed = 0
             ORDER BY turn DESC LIMIT ?",
        )?;
        let last: Vec<(u32, u64, GameId)> = last
            .query_map(params![list, player, AVERAGED], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        let is_program = self.member(player)?.is_some_and(|member| member.is_program);
        let key = key(if is_program { Ranking::Bots } else { Ranking::Average }, self.midnight);
        match Average::of(&last.iter().map(|game| game.0).collect::<Vec<u32>>()).zip(last.first()) {
            Some((Average(tenths), (_, turn, game))) => self.run(
                "REPLACE INTO rankings VALUES (?, ?, ?, ?, ?, ?)",
                params![list, key, player, tenths, turn, game],
            ),
            None => self.run(DELETE_ROW, params![list, key, player]),
        }
        .map(drop)
    }

    /// From all of the player's wins of today.
    pub fn derive_today(&self, player: PlayerId) -> rusqlite::Result<()> {
        let todays = "DELETE FROM rankings WHERE ranking = ? AND player = ?";
        self.run(todays, params![self.midnight, player])?;
        self.enter_todays("player = ?2", player.0)
    }

    /// Whether clearing this list would change a ranking, or how many games an average still takes.
    pub fn has_rankings(&self, list: u64) -> rusqlite::Result<bool> {
        self.sql.prepare_cached("SELECT 1 FROM record WHERE season = ?")?.exists([list])
    }

    /// Takes what has been played since a clearing into the list that was cleared.
    pub fn merge_rankings(&self, since: u64, cleared: u64) -> rusqlite::Result<()> {
        let mut moved =
            self.sql.prepare_cached("SELECT DISTINCT player FROM record WHERE season = ?")?;
        let moved: Vec<PlayerId> =
            moved.query_map([since], |row| row.get(0))?.collect::<Result<_, _>>()?;
        self.run("UPDATE record SET season = ? WHERE season = ?", [cleared, since])?;
        moved.into_iter().try_for_each(|player| self.derive_average(cleared, player))?;
        let todays = "INSERT INTO rankings SELECT ?, ranking, player, score, turn, game
                      FROM rankings WHERE list = ? AND ranking = ?";
        self.run(&format!("{todays} {IF_BETTER}"), params![cleared, since, self.midnight])?;
        self.drop_rankings(since)
    }

    pub fn drop_rankings(&self, list: u64) -> rusqlite::Result<()> {
        self.run("DELETE FROM rankings WHERE list = ?", [list]).map(drop)
    }

    /// A few at a time, so that nobody waits long for it.
    pub fn drop_past_days(&self) -> rusqlite::Result<()> {
        // As one statement, this would pass over every ranking at each commit.
        let mut past = self.sql.prepare_cached(
            "SELECT list, ranking, player FROM rankings INDEXED BY rankings_in_order
             WHERE ranking > ? AND ranking < ? LIMIT 1000",
        )?;
        let past: Vec<(u64, u64, PlayerId)> = past
            .query_map(params![LAST_AVERAGE, self.midnight], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        past.into_iter().try_for_each(|row| self.run(DELETE_ROW, row).map(drop))
    }

    fn enter_todays(&self, condition: &str, value: u64) -> rusqlite::Result<()> {
        let wins = "INSERT INTO rankings SELECT list, ?1, player, score, turn, id FROM record
                    WHERE +list IS NOT NULL AND removed = 0 AND ended >= ?1";
        self.run(&format!("{wins} AND {condition} {IF_BETTER}"), params![self.midnight, value])
            .map(drop)
    }
}
