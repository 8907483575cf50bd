//! Turns a session's replies and view state into lines of text, a screen or JSON.
//!
//! A view knows no rules. A connection writes everything through its [`Display`].
//!
//! A session hands over a [`reply`] of [`event`]s, each perhaps an [`error`], and the view [`state`].
//! `lines`, `screen` and [`json`] are the three ways of drawing them. The first two share their
//! wording, in [`text`], and their boards, in `board` and `symbol`. [`protocol`] has the JSON form of
//! the large values.

mod ascii;
mod board;
mod echo;
pub mod error;
pub mod event;
pub mod json;
mod lines;
pub mod protocol;
pub mod reply;
mod screen;
mod sketch;
pub mod state;
mod symbol;
pub mod terminal;
pub mod text;
mod thumbnail;
pub mod wall;

use std::time::Instant;

use crate::command::{Command, PlayCommand, View};
use crate::view::reply::Reply;
use crate::view::state::{Preferences, Prompt, ViewState};
use crate::view::terminal::{Editor, Key, Size, TerminalState};
use echo::Echo;
use screen::{Origin, Screen};

pub use board::write_plain;
pub use lines::write as write_lines;
pub use screen::HAND_BACK;
pub use symbol::{Look, Symbol};

/// What one client has been shown so far, in whichever view its player has chosen.
#[derive(Default)]
pub struct Display {
    /// The screen is boxed, so that it takes no memory in the other views.
    screen: Option<Box<Screen>>,
    echo: Echo,
    /// Whether the last output left the cursor at the start of a line, and not after a prompt.
    at_line_start: bool,
    /// Whether [`write_probe`](Self::write_probe) has already sent the line break that begins the next reply.
    sent_line_break: bool,
    /// Whether [`draw`](Self::draw) has something to do.
    stale: bool,
    /// The number of spectators that a WebSocket was last told.
    watchers: usize,
}

impl Display {
    /// Writes a reply. A screen only takes note of it, and shows it at the next `draw`.
    pub fn reply(
        &mut self,
        reply: &Reply,
        view_state: &ViewState,
        terminal: TerminalState<'_>,
        out: &mut String,
    ) {
        let preferences = view_state.preferences;
        if preferences.view == View::Screen && reply.prompt != Prompt::Closed {
            let screen = self.screen.get_or_insert_default();
            let origin = if reply.asked { Origin::Player } else { Origin::Others };
            screen.take_reply(reply, view_state, origin);
            screen.set_size(terminal.size, view_state);
            self.stale = true;
            return;
        }
        if let Some(screen) = self.screen.take() {
            screen.restore_terminal(out);
            self.at_line_start = false;
        }
        let has_new_watchers = preferences.view_is_fixed && self.watchers != view_state.watchers;
        self.watchers = view_state.watchers;
        if !reply.asked && reply.events.is_empty() && !has_new_watchers {
            return;
        }
        let sent_line_break = std::mem::take(&mut self.sent_line_break);
        if preferences.view == View::Json {
            if !self.at_line_start && !sent_line_break {
                out.push('\n');
            }
            json::write(reply, view_state, out);
        } else {
            if !sent_line_break {
                out.push('\n');
            }
            write_for_terminal(preferences, terminal, out, |out| {
                lines::write(reply, preferences, out)
            });
        }
        self.at_line_start = preferences.view == View::Json;
        self.echo = Echo::default();
        self.stale = !terminal.editor.text().is_empty() && terminal.wants_echo;
    }

    /// Makes the display of a client that is sent no welcome, so that its cursor follows no prompt.
    pub fn without_welcome() -> Self {
        Self { at_line_start: true, ..Self::default() }
    }

    pub fn is_stale(&self) -> bool {
        self.stale
    }

    pub fn has_screen(&self) -> bool {
        self.screen.is_some()
    }

    pub fn resize(&mut self, size: Size, view_state: &ViewState) {
        self.stale = true;
        if let Some(screen) = &mut self.screen {
            screen.set_size(size, view_state);
        }
    }

    /// Brings the screen, or else the echo of the typed line, up to date.
    pub fn draw(&mut self, view_state: &ViewState, terminal: TerminalState<'_>, out: &mut String) {
        self.stale = false;
        let editor = terminal.editor;
        match &mut self.screen {
            Some(screen) => write_for_terminal(view_state.preferences, terminal, out, |out| {
                screen.draw(view_state, terminal, out)
            }),
            None => self.echo_line(
                editor.text(),
                editor.cursor(),
                view_state.preferences,
                terminal,
                out,
            ),
        }
    }

    /// Handles Enter, and tells whether it submits the line or stands for something else. The screen
    /// may give the line back a first letter that it has taken.
    pub fn enter(
        &mut self,
        line: &mut String,
        view_state: &ViewState,
        terminal: TerminalState<'_>,
        now: Instant,
        out: &mut String,
    ) -> Entered {
        let Some(screen) = &mut self.screen else {
            self.echo_line(line, line.len(), view_state.preferences, terminal, out);
            return Entered::Line;
        };
        self.stale = true;
        if terminal.is_cooked {
            // The terminal has echoed the line itself, and so has spoilt the frame.
            screen.redraw_all();
        }
        screen.enter(line, view_state, now)
    }

    /// Handles an edit of the typed line. Returns a command if the character acts at once.
    pub fn edited(
        &mut self,
        view_state: &ViewState,
        editor: &mut Editor,
        is_pasting: bool,
        now: impl FnOnce() -> Instant,
    ) -> Option<Command> {
        self.stale = true;
        self.screen.as_mut()?.edited(view_state, editor, is_pasting, now)
    }

    /// Handles a key that the line editor has not used. Returns the command that it stands for.
    pub fn handle_key(
        &mut self,
        key: Key,
        view_state: &ViewState,
        editor: &mut Editor,
        now: Instant,
    ) -> Option<Command> {
        match (&mut self.screen, key, view_state.prompt) {
            (Some(screen), ..) => {
                self.stale = true;
                screen.key(key, view_state, editor, now)
            }
            (None, Key::Arrow(to), Prompt::Step | Prompt::Replaying) => {
                Some(Command::Play(PlayCommand::Steps(vec![to])))
            }
            (None, ..) => None,
        }
    }

    /// Takes the next command that a screen gives by itself, for the data that its page shows.
    /// The reply goes to [`requested`](Self::requested).
    pub fn next_request(&mut self, now: impl FnOnce() -> Instant) -> Option<Command> {
        self.screen.as_mut().filter(|screen| screen.has_request())?.next_request(now())
    }

    pub fn requested(&mut self, reply: &Reply, view_state: &ViewState) {
        if let Some(screen) = &mut self.screen {
            screen.take_reply(reply, view_state, Origin::Screen);
            self.stale = true;
        }
    }

    /// When a screen next wants [`refresh`](Self::refresh) to be called.
    pub fn deadline(&self) -> Option<Instant> {
        self.screen.as_ref()?.deadline()
    }

    pub fn refresh(&mut self, view_state: &ViewState, now: Instant) {
        if let Some(screen) = &mut self.screen {
            screen.refresh(view_state, now);
        }
    }

    /// Shows the last state, and puts the terminal back.
    pub fn close(&mut self, view_state: &ViewState, terminal: TerminalState<'_>, out: &mut String) {
        if self.stale {
            self.draw(view_state, terminal, out);
        }
        if let Some(screen) = self.screen.take() {
            screen.restore_terminal(out);
        }
    }

    /// Writes something that changes nothing, to learn whether the client is still there.
    pub fn write_probe(&mut self, out: &mut String) {
        if self.screen.is_some() {
            out.push_str("\x1b[m");
        } else if self.at_line_start {
            out.push(' ');
        } else if !std::mem::replace(&mut self.sent_line_break, true) {
            out.push('\n');
        }
    }

    fn echo_line(
        &mut self,
        line: &str,
        cursor: usize,
        preferences: Preferences,
        terminal: TerminalState<'_>,
        out: &mut String,
    ) {
        if terminal.wants_echo {
            let written = out.len();
            write_for_terminal(preferences, terminal, out, |out| {
                self.echo.update(line, cursor, out)
            });
            self.at_line_start &= out.len() == written;
        }
    }
}

/// Runs `write`, and reduces its text to ASCII if the terminal can show nothing else.
pub fn write_for_terminal(
    preferences: Preferences,
    terminal: TerminalState<'_>,
    out: &mut String,
    write: impl FnOnce(&mut String),
) {
    let start = out.len();
    write(out);
    if preferences.is_ascii(terminal) {
        ascii::reduce(out, start);
    }
}

pub enum Entered {
    Line,
    Command(Command),
    /// The screen has used the key itself, for example to close a page.
    Nothing,
}
