//! Games as they are written: those that can go on, and those that have ended.

use std::sync::LazyLock;

use rusqlite::params;

use super::encoding::{Blob, Text};
use super::writing::Writing;
use super::{members, rulings};
use crate::game::Ending;
use crate::matches::{Finished, OpenGame, Stakes};

/// The host may have removed all of a player's results while this game went on.
static RECORD: LazyLock<String> = LazyLock::new(|| {
    let removed = rulings::mark_of("?3", "?1");
    format!(
        "INSERT INTO record
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {removed}, ?, ?, ?, ?, ?, ?, NULL, NULL)"
    )
});

impl Writing<'_> {
    pub fn keep_open(&self, game: &OpenGame) -> rusqlite::Result<()> {
        let OpenGame { id, who, stakes, deal, started, code, parked } = game;
        stakes.challenge().map_or(Ok(()), |code| self.begin_try(code, game))?;
        let (room, code) = (stakes.code(), code.map(Text));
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

    pub fn record(&mut self, game: &Finished) -> rusqlite::Result<()> {
        let Finished { id, who, stakes, record, ending, score, rival, started, ended } = game;
        self.run("DELETE FROM open_games WHERE id = ?", [id])?;
        stakes.challenge().map_or(Ok(()), |code| self.end_try(code, game))?;
        if !game.is_for_the_record() {
            return Ok(());
        }
        let (kind, turn, counts) = (record.deal.kind(), self.serial(), game.counts_as());
        let member = self.member(who.id)?;
        let competes = game.is_result() && !member.as_ref().is_some_and(|member| member.is_program);
        let has_season = counts.is_some() || *stakes == Stakes::RatedDuel;
        let table = match (competes, has_season) {
            (true, _) => self.list_with_room(kind)?,
            (false, true) => self.list_for_an_average(kind)?,
            (false, false) => None,
        };
        let (list, season) = (table.filter(|_| competes), table.filter(|_| has_season));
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
                rival
            ],
        )?;
        self.tally.recorded += 1;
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
        self.derive(kind, list)
    }
}
