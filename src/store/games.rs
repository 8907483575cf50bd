//! Games as they are written: those that can go on, and those that have ended.

use std::sync::LazyLock;

use rusqlite::params;

use super::database::Queries;
use super::encoding::{Blob, Text};
use super::error::Result;
use super::transaction::Transaction;
use super::{costs, members, rulings};
use crate::game::Ending;
use crate::matches::{Finished, OpenGame, Stakes};
use crate::time::Timestamp;

/// Inserts a game into the record. It is marked as removed if the host has removed all of its
/// player's results while it went on.
static RECORD: LazyLock<String> = LazyLock::new(|| {
    let removed = rulings::removal_number_sql("?3", "?1");
    format!(
        "INSERT INTO record
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {removed},
            ?, ?, ?, ?, ?, ?, NULL, NULL, ?, ?, NULL, ?, 0)"
    )
});

impl Transaction<'_> {
    /// A game keeps the dates of its deal and its last move, however often it is parked.
    pub fn keep_open(&self, game: &OpenGame) -> Result<()> {
        let OpenGame { id, who, stakes, deal, started, code, parked } = game;
        if let Some(code) = stakes.challenge() {
            self.begin_try(code, game)?;
        }
        let last_move = parked.map(|parked| parked.last_move);
        self.run(
            "INSERT INTO open_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET player = ?2, name = ?3, connection = ?4, peer = ?5,
                stakes = ?6, room = ?7, code = ?10, parked = ?11, unaided = ?15,
                last_move = coalesce(?13, last_move),
                last_move_date = iif(?13 IS NULL OR ?13 = last_move, last_move_date, ?14)",
            params![
                id,
                who.id,
                who.name,
                who.connection,
                Text(who.peer),
                <&str>::from(stakes),
                stakes.code(),
                Text(deal),
                self.stamp.date_of(*started),
                code.map(Text),
                parked.map(|parked| parked.since),
                started,
                last_move,
                last_move.map(|time| self.stamp.date_of(time)),
                stakes.unaided(),
            ],
        )
    }

    /// Deletes a game from `open_games`, and returns the dates of its start and its end.
    fn close(&self, game: &Finished) -> Result<[Timestamp; 2]> {
        let close = "DELETE FROM open_games WHERE id = ?1
                     RETURNING started, iif(?2 AND last_move = ?3, last_move_date, NULL)";
        let values = params![game.id, game.has_expired, game.ended];
        let stored: Option<(Timestamp, Option<Timestamp>)> =
            self.one(close, values, |row| row.try_into())?;
        let (started, last_move) = stored.unwrap_or((self.stamp.date_of(game.started), None));
        let ended = last_move.unwrap_or(self.stamp.date_of(game.ended));
        // A game that was dealt while the date was ahead does not start after its end.
        Ok([started.min(ended), ended])
    }

    pub fn record(&mut self, game: &Finished) -> Result<()> {
        let Finished { id, who, stakes, record, ending, score, rival, .. } = game;
        let [started, ended] = self.close(game)?;
        if let Some(code) = stakes.challenge() {
            self.end_try(code, game, started, ended)?;
        }
        if !game.is_for_the_record() {
            return Ok(());
        }
        let kind = record.deal.kind();
        let turn = self.next_serial();
        let counts = game.counts_as();
        let member = self.member(who.id)?;
        let competes = game.is_result() && !member.as_ref().is_some_and(|member| member.is_program);
        let has_season = counts.is_some() || *stakes == Stakes::RatedDuel;
        let table = if competes {
            self.list_with_room(kind)?
        } else if has_season {
            self.list_for_an_average(kind)?
        } else {
            None
        };
        let list = table.filter(|_| competes);
        let season = table.filter(|_| has_season);
        self.run(
            &RECORD,
            params![
                id,
                turn,
                who.id,
                who.name,
                Text(kind),
                <&str>::from(stakes),
                stakes.code(),
                ending.map(Ending::as_str),
                score,
                started,
                ended,
                list,
                Text(&record.deal),
                Blob(record.moves.clone()),
                season,
                counts,
                members::tier(member.as_ref()),
                rival,
                game.seconds(),
                stakes.unaided(),
                costs::urgency(game, member.as_ref()),
            ],
        )?;
        self.totals.recorded += 1;
        if member.is_some() {
            self.run("UPDATE members SET games = games + 1 WHERE player = ?", [who.id])?;
        }
        match (season, id.zip(*rival)) {
            (Some(season), Some(games)) => self.rate(season, games.into())?,
            (Some(season), None) if counts.is_some() => self.derive_average(season, who.id)?,
            _ => {}
        }
        let Some((list, id)) = list.zip(*id) else { return Ok(()) };
        self.enter_today(id)?;
        self.update_top_ten(kind, list)
    }
}
