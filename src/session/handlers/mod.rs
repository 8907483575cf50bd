//! The commands that leave the player's activity as it is, a file for each subject.
//!
//! A handler is a function of its command and a [`Context`](super::context::Context). The router calls
//! them, and so do activities, but they know neither.

pub mod amendments;
pub mod challenges;
pub mod costs;
pub mod duels;
pub mod history;
pub mod host;
pub mod leaving;
pub mod lists;
pub mod names;
pub mod orders;
pub mod passes;
pub mod puzzles;
pub mod rankings;
pub mod replay;
pub mod results;
pub mod rooms;
pub mod rulings;
pub mod scores;
pub mod ssh_keys;
pub mod study;
pub mod tournaments;

use crate::command::View;

#[derive(Clone, Copy)]
pub struct PageSize {
    pub rows: usize,
    /// The tables on a page of `me`, of which each takes up to four lines.
    pub own_tables: usize,
}

/// A page of lines fits a terminal of 24 rows, with its heading and the prompt. The screen scrolls.
pub fn page_size(view: View) -> PageSize {
    match view {
        View::Screen => PageSize { rows: 50, own_tables: 16 },
        View::Plain | View::Compact => PageSize { rows: 16, own_tables: 4 },
        View::Json => PageSize { rows: 16, own_tables: 6 },
    }
}
