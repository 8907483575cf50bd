//! Measures the rankings and the report, with a whole school term's games in the record.

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::client::{Client, View, fact};
use crate::player::{self, play_paced};
use crate::process::{Server, scratch_folder, treasured};
use crate::report::{Report, Row, Target, median, percentile};
use crate::storage::{self, MEMBERS};

const OTHERS: usize = 1000;
const SECONDS: u32 = 10;
/// The commands, each with a part of its reply. The asker is last in every ranking, which costs
/// the most.
const QUESTIONS: [(&str, &str); 6] = [
    ("scores dig today", "10000.  "),
    ("scores dig average", "10000.  "),
    ("scores dig average 600", "9600.  "),
    ("scores dig average class 1", "25.  "),
    ("me", "of 10000)"),
    ("history 5", "Page 5 of 7"),
];

pub async fn run(report: &mut Report) -> Result<()> {
    let folder = scratch_folder()?;
    let server = storage::recording_server(folder.path())?;
    let mut asker = Client::connect(&server, View::Compact).await?;
    let login = format!("login {}", fact(asker.ask("register asker", "key: ").await?, "key: ")?);
    storage::fill_record(server, folder.path()).await?;
    enrol_everybody(&folder.path().join("treasured.db"))?;

    let server = Server::start(&mut treasured(folder.path()))?;
    let mut others = player::gather(&server, View::Compact, OTHERS).await?;
    let mut asker = Client::connect(&server, View::Compact).await?;
    asker.ask(&login, "Welcome back").await?;
    let mut waits = QUESTIONS.map(|_| Vec::new());
    let while_asking = tokio::select! {
        others = play_paced(&mut others, Duration::from_secs(1), SECONDS) => others?,
        Err(error) = keep_asking(&mut asker, &mut waits) => return Err(error),
    };
    for ((line, _), waits) in QUESTIONS.iter().zip(waits) {
        report.add(Row {
            what: &format!("p99 of `{line}` on 1,000,000 games"),
            figure: percentile(99, waits.iter().copied()),
            unit: "ms",
            target: Target::Under(20.0),
            detail: format!("median {:.1} ms of {}", median(waits.iter().copied()), waits.len()),
        });
    }

    let path = folder.path().to_owned();
    let reporting = tokio::task::spawn_blocking(move || time_a_report(&path));
    let mut while_reporting = Vec::new();
    while !reporting.is_finished() {
        while_reporting.extend(play_paced(&mut others, Duration::from_secs(1), 1).await?);
    }
    report.add(Row {
        what: "`treasured report` of 1,000,000 games",
        figure: reporting.await??,
        unit: "s",
        target: Target::Under(10.0),
        detail: "as CSV, beside the running server".into(),
    });
    for (what, waits) in [
        ("p99 of 1,000 players, while rankings are read", while_asking),
        ("p99 of 1,000 players, while that report is made", while_reporting),
    ] {
        let (figure, detail) =
            (percentile(99, waits.iter().copied()), format!("median {:.2} ms", median(waits)));
        report.add(Row { what, figure, unit: "ms", target: Target::Under(5.0), detail });
    }
    Ok(())
}

async fn keep_asking(asker: &mut Client, waits: &mut [Vec<f64>]) -> Result<()> {
    loop {
        for ((line, expected), waits) in QUESTIONS.iter().zip(&mut *waits) {
            let sent = Instant::now();
            asker.ask(line, expected).await?;
            waits.push(sent.elapsed().as_secs_f64() * 1e3);
        }
    }
}

fn time_a_report(folder: &Path) -> Result<f64> {
    let start = Instant::now();
    let report =
        treasured(folder).args(["report", "--format", "csv"]).stderr(Stdio::inherit()).output()?;
    let rows = csv::Reader::from_reader(&report.stdout[..]).records().count();
    ensure!(report.status.success() && rows >= MEMBERS, "the report has {rows} rows");
    Ok(start.elapsed().as_secs_f64())
}

/// Enrols all players in classes of 25. All have played today, and the asker, player 1, is last.
fn enrol_everybody(data_file: &Path) -> Result<()> {
    Ok(rusqlite::Connection::open(data_file)?.execute_batch(
        "INSERT OR IGNORE INTO members (player, name, is_program, class, class_key, since, games)
             SELECT player, 'pupil ' || player, 0, player % 400, player % 400, 0, count(*)
             FROM record GROUP BY player;
         UPDATE members SET class = 1, class_key = 1 WHERE player = 1;
         UPDATE record SET stakes = 'counted', season = list, counts = score, tier = NULL;
         CREATE TEMP TABLE kinds AS SELECT 0 AS ranking UNION SELECT max(ranking) FROM rankings;
         DELETE FROM rankings;
         INSERT INTO rankings (list, ranking, player, score, turn, game)
             SELECT list, ranking, player,
                 iif(player = 1, 64, min(score)) * iif(ranking, 1, 10), max(turn), max(id)
             FROM record CROSS JOIN kinds GROUP BY ranking, player",
    )?)
}
