//! A multiplayer treasure-hunt server for SSH, telnet, netcat and browsers.
//!
//! The library offers the rules of the games in [`game`], and a [`Server`] to run with
//! [`Settings`]. What is hidden from these docs is there for the binary, the benchmarks and
//! fuzzing, and may change in any release.

mod bot;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod coach;
mod command;
#[doc(hidden)]
pub mod fuzzing;
pub mod game;
mod hall;
mod ids;
mod leaderboard;
mod limits;
mod locale;
mod log;
mod matches;
mod mean;
mod net;
mod paging;
mod players;
mod server;
mod session;
mod sheets;
mod stderr;
mod store;
#[cfg(test)]
mod testing;
mod time;
mod view;
mod web;

pub use locale::Lang;
pub use server::{Listen, Server, ServerError, Settings, Ssh, Web};
