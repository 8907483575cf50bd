//! What a player can press or click.

use crate::game::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    Enter {
        /// Whether the line ended in LF with no CR, as it does from netcat and from scripts.
        bare_lf: bool,
    },
    Tab,
    /// Shift-Tab goes the other way than Tab.
    BackTab,
    Escape,
    Backspace,
    Delete,
    Arrow(Direction),
    Home,
    End,
    PageUp,
    PageDown,
    /// Ctrl-P recalls an earlier command.
    Earlier,
    /// Ctrl-N recalls a later command.
    Later,
    /// Ctrl-U erases the line.
    KillLine,
    /// Ctrl-W erases the word before the cursor.
    KillWord,
    /// Ctrl-L draws the screen again.
    Redraw,
    /// Ctrl-C quits.
    Interrupt,
    /// Ctrl-D quits, except in the middle of a line that the client edits itself.
    EndOfFile,
    /// A mouse click or a turn of the wheel. Its column and row count from 0.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    Left,
    Right,
    WheelUp,
    WheelDown,
}
