//! What a player can press or click.

use crate::game::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter {
        bare_lf: bool,
    },
    Tab,
    Backspace,
    Delete,
    Arrow(Direction),
    Home,
    End,
    PageUp,
    PageDown,
    KillLine,
    KillWord,
    Redraw,
    Interrupt,
    EndOfFile,
    /// Counted from 0.
    Click {
        button: Button,
        col: u16,
        row: u16,
    },
    /// The start or the end of a bracketed paste.
    Paste(bool),
    /// A control key or a sequence that means nothing here.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    WheelUp,
    WheelDown,
}
