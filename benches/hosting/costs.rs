//! Measures what the coach's work on games' costs gives to racers, and what it takes from others.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use futures_util::future::try_join_all;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use tokio::time::sleep;

use crate::client::{Client, View, fact, many};
use crate::player::{self, play_paced};
use crate::process::{Server, scratch_folder, treasured};
use crate::report::{Report, Row, Target, median, percentile};
use crate::storage;

const RACERS: usize = 250;
const THINKING: Duration = Duration::from_secs(3);
const OTHERS: usize = 1000;
const SECONDS: u32 = 10;
const LAST_DIGS: usize = 200;

pub async fn run(report: &mut Report) -> Result<()> {
    reviews_after_a_race(report).await?;
    on_a_full_record(report).await
}

async fn reviews_after_a_race(report: &mut Report) -> Result<()> {
    let server = Server::with_usual_limits(&[])?;
    let mut opener = Client::connect(&server, View::Compact).await?;
    let code = fact(opener.ask("race dig 8 8 10", "race code: ").await?, "race code: ")?.to_owned();
    let join = async |_| {
        let mut client = Client::connect(&server, View::Compact).await?;
        client.ask(&format!("join {code}"), &format!("Race {code}")).await?;
        Ok(client)
    };
    let mut racers = many(RACERS - 1, join).await?;
    opener.send("start").await?;
    racers.push(opener);
    let finishes = try_join_all((0..).zip(&mut racers).map(|(seed, it)| race(it, seed))).await?;
    let unaware = racers.iter_mut().zip(finishes).filter(|(_, has_heard)| !has_heard);
    try_join_all(unaware.map(|(racer, _)| racer.expect("place: "))).await?;

    let start = Instant::now();
    try_join_all(racers.iter_mut().map(|racer| racer.ask("review", "par: "))).await?;
    report.add(Row {
        what: "the slowest of 250 racers' reviews, all asked for at once",
        figure: start.elapsed().as_secs_f64(),
        unit: "s",
        target: Target::AtMost(0.88),
        detail: "after a race of dig 8 x 8, at a dig every 3 s".into(),
    });
    Ok(())
}

/// Digs in an order of the racer's own until the game is won. Returns whether that has ended the race.
async fn race(racer: &mut Client, seed: u32) -> Result<bool> {
    let mut cells = Vec::from_iter(0..64);
    cells.shuffle(&mut StdRng::seed_from_u64(seed.into()));
    racer.expect("digs: 0").await?;
    sleep(THINKING * seed / RACERS as u32).await;
    for cell in cells {
        let reply = racer.ask(&format!("{} {}", cell / 8, cell % 8), "> ").await?;
        if reply.contains("result: won") {
            return Ok(reply.contains("place: "));
        } else if reply.contains("digs: ") {
            sleep(THINKING).await;
        }
    }
    bail!("every cell is dug, and the game goes on")
}

async fn on_a_full_record(report: &mut Report) -> Result<()> {
    let folder = scratch_folder()?;
    let data_file = folder.path().join("treasured.db");
    let server = storage::recording_server(folder.path())?;
    let mut program = Client::connect(&server, View::Compact).await?;
    let login =
        format!("login {}", fact(program.ask("register bot busy", "key: ").await?, "key: ")?);
    storage::fill_record(server, folder.path()).await?;
    make_a_backlog(&data_file)?;

    let server = Server::start(&mut treasured(folder.path()))?;
    let mut others = player::gather(&server, View::Compact, OTHERS).await?;
    let assessed_before = assessed(&data_file)?;
    let waits = play_paced(&mut others, Duration::from_secs(1), SECONDS).await?;
    let games = assessed(&data_file)? - assessed_before;
    ensure!(games > 0, "the backlog has not shrunk");
    report.add(Row {
        what: "p99 of 1,000 players, while a backlog of costs is caught up",
        figure: percentile(99, waits.iter().copied()),
        unit: "ms",
        target: Target::Under(5.0),
        detail: format!("median {:.2} ms; {} games a second", median(waits), games / SECONDS),
    });

    let mut winner = Client::connect(&server, View::Compact).await?;
    winner.ask("register winner", "key: ").await?;
    let mut program = Client::connect(&server, View::Compact).await?;
    program.ask(&login, "Welcome back").await?;
    let alone = median_last_dig(&mut winner).await?;
    let beside = tokio::select! {
        wait = median_last_dig(&mut winner) => wait?,
        Err(error) = keep_asking(&mut program) => return Err(error),
    };
    report.add(Row {
        what: "a last dig while a program with 300,000 games asks `me`, against none",
        figure: beside / alone,
        unit: "x",
        target: Target::AtMost(1.5),
        detail: format!("median {beside:.1} ms against {alone:.1}"),
    });
    Ok(())
}

async fn median_last_dig(winner: &mut Client) -> Result<f64> {
    let mut waits = Vec::new();
    for _ in 0..LAST_DIGS {
        winner.ask("dig 1 1 1", "digs: 0").await?;
        let sent = Instant::now();
        winner.ask("0 0", "best: 1").await?;
        waits.push(sent.elapsed().as_secs_f64() * 1e3);
        sleep(Duration::from_millis(10)).await;
    }
    Ok(median(waits))
}

async fn keep_asking(program: &mut Client) -> Result<()> {
    loop {
        program.ask("me", "games: 300000").await?;
    }
}

/// Makes all games await their cost, and gives 300,000 of them to the program, which is player 1.
fn make_a_backlog(data_file: &Path) -> Result<()> {
    Ok(rusqlite::Connection::open(data_file)?.execute_batch(
        "UPDATE record SET stakes = 'counted', season = list, counts = score, awaits_cost = 2,
             player = iif(id <= 300000, 1, max(player, 2))",
    )?)
}

fn assessed(data_file: &Path) -> Result<u32> {
    let query = "SELECT count(*) FROM record WHERE cost IS NOT NULL";
    Ok(rusqlite::Connection::open(data_file)?.query_one(query, [], |row| row.get(0))?)
}
