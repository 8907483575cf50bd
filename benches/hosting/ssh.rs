//! A guest's SSH session, as a stream of bytes.

use std::net::Ipv4Addr;

use anyhow::{Result, ensure};
use russh::ChannelStream;
use russh::client::{Config, Handler, Msg, connect_stream};
use russh::keys::PublicKeyOrCertificate;

use crate::client::dial;
use crate::process::Server;

pub type Stream = ChannelStream<Msg>;

struct Trusting;

impl Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

pub async fn open(server: &Server, from: Ipv4Addr, has_pty: bool) -> Result<Stream> {
    let stream = dial(server.ssh()?, from).await?;
    let mut config = Config::default();
    // So that a player who does not read soon stops the line.
    config.channel_buffer_size = 4;
    let mut client = connect_stream(config.into(), stream, Trusting).await?;
    ensure!(client.authenticate_none("guest").await?.success(), "a guest was not let in");
    let channel = client.channel_open_session().await?;
    if has_pty {
        channel.request_pty(false, "xterm", 80, 24, 0, 0, &[]).await?;
    }
    channel.request_shell(false).await?;
    Ok(channel.into_stream())
}
