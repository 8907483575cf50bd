//! The open games' moves and marks. One row for a whole batch costs far less than one for each game.
//!
//! A row has a run for each game: the game's id in 8 bytes, a count in 4 bytes, and that many acts.
//! The numbers are little-endian.

use std::collections::{BTreeMap, HashSet};

use rusqlite::Connection;
use rusqlite::types::FromSqlError;

use super::encoding::Pair;
use crate::ids::GameId;
use crate::matches::Act;

/// Writes a batch's acts as one row, and returns its size in bytes.
pub fn append(sql: &Connection, acts: &[(GameId, Act)]) -> rusqlite::Result<usize> {
    let mut acts = acts.to_vec();
    acts.sort_by_key(|&(game, _)| game);
    insert(sql, &acts)
}

/// Returns the acts of each open game, in the order in which they were made.
pub fn read(sql: &Connection) -> rusqlite::Result<BTreeMap<GameId, Vec<Act>>> {
    let acts = of_open_games(sql)?;
    Ok(by_game(&acts).map(|(game, run)| (game, run.collect())).collect())
}

/// Leaves one row with only what is still needed, and returns its size.
pub fn compact(sql: &Connection) -> rusqlite::Result<usize> {
    let mut acts = of_open_games(sql)?;
    // Of a cell's marks, only the last counts.
    let mut marked = HashSet::new();
    acts.reverse();
    acts.retain(|&(game, act)| match act {
        Act::Mark(cell, _) => marked.insert((game, cell)),
        Act::Move(_) => true,
    });
    acts.reverse();
    sql.execute("DELETE FROM journal", [])?;
    insert(sql, &acts)
}

/// Reads the open games' acts into one list, sorted by game. Thousands of small lists would leave
/// the heap larger for good.
fn of_open_games(sql: &Connection) -> rusqlite::Result<Vec<(GameId, Act)>> {
    let mut open = sql.prepare_cached("SELECT id FROM open_games ORDER BY id")?;
    let open: Vec<GameId> = open.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let mut rows = sql.prepare_cached("SELECT acts FROM journal ORDER BY batch")?;
    let mut rows = rows.query([])?;
    let mut acts = Vec::new();
    while let Some(row) = rows.next()? {
        read_row(row.get_ref(0)?.as_blob()?, &open, &mut acts).ok_or(FromSqlError::InvalidType)?;
    }
    acts.sort_by_key(|&(game, _)| game);
    Ok(acts)
}

fn by_game(
    sorted: &[(GameId, Act)],
) -> impl Iterator<Item = (GameId, impl ExactSizeIterator<Item = Act>)> {
    let runs = sorted.chunk_by(|one, other| one.0 == other.0);
    runs.map(|run| (run[0].0, run.iter().map(|&(_, act)| act)))
}

fn insert(sql: &Connection, sorted: &[(GameId, Act)]) -> rusqlite::Result<usize> {
    let mut row = Vec::new();
    for (game, run) in by_game(sorted) {
        row.extend(game.0.to_le_bytes());
        row.extend((run.len() as u32).to_le_bytes());
        row.extend(run.flat_map(Act::to_pair));
    }
    if !row.is_empty() {
        sql.prepare_cached("INSERT INTO journal (acts) VALUES (?)")?.execute([&row])?;
    }
    Ok(row.len())
}

fn read_row(mut row: &[u8], open: &[GameId], acts: &mut Vec<(GameId, Act)>) -> Option<()> {
    while !row.is_empty() {
        let (game, rest) = row.split_first_chunk()?;
        let (count, rest) = rest.split_first_chunk()?;
        let (run, rest) = rest.split_at_checked(2 * u32::from_le_bytes(*count) as usize)?;
        let game = GameId(u64::from_le_bytes(*game));
        if open.binary_search(&game).is_ok() {
            for &pair in run.as_chunks().0 {
                acts.push((game, Act::from_pair(pair)?));
            }
        }
        row = rest;
    }
    Some(())
}
