//! The terminal that a command runs on: whether it has colours, and questions for its user.

use std::io::{self, IsTerminal};

use super::error::Result;
use crate::net::codec::Abilities;
use crate::stderr::tell;

/// Whether standard output is a terminal whose user wants colours.
pub fn has_color() -> bool {
    io::stdout().is_terminal() && Abilities::of_this_process().has_color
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
