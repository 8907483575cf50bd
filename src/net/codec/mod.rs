//! The codec: bytes from any real client, as lines and keys. It has no IO and no clock.
//!
//! ```text
//! bytes -> telnet -> (held while negotiating) -> keys -> editor -> Input
//!             '-> negotiation -> bytes to send
//! ```

mod keys;
mod negotiation;
mod telnet;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use bytes::{Buf, BytesMut};
use tokio_util::codec::Decoder;

pub use negotiation::SCRIPT_WINDOW;

use crate::session::command::{self, Command, Preference, View};
use crate::view::terminal::{Editor, Fault, Key, Size, TerminalState};
use keys::Keys;
use negotiation::{Mode, Negotiation};
use telnet::{Signal, Telnet};

/// Room for a line or a few keys. Every connection has one, so it is small.
pub const READ_BUFFER: usize = 128;
/// The most that is read ahead while a client is being asked what it is.
const MAX_HELD: usize = 4096;
/// So many bytes without a line are reported, so that they can be charged for.
const NOISE: usize = 4096;
/// A sequence whose rest takes longer was the Esc key, and what follows is typed.
pub const ESCAPE_PATIENCE: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Line(String),
    /// A line that cannot be used. A fault is an item, because an error would end the stream.
    Fault(Fault),
    /// In character mode, a key that did not edit the line.
    Key(Key),
    /// In character mode, the line has changed.
    Edited,
    Resized,
    /// There are telnet bytes to send.
    Send,
    /// Call [`Terminal::time_out`] after this long, unless another wait replaces it.
    Wait(Duration),
    /// Negotiation has ended in character mode.
    CharacterMode,
    Quit,
    /// The first line is a web browser's.
    Http,
    /// Or an SSH client's, which would wait for ever for its answer.
    Ssh,
    /// Traffic that is no line. It counts against the rate.
    Noise,
}

/// Only on bare TCP may a byte be telnet's, and is a client's kind unknown at first.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Carrier {
    #[default]
    Tcp,
    Pty,
    Pipe,
}

#[derive(Default)]
pub struct Terminal {
    carrier: Carrier,
    telnet: Telnet,
    negotiation: Negotiation,
    /// Text that came while negotiating, and the line that started that.
    held: VecDeque<u8>,
    held_line: Option<Input>,
    keys: Keys,
    editor: Editor,
    has_had_line: bool,
    bare_lf: bool,
    pasting: bool,
    /// A sequence has begun, and no wait has been asked for its rest.
    owes_wait: bool,
    noise: usize,
}

impl Terminal {
    pub fn on_a_pty(size: Size) -> Self {
        let negotiation = Negotiation::settled(Mode::Character, size);
        Self { carrier: Carrier::Pty, negotiation, has_had_line: true, ..Self::default() }
    }

    pub fn on_a_pipe() -> Self {
        let negotiation = Negotiation::settled(Mode::Raw, Size::default());
        let (carrier, bare_lf) = (Carrier::Pipe, true);
        Self { carrier, negotiation, has_had_line: true, bare_lf, ..Self::default() }
    }

    pub fn resize(&mut self, size: Size) {
        self.negotiation.resize(size);
    }

    pub fn console(&self) -> TerminalState<'_> {
        let refuses_echo = self.negotiation.refuses_echo();
        TerminalState {
            size: self.negotiation.size(),
            wants_echo: self.mode() == Mode::Character && !refuses_echo,
            has_only_ascii: self.negotiation.has_only_ascii(),
            is_cooked: self.is_cooked() || refuses_echo,
            editor: &self.editor,
        }
    }

    fn mode(&self) -> Mode {
        self.negotiation.mode().unwrap_or(Mode::Raw)
    }

    /// Its bare LFs give such a client away.
    fn is_cooked(&self) -> bool {
        self.bare_lf && !self.negotiation.speaks_telnet() && self.carrier != Carrier::Pty
    }

    /// The last [`Input::Wait`] has run out. At first, that is the [`SCRIPT_WINDOW`].
    pub fn time_out(&mut self) {
        if self.mode() == Mode::Character && self.keys.is_inside_sequence() {
            self.keys = Keys::default();
        }
        self.negotiation.time_out();
    }

    /// The screen view needs character mode. Only a terminal that never entered it can go back.
    pub fn set_screen(&mut self, screen: bool) {
        if screen {
            self.negotiation.enter_character_mode();
        } else if self.is_cooked() {
            self.negotiation.leave_character_mode();
        }
    }

    /// Appends the telnet bytes that are due, and `text` with the client's own line ends.
    pub fn encode(&mut self, text: &str, ends_in_prompt: bool, wire: &mut Vec<u8>) {
        self.negotiation.take_output(wire);
        if self.bare_lf && self.mode() != Mode::Character {
            wire.extend_from_slice(text.as_bytes());
        } else {
            for piece in text.split_inclusive('\n') {
                let line = piece.strip_suffix('\n');
                wire.extend_from_slice(line.unwrap_or(piece).as_bytes());
                wire.extend_from_slice(if line.is_some() { b"\r\n" } else { b"" });
            }
        }
        if ends_in_prompt && self.mode() == Mode::Line {
            wire.extend_from_slice(&[telnet::IAC, telnet::GA]);
        }
    }

    /// The next item that needs no further bytes.
    #[inline]
    pub fn pending(&mut self) -> Option<Input> {
        // This is asked several times a line, and the answer is nearly always no.
        let holds_text = self.held_line.is_some() || self.held.capacity() > 0;
        let has_work = holds_text || self.negotiation.has_input() || self.noise >= NOISE;
        has_work.then(|| self.next_pending())?
    }

    fn next_pending(&mut self) -> Option<Input> {
        if let Some(input) = self.negotiation.next_input() {
            return Some(input);
        }
        if self.noise >= NOISE {
            self.noise = 0;
            return Some(Input::Noise);
        }
        if self.negotiation.is_asking() {
            return None;
        }
        if let Some(line) = self.held_line.take() {
            return Some(line);
        }
        while let Some(byte) = self.held.pop_front() {
            if let Some(input) = self.on_text(byte) {
                return Some(input);
            }
        }
        self.held.shrink_to_fit();
        None
    }

    /// Most reads are one line of ASCII with nothing before it, which needs none of the steps.
    fn plain_line(&mut self, bytes: &[u8]) -> Option<Input> {
        let (text, bare_lf) = match bytes {
            [text @ .., b'\r', b'\n'] => (text, false),
            [text @ .., b'\n'] if !text.is_empty() => (text, true),
            _ => return None,
        };
        let is_between_lines = self.has_had_line
            && matches!(self.negotiation.mode(), Some(Mode::Raw | Mode::Line))
            && !self.telnet.is_inside_command()
            && self.keys.is_at_rest()
            && self.editor.is_at_rest();
        let is_plain = text.len() <= READ_BUFFER && text.iter().all(|b| matches!(b, b' '..=b'~'));
        (is_between_lines && is_plain).then(|| {
            (self.bare_lf, self.noise) = (bare_lf, 0);
            Input::Line(text.iter().copied().map(char::from).collect())
        })
    }

    fn on_byte(&mut self, byte: u8) -> Option<Input> {
        if self.carrier != Carrier::Tcp {
            return self.on_text(byte);
        }
        match self.telnet.feed(byte)? {
            Signal::Text(byte) if self.negotiation.is_asking() => self.hold(&[byte]),
            Signal::Text(byte) => return self.on_text(byte),
            Signal::Stray(byte) => self.hold(&[telnet::IAC, byte]),
            Signal::Command(command) => {
                self.negotiation.on_command(&command);
                if let Some(input) = self.on_function(&command) {
                    return Some(input);
                }
            }
        }
        self.pending()
    }

    fn hold(&mut self, text: &[u8]) {
        self.held.extend(text);
        if self.held.len() >= MAX_HELD {
            self.negotiation.give_up();
        }
    }

    /// Telnet's own words for Ctrl-C, Ctrl-D and the erasing keys.
    fn on_function(&mut self, command: &telnet::Command) -> Option<Input> {
        let telnet::Command::Function(function) = *command else { return None };
        match function {
            telnet::IP if self.mode() == Mode::Character => Some(Input::Quit),
            telnet::IP | telnet::EL => self.on_key(Key::KillLine),
            telnet::EC => self.on_key(Key::Backspace),
            telnet::EOF => self.on_key(Key::EndOfFile),
            _ => None,
        }
    }

    fn on_text(&mut self, byte: u8) -> Option<Input> {
        let (key, retry) = self.keys.feed(byte);
        self.owes_wait = self.keys.is_inside_sequence() && self.mode() == Mode::Character;
        let input = key.and_then(|key| self.on_key(key));
        if retry {
            // The byte cut something else short, and has yet to count for itself.
            self.held.push_front(byte);
            return input.or_else(|| self.pending());
        }
        input
    }

    fn on_key(&mut self, key: Key) -> Option<Input> {
        let character_mode = self.mode() == Mode::Character;
        let is_empty = self.editor.text().is_empty();
        match key {
            Key::Enter { bare_lf } => return self.on_enter(bare_lf),
            Key::Interrupt => return Some(Input::Quit),
            Key::EndOfFile if character_mode || is_empty => return Some(Input::Quit),
            Key::Paste(pasting) => self.pasting = pasting,
            _ if !character_mode => self.editor.append(key),
            Key::Char(' ') | Key::Tab if is_empty && !self.pasting => return Some(Input::Key(key)),
            _ if self.editor.edit(key) => return Some(Input::Edited),
            _ => return Some(Input::Key(key)),
        }
        None
    }

    fn on_enter(&mut self, bare_lf: bool) -> Option<Input> {
        self.bare_lf = bare_lf;
        // A person's second Enter after `telnet` comes as soon as a script's, and tells nothing.
        let is_stray = !bare_lf && self.editor.is_at_rest() && self.negotiation.is_just_accepted();
        let is_first = !is_stray && !std::mem::replace(&mut self.has_had_line, true);
        if is_first && is_http(self.editor.text()) {
            return Some(Input::Http);
        } else if is_first && self.editor.text().starts_with("SSH-2.0-") {
            return Some(Input::Ssh);
        }
        let line = self.editor.take().map_or_else(Input::Fault, Input::Line);
        if !is_first {
            return Some(line);
        }
        let picks_view = matches!(&line, Input::Line(text) if picks_line_view(text));
        self.negotiation.on_first_line(bare_lf || picks_view);
        self.held_line = Some(line);
        self.pending()
    }
}

fn picks_line_view(line: &str) -> bool {
    matches!(command::parse(line), Ok(Command::Set(Preference::View(view))) if view != View::Screen)
}

/// The line may have been cut at its limit, so its end is not relied on.
pub fn is_http(line: &str) -> bool {
    const METHODS: [&str; 9] =
        ["GET", "POST", "HEAD", "PUT", "DELETE", "OPTIONS", "PATCH", "CONNECT", "PRI"];
    line.split_once(' ').is_some_and(|(method, rest)| {
        METHODS.contains(&method) && (rest.starts_with('/') || rest.contains(" HTTP/"))
    })
}

impl Decoder for Terminal {
    type Item = Input;
    type Error = std::io::Error;

    fn decode(&mut self, bytes: &mut BytesMut) -> std::io::Result<Option<Input>> {
        let mut input = self.pending();
        if input.is_none()
            && let Some(line) = self.plain_line(bytes)
        {
            bytes.clear();
            return Ok(Some(line));
        }
        let mut used = 0;
        while input.is_none() && used < bytes.len() {
            input = self.on_byte(bytes[used]);
            used += 1;
        }
        // The rest of a CR LF is no further input, and should not look like it.
        if matches!(input, Some(Input::Line(_)))
            && self.held.is_empty()
            && matches!(bytes.get(used), Some(b'\n' | 0))
            && self.keys.is_after_cr()
            && !self.telnet.is_inside_command()
        {
            self.keys.feed(bytes[used]);
            used += 1;
        }
        bytes.advance(used);
        if bytes.is_empty() {
            // Starts at the buffer's front again, so that the next line fits in one read.
            bytes.reserve(READ_BUFFER);
        }
        self.noise += used;
        if matches!(input, Some(Input::Line(_))) {
            self.noise = 0;
        }
        let wait = |own: &mut Self| std::mem::take(&mut own.owes_wait).then_some(ESCAPE_PATIENCE);
        Ok(input.or_else(|| self.pending()).or_else(|| wait(self).map(Input::Wait)))
    }

    fn decode_eof(&mut self, bytes: &mut BytesMut) -> std::io::Result<Option<Input>> {
        if let Some(input) = self.decode(bytes)? {
            return Ok(Some(input));
        }
        self.negotiation.give_up();
        Ok(self.pending().or_else(|| {
            let unended = self.keys.is_inside_character() || !self.editor.text().is_empty();
            let end = if self.bare_lf || !self.has_had_line { b'\n' } else { b'\r' };
            unended.then(|| self.on_text(end))?
        }))
    }
}
