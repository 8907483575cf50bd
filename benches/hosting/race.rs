//! Measures the racers' waits in one large race that has spectators.

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;

use crate::client::{Client, View, fact, many};
use crate::player::{BLIND_DIGS, DEFAULT_GAME, Player, play_paced};
use crate::process::Server;
use crate::report::{Report, Row, Target, median, percentile};

const RACERS: usize = 500;
const SPECTATORS: usize = 50;
const SECONDS: u32 = 12;

pub async fn run(report: &mut Report) -> Result<()> {
    let server = Server::fresh()?;
    let mut opener = Client::connect(&server, View::Compact).await?;
    let opened = opener.ask(&format!("race {DEFAULT_GAME}"), "race code: ").await?;
    let code = fact(opened, "race code: ")?.to_owned();
    let enter = async |verb: &str| {
        let mut client = Client::connect(&server, View::Compact).await?;
        client.ask(&format!("{verb} {code}"), &format!("Race {code}")).await?;
        Ok(client)
    };
    let mut racers = many(RACERS - 1, async |_| enter("join").await).await?;
    let mut spectators = many(SPECTATORS, async |_| enter("watch").await).await?;
    opener.send("start").await?;
    racers.push(opener);
    try_join_all(racers.iter_mut().map(|racer| racer.expect("digs: 0"))).await?;

    let mut racers: Vec<Player> =
        racers.into_iter().map(|client| Player::new(client, &server, &BLIND_DIGS)).collect();
    let updates = vec![Cell::new(0); SPECTATORS];
    let watching = spectators.iter_mut().zip(&updates).map(|(client, seen)| watch(client, seen));
    let waits = tokio::select! {
        waits = play_paced(&mut racers, Duration::from_secs(1), SECONDS) => waits?,
        Err(error) = try_join_all(watching) => return Err(error),
    };
    let fewest = updates.iter().map(Cell::get).min().unwrap_or_default();
    ensure!(fewest >= SECONDS / 2, "a spectator saw the standings only {fewest} times");
    report.add(Row {
        what: "p99 of 500 racers in one room, with 50 spectators",
        figure: percentile(99, waits.iter().copied()),
        unit: "ms",
        target: Target::Under(10.0),
        detail: format!(
            "median {:.2} ms; each spectator got {fewest} standings or more in {SECONDS} s",
            median(waits)
        ),
    });
    Ok(())
}

async fn watch(spectator: &mut Client, updates: &Cell<u32>) -> Result<()> {
    loop {
        spectator.expect("/5 found").await?;
        updates.set(updates.get() + 1);
    }
}
