//! A client for any view and transport. It fails unless it gets the reply that it expects.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_util::sync::CancellationToken;
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

use crate::process::Server;
use crate::ssh;

const REPLY_TIMEOUT: Duration = Duration::from_secs(120);
const END_OF_FRAME: &str = "\x1b[?25h";
const HUNG_UP: &str = "the server hung up";

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum View {
    Compact,
    Plain,
    Screen,
    /// The screen view at 160 x 48, where the others have 80 x 24.
    #[strum(to_string = "screen")]
    LargeScreen,
    Json,
    WebSocket,
    /// The compact view, over SSH with no terminal.
    #[strum(to_string = "compact")]
    Ssh,
    #[strum(to_string = "screen")]
    SshScreen,
}

impl View {
    pub fn is_screen(self) -> bool {
        matches!(self, Self::Screen | Self::LargeScreen | Self::SshScreen)
    }
}

pub struct Client {
    transport: Transport,
    reply: Vec<u8>,
    /// The text that a complete reply ends in.
    ending: &'static str,
    /// A terminal in character mode ends its lines with CR. After an LF, the whole screen would be drawn.
    enter: &'static str,
}

enum Transport {
    Tcp(TcpStream),
    Ssh(Box<ssh::Stream>),
    WebSocket(Box<WebSocketStream<TcpStream>>),
}

/// Connects to `to` from the loopback address `from`.
pub async fn dial(to: SocketAddr, from: Ipv4Addr) -> Result<TcpStream> {
    let socket = TcpSocket::new_v4()?;
    // Binding is avoided where possible, since a port that it picks stays taken for a while.
    if from != Ipv4Addr::LOCALHOST {
        socket.bind((from, 0).into())?;
    }
    socket.set_nodelay(true)?;
    socket.connect(to).await.context("cannot connect")
}

pub async fn open_websocket(server: &Server, from: Ipv4Addr) -> Result<WebSocketStream<TcpStream>> {
    let stream = dial(server.web()?, from).await?;
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (socket, _response) =
        tokio_tungstenite::client_async_with_config("ws://localhost/ws", stream, Some(config))
            .await?;
    Ok(socket)
}

impl Client {
    pub async fn connect(server: &Server, view: View) -> Result<Self> {
        Self::connect_from(Ipv4Addr::LOCALHOST, server, view).await
    }

    pub async fn connect_from(from: Ipv4Addr, server: &Server, view: View) -> Result<Self> {
        let (transport, ending) = match view {
            View::WebSocket => {
                (Transport::WebSocket(Box::new(open_websocket(server, from).await?)), "")
            }
            View::Ssh | View::SshScreen if !server.is_baseline => {
                let stream = dial(server.ssh()?, from).await?;
                let session = ssh::open(stream, view == View::SshScreen).await?;
                (Transport::Ssh(Box::new(session)), "> ")
            }
            _ => (Transport::Tcp(dial(server.address, from).await?), "> "),
        };
        let mut client = Self { transport, reply: Vec::new(), ending, enter: "\n" };
        if view == View::WebSocket {
            client.expect(if server.is_baseline { "" } else { "welcome" }).await?;
            return Ok(client);
        } else if view == View::SshScreen && !server.is_baseline {
            client.expect_screen().await?;
            return Ok(client);
        }
        client.expect("> ").await?;
        client.send(&format!("view {view}")).await?;
        if view.is_screen() && !server.is_baseline {
            client.expect_screen().await?;
        } else {
            if view == View::Json && !server.is_baseline {
                client.ending = "}\n";
            }
            client.expect(client.ending).await?;
        }
        if let (View::LargeScreen, Transport::Tcp(stream), false) =
            (view, &mut client.transport, server.is_baseline)
        {
            // This is how telnet tells of a window's size.
            stream.write_all(&[255, 250, 31, 0, 160, 0, 48, 255, 240]).await?;
        }
        Ok(client)
    }

    async fn expect_screen(&mut self) -> Result<()> {
        (self.ending, self.enter) = (END_OF_FRAME, "\r");
        self.expect("Esc").await.map(drop)
    }

    /// Reads whatever comes, and returns how many bytes that was once `stop` is cancelled.
    pub async fn drain(&mut self, stop: &CancellationToken) -> Result<usize> {
        let mut bytes = 0;
        self.reply.clear();
        while let Some(read) = stop.run_until_cancelled(self.read()).await {
            read?;
            bytes += self.reply.len();
            self.reply.clear();
        }
        Ok(bytes)
    }

    pub async fn ask(&mut self, line: &str, expected: &str) -> Result<&str> {
        self.send(line).await?;
        self.expect(expected).await.with_context(|| format!("after `{line}`"))
    }

    pub async fn send(&mut self, line: &str) -> Result<()> {
        let enter = self.enter;
        match &mut self.transport {
            Transport::Tcp(stream) => {
                Ok(stream.write_all([line, enter].concat().as_bytes()).await?)
            }
            Transport::Ssh(stream) => {
                Ok(stream.write_all([line, enter].concat().as_bytes()).await?)
            }
            Transport::WebSocket(socket) => Ok(socket.send(Message::text(line)).await?),
        }
    }

    /// Reads up to the end of a reply that holds `expected`.
    pub async fn expect(&mut self, expected: &str) -> Result<&str> {
        self.reply.clear();
        let read = timeout(REPLY_TIMEOUT, self.read_until(expected)).await;
        read.unwrap_or_else(|elapsed| Err(elapsed.into())).with_context(|| {
            let last = &self.reply[self.reply.len().saturating_sub(2000)..];
            format!("expected {expected:?}, but got {:?}", String::from_utf8_lossy(last))
        })?;
        Ok(str::from_utf8(&self.reply)?)
    }

    async fn read_until(&mut self, expected: &str) -> Result<()> {
        loop {
            self.read().await?;
            let is_there = self.reply.ends_with(self.ending.as_bytes())
                && str::from_utf8(&self.reply).is_ok_and(|text| text.contains(expected));
            if is_there {
                return Ok(());
            }
        }
    }

    async fn read(&mut self) -> Result<()> {
        self.reply.reserve(1024);
        match &mut self.transport {
            Transport::Tcp(stream) => ensure!(stream.read_buf(&mut self.reply).await? > 0, HUNG_UP),
            Transport::Ssh(stream) => ensure!(stream.read_buf(&mut self.reply).await? > 0, HUNG_UP),
            Transport::WebSocket(socket) => {
                if let Message::Text(text) = socket.next().await.context(HUNG_UP)?? {
                    self.reply.clear();
                    self.reply.extend(text.as_bytes());
                }
            }
        }
        Ok(())
    }

    /// Quits, and waits for the server to close.
    pub async fn quit(mut self) -> Result<()> {
        self.send("quit").await?;
        Ok(timeout(REPLY_TIMEOUT, async { while self.read().await.is_ok() {} }).await?)
    }
}

/// The bytes by which the screen shows the number of digs. Emulating a terminal would slow the
/// players down, and that makes a move cost the baseline more.
pub fn digs_on_screen(digs: u32) -> String {
    format!(" \x1b[0;1m{digs}\x1b")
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

/// A runtime for clients. It has one thread, to leave the other cores to the server.
pub fn client_runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}
