//! Draws the line that is being typed, on the command line or in a form.

use ratatui_core::layout::{Position, Rect};
use unicode_segmentation::UnicodeSegmentation;

use super::ui::{Canvas, theme, width_of};
use crate::view::echo::masked;
use crate::view::terminal::Editor;

/// Draws the text, which scrolls to keep the cursor in sight, and puts the terminal's cursor in it.
pub fn draw_typed(editor: &Editor, is_secret: bool, area: Rect, canvas: &mut Canvas<'_>) {
    let (mut before, mut after) = masked(editor.text(), editor.cursor());
    if is_secret {
        [before, after] = [before, after].map(|text| "*".repeat(text.chars().count()));
    }
    // The last column stays free for the cursor.
    let room = area.width.saturating_sub(1);
    let (mut start, mut column) = (before.len(), 0);
    for (at, grapheme) in before.grapheme_indices(true).rev() {
        if column + width_of(grapheme) > room {
            break;
        }
        (start, column) = (at, column + width_of(grapheme));
    }
    let shown = [&before[start..], &after].concat();
    canvas.paint(|buffer| _ = buffer.set_stringn(area.x, area.y, shown, room.into(), theme::PLAIN));
    canvas.set_cursor(Position::new(area.x + column, area.y));
}
