//! Measures the data file: storing many results at once, starting on a full file, and its size.

use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use futures_util::future::try_join_all;

use crate::client::{Client, View, fact, many};
use crate::process::{Server, scratch_folder, treasured};
use crate::report::{Report, Row, Target, median};

const PLAYED: usize = 1000;
const RECORDED: usize = 1_000_000;
pub const MEMBERS: usize = 10_000;

pub async fn results_at_once(report: &mut Report) -> Result<()> {
    const RESULTS: usize = 1000;
    let folder = scratch_folder()?;
    let server = Server::start(&mut treasured(folder.path()))?;
    let mut finishers =
        many(RESULTS, async |index| one_dig_from_winning(&server, index).await).await?;

    let start = Instant::now();
    // The name is asked for once the result is on disk.
    try_join_all(finishers.iter_mut().map(|client| client.ask("0 0", "name> "))).await?;
    let seconds = start.elapsed().as_secs_f64();
    drop(server);
    let stored = stored_results(folder.path())?;
    ensure!(stored == RESULTS, "{stored} of {RESULTS} results were on disk");
    report.add(Row {
        what: "1,000 results at once, in different tables, on disk",
        figure: seconds,
        unit: "s",
        target: Target::AtMost(1.0),
        detail: "all were there after `kill -9`".into(),
    });
    Ok(())
}

/// Plays a ranked game up to its last dig. The layout is secret, so every cell is made a treasure.
async fn one_dig_from_winning(server: &Server, table: usize) -> Result<Client> {
    let (game, rows, cols) = (["dig", "hotcold"][table % 2], 1 + table / 50, 1 + table / 2 % 25);
    let mut client = Client::connect(server, View::Compact).await?;
    client.ask(&format!("{game} {rows} {cols} {}", rows * cols), "digs: 0").await?;
    for digs in 1..rows * cols {
        client.ask(&format!("{} {}", digs / cols, digs % cols), &format!("digs: {digs},")).await?;
    }
    Ok(client)
}

pub async fn start_with_full_tables(report: &mut Report) -> Result<()> {
    let folder = scratch_folder()?;
    drop(Server::start(&mut treasured(folder.path()))?);
    fill_tables(&folder.path().join("treasured.db"))?;
    let stored = stored_results(folder.path())?;
    ensure!(stored == 100_000, "the file has {stored} results");

    let (seconds, _) = starts(folder.path(), "scores dig 50 50 4", "player 10").await?;
    report.add(Row {
        what: "start with 10,000 full tables",
        figure: seconds,
        unit: "s",
        target: Target::Under(1.0),
        detail: "until a player has read one".into(),
    });
    Ok(())
}

pub async fn start_with_a_full_record(report: &mut Report) -> Result<()> {
    let folder = scratch_folder()?;
    let data_file = folder.path().join("treasured.db");
    let server = recording_server(folder.path())?;
    let digs = fill_record(server, folder.path()).await?;
    report.add(Row {
        what: "disk per game of dig 8 x 8",
        figure: data_file.metadata()?.len() as f64 / RECORDED as f64,
        unit: "bytes",
        target: Target::Under(300.0),
        detail: format!("with its indexes, at {} digs a game", digs),
    });
    let (seconds, mib) = starts(folder.path(), "history #7", ": 100\n").await?;
    for (what, figure, unit, most) in [
        ("start on 1,000,000 stored games", seconds, "s", 1.0),
        ("memory after that start", mib, "MiB", 64.0),
    ] {
        let detail = "once a player has read a history".into();
        report.add(Row { what, figure, unit, target: Target::Under(most), detail });
    }
    Ok(())
}

/// Starts a server for [`fill_record`]. Its log is discarded, since it warns of each blind player.
pub fn recording_server(folder: &Path) -> Result<Server> {
    Server::start(treasured(folder).stdout(Stdio::null()))
}

/// Plays games, stops the server and fills the record with copies. Returns a game's mean digs.
pub async fn fill_record(server: Server, folder: &Path) -> Result<usize> {
    let digs: usize = many(PLAYED, async |_| win_blindly(&server).await).await?.iter().sum();
    drop(server);
    multiply_record(&folder.join("treasured.db"))?;
    Ok(digs / PLAYED)
}

/// Digs cell after cell until the game is won, and returns the number of digs.
async fn win_blindly(server: &Server) -> Result<usize> {
    let mut client = Client::connect(server, View::Compact).await?;
    client.ask("dig 8 8 10", "digs: 0").await?;
    for cell in 0..64 {
        let reply = client.ask(&format!("{} {}", cell / 8, cell % 8), "> ").await?;
        if let Ok(score) = fact(reply, "score: ") {
            return Ok(score.parse()?);
        }
    }
    bail!("every cell is dug, and the game goes on")
}

/// Copies the games that were really played, and deals them out to 10,000 players by turns.
fn multiply_record(data_file: &Path) -> Result<()> {
    let database = rusqlite::Connection::open(data_file)?;
    database.execute_batch(&format!(
        "CREATE TEMP TABLE played AS SELECT * FROM record;
         DELETE FROM record;
         WITH RECURSIVE copies (earlier) AS
             (SELECT 0 UNION ALL SELECT earlier + {PLAYED} FROM copies WHERE earlier + {PLAYED} < {RECORDED})
         INSERT INTO record (id, turn, player, name, kind, stakes, room,
                 result, score, started, ended, list, removed, deal, moves, season, counts, tier)
             SELECT id + earlier, turn + 10 * earlier, 1 + (id + earlier) % {MEMBERS}, name, kind, stakes, room,
                 result, score, started, ended, list, removed, deal, moves, season, counts, tier
             FROM copies CROSS JOIN played;
         UPDATE tally SET games = {RECORDED}, recorded = {RECORDED}, serial = 20 * {RECORDED}, callers = {MEMBERS}"
    ))?;
    let games: usize = database.query_one("SELECT count(*) FROM record", [], |row| row.get(0))?;
    ensure!(games == RECORDED, "the record has {games} games");
    Ok(())
}

/// Starts the server five times, each until a player has had a reply. Returns the median seconds
/// and the median resident MiB.
async fn starts(folder: &Path, line: &str, expected: &str) -> Result<(f64, f64)> {
    let (mut seconds, mut mib) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        let start = Instant::now();
        let server = Server::start(&mut treasured(folder))?;
        Client::connect(&server, View::Compact).await?.ask(line, expected).await?;
        seconds.push(start.elapsed().as_secs_f64());
        mib.push(server.resident_kib()? / 1024.0);
    }
    Ok((median(seconds), median(mib)))
}

/// Winning 100,000 games would take minutes, so this writes the rows itself.
fn fill_tables(data_file: &Path) -> Result<()> {
    let mut database = rusqlite::Connection::open(data_file)?;
    let transaction = database.transaction()?;
    for table in 0..10_000 {
        let (rows, cols, treasures) = (1 + table / 200, 1 + table / 4 % 50, 1 + table % 4);
        let kind = format!("dig {} {} {treasures}", rows + 10, cols + 10);
        transaction.execute("INSERT INTO tables VALUES (?1, ?2, NULL, ?2)", (&kind, table))?;
        for rank in 1..=10 {
            transaction
                .prepare_cached(
                    "INSERT INTO record (turn, player, name, kind, stakes, result, score, started, ended, list, deal, moves)
                     VALUES (?2, 1, ?3, ?1, 'ranked', 'won', ?2, 0, 0, ?4, ?1 || ' seed 1', zeroblob(2 * ?2))",
                )?
                .execute((&kind, 20 + rank, format!("player {rank}"), table))?;
        }
    }
    transaction.execute("INSERT INTO tops SELECT id, list FROM record", [])?;
    Ok(transaction.commit()?)
}

fn stored_results(folder: &Path) -> Result<usize> {
    let scores = treasured(folder).args(["scores", "--format=csv"]).output()?;
    ensure!(scores.status.success(), "{}", String::from_utf8_lossy(&scores.stderr));
    Ok(csv::Reader::from_reader(&scores.stdout[..]).records().count())
}
