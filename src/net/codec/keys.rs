//! Parses a terminal's bytes into keys: UTF-8, line ends, control keys and escape sequences.

use crate::game::Direction;
use crate::view::terminal::{Button, Key};

const MAX_SEQUENCE: usize = 256;

#[derive(Default)]
pub struct KeyParser {
    state: State,
    /// The bytes of the escape sequence or the character that is being read.
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Ground,
    AfterCr,
    Utf8,
    Escape,
    /// The parser has read `ESC [` or `ESC O`.
    Sequence,
    /// The parser has read `ESC [ M`, which starts the older form of a mouse report.
    Mouse,
}

impl KeyParser {
    pub fn is_after_cr(&self) -> bool {
        self.state == State::AfterCr
    }

    pub fn is_inside_sequence(&self) -> bool {
        matches!(self.state, State::Escape | State::Sequence | State::Mouse)
    }

    /// Gives up on the sequence that has begun. An ESC that nothing has followed is the Esc key.
    pub fn time_out(&mut self) -> Option<Key> {
        if !self.is_inside_sequence() {
            return None;
        }
        (std::mem::take(&mut self.state) == State::Escape).then_some(Key::Escape)
    }

    pub fn is_inside_character(&self) -> bool {
        self.state == State::Utf8
    }

    /// Returns the key that `byte` completes, if any, and whether the byte has to be fed again.
    pub fn feed(&mut self, byte: u8) -> (Option<Key>, bool) {
        let key = match (std::mem::take(&mut self.state), byte) {
            (State::AfterCr, b'\n' | 0) => None,
            (State::Ground | State::AfterCr, _) => self.start(byte),
            (State::Utf8, 0x80..=0xbf) => self.continue_character(byte),
            (State::Utf8, _) => return (Some(Key::Char(char::REPLACEMENT_CHARACTER)), true),
            (State::Escape, b'[' | b'O') => self.keep(State::Sequence, byte),
            (State::Sequence, b'M') if self.bytes == b"[" => self.keep(State::Mouse, byte),
            (State::Sequence, b'[') if self.bytes == b"[" => self.keep(State::Sequence, byte),
            // A keypad in application mode sends each key's own byte plus 0x40: CR, `*+,-./` or a digit.
            (State::Sequence, b'M' | b'j'..=b'y') if self.bytes == b"O" => self.start(byte - 0x40),
            (State::Sequence, 0x20..=0x3f) => self.keep(State::Sequence, byte),
            (State::Sequence, 0x40..=0x7e) => Some(self.end_sequence(byte)),
            (State::Mouse, 0x20..) => match self.bytes[..] {
                [_, _, button, col] => {
                    let [button, col, row] = [button, col, byte].map(|n| u16::from(n) - 32);
                    Some(click(button, col, row))
                }
                _ => self.keep(State::Mouse, byte),
            },
            (State::Escape, _) => return (Some(Key::Escape), true),
            (State::Sequence | State::Mouse, _) => return (Some(Key::Other), true),
        };
        (key, false)
    }

    fn start(&mut self, byte: u8) -> Option<Key> {
        self.bytes.clear();
        Some(match byte {
            b' '..=b'~' => Key::Char(byte.into()),
            b'\n' => Key::Enter { bare_lf: true },
            b'\r' => {
                self.state = State::AfterCr;
                Key::Enter { bare_lf: false }
            }
            0x1b => {
                self.state = State::Escape;
                return None;
            }
            0xc2..=0xf4 => return self.keep(State::Utf8, byte),
            0x80.. => Key::Char(char::REPLACEMENT_CHARACTER),
            b'\t' => Key::Tab,
            0x08 | 0x7f => Key::Backspace,
            control => match control + b'@' {
                b'A' => Key::Home,
                b'C' => Key::Interrupt,
                b'D' => Key::EndOfFile,
                b'E' => Key::End,
                b'L' => Key::Redraw,
                b'N' => Key::Later,
                b'P' => Key::Earlier,
                b'U' => Key::KillLine,
                b'W' => Key::KillWord,
                _ => Key::Other,
            },
        })
    }

    /// Stores a byte that completes no key yet, and goes to `state`.
    fn keep(&mut self, state: State, byte: u8) -> Option<Key> {
        self.state = state;
        if self.bytes.len() <= MAX_SEQUENCE {
            self.bytes.push(byte);
        }
        None
    }

    fn continue_character(&mut self, byte: u8) -> Option<Key> {
        self.keep(State::Ground, byte);
        match std::str::from_utf8(&self.bytes) {
            Ok(text) => text.chars().next().map(Key::Char),
            Err(error) if error.error_len().is_some() => {
                Some(Key::Char(char::REPLACEMENT_CHARACTER))
            }
            Err(_) => {
                self.state = State::Utf8;
                None
            }
        }
    }

    fn end_sequence(&self, last: u8) -> Key {
        match (&self.bytes[1..], last) {
            _ if self.bytes.len() > MAX_SEQUENCE => Key::Other,
            // These are the Linux console's function keys.
            ([b'[', ..], _) => Key::Other,
            (_, b'A') => Key::Arrow(Direction::Up),
            (_, b'B') => Key::Arrow(Direction::Down),
            (_, b'C') => Key::Arrow(Direction::Right),
            (_, b'D') => Key::Arrow(Direction::Left),
            (_, b'H') | (b"1" | b"7", b'~') => Key::Home,
            (_, b'F') | (b"4" | b"8", b'~') => Key::End,
            (_, b'Z') => Key::BackTab,
            (b"3", b'~') => Key::Delete,
            (b"5", b'~') => Key::PageUp,
            (b"6", b'~') => Key::PageDown,
            (b"200", b'~') => Key::Paste(true),
            (b"201", b'~') => Key::Paste(false),
            ([b'<', report @ ..], b'M') => {
                let report = String::from_utf8_lossy(report);
                let numbers: Result<Vec<_>, _> = report.split(';').map(str::parse::<u16>).collect();
                match numbers.as_deref() {
                    Ok(&[button, col, row]) => click(button, col, row),
                    _ => Key::Other,
                }
            }
            _ => Key::Other,
        }
    }
}

/// Makes a click of xterm's button number and of its position, which counts from 1.
fn click(button: u16, col: u16, row: u16) -> Key {
    const MODIFIERS: u16 = 4 | 8 | 16;
    let button = match button & !MODIFIERS {
        0 => Button::Left,
        2 => Button::Right,
        64 => Button::WheelUp,
        65 => Button::WheelDown,
        _ => return Key::Other,
    };
    Key::Click { button, col: col.saturating_sub(1), row: row.saturating_sub(1) }
}
