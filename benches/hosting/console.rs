//! Measures how much the host's console slows down the players that it watches.

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::client::View;
use crate::player::{GAME, Player, gather_after, play_paced};
use crate::process::Server;
use crate::report::{Comparison, Report, Row, Target, percentile};

const PLAYERS: usize = 200;
const MOVES_A_SECOND: u32 = 5;
const ROUNDS: usize = 9;
const SECONDS_A_ROUND: u32 = 2;
/// The console's page polls this often.
const POLL: Duration = Duration::from_millis(500);

/// This compares two servers, since one that has had a console goes on keeping events for it.
pub async fn run(report: &mut Report) -> Result<()> {
    let (watched, unwatched) = (Server::fresh()?, Server::fresh()?);
    let (mut watched_players, mut other_players) =
        (beginners(&watched).await?, beginners(&unwatched).await?);
    let pass = request(&watched, "POST /host/api/pass", "", watched.token()?.trim()).await?;
    let (mut waits, pictures) = (Comparison::default(), Cell::new(0));
    let (period, moves) =
        (Duration::from_secs(1) / MOVES_A_SECOND, MOVES_A_SECOND * SECONDS_A_ROUND);
    for _ in 0..ROUNDS {
        let with_console = tokio::select! {
            waits = play_paced(&mut watched_players, period, moves) => waits?,
            Err(error) = watch(&watched, &pass, &pictures) => return Err(error),
        };
        waits.add(
            percentile(99, with_console),
            percentile(99, play_paced(&mut other_players, period, moves).await?),
        );
    }
    let [with, without] = waits.medians();
    report.add(Row {
        what: "p99 of 200 players with a console watching, against none",
        figure: waits.ratio(),
        unit: "x",
        target: Target::AtMost(1.2),
        detail: format!(
            "{with:.2} ms against {without:.2}; the console got {} pictures of all",
            pictures.get()
        ),
    });
    Ok(())
}

/// Connects players who never get to their game's last dig. That dig waits for the disk, and as
/// one move in a hundred it would decide the p99 by chance.
async fn beginners(server: &Server) -> Result<Vec<Player>> {
    let digs = ROUNDS * (MOVES_A_SECOND * SECONDS_A_ROUND) as usize;
    ensure!(1 + digs < GAME.len(), "the game is too short");
    gather_after(|_| 0, server, View::Compact, PLAYERS).await
}

async fn watch(server: &Server, pass: &str, pictures: &Cell<u32>) -> Result<()> {
    loop {
        let live = request(server, "GET /host/api/live", pass, "").await?;
        ensure!(live.matches(r#""picture":{"#).count() == PLAYERS, "a board is missing");
        pictures.set(pictures.get() + 1);
        tokio::time::sleep(POLL).await;
    }
}

async fn request(server: &Server, route: &str, pass: &str, body: &str) -> Result<String> {
    let (mut stream, mut answer) = (TcpStream::connect(server.web()?).await?, String::new());
    let head = format!(
        "{route} HTTP/1.0\r\nAuthorization: Bearer {pass}\r\nContent-Length: {}",
        body.len()
    );
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).await?;
    stream.read_to_string(&mut answer).await?;
    ensure!(answer.starts_with("HTTP/1.0 200"), "{route} gave {answer}");
    Ok(answer.split_once("\r\n\r\n").context("no body")?.1.into())
}
