//! The transports. A [`Link`] yields one client's lines, keys and window sizes, and sends it text.
//!
//! [`Telnet`] is for any plain TCP client, [`Ssh`] for an SSH channel, and [`WebSocket`] for the
//! page.

mod ssh;
mod stream;
mod telnet;
mod websocket;

use std::time::Duration;

pub use ssh::Ssh;
pub use stream::LINGER;
pub use telnet::Telnet;
pub use websocket::WebSocket;

use crate::command::View;
use crate::net::codec::Input;
use crate::players::SshKey;
use crate::view::terminal::{Editor, TerminalState};

/// A client that reads nothing for this long is disconnected.
pub const STALL_TIMEOUT: Duration = Duration::from_secs(30);

/// Why a link can no longer be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// The client has stopped sending, and may still read.
    Closed,
    /// The connection is broken.
    Reset,
    /// The client has stopped reading, and the server has given up on it.
    Stalled,
}

pub trait Link: Send + Sized {
    /// The view that the client starts in. One that starts in JSON can choose no other.
    fn first_view(&self) -> View {
        View::Plain
    }

    /// The SSH key that the client has proved to own, if any.
    fn ssh_key(&self) -> Option<SshKey> {
        None
    }

    /// Whether the client has opened with an HTTP request. This is asked before the greeting.
    fn is_browser(&mut self) -> impl Future<Output = bool> + Send {
        async { false }
    }

    /// Waits for the next input. This is cancel safe.
    fn receive(&mut self) -> impl Future<Output = Result<Input, LinkError>> + Send;

    /// Whether [`receive`](Self::receive) has an input ready without reading from the client.
    fn has_backlog(&mut self) -> bool;

    /// Sends `text`, whose lines end in `\n`, and gives up after [`STALL_TIMEOUT`].
    ///
    /// The link takes the text so that it can free it before it waits for a slow client.
    fn send(&mut self, text: String) -> impl Future<Output = Result<(), LinkError>> + Send;

    /// Returns when the client has left, and keeps what it sends meanwhile. This is cancel safe.
    ///
    /// A link that can find this out only by writing calls `probe` for text that changes nothing.
    fn disconnected(
        &mut self,
        probe: impl FnOnce(&mut String) + Send,
    ) -> impl Future<Output = ()> + Send;

    /// Closes the link, and gives the client a moment to read what was sent last.
    fn close(self) -> impl Future<Output = ()> + Send;

    /// Closes the link with a failing exit status, if the transport has such a thing.
    fn fail(self) -> impl Future<Output = ()> + Send {
        self.close()
    }

    /// Tells the link that its last [`Input::Wait`] has run out.
    fn time_out(&mut self);

    /// What the views need to know about the client's terminal, if it has one.
    fn terminal_state(&self) -> TerminalState<'_> {
        TerminalState::default()
    }

    /// The line that is being typed, unless the client sends only whole messages.
    fn editor(&mut self) -> Option<&mut Editor> {
        None
    }

    /// Tells the link that the player has entered or left the screen view.
    fn set_screen(&mut self, _is_on: bool) {}
}
