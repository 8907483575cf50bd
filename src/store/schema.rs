//! The file's formats, and the steps from each to the next. A released step never changes.

use rusqlite::{Connection, params};

use super::encoding::{Blob, Text};
use crate::game::{Cell, Deal, Kind, Move};
use crate::ids::GameId;
use crate::matches::Act;
use crate::players::{Name, ResumeCode};

/// "TRSD": tells our files from other programs' databases.
pub const APPLICATION_ID: i32 = 0x5452_5344;
pub const FORMAT: u32 = MIGRATIONS.len() as u32;

/// Step N takes a file from format N to N + 1.
const MIGRATIONS: [fn(&Connection) -> rusqlite::Result<()>; 7] = [
    to_format_1,
    to_format_2,
    |sql| sql.execute_batch(FORMAT_3),
    |sql| sql.execute_batch(FORMAT_4),
    |sql| sql.execute_batch(FORMAT_5),
    |sql| sql.execute_batch(FORMAT_6),
    |sql| sql.execute_batch(FORMAT_7),
];

/// In the caller's transaction.
pub fn migrate(sql: &Connection, from: u32) -> rusqlite::Result<()> {
    MIGRATIONS[from as usize..].iter().try_for_each(|step| step(sql))?;
    sql.pragma_update(None, "application_id", APPLICATION_ID)?;
    sql.pragma_update(None, "user_version", FORMAT)
}

/// Empties what can go on, which a backup must not hold. A try stays, since its player has no other.
pub fn forget_open_games(format: u32) -> &'static str {
    match format {
        0 => "",
        1 => "DELETE FROM games",
        2 => "DELETE FROM open_games; DELETE FROM journal; DELETE FROM rooms",
        _ => {
            "DELETE FROM open_games WHERE stakes != 'challenge';
             DELETE FROM journal WHERE NOT EXISTS (SELECT 1 FROM open_games);
             DELETE FROM rooms; DELETE FROM requests"
        }
    }
}

fn to_format_1(sql: &Connection) -> rusqlite::Result<()> {
    sql.execute_batch(
        "CREATE TABLE results (
            id INTEGER PRIMARY KEY,
            kind TEXT NOT NULL,
            score INTEGER NOT NULL,
            name TEXT NOT NULL,
            at INTEGER NOT NULL,
            cleared INTEGER NOT NULL,
            deal TEXT NOT NULL,
            moves BLOB NOT NULL
        ) STRICT;
        CREATE TABLE games (
            code TEXT PRIMARY KEY,
            session TEXT NOT NULL,
            peer TEXT NOT NULL,
            name TEXT NOT NULL,
            since INTEGER NOT NULL,
            ranked INTEGER NOT NULL,
            deal TEXT NOT NULL,
            moves BLOB NOT NULL,
            marks BLOB NOT NULL
        ) STRICT;
        CREATE TABLE bans (address TEXT PRIMARY KEY) STRICT;",
    )
}

/// Times are milliseconds since 1970.
const FORMAT_2: &str = "
    -- Every game that has ended, and had a move.
    CREATE TABLE record (
        id INTEGER PRIMARY KEY,
        turn INTEGER NOT NULL, -- the order of ending, which breaks ties
        player INTEGER NOT NULL, -- 0 for a result of format 1
        name TEXT NOT NULL,
        kind TEXT NOT NULL,
        stakes TEXT NOT NULL,
        room TEXT,
        result TEXT, -- null if it was abandoned
        score INTEGER NOT NULL,
        started INTEGER NOT NULL,
        ended INTEGER NOT NULL,
        list INTEGER, -- where a ranked win competes
        removed INTEGER NOT NULL DEFAULT 0,
        deal TEXT NOT NULL,
        moves BLOB NOT NULL
    ) STRICT;
    CREATE INDEX record_by_player ON record (player);
    CREATE INDEX record_by_list ON record (list, removed, score, turn) WHERE list IS NOT NULL;

    -- A table shows the best of its list. Clearing gives it a new one.
    CREATE TABLE tables (
        kind TEXT PRIMARY KEY,
        list INTEGER NOT NULL,
        cleared_list INTEGER,
        changed INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;

    -- The games that stand in a top ten. This is derived.
    CREATE TABLE tops (game INTEGER PRIMARY KEY, list INTEGER NOT NULL) STRICT;
    CREATE INDEX tops_by_list ON tops (list);

    CREATE TABLE open_games (
        id INTEGER PRIMARY KEY,
        player INTEGER NOT NULL,
        name TEXT NOT NULL,
        connection INTEGER NOT NULL,
        peer TEXT NOT NULL,
        stakes TEXT NOT NULL,
        room TEXT,
        deal TEXT NOT NULL,
        started INTEGER NOT NULL,
        code TEXT,
        parked INTEGER
    ) STRICT;

    -- The open games' moves and marks, a row for each batch.
    CREATE TABLE journal (batch INTEGER PRIMARY KEY, acts BLOB NOT NULL) STRICT;

    CREATE TABLE rooms (code TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;

    CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        key_hash BLOB UNIQUE,
        name TEXT NOT NULL,
        watchable INTEGER NOT NULL,
        seen INTEGER NOT NULL,
        state TEXT NOT NULL
    ) STRICT;

    -- One row: see `Tally`.
    CREATE TABLE tally (
        callers INTEGER NOT NULL,
        games INTEGER NOT NULL,
        alive INTEGER NOT NULL,
        serial INTEGER NOT NULL,
        recorded INTEGER NOT NULL,
        filled_tables INTEGER NOT NULL,
        journal_room INTEGER NOT NULL,
        players_saved INTEGER NOT NULL
    ) STRICT;

    INSERT INTO tables
        SELECT kind, 2 * min(id), iif(max(cleared), 2 * min(id) + 1, NULL), max(id)
        FROM results GROUP BY kind;
    INSERT INTO record
        SELECT id, id, 0, name, kind, 'ranked', NULL, 'won', score, 1000 * at, 1000 * at,
            iif(cleared, cleared_list, list), 0, deal, moves
        FROM results JOIN tables USING (kind);
    INSERT INTO tops
        SELECT id, list FROM (
            SELECT id, list, row_number() OVER (PARTITION BY list ORDER BY score, turn) AS rank
            FROM record WHERE list IN (SELECT list FROM tables)
        ) WHERE rank <= 10;
";

fn to_format_2(sql: &Connection) -> rusqlite::Result<()> {
    /// A larger number in a name is a joke, and no number that the server gave.
    const PLAUSIBLE: u64 = 100_000_000;
    sql.execute_batch(FORMAT_2)?;
    let (mut callers, mut games) = (0, 0);
    let mut note_caller = |number: Option<u64>| {
        callers = callers.max(number.filter(|&number| number < PLAUSIBLE).unwrap_or(0));
    };
    // Reading each row's values is also what tells that the file is sound.
    let mut results = sql.prepare("SELECT id, name, kind, deal, moves, score, at FROM results")?;
    for row in results.query_map([], |row| row.try_into())? {
        let (id, name, ..): (u64, Name, Text<Kind>, Text<Deal>, Blob<Move>, u32, u64) = row?;
        games = games.max(id);
        note_caller(name.guest_number());
    }
    let serial = 2 * games + 1;

    type Parked = (Text<ResumeCode>, Name, Text<u64>, Blob<Move>, Blob<Cell>);
    let mut parked = sql.prepare("SELECT code, name, session, moves, marks FROM games")?;
    let parked: Vec<Parked> =
        parked.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for (_, name, Text(session), ..) in &parked {
        note_caller(name.guest_number());
        note_caller(Some(*session));
    }
    let mut acts = Vec::new();
    for (code, _, _, Blob(moves), Blob(marks)) in parked {
        (callers, games) = (callers + 1, games + 1);
        let mut insert = sql.prepare_cached(
            "INSERT INTO open_games
             SELECT ?, ?, name, CAST(session AS INTEGER), peer, iif(ranked, 'ranked', 'practice'),
                 NULL, deal, 1000 * since, code, 1000 * since
             FROM games WHERE code = ?",
        )?;
        insert.execute(params![games, callers, code])?;
        let marks = marks.into_iter().map(|cell| Act::Mark(cell, true));
        acts.extend(moves.into_iter().map(Act::Move).chain(marks).map(|act| (GameId(games), act)));
    }
    super::acts::append(sql, &acts)?;
    sql.execute(
        "INSERT INTO tally VALUES
         (?, ?, 0, ?, (SELECT count(*) FROM record), (SELECT count(DISTINCT list) FROM tops), 0, 0)",
        [callers, games, serial],
    )?;
    sql.execute_batch("DROP TABLE results; DROP TABLE games")
}

/// A day is the number 20261225, in the server's time zone.
const FORMAT_3: &str = "
    -- The registered players. Their games are shown under this name, and not the record's.
    CREATE TABLE members (
        player INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        is_program INTEGER NOT NULL,
        class TEXT, -- only those whom the host has added have one
        class_key TEXT, -- without case and accents
        since INTEGER NOT NULL,
        games INTEGER NOT NULL -- in the record
    ) STRICT;
    CREATE INDEX members_by_class ON members (class_key) WHERE class_key IS NOT NULL;
    CREATE INDEX members_by_games ON members (games);

    -- For a game that enters an average: the list of its table at the time, and what it counts as.
    ALTER TABLE record ADD COLUMN season INTEGER;
    ALTER TABLE record ADD COLUMN counts INTEGER;
    -- Whose games are pruned first: 0 a guest's, 1 a program's, null a registered person's.
    ALTER TABLE record ADD COLUMN tier INTEGER DEFAULT 0;
    CREATE INDEX record_by_season ON record (season, player, turn) WHERE season IS NOT NULL;
    CREATE INDEX record_by_tier ON record (tier) WHERE tier IS NOT NULL;
    CREATE INDEX record_by_best ON record (player, kind, score)
        WHERE result = 'won' AND stakes IN ('ranked', 'counted') AND removed = 0;

    -- The record, with the name under which each game is shown.
    CREATE VIEW named AS SELECT record.*, coalesce(members.name, record.name) AS shown_name
        FROM record LEFT JOIN members USING (player);

    -- A row for each player in each ranking of a list. This is derived.
    CREATE TABLE rankings (
        list INTEGER NOT NULL,
        ranking INTEGER NOT NULL, -- 0 for people's averages, 1 for programs', or a day's start
        player INTEGER NOT NULL,
        score INTEGER NOT NULL, -- of an average, in tenths
        turn INTEGER NOT NULL,
        game INTEGER NOT NULL, -- the day's best, or the last of the average
        PRIMARY KEY (list, ranking, player)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX rankings_in_order ON rankings (ranking, list, score, turn);

    -- A try's game has the stakes 'challenge', and this code as its room.
    CREATE TABLE challenges (
        code TEXT PRIMARY KEY,
        deal TEXT NOT NULL,
        opener INTEGER, -- null for a daily board
        class TEXT, -- of homework
        day INTEGER UNIQUE, -- of a daily board
        opened INTEGER NOT NULL,
        closes INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX challenges_by_end ON challenges (closes);

    CREATE TABLE tries (
        code TEXT NOT NULL,
        player INTEGER NOT NULL,
        game INTEGER NOT NULL,
        started INTEGER NOT NULL,
        ended INTEGER, -- null while it can go on
        result TEXT, -- null if it was abandoned
        score INTEGER NOT NULL,
        PRIMARY KEY (code, player)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX tries_by_player ON tries (player);

    -- What the shell asks of a running server, as JSON.
    CREATE TABLE requests (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        request TEXT NOT NULL,
        expires INTEGER NOT NULL, -- in case the shell is killed while it waits
        is_taken INTEGER NOT NULL DEFAULT 0, -- then it cannot be withdrawn
        answer TEXT
    ) STRICT;
";

const FORMAT_4: &str = "
    -- What `undo` can take back. The games and tries of each have its number in `removed`, where
    -- earlier formats have left a 1.
    CREATE TABLE removals (
        number INTEGER PRIMARY KEY,
        player INTEGER NOT NULL,
        name TEXT NOT NULL,
        game INTEGER NOT NULL,
        with_earlier INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX removals_by_player ON removals (player);
    ALTER TABLE tries ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;

    -- The names that the host has given, and that their players cannot change.
    CREATE TABLE given_names (player INTEGER PRIMARY KEY, name TEXT NOT NULL) STRICT;
    DROP VIEW named;
    CREATE VIEW named AS
        SELECT record.*, coalesce(members.name, given_names.name, record.name) AS shown_name
        FROM record LEFT JOIN members USING (player) LEFT JOIN given_names USING (player);

    -- One row.
    CREATE TABLE rulings (
        last_removal INTEGER NOT NULL,
        wall TEXT NOT NULL,
        members_only INTEGER NOT NULL
    ) STRICT;
    INSERT INTO rulings VALUES (1, 'auto', 0);
";

const FORMAT_5: &str = "
    -- A duel is two games, one from each side. Each names the other, and its score is its side's
    -- treasures. Those of a rated duel have a season.
    ALTER TABLE record ADD COLUMN rival INTEGER;
    -- Of a rated duel: both ratings before it. The rival's is null while that game is removed.
    ALTER TABLE record ADD COLUMN own_before BLOB;
    ALTER TABLE record ADD COLUMN rivals_before BLOB;

    -- In a list of duels: the rating, and the points that the last duel has added.
    ALTER TABLE rankings ADD COLUMN estimate BLOB;
    ALTER TABLE rankings ADD COLUMN change INTEGER;
";

const FORMAT_6: &str = "
    -- A row counts only while its player still has that key.
    CREATE TABLE ssh_keys (
        fingerprint BLOB PRIMARY KEY,
        player INTEGER NOT NULL,
        key_hash BLOB NOT NULL
    ) STRICT;
    CREATE INDEX ssh_keys_by_player ON ssh_keys (player);
";

/// Running time is in milliseconds. It starts at the date of the last commit, which the times in the
/// rooms' JSON were counted in.
const FORMAT_7: &str = "
    ALTER TABLE tally ADD COLUMN running INTEGER NOT NULL DEFAULT 0;
    UPDATE tally SET running = alive;

    -- `started` and `last_move_date` are dates. `dealt`, `parked` and `last_move` are running times.
    ALTER TABLE open_games ADD COLUMN dealt INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE open_games ADD COLUMN last_move INTEGER;
    ALTER TABLE open_games ADD COLUMN last_move_date INTEGER;
    UPDATE open_games SET dealt = min(started, alive), last_move_date = parked,
        last_move = min(parked, alive), parked = min(parked, alive) FROM tally;

    -- The running time from the deal to the end. Games of earlier formats have only their dates.
    ALTER TABLE record ADD COLUMN seconds INTEGER;
    ALTER TABLE tries ADD COLUMN seconds INTEGER;

    -- A final challenge's board may have been told, so no date and no host can open it again.
    ALTER TABLE challenges ADD COLUMN is_final INTEGER NOT NULL DEFAULT 0;
    UPDATE challenges SET is_final = 1 FROM tally WHERE closes + 3600000 <= alive
        OR closes <= alive AND code NOT IN (SELECT code FROM tries WHERE ended IS NULL);
    -- A backup of an earlier format has spent the tries that were going on.
    DELETE FROM tries WHERE ended = started AND result IS NULL
        AND game NOT IN (SELECT id FROM record)
        AND code IN (SELECT code FROM challenges WHERE NOT is_final);

    -- The name in the teacher's list, if the one in the game differs from it.
    ALTER TABLE members ADD COLUMN full_name TEXT;

    -- The keys that the host has replaced or erased, so that whoever types one can be told so.
    CREATE TABLE void_keys (key_hash BLOB PRIMARY KEY, player INTEGER NOT NULL) STRICT;
    CREATE INDEX void_keys_by_player ON void_keys (player);
";
