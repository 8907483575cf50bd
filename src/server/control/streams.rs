//! The requests whose answer goes on: the log, and the host's screen.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::protocol::{self, Answer, Stream};
use super::socket::ServerStream;
use crate::log::Recent;
use crate::net::connection::{self, ConnectionConfig};

/// Streams have places of their own, so that they cannot keep the shell's commands out.
const MAX_STREAMS: usize = 16;
/// A follower of the log looks for new lines this often, so that logging wakes nobody.
const POLL: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct Streams {
    config: Arc<ConnectionConfig>,
    /// A server that is part of another program logs through that program.
    log: Option<Arc<Recent>>,
    permits: Arc<Semaphore>,
}

impl Streams {
    pub fn new(config: Arc<ConnectionConfig>, log: Option<Arc<Recent>>) -> Self {
        Self { config, log, permits: Arc::new(Semaphore::new(MAX_STREAMS)) }
    }

    pub async fn serve(
        &self,
        wanted: Stream,
        mut socket: BufReader<ServerStream>,
    ) -> io::Result<()> {
        let Ok(_permit) = self.permits.try_acquire() else {
            let reason =
                format!("{MAX_STREAMS} of `treasured log` and `treasured top` are running");
            return protocol::write(&mut socket, &Answer::refused(reason)).await;
        };
        match (wanted, &self.log) {
            (Stream::Log { .. }, None) => {
                protocol::write(&mut socket, &Answer::refused("this server keeps no log")).await
            }
            (Stream::Log { follows }, Some(log)) => {
                protocol::write(&mut socket, &Answer::Streaming).await?;
                // A reader that has stalled must not hold up the server's stop.
                let out_of_time = async {
                    self.config.hall.closing().cancelled().await;
                    sleep(POLL).await;
                };
                tokio::select! {
                    sent = self.send_log(log, follows, socket) => sent,
                    () = out_of_time => Ok(()),
                }
            }
            (Stream::Top(terminal), _) => {
                protocol::write(&mut socket, &Answer::Streaming).await?;
                connection::serve_desk(socket, terminal, self.config.clone()).await;
                Ok(())
            }
        }
    }

    async fn send_log(
        &self,
        log: &Recent,
        follows: bool,
        mut socket: BufReader<ServerStream>,
    ) -> io::Result<()> {
        let closing = self.config.hall.closing();
        let mut cursor = log.start();
        loop {
            let is_last = !follows || closing.is_cancelled();
            let end = log.end();
            while cursor < end {
                socket.write_all(log.read(&mut cursor).as_bytes()).await?;
            }
            if is_last {
                return Ok(());
            }
            tokio::select! {
                () = sleep(POLL) => {}
                () = closing.cancelled() => {}
                // The client sends nothing more, so this returns when it has gone.
                _ = socket.read_u8() => return Ok(()),
            }
        }
    }
}
