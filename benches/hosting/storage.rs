//! The data file: many results at once, and a start on a full one.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;

use crate::client::{Client, View, many};
use crate::process::{Server, scratch_folder, treasured};
use crate::report::{Report, Row, Target, median};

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

/// A ranked board keeps its layout secret, unless every cell is a treasure.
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

    let mut seconds = Vec::new();
    for _ in 0..5 {
        let start = Instant::now();
        let server = Server::start(&mut treasured(folder.path()))?;
        let mut client = Client::connect(&server, View::Compact).await?;
        client.ask("scores dig 50 50 4", "player 10").await?;
        seconds.push(start.elapsed().as_secs_f64());
    }
    report.add(Row {
        what: "start with 10,000 full tables",
        figure: median(seconds),
        unit: "s",
        target: Target::Under(1.0),
        detail: "until a player has read one".into(),
    });
    Ok(())
}

/// Winning 100,000 games would take minutes, so this writes the rows itself.
fn fill_tables(data_file: &Path) -> Result<()> {
    let mut database = rusqlite::Connection::open(data_file)?;
    let transaction = database.transaction()?;
    for table in 0..10_000 {
        let (rows, cols, treasures) = (1 + table / 200, 1 + table / 4 % 50, 1 + table % 4);
        let kind = format!("dig {} {} {treasures}", rows + 10, cols + 10);
        for rank in 1..=10 {
            transaction
                .prepare_cached(
                    "INSERT INTO results (kind, score, name, at, cleared, deal, moves)
                     VALUES (?1, ?2, ?3, unixepoch(), 0, ?1 || ' seed 1', zeroblob(2 * ?2))",
                )?
                .execute((&kind, 20 + rank, format!("player {rank}")))?;
        }
    }
    Ok(transaction.commit()?)
}

fn stored_results(folder: &Path) -> Result<usize> {
    let scores = treasured(folder).args(["scores", "--csv"]).output()?;
    ensure!(scores.status.success(), "{}", String::from_utf8_lossy(&scores.stderr));
    Ok(csv::Reader::from_reader(&scores.stdout[..]).records().count())
}
