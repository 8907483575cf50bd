//! The messages of the control socket, each of which is one line of JSON.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWrite, AsyncWriteExt};

use crate::net::codec::LocalTerminal;
use crate::store::Enrolment;

/// The largest class list makes a request of about a quarter of this.
const MAX_LINE_BYTES: u64 = 4 << 20;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Runs a line of the game with the host's rights.
    Command {
        line: String,
        is_confirmed: bool,
    },
    Enrol(Enrolment),
    Stream(Stream),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stream {
    /// The log's recent lines as JSON, and if it `follows` all later ones.
    Log { follows: bool },
    /// The host's screen for this terminal. The client sends keys, and sizes as telnet does.
    Top {
        terminal: LocalTerminal,
        /// The code of a language, unless it is to be the server's.
        lang: Option<String>,
        followed: Option<String>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "answer", rename_all = "snake_case")]
pub enum Answer {
    /// This is the first line of a connection. A client sends nothing before it, and so knows that
    /// giving up on a server that is starting or stuck changes nothing.
    Ready,
    /// The request has been carried out. If the disk is failing, the server goes on trying to store it.
    Done { reply: String, is_stored: bool },
    /// All that comes after this line is the stream.
    Streaming,
    /// Nothing has been changed, and the command has to be sent again with `is_confirmed`.
    Confirm { question: String },
    /// Nothing has been changed.
    Refused { reason: String },
    /// Nothing has been changed, and the request can be made again once the server has gone.
    Stopping,
}

impl Answer {
    pub fn refused(reason: impl ToString) -> Self {
        Self::Refused { reason: reason.to_string() }
    }
}

/// A line that is too long, or is no such message, is an error of the kind `InvalidData`.
pub async fn read<T: DeserializeOwned>(stream: &mut (impl AsyncBufRead + Unpin)) -> io::Result<T> {
    let mut line = Vec::new();
    let length = stream.take(MAX_LINE_BYTES).read_until(b'\n', &mut line).await?;
    if line.ends_with(b"\n") {
        serde_json::from_slice(&line)
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
    } else if length as u64 == MAX_LINE_BYTES {
        Err(io::Error::new(io::ErrorKind::InvalidData, "it is too long"))
    } else {
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}

pub async fn write(
    stream: &mut (impl AsyncWrite + Unpin),
    message: &impl Serialize,
) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    stream.write_all(&line).await?;
    stream.flush().await
}
