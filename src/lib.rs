//! A multiplayer treasure-hunt server for SSH, telnet, netcat and browsers.
//!
//! The library offers the rules of the games in [`game`], and a [`Server`] to run with
//! [`Settings`]. What is hidden from these docs is there for the binary, the benchmarks and
//! fuzzing, and may change in any release.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod coach;
mod command;
mod connection;
#[doc(hidden)]
pub mod fuzzing;
pub mod game;
mod hall;
mod ids;
mod leaderboard;
mod link;
mod locale;
mod matches;
mod page;
mod players;
mod protocol;
mod rankings;
mod ratings;
mod report;
mod server;
mod session;
mod share;
mod ssh;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod time;
mod view;
mod web;

pub use locale::Lang;
pub use server::{Listen, Server, ServerError, Settings, Ssh, Web};
