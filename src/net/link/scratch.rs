//! Output buffers that belong to threads, so that an idle connection holds none.

use std::cell::Cell;

/// A buffer that has grown past this, for a huge board, is not kept.
const MAX_KEPT: usize = 64 * 1024;

thread_local! {
    static SPARE: Cell<(String, Vec<u8>)> = Cell::default();
}

/// Lent until it is dropped. Meanwhile, the next borrower gets a new one.
pub struct Scratch {
    pub text: String,
    pub bytes: Vec<u8>,
}

impl Scratch {
    pub fn borrow() -> Self {
        let (text, bytes) = SPARE.take();
        Self { text, bytes }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if self.text.capacity().max(self.bytes.capacity()) <= MAX_KEPT {
            self.text.clear();
            self.bytes.clear();
            let buffers = (std::mem::take(&mut self.text), std::mem::take(&mut self.bytes));
            SPARE.try_with(|spare| spare.set(buffers)).ok();
        }
    }
}
