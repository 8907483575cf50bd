//! One connection, which accepts only the reply that it expects.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::process::Server;

const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum View {
    Compact,
    Plain,
    Screen,
    Json,
}

pub struct Client {
    stream: TcpStream,
    reply: Vec<u8>,
    /// What a whole reply ends in.
    ending: &'static str,
    /// In the screen view, a reply has only the changes.
    screen: Option<Box<vt100::Parser>>,
}

impl Client {
    pub async fn connect(server: &Server, view: View) -> Result<Self> {
        let stream = TcpStream::connect(server.address).await.context("cannot connect")?;
        stream.set_nodelay(true)?;
        let mut client = Self { stream, reply: Vec::new(), ending: "> ", screen: None };
        client.expect("> ").await?;
        client.send(&format!("view {view}")).await?;
        client.screen = (view == View::Screen).then(Box::default);
        if view == View::Json && !server.is_baseline {
            client.ending = "}\n";
        }
        client.expect(client.ending).await?;
        Ok(client)
    }

    pub async fn ask(&mut self, line: &str, expected: &str) -> Result<&str> {
        self.send(line).await?;
        self.expect(expected).await.with_context(|| format!("after `{line}`"))
    }

    pub async fn send(&mut self, line: &str) -> Result<()> {
        // A terminal in character mode sends CR. After an LF, the whole screen would be drawn.
        let enter = if self.screen.is_some() { "\r" } else { "\n" };
        Ok(self.stream.write_all([line, enter].concat().as_bytes()).await?)
    }

    /// Reads up to the end of a reply that holds `expected`.
    pub async fn expect(&mut self, expected: &str) -> Result<&str> {
        self.reply.clear();
        let read = timeout(PATIENCE, self.read_until(expected)).await;
        read.unwrap_or_else(|elapsed| Err(elapsed.into())).with_context(|| {
            format!("expected {expected:?}, but got {:?}", String::from_utf8_lossy(&self.reply))
        })?;
        Ok(str::from_utf8(&self.reply)?)
    }

    async fn read_until(&mut self, expected: &str) -> Result<()> {
        loop {
            let start = self.reply.len();
            self.reply.reserve(1024);
            ensure!(self.stream.read_buf(&mut self.reply).await? > 0, "the server hung up");
            let is_there = match &mut self.screen {
                Some(terminal) => {
                    terminal.process(&self.reply[start..]);
                    terminal.screen().contents().contains(expected)
                }
                None => str::from_utf8(&self.reply)
                    .is_ok_and(|text| text.ends_with(self.ending) && text.contains(expected)),
            };
            if is_there {
                return Ok(());
            }
        }
    }

    /// Quits, and waits for the server to close.
    pub async fn quit(mut self) -> Result<()> {
        self.send("quit").await?;
        timeout(PATIENCE, self.stream.read_to_end(&mut self.reply)).await??;
        Ok(())
    }
}

/// Makes `count` of something, a hundred at a time.
pub async fn many<T>(count: usize, make: impl AsyncFn(usize) -> Result<T>) -> Result<Vec<T>> {
    stream::iter(0..count).map(|index| make(index)).buffered(100).try_collect().await
}

/// The rest of the line that starts with `label`.
pub fn fact<'a>(reply: &'a str, label: &str) -> Result<&'a str> {
    let found = reply.lines().find_map(|line| line.strip_prefix(label));
    found.with_context(|| format!("expected {label:?}, but got {reply:?}"))
}
