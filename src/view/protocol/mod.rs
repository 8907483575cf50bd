//! The JSON form of games, tables and the other large values that events and messages hold.
//!
//! These differ in shape from the server's own types, and leave out what is secret. Programs rely
//! on each name here. The doc comments of what is serialized become docs/reference/json.md, so they
//! are written for a program's author, and "you" is the player who gets the message.

mod challenge;
mod coach;
pub mod console;
mod duel;
mod game;
mod lists;

mod race;
mod rankings;
mod review;
mod tournament;
mod values;

pub use challenge::Challenge;
pub use coach::{BoardOdds, ToldCellOdds};
pub use duel::{Duel, ReviewedDuel, Seeking};
#[cfg(test)]
pub use game::Kind;
pub use game::{FinishedRound, Game, GameStart};
pub use lists::{History, PlayerList, Removal, Scores, TablePage};
#[cfg(test)]
pub use lists::{Page, Table};
pub use race::Race;
pub use rankings::ToldCost;
pub use review::ReviewedGame;
pub use tournament::{Champions, Tournament};
pub use values::Rfc3339;
