//! Separates telnet's commands (RFC 854) from text, a byte at a time.

use crate::view::terminal::Size;

// The commands, by their names in the RFCs. Each follows IAC, "interpret as command".
pub const IAC: u8 = 255;
pub const DONT: u8 = 254;
pub const DO: u8 = 253;
pub const WONT: u8 = 252;
pub const WILL: u8 = 251;
pub const SB: u8 = 250;
pub const GA: u8 = 249;
pub const EL: u8 = 248;
pub const EC: u8 = 247;
pub const IP: u8 = 244;
pub const SE: u8 = 240;
pub const EOF: u8 = 236;

// The options. SGA is "suppress go-ahead", TTYPE the terminal's type, and NAWS the window's size.
pub const BINARY: u8 = 0;
pub const ECHO: u8 = 1;
pub const SGA: u8 = 3;
pub const TIMING_MARK: u8 = 6;
pub const TTYPE: u8 = 24;
pub const NAWS: u8 = 31;

const MAX_SUBNEGOTIATION: usize = 256;

#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    Text(u8),
    /// A byte that follows an IAC and is no command. Both bytes are text.
    Stray(u8),
    Command(Command),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    /// WILL, WONT, DO or DONT, and its option.
    Option(u8, u8),
    /// The first byte is the option, and the rest is its data.
    Subnegotiation(Vec<u8>),
    /// A command of one byte, such as IP, "interrupt process".
    Function(u8),
}

#[derive(Default)]
pub struct TelnetParser {
    state: State,
    data: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Text,
    Iac,
    Option(u8),
    Data,
    DataIac,
}

impl TelnetParser {
    pub fn is_inside_command(&self) -> bool {
        !matches!(self.state, State::Text)
    }

    pub fn feed(&mut self, byte: u8) -> Option<Token> {
        let command = |command: Command| Some(Token::Command(command));
        let (state, signal) = match (self.state, byte) {
            (State::Text, IAC) => (State::Iac, None),
            (State::Text, _) | (State::Iac, IAC) => (State::Text, Some(Token::Text(byte))),
            (State::Iac, WILL..=DONT) => (State::Option(byte), None),
            (State::Iac, SB) => (State::Data, None),
            (State::Iac, EOF..) => (State::Text, command(Command::Function(byte))),
            // The IAC was text, perhaps a Latin-1 `ÿ`, and the byte after it must not be lost.
            (State::Iac, _) => (State::Text, Some(Token::Stray(byte))),
            (State::Option(verb), _) => (State::Text, command(Command::Option(verb, byte))),
            (State::Data, IAC) => (State::DataIac, None),
            // A subnegotiation that never ends would otherwise swallow the rest of the session.
            (State::Data, b'\n') if self.is_overlong() => (State::Text, self.end()),
            (State::Data, _) => (self.push(byte), None),
            (State::DataIac, SE) => (State::Text, self.end()),
            // busybox leaves 255 unescaped, so the size's last byte may stand right before IAC SE.
            (State::DataIac, IAC) if self.data.len() == 4 && self.data[0] == NAWS => {
                self.push(IAC);
                (State::DataIac, None)
            }
            (State::DataIac, IAC) if self.data.len() > 4 && self.data[0] == NAWS => {
                (State::DataIac, None)
            }
            (State::DataIac, IAC) => (self.push(IAC), None),
            (State::DataIac, _) => {
                self.push(IAC);
                (self.push(byte), None)
            }
        };
        self.state = state;
        signal
    }

    #[cfg(test)]
    pub fn buffered(&self) -> usize {
        self.data.capacity()
    }

    fn push(&mut self, byte: u8) -> State {
        if !self.is_overlong() {
            self.data.push(byte);
        }
        State::Data
    }

    fn is_overlong(&self) -> bool {
        self.data.len() > MAX_SUBNEGOTIATION
    }

    fn end(&mut self) -> Option<Token> {
        let fits = !self.is_overlong();
        let data = std::mem::take(&mut self.data);
        fits.then_some(Token::Command(Command::Subnegotiation(data)))
    }
}

/// What a telnet client sends when its window has this size.
pub fn window_size(Size { cols, rows }: Size) -> Vec<u8> {
    let data = [cols, rows].into_iter().flat_map(u16::to_be_bytes);
    let escaped = data.flat_map(|byte| std::iter::repeat_n(byte, if byte == IAC { 2 } else { 1 }));
    [IAC, SB, NAWS].into_iter().chain(escaped).chain([IAC, SE]).collect()
}
