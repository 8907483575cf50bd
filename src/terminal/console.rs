//! What a view may know of a client's terminal.

use super::{Editor, Mode, Size};

#[derive(Clone, Copy)]
pub struct Console<'a> {
    pub size: Size,
    pub mode: Mode,
    /// Whether the client's own terminal edits and echoes lines.
    pub is_cooked: bool,
    /// The line that is being typed.
    pub editor: &'a Editor,
}

/// That of a client that sends only whole lines.
impl Default for Console<'_> {
    fn default() -> Self {
        static UNUSED: Editor = Editor::EMPTY;
        Self { size: Size::default(), mode: Mode::Raw, is_cooked: true, editor: &UNUSED }
    }
}
