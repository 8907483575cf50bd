//! Measures what the host's live screen costs the players that it shows.

use std::time::Duration;

use anyhow::{Result, ensure};
use tokio_util::sync::CancellationToken;

use crate::client::{Client, View};
use crate::player::{gather_after, play_paced};
use crate::process::Server;
use crate::report::{Report, Row, Target, median, percentile};

const SECONDS: u32 = 10;

pub async fn run(report: &mut Report) -> Result<()> {
    for (count, written) in [(1000, "1,000"), (10_000, "10,000")] {
        let server = Server::fresh()?;
        // Nobody gets to a last dig, whose wait for the disk would decide the p99.
        let mut players = gather_after(|_| 0, &server, View::Compact, count).await?;
        let unwatched = play_paced(&mut players, Duration::from_secs(1), SECONDS).await?;

        let mut host = Client::connect(&server, View::LargeScreen).await?;
        host.ask(&format!("admin {}", server.token()?.trim()), "rights").await?;
        host.ask("top", "moves/s").await?;
        let stop = CancellationToken::new();
        let play = async {
            let _stop = stop.clone().drop_guard();
            play_paced(&mut players, Duration::from_secs(1), SECONDS).await
        };
        let (waits, bytes) = tokio::try_join!(play, host.drain(&stop))?;
        ensure!(bytes > 0, "the host's screen has not been kept up to date");
        report.add(Row {
            what: &format!("p99 of {written} players, while `top` shows them"),
            figure: percentile(99, waits.iter().copied()),
            unit: "ms",
            target: Target::Under(5.0),
            detail: format!(
                "median {:.2} ms; the p99 was {:.2} before; the host got {} KiB a second",
                median(waits),
                percentile(99, unwatched),
                bytes / 1024 / SECONDS as usize,
            ),
        });
    }
    Ok(())
}
