//! Takes SSH callers from their first byte to a seat. They then have the same connection as telnet.

mod capped;
mod greeting;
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

use crate::hall::{Refusal, count};
use crate::limits::{Allowance, Meter, Slot, canonical};
use crate::net::connection::{self, Connection, ConnectionConfig};
use crate::net::link::{LINGER, STALL, Ssh};
use capped::Capped;
use greeting::Greeting;
use handler::{Handler, Opened};
use login::Login;

/// From connecting to asking for the game. Meanwhile a newcomer is asked about the fingerprint.
const LOGIN_TIME: Duration = Duration::from_secs(120);
const MAX_LOGGING_IN: usize = 2048;
/// How far a client's typing may be ahead of what has been read.
const WINDOW: u32 = 4096;
/// A failed handshake's error lists the client's algorithms, which may be any number.
const MAX_LOGGED: usize = 600;

pub struct Door {
    ssh_config: Arc<Config>,
    config: Arc<ConnectionConfig>,
    tasks: TaskTracker,
    logging_in: Arc<Semaphore>,
}

impl Door {
    pub fn new(key: HostKey, config: Arc<ConnectionConfig>, tasks: TaskTracker) -> Arc<Self> {
        let mut ssh_config = Config::default();
        ssh_config.server_id = SshId::Standard("SSH-2.0-treasured".into());
        ssh_config.keys = vec![key.0];
        ssh_config.methods = login::methods(false);
        // These come last, for the clients that have no Curve25519.
        let older = [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521];
        ssh_config.preferred.kex.to_mut().extend(older);
        // No rejection here hides a secret, and each would add a second to a log-in.
        ssh_config.auth_rejection_time = Duration::ZERO;
        // Output resets this, so the connection's own deadlines stand in for it.
        ssh_config.inactivity_timeout = None;
        (ssh_config.window_size, ssh_config.maximum_packet_size) = (WINDOW, WINDOW);
        // The second is only ever refused, but then with the true reason.
        ssh_config.max_channels = 2;
        (ssh_config.event_buffer_size, ssh_config.channel_buffer_size) = (4, 64);
        let logging_in = Arc::new(Semaphore::new(MAX_LOGGING_IN));
        Arc::new(Self { ssh_config: Arc::new(ssh_config), config, tasks, logging_in })
    }

    /// Runs one caller's transport in a task of its own.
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
        let own = meter.share().try_take(Slot::Ssh).ok_or(Refusal::AddressFull);
        let any = self.logging_in.clone().try_acquire_owned().or(Err(Refusal::Full));
        let places = own.and_then(|own| Ok((own, any?)));
        let Ok((own, any)) = places.map_err(|why| hall.turn_away(peer, &meter, why)) else {
            return;
        };
        let (door, greeting) = (self.clone(), Greeting::default());
        let login = Login::new(hall.clone(), meter.clone(), greeting.clone());
        let is_logged_in = login.is_done.clone();
        let (handler, opened) = Handler::new(login);
        self.tasks.spawn(async move {
            let transport = pin!(async {
                let stream = tokio::io::join(Capped(greeting.listen_to(reader)), writer);
                // An inner `async` block would keep this large future twice in each session's task.
                let error = match start_stream(door.ssh_config.clone(), stream, handler).await {
                    Ok((_, running)) => running.await.err(),
                    Err(error) => Some(error),
                };
                if !is_logged_in.load(Ordering::Relaxed) {
                    door.note_failure(error, &greeting.text(), peer, &meter);
                }
            });
            tokio::select! {
                _ = meter.run(transport) => {}
                _ = door.host(opened, any, peer, &meter) => {}
            }
            drop(own);
        });
    }

    /// The client shows its user little of why it did not get in, so the log has to.
    fn note_failure(
        &self,
        error: Option<russh::Error>,
        client: &str,
        peer: SocketAddr,
        meter: &Meter,
    ) {
        // A monitor that only tries the port says nothing.
        if client.is_empty() {
            return;
        }
        count(&self.config.hall.counters.refused);
        if meter.share().spend(Allowance::Refusal) {
            let error = match error {
                Some(russh::Error::IO(error)) if error.kind() == ErrorKind::UnexpectedEof => None,
                other => other,
            };
            let error = error.map_or("it left without logging in".into(), |it| it.to_string());
            let error: String = error.chars().take(MAX_LOGGED).collect();
            tracing::warn!(event = "ssh_failed", peer = %canonical(peer), client, error);
        }
    }

    /// Returns when the transport is of no more use. A game goes on to its end if this is dropped.
    async fn host(
        &self,
        opened: Opened,
        logging_in: OwnedSemaphorePermit,
        peer: SocketAddr,
        meter: &Meter,
    ) -> Option<()> {
        let begin = async {
            let (channel, key) = opened.await.ok()?;
            Ssh::begin(channel, key, meter.clone()).await
        };
        let (link, line) = meter.unless_ended(timeout(LOGIN_TIME, begin)).await?.ok()??;
        let (config, tasks) = (self.config.clone(), &self.tasks);
        let admitted = config.hall.admit(peer, meter.clone());
        // Nothing else counts one who is refused.
        let _place = admitted.is_err().then_some(logging_in);
        let visit = match (admitted, line) {
            (Ok(seat), None) => tasks.spawn(Connection::new(link, seat, config).run()),
            (Ok(seat), Some(line)) => tasks.spawn(connection::one_line(link, line, seat, config)),
            (Err(why), _) => tasks.spawn(connection::refuse(link, why?, config.lang, true)),
        };
        visit.await.ok();
        // The last words may still be in russh's queue. The client hangs up once it has them.
        meter.unless_ended(sleep(STALL)).await;
        sleep(LINGER).await;
        Some(())
    }
}
