//! The top tens, derived from the record in the transaction that changes it.

use rusqlite::{Connection, params};

use super::database::Queries;
use super::encoding::Text;
use super::error::Result;
use super::transaction::Transaction;
use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::{self, Entry, PLACES, Scope, Table, TopTen};
use crate::players::Name;
use crate::time::Timestamp;

/// A row of `tables`.
pub(super) struct TableRow {
    pub kind: Kind,
    /// The list that the table shows. Results compete if they have the same list number.
    pub shown: u64,
    /// The list that the last `clear` took out, which `restore` would bring back.
    pub cleared: Option<u64>,
    changed: u64,
}

impl TableRow {
    /// Returns the rows in the order of their last change, so that a change to all of them keeps
    /// that order.
    pub fn of(sql: &Connection, scope: Scope) -> Result<Vec<Self>> {
        let (query, kind) = match scope {
            Scope::One(kind) => ("SELECT * FROM tables WHERE kind = ?", Some(Text(kind))),
            Scope::All => ("SELECT * FROM tables WHERE ? IS NULL ORDER BY changed", None),
        };
        let read = |(Text(kind), shown, cleared, changed)| Self { kind, shown, cleared, changed };
        sql.all(query, [kind], |row| row.try_into().map(read))
    }

    /// Returns the list that the table of this kind shows, if there is such a table.
    pub fn shown_list(sql: &Connection, kind: Kind) -> Result<Option<u64>> {
        sql.value("SELECT (SELECT list FROM tables WHERE kind = ?)", [Text(kind)])
    }

    pub fn table(&self, sql: &Connection) -> Result<Table> {
        let best = "SELECT id, player, score, shown_name, ended FROM tops JOIN named ON id = game
                    WHERE tops.list = ? ORDER BY score, turn";
        let entries = sql.all(best, [self.shown], |row| {
            let (id, player, score, name, at): (_, _, _, _, Timestamp) = row.try_into()?;
            Ok(Entry { id, player, score, name, at: at.into() })
        })?;
        let top = TopTen { kind: self.kind, entries: entries.into() };
        Ok(Table { top, changed: self.changed })
    }
}

impl Transaction<'_> {
    /// Returns the list in which a new result of this kind competes, or `None` if the leaderboard
    /// has no room for its table.
    pub fn list_with_room(&mut self, kind: Kind) -> Result<Option<u64>> {
        let list = TableRow::shown_list(self.sql, kind)?;
        let is_filled =
            list.map_or(Ok(false), |list| self.top_games(list).map(|top| !top.is_empty()))?;
        if !leaderboard::has_room(kind, is_filled, self.totals.filled_tables) {
            return Ok(None);
        }
        if list.is_some() {
            return Ok(list);
        }
        let list = self.next_serial();
        self.run("INSERT INTO tables VALUES (?, ?, NULL, 0)", params![Text(kind), list])?;
        Ok(Some(list))
    }

    /// Returns the list for a game that enters only an average. Such a game fills no top ten, so
    /// here the empty tables count towards the limit too.
    pub fn list_for_an_average(&mut self, kind: Kind) -> Result<Option<u64>> {
        if let Some(list) = TableRow::shown_list(self.sql, kind)? {
            return Ok(Some(list));
        }
        let all = self.value("SELECT count(*) FROM tables", [])?;
        if leaderboard::has_room(kind, false, all) { self.list_with_room(kind) } else { Ok(None) }
    }

    /// Brings a table up to date with the list that it shows.
    pub fn update_top_ten(&mut self, kind: Kind, list: u64) -> Result<()> {
        let mut best: Vec<GameId> = self.column(
            "SELECT id FROM record WHERE list = ? AND removed = 0 ORDER BY score, turn LIMIT ?",
            params![list, PLACES],
        )?;
        best.sort_unstable();
        if best == self.top_games(list)? {
            return Ok(());
        }
        self.set_tops(list, &best)?;
        self.note_change(kind)
    }

    pub fn rename(&mut self, game: GameId, name: &Name) -> Result<()> {
        self.run("UPDATE record SET name = ? WHERE id = ?", params![name, game])?;
        if let Some(kind) = self.top_ten_of(game)? {
            self.note_change(kind)?;
        }
        Ok(())
    }

    pub fn rename_guest_results(&mut self, player: PlayerId, name: &Name) -> Result<()> {
        let renamed: Vec<GameId> = self.column(
            "UPDATE record SET name = ? WHERE player = ? AND name GLOB 'guest-[0-9]*' RETURNING id",
            params![name, player],
        )?;
        for game in renamed {
            if let Some(kind) = self.top_ten_of(game)? {
                self.publish(kind)?;
            }
        }
        Ok(())
    }

    /// An empty table is left alone, so that a second `clear` cannot destroy the first one's undo.
    pub fn clear(&mut self, scope: Scope) -> Result<()> {
        for TableRow { kind, shown, cleared, .. } in TableRow::of(self.sql, scope)? {
            if !self.top_games(shown)?.is_empty() || self.has_rankings(shown)? {
                if let Some(cleared_earlier) = cleared {
                    self.drop_rankings(cleared_earlier)?;
                }
                let list = self.next_serial();
                self.set_tops(shown, &[])?;
                self.set_lists(kind, list, Some(shown))?;
                self.note_change(kind)?;
            }
        }
        Ok(())
    }

    pub fn restore(&mut self, scope: Scope) -> Result<()> {
        for TableRow { kind, shown, cleared, .. } in TableRow::of(self.sql, scope)? {
            let Some(cleared) = cleared else { continue };
            self.run("UPDATE record SET list = ? WHERE list = ?", [cleared, shown])?;
            self.merge_rankings(kind, shown, cleared)?;
            self.set_tops(shown, &[])?;
            self.set_lists(kind, cleared, None)?;
            self.update_top_ten(kind, cleared)?;
        }
        Ok(())
    }

    fn set_lists(&self, kind: Kind, shown: u64, cleared: Option<u64>) -> Result<()> {
        let update = "UPDATE tables SET list = ?, cleared_list = ? WHERE kind = ?";
        self.run(update, params![shown, cleared, Text(kind)])
    }

    fn set_tops(&mut self, list: u64, games: &[GameId]) -> Result<()> {
        let was_filled = self.run_counting("DELETE FROM tops WHERE list = ?", [list])? > 0;
        for game in games {
            self.run("INSERT INTO tops VALUES (?, ?)", params![game, list])?;
        }
        let filled = self.totals.filled_tables + usize::from(!games.is_empty());
        self.totals.filled_tables = filled.saturating_sub(was_filled.into());
        Ok(())
    }

    fn top_games(&self, list: u64) -> Result<Vec<GameId>> {
        self.column("SELECT game FROM tops WHERE list = ? ORDER BY game", [list])
    }

    /// Returns the kind of the top ten in which a game stands.
    fn top_ten_of(&self, game: GameId) -> Result<Option<Kind>> {
        let query = "SELECT kind FROM tops JOIN record ON id = game WHERE game = ?";
        self.one(query, [game], |row| row.get(0).map(|Text(kind)| kind))
    }

    fn note_change(&mut self, kind: Kind) -> Result<()> {
        let changed = self.next_serial();
        self.run("UPDATE tables SET changed = ? WHERE kind = ?", params![changed, Text(kind)])?;
        self.publish(kind)
    }

    /// Adds the table as it is now to what the commit tells the server.
    pub fn publish(&mut self, kind: Kind) -> Result<()> {
        for row in TableRow::of(self.sql, Scope::One(kind))? {
            self.committed.tables.push(row.table(self.sql)?);
        }
        Ok(())
    }
}
