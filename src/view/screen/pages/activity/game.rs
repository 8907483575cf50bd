//! Lays out a board with what belongs beside it.
//!
//! This is drawn for every move, and a move has a few microseconds for its frame. So the layout
//! does not depend on the messages, and what is costly to make is inside a part with a cheap key.

use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Rect, Size};
use ratatui_core::text::{Line, Span};

use super::facts::{self, Fact};
use super::{ActivityPage, room, small_window, tournament};
use crate::game::{Board, Cell, Ending, Seen};
use crate::locale::{Lang, text};
use crate::view::screen::board::{self, BoardView, Highlight, Viewport, sign};
use crate::view::screen::context::Context;
use crate::view::screen::pages::preview;
use crate::view::screen::rows;
use crate::view::screen::ui::pixels::{banner_height, draw_banner};
use crate::view::screen::ui::{Canvas, List, Lists, Passage, block, inner, theme, width_of};
use crate::view::state::{ActivityKind, Prompt};
use crate::view::symbol::{Look, Symbol};

/// A smaller page has no panels beside its board.
const LEAST_FOR_PANELS: Size = Size::new(60, 17);

/// Divides a page between a board and the panels beside it, which take what the board leaves.
pub fn beside(seen: &Seen, area: Rect) -> Option<[Rect; 2]> {
    if area.width < LEAST_FOR_PANELS.width || area.height < LEAST_FOR_PANELS.height {
        return None;
    }
    let least = (area.width / 4).max(27);
    let board = board::width_in(seen, Size::new(area.width - least, area.height));
    let side = area.width.saturating_sub(board + 6).clamp(least, least.max(48));
    Some(Layout::horizontal([Fill(1), Length(side)]).areas(area))
}

/// Whether the other players are listed beside the board. A racer has the standings for that.
pub fn shows_others(cx: &Context<'_>) -> bool {
    cx.memory.is_tall && !cx.state.is_in_room() && cx.state.prompt != Prompt::Replaying
}

impl ActivityPage {
    pub(super) fn draw_game(
        &mut self,
        seen: &Seen,
        is_own: bool,
        area: Rect,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        let facts = facts::of(seen, cx);
        let board = match beside(seen, area) {
            Some([board, side]) => {
                self.draw_side(seen, &facts, side, cx, canvas);
                board
            }
            None => small_window::draw_facts(seen, &facts, area, cx, canvas),
        };
        self.draw_board(seen, is_own, board, cx, canvas);
    }

    pub(super) fn draw_result(
        &mut self,
        seen: &Seen,
        lists: &Lists,
        area: Rect,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        let Some([board, side]) = beside(seen, area) else {
            return lists.draw_focused(area, canvas);
        };
        self.draw_board(seen, false, board, cx, canvas);
        let needed = lists.get(0).height(side.width).min(side.height);
        let spare = side.height - needed;
        let is_won = seen.ending() == Some(Ending::Won);
        let banner = if is_won { banner_height(spare, canvas) } else { 0 };
        let table = cx.state.top_ten.as_ref().filter(|_| spare - banner >= 5);
        let card = if table.is_some() { needed } else { side.height - banner };
        let [banner, card, rest] =
            Layout::vertical([Length(banner), Length(card), Fill(1)]).areas(side);
        draw_banner(&seen.score().to_string(), banner, canvas);
        lists.draw(0, card, canvas);
        if let Some(table) = table {
            rows::top_ten(text!(cx.lang, "page-top-ten").into(), table, self.result.id, cx)
                .show(rest, canvas);
        }
    }

    fn draw_board(
        &mut self,
        seen: &Seen,
        is_own: bool,
        area: Rect,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        let mut highlights: Vec<(Cell, Highlight)> = Vec::new();
        match &seen.board {
            Board::Field(field) => {
                highlights.extend(is_own.then_some((self.viewport.cursor, Highlight::Cursor)));
                let own_dig = field.last_dig();
                let last_digs = seen.duel().map_or(own_dig.as_slice(), |it| it.others_last_digs());
                highlights.extend(last_digs.iter().map(|&cell| (cell, Highlight::LastDig)));
            }
            Board::Hunt(_) => {
                let hinted = self.hint.and_then(|step| seen.cell_of(step));
                highlights.extend(hinted.map(|cell| (cell, Highlight::Better)));
            }
        }
        let trail = cx.state.preferences.shows_trail();
        let odds = self.odds.as_ref().filter(|_| is_own);
        let look = Look { trail, odds, ..Look::bare(cx.lang) };
        self.viewport.draw(
            &BoardView { seen, look, highlights: &highlights, title: "", needs_box: false },
            area,
            canvas,
        );
    }

    fn draw_side(
        &self,
        seen: &Seen,
        facts: &[Fact<'_>],
        area: Rect,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        let Context { state, lang, .. } = *cx;
        let [top, rest] = Layout::vertical([Length(facts.len() as u16 + 2), Fill(1)]).areas(area);
        canvas.backdrop(top, lang, |canvas| {
            canvas.render(top, block(text!(lang, "screen-this-game"), false, top.width));
        });
        for (fact, line) in facts.iter().zip(inner(top).rows()) {
            fact.draw(line, lang, canvas);
        }
        // What a move has found fits the panel's lower border. Anything longer gets its own panel.
        let border = Rect { y: top.bottom() - 1, height: 1, ..inner(top) };
        let (short, long) = match cx.messages {
            [(_, text)] if width_of(text) + 2 <= border.width && !text.contains('\n') => {
                (cx.messages.first(), &[][..])
            }
            all => (None, all),
        };
        canvas.part(border, short, |canvas| {
            let message = short.map(|(style, text)| Span::styled(format!(" {text} "), *style));
            let message = message.unwrap_or_default();
            let rest = "─".repeat((border.width - width_of(&message.content)).into());
            canvas.render(border, Line::from(vec![message, Span::styled(rest, theme::FAINT)]));
        });

        let table = state.top_ten.as_ref().map(|table| &table.entries[..]);
        let race = state
            .race
            .as_ref()
            .map(|it| (it.standings.version, it.standings.time_left, it.may_run_room));
        let tournament = state.tournament.as_ref().map(|it| it.standings.version);
        let round = self.finished_round.as_ref().map(|seen| seen.score());
        let game = (
            seen.kind,
            seen.ending().is_some(),
            seen.shows_missed(),
            round,
            cx.memory.is_newcomer(),
        );
        let viewer = (state.player, state.preferences, std::mem::discriminant(&state.activity));
        let others =
            (cx.memory.lobby.is_some() && shows_others(cx)).then_some(cx.memory.lobbies_taken);
        canvas.part(rest, (long, table, race, tournament, game, viewer, others), |canvas| {
            let height = if others.is_some() { rest.height / 3 } else { 0 };
            let [rest, below] = Layout::vertical([Fill(1), Length(height)]).areas(rest);
            if others.is_some() {
                rows::playing_now(cx).show(below, canvas);
            }
            self.draw_panels(seen, long, rest, cx, canvas);
        });
    }

    /// Stacks panels, the most wanted first, for as long as there is room. The last takes the rest.
    fn draw_panels(
        &self,
        seen: &Seen,
        messages: &[Passage],
        mut area: Rect,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        let Context { state, lang, .. } = *cx;
        if !messages.is_empty() {
            stack(&List { intro: messages.to_vec(), ..List::default() }, false, &mut area, canvas);
        }
        if let Some(finished) = self.finished_round.as_deref().filter(|_| area.height >= 6) {
            let title = text!(lang, "screen-last-round");
            let board = BoardView {
                seen: finished,
                look: Look::bare(lang),
                highlights: &[],
                title,
                needs_box: true,
            };
            return Viewport::default().draw(&board, area, canvas);
        }
        let is_replay = matches!(state.activity, ActivityKind::Replaying { .. });
        let table = match (&state.race, &state.top_ten) {
            _ if is_replay => None,
            (Some(race), _) => Some(room::beside_a_board(race, area, cx)),
            _ if state.tournament.is_some() => {
                state.tournament.as_deref().map(|it| tournament::pairings(it, lang))
            }
            (_, Some(table)) => {
                Some(rows::top_ten(text!(lang, "page-top-ten").into(), table, None, cx))
            }
            _ => None,
        };
        let help = how_to_play(seen, state.preferences.shows_trail(), lang);
        // A newcomer needs the rules more than the table. A racer does not have the time for them.
        let is_help_first = cx.memory.is_newcomer() && state.race.is_none();
        let kept_for_table =
            table.as_ref().filter(|_| !is_help_first).map_or(0, |it| it.height(area.width));
        if help.height(area.width).saturating_add(kept_for_table) <= area.height {
            stack(&help, table.is_none(), &mut area, canvas);
        }
        if let Some(table) =
            table.filter(|it| !it.rows.is_empty() || it.height(area.width) <= area.height)
        {
            stack(&table, true, &mut area, canvas);
        }
    }
}

/// Draws a list at the top of `area`, and takes its room out of that. The last list gets all of it.
fn stack(list: &List, is_last: bool, area: &mut Rect, canvas: &mut Canvas<'_>) {
    const LEAST_PANEL: u16 = 4;
    let wanted = list.height(area.width);
    let takes_all = is_last || wanted.saturating_add(LEAST_PANEL) > area.height;
    let height = if takes_all { area.height } else { wanted };
    let [own, rest] = Layout::vertical([Length(height), Fill(1)]).areas(*area);
    if own.height > 2 {
        list.show(own, canvas);
    }
    *area = rest;
}

/// The rules, and what the signs on the board mean.
fn how_to_play(seen: &Seen, shows_trail: bool, lang: Lang) -> List {
    let guard = Symbol::guard(lang);
    let signs = match &seen.board {
        Board::Hunt(_) if !shows_trail => vec![(Symbol::Hunter, text!(lang, "page-hunter"))],
        Board::Hunt(_) => vec![
            (Symbol::Hunter, text!(lang, "page-hunter")),
            (Symbol::Walked, text!(lang, "page-walked")),
            (guard, text!(lang, "page-caught")),
        ],
        Board::Field(_) if seen.shows_missed() => {
            vec![(Symbol::Missed, text!(lang, "page-missed"))]
        }
        Board::Field(_) => Vec::new(),
    };
    // The space after a sign is one at which no line breaks.
    let signs = signs.into_iter().map(|(symbol, name)| format!("{}\u{a0}{name}", sign(symbol)));
    let mut legend = Vec::from_iter(signs).join(", ");
    if seen.duel().is_some_and(|duel| duel.turn().is_some()) {
        legend = format!("( ) {}", text!(lang, "page-their-last"));
    }
    let mut list = List::new(text!(lang, "page-how-to-play"), []);
    list.intro.extend((!legend.is_empty()).then_some((theme::PLAIN, legend)));
    list.with_intro(theme::FAINT, preview::rules(seen.kind, lang))
}
