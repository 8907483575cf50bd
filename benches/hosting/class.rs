//! Checks that the limits do not slow down a class behind one address that does everything at once.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::client::{Client, View, dial, fact, many};
use crate::player::{BLIND_DIGS, DEFAULT_GAME};
use crate::process::Server;
use crate::report::{Comparison, Report, Row, Target};

const PUPILS: usize = 250;
const CONNECTIONS_OF_A_BROWSER: usize = 6;
/// Each pupil makes this many digs in the race, which is too few to win.
const DIGS: usize = 4;
const ROUNDS: usize = 3;
const STEPS: [&str; 4] = ["load the page", "log in", "race", "review"];
/// Nobody notices a delay of fewer seconds than this.
const UNNOTICED: f64 = 0.1;

pub async fn run(report: &mut Report) -> Result<()> {
    let mut steps = STEPS.map(|_| Comparison::default());
    for _ in 0..ROUNDS {
        let shared = lesson(&Server::with_usual_limits(&[])?).await?;
        let lifted = lesson(&Server::with_usual_limits(&["--max-per-address", "0"])?).await?;
        for (step, (shared, lifted)) in steps.iter_mut().zip(shared.into_iter().zip(lifted)) {
            step.add(shared, lifted);
        }
    }
    for (what, step) in STEPS.iter().zip(steps) {
        let [shared, lifted] = step.medians();
        report.add(Row {
            what: &format!("250 behind one address {what} at once: the slowest"),
            figure: shared,
            unit: "s",
            target: Target::AtMost(((1.25 * lifted + UNNOTICED) * 100.0).round() / 100.0),
            detail: format!("none refused; {lifted:.2} s with the shares lifted"),
        });
    }
    Ok(())
}

/// Returns the seconds that the slowest pupil needs for each of [`STEPS`], or in the race for a
/// dig.
async fn lesson(server: &Server) -> Result<[f64; 4]> {
    let keys = many(PUPILS, async |number| {
        let mut client = Client::connect(server, View::Compact).await?;
        let key = fact(client.ask(&format!("register pupil {number}"), "key: ").await?, "key: ")?
            .to_owned();
        client.quit().await.map(|()| key)
    });
    let (keys, files) = (keys.await?, FILES_OF_THE_PAGE.map(String::from).to_vec());
    let parts = files.chunks(files.len().div_ceil(CONNECTIONS_OF_A_BROWSER));
    let loads = (0..PUPILS).flat_map(|_| parts.clone()).map(|paths| fetch(server, paths));
    let (_kept_open, loading) = timed(loads).await?;

    let log_in = async |key: &String| {
        let mut pupil = Client::connect(server, View::WebSocket).await?;
        pupil.ask(&format!("login {key}"), "logged_in").await?;
        Ok(pupil)
    };
    let (mut pupils, logging_in) = timed(keys.iter().map(log_in)).await?;

    let mut teacher = Client::connect(server, View::Compact).await?;
    let opened = teacher.ask(&format!("race {DEFAULT_GAME}"), "race code: ").await?;
    let join = format!("join {}", fact(opened, "race code: ")?);
    timed(pupils.iter_mut().map(|pupil| pupil.ask(&join, r#""joined""#))).await?;
    teacher.ask("start", "digs: 0").await?;
    timed(pupils.iter_mut().map(|pupil| pupil.expect(r#""to_move":true"#))).await?;
    let mut digging: f64 = 0.0;
    for (dig, digs) in BLIND_DIGS[..DIGS].iter().zip(1..) {
        let facts = format!(r#""digs":{digs},"left""#);
        let (_, slowest) =
            timed(pupils.iter_mut().map(|pupil| pupil.ask(&dig.line, &facts))).await?;
        digging = digging.max(slowest);
        tokio::time::sleep(Duration::from_millis(300)).await;
    }
    teacher.ask("end", "> ").await?;
    timed(pupils.iter_mut().map(|pupil| pupil.expect("race_ended"))).await?;

    let reviews = pupils.iter_mut().map(|pupil| pupil.ask("review", r#""event":"review""#));
    Ok([loading, logging_in, digging, timed(reviews).await?.1])
}

async fn timed<T>(
    all: impl Iterator<Item = impl Future<Output = Result<T>>>,
) -> Result<(Vec<T>, f64)> {
    let began = Instant::now();
    Ok((try_join_all(all).await?, began.elapsed().as_secs_f64()))
}

/// What a browser fetches at its first visit, and a little more.
const FILES_OF_THE_PAGE: [&str; 10] = [
    "/",
    "/js/start.js",
    "/bundles/page.js",
    "/bundles/page.css",
    "/texts/languages.json",
    "/texts/en.json",
    "/art/treasure.svg",
    "/art/diamond.svg",
    "/api/invitation",
    "/qr.svg",
];

/// Fetches the paths one after another on one connection, and returns that connection.
async fn fetch(server: &Server, paths: &[String]) -> Result<BufReader<TcpStream>> {
    let mut stream = BufReader::new(dial(server.web()?, Ipv4Addr::LOCALHOST).await?);
    for path in paths {
        stream
            .write_all(format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n").as_bytes())
            .await?;
        let mut head = String::new();
        while stream.read_line(&mut head).await? > "\r\n".len() {}
        ensure!(head.starts_with("HTTP/1.1 200"), "{path} gave {head:?}");
        let length = fact(&head, "content-length: ")?.parse().context("no length")?;
        stream.read_exact(&mut vec![0; length]).await?;
    }
    Ok(stream)
}
