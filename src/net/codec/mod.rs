//! The line codec: it decodes the bytes of any terminal client into lines and keys, and encodes
//! text for that client. It does no IO and reads no clock.
//!
//! ```text
//! bytes -> telnet parser -> (held while negotiating) -> key parser -> editor -> Input
//!                '-> negotiation -> telnet commands for the encoder
//! ```

mod abilities;
mod keys;
mod negotiation;
mod telnet;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use bytes::{Buf, BytesMut};
use tokio_util::codec::{Decoder, Encoder};

pub use abilities::{Abilities, Environment};
pub use negotiation::SCRIPT_WINDOW;

use crate::command::{self, Command, Preference, View};
use crate::game::Direction;
use crate::view::terminal::{Editor, Fault, Key, Size, TerminalState};
use keys::KeyParser;
use negotiation::{Mode, Negotiation};
pub use telnet::window_size;
use telnet::{TelnetParser, Token};

/// The read buffer has room for a line or a few keys. It is small because every player has one.
pub const READ_BUFFER: usize = 128;
/// The most text that is held back while the negotiation waits for a client's answer.
const MAX_HELD: usize = 4096;
/// This many bytes without a line make an [`Input::Noise`], so that they can be charged for.
const NOISE_THRESHOLD: usize = 4096;
/// If the rest of an escape sequence takes longer than this, the player has pressed Esc by itself.
pub const ESCAPE_TIMEOUT: Duration = Duration::from_millis(100);

/// What a client has done, or what the codec needs its connection to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Line(String),
    /// A line that cannot be used. This is not a decoding error, because that would end the stream.
    Fault(Fault),
    /// In character mode, a key that did not edit the line.
    Key(Key),
    /// In character mode, the line has changed.
    Edited,
    /// The client's window has a new size.
    Resized,
    /// Telnet commands are queued, and the encoder has to be called even if there is no text.
    Send,
    /// The connection has to call `time_out` after this long, unless another wait replaces this
    /// one.
    Wait(Duration),
    /// Negotiation has ended in character mode.
    CharacterMode,
    /// The player has pressed Ctrl-C or Ctrl-D.
    Quit,
    /// The first line is an HTTP request.
    Http,
    /// The first line is an SSH client's, which would wait for ever for an SSH answer.
    Ssh,
    /// The client has sent data that makes no line. It still counts against the rate limit.
    Noise,
}

/// What the codec's bytes travel over.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Transport {
    /// Only on plain TCP can a byte be a telnet command, and is the kind of client unknown at
    /// first.
    #[default]
    Tcp,
    /// An SSH session with a terminal.
    Pty,
    /// An SSH session without a terminal.
    Pipe,
}

/// The terminal of a shell's command, which passes its keys on over the control socket.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct LocalTerminal {
    pub size: Size,
    pub abilities: Abilities,
}

/// One client's decoder and encoder. The default is for a plain TCP connection.
#[derive(Default)]
pub struct LineCodec {
    transport: Transport,
    telnet: TelnetParser,
    negotiation: Negotiation,
    /// The text that has arrived during the negotiation, and is decoded once the mode is known.
    held: VecDeque<u8>,
    /// The first line, which waits for the negotiation that it has started.
    held_line: Option<Input>,
    keys: KeyParser,
    /// The key that a timeout has completed, and that the connection has yet to be given.
    timed_out_key: Option<Key>,
    editor: Editor,
    has_screen: bool,
    has_had_line: bool,
    /// Whether the last line ended in LF with no CR. Replies then do the same.
    bare_lf: bool,
    pasting: bool,
    /// Whether an escape sequence has begun, and the connection has yet to be asked to time it.
    needs_escape_timeout: bool,
    /// The number of bytes since the last line or [`Input::Noise`].
    noise: usize,
}

impl LineCodec {
    pub fn for_pty(size: Size, abilities: Abilities) -> Self {
        let negotiation = Negotiation::settled(Mode::Character, size, abilities);
        Self { transport: Transport::Pty, negotiation, has_had_line: true, ..Self::default() }
    }

    /// Such a client needs no negotiation, but tells of a new [`window_size`] as telnet does.
    pub fn for_local(LocalTerminal { size, abilities }: LocalTerminal) -> Self {
        Self { transport: Transport::Tcp, ..Self::for_pty(size, abilities) }
    }

    pub fn for_pipe() -> Self {
        let negotiation = Negotiation::settled(Mode::Raw, Size::default(), Abilities::default());
        Self {
            transport: Transport::Pipe,
            negotiation,
            has_had_line: true,
            bare_lf: true,
            ..Self::default()
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.negotiation.resize(size);
    }

    /// What the views need to know about the client's terminal.
    pub fn terminal_state(&self) -> TerminalState<'_> {
        let refuses_echo = self.negotiation.refuses_echo();
        let Abilities { has_color, has_only_ascii } = self.negotiation.abilities();
        TerminalState {
            size: self.negotiation.size(),
            wants_echo: self.mode() == Mode::Character && !refuses_echo,
            has_only_ascii,
            has_color,
            is_pasting: self.pasting,
            is_cooked: self.is_cooked() || refuses_echo,
            editor: &self.editor,
        }
    }

    pub fn editor(&mut self) -> &mut Editor {
        &mut self.editor
    }

    fn mode(&self) -> Mode {
        self.negotiation.mode().unwrap_or(Mode::Raw)
    }

    /// Whether the client's own terminal edits and echoes lines, as under netcat. Such a client
    /// ends its lines with a bare LF.
    fn is_cooked(&self) -> bool {
        self.bare_lf && !self.negotiation.speaks_telnet() && self.transport != Transport::Pty
    }

    /// Tells the codec that its last [`Input::Wait`] has run out, or at first the
    /// [`SCRIPT_WINDOW`].
    pub fn time_out(&mut self) {
        if self.mode() == Mode::Character {
            self.timed_out_key = self.timed_out_key.or(self.keys.time_out());
        }
        self.negotiation.time_out();
    }

    /// Enters character mode for the screen view. Leaving the screen goes back to lines only for a
    /// cooked terminal, which has been sending lines all along.
    pub fn set_screen(&mut self, screen: bool) {
        self.has_screen = screen;
        if screen {
            self.negotiation.enter_character_mode();
        } else if self.is_cooked() {
            self.negotiation.leave_character_mode();
        }
    }

    /// Returns the next input that needs no further bytes, if there is one.
    pub fn pending(&mut self) -> Option<Input> {
        if let Some(input) = self.negotiation.next_input() {
            return Some(input);
        }
        if self.noise >= NOISE_THRESHOLD {
            self.noise = 0;
            return Some(Input::Noise);
        }
        if self.negotiation.is_waiting_for_answer() {
            return None;
        }
        if let Some(line) = self.held_line.take() {
            return Some(line);
        }
        if let Some(input) = self.timed_out_key.take().and_then(|key| self.on_key(key)) {
            return Some(input);
        }
        while let Some(byte) = self.held.pop_front() {
            if let Some(input) = self.on_text(byte) {
                return Some(input);
            }
        }
        self.held.shrink_to_fit();
        None
    }

    fn on_byte(&mut self, byte: u8) -> Option<Input> {
        if self.transport != Transport::Tcp {
            return self.on_text(byte);
        }
        match self.telnet.feed(byte)? {
            Token::Text(byte) if self.negotiation.is_waiting_for_answer() => self.hold(&[byte]),
            Token::Text(byte) => return self.on_text(byte),
            Token::Stray(byte) => self.hold(&[telnet::IAC, byte]),
            Token::Command(command) => {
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

    /// Handles the telnet commands that stand for Ctrl-C, Ctrl-D and the erasing keys.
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
        self.needs_escape_timeout =
            self.keys.is_inside_sequence() && self.mode() == Mode::Character;
        let input = key.and_then(|key| self.on_key(key));
        if retry {
            // The byte has cut a sequence or a character short, and still has to be decoded itself.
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
            _ if self.is_for_screen(key) => return Some(Input::Key(key)),
            _ if self.editor.edit(key) => return Some(Input::Edited),
            _ => return Some(Input::Key(key)),
        }
        None
    }

    /// Whether the screen gets this key even while text is typed, for completion, history and such.
    fn is_for_screen(&self, key: Key) -> bool {
        self.has_screen
            && match key {
                Key::Tab => !self.pasting,
                Key::Arrow(direction) => matches!(direction, Direction::Up | Direction::Down),
                Key::BackTab | Key::PageUp | Key::PageDown | Key::Escape => true,
                Key::Earlier | Key::Later | Key::Click { .. } => true,
                _ => false,
            }
    }

    fn on_enter(&mut self, bare_lf: bool) -> Option<Input> {
        self.bare_lf = bare_lf;
        // A person who presses Enter twice after `telnet` sends an empty line as early as a script
        // would. That line says nothing about the client, so it does not count as the first.
        let is_stray = !bare_lf && self.editor.is_empty() && self.negotiation.is_just_accepted();
        let is_first = !is_stray && !self.has_had_line;
        self.has_had_line |= is_first;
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

/// Whether `line` starts an HTTP request. A long line is cut short, so its version may be missing.
pub fn is_http(line: &str) -> bool {
    const METHODS: [&str; 9] =
        ["GET", "POST", "HEAD", "PUT", "DELETE", "OPTIONS", "PATCH", "CONNECT", "PRI"];
    line.split_once(' ').is_some_and(|(method, rest)| {
        METHODS.contains(&method) && (rest.starts_with('/') || rest.contains(" HTTP/"))
    })
}

impl Decoder for LineCodec {
    type Item = Input;
    type Error = std::io::Error;

    fn decode(&mut self, bytes: &mut BytesMut) -> std::io::Result<Option<Input>> {
        let mut input = self.pending();
        let mut used = 0;
        while input.is_none() && used < bytes.len() {
            input = self.on_byte(bytes[used]);
            used += 1;
        }
        // The LF or NUL after a line's CR is consumed now, so that it does not look like more
        // input.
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
            // This moves back to the buffer's start, so that the next line fits in one read.
            bytes.reserve(READ_BUFFER);
        }
        self.noise += used;
        if matches!(input, Some(Input::Line(_))) {
            self.noise = 0;
        }
        let input = input.or_else(|| self.pending());
        if input.is_none() && std::mem::take(&mut self.needs_escape_timeout) {
            return Ok(Some(Input::Wait(ESCAPE_TIMEOUT)));
        }
        Ok(input)
    }

    fn decode_eof(&mut self, bytes: &mut BytesMut) -> std::io::Result<Option<Input>> {
        if let Some(input) = self.decode(bytes)? {
            return Ok(Some(input));
        }
        self.negotiation.give_up();
        if let Some(input) = self.pending() {
            return Ok(Some(input));
        }
        let has_unfinished_line = self.keys.is_inside_character() || !self.editor.text().is_empty();
        if !has_unfinished_line {
            return Ok(None);
        }
        // The end of the input ends the line, in the way that this client ends its lines.
        let line_end = if self.bare_lf || !self.has_had_line { b'\n' } else { b'\r' };
        Ok(self.on_text(line_end))
    }
}

impl Encoder<String> for LineCodec {
    type Error = std::io::Error;

    /// Writes the telnet commands that are queued, and then `text` with the client's own line ends.
    fn encode(&mut self, text: String, bytes: &mut BytesMut) -> std::io::Result<()> {
        bytes.extend_from_slice(&self.negotiation.take_output());
        // A screen's frame has no line break, and is spared the copy that replacing makes.
        if (self.bare_lf && self.mode() != Mode::Character) || !text.contains('\n') {
            bytes.extend_from_slice(text.as_bytes());
        } else {
            bytes.extend_from_slice(text.replace('\n', "\r\n").as_bytes());
        }
        // A prompt has no line end, so a MUD client shows it only when it is told to go ahead.
        if self.mode() == Mode::Line && text.ends_with("> ") {
            bytes.extend_from_slice(&[telnet::IAC, telnet::GA]);
        }
        Ok(())
    }
}
