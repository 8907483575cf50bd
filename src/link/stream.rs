//! Writing to a client who may not read, and closing on one who may still write.

use std::time::Duration;

use futures_util::FutureExt;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;

use super::{Loss, STALL, Scratch};
use crate::share::Meter;

/// The longest that closing waits for the client.
pub const LINGER: Duration = Duration::from_millis(500);

/// Writes the scratch's bytes.
pub async fn write_all(
    stream: &mut (impl AsyncWrite + Unpin),
    scratch: Scratch,
    meter: &Meter,
) -> Result<(), Loss> {
    let mut rest = &scratch.bytes[..];
    while !rest.is_empty() {
        // Nearly every write is done at once, and needs no timer.
        let written = match stream.write(rest).now_or_never() {
            Some(written) => written,
            None => Box::pin(unless_stalled(stream.write(rest), scratch.capacity(), meter)).await?,
        };
        rest = &rest[written.ok().filter(|&count| count > 0).ok_or(Loss::Reset)?..];
    }
    Ok(())
}

/// Waits for a write that holds so many bytes meanwhile.
pub async fn unless_stalled<T>(
    write: impl Future<Output = T>,
    bytes: usize,
    meter: &Meter,
) -> Result<T, Loss> {
    let hold = meter.hold(bytes);
    let written = meter.unless_ended(timeout(STALL, write)).await;
    drop(hold);
    written.and_then(Result::ok).filter(|_| !meter.has_ended()).ok_or(Loss::Stalled)
}

/// Closing with unread input resets the connection, and the client then loses our last words.
pub async fn close(mut stream: impl AsyncRead + AsyncWrite + Unpin) {
    let drain = async {
        stream.shutdown().await?;
        tokio::io::copy(&mut stream.take(1 << 20), &mut tokio::io::sink()).await
    };
    timeout(LINGER, drain).await.ok();
}
