//! The server that the game is compared with. It does the least that a tokio server can do: it
//! answers each line with fixed bytes, over TCP or over a bare axum WebSocket.

use std::convert::Infallible;
use std::io;
use std::net::Ipv4Addr;

use anyhow::Result;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::Runtime;

/// With this environment variable set, the benchmark's own executable runs as the baseline.
pub const REPLY_SIZE: &str = "BASELINE_REPLY_SIZE";
/// Each reply ends in this line and a prompt, as the game's replies do.
pub const FACTS: &str = "digs: 0, treasures left: 0";

pub fn serve(size: usize) -> Result<Infallible> {
    let ending = format!("{FACTS}\n> ");
    let reply: &str = format!("{ending:.>size$}").leak();
    // The game runs on this same runtime, with a worker thread for each core.
    Runtime::new()?.block_on(async {
        let (game, web) = (listen()?, listen()?);
        eprintln!("http://{}/\nnc 127.0.0.1 {}", web.local_addr()?, game.local_addr()?.port());
        // With its usual buffer of 128 KiB, the socket would spend most of its time on zeroing
        // that.
        let upgrade = async move |upgrade: WebSocketUpgrade| {
            upgrade.read_buffer_size(64).on_upgrade(move |socket| answer_messages(socket, reply))
        };
        let web = web.tap_io(|stream| stream.set_nodelay(true).expect("a new socket"));
        tokio::spawn(
            axum::serve(web, axum::Router::new().route("/ws", get(upgrade))).into_future(),
        );
        loop {
            tokio::spawn(answer(game.accept().await?.0, reply.as_bytes()));
        }
    })
}

fn listen() -> io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    socket.bind((Ipv4Addr::LOCALHOST, 0).into())?;
    socket.listen(4096)
}

async fn answer_messages(mut socket: WebSocket, reply: &'static str) {
    let reply = Message::Text(Utf8Bytes::from_static(reply));
    while socket.send(reply.clone()).await.is_ok() && matches!(socket.recv().await, Some(Ok(_))) {}
}

async fn answer(mut stream: TcpStream, reply: &[u8]) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.write_all(reply).await?;
    let mut buffer = [0; 256];
    while let count @ 1.. = stream.read(&mut buffer).await? {
        for _ in buffer[..count].iter().filter(|byte| matches!(byte, b'\n' | b'\r')) {
            stream.write_all(reply).await?;
        }
    }
    Ok(())
}
