//! Measures `treasured log` on a log of 1 GB, beside jq.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;

use crate::client::View;
use crate::player::gather;
use crate::process::{Server, peak_kib, scratch_folder, treasured};
use crate::report::{Report, Row, Target};

const LOG_BYTES: usize = 1_000_000_000;
const PLAYERS: usize = 100;
const MOVES: usize = 3000;

/// Each filter's flags, and the same for jq.
const FILTERS: [(&str, &str); 2] = [
    ("--event game_finished", r#"select(.event == "game_finished")"#),
    ("--player guest-7", r#"select(.name == "guest-7")"#),
];

struct Run {
    seconds: f64,
    peak_mib: f64,
    lines: usize,
}

pub async fn run(report: &mut Report) -> Result<()> {
    let folder = scratch_folder()?;
    let folder = folder.path();
    write_log(folder).await?;
    let viewer = |words: &str| {
        let mut command = treasured(folder);
        command.arg("log").args(words.split(' '));
        measure(command, folder)
    };
    let mut peak_mib: f64 = 0.0;
    for (flags, program) in FILTERS {
        let own = viewer(&format!("big.log --format json {flags}"))?;
        let mut jq = Command::new("jq");
        jq.args(["-c", program, "big.log"]).current_dir(folder);
        let jq = measure(jq, folder).context("this scenario needs jq")?;
        ensure!(own.lines == jq.lines && own.lines > 0, "{} lines, not {}", own.lines, jq.lines);
        peak_mib = peak_mib.max(own.peak_mib);
        report.add(Row {
            what: &format!("time of `treasured log {flags}` on 1 GB, against jq"),
            figure: own.seconds / jq.seconds,
            unit: "x",
            target: Target::AtMost(0.5),
            detail: format!("{:.1} s against {:.1}", own.seconds, jq.seconds),
        });
    }
    let holding = viewer("- --player guest-7 --boards")?;
    report.add(Row {
        what: "memory of `treasured log` on 1 GB",
        figure: peak_mib.max(holding.peak_mib),
        unit: "MiB",
        target: Target::Under(64.0),
        detail: format!(
            "the most of all, with `--player` and `--boards` on standard input, in {:.1} s",
            holding.seconds
        ),
    });
    Ok(())
}

/// Lets players make a real log, and repeats that until it is large enough.
async fn write_log(folder: &Path) -> Result<()> {
    let sample = folder.join("sample.log");
    let mut command = treasured(folder);
    command.env("RUST_LOG", "info").args(["--log-format", "json"]).stdout(File::create(&sample)?);
    let server = Server::start(&mut command)?;
    let mut players = gather(&server, View::Compact, PLAYERS).await?;
    try_join_all(players.iter_mut().map(|player| player.play_times(MOVES))).await?;
    server.stop().await?;
    let (sample, mut big) = (fs::read(sample)?, File::create(folder.join("big.log"))?);
    (0..LOG_BYTES.div_ceil(sample.len())).try_for_each(|_| big.write_all(&sample))?;
    Ok(big.sync_all()?)
}

fn measure(mut command: Command, folder: &Path) -> Result<Run> {
    let output = folder.join("output");
    command.stdin(File::open(folder.join("big.log"))?).stdout(File::create(&output)?);
    let (began, mut peak_mib) = (Instant::now(), 0.0);
    let mut child = command.stderr(Stdio::inherit()).spawn()?;
    let status = loop {
        // A process that has ended no longer tells its peak.
        peak_mib = peak_kib(&child).map_or(peak_mib, |kib| kib / 1024.0);
        match child.try_wait()? {
            Some(status) => break status,
            None => std::thread::sleep(Duration::from_millis(10)),
        }
    };
    let seconds = began.elapsed().as_secs_f64();
    ensure!(status.success(), "{command:?} has failed");
    Ok(Run { seconds, peak_mib, lines: fs::read_to_string(output)?.lines().count() })
}
