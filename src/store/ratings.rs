//! The duellists' ratings, derived from the record in the transaction that changes it. They lie among
//! the rankings, with their points negated as the score, so that the best come first there too.
//!
//! Each game keeps both players' ratings from before it. So the ratings can be worked out anew also
//! when a player's earlier games have been pruned, or an opponent has been forgotten.

use std::collections::HashMap;

use rusqlite::{Row, params};

use super::database::Queries;
use super::error::Result;
use super::transaction::Transaction;
use crate::game::Ending;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::ratings::Estimate;

/// One side's game of a rated duel.
struct DuelSide {
    game: GameId,
    rival: GameId,
    player: PlayerId,
    turn: u64,
    ending: Ending,
    is_removed: bool,
    /// The player's rating before the duel. There is none until the duel has been rated.
    own_before: Option<Estimate>,
    /// The opponent's rating before the duel. It is also `None` while their game is removed.
    rivals_before: Option<Estimate>,
}

/// A player's rating so far.
struct Rated {
    estimate: Estimate,
    /// The last game that counts, with its turn and the points that it has added.
    last: Option<(GameId, u64, i32)>,
}

impl Transaction<'_> {
    /// Rates one duel. This has an effect only once both of its games are in the record.
    pub fn rate(&self, list: u64, games: [GameId; 2]) -> Result<()> {
        self.rate_all(list, "+season = ?1 AND id IN (?2, ?3)", params![list, games[0], games[1]])
    }

    /// Recomputes all of a list's ratings, leaving out the duels of which either game is removed.
    pub fn derive_ratings(&self, list: u64) -> Result<()> {
        let players = "SELECT player FROM record WHERE season = ?1";
        self.run(
            &format!("DELETE FROM rankings WHERE list = ?1 AND player IN ({players})"),
            [list],
        )?;
        self.rate_all(list, "season = ?1", [list])
    }

    fn rate_all(&self, list: u64, condition: &str, values: impl rusqlite::Params) -> Result<()> {
        let mut sides = self.sql.prepare_cached(&format!(
            "SELECT id, rival, player, turn, result = 'won', removed, own_before, rivals_before
             FROM record WHERE {condition} AND result IS NOT NULL ORDER BY turn"
        ))?;
        let mut sides = sides.query_map(values, DuelSide::read)?.peekable();
        let mut rated: HashMap<PlayerId, Rated> = HashMap::new();
        while let Some(one) = sides.next().transpose()? {
            let before = |side: &DuelSide| match (rated.get(&side.player), side.own_before) {
                (Some(known), _) => Ok(known.estimate),
                (None, Some(stored)) => Ok(stored),
                (None, None) => self.estimate(list, side.player),
            };
            // A duel's games are recorded one after the other.
            let other = sides.next_if(|it| it.as_ref().is_ok_and(|it| it.game == one.rival));
            let ones = before(&one)?;
            if let Some(other) = other.transpose()? {
                let others = before(&other)?;
                self.apply_result(&one, ones, (!other.is_removed).then_some(others), &mut rated)?;
                self.apply_result(&other, others, (!one.is_removed).then_some(ones), &mut rated)?;
            } else {
                self.apply_result(&one, ones, one.rivals_before, &mut rated)?;
            }
        }
        rated.into_iter().try_for_each(|(player, rated)| self.store_rating(list, player, rated))
    }

    /// Stores the ratings that a game began with, and applies its result to its player's rating.
    fn apply_result(
        &self,
        side: &DuelSide,
        own: Estimate,
        rivals: Option<Estimate>,
        rated: &mut HashMap<PlayerId, Rated>,
    ) -> Result<()> {
        if (side.own_before, side.rivals_before) != (Some(own), rivals) {
            let note = "UPDATE record SET own_before = ?, rivals_before = ? WHERE id = ?";
            self.run(note, params![own, rivals, side.game])?;
        }
        let rated = rated.entry(side.player).or_insert(Rated { estimate: own, last: None });
        if let Some(rivals) = rivals.filter(|_| !side.is_removed) {
            rated.estimate = own.after(&[(rivals, side.ending)]);
            let change = rated.estimate.rating().points - own.rating().points;
            rated.last = Some((side.game, side.turn, change));
        }
        Ok(())
    }

    fn estimate(&self, list: u64, player: PlayerId) -> Result<Estimate> {
        let query = "SELECT estimate FROM rankings WHERE list = ? AND ranking = ? AND player = ?";
        let values = params![list, self.league_of(player)?, player];
        self.one(query, values, |row| row.get(0)).map(Option::unwrap_or_default)
    }

    fn store_rating(&self, list: u64, player: PlayerId, rated: Rated) -> Result<()> {
        let Rated { estimate, last: Some((game, turn, change)) } = rated else { return Ok(()) };
        let league = self.league_of(player)?;
        let score = -estimate.rating().points;
        self.run(
            "REPLACE INTO rankings VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL)",
            params![list, league, player, score, turn, game, estimate, change],
        )
    }
}

impl DuelSide {
    fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        let (game, rival, player, turn, has_won, is_removed, own_before, rivals_before) =
            row.try_into()?;
        let ending = if has_won { Ending::Won } else { Ending::Lost };
        Ok(Self { game, rival, player, turn, ending, is_removed, own_before, rivals_before })
    }
}
