//! The screen view: tabs, boards and dialogs that are played with keys or the mouse.
//!
//! The screen is a client of the session like any other. A key or a click becomes an ordinary
//! command, and a page fills itself from the events that ordinary commands bring.
//!
//! - `replies` takes those events in, `input` the keys, and `frame` draws the window
//! - `stack` holds the open `pages`, and one of the `dialogs` may lie over them
//! - `board` draws a board, and `ui` has the canvas, the lists and the other parts of pages

mod action;
mod board;
mod command_line;
mod context;
mod debounce;
mod dialogs;
mod frame;
mod header;
mod input;
mod messages;
mod pages;
mod replies;
mod requests;
mod rows;
mod stack;
#[cfg(test)]
mod tests;
mod typed_line;
mod ui;

use std::time::Instant;

use crate::command::{Command, ListCommand};
use crate::ids::PlayerId;
use crate::view::state::{Prompt, ViewState};
use crate::view::terminal::Size;
use command_line::CommandLine;
use context::{Context, Memory};
use debounce::Debounce;
use dialogs::OpenDialog;
use pages::Page;
pub use replies::Origin;
use requests::Requests;
use stack::Stack;
use ui::Sent;

/// Turns on the alternate screen, bracketed paste and the mouse. Without the mouse, some terminals
/// send the wheel as arrow keys, which would make moves.
const TAKE_OVER: &str = "\x1b[?1049h\x1b[?2004h\x1b[?1000h\x1b[?1006h";
pub const HAND_BACK: &str = "\x1b[?1006l\x1b[?1000l\x1b[m\x1b[?2004l\x1b[?25h\x1b[?1049l";

/// A window with this many rows is tall.
const TALL: u16 = 34;

#[derive(Default)]
pub struct Screen {
    stack: Stack,
    dialog: Option<Box<OpenDialog>>,
    memory: Memory,
    command_line: CommandLine,
    debounce: Debounce,
    requests: Requests,
    /// The player and the prompt of the last reply.
    last: Option<(PlayerId, Prompt)>,
    /// This is `None` until the first frame has been sent.
    sent: Option<Sent>,
}

impl Screen {
    pub fn has_request(&self) -> bool {
        !self.requests.is_empty()
    }

    /// Takes the next command that the screen gives by itself.
    pub fn next_request(&mut self, now: Instant) -> Option<Command> {
        self.requests.next(self.stack.top().0.refresh_period(), now)
    }

    /// When [`refresh`](Self::refresh) has to be called.
    pub fn deadline(&self) -> Option<Instant> {
        self.requests.deadline()
    }

    pub fn refresh(&mut self, state: &ViewState, now: Instant) {
        if self.requests.take_refresh(now) {
            let page = self.stack.top().0;
            let commands = with_lobby(page, page.refresh(&Context::new(state, &self.memory)));
            commands.into_iter().for_each(|command| self.requests.add(command));
        }
    }

    /// Takes note of the window's size, on which it depends what a page asks for.
    pub fn set_size(&mut self, size: Size, state: &ViewState) {
        let is_tall = size.rows >= TALL;
        if std::mem::replace(&mut self.memory.is_tall, is_tall) != is_tall {
            self.load_page(state);
        }
    }

    pub fn restore_terminal(&self, out: &mut String) {
        if self.sent.is_some() {
            out.push_str(HAND_BACK);
        }
    }

    /// Lets the page that has come into sight ask for its data.
    fn load_page(&mut self, state: &ViewState) {
        let page = self.stack.top().0;
        self.requests.replace(with_lobby(page, page.load(&Context::new(state, &self.memory))));
    }
}

/// Every tab shows something of the lobby, if only the header's count of who is here.
fn with_lobby(page: &dyn Page, commands: Vec<Command>) -> Vec<Command> {
    let lobby = page.tab().map(|_| Command::List(ListCommand::Lobby));
    lobby.into_iter().chain(commands).collect()
}
