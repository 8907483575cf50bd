//! One commit: every change of a batch, and the tidying that keeps the file within its bounds.

use rusqlite::{Connection, ErrorCode, TransactionBehavior, params};

use super::encoding::Text;
use super::{Batch, Change, Database, acts};
use crate::ids::GameId;
use crate::leaderboard::Table;
use crate::matches::GameEntry;
use crate::players::log;
use crate::time::{RunningTime, Timestamp};

/// The journal may grow by this, and by its own size, before it is compacted.
const JOURNAL_SLACK: usize = 256 * 1024;

/// What every commit notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// No larger numbers have been given out.
    pub callers: u64,
    pub games: u64,
    pub now: Timestamp,
    /// Only this date is stored, so that a restart does not make a wrong one believed.
    pub settled: Timestamp,
    pub running: RunningTime,
}

impl Stamp {
    /// The date of something that has just happened.
    pub fn date_of(self, time: RunningTime) -> Timestamp {
        Timestamp(self.now.0.saturating_sub((self.running - time).as_millis() as u64))
    }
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
    pub recorded: u64,
    pub filled_tables: usize,
    /// The bytes until the journal is compacted.
    journal_room: usize,
    /// Since the idle players were last counted.
    pub players_saved: u64,
}

/// A transaction in progress.
pub(super) struct Writing<'a> {
    pub sql: &'a Connection,
    pub tally: Tally,
    pub done: Committed,
    pub stamp: Stamp,
    /// When today began.
    pub midnight: Timestamp,
}

impl Database {
    /// A change that the file refuses is left out, and does not fail the others. An error means
    /// that the disk has failed, and that the same batch can be tried again.
    pub(super) fn commit(
        &mut self,
        batch: &Batch,
        stamp: Stamp,
        midnight: Timestamp,
        max_games: u64,
    ) -> rusqlite::Result<Committed> {
        let mut attempt = |is_careful: bool| {
            let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut writing = Writing::begin(&transaction, stamp, midnight)?;
            writing.step(is_careful, |writing| writing.append_acts(batch))?;
            for change in batch.changes() {
                if !writing.step(is_careful, |writing| writing.apply(change))? {
                    writing.note_loss(change);
                }
            }
            writing.step(is_careful, |writing| writing.tidy(max_games))?;
            let done = writing.end()?;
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
    pub fn begin(sql: &'a Connection, stamp: Stamp, midnight: Timestamp) -> rusqlite::Result<Self> {
        let (serial, recorded, filled_tables, journal_room, players_saved) = sql
            .prepare_cached(
                "SELECT serial, recorded, filled_tables, journal_room, players_saved FROM tally",
            )?
            .query_one([], |row| row.try_into())?;
        let tally = Tally { serial, recorded, filled_tables, journal_room, players_saved };
        Ok(Self { sql, tally, done: Committed::default(), stamp, midnight })
    }

    pub fn end(self) -> rusqlite::Result<Committed> {
        let Stamp { callers, games, settled, running, .. } = self.stamp;
        let Tally { serial, recorded, filled_tables, journal_room, players_saved } = self.tally;
        self.run(
            "UPDATE tally SET callers = ?, games = ?, alive = ?, running = ?, serial = ?, recorded = ?,
                filled_tables = ?, journal_room = ?, players_saved = ?",
            params![
                callers,
                games,
                settled,
                running,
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
            log!(error, game.who, in game.tag(), "score_lost", score = game.score);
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

    pub fn apply(&mut self, change: &Change) -> rusqlite::Result<()> {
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
            Change::Challenge(challenge) => self.open_challenge(challenge),
            Change::Reschedule(code, closes) => {
                let update = "UPDATE challenges SET closes = ? WHERE code = ?";
                self.run(update, params![closes, Text(code)]).map(drop)
            }
            Change::MakeFinal(code) => self
                .run("UPDATE challenges SET is_final = 1 WHERE code = ?", [Text(code)])
                .map(drop),
            Change::Withdraw(code) => self.withdraw(*code),
            &Change::GiveBack { code, player, last_game } => {
                self.give_back(code, player, last_game)
            }
            Change::Move(player, class) => self.move_to(*player, class),
            Change::Rekey(player, key) => self.rekey(*player, *key),
            Change::Tie(key, to) => self.tie(*key, *to),
            Change::Forget(player) => self.forget(*player).and_then(|()| self.blank_requests()),
            Change::Answer(request, verdict) => self.answer(*request, verdict),
            Change::Rename(game, name) => self.rename(*game, name),
            Change::RenameGuestResults(player, name) => self.rename_guest_results(*player, name),
            Change::GiveName(player, name) => self.give_name(*player, name),
            Change::Remove(removal, name) => self.remove(removal, name),
            Change::Undo(removal) => self.undo(removal),
            Change::Wall(feature) => {
                self.run("UPDATE rulings SET wall = ?", [Text(feature)]).map(drop)
            }
            Change::MembersOnly(on) => {
                self.run("UPDATE rulings SET members_only = ?", [on]).map(drop)
            }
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

    fn tidy(&mut self, max_games: u64) -> rusqlite::Result<()> {
        if self.tally.journal_room == 0 {
            self.tally.journal_room = acts::compact(self.sql)? + JOURNAL_SLACK;
        }
        self.drop_past_days()?;
        self.prune_record(max_games)?;
        self.prune_players()
    }
}
