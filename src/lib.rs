//! A multiplayer treasure-hunt server for telnet, netcat and browsers.

pub mod game;

#[cfg(test)]
mod testing;
