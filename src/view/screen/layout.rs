//! Puts the blocks together into one screenful.
//!
//! ```text
//! title bar
//! board, menu or room      beside it: distances, and a table or the standings
//! facts
//! messages
//! key hints
//! command line
//! ```

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::frame::{Frame, clip, side_by_side};
use super::panels::{self, MIN_LIST_WIDTH};
use super::style::Style;
use super::viewport::BORDER_ROWS;
use super::{Pager, Screen, duel, has_cursor, room};
use crate::game::{Board, Kind, Seen};
use crate::locale::{Lang, text};
use crate::view::echo::masked;
use crate::view::state::{ActivityKind, Prompt, ViewState};
use crate::view::symbol::Look;
use crate::view::terminal::{Editor, Size};
use crate::view::text::{Writer, wrap};

const SMALLEST: Size = Size { cols: 40, rows: 12 };
/// Only this much of a larger window is used, which bounds the size of a frame.
const LARGEST: Size = Size { cols: 250, rows: 120 };
/// These rows are kept free for messages, so that a large board does not change size with each one.
const MESSAGE_ROWS: usize = 3;
/// From this width on, a hunt's distances and legend fit beside its board.
const HUNT_WIDTH: usize = 54;

impl Screen {
    /// Draws the whole screen. Also returns the column of the cursor on its last line.
    pub(super) fn compose(
        &mut self,
        view_state: &ViewState,
        editor: &Editor,
        lang: Lang,
        size: Size,
    ) -> (Frame, usize) {
        // The last column is left empty: terminals disagree on where the cursor goes after it.
        let width = usize::from(size.cols.min(LARGEST.cols)) - 1;
        let height = usize::from(size.rows.min(LARGEST.rows));
        if size.cols < SMALLEST.cols || size.rows < SMALLEST.rows {
            return (too_small(lang, width, height), 0);
        }
        let room = [width, height - 3];
        let (body, hints) = match &mut self.pager {
            Some(pager) => pager.draw(lang, room),
            None => (self.body(view_state, lang, room), self.hints(view_state, lang)),
        };
        let (line, column) = command_line(view_state.prompt, editor, lang, width);
        let mut frame = Frame::default();
        frame.append(&panels::title_bar(view_state, lang, width), width);
        frame.append_rows(body.rows().take(height - 3), width);
        while frame.height() < height - 2 {
            frame.end_line();
        }
        frame.append(&hints, width);
        frame.append(&line, width);
        (frame, column)
    }

    fn body(&mut self, view_state: &ViewState, lang: Lang, [width, height]: [usize; 2]) -> Frame {
        let mut facts = Frame::default();
        if let Some(seen) = &view_state.board {
            if seen.kind != Kind::Hunt || width < HUNT_WIDTH {
                facts.wrapped(Style::Faint, &legend(view_state, seen), width);
            }
            let text = match seen.duel() {
                Some(duel) => duel::facts(view_state, seen, duel, lang),
                None => Writer::collect(lang, |writer| writer.facts(seen)),
            };
            facts.wrapped(Style::Strong, &text, width);
        }
        let mut messages = Frame::default();
        for (style, text) in &self.messages {
            messages.wrapped(*style, text, width);
        }
        let least = if view_state.board.is_some() { BORDER_ROWS + 1 } else { 5 };
        let text_rows = facts.height() + messages.height().max(MESSAGE_ROWS);
        let room = [width, height.saturating_sub(text_rows).max(least)];

        let mut body = match (&view_state.board, &view_state.race, &view_state.duel) {
            (Some(seen), ..) if view_state.prompt != Prompt::Variant => {
                self.board(view_state, seen, lang, room)
            }
            (None, Some(race), _) => room::full_screen(race, lang, room),
            (None, _, Some(view)) if view_state.prompt != Prompt::Variant => {
                duel::waiting(view, lang, width)
            }
            _ => {
                let (menu, first_choice) = panels::menu(view_state.prompt, self.chosen, lang, room);
                self.first_choice = first_choice;
                menu
            }
        };
        body.append(&facts, width);
        let free = height.saturating_sub(body.height());
        if free > messages.height() {
            body.end_line();
        }
        // If the messages do not all fit, the earliest are left out.
        body.append_rows(messages.rows().skip(messages.height().saturating_sub(free)), width);
        body
    }

    fn board(
        &mut self,
        view_state: &ViewState,
        seen: &Seen,
        lang: Lang,
        room: [usize; 2],
    ) -> Frame {
        let [width, height] = room;
        let trail = view_state.preferences.shows_trail();
        let look = Look { trail, odds: self.odds.as_ref(), ..Look::bare(lang) };
        let mut blocks = vec![self.viewport.draw(seen, look, has_cursor(view_state.prompt), room)];
        let free = |blocks: &[Frame]| {
            width.saturating_sub(blocks.iter().map(|block| block.width() + 2).sum())
        };
        if let Board::Hunt(hunt) = &seen.board {
            let trends = panels::trends(hunt, &legend(view_state, seen), lang);
            blocks.extend(Some(trends).filter(|trends| trends.width() <= free(&blocks)));
        }
        let free = free(&blocks);
        let duel = seen.duel().filter(|_| free >= MIN_LIST_WIDTH);
        let is_replay = matches!(view_state.activity, ActivityKind::Replaying { .. });
        let list = match (&self.finished_round, &view_state.race, &view_state.top_ten) {
            _ if duel.is_some() => duel.map(|duel| duel::panel(view_state, seen, duel, lang, free)),
            (Some(finished), ..) => Some(panels::finished_round(finished, lang)),
            (_, Some(race), _) => {
                Some(room::beside_a_board(race, lang, [free.max(MIN_LIST_WIDTH), height]))
            }
            (.., Some(table)) if !is_replay => {
                Some(panels::top_ten(table, self.own_result, lang, free))
            }
            _ => None,
        };
        blocks.extend(list.filter(|_| free >= MIN_LIST_WIDTH));
        side_by_side(&blocks, [width, height])
    }

    fn hints(&self, view_state: &ViewState, lang: Lang) -> Frame {
        let mut frame = Frame::default();
        if has_cursor(view_state.prompt) {
            frame.put(Style::Plain, " ");
            frame.put(Style::Plain, text!(lang, "screen-cursor"));
            let end = frame.column() + " 99,99".len();
            frame.format(Style::Plain, format_args!(" {}", self.viewport.cursor));
            frame.pad_to(Style::Plain, end);
        }
        frame.put(Style::Plain, " ");
        frame.write(Style::Faint, |out| Writer::flowing(out, lang).key_hints(view_state.prompt));
        frame.end_line();
        frame
    }
}

impl Pager {
    /// Draws the visible lines, and the key hints.
    fn draw(&mut self, lang: Lang, [width, height]: [usize; 2]) -> (Frame, Frame) {
        let mut whole = Frame::default();
        whole.wrapped(Style::Plain, &self.text, width);
        let last = whole.height().saturating_sub(height);
        self.scroll = self.scroll.min(last);
        self.page = height;
        let (mut body, mut hints) = (Frame::default(), Frame::default());
        body.append_rows(whole.rows().skip(self.scroll).take(height), width);
        if self.scroll < last {
            hints.put(Style::Accent, &format!(" v {}", text!(lang, "screen-more")));
        }
        let keys = match last {
            0 => text!(lang, "keys-pager"),
            _ => text!(lang, "keys-long-pager"),
        };
        hints.line(Style::Faint, &format!(" {keys}"));
        (body, hints)
    }
}

fn legend(view_state: &ViewState, seen: &Seen) -> String {
    let preferences = view_state.preferences;
    Writer::collect(preferences.lang, |writer| writer.legend(seen, preferences.shows_trail()))
}

/// Draws the prompt and the typed line, which scrolls to keep the cursor in sight. Also returns
/// the cursor's column.
fn command_line(prompt: Prompt, editor: &Editor, lang: Lang, width: usize) -> (Frame, usize) {
    let mut frame = Frame::default();
    frame.write(Style::Accent, |out| {
        out.push(' ');
        match prompt {
            // The usual prompt offers letters as steps, but on the screen they only fill the line.
            Prompt::Step => out.extend([text!(lang, "screen-prompt-step"), "> "]),
            _ => Writer::flowing(out, lang).prompt(prompt),
        }
    });
    if editor.text().is_empty() {
        let column = frame.column().min(width);
        frame.end_line();
        return (frame, column);
    } else if frame.column() + 12 > width {
        frame = Frame::default();
        frame.put(Style::Accent, "> ");
    }
    let (before, after) = masked(editor.text(), editor.cursor());
    let mut room = width - frame.column();
    let mut start = before.len();
    for grapheme in before.graphemes(true).rev() {
        let Some(left) = room.checked_sub(grapheme.width()) else { break };
        room = left;
        start -= grapheme.len();
    }
    frame.put(Style::Plain, &before[start..]);
    let column = frame.column();
    frame.line(Style::Plain, &after);
    (frame, column)
}

fn too_small(lang: Lang, width: usize, height: usize) -> Frame {
    let Size { cols, rows } = SMALLEST;
    let text = text!(lang, "screen-too-small", cols, rows);
    let mut frame = Frame::default();
    for line in wrap(&text, width.max(1)).iter().take(height) {
        frame.line(Style::Plain, clip(line, width));
    }
    frame
}
