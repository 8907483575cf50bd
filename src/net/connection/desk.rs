//! The connection of `treasured top`: the host's desk with a screen. It takes no player's place,
//! and no limit or ban reaches it.

use std::pin::pin;
use std::sync::Arc;

use tokio::io::{AsyncRead, AsyncWrite};

use super::{Connection, ConnectionConfig, Opening};
use crate::hall::Notice;
use crate::net::codec::LocalTerminal;
use crate::net::link::Telnet;
use crate::session::Session;

pub async fn serve_desk(
    socket: impl AsyncRead + AsyncWrite + Unpin + Send,
    terminal: LocalTerminal,
    config: Arc<ConnectionConfig>,
) {
    let session = Session::at_the_desk_with_screen(&config.players, config.lang);
    let client = session.client().clone();
    let link = Telnet::for_local(socket, terminal, client.meter.clone());
    let closing = config.hall.closing().clone();
    let mut served =
        pin!(Connection::of_session(link, session, config).opening(Opening::Top).run());
    // The desk is not on the roster, and so would not be told that the server stops.
    if closing.run_until_cancelled(&mut served).await.is_none() {
        client.post(Notice::Shutdown);
        served.await;
    }
}
