//! Measures how much a busy coach slows down those who only play.

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;

use crate::client::{Client, View, fact, many};
use crate::player::{self, DEFAULT_GAME, play_paced};
use crate::process::Server;
use crate::report::{Report, Row, Target, median, percentile};

const ASKERS: usize = 50;
const OTHERS: usize = 1000;
const SECONDS: u32 = 10;

pub async fn run(report: &mut Report) -> Result<()> {
    let server = Server::fresh()?;
    let mut others = player::gather(&server, View::Compact, OTHERS).await?;
    let mut askers = many(ASKERS, async |_| Client::connect(&server, View::Compact).await).await?;
    let (games, hints) = (Cell::new(0), vec![Cell::new(0); ASKERS]);
    let asking = askers.iter_mut().zip(&hints).map(|(client, got)| follow(client, &games, got));
    let waits = tokio::select! {
        waits = play_paced(&mut others, Duration::from_secs(1), SECONDS) => waits?,
        Err(error) = try_join_all(asking) => return Err(error),
    };
    ensure!(hints.iter().all(|got| got.get() > 0), "a player got no hint in {SECONDS} s");
    report.add(Row {
        what: "p99 of 1,000 players, while 50 ask for hints without pause",
        figure: percentile(99, waits.iter().copied()),
        unit: "ms",
        target: Target::Under(10.0),
        detail: format!(
            "median {:.2} ms; {} hints a second",
            median(waits),
            hints.iter().map(Cell::get).sum::<u32>() / SECONDS
        ),
    });
    Ok(())
}

/// Digs wherever the coach says, on ever new boards. Any answer but a hint is an error.
async fn follow(client: &mut Client, games: &Cell<u32>, hints: &Cell<u32>) -> Result<()> {
    loop {
        let seed = games.replace(games.get() + 1);
        client.ask(&format!("{DEFAULT_GAME} seed {seed}"), "digs: 0").await?;
        for digs in 1.. {
            let cell = fact(client.ask("hint", "> ").await?, "hint: ")?.to_owned();
            hints.set(hints.get() + 1);
            if client.ask(&cell, &format!("digs: {digs},")).await?.contains("result: won") {
                break;
            }
        }
    }
}
