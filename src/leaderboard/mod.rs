//! How players are ranked: the top tens, the other rankings, and duellists' ratings.
//!
//! The store derives all of them from the record of games. Only the top tens are also held in
//! memory, in the one [`Leaderboard`] that every session reads.

pub mod rankings;
pub mod ratings;
pub mod report;
pub mod skill;
mod top_ten;

pub use top_ten::*;
