//! Messages for the person at the terminal. They go to standard error, so that standard output has
//! only a command's result.

use std::io::{self, Write};

/// Unlike `eprintln`, this does not panic if standard error is closed.
pub fn tell(text: &str) {
    io::stderr().write_all(format!("{text}\n").as_bytes()).ok();
}
