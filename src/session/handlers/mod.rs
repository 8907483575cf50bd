//! The commands that leave the player's activity as it is, a file for each subject.
//!
//! A handler is a function of its command and a [`Context`](super::context::Context). The router calls
//! them, and so do activities, but they know neither.

pub mod amendments;
pub mod challenges;
pub mod duels;
pub mod history;
pub mod host;
pub mod leaving;
pub mod lists;
pub mod names;
pub mod passes;
pub mod rankings;
pub mod replay;
pub mod results;
pub mod rooms;
pub mod rulings;
pub mod scores;
pub mod ssh_keys;
pub mod study;

/// A list's page fits a screen of 24 rows, with its heading and the prompt.
pub const PAGE_SIZE: usize = 16;
