//! The server's end of the control socket.

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::Duration;

use tokio::io::BufReader;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};
use tokio_util::task::TaskTracker;

use super::handler::Handler;
use super::protocol::{self, Answer, Request};
use super::socket::{Listener, ServerStream};
use super::streams::Streams;

use crate::net::connection::ConnectionConfig;
use crate::store::Folder;

/// Any further client is hung up on, and tries again.
const MAX_CONNECTIONS: usize = 16;
/// A client has this long to send its request, and again to read the answer.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(5);
/// The server looks this often whether its socket is still in the folder.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);

pub struct ControlService {
    folder: Arc<Folder>,
    /// There is none for as long as the socket cannot be made. Players do not need it, so the
    /// server runs all the same.
    listener: Option<Listener>,
    has_logged_failure: bool,
}

impl ControlService {
    pub async fn bind(folder: Arc<Folder>) -> Self {
        let mut service = Self { folder, listener: None, has_logged_failure: false };
        service.restore_socket().await;
        service
    }

    /// Serves until the future is dropped. Each connection is a task in `tasks`, so that a server
    /// that stops waits for its answer.
    pub async fn serve(
        mut self,
        config: &ConnectionConfig,
        streams: &Streams,
        tasks: &TaskTracker,
    ) {
        let handler = Handler {
            hall: config.hall.clone(),
            players: config.players.clone(),
            lang: config.lang,
        };
        let permits = Arc::new(Semaphore::new(MAX_CONNECTIONS));
        let mut checks = interval(CHECK_INTERVAL);
        checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let accepted = tokio::select! {
                accepted = self.accept() => accepted,
                _ = checks.tick() => {
                    self.restore_socket().await;
                    continue;
                }
            };
            let Ok(stream) = accepted else {
                // Players may have taken every file descriptor.
                sleep(CHECK_INTERVAL).await;
                continue;
            };
            if let Ok(permit) = permits.clone().try_acquire_owned() {
                tasks.spawn(serve_client(stream, permit, handler.clone(), streams.clone()));
            }
        }
    }

    async fn accept(&mut self) -> io::Result<ServerStream> {
        match &mut self.listener {
            Some(listener) => listener.accept().await,
            None => std::future::pending().await,
        }
    }

    /// Makes the socket if it is missing from the folder, or has been replaced.
    async fn restore_socket(&mut self) {
        let folder = self.folder.clone();
        let listener = self.listener.take();
        // The disk may hang, which must not hold up the other listeners.
        let restore = tokio::task::spawn_blocking(move || match listener {
            Some(listener) if listener.is_in_place() => Ok(Some(listener)),
            // Without the lock, the folder may be another server's. The store takes it back if it can.
            _ if !folder.is_locked()? => Ok(None),
            _ => Listener::bind(folder.path()).map(Some),
        });
        match restore.await.unwrap_or_else(|error| Err(error.into())) {
            Ok(listener) => {
                self.listener = listener;
                self.has_logged_failure = false;
            }
            Err(error) if !self.has_logged_failure => {
                tracing::warn!(event = "control_socket_failed", error = %error);
                self.has_logged_failure = true;
            }
            Err(_) => {}
        }
    }
}

async fn serve_client(
    stream: ServerStream,
    permit: OwnedSemaphorePermit,
    handler: Handler,
    streams: Streams,
) -> io::Result<()> {
    let mut stream = BufReader::new(stream);
    let receive = timeout(CLIENT_TIMEOUT, async {
        protocol::write(&mut stream, &Answer::Ready).await?;
        protocol::read(&mut stream).await
    });
    let answer = match handler.hall.closing().run_until_cancelled(receive).await {
        None => Answer::Stopping,
        Some(Ok(Ok(Request::Stream(wanted)))) => {
            drop(permit);
            return streams.serve(wanted, stream).await;
        }
        Some(Ok(Ok(request))) => handler.handle(&request).await,
        Some(Ok(Err(error))) if error.kind() == ErrorKind::InvalidData => Answer::refused(format!(
            "the server does not understand the request ({error}). Is it of another release?"
        )),
        Some(Ok(Err(error))) => return Err(error),
        Some(Err(_)) => Answer::refused("the request has not reached the server in time"),
    };
    timeout(CLIENT_TIMEOUT, protocol::write(&mut stream, &answer)).await?
}
