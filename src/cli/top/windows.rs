//! The process's own terminal, on Windows.

use std::io;

use crossterm_winapi::{ConsoleMode, Handle, ScreenBuffer};

use crate::view::terminal::Size;

/// With only this mode, the console sends keys as a terminal does, and edits no line.
const ENABLE_VIRTUAL_TERMINAL_INPUT: u32 = 0x0200;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x0004;

/// While this lives, each key is read as it is pressed, and none is echoed.
pub struct RawMode([(ConsoleMode, u32); 2]);

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        let input = ConsoleMode::from(Handle::current_in_handle()?);
        let output = ConsoleMode::from(Handle::current_out_handle()?);
        let (old_input, old_output) = (input.mode()?, output.mode()?);
        output.set_mode(old_output | ENABLE_VIRTUAL_TERMINAL_PROCESSING)?;
        input.set_mode(ENABLE_VIRTUAL_TERMINAL_INPUT)?;
        Ok(Self([(input, old_input), (output, old_output)]))
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        for (console, mode) in &self.0 {
            console.set_mode(*mode).ok();
        }
    }
}

pub fn size() -> Size {
    let Ok(info) = ScreenBuffer::current().and_then(|screen| screen.info()) else {
        return Size::default();
    };
    let window = info.terminal_window();
    let length = |first: i16, last: i16| u32::from(last.abs_diff(first)) + 1;
    Size::told(length(window.left, window.right), length(window.top, window.bottom))
}
