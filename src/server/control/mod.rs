//! How `treasured players` and `treasured host` get their work done.
//!
//! A running server listens on a control socket in its data folder, which on Windows is a named pipe.
//! Each connection carries lines of JSON: the server says that it is ready, the client sends one
//! [`Request`], and the server sends its [`Answer`]. With no server, the client takes the folder's lock,
//! and an [`OfflineServer`] in its own process runs the same handler.

mod client;
mod handler;
mod offline;
mod protocol;
mod service;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod socket;

pub use client::{ClientError, Target, send};
pub use offline::OfflineServer;
pub use protocol::{Answer, Request};
pub use service::ControlService;
