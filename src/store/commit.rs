//! One commit: every change of a batch, and the tidying that keeps the file within its bounds.

use std::time::Instant;

use rusqlite::{TransactionBehavior, params};

use super::acts;
use super::database::Database;
use super::encoding::Text;
use super::error::Result;
use super::journal::{Batch, Change};
use super::transaction::{CommitStamp, Committed, Transaction};
use crate::matches::GameEntry;
use crate::time::Timestamp;

/// The table `journal` may grow by this many bytes, and by its own size, before it is compacted.
const JOURNAL_SLACK: usize = 256 * 1024;

/// Savepoints cost time, so a batch gets them only after it has failed without.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Isolation {
    None,
    EachStep,
}

impl Database {
    /// A change that the file refuses is left out, and does not fail the others. An error means
    /// that the disk has failed, and that the same batch can be tried again.
    pub(super) fn commit(
        &mut self,
        batch: &Batch,
        stamp: CommitStamp,
        midnight: Timestamp,
        max_games: u64,
    ) -> Result<Committed> {
        let mut attempt = |isolation: Isolation| -> Result<Committed> {
            let sql = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut transaction = Transaction::begin(&sql, stamp, midnight)?;
            transaction.step(isolation, |transaction| transaction.append_acts(batch))?;
            for change in batch.changes() {
                if !transaction.step(isolation, |transaction| transaction.apply(change))? {
                    transaction.note_loss(change);
                }
            }
            transaction.step(isolation, |transaction| transaction.tidy(max_games))?;
            let committed = transaction.end()?;
            sql.commit()?;
            Ok(committed)
        };
        let began = Instant::now();
        let committed = match attempt(Isolation::None) {
            Err(error) if !error.is_disk_failure() => attempt(Isolation::EachStep)?,
            result => result?,
        };
        tracing::debug!(
            event = "committed",
            changes = batch.changes().count(),
            moves = batch.acts.len(),
            micros = began.elapsed().as_micros() as u64,
        );
        Ok(committed)
    }
}

impl Transaction<'_> {
    /// Runs a step, and tells whether it was done. With `Isolation::EachStep`, a step that the file
    /// refuses is rolled back alone.
    fn step(
        &mut self,
        isolation: Isolation,
        step: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<bool> {
        if isolation == Isolation::None {
            step(self)?;
            return Ok(true);
        }
        let totals = self.totals;
        let published = self.committed.tables.len();
        self.sql.execute_batch("SAVEPOINT step")?;
        match step(self) {
            Ok(()) => {
                self.sql.execute_batch("RELEASE step")?;
                Ok(true)
            }
            Err(error) if error.is_disk_failure() => Err(error),
            Err(error) => {
                tracing::error!(event = "store_failed", error = %error);
                self.totals = totals;
                self.committed.tables.truncate(published);
                self.sql.execute_batch("ROLLBACK TO step; RELEASE step")?;
                Ok(false)
            }
        }
    }

    fn note_loss(&mut self, change: &Change) {
        if let Change::Game(GameEntry::Ended(game)) = change {
            tracing::error!(parent: &game.tag().span(&game.who), event = "score_lost", score = game.score);
            self.committed.lost.extend(game.id);
            // The game's board will be revealed all the same, so it must not go on after a restart.
            self.run("DELETE FROM open_games WHERE id = ?", [game.id]).ok();
        }
    }

    fn append_acts(&mut self, batch: &Batch) -> Result<()> {
        let size = acts::append(self.sql, &batch.acts)?;
        self.totals.journal_room = self.totals.journal_room.saturating_sub(size);
        Ok(())
    }

    fn apply(&mut self, change: &Change) -> Result<()> {
        match change {
            Change::Game(GameEntry::Dealt(game) | GameEntry::Changed(game)) => self.keep_open(game),
            Change::Game(GameEntry::Ended(game)) => self.record(game),
            // A batch keeps its acts in a list of their own, and a heartbeat only causes a commit.
            Change::Game(GameEntry::Acted(..)) | Change::Heartbeat => Ok(()),
            Change::Player(player) => self.save(player),
            Change::Room(code, Some(state)) => {
                self.run("REPLACE INTO rooms VALUES (?, ?)", params![Text(code), state])
            }
            Change::Room(code, None) => self.run("DELETE FROM rooms WHERE code = ?", [Text(code)]),
            Change::IdleRacers(games, count) => games.iter().try_for_each(|game| {
                self.run("UPDATE record SET idle_racers = ? WHERE id = ?", params![count, game])
            }),
            Change::Final(table) => self.keep_final(table),
            Change::Challenge(challenge) => self.open_challenge(challenge),
            Change::Reschedule(code, closes) => {
                let update = "UPDATE challenges SET closes = ? WHERE code = ?";
                self.run(update, params![closes, Text(code)])
            }
            Change::MakeFinal(code) => {
                self.run("UPDATE challenges SET is_final = 1 WHERE code = ?", [Text(code)])
            }
            Change::Withdraw(code) => self.withdraw(*code),
            &Change::GiveBack { code, player, last_game } => {
                self.give_back(code, player, last_game)
            }
            Change::Move(player, class) => self.move_to(*player, class),
            Change::Rekey(player, key) => self.rekey(*player, *key),
            Change::Tie(key, to) => self.tie(*key, *to),
            Change::Forget(player) => self.forget(*player),
            Change::Assess(game, assessment) => self.assess(*game, assessment.as_ref()),
            &Change::SchedulePuzzle(player, puzzle, due) => {
                self.schedule_puzzle(player, puzzle, due)
            }
            Change::Rename(game, name) => self.rename(*game, name),
            Change::RenameGuestResults(player, name) => self.rename_guest_results(*player, name),
            Change::GiveName(player, name) => self.give_name(*player, name),
            Change::Remove(removal, name) => self.remove(removal, name),
            Change::Undo(removal) => self.undo(removal),
            Change::Wall(feature) => self.run("UPDATE rulings SET wall = ?", [Text(feature)]),
            Change::MembersOnly(on) => self.run("UPDATE rulings SET members_only = ?", [on]),
            Change::Clear(scope) => self.clear(*scope),
            Change::Restore(scope) => self.restore(*scope),
            Change::Ban(address, true) => self.run("REPLACE INTO bans VALUES (?)", [Text(address)]),
            Change::Ban(address, false) => {
                self.run("DELETE FROM bans WHERE address = ?", [Text(address)])
            }
        }
    }

    fn tidy(&mut self, max_games: u64) -> Result<()> {
        if self.totals.journal_room == 0 {
            self.totals.journal_room = acts::compact(self.sql)? + JOURNAL_SLACK;
        }
        self.drop_past_days()?;
        self.prune_record(max_games)?;
        self.prune_players()
    }
}
