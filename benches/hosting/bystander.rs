//! Measures what each flood costs the players at other addresses, and the server.

use std::net::Ipv4Addr;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::join_all;
use strum::VariantArray;
use tokio_util::sync::CancellationToken;

use crate::client::{Client, View, client_runtime, fact};
use crate::floods::{FLOODER, Flood, Flooder};
use crate::player::{self, BLIND_DIGS, DEFAULT_GAME, play_paced};
use crate::process::Server;
use crate::report::{Report, Row, Target, median, percentile};

const BYSTANDERS: usize = 10;
const MOVES_A_SECOND: u32 = 10;
const SECONDS: u32 = 8;
/// The floods that take the most memory on each port are also run together.
const TOGETHER: [Flood; 2] = [Flood::Heads, Flood::Standings];

pub async fn run(report: &mut Report) -> Result<()> {
    let (mut memories, mut stops) = (Vec::new(), Vec::new());
    // `Callers` is last, since it leaves the flooder's address without a free port for a minute.
    for floods in [&TOGETHER[..]].into_iter().chain(Flood::VARIANTS.chunks(1)) {
        let flood = floods.iter().map(Flood::to_string).collect::<Vec<String>>().join("; and ");
        match measure(floods, &flood, report).await {
            Ok([memory, stop]) => {
                memories.push((memory, flood.clone()));
                stops.push((stop, flood));
            }
            Err(error) => report.failure(flood, &error),
        }
    }
    for (what, mut figures, unit, limit) in [
        ("memory that one address adds", memories, "MiB", 64.0),
        ("SIGTERM under a flood", stops, "s", 5.0),
    ] {
        figures.sort_by(|a, b| b.0.total_cmp(&a.0));
        let Some(&(figure, ref flood)) = figures.first() else { continue };
        let detail = format!("the most of all, under: {flood}");
        report.add(Row { what, figure, unit, target: Target::Under(limit), detail });
    }
    Ok(())
}

/// Returns the MiB that the flood has added, and the seconds that a stop takes.
async fn measure(floods: &[Flood], what: &str, report: &mut Report) -> Result<[f64; 2]> {
    let flood = floods[0];
    let server = Arc::new(Server::with_usual_limits(&[])?);
    let mut fixture = Fixture::new(&server, flood).await?;
    let mut players = player::gather(&server, View::Compact, BYSTANDERS).await?;
    let race = fixture.race.clone();
    let before = server.resident_kib()?;
    let flooder = Arc::new(Flooder { server: server.clone(), race, started: 0.into() });
    // The flood has a thread of its own, so that the bystanders wait only for the server.
    let done = CancellationToken::new();
    let _ends_the_flood = done.clone().drop_guard();
    let runtime = client_runtime()?;
    let flooding = flooder.clone();
    let floods = floods.to_vec();
    std::thread::spawn(move || {
        let all = join_all(floods.iter().map(|&flood| flooding.run(flood)));
        runtime.block_on(done.run_until_cancelled(all))
    });

    let period = Duration::from_secs(1) / MOVES_A_SECOND;
    let waits = play_paced(&mut players, period, MOVES_A_SECOND * SECONDS).await?;
    ensure!(flooder.started.load(Ordering::Relaxed) >= 20, "the flood has not begun");
    let added = (server.peak_kib()? - before) / 1024.0;
    let detail = format!("median {:.2} ms; {added:.0} MiB", median(waits.iter().copied()));
    report.add(Row {
        what: &format!("a bystander's p99: {what}"),
        figure: percentile(99, waits),
        unit: "ms",
        target: Target::Under(50.0),
        detail,
    });
    fixture.check(&server, flood, report).await?;
    Ok([added, server.stop().await?.as_secs_f64()])
}

/// What is there before a flood: somebody else's race with a bot in it, and a game to review.
struct Fixture {
    opener: Client,
    race: String,
    student: Client,
    seconds_alone: f64,
}

impl Fixture {
    async fn new(server: &Server, flood: Flood) -> Result<Self> {
        let mut opener = Client::connect(server, View::Compact).await?;
        let race =
            fact(opener.ask("race hotcold", "race code: ").await?, "race code: ")?.to_owned();
        opener.ask("bot hard", "> ").await?;
        opener.ask("start", "digs: 0").await?;
        let mut student = Client::connect(server, View::Compact).await?;
        let mut seconds_alone = 0.0;
        match flood {
            Flood::Reviews => seconds_alone = review(&mut student, 0..9).await?,
            Flood::QrCodesAfterBan => {
                student.ask(&format!("admin {}", server.token()?.trim()), "rights").await?;
                student.ask(&format!("ban {FLOODER}"), "Banned").await?;
            }
            _ => {}
        }
        Ok(Self { opener, race, student, seconds_alone })
    }

    /// Checks what else has to keep working during the flood.
    async fn check(&mut self, server: &Server, flood: Flood, report: &mut Report) -> Result<()> {
        let from = if flood == Flood::Tokens { FLOODER } else { Ipv4Addr::LOCALHOST };
        let mut newcomer = Client::connect_from(from, server, View::Json).await?;
        ensure!(
            newcomer.ask(&format!("join {}", self.race), "}").await?.contains(r#""to_move":true"#),
            "no place in the race"
        );
        match flood {
            Flood::Reviews => {
                let (seconds, alone) =
                    (review(&mut self.student, 9..18).await?, self.seconds_alone);
                report.add(Row {
                    what: "a bystander's review under that flood, against its time alone",
                    figure: seconds / alone,
                    unit: "x",
                    target: Target::AtMost(3.0),
                    detail: format!("{seconds:.2} s against {alone:.2}"),
                });
            }
            Flood::Hints => {
                let standings = self.opener.ask("standings", "bot-hard").await?;
                let bot = standings.lines().find(|line| line.contains("bot-hard"));
                ensure!(
                    bot.is_some_and(|bot| !bot.contains(" 0 digs")),
                    "the bot has stopped: {bot:?}"
                );
            }
            Flood::Tokens => {
                for _ in 0..10 {
                    let reply =
                        newcomer.ask(&format!("admin {}", server.token()?.trim()), "}").await?;
                    ensure!(reply.contains("admin_granted"), "the right token was refused");
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Returns the median time of a review, in seconds. Each is of a new board, since the coach remembers
/// its work.
async fn review(student: &mut Client, seeds: Range<u64>) -> Result<f64> {
    let mut times = Vec::new();
    for seed in seeds {
        student.ask(&format!("{DEFAULT_GAME} seed {seed}"), "digs: 0").await?;
        for dig in &BLIND_DIGS[..4] {
            student.ask(&dig.line, &dig.expected).await?;
        }
        student.ask("menu", "menu> ").await?;
        let began = Instant::now();
        student.ask("review", "luck: ").await?;
        times.push(began.elapsed().as_secs_f64());
    }
    Ok(median(times))
}
