//! Counts the bytes that are buffered for an address's clients, mostly replies that they have not
//! read, and ends connections when there are too many.

use std::collections::BTreeMap;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::{Kept, Share};

#[derive(Default)]
pub struct Buffers {
    /// The ids count up, so the oldest buffer comes first.
    by_id: BTreeMap<u64, Buffer>,
    last_id: u64,
    total_bytes: usize,
}

struct Buffer {
    bytes: usize,
    /// Cancelling this token ends the connection that has the buffer.
    owner: CancellationToken,
}

/// Keeps one buffer counted until it is dropped.
pub struct Hold {
    share: Arc<Share>,
    id: u64,
}

impl Hold {
    pub(super) fn new(share: Arc<Share>, bytes: usize, owner: CancellationToken) -> Self {
        let limit = share.limits.most(Kept::BufferedBytes);
        let id = share.state.lock().buffers.add(Buffer { bytes, owner }, limit);
        Self { share, id }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.share.state.lock().buffers.remove(self.id);
    }
}

impl Buffers {
    /// Adds a buffer and returns its id. To stay within `limit`, it ends the owners of the oldest.
    fn add(&mut self, buffer: Buffer, limit: usize) -> u64 {
        self.total_bytes += buffer.bytes;
        while self.total_bytes > limit
            && let Some((_, oldest)) = self.by_id.pop_first()
        {
            self.total_bytes -= oldest.bytes;
            oldest.owner.cancel();
        }
        self.last_id += 1;
        self.by_id.insert(self.last_id, buffer);
        self.last_id
    }

    fn remove(&mut self, id: u64) {
        if let Some(buffer) = self.by_id.remove(&id) {
            self.total_bytes -= buffer.bytes;
        }
    }
}
