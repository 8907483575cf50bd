//! What a view may know of a client's terminal.

use super::{Editor, Size};

#[derive(Clone, Copy)]
pub struct Console<'a> {
    pub size: Size,
    /// Whether the server has to show what is typed.
    pub wants_echo: bool,
    pub has_only_ascii: bool,
    /// Whether the client's own terminal edits and echoes lines.
    pub is_cooked: bool,
    /// The line that is being typed.
    pub editor: &'a Editor,
}

/// That of a client that sends only whole lines.
impl Default for Console<'_> {
    fn default() -> Self {
        static UNUSED: Editor = Editor::EMPTY;
        Self {
            size: Size::default(),
            wants_echo: false,
            has_only_ascii: false,
            is_cooked: true,
            editor: &UNUSED,
        }
    }
}
