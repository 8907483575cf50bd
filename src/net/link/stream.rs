//! Writing to a client who may not read, and closing on one who may still write.

use std::io;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;

use super::{Loss, STALL, Scratch};
use crate::limits::Meter;

/// The longest that closing waits for the client.
pub const LINGER: Duration = Duration::from_millis(500);

/// Writes the scratch's bytes.
pub async fn write_all(
    stream: &mut (impl AsyncWrite + Unpin),
    scratch: Scratch,
    meter: &Meter,
) -> Result<(), Loss> {
    let mut rest = &scratch.bytes[..];
    // Nearly every write is done at once, and needs no timer.
    while !rest.is_empty()
        && let Some(written) = stream.write(rest).now_or_never()
    {
        rest = after(rest, written)?;
    }
    if rest.is_empty() {
        return Ok(());
    }
    // The scratch can be several times as large as what has to be kept for the client.
    let rest = rest.to_vec();
    drop(scratch);
    Box::pin(write_slowly(stream, rest, meter)).await
}

async fn write_slowly(
    stream: &mut (impl AsyncWrite + Unpin),
    bytes: Vec<u8>,
    meter: &Meter,
) -> Result<(), Loss> {
    let mut rest = &bytes[..];
    while !rest.is_empty() {
        rest = after(rest, unless_stalled(stream.write(rest), bytes.len(), meter).await?)?;
    }
    Ok(())
}

fn after(bytes: &[u8], written: io::Result<usize>) -> Result<&[u8], Loss> {
    Ok(&bytes[written.ok().filter(|&count| count > 0).ok_or(Loss::Reset)?..])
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
            let scratch = Scratch { text: "x".repeat(SIZE), bytes: vec![b'x'; SIZE] };
            let write = async move { write_all(&mut near, scratch, &meter).await.is_ok() };
            let read = async {
                tokio::time::sleep(STALL / 2).await;
                tokio::io::copy(&mut far, &mut tokio::io::sink()).await.unwrap() as usize
            };
            tokio::join!(write, read)
        };
        assert_eq!(futures_util::future::join_all((0..5).map(deliver)).await, [(true, SIZE); 5]);
    }
}
