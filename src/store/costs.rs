//! Games' costs and mistakes, as they are written and read, and the games that still await theirs.

use rusqlite::{Row, params};

use super::database::{Database, Queries};
use super::encoding::{self, Blob, Text};
use super::error::Result;
use super::transaction::Transaction;
use crate::coach::{self, Assessment};
use crate::game::{Kind, Record};
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::skill::{CommonMistake, GameCost};
use crate::matches::{Finished, Stakes};
use crate::players::Member;
use crate::time::Timestamp;

/// A player's commonest mistake is that among so many of their latest.
const LATEST_MISTAKES: usize = 100;

/// Whether a game of the record was not won unaided.
pub const IS_GIVEN_UP: &str = "(result IS NOT 'won' OR stakes = 'forfeited')";

/// A game that awaits its cost.
pub struct Unassessed {
    pub id: GameId,
    /// The deal, and the moves that were made before any help.
    pub unaided: Record,
}

impl Unassessed {
    pub fn new(id: GameId, stakes: Stakes, mut record: Record) -> Self {
        record.moves.truncate(stakes.unaided().map_or(usize::MAX, usize::from));
        Self { id, unaided: record }
    }
}

/// How far a pass over the backlog has come: the urgency and the id of its last game.
#[derive(Clone, Copy)]
pub struct BacklogCursor(u8, i64);

impl BacklogCursor {
    pub const START: Self = Self(PERSONS, i64::MAX);
}

/// The values of the column `awaits_cost`. People's games go first.
const PERSONS: u8 = 2;
const PROGRAMS: u8 = 1;

/// Whether such a game gets a cost, if a registered player has played it.
pub fn gets_cost(game: &Finished) -> bool {
    game.stakes.shows_skill() && coach::is_fair(game.record.deal.kind()) && game.is_for_the_record()
}

/// Returns the column `awaits_cost` for a game that has just ended.
pub(super) fn urgency(game: &Finished, member: Option<&Member>) -> u8 {
    let member = member.filter(|_| gets_cost(game));
    member.map_or(0, |member| if member.is_program { PROGRAMS } else { PERSONS })
}

impl Transaction<'_> {
    /// With no assessment, the game stays without a cost. One that has been erased or assessed
    /// meanwhile is left alone.
    pub fn assess(&self, game: GameId, assessment: Option<&Assessment>) -> Result<()> {
        let cost = assessment.map(|assessment| assessment.cost);
        let update = "UPDATE record SET cost = ?, awaits_cost = 0 WHERE id = ? AND awaits_cost > 0
                      RETURNING player, season, room";
        let found: Option<(PlayerId, Option<u64>, Option<String>)> =
            self.one(update, params![cost, game], |row| row.try_into())?;
        let Some((player, season, room)) = found else { return Ok(()) };
        for mistake in assessment.iter().flat_map(|assessment| &assessment.mistakes) {
            self.run(
                "INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, 0)",
                params![player, game, mistake.number, Text(mistake.kind), mistake.cost],
            )?;
        }
        let update = "UPDATE tries SET cost = ? WHERE code = ? AND player = ? AND game = ?";
        self.run(update, params![cost, room, player, game])?;
        season.map_or(Ok(()), |list| self.derive_skill(list, player))
    }

    pub fn schedule_puzzle(
        &self,
        player: PlayerId,
        (game, number): (GameId, u32),
        due: Option<Timestamp>,
    ) -> Result<()> {
        let update = "UPDATE mistakes SET due = ? WHERE player = ? AND game = ? AND move = ?";
        self.run(update, params![due, player, game, number])
    }
}

impl Database {
    /// Returns the next games that await a cost, the newest first, and the cursor after them.
    pub fn backlog(
        &self,
        BacklogCursor(urgency, before): BacklogCursor,
        most: usize,
    ) -> Result<(Vec<Unassessed>, BacklogCursor)> {
        let game = |row: &Row<'_>| {
            let (id, Text(deal), Blob(moves)) = row.try_into()?;
            Ok(Unassessed::new(id, encoding::stakes(row)?, Record { deal, moves }))
        };
        let games = self.all(
            "SELECT id, deal, moves, stakes, room, unaided FROM record
             WHERE awaits_cost > 0 AND awaits_cost = ? AND id < ? ORDER BY id DESC LIMIT ?",
            params![urgency, before, most],
            game,
        )?;
        let cursor = match games.last() {
            Some(last) => BacklogCursor(urgency, last.id.0.cast_signed()),
            None if urgency == PERSONS => {
                return self.backlog(BacklogCursor(PROGRAMS, i64::MAX), most);
            }
            None => BacklogCursor(urgency, before),
        };
        Ok((games, cursor))
    }

    /// Returns the costs that show a player's trend in one table, the oldest first. A race that was
    /// not finished is left out, since its time may have run out.
    pub(super) fn recent_costs(
        &self,
        player: PlayerId,
        kind: Kind,
        most: usize,
    ) -> Result<Vec<GameCost>> {
        let query = format!(
            "SELECT id, cost, {IS_GIVEN_UP} FROM record
             WHERE player = ? AND kind = ? AND cost IS NOT NULL AND removed = 0
                AND (stakes != 'race' OR result IS NOT NULL)
             ORDER BY id DESC LIMIT ?"
        );
        let mut costs = self.all(&query, params![player, Text(kind), most], |row| {
            row.try_into().map(|(game, cost, is_given_up)| GameCost { game, cost, is_given_up })
        })?;
        costs.reverse();
        Ok(costs)
    }

    pub fn commonest_mistake(&self, player: PlayerId) -> Result<Option<CommonMistake>> {
        // Beside `max`, SQLite takes the other columns from the row that has the maximum.
        let query = "SELECT kind, count(*), game, move, max(cost)
             FROM (SELECT mistakes.* FROM mistakes CROSS JOIN record ON id = game
                WHERE mistakes.player = ? AND removed = 0 ORDER BY game DESC LIMIT ?)
             GROUP BY kind ORDER BY count(*) DESC, sum(cost) DESC LIMIT 1";
        self.one(query, params![player, LATEST_MISTAKES], |row| {
            let (Text(kind), times, game, number) = row.try_into()?;
            Ok(CommonMistake { kind, times, game, number })
        })
    }

    /// Picks a mistake to try again: one that was missed and is due, or else the costliest. It is never
    /// a first move, which has nothing to go by, nor on a board that others may yet play.
    pub fn next_puzzle(&self, player: PlayerId, now: Timestamp) -> Result<Option<(GameId, u32)>> {
        self.one(
            "SELECT game, move FROM mistakes JOIN record ON id = game
             WHERE mistakes.player = ? AND due <= ? AND move > 1 AND removed = 0
                AND NOT (stakes = 'challenge'
                    AND EXISTS (SELECT 1 FROM challenges WHERE code = room AND NOT is_final))
                AND NOT (stakes = 'race'
                    AND EXISTS (SELECT 1 FROM rooms WHERE code = room AND state ->> 'deal' = deal))
             ORDER BY due = 0, mistakes.cost DESC, game DESC LIMIT 1",
            params![player, now],
            |row| row.try_into(),
        )
    }
}
