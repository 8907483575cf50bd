//! The host's removals, the names that the host has given, and what else the host has chosen.

use std::collections::BTreeSet;

use rusqlite::{Row, params};

use super::database::{Database, Queries};
use super::encoding::Text;
use super::error::Result;
use super::top_tens::TableRow;
use super::transaction::Transaction;
use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::matches::{Games, Removal, WallChoice};
use crate::players::Name;

/// A guest who has gone is found by name among so many of the last games, and in the top tens.
const SEARCHED_GAMES: u64 = 20_000;

pub struct Rulings {
    /// The removals that stand, the oldest first, each with the name that the host saw.
    pub removals: Vec<(Removal, Name)>,
    /// The number of the last removal, even if it has been undone.
    pub last_number: u64,
    pub wall: WallChoice,
    pub members_only: bool,
}

impl Database {
    pub(super) fn rulings(&self) -> Result<Rulings> {
        let removal = |row: &Row<'_>| {
            let (number, player, name, game, with_earlier) = row.try_into()?;
            let games = if with_earlier { Games::UpTo(game) } else { Games::One(game) };
            Ok((Removal { number, player, games }, name))
        };
        let removals = self.all("SELECT * FROM removals ORDER BY number", [], removal)?;
        let (last_number, Text(wall), members_only) =
            self.0.query_one("SELECT * FROM rulings", [], |row| row.try_into())?;
        Ok(Rulings { removals, last_number, wall, members_only })
    }

    /// Returns the names in the top tens and in recent games, with their players.
    pub fn recent_names(&self) -> Result<Vec<(PlayerId, Name)>> {
        self.all(
            "SELECT DISTINCT player, shown_name FROM named WHERE player > 0 AND id IN (
                SELECT game FROM tops
                UNION ALL SELECT * FROM (SELECT id FROM record ORDER BY id DESC LIMIT ?))",
            [SEARCHED_GAMES],
            |row| row.try_into(),
        )
    }

    pub fn has_unremoved_games(&self, player: PlayerId) -> Result<bool> {
        self.value(
            "SELECT EXISTS (SELECT 1 FROM record WHERE player = ? AND removed = 0)",
            [player],
        )
    }
}

impl Transaction<'_> {
    pub fn give_name(&mut self, player: PlayerId, name: &Name) -> Result<()> {
        self.run("REPLACE INTO given_names VALUES (?, ?)", params![player, name])?;
        if let Some(member) = self.member(player)? {
            let update = "UPDATE members SET name = ?, full_name = ? WHERE player = ?";
            self.run(update, params![name, member.renamed(name).full_name, player])?;
        }
        self.top_tens_with(player)?.into_iter().try_for_each(|(kind, _)| self.publish(kind))
    }

    pub fn remove(&mut self, removal: &Removal, name: &Name) -> Result<()> {
        let (first, last) = range(removal.games);
        self.run(
            "INSERT INTO removals VALUES (?, ?, ?, ?, ?)",
            params![removal.number, removal.player, name, last, first != last],
        )?;
        self.run("UPDATE rulings SET last_removal = ?", [removal.number])?;
        self.update_removed(removal)
    }

    pub fn undo(&mut self, removal: &Removal) -> Result<()> {
        self.run("DELETE FROM removals WHERE number = ?", [removal.number])?;
        self.update_removed(removal)
    }

    /// Recomputes the column `removed` of the games that a removal covers, and then every ranking and
    /// top ten that they are in.
    fn update_removed(&mut self, removal: &Removal) -> Result<()> {
        let player = removal.player;
        let (first, last) = range(removal.games);
        let values = params![player, first, last];
        let update = |table: &str, game: &str| {
            let game = format!("{table}.{game}");
            format!(
                "UPDATE {table} SET removed = {} WHERE player = ?1 AND {game} BETWEEN ?2 AND ?3",
                removal_number_sql("?1", &game)
            )
        };
        self.run(&update("tries", "game"), values)?;
        let games = update("record", "id") + " RETURNING kind, season";
        let table = |row: &Row<'_>| row.try_into().map(|(Text(kind), season)| (kind, season));
        let tables: BTreeSet<(Kind, Option<u64>)> =
            self.all(&games, values, table)?.into_iter().collect();
        for (kind, season) in tables {
            if let Some(list) = season {
                self.derive_season(kind, list, [player])?;
            }
            if let Some(list) = TableRow::shown_list(self.sql, kind)? {
                self.update_top_ten(kind, list)?;
            }
        }
        if player == PlayerId::NOBODY { Ok(()) } else { self.derive_today(player) }
    }
}

/// Returns an SQL expression for the column `removed`: the number of a removal that covers the
/// game, or 0.
pub fn removal_number_sql(player: &str, game: &str) -> String {
    format!(
        "coalesce((SELECT max(number) FROM removals AS it WHERE it.player = {player}
            AND (it.game = {game} OR it.with_earlier AND it.game > {game})), 0)"
    )
}

fn range(games: Games) -> (GameId, GameId) {
    match games {
        Games::One(game) => (game, game),
        Games::UpTo(last) => (GameId(0), last),
    }
}
