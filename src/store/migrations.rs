//! The data file's formats. Format 1 is copied into the present one, and each later one has a step
//! to the next.

use std::ops::RangeInclusive;

use rusqlite::{Connection, params};

use super::acts;
use super::database::Queries;
use super::encoding::{Blob, Text};
use super::error::Result;
use crate::game::{Cell, Deal, Kind, Move};
use crate::ids::GameId;
use crate::matches::Act;
use crate::players::{Name, ResumeCode};

/// This spells "TRSD", and tells our files from other programs' databases.
pub const APPLICATION_ID: i32 = 0x5452_5344;
/// The present format. An empty file has format 0.
pub const FORMAT: u32 = 9;
/// No release has used these formats, and a file that has one is refused.
pub const UNRELEASED: RangeInclusive<u32> = 2..=5;

/// The steps from format 6 on, each to the next format.
const STEPS: [&str; 3] = [FROM_FORMAT_6, FROM_FORMAT_7, FROM_FORMAT_8];

const SCHEMA: &str = include_str!("schema.sql");

/// Takes an empty file, or one of a released format, to the present format. The caller provides the
/// transaction.
pub fn migrate(sql: &Connection, from: u32) -> Result<()> {
    match from {
        0 => sql.execute_batch(SCHEMA)?,
        1 => from_format_1(sql)?,
        6..FORMAT => sql.execute_batch(&STEPS[from as usize - 6..].concat())?,
        FORMAT => return Ok(()),
        _ => unreachable!("format {from} is refused when the file is opened"),
    }
    sql.pragma_update(None, "application_id", APPLICATION_ID)?;
    sql.pragma_update(None, "user_version", FORMAT)?;
    Ok(())
}

/// Returns the SQL that deletes the games and rooms that can go on, which a backup must not hold. A
/// try stays, since its player has no other.
pub fn forget_open_games(format: u32) -> &'static str {
    match format {
        0 => "",
        1 => "DELETE FROM games",
        _ => {
            "DELETE FROM open_games WHERE stakes NOT IN ('challenge', 'own_board');
            DELETE FROM journal WHERE NOT EXISTS (SELECT 1 FROM open_games);
            DELETE FROM rooms"
        }
    }
}

/// Format 1 has the top tens in `results` and the parked games in `games`, with dates in seconds.
/// It has no player ids.
fn from_format_1(sql: &Connection) -> Result<()> {
    sql.execute_batch(SCHEMA)?;
    sql.execute_batch(RESULTS_OF_FORMAT_1)?;

    // Reading every value is also what finds a damaged row.
    type ResultRow = (u64, Name, Text<Kind>, Text<Deal>, Blob<Move>, u32, u64);
    let query = "SELECT id, name, kind, deal, moves, score, at FROM results";
    let results: Vec<ResultRow> = sql.all(query, [], |row| row.try_into())?;
    type ParkedRow = (Text<ResumeCode>, Name, Text<u64>, Blob<Move>, Blob<Cell>);
    let query = "SELECT code, name, session, moves, marks FROM games";
    let parked: Vec<ParkedRow> = sql.all(query, [], |row| row.try_into())?;

    // New ids go on from the largest that was given out. A huge one in a name was typed as a joke.
    const MAX_PLAUSIBLE_ID: u64 = 100_000_000;
    let winners = results.iter().map(|(_, name, ..)| name.guest_number());
    let parkers = parked
        .iter()
        .flat_map(|(_, name, Text(session), ..)| [name.guest_number(), Some(*session)]);
    let ids = winners.chain(parkers).flatten();
    let mut last_player = ids.filter(|&id| id < MAX_PLAUSIBLE_ID).max().unwrap_or(0);
    let mut last_game = results.iter().map(|&(id, ..)| id).max().unwrap_or(0);
    let last_list = 2 * last_game + 1;

    let mut all_acts = Vec::new();
    let mut insert = sql.prepare(PARKED_GAME_OF_FORMAT_1)?;
    for (code, _, _, Blob(moves), Blob(marks)) in parked {
        last_player += 1;
        last_game += 1;
        insert.execute(params![last_game, last_player, code])?;
        let moves = moves.into_iter().map(Act::Move);
        let marks = marks.into_iter().map(|cell| Act::Mark(cell, true));
        all_acts.extend(moves.chain(marks).map(|act| (GameId(last_game), act)));
    }
    acts::append(sql, &all_acts)?;
    sql.execute(
        "UPDATE tally SET callers = ?, games = ?, serial = ?, recorded = (SELECT count(*) FROM record),
            filled_tables = (SELECT count(DISTINCT list) FROM tops)",
        [last_player, last_game, last_list],
    )?;
    Ok(sql.execute_batch("DROP TABLE results; DROP TABLE games")?)
}

/// Each table's two lists are numbered after its first result, which makes them unique.
const RESULTS_OF_FORMAT_1: &str = "
    INSERT INTO tables
        SELECT kind, 2 * min(id), iif(max(cleared), 2 * min(id) + 1, NULL), max(id)
        FROM results GROUP BY kind;
    INSERT INTO record (id, turn, player, name, kind, stakes, result, score, started, ended, list, deal, moves)
        SELECT id, id, 0, name, kind, 'ranked', 'won', score, 1000 * at, 1000 * at,
            iif(cleared, cleared_list, list), deal, moves
        FROM results JOIN tables USING (kind);
    INSERT INTO tops
        SELECT id, list FROM (
            SELECT id, list, row_number() OVER (PARTITION BY list ORDER BY score, turn) AS rank
            FROM record WHERE list IN (SELECT list FROM tables)
        ) WHERE rank <= 10;
";

/// The running time starts at 0, so the game gets all of its time to be resumed again.
const PARKED_GAME_OF_FORMAT_1: &str = "
    INSERT INTO open_games
        (id, player, name, connection, peer, stakes, deal, started, code, parked, last_move, last_move_date)
    SELECT ?, ?, name, CAST(session AS INTEGER), peer, iif(ranked, 'ranked', 'practice'), deal,
        1000 * since, code, 0, 0, 1000 * since
    FROM games WHERE code = ?
";

/// Format 6 measures play by dates, also in its rooms' JSON. So the running time starts at the date of
/// its last commit.
const FROM_FORMAT_6: &str = "
    ALTER TABLE tally ADD COLUMN running INTEGER NOT NULL DEFAULT 0;
    UPDATE tally SET running = alive;

    ALTER TABLE open_games ADD COLUMN dealt INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE open_games ADD COLUMN last_move INTEGER;
    ALTER TABLE open_games ADD COLUMN last_move_date INTEGER;
    UPDATE open_games SET dealt = min(started, alive), last_move_date = parked,
        last_move = min(parked, alive), parked = min(parked, alive) FROM tally;

    ALTER TABLE record ADD COLUMN seconds INTEGER;
    ALTER TABLE tries ADD COLUMN seconds INTEGER;

    ALTER TABLE challenges ADD COLUMN is_final INTEGER NOT NULL DEFAULT 0;
    UPDATE challenges SET is_final = 1 FROM tally WHERE closes + 3600000 <= alive
        OR closes <= alive AND code NOT IN (SELECT code FROM tries WHERE ended IS NULL);

    -- A backup of format 6 has ended the tries that were going on. Their players may try again.
    DELETE FROM tries WHERE ended = started AND result IS NULL
        AND game NOT IN (SELECT id FROM record)
        AND code IN (SELECT code FROM challenges WHERE NOT is_final);

    ALTER TABLE members ADD COLUMN full_name TEXT;

    CREATE TABLE void_keys (key_hash BLOB PRIMARY KEY, player INTEGER NOT NULL) STRICT;
    CREATE INDEX void_keys_by_player ON void_keys (player);

    DROP TABLE requests;
";

/// Format 7 has no costs. The games that should have one join the backlog.
const FROM_FORMAT_7: &str = "
    ALTER TABLE record ADD COLUMN unaided INTEGER;
    ALTER TABLE record ADD COLUMN cost INTEGER;
    ALTER TABLE record ADD COLUMN awaits_cost INTEGER NOT NULL DEFAULT 0;
    UPDATE record SET awaits_cost = 2 - is_program FROM members
    WHERE members.player = record.player AND (counts IS NOT NULL OR stakes IN ('race', 'challenge'));
    CREATE INDEX record_by_cost ON record (player, kind) WHERE cost IS NOT NULL;
    CREATE INDEX record_by_backlog ON record (awaits_cost) WHERE awaits_cost > 0;
    CREATE TABLE mistakes (
        player INTEGER NOT NULL,
        game INTEGER NOT NULL,
        move INTEGER NOT NULL,
        kind TEXT NOT NULL,
        cost INTEGER NOT NULL,
        due INTEGER DEFAULT 0,
        PRIMARY KEY (player, game, move)
    ) STRICT, WITHOUT ROWID;
    CREATE TRIGGER mistakes_go_with_their_game AFTER DELETE ON record WHEN old.cost IS NOT NULL
    BEGIN
        DELETE FROM mistakes WHERE player = old.player AND game = old.id;
    END;

    ALTER TABLE rankings ADD COLUMN margin INTEGER;
    ALTER TABLE open_games ADD COLUMN unaided INTEGER;
    ALTER TABLE challenges ADD COLUMN games INTEGER;

    ALTER TABLE tries RENAME TO single_tries;
    CREATE TABLE tries (
        code TEXT NOT NULL,
        player INTEGER NOT NULL,
        game INTEGER NOT NULL,
        started INTEGER NOT NULL,
        ended INTEGER,
        result TEXT,
        score INTEGER NOT NULL,
        removed INTEGER NOT NULL DEFAULT 0,
        seconds INTEGER,
        cost INTEGER,
        PRIMARY KEY (code, player, game)
    ) STRICT, WITHOUT ROWID;
    INSERT INTO tries SELECT *, NULL FROM single_tries;
    DROP TABLE single_tries;
    CREATE INDEX tries_by_player ON tries (player);
";

/// Format 8 keeps nothing of a room that has closed.
const FROM_FORMAT_8: &str = "
    ALTER TABLE record ADD COLUMN idle_racers INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE finals (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL,
        format TEXT,
        kind TEXT NOT NULL,
        rounds INTEGER NOT NULL,
        ended INTEGER NOT NULL,
        is_hosted INTEGER NOT NULL,
        has_champion INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE places (
        final INTEGER NOT NULL,
        place INTEGER NOT NULL,
        player INTEGER NOT NULL,
        name TEXT NOT NULL,
        bot TEXT,
        points INTEGER NOT NULL,
        buchholz INTEGER,
        first_removal INTEGER NOT NULL,
        PRIMARY KEY (final, place)
    ) STRICT, WITHOUT ROWID;
";
