//! Fits a game's facts and messages around its board, in a window that has no room for panels.

use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Margin, Rect};
use ratatui_core::text::{Line, Span};
use ratatui_widgets::paragraph::Paragraph;

use super::facts::Fact;
use super::room;
use crate::game::Seen;
use crate::view::screen::board;
use crate::view::screen::context::Context;
use crate::view::screen::ui::{Canvas, cut, wrapped};

/// The facts stand beside the board if it leaves this many columns, and otherwise below it.
const LEAST_SIDE: u16 = 13;
/// However long the messages are, the board keeps this many rows.
const LEAST_BOARD: u16 = 3;

/// Returns what is left of `area` for the board.
pub fn draw_facts(
    seen: &Seen,
    facts: &[Fact<'_>],
    area: Rect,
    cx: &Context<'_>,
    canvas: &mut Canvas<'_>,
) -> Rect {
    let place = cx.state.race.as_ref().and_then(|race| room::own_place(race, cx.lang));
    let facts = Vec::from_iter(facts.iter().map(|fact| fact.short(cx.lang)).chain(place));
    let spare = area.width.saturating_sub(board::width_in(seen, area.as_size()));
    let side_width = spare.saturating_sub(1).min(30);
    let mut beside = packed(&facts, side_width);
    let fits = |lines: &[Line<'_>]| {
        lines.len() <= area.height.into()
            && lines.iter().all(|line| line.width() <= side_width.into())
    };
    if spare < LEAST_SIDE || !fits(&beside) {
        let mut lines = packed(&facts, area.width - 2);
        // A row is kept for a message, so that the board does not move with each find.
        let least = lines.len() + 1;
        lines.extend(wrapped(cx.messages, area.width - 2));
        lines.resize(lines.len().max(least), Line::default());
        return draw_below(lines, area, canvas);
    }
    let messages = wrapped(cx.messages, side_width);
    let area = if beside.len() + messages.len() <= area.height.into() {
        beside.extend(messages);
        area
    } else {
        draw_below(wrapped(cx.messages, area.width - 2), area, canvas)
    };
    let [board, _, side] = Layout::horizontal([Fill(1), Length(1), Length(side_width)]).areas(area);
    canvas.widget(side, Paragraph::new(beside));
    board
}

fn draw_below(mut lines: Vec<Line<'_>>, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    cut(&mut lines, (area.height - LEAST_BOARD).into(), area.width - 2);
    let [rest, below] = Layout::vertical([Fill(1), Length(lines.len() as u16)]).areas(area);
    canvas.widget(below.inner(Margin::new(1, 0)), Paragraph::new(lines));
    rest
}

/// Puts as many facts on each line as fit. One that is too long has its figure under its label.
fn packed(facts: &[Vec<Span<'static>>], width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for spans in facts {
        let fact = Line::from(spans.clone());
        match lines.last_mut().filter(|line| line.width() + 2 + fact.width() <= width.into()) {
            Some(line) => line.spans.extend(["  ".into()].into_iter().chain(fact.spans)),
            None if fact.width() <= width.into() => lines.push(fact),
            None => {
                lines.extend([Line::from(spans[..1].to_vec()), Line::from(spans[1..].to_vec())])
            }
        }
    }
    lines
}
