//! Measures a full server: how long its players wait, and whether their number makes a move dearer.

use std::time::Duration;

use anyhow::Result;

use crate::client::View;
use crate::player::{self, Player, play_paced};
use crate::process::Server;
use crate::report::{Comparison, Report, Row, Target, median, percentile};

const CROWD: usize = 15_000;
const ROUNDS: usize = 7;
const SECONDS_A_ROUND: u32 = 2;

pub async fn run(report: &mut Report) -> Result<()> {
    let (waits, costs) = beside_a_tenth().await?;
    // The baseline runs afterwards, since two crowds would need more open files than many systems
    // allow.
    let bare_waits = on_the_baseline().await?;
    report.add(Row {
        what: "p99 of 15,000 connections, each moving once a second",
        figure: percentile(99, waits.iter().copied()),
        unit: "ms",
        target: Target::Under(5.0),
        detail: format!(
            "none refused or dropped; median {:.2} ms; the baseline's p99 is {:.2}",
            median(waits),
            percentile(99, bare_waits),
        ),
    });
    let [of_crowd, of_tenth] = costs.medians();
    report.add(Row {
        what: "CPU per move at 15,000 connections against 1,500",
        figure: costs.ratio(),
        unit: "x",
        target: Target::AtMost(1.2),
        detail: format!("{of_crowd:.1} µs against {of_tenth:.1}, at 15,000 moves a second"),
    });
    Ok(())
}

/// Returns the full server's waits, and its CPU time against a server with a tenth of the players.
async fn beside_a_tenth() -> Result<(Vec<f64>, Comparison)> {
    let (full, sparse) = (Server::fresh()?, Server::fresh()?);
    let mut crowd = player::gather(&full, View::Compact, CROWD).await?;
    let mut tenth = player::gather(&sparse, View::Compact, CROWD / 10).await?;
    let (mut all_waits, mut costs) = (Vec::new(), Comparison::default());
    for _ in 0..ROUNDS {
        let (cost, waits) = round(&full, &mut crowd).await?;
        costs.add(cost, round(&sparse, &mut tenth).await?.0);
        all_waits.extend(waits);
    }
    Ok((all_waits, costs))
}

async fn on_the_baseline() -> Result<Vec<f64>> {
    let baseline = Server::baseline(player::reply_size(View::Compact).await?)?;
    let mut crowd = player::gather(&baseline, View::Compact, CROWD).await?;
    play_paced(&mut crowd, Duration::from_secs(1), 10).await
}

/// Makes [`CROWD`] moves a second, however many players there are. Returns the microseconds of CPU
/// for a move, and the waits.
async fn round(server: &Server, players: &mut [Player]) -> Result<(f64, Vec<f64>)> {
    let each_second = (CROWD / players.len()) as u32;
    let period = Duration::from_secs(1) / each_second;
    let play = play_paced(players, period, each_second * SECONDS_A_ROUND);
    let (cpu, waits) = server.cpu_during(play).await?;
    Ok((cpu.as_secs_f64() * 1e6 / waits.len() as f64, waits))
}
