//! Measures a bystander's worst wait while a full room of racers all do the same thing at once.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::sync::oneshot;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::client::{Client, View, client_runtime, fact, many};
use crate::player::SAFE_HUNT;
use crate::process::Server;
use crate::report::{Report, Row, Target, median, percentile};

const RACERS: usize = 1000;
/// Both cells of this board are treasures, so every racer's second dig is the last.
const GAME: &str = "dig 1 2 2";
/// The bystander pauses this long between moves, so it can miss this much of a hold-up.
const PAUSE: Duration = Duration::from_millis(5);
/// The bystander plays on this long after a rush, to meet any work that the server has put off.
const AFTERMATH: Duration = Duration::from_secs(1);

pub async fn run(report: &mut Report) -> Result<()> {
    let server = Arc::new(Server::fresh()?);
    let connect = async || Client::connect(&server, View::Compact).await;
    let mut onlooker = connect().await?;
    let mut opener = connect().await?;
    let opened = opener.ask(&format!("race {GAME}"), "race code: ").await?;
    let join = format!("join {}", fact(opened, "race code: ")?);
    let mut racers = many(RACERS - 1, async |_| connect().await).await?;

    measure("join", &server, report, all_ask(&mut racers, &join, "You are in")).await?;
    racers.insert(0, opener);

    start_race(&mut racers).await?;
    all_ask(&mut racers, "0 0", "digs: 1,").await?;
    measure("finish", &server, report, all_ask(&mut racers, "0 1", "\nplace: ")).await?;

    // The first `again` makes everybody hear of the rematch, which looks much like a reply. The
    // answer to a second command shows that a racer's own `again` has been carried out.
    let again = all_ask(&mut racers, "again\nview compact", "The view is compact");
    measure("type `again`", &server, report, again).await?;

    start_race(&mut racers).await?;
    let drop_all = async {
        drop(racers);
        // Only the onlooker and the bystander stay.
        while !onlooker.ask("who", "Players here").await?.contains("Players here: 2") {
            sleep(Duration::from_millis(100)).await;
        }
        Ok(())
    };
    measure("drop", &server, report, drop_all).await
}

/// The first of `racers` is the room's opener.
async fn start_race(racers: &mut [Client]) -> Result<()> {
    racers[0].send("start").await?;
    try_join_all(racers.iter_mut().map(|racer| racer.expect("digs: 0,"))).await?;
    Ok(())
}

async fn all_ask(racers: &mut [Client], line: &str, expected: &str) -> Result<()> {
    try_join_all(racers.iter_mut().map(|racer| racer.ask(line, expected))).await?;
    Ok(())
}

/// Runs `rush` while a bystander plays, and reports the bystander's worst wait.
async fn measure(
    action: &str,
    server: &Arc<Server>,
    report: &mut Report,
    rush: impl Future<Output = Result<()>>,
) -> Result<()> {
    let done = CancellationToken::new();
    let stops_the_bystander = done.clone().drop_guard();
    let (ready, is_ready) = oneshot::channel();
    let server = server.clone();
    // The bystander has a thread of its own, so that it never waits for the racers' clients.
    let bystander = tokio::task::spawn_blocking(move || {
        client_runtime()?.block_on(play_until(done, &server, ready))
    });
    // If the bystander fails before it is ready, its error comes out below.
    is_ready.await.ok();

    let began = Instant::now();
    rush.await?;
    let seconds = began.elapsed().as_secs_f64();
    sleep(AFTERMATH).await;
    drop(stops_the_bystander);

    let waits = bystander.await??;
    report.add(Row {
        what: &format!("a bystander's worst wait while 1,000 racers {action} at once"),
        figure: percentile(100, waits.iter().copied()),
        unit: "ms",
        target: Target::Under(50.0),
        detail: format!("median {:.2} ms; the racers took {seconds:.2} s", median(waits)),
    });
    Ok(())
}

/// Walks to and fro in a hunt, and returns how many milliseconds each step took.
async fn play_until(
    done: CancellationToken,
    server: &Server,
    ready: oneshot::Sender<()>,
) -> Result<Vec<f64>> {
    let mut client = Client::connect(server, View::Compact).await?;
    client.ask(SAFE_HUNT, "steps: 0,").await?;
    ready.send(()).ok();
    let mut waits = Vec::new();
    for step in ["a", "d"].into_iter().cycle().take_while(|_| !done.is_cancelled()) {
        let sent = Instant::now();
        client.ask(step, &format!("steps: {},", waits.len() + 1)).await?;
        waits.push(sent.elapsed().as_secs_f64() * 1e3);
        sleep(PAUSE).await;
    }
    client.quit().await?;
    Ok(waits)
}
