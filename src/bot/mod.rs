//! Lets a user's program play. It reads the JSON view's object as one line, and prints a move.
//!
//! `program` runs it, and says what has gone wrong. A [`Trial`] plays many games with no server and
//! has the coach judge them. `results` sums those up and ranks them, and `feedback` writes a page
//! about them. `remote` plays on a server instead.

mod feedback;
mod local;
mod program;
pub mod remote;
mod results;
mod trial;

pub use feedback::Feedback;
pub use program::{Launch, Orphans, printable};
pub use results::{Measure, Ranked, Results, rank};
pub use trial::{Findings, Trial};
