//! One client's connection, from its bytes to its session.
//!
//! A [`link`] is the transport: telnet, SSH or a WebSocket. The [`codec`] turns a terminal's bytes
//! into lines and keys, and a [`connection`] is the task that hands those to the session and sends
//! its replies. [`ssh`] logs an SSH client in, before it has a link.

pub mod codec;
pub mod connection;
pub mod link;
pub mod ssh;
