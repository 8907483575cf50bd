//! One commit: every change of a batch, and the tidying that keeps the file within its bounds.

use rusqlite::{Connection, ErrorCode, TransactionBehavior, params};

use super::encoding::{Blob, Text};
use super::{Batch, Change, Database, PlayerRow, acts};
use crate::game::Ending;
use crate::ids::GameId;
use crate::leaderboard::Table;
use crate::matches::{Finished, GameEntry, OpenGame};
use crate::players::log;
use crate::time::Timestamp;

/// The journal may grow by this, and by its own size, before it is compacted.
const JOURNAL_SLACK: usize = 256 * 1024;
/// The most games that one commit deletes, so that nobody waits long for it.
const MAX_PRUNED: u64 = 10_000;
/// The most players who are remembered although they have no game.
const MAX_IDLE_PLAYERS: u64 = 100_000;

/// What every commit notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// No larger numbers have been given out.
    pub callers: u64,
    pub games: u64,
    pub now: Timestamp,
}

#[derive(Debug, Default)]
pub struct Committed {
    pub tables: Vec<Table>,
    /// The games that the file refused.
    pub lost: Vec<GameId>,
}

/// Figures that would take long to count.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    /// Orders the games' ends and the tables' changes, and numbers the lists.
    serial: u64,
    recorded: u64,
    pub filled_tables: usize,
    /// The bytes until the journal is compacted.
    journal_room: usize,
    /// Since the idle players were last counted.
    players_saved: u64,
}

/// A transaction in progress.
pub(super) struct Writing<'a> {
    pub sql: &'a Connection,
    pub tally: Tally,
    pub done: Committed,
    now: Timestamp,
}

impl Database {
    /// A change that the file refuses is left out, and does not fail the others. An error means
    /// that the disk has failed, and that the same batch can be tried again.
    pub(super) fn commit(
        &mut self,
        batch: &Batch,
        stamp: Stamp,
        max_games: u64,
    ) -> rusqlite::Result<Committed> {
        let mut attempt = |is_careful: bool| {
            let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut writing = Writing::begin(&transaction, stamp.now)?;
            writing.step(is_careful, |writing| writing.append_acts(batch))?;
            for change in batch.changes() {
                if !writing.step(is_careful, |writing| writing.apply(change))? {
                    writing.note_loss(change);
                }
            }
            writing.step(is_careful, |writing| writing.tidy(max_games))?;
            let done = writing.end(stamp)?;
            transaction.commit().map(|()| done)
        };
        attempt(false)
            .or_else(|error| if is_the_disks(&error) { Err(error) } else { attempt(true) })
    }
}

fn is_the_disks(error: &rusqlite::Error) -> bool {
    use ErrorCode::{ConstraintViolation, DatabaseCorrupt, TooBig, TypeMismatch, Unknown};
    !matches!(
        error.sqlite_error_code(),
        None | Some(ConstraintViolation | DatabaseCorrupt | TooBig | TypeMismatch | Unknown)
    )
}

impl<'a> Writing<'a> {
    fn begin(sql: &'a Connection, now: Timestamp) -> rusqlite::Result<Self> {
        let (serial, recorded, filled_tables, journal_room, players_saved) = sql
            .prepare_cached(
                "SELECT serial, recorded, filled_tables, journal_room, players_saved FROM tally",
            )?
            .query_one([], |row| row.try_into())?;
        let tally = Tally { serial, recorded, filled_tables, journal_room, players_saved };
        Ok(Self { sql, tally, done: Committed::default(), now })
    }

    fn end(self, Stamp { callers, games, now }: Stamp) -> rusqlite::Result<Committed> {
        let Tally { serial, recorded, filled_tables, journal_room, players_saved } = self.tally;
        self.run(
            "UPDATE tally SET callers = ?, games = ?, alive = ?, serial = ?, recorded = ?,
                filled_tables = ?, journal_room = ?, players_saved = ?",
            params![
                callers,
                games,
                now,
                serial,
                recorded,
                filled_tables,
                journal_room,
                players_saved
            ],
        )?;
        Ok(self.done)
    }

    pub fn run(&self, statement: &str, values: impl rusqlite::Params) -> rusqlite::Result<usize> {
        self.sql.prepare_cached(statement)?.execute(values)
    }

    /// A number larger than any before it.
    pub fn serial(&mut self) -> u64 {
        self.tally.serial += 1;
        self.tally.serial
    }

    /// With care, a step that the file refuses is undone. Tells whether the step was done.
    fn step(
        &mut self,
        is_careful: bool,
        step: impl FnOnce(&mut Self) -> rusqlite::Result<()>,
    ) -> rusqlite::Result<bool> {
        if !is_careful {
            return step(self).map(|()| true);
        }
        let (tally, tables) = (self.tally, self.done.tables.len());
        self.sql.execute_batch("SAVEPOINT step")?;
        match step(self) {
            Ok(()) => self.sql.execute_batch("RELEASE step").map(|()| true),
            Err(error) if is_the_disks(&error) => Err(error),
            Err(error) => {
                tracing::error!(event = "store_failed", error = %error);
                self.tally = tally;
                self.done.tables.truncate(tables);
                self.sql.execute_batch("ROLLBACK TO step; RELEASE step").map(|()| false)
            }
        }
    }

    fn note_loss(&mut self, change: &Change) {
        if let Change::Game(GameEntry::Ended(game)) = change {
            log!(error, game.who, "score_lost", table = %game.record.deal.kind(), score = game.score());
            self.done.lost.extend(game.id);
            // Its board will be told all the same, so it must not go on after a restart.
            self.run("DELETE FROM open_games WHERE id = ?", [game.id]).ok();
        }
    }

    fn append_acts(&mut self, batch: &Batch) -> rusqlite::Result<()> {
        let size = acts::append(self.sql, &batch.acts)?;
        self.tally.journal_room = self.tally.journal_room.saturating_sub(size);
        Ok(())
    }

    fn apply(&mut self, change: &Change) -> rusqlite::Result<()> {
        match change {
            Change::Game(GameEntry::Dealt(game) | GameEntry::Changed(game)) => self.keep_open(game),
            Change::Game(GameEntry::Ended(game)) => self.record(game),
            // A batch has these in other forms.
            Change::Game(GameEntry::Acted(..)) | Change::Heartbeat => Ok(()),
            Change::Player(player) => self.save(player),
            Change::Room(code, Some(state)) => {
                self.run("REPLACE INTO rooms VALUES (?, ?)", params![Text(code), state]).map(drop)
            }
            Change::Room(code, None) => {
                self.run("DELETE FROM rooms WHERE code = ?", [Text(code)]).map(drop)
            }
            Change::Rename(game, name) => self.rename(*game, name),
            Change::Christen(player, name) => self.christen(*player, name),
            Change::Remove(game) => self.remove(*game),
            Change::Clear(scope) => self.clear(*scope),
            Change::Restore(scope) => self.restore(*scope),
            Change::Ban(address, true) => {
                self.run("REPLACE INTO bans VALUES (?)", [Text(address)]).map(drop)
            }
            Change::Ban(address, false) => {
                self.run("DELETE FROM bans WHERE address = ?", [Text(address)]).map(drop)
            }
        }
    }

    fn keep_open(&self, game: &OpenGame) -> rusqlite::Result<()> {
        let OpenGame { id, who, stakes, deal, started, code, parked } = game;
        let (room, code) = (stakes.secret_of().map(Text), code.map(Text));
        let (peer, stakes, deal) = (Text(who.peer), <&str>::from(stakes), Text(deal));
        self.run(
            "REPLACE INTO open_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                id,
                who.id,
                who.name,
                who.connection,
                peer,
                stakes,
                room,
                deal,
                started,
                code,
                parked
            ],
        )
        .map(drop)
    }

    fn record(&mut self, game: &Finished) -> rusqlite::Result<()> {
        let Finished { id, who, stakes, record, ending, started, ended } = game;
        self.run("DELETE FROM open_games WHERE id = ?", [id])?;
        if record.moves.is_empty() {
            return Ok(());
        }
        let (kind, score, turn) = (record.deal.kind(), game.score(), self.serial());
        let list = if game.is_result() { self.list_with_room(kind)? } else { None };
        let (room, result) = (stakes.secret_of().map(Text), ending.map(Ending::as_str));
        let (stakes, deal, moves) =
            (<&str>::from(stakes), Text(&record.deal), Blob(record.moves.clone()));
        self.run(
            "INSERT INTO record VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?)",
            params![
                id,
                turn,
                who.id,
                who.name,
                Text(kind),
                stakes,
                room,
                result,
                score,
                started,
                ended,
                list,
                deal,
                moves
            ],
        )?;
        self.tally.recorded += 1;
        list.map_or(Ok(()), |list| self.derive(kind, list))
    }

    fn save(&mut self, player: &PlayerRow) -> rusqlite::Result<()> {
        let PlayerRow { id, key, name, watchable, state } = player;
        self.tally.players_saved += 1;
        self.run(
            "REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?)",
            params![id, key, name, watchable, self.now, state],
        )
        .map(drop)
    }

    fn tidy(&mut self, max_games: u64) -> rusqlite::Result<()> {
        if self.tally.journal_room == 0 {
            self.tally.journal_room = acts::compact(self.sql)? + JOURNAL_SLACK;
        }
        if max_games != 0 && self.tally.recorded > max_games {
            // A little more than needed, since finding the oldest means passing the top tens' games.
            let excess = self.tally.recorded - max_games + max_games / 1000;
            self.tally.recorded -= self.run(
                "DELETE FROM record WHERE id IN
                 (SELECT id FROM record WHERE id NOT IN (SELECT game FROM tops) ORDER BY id LIMIT ?)",
                [excess.min(MAX_PRUNED)],
            )? as u64;
        }
        if self.tally.players_saved >= MAX_IDLE_PLAYERS / 10 {
            self.tally.players_saved = 0;
            self.run(
                "DELETE FROM players WHERE id IN
                 (SELECT id FROM players
                  WHERE NOT EXISTS (SELECT 1 FROM record WHERE player = players.id)
                      AND id NOT IN (SELECT player FROM open_games)
                  ORDER BY seen DESC, id DESC LIMIT -1 OFFSET ?)",
                [MAX_IDLE_PLAYERS],
            )?;
        }
        Ok(())
    }
}
