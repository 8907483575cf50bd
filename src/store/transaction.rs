//! A commit in progress. Each subject's file adds the methods that write its own tables.

use rusqlite::{Connection, Params, params};

use super::database::Queries;
use super::error::Result;
use crate::ids::GameId;
use crate::leaderboard::Table;
use crate::time::{RunningTime, Timestamp};

/// The server's counters and clock, which every commit stores so that the next start goes on from them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CommitStamp {
    /// No connection or player has a larger id than this.
    pub callers: u64,
    /// No game has a larger id than this.
    pub games: u64,
    pub now: Timestamp,
    /// The date without any recent jump ahead. This is stored rather than `now`, so that a restart
    /// does not make a wrong date believed.
    pub settled: Timestamp,
    pub running: RunningTime,
}

impl CommitStamp {
    /// Converts a recent running time to a date.
    pub fn date_of(self, time: RunningTime) -> Timestamp {
        Timestamp(self.now.0.saturating_sub((self.running - time).as_millis() as u64))
    }
}

/// What the server has to learn from a commit.
#[derive(Debug, Default)]
pub struct Committed {
    /// The top tens that have changed.
    pub tables: Vec<Table>,
    /// The games that the file refused.
    pub lost: Vec<GameId>,
}

/// Figures that would take long to count at each commit. They are kept in the table `tally`.
#[derive(Clone, Copy)]
pub(super) struct Totals {
    /// The last number from [`Transaction::next_serial`].
    serial: u64,
    /// The number of games in the record.
    pub recorded: u64,
    /// The number of top tens that have an entry.
    pub filled_tables: usize,
    /// The bytes that the table `journal` may still grow by before it is compacted.
    pub journal_room: usize,
    /// The number of saves since idle players were last pruned.
    pub players_saved: u64,
}

pub(super) struct Transaction<'a> {
    pub sql: &'a Connection,
    pub totals: Totals,
    pub committed: Committed,
    pub stamp: CommitStamp,
    /// The time at which today began.
    pub midnight: Timestamp,
}

impl<'a> Transaction<'a> {
    pub fn begin(sql: &'a Connection, stamp: CommitStamp, midnight: Timestamp) -> Result<Self> {
        let query =
            "SELECT serial, recorded, filled_tables, journal_room, players_saved FROM tally";
        let (serial, recorded, filled_tables, journal_room, players_saved) =
            sql.prepare_cached(query)?.query_one([], |row| row.try_into())?;
        let totals = Totals { serial, recorded, filled_tables, journal_room, players_saved };
        Ok(Self { sql, totals, committed: Committed::default(), stamp, midnight })
    }

    pub fn end(self) -> Result<Committed> {
        let CommitStamp { callers, games, settled, running, .. } = self.stamp;
        let Totals { serial, recorded, filled_tables, journal_room, players_saved } = self.totals;
        self.run(
            "UPDATE tally SET callers = ?, games = ?, alive = ?, running = ?, serial = ?, recorded = ?,
                filled_tables = ?, journal_room = ?, players_saved = ?",
            params![callers, games, settled, running, serial, recorded, filled_tables, journal_room, players_saved],
        )?;
        Ok(self.committed)
    }

    pub fn run(&self, statement: &str, values: impl Params) -> Result<()> {
        self.run_counting(statement, values)?;
        Ok(())
    }

    /// Runs a statement, and returns the number of rows that it has changed.
    pub fn run_counting(&self, statement: &str, values: impl Params) -> Result<usize> {
        Ok(self.sql.prepare_cached(statement)?.execute(values)?)
    }

    /// Returns a number larger than any before. These order the games' ends and the tables' changes,
    /// and number the lists.
    pub fn next_serial(&mut self) -> u64 {
        self.totals.serial += 1;
        self.totals.serial
    }
}

impl Queries for Transaction<'_> {
    fn connection(&self) -> &Connection {
        self.sql
    }
}
