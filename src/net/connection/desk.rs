//! The connection of `treasured top`: the host's desk with a screen. It takes no player's place,
//! and no limit or ban reaches it.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::timeout;

use super::{Connection, ConnectionConfig, Opening};
use crate::hall::Notice;
use crate::locale::Lang;
use crate::net::codec::LocalTerminal;
use crate::net::link::Telnet;
use crate::session::Session;

/// A terminal that has stalled must not hold up the server's stop.
const FAREWELL_TIMEOUT: Duration = Duration::from_millis(700);

pub async fn serve_desk(
    socket: impl AsyncRead + AsyncWrite + Unpin + Send,
    terminal: LocalTerminal,
    lang: Lang,
    followed: Option<String>,
    config: Arc<ConnectionConfig>,
) {
    let session = Session::at_the_desk_with_screen(&config.players, lang);
    let client = session.client().clone();
    let link = Telnet::for_local(socket, terminal, client.meter.clone());
    let closing = config.hall.closing().clone();
    let mut served =
        pin!(Connection::of_session(link, session, config).opening(Opening::Top(followed)).run());
    // The desk is not on the roster, and so would not be told that the server stops.
    if closing.run_until_cancelled(&mut served).await.is_none() {
        client.post(Notice::Shutdown);
        timeout(FAREWELL_TIMEOUT, served).await.ok();
    }
}
