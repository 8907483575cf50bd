//! Measures resident memory: what each player takes, and what those who have gone leave behind.

use std::net::Ipv4Addr;

use anyhow::Result;

use crate::baseline;
use crate::client::{Client, View, digs_on_screen, many};
use crate::player::{self, BLIND_DIGS, DEFAULT_GAME};
use crate::process::Server;
use crate::report::{Report, Row, Target};

pub async fn per_connection(report: &mut Report) -> Result<()> {
    for (what, view, most) in [
        ("connection, compact view", View::Compact, 6.0),
        ("connection, plain view", View::Plain, 6.0),
        ("connection, screen view", View::Screen, 12.0),
        ("connection, screen view at 160 x 48", View::LargeScreen, 20.0),
        ("WebSocket", View::WebSocket, 6.0),
        ("SSH session, screen view", View::SshScreen, 64.0),
    ] {
        let baseline = Server::baseline(player::reply_size(view).await?)?;
        let bare = kib_each(&baseline, view, |_| Ipv4Addr::LOCALHOST).await?;
        let own_address = |index| Ipv4Addr::from_bits(0x7f01_0000 + index as u32);
        let apart = kib_each(&Server::with_usual_limits(&[])?, view, own_address).await?;
        report.add(Row {
            what: &format!("memory per {what}"),
            figure: kib_each(&Server::fresh()?, view, |_| Ipv4Addr::LOCALHOST).await?,
            unit: "KiB",
            target: Target::AtMost(most),
            detail: format!("{apart:.2} with a share for each; the baseline takes {bare:.2}"),
        });
    }
    Ok(())
}

async fn kib_each(server: &Server, view: View, from: fn(usize) -> Ipv4Addr) -> Result<f64> {
    const PLAYERS: usize = 5000;
    let join = async |index| {
        let mut client = Client::connect_from(from(index), server, view).await?;
        // Four digs are too few to win, so the game stays open.
        let digs = BLIND_DIGS[..4].iter().map(|dig| &dig.line[..]);
        for (line, digs) in [DEFAULT_GAME].into_iter().chain(digs).zip(0..) {
            let facts = match view {
                _ if server.is_baseline => baseline::FACTS.into(),
                View::WebSocket => format!(r#""digs":{digs},"#),
                _ if view.is_screen() => digs_on_screen(digs),
                _ => format!("digs: {digs},"),
            };
            client.ask(line, &facts).await?;
        }
        Ok(client)
    };
    // The first players bring the code into memory.
    let _first = many(100, join).await?;
    let before = server.resident_kib()?;
    let _players = many(PLAYERS, join).await?;
    Ok((server.resident_kib()? - before) / PLAYERS as f64)
}

pub async fn under_churn(report: &mut Report) -> Result<()> {
    /// The server parks up to 20,000 games. These visits fill that space and replace all of them.
    const FIRST_VISITS: usize = 50_000;
    const VISITS: usize = 300_000;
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
        what: "memory growth over 300,000 connections that come and go",
        figure: after - before,
        unit: "MiB",
        // Leaking the smallest allocation each time would make 9 MiB. With no leak, the threads'
        // heaps still drift by a megabyte or two.
        target: Target::Under(3.0),
        detail: format!("from {before:.1} to {after:.1} MiB"),
    });
    Ok(())
}
