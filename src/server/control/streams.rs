//! The requests whose answer goes on: the log, and the host's screen.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::protocol::{self, Answer, Stream};
use super::socket::ServerStream;
use crate::locale::Lang;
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
    /// The log's readers outlast the players' tasks, so that they get the events of the stop too.
    readers: TaskTracker,
    log_ended: CancellationToken,
}

impl Streams {
    pub fn new(config: Arc<ConnectionConfig>, log: Option<Arc<Recent>>) -> Self {
        let permits = Arc::new(Semaphore::new(MAX_STREAMS));
        Self {
            config,
            log,
            permits,
            readers: TaskTracker::new(),
            log_ended: CancellationToken::new(),
        }
    }

    pub(super) async fn serve(
        self,
        wanted: Stream,
        mut socket: BufReader<ServerStream>,
    ) -> io::Result<()> {
        let Ok(permit) = self.permits.try_acquire_owned() else {
            let reason =
                format!("{MAX_STREAMS} of `treasured log` and `treasured top` are running");
            return protocol::write(&mut socket, &Answer::refused(reason)).await;
        };
        match (wanted, self.log) {
            (Stream::Log { .. }, None) => {
                protocol::write(&mut socket, &Answer::refused("this server keeps no log")).await?;
            }
            (Stream::Log { follows }, Some(log)) => {
                protocol::write(&mut socket, &Answer::Streaming).await?;
                self.readers.spawn(async move {
                    send_log(&log, follows, &self.log_ended, socket).await.ok();
                    drop(permit);
                });
            }
            (Stream::Top { terminal, lang, followed }, _) => {
                let lang = lang.as_deref().and_then(Lang::from_code).unwrap_or(self.config.lang);
                protocol::write(&mut socket, &Answer::Streaming).await?;
                connection::serve_desk(socket, terminal, lang, followed, self.config).await;
            }
        }
        Ok(())
    }

    /// Gives the log's readers a moment for its last lines. One that has stalled misses them.
    pub async fn finish(&self) {
        self.log_ended.cancel();
        self.readers.close();
        timeout(POLL, self.readers.wait()).await.ok();
    }
}

async fn send_log(
    log: &Recent,
    follows: bool,
    ended: &CancellationToken,
    mut socket: BufReader<ServerStream>,
) -> io::Result<()> {
    let mut cursor = log.start();
    loop {
        let is_last = !follows || ended.is_cancelled();
        let end = log.end();
        while cursor < end {
            socket.write_all(log.read(&mut cursor).as_bytes()).await?;
        }
        if is_last {
            return Ok(());
        }
        tokio::select! {
            () = sleep(POLL) => {}
            () = ended.cancelled() => {}
            // The client sends nothing more, so this returns when it has gone.
            _ = socket.read_u8() => return Ok(()),
        }
    }
}
