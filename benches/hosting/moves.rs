//! The server's CPU time for a move, against the baseline's.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;

use crate::client::{Client, View, many};
use crate::player::{self, GAME, Player};
use crate::process::{Server, scratch_folder, treasured};
use crate::report::{Comparison, Report, Row, Target};

const PLAYERS: usize = 100;
const ROUNDS: usize = 61;

pub async fn unlogged(report: &mut Report) -> Result<()> {
    let what = "CPU per move, `RUST_LOG=warn`";
    report.add(compare(what, &Server::fresh()?, View::Compact, Target::AtMost(1.6)).await?);
    Ok(())
}

pub async fn logged(report: &mut Report) -> Result<()> {
    logged_as("JSON", r#""event":"dig""#, Target::AtMost(2.0), report).await?;
    logged_as("text", "INFO  dig ", Target::None, report).await
}

async fn logged_as(format: &str, a_dig: &str, target: Target, report: &mut Report) -> Result<()> {
    let folder = scratch_folder()?;
    let log = folder.path().join("log");
    let mut command = treasured(folder.path());
    command
        .env("RUST_LOG", "info")
        .args(["--log-format", &format.to_lowercase()])
        .stdout(File::create(&log)?);
    let server = Server::start(&mut command)?;
    let what = &format!("CPU per move, every dig logged as {format} to a file");
    let row = compare(what, &server, View::Compact, target).await?;

    tokio::time::sleep(Duration::from_millis(500)).await;
    let lines = BufReader::new(File::open(log)?).lines().map_while(Result::ok);
    let logged = lines.filter(|line| line.contains(a_dig)).count();
    let while_gathering: usize = (0..PLAYERS).map(|index| index % GAME.len()).sum();
    let dug = while_gathering + ROUNDS * PLAYERS * (GAME.len() - 1);
    ensure!(logged == dug, "the log has {logged} of {dug} digs");
    report.add(row);
    Ok(())
}

pub async fn in_other_views(report: &mut Report) -> Result<()> {
    for (what, view, target) in [
        ("CPU per move, plain view", View::Plain, Target::None),
        ("CPU per move, JSON view", View::Json, Target::AtMost(2.0)),
    ] {
        report.add(compare(what, &Server::fresh()?, view, target).await?);
    }
    Ok(())
}

pub async fn on_the_screen(report: &mut Report) -> Result<()> {
    let what = "CPU per move, screen view";
    report.add(compare(what, &Server::fresh()?, View::Screen, Target::AtMost(2.5)).await?);
    Ok(())
}

pub async fn on_a_websocket(report: &mut Report) -> Result<()> {
    let what = "CPU per move, WebSocket";
    report.add(compare(what, &Server::fresh()?, View::WebSocket, Target::AtMost(2.0)).await?);
    Ok(())
}

/// The baseline has no SSH, so this ratio includes the cost of SSH itself.
pub async fn over_ssh(report: &mut Report) -> Result<()> {
    let what = "CPU per move, SSH";
    report.add(compare(what, &Server::fresh()?, View::Ssh, Target::None).await?);
    Ok(())
}

pub async fn on_a_large_board(report: &mut Report) -> Result<()> {
    const DIGS_A_ROUND: usize = 20;
    let server = Server::fresh()?;
    let begin = async |view: View| {
        let mut client = Client::connect(&server, view).await?;
        client.ask("hotcold 100 100 50 seed 1", "100").await?;
        Ok(client)
    };
    let mut sides = [
        many(10, async |_| begin(View::Json).await).await?,
        many(10, async |_| begin(View::Compact).await).await?,
    ];
    let (mut for_each_byte, mut for_each_move) = (Comparison::default(), Comparison::default());
    for round in 0..ROUNDS {
        let dig = async |client: &mut Client| {
            let mut bytes = 0;
            for cell in (round * DIGS_A_ROUND..).take(DIGS_A_ROUND).map(|it| it * 3137 % 10_000) {
                let reply = client.ask(&format!("{} {}", cell / 100, cell % 100), "left").await?;
                ensure!(reply.len() > 10_000, "no board in {reply:?}");
                bytes += reply.len();
            }
            Ok(bytes)
        };
        let mut per_byte = Vec::new();
        let mut per_move = Vec::new();
        for clients in &mut sides {
            let (cpu, bytes) = server.cpu_during(try_join_all(clients.iter_mut().map(dig))).await?;
            let micros = cpu.as_secs_f64() * 1e6;
            per_byte.push(micros / bytes.iter().sum::<usize>() as f64);
            per_move.push(micros / (clients.len() * DIGS_A_ROUND) as f64);
        }
        for_each_byte.add(per_byte[0], per_byte[1]);
        for_each_move.add(per_move[0], per_move[1]);
    }
    let [json, compact] = for_each_move.medians();
    report.add(Row {
        what: "CPU per byte at 100 x 100, JSON against compact",
        figure: for_each_byte.ratio(),
        unit: "x",
        target: Target::None,
        detail: format!("{json:.0} µs a move against {compact:.0}"),
    });
    Ok(())
}

/// Plays on `server` and on the baseline by turns, and gives the ratio of their CPU times.
async fn compare<'a>(
    what: &'a str,
    server: &Server,
    view: View,
    target: Target,
) -> Result<Row<'a>> {
    let size = player::reply_size(view).await?;
    let baseline = Server::baseline(size)?;
    let mut players = player::gather(server, view, PLAYERS).await?;
    let mut baseline_players = player::gather(&baseline, view, PLAYERS).await?;
    let mut costs = Comparison::default();
    for _ in 0..ROUNDS {
        let cost = round(server, &mut players).await?;
        costs.add(cost, round(&baseline, &mut baseline_players).await?);
    }
    let [cost, bare] = costs.medians();
    let detail = format!("{cost:.1} µs against the baseline's {bare:.1}, for {size} bytes");
    Ok(Row { what, figure: costs.ratio(), unit: "x", target, detail })
}

/// Lets each player make one game's moves without pause. Returns microseconds of CPU for a move.
async fn round(server: &Server, players: &mut [Player]) -> Result<f64> {
    let games = players.iter_mut().map(|player| player.play_times(GAME.len()));
    let (cpu, _) = server.cpu_during(try_join_all(games)).await?;
    Ok(cpu.as_secs_f64() * 1e6 / (PLAYERS * GAME.len()) as f64)
}
