//! Keeps the record within `max-games`: guests' oldest games go first, then programs', then the oldest
//! of whoever has most. A game that stands in a top ten is never pruned.

use super::database::Queries;
use super::error::Result;
use super::transaction::Transaction;
use crate::ids::PlayerId;

/// The most games that one commit deletes, so that nobody waits long for it.
const MAX_PRUNED: u64 = 10_000;
/// The most players who are remembered although they have no game and are not registered.
const MAX_IDLE_PLAYERS: u64 = 100_000;

impl Transaction<'_> {
    pub fn prune_record(&mut self, max_games: u64) -> Result<()> {
        if max_games == 0 || self.totals.recorded <= max_games {
            return Ok(());
        }
        // This prunes a little more than is needed, since each search has to pass the top tens' old
        // games.
        let mut excess = (self.totals.recorded - max_games + max_games / 1000).min(MAX_PRUNED);
        for tier in [0, 1] {
            excess -= self.delete_oldest("tier", tier, excess)?;
        }
        // Members whose games all stand in top tens are passed over.
        let mut passed = 0;
        while excess > 0
            && let Some((player, most)) = self.busiest(passed)?
        {
            let lead = most - self.busiest(passed + 1)?.map_or(0, |(_, games)| games);
            let deleted = self.delete_oldest("player", player.0, lead.clamp(1, excess))?;
            passed += u64::from(deleted == 0);
            excess -= deleted;
        }
        Ok(())
    }

    pub fn prune_players(&mut self) -> Result<()> {
        if self.totals.players_saved >= MAX_IDLE_PLAYERS / 10 {
            self.totals.players_saved = 0;
            self.run(
                "DELETE FROM players WHERE id IN
                 (SELECT id FROM players
                  WHERE NOT EXISTS (SELECT 1 FROM record WHERE player = players.id)
                      AND id NOT IN (SELECT player FROM members)
                      AND id NOT IN (SELECT player FROM open_games)
                  ORDER BY seen DESC, id DESC LIMIT -1 OFFSET ?)",
                [MAX_IDLE_PLAYERS],
            )?;
            self.run("DELETE FROM ssh_keys WHERE player NOT IN (SELECT id FROM players)", [])?;
        }
        Ok(())
    }

    /// Returns the member who has the most games, and their number, after skipping `passed` members.
    fn busiest(&self, passed: u64) -> Result<Option<(PlayerId, u64)>> {
        let query = "SELECT player, games FROM members WHERE games > 0
                     ORDER BY games DESC, player DESC LIMIT 1 OFFSET ?";
        self.one(query, [passed], |row| row.try_into())
    }

    fn delete_oldest(&mut self, column: &str, value: u64, most: u64) -> Result<u64> {
        let delete = format!(
            "DELETE FROM record WHERE id IN (
                SELECT id FROM record WHERE {column} = ? AND id NOT IN (SELECT game FROM tops)
                ORDER BY id LIMIT ?
             ) RETURNING player"
        );
        let owners: Vec<PlayerId> = self.column(&delete, [value, most])?;
        for owner in &owners {
            self.run("UPDATE members SET games = games - 1 WHERE player = ?", [owner])?;
        }
        self.totals.recorded -= owners.len() as u64;
        Ok(owners.len() as u64)
    }
}
