//! Stops a double click or a held key from also acting on the board or the dialog that it has brought.

use std::time::{Duration, Instant};

use crate::view::terminal::Key;

/// This is longer than a double click takes, and than a held key waits before it repeats.
const WINDOW: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct Debounce {
    last_press: Option<(Key, Instant)>,
    is_armed: bool,
}

impl Debounce {
    /// Takes note that something new is in sight.
    pub fn arm(&mut self) {
        self.is_armed = true;
    }

    /// Whether this press only repeats the one that brought something new.
    pub fn is_repeat(&mut self, key: Key, now: Instant) -> bool {
        let last = self.last_press.replace((key, now));
        self.is_armed &= last.is_some_and(|(last, at)| is_alike(last, key) && now - at < WINDOW);
        self.is_armed
    }
}

fn is_alike(one: Key, other: Key) -> bool {
    match (one, other) {
        // A hand slips a little between two clicks.
        (Key::Click { col, row, .. }, Key::Click { col: other_col, row: other_row, .. }) => {
            col.abs_diff(other_col) <= 1 && row.abs_diff(other_row) <= 1
        }
        _ => one == other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_key_is_kept_off_a_new_board_until_it_has_paused() {
        let (mut debounce, start) = (Debounce::default(), Instant::now());
        assert!(!debounce.is_repeat(Key::Char(' '), start));
        debounce.arm();
        let repeats = [660, 690, 1300, 2000, 2030].map(|millis| {
            debounce.is_repeat(Key::Char(' '), start + Duration::from_millis(millis))
        });
        assert_eq!(repeats, [true, true, true, false, false]);
    }
}
