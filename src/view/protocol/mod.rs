//! The JSON that programs read, as types. Each name here is promised, and docs/protocol.md lists
//! them all. The types borrow what they tell, so that a move is written with no allocation.

mod challenge;
mod coach;
pub mod console;
mod duel;
mod event;
mod game;
mod lists;
mod message;
mod names;
mod race;
mod rankings;
mod remark;
mod review;
#[cfg(test)]
mod typescript;
mod values;

pub use challenge::Challenge;
pub use lists::{Removal, Scores, TablePage};
pub use message::{Message, Refused, Type};
pub use race::Race;
pub use values::Shown;
