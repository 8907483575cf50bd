//! The log's latest lines, in memory. Adding one never waits for a reader: one that falls too far
//! behind misses lines, and is told how many.

use std::collections::VecDeque;
use std::time::{Duration, SystemTime};

use parking_lot::{Condvar, Mutex};

use super::json;

/// This many lines are kept, and also those that the output has yet to take.
const KEPT_LINES: usize = 10_000;
const MAX_BYTES: usize = 8 << 20;
/// A reader copies about this many bytes at a time, since every event waits for the same lock.
const CHUNK: usize = 32 << 10;

#[derive(Default)]
pub struct Recent {
    state: Mutex<State>,
    has_grown: Condvar,
    was_written: Condvar,
}

/// A place in the log, as the number of lines before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor(u64);

#[derive(Default)]
struct State {
    lines: VecDeque<String>,
    bytes: usize,
    start: Cursor,
    /// The output has taken all lines before this.
    written: Cursor,
}

impl Recent {
    pub(super) fn add(&self, line: String) {
        let mut state = self.state.lock();
        state.bytes += line.capacity();
        state.lines.push_back(line);
        while state.has_too_much()
            && let Some(oldest) = state.lines.pop_front()
        {
            state.bytes -= oldest.capacity();
            state.start.0 += 1;
        }
        drop(state);
        self.has_grown.notify_one();
    }

    /// Where a new reader begins.
    pub fn start(&self) -> Cursor {
        let state = self.state.lock();
        state.start.max(Cursor(state.end().0.saturating_sub(KEPT_LINES as u64)))
    }

    pub fn end(&self) -> Cursor {
        self.state.lock().end()
    }

    /// Returns some of the lines after `cursor`, and moves it past them. Lines that are gone are
    /// told of by the event `log_dropped`.
    pub fn read(&self, cursor: &mut Cursor) -> String {
        let mut chunk = String::new();
        let state = self.state.lock();
        if *cursor < state.start {
            json::dropped(state.start.0 - cursor.0, SystemTime::now(), &mut chunk);
            *cursor = state.start;
        }
        for line in state.lines.range((cursor.0 - state.start.0) as usize..) {
            chunk.push_str(line);
            cursor.0 += 1;
            if chunk.len() >= CHUNK {
                break;
            }
        }
        chunk
    }

    pub(super) fn wait_for_lines_after(&self, cursor: Cursor) {
        self.has_grown.wait_while(&mut self.state.lock(), |state| state.end() == cursor);
    }

    pub(super) fn note_written(&self, cursor: Cursor) {
        self.state.lock().written = cursor;
        self.was_written.notify_all();
    }

    /// Waits for the output to take all lines, and returns how many it has not.
    pub(super) fn wait_until_written(&self, timeout: Duration) -> u64 {
        let mut state = self.state.lock();
        self.was_written.wait_while_for(&mut state, |state| state.written < state.end(), timeout);
        state.end().lines_since(state.written)
    }
}

impl Cursor {
    pub(super) fn lines_since(self, earlier: Self) -> u64 {
        self.0 - earlier.0
    }
}

impl State {
    fn end(&self) -> Cursor {
        Cursor(self.start.0 + self.lines.len() as u64)
    }

    fn has_too_much(&self) -> bool {
        self.bytes > MAX_BYTES || (self.lines.len() > KEPT_LINES && self.start < self.written)
    }
}
