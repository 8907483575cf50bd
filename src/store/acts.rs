//! The open games' moves and marks. One row for a whole batch costs far less than one for each game.
//!
//! A row is runs of a game's id (8 bytes), a count (4 bytes, both little-endian) and that many acts.

use std::collections::{BTreeMap, HashSet};

use rusqlite::Connection;
use rusqlite::types::FromSqlError;

use super::encoding::Pair;
use crate::ids::GameId;
use crate::matches::Act;

/// Returns the size of the row.
pub fn append(sql: &Connection, acts: &[(GameId, Act)]) -> rusqlite::Result<usize> {
    let (mut acts, mut row) = (acts.to_vec(), Vec::new());
    acts.sort_by_key(|&(game, _)| game);
    for run in acts.chunk_by(|one, other| one.0 == other.0) {
        write_run(run[0].0, run.iter().map(|&(_, act)| act), &mut row);
    }
    insert(sql, &row)
}

/// The acts of each open game, in order.
pub fn read(sql: &Connection) -> rusqlite::Result<BTreeMap<GameId, Vec<Act>>> {
    let mut open = sql.prepare_cached("SELECT id FROM open_games")?;
    let open = open.query_map([], |row| Ok((row.get(0)?, Vec::new())))?;
    let mut games = open.collect::<rusqlite::Result<BTreeMap<GameId, Vec<Act>>>>()?;
    let mut rows = sql.prepare_cached("SELECT acts FROM journal ORDER BY batch")?;
    let mut rows = rows.query([])?;
    while let Some(row) = rows.next()? {
        read_row(row.get_ref(0)?.as_blob()?, &mut games).ok_or(FromSqlError::InvalidType)?;
    }
    Ok(games)
}

/// Leaves one row with only what is still needed, and returns its size.
pub fn compact(sql: &Connection) -> rusqlite::Result<usize> {
    let mut row = Vec::new();
    for (game, mut acts) in read(sql)? {
        // Of a cell's marks, only the last counts.
        let mut marked = HashSet::new();
        acts.reverse();
        acts.retain(|act| !matches!(act, Act::Mark(cell, _) if !marked.insert(*cell)));
        write_run(game, acts.into_iter().rev(), &mut row);
    }
    sql.execute("DELETE FROM journal", [])?;
    insert(sql, &row)
}

fn insert(sql: &Connection, row: &[u8]) -> rusqlite::Result<usize> {
    if !row.is_empty() {
        sql.prepare_cached("INSERT INTO journal (acts) VALUES (?)")?.execute([row])?;
    }
    Ok(row.len())
}

fn write_run(game: GameId, acts: impl ExactSizeIterator<Item = Act>, row: &mut Vec<u8>) {
    row.extend(game.0.to_le_bytes());
    row.extend((acts.len() as u32).to_le_bytes());
    row.extend(acts.flat_map(Act::to_pair));
}

fn read_row(mut row: &[u8], games: &mut BTreeMap<GameId, Vec<Act>>) -> Option<()> {
    while !row.is_empty() {
        let (game, rest) = row.split_first_chunk()?;
        let (count, rest) = rest.split_first_chunk()?;
        let (run, rest) = rest.split_at_checked(2 * u32::from_le_bytes(*count) as usize)?;
        if let Some(acts) = games.get_mut(&GameId(u64::from_le_bytes(*game))) {
            for &pair in run.as_chunks().0 {
                acts.push(Act::from_pair(pair)?);
            }
        }
        row = rest;
    }
    Some(())
}
