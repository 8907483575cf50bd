//! The line that says what the keys do here. A click on a hint presses its key.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use super::canvas::Canvas;
use super::panel::width_of;
use super::theme;
use crate::view::screen::action::Action;
use crate::view::terminal::Key;

#[derive(Clone, Copy, Hash)]
pub struct Hint {
    pub keys: &'static str,
    pub does: &'static str,
    /// The key that a click presses.
    pub key: Option<Key>,
}

impl Hint {
    /// Makes a hint for several keys, or for one that a click cannot stand for.
    pub fn unclickable(keys: &'static str, does: &'static str) -> Self {
        Self { keys, does, key: None }
    }

    pub fn of_key(keys: &'static str, key: Key, does: &'static str) -> Self {
        Self { keys, does, key: Some(key) }
    }

    pub fn enter(does: &'static str) -> Self {
        Self::of_key("Enter", Key::Enter { bare_lf: false }, does)
    }

    pub fn tab(does: &'static str) -> Self {
        Self::of_key("Tab", Key::Tab, does)
    }

    pub fn escape(does: &'static str) -> Self {
        Self::of_key("Esc", Key::Escape, does)
    }

    fn width(&self) -> u16 {
        width_of(self.keys) + width_of(self.does) + 3
    }

    /// In a narrow window, the hints for which this is lowest go first. Esc is the way out, and
    /// so the last to go.
    fn importance(&self) -> u8 {
        match self.key {
            Some(Key::Char('?' | ':')) => 0,
            None => 1,
            Some(Key::Escape) => 3,
            Some(_) => 2,
        }
    }
}

pub fn draw_key_bar(hints: &[Hint], area: Rect, canvas: &mut Canvas<'_>) {
    canvas.part(area, hints, |canvas| {
        let mut hints = hints.to_vec();
        while hints.iter().map(Hint::width).sum::<u16>() > area.width + 1
            && let Some(least) = (0..hints.len()).rev().min_by_key(|&it| hints[it].importance())
        {
            hints.remove(least);
        }
        let (mut line, mut x) = (Line::default(), area.x);
        for hint in hints {
            line.push_span(Span::styled(format!(" {}", hint.keys), theme::ACCENT));
            line.push_span(Span::styled(format!(" {} ", hint.does), theme::FAINT));
            if let Some(key) = hint.key {
                canvas.on_click(Rect { x, width: hint.width(), ..area }, || Action::Press(key));
            }
            x += hint.width();
        }
        canvas.render(area, line);
    });
}
