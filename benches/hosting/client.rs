//! A client for any view and transport. It fails unless it gets the reply that it expects.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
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
    /// The screen view sends only changes, so its client keeps a terminal emulator.
    screen: Option<Box<vt100::Parser>>,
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
        let mut client = Self { transport, reply: Vec::new(), ending, screen: None };
        if view == View::WebSocket {
            client.expect(if server.is_baseline { "" } else { "welcome" }).await?;
            return Ok(client);
        } else if view == View::SshScreen && !server.is_baseline {
            client.screen = Some(Box::default());
            client.expect("Esc").await?;
            return Ok(client);
        }
        client.expect("> ").await?;
        client.send(&format!("view {view}")).await?;
        client.screen = view.is_screen().then(Box::default);
        if view == View::Json && !server.is_baseline {
            client.ending = "}\n";
        }
        let is_on_screen = view.is_screen() && !server.is_baseline;
        client.expect(if is_on_screen { "Esc" } else { client.ending.trim_matches(' ') }).await?;
        if view == View::LargeScreen && is_on_screen {
            client.enlarge().await?;
        }
        Ok(client)
    }

    /// Tells the server of a window of 160 x 48, as telnet does.
    async fn enlarge(&mut self) -> Result<()> {
        let (Transport::Tcp(stream), Some(terminal)) = (&mut self.transport, &mut self.screen)
        else {
            bail!("only a screen on TCP can be enlarged");
        };
        terminal.screen_mut().set_size(48.try_into()?, 160.try_into()?);
        Ok(stream.write_all(&[255, 250, 31, 0, 160, 0, 48, 255, 240]).await?)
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
        // A terminal in character mode sends CR. After an LF, the whole screen would be drawn.
        let enter = if self.screen.is_some() { "\r" } else { "\n" };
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
            let start = self.reply.len();
            self.read().await?;
            let is_there = match &mut self.screen {
                Some(terminal) => {
                    terminal.process(&self.reply[start..]);
                    shows(terminal.screen(), expected)
                }
                None => {
                    self.reply.ends_with(self.ending.as_bytes())
                        && str::from_utf8(&self.reply).is_ok_and(|text| text.contains(expected))
                }
            };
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

/// Whether a whole frame has come, and has a line with `expected` in it. Spaces do not count, since
/// their number depends on the window.
fn shows(screen: &vt100::Screen, expected: &str) -> bool {
    let expected = expected.replace(' ', "");
    let mut rows = screen.rows(0, screen.size().1.get());
    !screen.hide_cursor() && rows.any(|row| row.replace(' ', "").contains(&expected))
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
