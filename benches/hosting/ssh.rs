//! A guest's SSH session, as a stream of bytes.

use anyhow::{Result, ensure};
use russh::ChannelStream;
use russh::client::{Config, Handler, Msg, connect_stream};
use russh::keys::PublicKeyOrCertificate;
use tokio::net::TcpStream;

pub type Stream = ChannelStream<Msg>;

struct TrustingClient;

impl Handler for TrustingClient {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

/// Logs in as a guest on a connection to the SSH port, and asks for a shell.
pub async fn open(stream: TcpStream, has_pty: bool) -> Result<Stream> {
    let mut config = Config::default();
    // With a small buffer, a player who does not read soon holds up the server's writes.
    config.channel_buffer_size = 4;
    let mut client = connect_stream(config.into(), stream, TrustingClient).await?;
    ensure!(client.authenticate_none("guest").await?.success(), "a guest was not let in");
    let channel = client.channel_open_session().await?;
    if has_pty {
        channel.request_pty(false, "xterm", 80, 24, 0, 0, &[]).await?;
    }
    channel.request_shell(false).await?;
    Ok(channel.into_stream())
}
