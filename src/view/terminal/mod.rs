//! What the line codec and the views share: keys, the line editor, and the terminal's state.

mod editor;
mod key;

pub use editor::{Editor, Fault, MAX_LINE, whole_line};
pub use key::{Button, Key};

/// What a view needs to know about a client's terminal.
#[derive(Clone, Copy)]
pub struct TerminalState<'a> {
    pub size: Size,
    /// Whether the server has to show what is typed.
    pub wants_echo: bool,
    pub has_only_ascii: bool,
    pub has_color: bool,
    /// Whether a bracketed paste has begun, and has yet to end.
    pub is_pasting: bool,
    /// Whether the client's own terminal edits and echoes lines.
    pub is_cooked: bool,
    /// The line that is being typed.
    pub editor: &'a Editor,
}

/// The default is the state of a client that has no terminal, and sends only whole lines.
impl Default for TerminalState<'_> {
    fn default() -> Self {
        static UNUSED: Editor = Editor::EMPTY;
        Self {
            size: Size::default(),
            wants_echo: false,
            has_only_ascii: false,
            has_color: false,
            is_pasting: false,
            is_cooked: true,
            editor: &UNUSED,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Size {
    pub cols: u16,
    pub rows: u16,
}

impl Size {
    /// The size that a client has reported. A 0 means that it does not know, and gets the default.
    pub fn told(cols: u32, rows: u32) -> Self {
        let known = |told: u32, assumed: u16| match told {
            0 => assumed,
            _ => told.try_into().unwrap_or(u16::MAX),
        };
        Self { cols: known(cols, Self::default().cols), rows: known(rows, Self::default().rows) }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { cols: 80, rows: 24 }
    }
}
