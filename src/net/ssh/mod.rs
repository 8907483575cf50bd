//! The SSH server. It takes a client through the handshake and the login, and then starts the same
//! [`Connection`] that a telnet client gets.
//!
//! A client has two tasks: one runs russh's transport, and the other its connection.

mod capped;
mod client_id;
mod handler;
mod host_key;
mod login;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use russh::server::{Config, start_stream};
use russh::{SshId, kex};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

pub use host_key::HostKey;

use crate::command::View;
use crate::hall::{Refusal, Transport};
use crate::limits::{Meter, Slot, canonical};
use crate::net::connection::{self, Connection, ConnectionConfig, Opening};
use crate::net::link::{LINGER, Link, STALL_TIMEOUT, Ssh};
use capped::CappedReader;
use client_id::ClientId;
use handler::{Handler, SessionReceiver};
use login::Login;

/// The time that a client has from connecting to asking for a shell. It is long because a new user
/// has to confirm the server's fingerprint meanwhile.
const LOGIN_TIME: Duration = Duration::from_secs(120);
const MAX_LOGGING_IN: usize = 2048;
/// SSH's flow control lets a client send this many bytes beyond what the server has read.
const WINDOW: u32 = 4096;
/// A failed handshake's error lists all of the client's algorithms, so it is cut to this length.
const MAX_LOGGED: usize = 600;

/// Serves the clients of the SSH port.
pub struct SshServer {
    ssh_config: Arc<Config>,
    config: Arc<ConnectionConfig>,
    tasks: TaskTracker,
    /// Bounds the clients, from all addresses, that have no seat yet.
    logging_in: Arc<Semaphore>,
}

impl SshServer {
    pub fn new(key: HostKey, config: Arc<ConnectionConfig>, tasks: TaskTracker) -> Arc<Self> {
        let mut ssh_config = Config::default();
        ssh_config.server_id = SshId::Standard("SSH-2.0-treasured".into());
        ssh_config.keys = vec![key.0];
        ssh_config.methods = login::methods(false);
        // These key exchanges come last, for the clients that have no Curve25519.
        let older = [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521];
        ssh_config.preferred.kex.to_mut().extend(older);
        // No rejection here hides a secret, and russh's usual delay would add a second for each.
        ssh_config.auth_rejection_time = Duration::ZERO;
        // russh restarts this timer at any output, so the connection keeps its own idle timeout.
        ssh_config.inactivity_timeout = None;
        ssh_config.window_size = WINDOW;
        ssh_config.maximum_packet_size = WINDOW;
        // A second channel has to reach the handler, which refuses it with the right reason.
        ssh_config.max_channels = 2;
        ssh_config.event_buffer_size = 4;
        ssh_config.channel_buffer_size = 64;
        let logging_in = Arc::new(Semaphore::new(MAX_LOGGING_IN));
        Arc::new(Self { ssh_config: Arc::new(ssh_config), config, tasks, logging_in })
    }

    /// Starts the task that runs one client's transport, unless too many are connected.
    pub fn serve(
        self: &Arc<Self>,
        (reader, writer): (
            impl AsyncRead + Unpin + Send + 'static,
            impl AsyncWrite + Unpin + Send + 'static,
        ),
        peer: SocketAddr,
    ) {
        let hall = &self.config.hall;
        let meter = Meter::new(hall.shares.of(peer.ip()));
        let Some(address_slot) = meter.share().try_take(Slot::Ssh) else {
            hall.turn_away(peer, &meter, Refusal::AddressFull);
            return;
        };
        let Ok(login_permit) = self.logging_in.clone().try_acquire_owned() else {
            hall.turn_away(peer, &meter, Refusal::Full);
            return;
        };

        let server = self.clone();
        let client_id = ClientId::default();
        let login = Login::new(hall.clone(), meter.clone(), client_id.clone());
        let is_logged_in = login.is_logged_in.clone();
        let (handler, opened) = Handler::new(login);
        self.tasks.spawn(async move {
            let transport = pin!(async {
                let stream = tokio::io::join(CappedReader(client_id.record_from(reader)), writer);
                // The handshake's future is large. In an `async` block of its own, it would be
                // stored twice.
                let error = match start_stream(server.ssh_config.clone(), stream, handler).await {
                    Ok((_, running)) => running.await.err(),
                    Err(error) => Some(error),
                };
                if !is_logged_in.load(Ordering::Relaxed) {
                    server.log_failure(error, &client_id.text(), peer, &meter);
                }
            });
            tokio::select! {
                _ = meter.run(transport) => {}
                _ = server.run_session(opened, login_permit, peer, &meter) => {}
            }
            drop(address_slot);
        });
    }

    /// Logs a client that did not get in. The client itself tells its user little about why.
    fn log_failure(
        &self,
        error: Option<russh::Error>,
        client: &str,
        peer: SocketAddr,
        meter: &Meter,
    ) {
        // A client that has sent nothing is a monitor that checks the port, and no failure.
        if client.is_empty() {
            return;
        }
        let hall = &self.config.hall;
        hall.metrics().turned_away.inc();
        if hall.may_log("ssh_failed", meter.share()) {
            let error = match error {
                Some(russh::Error::IO(error)) if error.kind() == ErrorKind::UnexpectedEof => None,
                other => other,
            };
            let error = error.map_or("it left without logging in".into(), |it| it.to_string());
            let error: String = error.chars().take(MAX_LOGGED).collect();
            tracing::warn!(event = "ssh_failed", peer = %canonical(peer), client, error);
        }
    }

    /// Waits for the client to open its session, and serves that in a task of its own. It returns
    /// when the transport is no longer needed. Dropping this future leaves the task to end by
    /// itself.
    async fn run_session(
        &self,
        opened: SessionReceiver,
        login_permit: OwnedSemaphorePermit,
        peer: SocketAddr,
        meter: &Meter,
    ) {
        let begin = async {
            let (channel, key) = opened.await.ok()?;
            Ssh::begin(channel, key, meter.clone()).await
        };
        let Some(Ok(Some((link, line)))) = meter.unless_ended(timeout(LOGIN_TIME, begin)).await
        else {
            return;
        };
        let config = self.config.clone();
        let tasks = &self.tasks;
        let admitted = config.hall.admit(peer, Transport::Ssh, meter.clone());
        // A seat counts a client that is admitted. One that is refused keeps its permit until it
        // has gone.
        let _permit = admitted.is_err().then_some(login_permit);
        let task = match (admitted, line) {
            (Ok(client), None) => tasks.spawn(Connection::new(link, client, config).run()),
            (Ok(client), Some(line))
                if link.first_view() == View::Screen && connection::asks_for_wall(&line) =>
            {
                tasks.spawn(Connection::new(link, client, config).opening(Opening::Wall).run())
            }
            (Ok(client), Some(line)) => {
                tasks.spawn(connection::one_line(link, line, client, config))
            }
            (Err(Some(refusal)), _) => {
                tasks.spawn(connection::refuse(link, refusal, config.lang, true))
            }
            (Err(None), _) => return,
        };
        task.await.ok();
        // The last text may still be in russh's queue. The client hangs up once it has that.
        meter.unless_ended(sleep(STALL_TIMEOUT)).await;
        sleep(LINGER).await;
    }
}
