//! The floods: the worst that one address can do within the usual limits. `bystander.rs` measures
//! what they cost.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use anyhow::Result;
use futures_util::SinkExt;
use futures_util::future::join_all;
use tokio::io::{AsyncWriteExt, copy, sink};
use tokio::net::TcpStream;
use tungstenite::Message;

use crate::client::{Client, View, dial, open_websocket};
use crate::player::SAFE_HUNT;
use crate::process::Server;
use crate::ssh;

pub const FLOODER: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 66);

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::Display)]
pub enum Flood {
    #[strum(to_string = "256 connections pipeline `/qr.svg`")]
    QrCodes,
    #[strum(to_string = "the same, after a ban")]
    QrCodesAfterBan,
    #[strum(to_string = "2,000 connections pipeline a script of the page")]
    Files,
    #[strum(to_string = "2,000 connections pipeline `/scores` and never read")]
    Walls,
    #[strum(to_string = "2,000 connections leave heads of 4 or 16 KB unfinished")]
    Heads,
    #[strum(to_string = "256 WebSockets ping and never read")]
    Pings,
    #[strum(
        to_string = "a room full of long names, whose 250 spectators ask for `standings` and never read"
    )]
    Standings,
    #[strum(to_string = "joining a race and dropping")]
    Places,
    #[strum(to_string = "255 reviews of hotcold 16 16 40")]
    Reviews,
    #[strum(to_string = "20 connections ask for hints")]
    Hints,
    #[strum(to_string = "connecting, 990 steps and quitting")]
    Steps,
    #[strum(to_string = "256 connections send empty lines at 100 x 100 in JSON")]
    Boards,
    #[strum(to_string = "256 screens of 250 x 120 are redrawn at 100 x 100")]
    Screens,
    #[strum(to_string = "wins on ever new sizes")]
    Tables,
    #[strum(to_string = "100 connections guess tokens")]
    Tokens,
    #[strum(to_string = "256 connections read rankings")]
    Rankings,
    #[strum(to_string = "1,000 callers connect and drop")]
    Callers,
    #[strum(to_string = "256 callers log in by SSH and drop")]
    Logins,
    #[strum(to_string = "1,000 SSH callers leave packets of 34 or 250 KB unfinished")]
    Packets,
    #[strum(to_string = "256 SSH sessions send empty lines at 100 x 100 in JSON and never read")]
    SshBoards,
}

pub struct Flooder {
    pub server: Arc<Server>,
    /// The code of a running race that somebody else has opened.
    pub race: String,
    /// How many connections have got as far as their flood.
    pub started: AtomicUsize,
}

impl Flooder {
    /// Keeps the flood up for ever. Each connection that ends is replaced.
    pub async fn run(&self, flood: Flood) {
        let connections = match flood {
            Flood::Files | Flood::Walls | Flood::Heads => 2000,
            Flood::Callers | Flood::Packets => 1000,
            Flood::Tokens => 100,
            Flood::Hints | Flood::Steps | Flood::Places | Flood::Tables => 20,
            Flood::Reviews => 255,
            Flood::Standings => 250,
            _ => 256,
        };
        if flood == Flood::Standings {
            join_all((0..50).map(|_| self.reconnect(Flood::Places, 20))).await;
        }
        join_all((0..connections).map(|_| self.reconnect(flood, usize::MAX))).await;
    }

    async fn reconnect(&self, flood: Flood, times: usize) {
        for _ in 0..times {
            self.connection(flood).await.ok();
            tokio::task::yield_now().await;
        }
    }

    async fn connection(&self, flood: Flood) -> Result<()> {
        let (server, race) = (&*self.server, &self.race);
        let play = async |first: &str| {
            let mut stream = dial(server.address, FLOODER).await?;
            stream.write_all(first.as_bytes()).await?;
            anyhow::Ok(stream)
        };
        let get = |path: &str| format!("GET {path} HTTP/1.1\r\nHost: {}\r\n\r\n", "x".repeat(250));
        match flood {
            Flood::QrCodes | Flood::QrCodesAfterBan => {
                self.send_for_ever(dial(server.web()?, FLOODER).await?, &get("/qr.svg"), true).await
            }
            Flood::Files => {
                self.send_for_ever(dial(server.web()?, FLOODER).await?, &get("/js/main.js"), true)
                    .await
            }
            Flood::Walls => {
                self.send_for_ever(dial(server.web()?, FLOODER).await?, &get("/scores"), false)
                    .await
            }
            Flood::Heads => {
                let mut stream = dial(server.web()?, FLOODER).await?;
                let size = if self.started.load(Ordering::Relaxed) < 200 { 16_000 } else { 3700 };
                let head = format!("{}GET / HTTP/1.1\r\nX: {}", get("/"), "x".repeat(size));
                stream.write_all(head.as_bytes()).await?;
                self.until_closed(stream).await
            }
            Flood::Pings => {
                let mut socket = open_websocket(server, FLOODER).await?;
                self.count_start();
                loop {
                    socket.feed(Message::Ping(vec![0; 125].into())).await?;
                }
            }
            Flood::Standings => {
                self.send_for_ever(
                    play(&format!("view json\nwatch {race}\n")).await?,
                    "standings\n",
                    false,
                )
                .await
            }
            Flood::Places => {
                let mut client = Client::connect_from(FLOODER, server, View::Compact).await?;
                let name = format!(
                    "{}{:04}",
                    "q\u{20d0}\u{20d1}\u{20d6}".repeat(15),
                    self.count_start() % 10_000
                );
                client.ask(&format!("join {race} {name}"), "> ").await.map(drop)
            }
            Flood::Reviews => {
                let cells = (0..120).map(|number| number * 37 % 256);
                let digs: String =
                    cells.map(|cell| format!("{} {}\n", cell / 16, cell % 16)).collect();
                // The coach remembers its work, so each connection has a board of its own.
                static NEXT_SEED: AtomicU64 = AtomicU64::new(0);
                let seed = NEXT_SEED.fetch_add(1, Ordering::Relaxed);
                let stream = play(&format!("hotcold 16 16 40 seed {seed}\n{digs}menu\n")).await?;
                self.send_for_ever(stream, "review\n", true).await
            }
            Flood::Hints => {
                self.send_for_ever(play("hotcold seed 1\n0 0\n").await?, "hint\n", true).await
            }
            Flood::Steps => {
                self.until_closed(
                    play(&format!("{SAFE_HUNT}\n{}\nquit\n", "ad".repeat(495))).await?,
                )
                .await
            }
            Flood::Boards => {
                self.send_for_ever(play("view json\nhotcold 100 100 1\n").await?, "\n", true).await
            }
            Flood::Screens => {
                let mut stream = play("view screen\rhotcold 100 100 1\r").await?;
                stream.write_all(b"\xff\xfa\x1f\x00\xfa\x00\x78\xff\xf0").await?;
                self.send_for_ever(stream, "\x0c", true).await
            }
            Flood::Tables => {
                let number = self.started.load(Ordering::Relaxed);
                let (cols, treasures) = (1 + number / 100 % 100, 1 + number % 100);
                let digs: String = (0..cols).map(|col| format!("0 {col}\n")).collect();
                let first = format!("dig 1 {cols} {}\n{digs}quit\n", treasures.min(cols));
                self.until_closed(play(&first).await?).await
            }
            Flood::Tokens => self.send_for_ever(play("").await?, "admin guess\n", true).await,
            Flood::Rankings => {
                self.send_for_ever(play("").await?, "scores dig average\nme\n", true).await
            }
            Flood::Callers => {
                play("").await?;
                self.count_start();
                Ok(())
            }
            Flood::Logins => {
                ssh::open(dial(server.ssh()?, FLOODER).await?, true).await?;
                self.count_start();
                Ok(())
            }
            Flood::Packets => {
                let mut stream = dial(server.ssh()?, FLOODER).await?;
                let is_huge = self.started.load(Ordering::Relaxed).is_multiple_of(2);
                stream.write_all(b"SSH-2.0-x\r\n").await?;
                stream.write_u32(if is_huge { 250_004 } else { 34_004 }).await?;
                self.until_closed(stream).await
            }
            Flood::SshBoards => {
                let mut stream = ssh::open(dial(server.ssh()?, FLOODER).await?, false).await?;
                stream.write_all(b"view json\nhotcold 100 100 1\n").await?;
                self.count_start();
                loop {
                    stream.write_all(&[b'\n'; 100]).await?;
                }
            }
        }
    }

    /// Counts a connection that has reached its flood, and returns its number.
    fn count_start(&self) -> usize {
        self.started.fetch_add(1, Ordering::Relaxed)
    }

    async fn send_for_ever(&self, mut stream: TcpStream, text: &str, reads: bool) -> Result<()> {
        self.count_start();
        let ((mut from, mut to), text) = (stream.split(), text.repeat(100));
        let write = async { while to.write_all(text.as_bytes()).await.is_ok() {} };
        let read = async { copy(&mut from, &mut sink()).await };
        tokio::select! {
            () = write => {}
            _ = read, if reads => {}
        }
        Ok(())
    }

    async fn until_closed(&self, mut stream: TcpStream) -> Result<()> {
        self.count_start();
        Ok(copy(&mut stream, &mut sink()).await.map(drop)?)
    }
}
