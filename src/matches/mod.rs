//! Games as they are played for something: alone, or in a [`Match`] with others.
//!
//! Nothing here does IO or reads a clock. The hall runs each match in a room, which gives it the
//! time and carries out what it returns.

pub mod challenge;
pub mod duel;
mod final_table;
mod interface;
mod orders;
mod play;
pub mod race;
mod removal;
mod restoring;
mod saved;
mod seat;
mod stakes;
pub mod tournament;
mod wall;

pub use final_table::{FinalRow, FinalTable, Format};
pub use interface::{CommonAction, Happened, Match, MoveMade, Refused, Ruling, Viewer};
pub use orders::{MAX_BOTS, Order, PutOut, Rights, Role, TakesOrders};
pub use play::{Act, Finished, GameEntry, KeptGame, OpenGame, Parked, Play, RevealedGame, Tag};
pub use removal::{Games, Removal};
pub use restoring::StoredGames;
pub use saved::SavedRoom;
pub use seat::{Entrant, League, Presence, Seat};
pub use stakes::{Help, Stakes};
pub use wall::WallChoice;
