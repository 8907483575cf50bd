//! Resident memory: for each connection that stays, and for those that have gone.

use anyhow::Result;

use crate::client::{Client, View, many};
use crate::player::{self, BLIND_DIGS, DEFAULT_GAME, Player};
use crate::process::Server;
use crate::report::{Report, Row, Target};

pub async fn per_connection(report: &mut Report) -> Result<()> {
    for (view, most) in [(View::Compact, 4.5), (View::Plain, 4.5), (View::Screen, 8.0)] {
        let baseline = Server::baseline(player::reply_size(view).await?)?;
        let bare = kib_each(&baseline, view).await?;
        report.add(Row {
            what: &format!("memory per connection, {view} view"),
            figure: kib_each(&Server::fresh()?, view).await?,
            unit: "KiB",
            target: Target::AtMost(most),
            detail: format!("the baseline takes {bare:.2}"),
        });
    }
    Ok(())
}

async fn kib_each(server: &Server, view: View) -> Result<f64> {
    const PLAYERS: usize = 5000;
    let join = async |_| {
        let mut client = Client::connect(server, view).await?;
        client.ask(DEFAULT_GAME, "digs: 0").await?;
        let mut player = Player::new(client, server, &BLIND_DIGS);
        // Too few digs to win.
        player.play_times(4).await?;
        Ok(player)
    };
    // The first players bring the code into memory.
    let _first = many(100, join).await?;
    let before = server.resident_kib()?;
    let _players = many(PLAYERS, join).await?;
    Ok((server.resident_kib()? - before) / PLAYERS as f64)
}

pub async fn under_churn(report: &mut Report) -> Result<()> {
    /// The server parks 20,000 games. These visits fill that room and turn it over.
    const FIRST_VISITS: usize = 50_000;
    const VISITS: usize = 100_000;
    let server = Server::fresh()?;
    let visit = async |quits: bool| {
        let mut client = Client::connect(&server, View::Compact).await?;
        client.ask(DEFAULT_GAME, "digs: 0").await?;
        client.ask("0 0", "digs: 1").await?;
        if quits { client.quit().await } else { Ok(()) }
    };
    many(FIRST_VISITS, async |_| visit(false).await).await?;
    let before = server.resident_kib()? / 1024.0;
    many(VISITS, async |index| visit(index % 2 == 0).await).await?;
    let after = server.resident_kib()? / 1024.0;
    report.add(Row {
        what: "memory growth over 100,000 connections that come and go",
        figure: after - before,
        unit: "MiB",
        // Leaking the smallest allocation each time would make 3 MiB.
        target: Target::Under(1.0),
        detail: format!("from {before:.1} to {after:.1} MiB"),
    });
    Ok(())
}
