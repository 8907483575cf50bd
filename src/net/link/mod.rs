//! A link carries one client's dialogue: it yields lines, keys and sizes, and takes replies.

mod scratch;
mod ssh;
mod stream;
mod telnet;
mod websocket;

use std::time::Duration;

pub use scratch::Scratch;
pub use ssh::Ssh;
pub use stream::LINGER;
pub use telnet::Telnet;
pub use websocket::WebSocket;

use crate::net::codec::Input;
use crate::players::SshKey;
use crate::session::command::View;
use crate::view::terminal::TerminalState;

/// A client that takes nothing for this long is closed.
pub const STALL: Duration = Duration::from_secs(30);

/// Why a link carries no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The client has stopped sending, and may still read.
    Closed,
    Reset,
    Stalled,
}

/// The futures of `receive` and `send` are a part of every connection's memory.
pub trait Link: Send + Sized {
    /// A client that gets JSON from the start can choose no other view.
    fn first_view(&self) -> View {
        View::Plain
    }

    /// The key that the client has proved to own.
    fn ssh_key(&self) -> Option<SshKey> {
        None
    }

    /// Before the greeting: whether a browser has come to the wrong port, and has spoken first.
    fn is_browser(&mut self) -> impl Future<Output = bool> + Send {
        async { false }
    }

    /// Safe to cancel.
    fn receive(&mut self) -> impl Future<Output = Result<Input, Loss>> + Send;

    /// Whether there is more to receive without reading.
    fn has_backlog(&mut self) -> bool;

    /// Sends the scratch's text, whose lines end in `\n`, and gives up after [`STALL`].
    fn send(
        &mut self,
        scratch: Scratch,
        ends_in_prompt: bool,
    ) -> impl Future<Output = Result<(), Loss>> + Send;

    /// Returns when the client has gone, and keeps what it sends meanwhile. Safe to cancel.
    ///
    /// For a link that learns this only by writing, `nudge` writes text that changes nothing.
    fn gone(&mut self, nudge: impl FnOnce(&mut String) + Send) -> impl Future<Output = ()> + Send;

    /// Tells the client at once, and then gives it a moment to take the last words.
    fn close(self) -> impl Future<Output = ()> + Send;

    /// Closes, and if the link can, tells the client's program that it has not had its way.
    fn fail(self) -> impl Future<Output = ()> + Send {
        self.close()
    }

    /// The last [`Input::Wait`] has run out.
    fn time_out(&mut self);

    /// What the views may know. This and the next matter only where there is a terminal.
    fn console(&self) -> TerminalState<'_> {
        TerminalState::default()
    }

    /// The screen view has been entered or left.
    fn set_screen(&mut self, _screen: bool) {}
}
