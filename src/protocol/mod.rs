//! The JSON that programs read, as types. Each name here is promised, and docs/protocol.md lists
//! them all. The types borrow what they tell, so that a move is written with no allocation.

mod challenge;
mod coach;
mod event;
mod game;
mod lists;
mod message;
mod names;
mod race;
mod rankings;
mod remark;
#[cfg(test)]
mod typescript;
mod values;

pub use lists::{Scores, TablePage};
pub use message::{Message, Refused, Type};
pub use names::Stakes;
