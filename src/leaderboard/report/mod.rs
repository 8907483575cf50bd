//! The teacher's report: who has played, and how well.
//!
//! The store feeds games into a [`Progress`] for each player. The shell and the console print those as
//! rows of [`Cell`]s.

mod cell;
mod game;
mod progress;
mod workbook;

pub(crate) use cell::row;
pub use cell::{Cell, Heading};
pub use game::ListedGame;
pub use progress::{COLUMNS, Figures, Progress};
pub use workbook::{Workbook, translated};
