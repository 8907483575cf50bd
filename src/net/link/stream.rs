//! What the links share: writing to a client that may not read, and closing on one that may
//! still be writing.

use std::io;
use std::time::Duration;

use bytes::BytesMut;
use futures_util::FutureExt;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;

use super::{LinkError, STALL_TIMEOUT};
use crate::limits::Meter;

/// The longest that closing waits for the client.
pub const LINGER: Duration = Duration::from_millis(500);

/// Writes all of `bytes`. What the stream does not take at once counts against the address's
/// share of buffered bytes until it is written.
pub async fn write_all(
    stream: &mut (impl AsyncWrite + Unpin),
    bytes: BytesMut,
    meter: &Meter,
) -> Result<(), LinkError> {
    let unsent = write_without_waiting(stream, bytes)?;
    let mut sent = 0;
    while sent < unsent.len() {
        let written = unless_stalled(stream.write(&unsent[sent..]), unsent.len(), meter).await?;
        sent += count_written(written)?;
    }
    Ok(())
}

/// Returns the bytes that are left. They are a copy, so that the larger buffer is freed.
fn write_without_waiting(
    stream: &mut (impl AsyncWrite + Unpin),
    bytes: BytesMut,
) -> Result<Vec<u8>, LinkError> {
    let mut rest = &bytes[..];
    while !rest.is_empty()
        && let Some(written) = stream.write(rest).now_or_never()
    {
        rest = &rest[count_written(written)?..];
    }
    Ok(rest.to_vec())
}

fn count_written(written: io::Result<usize>) -> Result<usize, LinkError> {
    match written {
        Ok(0) | Err(_) => Err(LinkError::Reset),
        Ok(count) => Ok(count),
    }
}

/// Waits for a `write` that the client is holding up, and counts its `buffered` bytes against the
/// address's share meanwhile. It gives up after [`STALL_TIMEOUT`], or when the meter is ended.
pub async fn unless_stalled<T>(
    write: impl Future<Output = T>,
    buffered: usize,
    meter: &Meter,
) -> Result<T, LinkError> {
    let _hold = meter.hold(buffered);
    // This wait is rare, and is boxed so that it takes none of a player's 6 KiB of memory.
    match Box::pin(meter.unless_ended(timeout(STALL_TIMEOUT, write))).await {
        Some(Ok(written)) if !meter.has_ended() => Ok(written),
        _ => Err(LinkError::Stalled),
    }
}

/// Shuts the stream down, and discards what the client still sends. Closing a socket with unread
/// input would reset the connection, and the client would lose our last text.
pub async fn close(mut stream: impl AsyncRead + AsyncWrite + Unpin) {
    const MAX_DISCARDED: u64 = 1 << 20;
    let drain = async {
        stream.shutdown().await?;
        tokio::io::copy(&mut stream.take(MAX_DISCARDED), &mut tokio::io::sink()).await
    };
    timeout(LINGER, drain).await.ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_slow_reader_holds_only_what_it_has_not_read() {
        const SIZE: usize = 3 << 20;
        let hall = crate::testing::hall_with_shares();
        let deliver = async |_| {
            let meter = Meter::new(hall.shares.of([192, 0, 2, 1].into()));
            let (mut near, mut far) = tokio::io::duplex(SIZE / 2);
            let bytes = BytesMut::zeroed(SIZE);
            let write = async move { write_all(&mut near, bytes, &meter).await.is_ok() };
            let read = async {
                tokio::time::sleep(STALL_TIMEOUT / 2).await;
                tokio::io::copy(&mut far, &mut tokio::io::sink()).await.unwrap() as usize
            };
            tokio::join!(write, read)
        };
        assert_eq!(futures_util::future::join_all((0..5).map(deliver)).await, [(true, SIZE); 5]);
    }
}
