//! The duellists' ratings, derived from the record in the transaction that changes it. They lie among
//! the rankings, with their points negated as the score, so that the best come first there too.

use std::collections::HashMap;

use rusqlite::{OptionalExtension, params};

use super::writing::Writing;
use crate::game::Ending;
use crate::ids::{GameId, PlayerId};
use crate::ratings::Estimate;

/// A player's rating after a game, and what that game has changed.
struct Rated {
    estimate: Estimate,
    change: i32,
    game: GameId,
    turn: u64,
}

impl Writing<'_> {
    /// Once both of a duel's games are in the record.
    pub fn rate(&self, list: u64, games: [GameId; 2]) -> rusqlite::Result<()> {
        self.rate_all(
            list,
            "+won.season = ?1 AND won.id IN (?2, ?3)",
            params![list, games[0], games[1]],
        )
    }

    /// Anew, from the duels that are in the record and of which neither game is removed.
    pub fn derive_ratings(&self, list: u64) -> rusqlite::Result<()> {
        self.drop_rankings(list)?;
        self.rate_all(list, "won.season = ?1", [list])
    }

    fn rate_all(
        &self,
        list: u64,
        condition: &str,
        values: impl rusqlite::Params,
    ) -> rusqlite::Result<()> {
        let mut duels = self.sql.prepare_cached(&format!(
            "SELECT won.player, won.id, lost.player, lost.id, won.turn
             FROM record AS won JOIN record AS lost ON lost.id = won.rival
             WHERE {condition} AND won.result = 'won' AND won.removed = 0 AND lost.removed = 0
             ORDER BY won.turn"
        ))?;
        let mut rated: HashMap<PlayerId, Rated> = HashMap::new();
        for duel in duels.query_map(values, |row| row.try_into())? {
            let (winner, won, loser, lost, turn) = duel?;
            let before = |player: PlayerId| match rated.get(&player) {
                Some(known) => Ok(known.estimate),
                None => self.estimate(list, player),
            };
            let (winners, losers) = (before(winner)?, before(loser)?);
            for (player, game, before, duel) in [
                (winner, won, winners, (losers, Ending::Won)),
                (loser, lost, losers, (winners, Ending::Lost)),
            ] {
                let estimate = before.after(&[duel]);
                let change = estimate.rating().points - before.rating().points;
                rated.insert(player, Rated { estimate, change, game, turn });
            }
        }
        rated.into_iter().try_for_each(|(player, rated)| self.keep(list, player, rated))
    }

    fn estimate(&self, list: u64, player: PlayerId) -> rusqlite::Result<Estimate> {
        let mut stored = self.sql.prepare_cached(
            "SELECT rating, deviation, volatility FROM rankings
             WHERE list = ? AND ranking = ? AND player = ?",
        )?;
        let values = params![list, self.league_of(player)?, player];
        let stored: Option<(f64, f64, f64)> =
            stored.query_one(values, |row| row.try_into()).optional()?;
        Ok(stored.map(Into::into).map(Estimate).unwrap_or_default())
    }

    fn keep(&self, list: u64, player: PlayerId, rated: Rated) -> rusqlite::Result<()> {
        let Rated { estimate: estimate @ Estimate(it), change, game, turn } = rated;
        let (league, score) = (self.league_of(player)?, -estimate.rating().points);
        self.run(
            "REPLACE INTO rankings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                list,
                league,
                player,
                score,
                turn,
                game,
                it.rating,
                it.deviation,
                it.volatility,
                change
            ],
        )
        .map(drop)
    }
}
