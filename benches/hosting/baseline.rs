//! The least that a tokio server can do: answer each line with fixed bytes.

use std::convert::Infallible;
use std::io;
use std::net::Ipv4Addr;

use anyhow::Result;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

/// With this variable set, the benchmark's own executable is the baseline.
pub const REPLY_SIZE: &str = "BASELINE_REPLY_SIZE";
/// How each reply ends, like the game's.
pub const FACTS: &str = "digs: 0, treasures left: 0";

pub fn serve(size: usize) -> Result<Infallible> {
    let ending = format!("{FACTS}\n> ");
    let reply = format!("{ending:.>size$}").leak().as_bytes();
    tokio::runtime::Runtime::new()?.block_on(async {
        let socket = TcpSocket::new_v4()?;
        socket.bind((Ipv4Addr::LOCALHOST, 0).into())?;
        let listener = socket.listen(4096)?;
        eprintln!("nc 127.0.0.1 {}", listener.local_addr()?.port());
        loop {
            tokio::spawn(answer(listener.accept().await?.0, reply));
        }
    })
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
