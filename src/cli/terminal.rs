//! Messages and questions for the person at the terminal. They go to standard error, so that
//! standard output has only a command's result.

use std::io::{self, IsTerminal, Write};

use super::error::Result;
use crate::net::codec::Abilities;

/// Whether standard output is a terminal whose user wants colours.
pub fn has_color() -> bool {
    io::stdout().is_terminal() && Abilities::of_this_process().has_color
}

/// Unlike `eprintln`, this does not panic if standard error is closed.
pub fn tell(text: &str) {
    io::stderr().write_all(format!("{text}\n").as_bytes()).ok();
}

/// Asks a question, and fails unless the answer is yes.
pub fn ask(question: &str) -> Result {
    tell(&format!("{question} Type yes or no."));
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).ok();
    match &*answer.trim().to_lowercase() {
        "y" | "yes" => Ok(()),
        _ => Err("nothing has been changed".into()),
    }
}
