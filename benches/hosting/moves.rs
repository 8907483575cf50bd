//! The server's CPU time for a move, against the baseline's.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;

use crate::client::View;
use crate::player::{self, GAME, Player};
use crate::process::{Server, scratch_folder, treasured};
use crate::report::{Comparison, Report, Row, Target};

const PLAYERS: usize = 100;
const ROUNDS: usize = 61;
/// There, the players spend long on keeping their terminals.
const ROUNDS_ON_SCREEN: usize = 7;

pub async fn unlogged(report: &mut Report) -> Result<()> {
    let what = "CPU per move, `RUST_LOG=warn`";
    report.add(compare(what, &Server::fresh()?, View::Compact, Target::AtMost(1.3)).await?);
    Ok(())
}

pub async fn logged(report: &mut Report) -> Result<()> {
    let folder = scratch_folder()?;
    let log = folder.path().join("log.json");
    let mut command = treasured(folder.path());
    command.env("RUST_LOG", "info").args(["--log-format", "json"]).stdout(File::create(&log)?);
    let server = Server::start(&mut command)?;
    let what = "CPU per move, every dig logged as JSON to a file";
    let row = compare(what, &server, View::Compact, Target::AtMost(1.7)).await?;

    tokio::time::sleep(Duration::from_millis(500)).await;
    let lines = BufReader::new(File::open(log)?).lines().map_while(Result::ok);
    let logged = lines.filter(|line| line.contains(r#""event":"dig""#)).count();
    let while_gathering: usize = (0..PLAYERS).map(|index| index % GAME.len()).sum();
    let dug = while_gathering + ROUNDS * PLAYERS * (GAME.len() - 1);
    ensure!(logged == dug, "the log has {logged} of {dug} digs");
    report.add(row);
    Ok(())
}

pub async fn in_other_views(report: &mut Report) -> Result<()> {
    for (what, view, target) in [
        ("CPU per move, plain view", View::Plain, Target::None),
        ("CPU per move, JSON view", View::Json, Target::AtMost(1.6)),
        ("CPU per move, screen view", View::Screen, Target::None),
    ] {
        report.add(compare(what, &Server::fresh()?, view, target).await?);
    }
    Ok(())
}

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
    for _ in 0..if view == View::Screen { ROUNDS_ON_SCREEN } else { ROUNDS } {
        let cost = round(server, &mut players).await?;
        costs.add(cost, round(&baseline, &mut baseline_players).await?);
    }
    let [cost, bare] = costs.medians();
    let detail = format!("{cost:.1} µs against the baseline's {bare:.1}, for {size} bytes");
    Ok(Row { what, figure: costs.ratio(), unit: "x", target, detail })
}

/// Each player plays one game's worth without pause. Returns microseconds a line.
async fn round(server: &Server, players: &mut [Player]) -> Result<f64> {
    let games = players.iter_mut().map(|player| player.play_times(GAME.len()));
    let (cpu, _) = server.cpu_during(try_join_all(games)).await?;
    Ok(cpu.as_secs_f64() * 1e6 / (PLAYERS * GAME.len()) as f64)
}
