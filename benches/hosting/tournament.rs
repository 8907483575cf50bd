//! Measures how soon a Swiss of 256 pairs its rounds, and what it costs the players outside it.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use tokio::time::sleep;

use crate::client::{Client, View, client_runtime, fact, many};
use crate::player::{self, play_paced};
use crate::process::Server;
use crate::report::{Report, Row, Target, median, percentile};

const COMPETITORS: usize = 256;
const ROUNDS: usize = 8;
const SIDE: usize = 9;
/// This is some thirty times a person's pace.
const THINKING: Duration = Duration::from_millis(100);
const OTHERS: usize = 200;
/// The tournament takes longer than this, and has paired several rounds by then.
const SECONDS: u32 = 25;

#[derive(Default)]
struct Stopwatch {
    last_dig: Cell<Option<Instant>>,
    /// For each round but the first, the milliseconds from the last dig before it until each
    /// competitor was told their pairing.
    waits: RefCell<[Vec<f64>; ROUNDS - 1]>,
}

pub async fn run(report: &mut Report) -> Result<()> {
    let server = Arc::new(Server::fresh()?);
    let mut host = Client::connect(&server, View::Compact).await?;
    host.ask(&format!("admin {}", server.token()?.trim()), "rights").await?;
    let code = fact(host.ask("tournament swiss", "tournament code: ").await?, "tournament code: ")?
        .to_owned();
    host.ask("watch", "You are watching").await?;
    let mut competitors = many(COMPETITORS, async |_| {
        let mut client = Client::connect(&server, View::Json).await?;
        client.ask(&format!("join {code}"), "tournament_joined").await?;
        Ok(client)
    })
    .await?;

    // The others have a thread of their own, so that they never wait for the competitors' clients.
    let elsewhere = server.clone();
    let others = tokio::task::spawn_blocking(move || {
        client_runtime()?.block_on(async {
            let mut players = player::gather(&elsewhere, View::Compact, OTHERS).await?;
            play_paced(&mut players, Duration::from_secs(1), SECONDS).await
        })
    });
    let (began, stopwatch) = (Instant::now(), Stopwatch::default());
    host.ask("start", "Round 1 of 8").await?;
    host.quit().await?;
    try_join_all(competitors.iter_mut().map(|client| compete(client, &stopwatch))).await?;
    let seconds = began.elapsed().as_secs_f64();
    ensure!(seconds > SECONDS.into(), "the tournament has ended before the others have");
    let others = others.await??;

    let rounds = stopwatch.waits.into_inner();
    ensure!(rounds.iter().all(|waits| waits.len() == COMPETITORS), "somebody was told no pairing");
    let worst_round = |percent| {
        percentile(100, rounds.iter().map(|waits| percentile(percent, waits.iter().copied())))
    };
    report.add(Row {
        what: "a Swiss of 256: from a round's last dig until the last player has the next pairing",
        figure: worst_round(100),
        unit: "ms",
        target: Target::Under(50.0),
        detail: format!(
            "the worst of {} rounds; the first has it after {:.1} ms",
            ROUNDS - 1,
            worst_round(0)
        ),
    });
    report.add(Row {
        what: "p99 of 200 players beside that Swiss",
        figure: percentile(99, others.iter().copied()),
        unit: "ms",
        target: Target::Under(5.0),
        detail: format!("median {:.2} ms; the Swiss took {seconds:.0} s", median(others)),
    });
    Ok(())
}

/// Plays until there is a champion. It searches the raw text, since parsing would slow the client.
async fn compete(client: &mut Client, stopwatch: &Stopwatch) -> Result<()> {
    const REPLY: &str = r#""type":"reply""#;
    let mut awaited = "";
    let mut rounds = 0;
    loop {
        let told = client.expect(awaited).await?;
        let latest = told.lines().last().context("no message")?;
        awaited = REPLY;
        if told.contains("tournament_ended") {
            return Ok(());
        } else if told.contains("round_paired") {
            if let Some(last_dig) = stopwatch.last_dig.get().filter(|_| rounds > 0) {
                stopwatch.waits.borrow_mut()[rounds - 1]
                    .push(last_dig.elapsed().as_secs_f64() * 1e3);
            }
            rounds += 1;
            client.send("ready").await?;
        } else if latest.contains(r#""to_move":true"#) {
            let cell = first_closed(latest).context("no closed cell")?;
            sleep(THINKING).await;
            stopwatch.last_dig.set(Some(Instant::now()));
            client.send(&format!("{} {}", cell / SIDE, cell % SIDE)).await?;
        } else {
            awaited = "";
        }
    }
}

fn first_closed(message: &str) -> Option<usize> {
    let (_, board) = message.split_once(r#""board":"#)?;
    board.split(',').take(SIDE * SIDE).position(|cell| cell.contains("null"))
}
