//! Measures what idle screens cost those who play. Each of them shows the players' progress.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use tokio_util::sync::CancellationToken;

use crate::client::{Client, View, many};
use crate::player::{self, play_paced};
use crate::process::Server;
use crate::report::{Report, Row, Target, median, percentile};

const LOBBIES: usize = 1000;
const PLAYERS: usize = 100;
const SECONDS: u32 = 10;
const MOVES_A_SECOND: u32 = 2;

pub async fn run(report: &mut Report) -> Result<()> {
    let server = Server::fresh()?;
    // Nobody gets to a last dig, whose wait for the disk would decide the p99.
    let mut players =
        player::gather_after(|index| index % 10, &server, View::Screen, PLAYERS).await?;
    let mut lobbies = many(LOBBIES, async |_| Client::connect(&server, View::Screen).await).await?;
    let stop = CancellationToken::new();
    let play = async {
        let _stop = stop.clone().drop_guard();
        let period = Duration::from_secs(1) / MOVES_A_SECOND;
        play_paced(&mut players, period, SECONDS * MOVES_A_SECOND).await
    };
    let watch = try_join_all(lobbies.iter_mut().map(|lobby| lobby.drain(&stop)));
    let (cpu, (waits, bytes)) = server.cpu_during(async { tokio::try_join!(play, watch) }).await?;
    ensure!(bytes.iter().all(|&bytes| bytes > 0), "a lobby has not been kept up to date");
    report.add(Row {
        what: "p99 of 100 players, while 1,000 idle lobbies show them",
        figure: percentile(99, waits.iter().copied()),
        unit: "ms",
        target: Target::Under(5.0),
        detail: format!(
            "median {:.2} ms; {:.0}% of a core in all, and {} bytes a second for a lobby",
            median(waits),
            100.0 * cpu.as_secs_f64() / f64::from(SECONDS),
            bytes.iter().sum::<usize>() / LOBBIES / SECONDS as usize,
        ),
    });
    Ok(())
}
