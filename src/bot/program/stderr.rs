//! A program's standard error. It is read while the program is waited for, so that a full pipe never
//! holds the program up, and only its end is kept.

use std::collections::VecDeque;
use std::convert::Infallible;

use tokio::io::AsyncReadExt;
use tokio::process::ChildStderr;

use super::printable;
use crate::stderr::tell;

const KEPT_BYTES: usize = 4096;
const KEPT_LINES: usize = 12;
const MAX_LINE_CHARS: usize = 300;

pub struct Stderr {
    pipe: ChildStderr,
    end: VecDeque<u8>,
    /// If all is shown, this is the start of a line whose end has not come yet.
    unshown: Option<Vec<u8>>,
}

impl Stderr {
    pub fn new(pipe: ChildStderr, is_shown: bool) -> Self {
        Self { pipe, end: VecDeque::new(), unshown: is_shown.then(Vec::new) }
    }

    /// Nothing is lost if this is cancelled.
    pub async fn read_to_end(&mut self) {
        let mut chunk = [0; KEPT_BYTES];
        while let Ok(length @ 1..) = self.pipe.read(&mut chunk).await {
            let chunk = &chunk[..length];
            if let Some(unshown) = &mut self.unshown {
                unshown.extend(chunk);
                show_whole_lines(unshown);
            }
            self.end.extend(chunk);
            self.end.drain(..self.end.len().saturating_sub(KEPT_BYTES));
        }
    }

    pub async fn read_forever(&mut self) -> Infallible {
        self.read_to_end().await;
        std::future::pending().await
    }

    pub fn last_lines(mut self) -> Vec<String> {
        let text = String::from_utf8_lossy(self.end.make_contiguous());
        let lines = Vec::from_iter(text.trim_end().lines());
        let shortened = |line: &&str| quoted(&String::from_iter(line.chars().take(MAX_LINE_CHARS)));
        lines[lines.len().saturating_sub(KEPT_LINES)..].iter().map(shortened).collect()
    }
}

/// A line that is too long to be held back counts as whole.
fn show_whole_lines(unshown: &mut Vec<u8>) {
    let whole = match unshown.iter().rposition(|&byte| byte == b'\n') {
        Some(line_break) => line_break + 1,
        None if unshown.len() > KEPT_BYTES => unshown.len(),
        None => return,
    };
    String::from_utf8_lossy(&unshown[..whole]).lines().for_each(|line| tell(&quoted(line)));
    unshown.drain(..whole);
}

/// The bar sets a program's words apart, so that they cannot pass for a part of the report.
fn quoted(line: &str) -> String {
    format!("  | {}", printable(line))
}
