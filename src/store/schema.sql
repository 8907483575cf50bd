-- The data file's tables, in the present format.
--
-- A date is in milliseconds since 1970, and a running time in milliseconds for which servers have run.
-- A day is a number like 20261225, in the server's time zone.
-- Statements rely on the order of the columns, so a migration has to give the same order.

-- The record: every game that has ended and had a move.
CREATE TABLE record (
    id INTEGER PRIMARY KEY,
    turn INTEGER NOT NULL,          -- the order of ending, which breaks ties
    player INTEGER NOT NULL,        -- 0 for a bot, and for a result from format 1
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    stakes TEXT NOT NULL,
    room TEXT,                      -- the code of its race or challenge
    result TEXT,                    -- null if it was abandoned
    score INTEGER NOT NULL,
    started INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    list INTEGER,                   -- for a ranked win, the list in which it competes
    removed INTEGER NOT NULL DEFAULT 0, -- the number of a removal that covers it, or 0
    deal TEXT NOT NULL,
    moves BLOB NOT NULL,
    season INTEGER,                 -- the list whose average or rating it enters
    counts INTEGER,                 -- the score that it counts as in an average
    tier INTEGER DEFAULT 0,         -- the order of pruning: 0 a guest's, 1 a program's, null a member's
    rival INTEGER,                  -- a duel is two games, and each has the other's id here
    own_before BLOB,                -- the player's rating before a rated duel
    rivals_before BLOB,             -- the opponent's rating before it, or null while their game is removed
    seconds INTEGER,                -- the running time from deal to end, or null if it was migrated
    unaided INTEGER,                -- the moves before the coach helped with a counted game
    cost INTEGER,                   -- in tenths of a move, or null if it has none yet
    awaits_cost INTEGER NOT NULL DEFAULT 0, -- 2 if a person's game awaits its cost, 1 if a program's
    idle_racers INTEGER NOT NULL DEFAULT 0 -- in a race that was won, the racers who made no move
) STRICT;
CREATE INDEX record_by_player ON record (player);
CREATE INDEX record_by_list ON record (list, removed, score, turn) WHERE list IS NOT NULL;
CREATE INDEX record_by_season ON record (season, player, turn) WHERE season IS NOT NULL;
CREATE INDEX record_by_tier ON record (tier) WHERE tier IS NOT NULL;
CREATE INDEX record_by_best ON record (player, kind, score)
    WHERE result = 'won' AND stakes IN ('ranked', 'counted') AND removed = 0;
CREATE INDEX record_by_cost ON record (player, kind) WHERE cost IS NOT NULL;
CREATE INDEX record_by_backlog ON record (awaits_cost) WHERE awaits_cost > 0;

-- The costliest mistakes of each game that has a cost.
CREATE TABLE mistakes (
    player INTEGER NOT NULL,
    game INTEGER NOT NULL,
    move INTEGER NOT NULL,
    kind TEXT NOT NULL,
    cost INTEGER NOT NULL,
    due INTEGER DEFAULT 0,          -- the date from which it can be a puzzle, or null once that is solved
    PRIMARY KEY (player, game, move)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER mistakes_go_with_their_game AFTER DELETE ON record WHEN old.cost IS NOT NULL
BEGIN
    DELETE FROM mistakes WHERE player = old.player AND game = old.id;
END;

-- Each kind of game has a table, which shows the best of its list. Clearing gives it a new list.
CREATE TABLE tables (
    kind TEXT PRIMARY KEY,
    list INTEGER NOT NULL,
    cleared_list INTEGER,           -- the list that `restore` would bring back
    changed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The games that stand in a top ten. This is derived from the record.
CREATE TABLE tops (game INTEGER PRIMARY KEY, list INTEGER NOT NULL) STRICT;
CREATE INDEX tops_by_list ON tops (list);

-- A row for each player in each ranking of a list. This is derived from the record.
CREATE TABLE rankings (
    list INTEGER NOT NULL,
    ranking INTEGER NOT NULL,       -- 0 to 3 as in rankings.rs, or the date at which a day began
    player INTEGER NOT NULL,
    score INTEGER NOT NULL,         -- a day's best, an average in tenths, a cost in hundredths, or -rating
    turn INTEGER NOT NULL,
    game INTEGER NOT NULL,          -- the day's best game, or else the last one that counts
    estimate BLOB,                  -- a duellist's rating
    change INTEGER,                 -- the points that their last duel has added
    margin INTEGER,                 -- the half-width of a mean cost's 95% interval, in hundredths
    PRIMARY KEY (list, ranking, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX rankings_in_order ON rankings (ranking, list, score, turn);

-- The games that can go on.
CREATE TABLE open_games (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    connection INTEGER NOT NULL,
    peer TEXT NOT NULL,
    stakes TEXT NOT NULL,
    room TEXT,
    deal TEXT NOT NULL,
    started INTEGER NOT NULL,       -- a date
    code TEXT,                      -- the resume code of a game that is in no room
    parked INTEGER,                 -- a running time, or null while it is being played
    dealt INTEGER NOT NULL DEFAULT 0, -- a running time
    last_move INTEGER,              -- a running time
    last_move_date INTEGER,
    unaided INTEGER
) STRICT;

-- The open games' moves and marks, a row for each batch.
CREATE TABLE journal (batch INTEGER PRIMARY KEY, acts BLOB NOT NULL) STRICT;

-- The open rooms, as JSON.
CREATE TABLE rooms (code TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;

-- The tournaments and the series of races that have ended.
CREATE TABLE finals (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    format TEXT,                    -- null for a series
    kind TEXT NOT NULL,
    rounds INTEGER NOT NULL,        -- in a series, its races
    ended INTEGER NOT NULL,
    is_hosted INTEGER NOT NULL,
    has_champion INTEGER NOT NULL
) STRICT;

-- The rows of their tables.
CREATE TABLE places (
    final INTEGER NOT NULL,
    place INTEGER NOT NULL,
    player INTEGER NOT NULL,        -- 0 for a bot
    name TEXT NOT NULL,
    bot TEXT,
    points INTEGER NOT NULL,
    buchholz INTEGER,
    first_removal INTEGER NOT NULL, -- removals of the player from this number on hide the row
    PRIMARY KEY (final, place)
) STRICT, WITHOUT ROWID;

-- The players who have a key.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    key_hash BLOB UNIQUE,
    name TEXT NOT NULL,
    watchable INTEGER NOT NULL,
    seen INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;

-- The registered players. Their games are shown under this name, and not under the record's.
CREATE TABLE members (
    player INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    is_program INTEGER NOT NULL,
    class TEXT,                     -- only those whom the host has added have one
    class_key TEXT,                 -- the class without case and accents
    since INTEGER NOT NULL,
    games INTEGER NOT NULL,         -- the number of their games in the record
    full_name TEXT                  -- the name in the teacher's list, if it differs
) STRICT;
CREATE INDEX members_by_class ON members (class_key) WHERE class_key IS NOT NULL;
CREATE INDEX members_by_games ON members (games);

-- The names that the host has given, and that their players cannot change.
CREATE TABLE given_names (player INTEGER PRIMARY KEY, name TEXT NOT NULL) STRICT;

-- The record, with the name under which each game is shown.
CREATE VIEW named AS
    SELECT record.*, coalesce(members.name, given_names.name, record.name) AS shown_name
    FROM record LEFT JOIN members USING (player) LEFT JOIN given_names USING (player);

-- An SSH key logs its player in only while they still have the key that it was tied to.
CREATE TABLE ssh_keys (
    fingerprint BLOB PRIMARY KEY,
    player INTEGER NOT NULL,
    key_hash BLOB NOT NULL
) STRICT;
CREATE INDEX ssh_keys_by_player ON ssh_keys (player);

-- The keys that the host has replaced or erased, so that whoever types one can be told so.
CREATE TABLE void_keys (key_hash BLOB PRIMARY KEY, player INTEGER NOT NULL) STRICT;
CREATE INDEX void_keys_by_player ON void_keys (player);

CREATE TABLE challenges (
    code TEXT PRIMARY KEY,
    deal TEXT NOT NULL,             -- only the kind of game, if each player has boards of their own
    opener INTEGER,                 -- null for a daily board
    class TEXT,                     -- only homework has one
    day INTEGER UNIQUE,             -- only a daily board has one
    opened INTEGER NOT NULL,
    closes INTEGER NOT NULL,
    is_final INTEGER NOT NULL DEFAULT 0, -- its board may have been told, so nothing can open it again
    games INTEGER                   -- how many boards of their own each player has, or null if all share one
) STRICT;
CREATE INDEX challenges_by_end ON challenges (closes);

-- A try's game has the stakes 'challenge' or 'own_board', and the challenge's code as its room.
CREATE TABLE tries (
    code TEXT NOT NULL,
    player INTEGER NOT NULL,
    game INTEGER NOT NULL,
    started INTEGER NOT NULL,
    ended INTEGER,                  -- null while it can go on
    result TEXT,                    -- null if it was abandoned
    score INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    seconds INTEGER,
    cost INTEGER,
    PRIMARY KEY (code, player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX tries_by_player ON tries (player);

-- The host's removals, which `undo` can take back.
CREATE TABLE removals (
    number INTEGER PRIMARY KEY,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    game INTEGER NOT NULL,
    with_earlier INTEGER NOT NULL   -- whether it covers the player's earlier games too
) STRICT;
CREATE INDEX removals_by_player ON removals (player);

-- A file of format 1 has this table already.
CREATE TABLE IF NOT EXISTS bans (address TEXT PRIMARY KEY) STRICT;

-- The host's other choices, in one row.
CREATE TABLE rulings (
    last_removal INTEGER NOT NULL,
    wall TEXT NOT NULL,
    members_only INTEGER NOT NULL
) STRICT;
INSERT INTO rulings VALUES (1, 'auto', 0);

-- The last commit's `Stamp` and `Totals`, in one row.
CREATE TABLE tally (
    callers INTEGER NOT NULL,
    games INTEGER NOT NULL,
    alive INTEGER NOT NULL,         -- the date of the last commit
    serial INTEGER NOT NULL,
    recorded INTEGER NOT NULL,
    filled_tables INTEGER NOT NULL,
    journal_room INTEGER NOT NULL,
    players_saved INTEGER NOT NULL,
    running INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO tally VALUES (0, 0, 0, 1, 0, 0, 0, 0, 0);
