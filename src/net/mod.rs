//! One client's connection, from its bytes to its session.
//!
//! A [`link`] carries the dialogue over telnet, SSH or a WebSocket, the [`codec`] turns a
//! terminal's bytes into lines and keys, and a [`connection`] hands those to the session.

pub mod codec;
pub mod connection;
pub mod link;
pub mod ssh;
