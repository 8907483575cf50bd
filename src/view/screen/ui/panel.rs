//! A box with a title and lines of text, and the ways of fitting text into one.

use std::ops::Range;

use ratatui_core::buffer::{Buffer, CellWidth};
use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Margin, Rect};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span, Text};
use ratatui_core::widgets::{StatefulWidget, Widget};
use ratatui_widgets::block::Block;
use ratatui_widgets::borders::BorderType;
use ratatui_widgets::scrollbar::{Scrollbar, ScrollbarOrientation, ScrollbarState};
use textwrap::core::display_width;
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::Canvas;
use super::theme;
use crate::view::text::wrap;

/// A text of any length, which may have line breaks.
pub type Passage = (Style, String);

#[derive(Default, Hash)]
pub struct Panel<'a> {
    pub title: &'a str,
    /// A remark at the right end of the top border, which is left out if it does not fit.
    pub note: &'a str,
    pub has_focus: bool,
    pub lines: Vec<Line<'a>>,
    /// Which rows are in sight, and how many there are in all, if the panel scrolls.
    pub scroll: Option<(Range<usize>, usize)>,
}

impl<'a> Panel<'a> {
    /// Makes a panel of as much of the text as fits `area`.
    pub fn of_text(title: &'a str, text: &[Passage], area: Rect) -> Self {
        let room = inner(area);
        let mut lines = wrapped(text, room.width);
        cut(&mut lines, room.height.into(), room.width);
        Self { title, lines, ..Self::default() }
    }
}

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut block = block(self.title, self.has_focus, area.width);
        if !self.note.is_empty() && width_of(self.title) + width_of(self.note) + 9 <= area.width {
            let note = Line::from(vec![format!(" {} ", self.note).into(), "─".into()]);
            block = block.title_top(note.right_aligned());
        }
        block.render(area, buffer);
        for (line, row) in self.lines.iter().zip(inner(area).rows()) {
            debug_assert!(width_of(&line.to_string()) <= row.width, "{line} is cut off");
            buffer.set_line(row.x, row.y, line, row.width);
        }
        if let Some((shown, total)) = self.scroll.filter(|(shown, total)| shown.len() < *total) {
            let mut state = ScrollbarState::new(total - shown.len() + 1)
                .viewport_content_length(shown.len())
                .position(shown.start);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None)
                .thumb_symbol("┃")
                .render(area.inner(Margin::new(0, 1)), buffer, &mut state);
        }
    }
}

pub fn block(title: &str, has_focus: bool, width: u16) -> Block<'static> {
    let border = if has_focus { theme::PLAIN.fg(theme::AMBER) } else { theme::FAINT };
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(border);
    if title.is_empty() {
        return block;
    }
    let style = if has_focus { theme::ACCENT } else { Style::reset().patch(theme::STRONG) };
    let title = format!(" {} ", shortened(title, width.saturating_sub(6)));
    block.title_top(vec![Span::raw("─"), Span::styled(title, style)])
}

/// The room for text in a panel, inside its border and padding.
pub fn inner(area: Rect) -> Rect {
    area.inner(Margin::new(2, 1))
}

/// Breaks paragraphs into lines. A line with columns in it goes on under its last column.
pub fn wrapped(text: &[Passage], room: u16) -> Vec<Line<'static>> {
    let width = usize::from(room.max(1));
    let mut lines = Vec::new();
    for (style, paragraph) in text {
        for line in paragraph.split('\n') {
            let line_of = |text: String| Line::styled(shortened(&text, room), *style);
            if usize::from(width_of(line)) <= width {
                lines.push(line_of(line.into()));
                continue;
            }
            // A few characters take a cell here, where the wrapping counts none.
            let uncounted = usize::from(width_of(line)).saturating_sub(display_width(line));
            let width = width - uncounted.min(width / 2);
            let (label, rest) = line.split_at(line.rfind("  ").map_or(0, |gap| gap + 2));
            let mut label = label.to_owned();
            if usize::from(width_of(&label)) > width / 2 {
                lines.extend(wrap(label.trim_end(), width).into_iter().map(line_of));
                label = " ".repeat(width.min(5) - 1);
            }
            let indent = usize::from(width_of(&label));
            for piece in wrap(rest, width - indent) {
                lines.push(line_of(std::mem::replace(&mut label, " ".repeat(indent)) + &piece));
            }
        }
    }
    lines
}

/// Keeps the first `most` lines. If there were more, the last ends in an ellipsis.
pub fn cut(lines: &mut Vec<Line<'_>>, most: usize, width: u16) {
    if lines.len() <= most {
        return;
    }
    lines.truncate(most);
    if let Some(last) = lines.last_mut() {
        last.spans =
            vec![format!("{}…", start_of(&last.to_string(), width.saturating_sub(1))).into()];
    }
}

/// Fits a text to `width` by leaving out some of its middle. Its end is kept, because names often
/// differ only there.
pub fn shortened(text: &str, width: u16) -> String {
    if width_of(text) <= width {
        return text.into();
    }
    let Some(room) = width.checked_sub(1) else { return String::new() };
    let mut tail = "";
    for (at, _) in text.grapheme_indices(true).rev() {
        if width_of(&text[at..]) > (room / 3).min(3) {
            break;
        }
        tail = &text[at..];
    }
    format!("{}…{tail}", start_of(text, room - width_of(tail)))
}

/// Makes a text exactly `width` cells wide.
pub fn padded(text: &str, width: u16) -> String {
    let text = shortened(text, width);
    let padding = " ".repeat((width - width_of(&text)).into());
    text + &padding
}

/// How many cells a text takes. ratatui gives each grapheme cells of its own, so a ligature, which
/// the width of the whole text would count once, counts in full.
pub fn width_of(text: &str) -> u16 {
    if text.is_ascii() {
        return text.len().try_into().unwrap_or(u16::MAX);
    }
    text.graphemes(true).fold(0, |sum, grapheme| {
        sum.saturating_add(if grapheme.len() == 1 { 1 } else { grapheme.cell_width() })
    })
}

/// The start of `text` that fits `width`.
fn start_of(text: &str, width: u16) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += width_of(grapheme);
        used > width
    });
    &text[..overflow.map_or(text.len(), |(at, _)| at)]
}

/// Draws `part` of `whole` as a bar. Only nothing makes it empty, and only all makes it full.
pub fn bar(part: u32, whole: u32, width: u16) -> String {
    let width = usize::from(width);
    let filled = match part {
        0 => 0,
        _ if part >= whole || width < 2 => width,
        _ => (part as usize * width / whole as usize).clamp(1, width - 1),
    };
    "━".repeat(filled) + &"┄".repeat(width - filled)
}

/// Draws a text at the bottom of `area`, and returns what is left of that.
pub fn draw_messages(text: &[Passage], area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    const LEAST_LEFT: u16 = 4;
    const MAX_LINES: u16 = 8;
    let width = area.width.saturating_sub(2);
    let mut lines = wrapped(text, width);
    cut(&mut lines, area.height.saturating_sub(LEAST_LEFT).min(MAX_LINES).into(), width);
    let [rest, strip] = Layout::vertical([Fill(1), Length(lines.len() as u16)]).areas(area);
    canvas.widget(strip.inner(Margin::new(1, 0)), Text::from(lines));
    rest
}
