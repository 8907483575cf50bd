//! Draws the window.
//!
//! ```text
//! header
//! page, with any dialog over it
//! messages, unless the page has a place for them
//! key bar
//! command line
//! ```

use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Position, Rect};
use ratatui_core::text::Span;
use ratatui_widgets::paragraph::Paragraph;

use super::action::Action;
use super::context::Context;
use super::typed_line::draw_typed;
use super::ui::{
    Canvas, Hint, Lists, Palette, Sent, draw_key_bar, draw_messages, theme, width_of, wrapped,
};
use super::{Screen, TAKE_OVER, header};
use crate::command::{Keys, is_only_an_answer};
use crate::game::Direction;
use crate::locale::text;
use crate::players::ResumeCode;
use crate::view::event::GameEvent;
use crate::view::state::{Prompt, ViewState};
use crate::view::terminal::{Editor, Key, Size, TerminalState};
use crate::view::text::Writer;

const SMALLEST: Size = Size { cols: 40, rows: 12 };
/// Only this much of a larger window is used, which bounds the size of a frame.
const LARGEST: Size = Size { cols: 250, rows: 120 };
const CLEAR: &str = "\x1b[m\x1b[H\x1b[2J";

impl Screen {
    pub fn draw(&mut self, state: &ViewState, terminal: TerminalState<'_>, out: &mut String) {
        let Size { cols, rows } = terminal.size;
        let window = Rect::new(0, 0, cols.min(LARGEST.cols), rows.min(LARGEST.rows));
        let palette = Palette {
            has_color: state.preferences.options.color && terminal.has_color,
            has_unicode: !state.preferences.is_ascii(terminal),
        };
        let mut sent = self.sent.take().unwrap_or_else(|| {
            out.push_str(TAKE_OVER);
            Sent::default()
        });
        if sent.window() != window {
            out.push_str(CLEAR);
        }
        sent.update(window, palette, out, |canvas| self.compose(state, terminal.editor, canvas));
        self.sent = Some(sent);
    }

    /// Forgets what the terminal shows, so that the next frame is sent whole.
    pub fn redraw_all(&mut self) {
        if let Some(sent) = &mut self.sent {
            *sent = Sent::default();
        }
    }

    /// Such a window shows no page, so keys must not act on one.
    pub(super) fn is_too_small(&self) -> bool {
        self.sent.as_ref().map(Sent::window).is_some_and(|it| !it.is_empty() && is_too_small(it))
    }

    pub(super) fn clicked(
        &mut self,
        at: Position,
        state: &ViewState,
        editor: &Editor,
    ) -> Option<Action> {
        let mut sent = self.sent.take()?;
        let action = sent.click(at, |canvas| self.compose(state, editor, canvas));
        self.sent = Some(sent);
        action
    }

    fn compose(&mut self, state: &ViewState, editor: &Editor, canvas: &mut Canvas<'_>) {
        let window = canvas.window();
        let cx = Context::new(state, &self.memory);
        if is_too_small(window) {
            let Size { cols, rows } = SMALLEST;
            // The host's desk has no other view to offer.
            let text = match state.is_desk() {
                true => text!(cx.lang, "screen-too-small-for-desk", cols, rows),
                false => text!(cx.lang, "screen-too-small", cols, rows),
            };
            canvas.widget(window, Paragraph::new(wrapped(&[(theme::PLAIN, text)], window.width)));
            return canvas.set_cursor(Position::ORIGIN);
        }
        let [top, body, key_bar, line] =
            Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(window);
        let has_field = self.dialog.as_ref().is_some_and(|dialog| dialog.field().is_some());
        // A room or the wall may be on a projector, so the code shows only with the player's own game.

        let is_in_game =
            self.stack.shows_activity() && (!state.is_in_room() || state.prompt.is_to_move());
        draw_command_line(
            (!has_field).then_some(editor),
            self.command_line.is_open(),
            state.resume_code.filter(|_| is_in_game),
            line,
            &cx,
            canvas,
        );

        // A dialog shows a refusal itself.
        let shows_refusal = self.dialog.is_some() && self.memory.has_error;
        let page_cx = Context { messages: if shows_refusal { &[] } else { cx.messages }, ..cx };
        let (tab, escape) = (self.stack.tab(), self.escape_hint(&cx));
        let (page, focus) = self.stack.top();
        let lists = Lists::new(page.lists(&cx), *focus);
        *focus = lists.focus().unwrap_or(*focus);
        let mut draw_page = |canvas: &mut Canvas<'_>| {
            header::draw(tab, page.heading(&cx), top, &cx, canvas);
            let area = if page.shows_messages(&cx) {
                body
            } else {
                draw_messages(page_cx.messages, body, canvas)
            };
            page.draw(&lists, area, &page_cx, canvas);
        };
        let mut hints = match &self.dialog {
            None => {
                draw_page(canvas);
                let own = page.hints(&cx);
                if own.is_empty() { list_hints(&lists, &cx) } else { own }
            }
            Some(dialog) => {
                let (room, lists) = (top.union(body), dialog.lists(editor.text(), &cx));
                canvas.layers(room, |canvas| {
                    draw_page(canvas);
                    dialog.draw(&lists, editor, room, canvas);
                });
                list_hints(&lists, &cx)
            }
        };
        if !editor.text().is_empty() && !has_field {
            hints = typing_hints(&cx);
        } else {
            self.add_common_hints(&mut hints, escape, &cx);
        }
        draw_key_bar(&hints, key_bar, canvas);
    }

    fn add_common_hints(&self, hints: &mut Vec<Hint>, escape: &'static str, cx: &Context<'_>) {
        let lang = cx.lang;
        if self.dialog.is_some() && self.asks_yes_or_no(cx.state) && is_only_an_answer('y', lang) {
            hints.push(Hint::unclickable("y/n", text!(lang, "screen-key-answer")));
        }
        if self.dialog.is_none() && self.stack.tab().is_some() {
            hints.push(Hint::tab(text!(lang, "screen-key-tab")));
        }
        hints.push(Hint::escape(escape));
        if self.field().is_some() {
            return;
        }
        hints.push(Hint::of_key("?", Key::Char('?'), text!(lang, "screen-key-help")));
        if cx.state.preferences.options.keys == Keys::Vi {
            hints.push(Hint::of_key(":", Key::Char(':'), text!(lang, "screen-key-command")));
            for hint in hints {
                hint.keys = match hint.keys {
                    "←↑↓→" => "hjkl",
                    "↑↓" => "jk",
                    "←→" => "hl",
                    other => other,
                };
            }
        }
    }
}

fn is_too_small(window: Rect) -> bool {
    window.width < SMALLEST.cols || window.height < SMALLEST.rows
}

/// Tells how to get about in lists, by the row that is selected.
fn list_hints(lists: &Lists, cx: &Context<'_>) -> Vec<Hint> {
    let Some(row) = lists.selected() else { return Vec::new() };
    let mut hints = vec![Hint::unclickable("↑↓", text!(cx.lang, "screen-key-choose"))];
    if row.is_switch() {
        hints.push(Hint::unclickable("←→", text!(cx.lang, "screen-key-change")));
    }
    if row.action != Action::Nothing {
        hints.push(Hint::enter(text!(cx.lang, "screen-key-enter")));
    }
    hints.extend(
        row.more.iter().map(|(does, _)| Hint::of_key("→", Key::Arrow(Direction::Right), does)),
    );
    hints
}

fn typing_hints(cx: &Context<'_>) -> Vec<Hint> {
    vec![
        Hint::unclickable("Enter", text!(cx.lang, "screen-key-send")),
        Hint::tab(text!(cx.lang, "screen-key-complete")),
        Hint::unclickable("↑↓", text!(cx.lang, "screen-key-earlier")),
        Hint::escape(text!(cx.lang, "screen-key-erase")),
    ]
}

/// With no `editor`, what is typed goes to a form. `is_open` tells that `:` has opened the line.
fn draw_command_line(
    editor: Option<&Editor>,
    is_open: bool,
    code: Option<ResumeCode>,
    area: Rect,
    cx: &Context<'_>,
    canvas: &mut Canvas<'_>,
) {
    let Context { state, lang, .. } = *cx;
    let asks_cell = state.prompt == Prompt::Dig;
    let typed = editor.map(|editor| (editor.text(), editor.cursor()));
    canvas.part(area, (typed, is_open, asks_cell, code, lang), |canvas| {
        let Some(editor) = editor else { return };
        let prompt = match (is_open, asks_cell) {
            (true, _) => " :".into(),
            (false, true) => format!(" {}> ", text!(lang, "prompt-dig")),
            (false, false) => " > ".into(),
        };
        let [prompt_area, rest] =
            Layout::horizontal([Length(width_of(&prompt)), Fill(1)]).areas(area);
        canvas.render(prompt_area, Span::styled(prompt, theme::FAINT));
        draw_typed(editor, false, rest, canvas);
        if let Some(code) = code.filter(|_| editor.text().is_empty()) {
            let text = Writer::text_of(&GameEvent::ResumeCode { code }, lang);
            if let Some(indent @ 2..) = rest.width.checked_sub(width_of(&text) + 1) {
                let place = Rect { x: rest.x + indent, width: width_of(&text), ..rest };
                canvas.render(place, Span::styled(text, theme::FAINT));
            }
        }
    });
}
