//! The shell's end of the control socket.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio::io::BufReader;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::handler::ENROLMENT_TIMEOUT;
use super::protocol::{self, Answer, Request, Stream};
use super::socket::{self, ClientStream};
use crate::store::{Folder, FolderError};

/// A server that is starting, stopping or busy gets this long to take the request.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_PAUSE: Duration = Duration::from_millis(25);
const ANSWER_TIMEOUT: Duration = ENROLMENT_TIMEOUT.saturating_add(Duration::from_secs(10));

pub type OpenStream = BufReader<ClientStream>;

/// Whether a request has found a server on the data folder.
pub enum Target {
    /// A server runs, and has given this answer.
    Server(Answer),
    /// No server runs, so nothing has been done. The caller now holds the folder's lock.
    Nobody(Folder),
}

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error(
        "the running server has not answered in time ({0}). Is it still starting, or of an earlier \
         release? Nothing has been changed"
    )]
    Unreachable(io::Error),
    #[error(
        "the server has taken the request but not answered ({0}), so it may have been carried out. \
         If keys were to be made, `players reset` makes new ones"
    )]
    Unanswered(io::Error),
    #[error("no server is running on {0}. Give this command the server's data-dir")]
    NoServer(PathBuf),
    #[error("cannot reach the server on {0} ({1}). Run this command as the server's user")]
    Forbidden(PathBuf, io::Error),
    #[error("the server has not answered in time ({0})")]
    Silent(io::Error),
    #[error("the server refuses: {0}")]
    Refused(String),
}

/// Sends a request to the server that runs on `folder`. One that is starting or stopping is waited for.
pub async fn send(request: &Request, folder: &Path) -> Result<Target, ClientError> {
    let deadline = Instant::now() + CONNECT_TIMEOUT;
    loop {
        let connected = timeout_at(deadline, connect(folder)).await;
        let obstacle = match connected.unwrap_or_else(|elapsed| Err(elapsed.into())) {
            Ok(mut stream) => {
                match exchange(&mut stream, request).await.map_err(ClientError::Unanswered)? {
                    Answer::Stopping => io::Error::other("it is stopping"),
                    answer => return Ok(Target::Server(answer)),
                }
            }
            Err(error) => error,
        };
        // Only the lock tells whether a server runs: a killed one leaves its socket behind.
        if let Some(claimed) = Folder::try_claim(folder)? {
            return Ok(Target::Nobody(claimed));
        } else if Instant::now() >= deadline {
            return Err(ClientError::Unreachable(obstacle));
        }
        sleep(RETRY_PAUSE).await;
    }
}

/// Opens a stream of the server that runs on `folder`. This takes no lock, so it delays no start.
pub async fn open(wanted: Stream, folder: &Path) -> Result<OpenStream, ClientError> {
    let deadline = Instant::now() + CONNECT_TIMEOUT;
    let no_server = || ClientError::NoServer(folder.into());
    let mut stream = loop {
        let connected = timeout_at(deadline, connect(folder)).await;
        let error = match connected.unwrap_or_else(|elapsed| Err(elapsed.into())) {
            Ok(stream) => break stream,
            Err(error) => error,
        };
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::ConnectionRefused => return Err(no_server()),
            ErrorKind::PermissionDenied => {
                return Err(ClientError::Forbidden(folder.into(), error));
            }
            _ if Instant::now() >= deadline => return Err(ClientError::Silent(error)),
            _ => sleep(RETRY_PAUSE).await,
        }
    };
    let answer = exchange(&mut stream, &Request::Stream(wanted)).await;
    match answer.map_err(ClientError::Silent)? {
        Answer::Streaming => Ok(stream),
        Answer::Refused { reason } => Err(ClientError::Refused(reason)),
        _ => Err(no_server()),
    }
}

async fn connect(folder: &Path) -> io::Result<OpenStream> {
    let mut stream = BufReader::new(socket::connect(folder).await?);
    match protocol::read(&mut stream).await? {
        Answer::Ready => Ok(stream),
        _ => Err(ErrorKind::ConnectionRefused.into()),
    }
}

async fn exchange(stream: &mut OpenStream, request: &Request) -> io::Result<Answer> {
    let exchange = async {
        // A server that hangs up before it has read all of the request has first said why.
        protocol::write(stream, request).await.ok();
        protocol::read(stream).await
    };
    timeout(ANSWER_TIMEOUT, exchange).await?
}
