//! The final tables of past tournaments and series, and the ratings that seed a new tournament.

use std::collections::HashMap;

use rusqlite::{Row, params};

use super::database::{Database, Queries};
use super::encoding::Text;
use super::error::Result;
use super::rankings;
use super::transaction::Transaction;
use crate::coach::Level;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::leaderboard::rankings::Ranking;
use crate::matches::{FinalRow, FinalTable};
use crate::paging::Page;
use crate::players::RoomCode;
use crate::time::Timestamp;

/// This many of the players' own are kept. The host's all stay, so players cannot push them out.
const MAX_FINALS: u32 = 1000;

/// Leaves out the players whom the host has removed, during their tournament or since.
const SHOWN_PLACES: &str = "
    FROM places
    LEFT JOIN members USING (player) LEFT JOIN given_names USING (player)
    WHERE final = ?1 AND NOT EXISTS (
        SELECT 1 FROM removals
        WHERE removals.player = places.player AND with_earlier AND number >= first_removal
    )";

#[derive(Clone, Debug)]
pub struct PastFinal {
    pub table: FinalTable,
    pub ended: Timestamp,
    /// The table may have been cut to fewer rows than this.
    pub players: usize,
}

impl Database {
    /// Returns a page of all finals, or of those that had this code, the latest first. Each has at
    /// most `most_rows` rows.
    pub fn finals(
        &self,
        code: Option<RoomCode>,
        (page, size): (usize, usize),
        most_rows: usize,
    ) -> Result<Page<PastFinal>> {
        let (wanted, code) = ("FROM finals WHERE ?1 IS NULL OR code = ?1", code.map(Text));
        let total = self.value(&format!("SELECT count(*) {wanted}"), [&code])?;
        let mut page = Page::empty(page, size, total);
        let query = format!("SELECT * {wanted} ORDER BY id DESC LIMIT ?2 OFFSET ?3");
        let values = params![code, size.min(total), page.skipped(size).min(total)];
        for (id, ended, mut table) in self.all(&query, values, final_without_rows)? {
            let players: usize = self.value(&format!("SELECT count(*) {SHOWN_PLACES}"), [id])?;
            let rows = format!(
                "SELECT place, player, coalesce(members.name, given_names.name, places.name),
                    bot, points, buchholz
                 {SHOWN_PLACES} ORDER BY place LIMIT ?2"
            );
            table.rows = self.all(&rows, params![id, most_rows.min(players)], final_row)?;
            page.items.push(PastFinal { table, ended, players });
        }
        Ok(page)
    }

    /// Returns the duel ratings of those of the players who have one.
    pub fn ratings(&self, players: &[PlayerId]) -> Result<HashMap<PlayerId, i32>> {
        let query = "SELECT -score FROM rankings JOIN tables USING (list)
                     WHERE kind = ? AND ranking IN (?, ?) AND player = ?";
        let [people, programs] =
            [Ranking::Rating, Ranking::Bots].map(|it| rankings::key(it, Timestamp::default()));
        let mut ratings = HashMap::new();
        for &player in players {
            let values = params![Text(Kind::USUAL_DUEL), people, programs, player];
            ratings.extend(self.one(query, values, |row| Ok((player, row.get::<_, i32>(0)?)))?);
        }
        Ok(ratings)
    }
}

impl Transaction<'_> {
    pub fn keep_final(&self, table: &FinalTable) -> Result<()> {
        let FinalTable { code, format, kind, rounds, is_hosted, has_champion, rows } = table;
        let id: u64 = self.value(
            "INSERT INTO finals VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            params![
                Text(code),
                format.map(Text),
                Text(kind),
                rounds,
                self.stamp.now,
                is_hosted,
                has_champion
            ],
        )?;
        for FinalRow { place, id: player, name, bot, points, buchholz, removed_by } in rows {
            // A bot has a number only within its room.
            let player = if bot.is_some() { PlayerId::NOBODY } else { *player };
            let values = params![
                id,
                place,
                player,
                name,
                bot.map(<&str>::from),
                points,
                buchholz,
                removed_by
            ];
            let insert = "INSERT INTO places
                SELECT ?, ?, ?, ?, ?, ?, ?, coalesce(?, last_removal + 1) FROM rulings";
            self.run(insert, values)?;
        }
        let old = "SELECT id FROM finals WHERE NOT is_hosted ORDER BY id DESC LIMIT -1 OFFSET ?";
        self.run(&format!("DELETE FROM places WHERE final IN ({old})"), [MAX_FINALS])?;
        self.run(&format!("DELETE FROM finals WHERE id IN ({old})"), [MAX_FINALS])
    }
}

fn final_without_rows(row: &Row<'_>) -> rusqlite::Result<(u64, Timestamp, FinalTable)> {
    let (id, Text(code), format, Text(kind), rounds, ended, is_hosted, has_champion) =
        row.try_into()?;
    let format = Option::map(format, |Text(format)| format);
    Ok((
        id,
        ended,
        FinalTable { code, format, kind, rounds, is_hosted, has_champion, rows: Vec::new() },
    ))
}

fn final_row(row: &Row<'_>) -> rusqlite::Result<FinalRow> {
    let (place, id, name, bot, points, buchholz) = row.try_into()?;
    let bot = Option::map(bot, |Text(level): Text<Level>| level);
    Ok(FinalRow { place, id, name, bot, points, buchholz, removed_by: None })
}
