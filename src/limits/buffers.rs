//! The bytes that are kept for an address's clients, mostly since they have not read them.

use std::collections::BTreeMap;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::{Kept, Share};

#[derive(Default)]
pub struct Buffers {
    /// The oldest first, each with what ends its connection.
    holds: BTreeMap<u64, (usize, CancellationToken)>,
    last: u64,
    bytes: usize,
}

/// Counts until it is dropped.
pub struct Hold(Arc<Share>, u64);

impl Hold {
    pub(super) fn new(share: Arc<Share>, bytes: usize, ending: CancellationToken) -> Self {
        let most = share.limits.most(Kept::BufferedBytes);
        let number = share.state.lock().buffers.add(bytes, ending, most);
        Self(share, number)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let buffers = &mut self.0.state.lock().buffers;
        buffers.bytes -= buffers.holds.remove(&self.1).map_or(0, |(bytes, _)| bytes);
    }
}

impl Buffers {
    fn add(&mut self, bytes: usize, ending: CancellationToken, most: usize) -> u64 {
        self.bytes += bytes;
        while self.bytes > most
            && let Some((_, (freed, oldest))) = self.holds.pop_first()
        {
            self.bytes -= freed;
            oldest.cancel();
        }
        self.last += 1;
        self.holds.insert(self.last, (bytes, ending));
        self.last
    }
}
