//! How the shell's commands reach a server.
//!
//! A running server listens on a control socket in its data folder, which on Windows is a named pipe.
//! Each connection carries lines of JSON: the server says that it is ready, the client sends one
//! [`Request`], and the server sends its [`Answer`]. With no server, the client takes the folder's lock,
//! and an [`OfflineServer`] in its own process runs the same handler. After a request for a [`Stream`],
//! the connection goes on with the log's lines or the host's screen.

mod client;
mod handler;
mod offline;
mod protocol;
mod service;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod socket;
mod streams;

pub use client::{ClientError, OpenStream, Target, open, send};
pub use offline::OfflineServer;
pub use protocol::{Answer, Request, Stream};
pub use service::ControlService;
pub use streams::Streams;
