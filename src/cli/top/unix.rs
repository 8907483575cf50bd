//! The process's own terminal, on Unix.

use std::io::{self, stdin, stdout};

use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetwinsize, tcsetattr};

use crate::view::terminal::Size;

/// While this lives, each key is read as it is pressed, and none is echoed.
pub struct RawMode(Termios);

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        let before = tcgetattr(stdin())?;
        let mut raw = before.clone();
        raw.make_raw();
        tcsetattr(stdin(), OptionalActions::Now, &raw)?;
        Ok(Self(before))
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        tcsetattr(stdin(), OptionalActions::Flush, &self.0).ok();
    }
}

pub fn size() -> Size {
    let told = tcgetwinsize(stdout()).map(|it| Size::told(it.ws_col.into(), it.ws_row.into()));
    told.unwrap_or_default()
}
