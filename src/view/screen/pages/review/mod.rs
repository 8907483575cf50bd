//! A review as a picture: the board before one move, what the coach says of it, and each move's cost.

mod model;

use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Rect};
use ratatui_core::text::Span;

use ratatui_widgets::sparkline::{Sparkline, SparklineBar};

use super::activity::beside;
use super::{Heading, Page};
use crate::command::{Command, StudyCommand};
use crate::game::Direction;
use crate::locale::{Lang, text};
use crate::view::event::{CoachEvent, Event};
use crate::view::screen::action::{Action, Dialog};
use crate::view::screen::board::{BoardView, Viewport};
use crate::view::screen::context::Context;
use crate::view::screen::rows::{faint, plain};
use crate::view::screen::ui::{
    Canvas, Column, Hint, List, Lists, Panel, Row, bar, block, draw_messages, inner, theme,
};
use crate::view::state::ViewState;
use crate::view::symbol::Look;
use crate::view::terminal::{Button, Key};
use model::{Moment, Overview};

/// The height of the strip with the costliest moves and the chart, which only a tall window has.
const STRIP_HEIGHT: u16 = 13;

#[derive(Default)]
pub struct ReviewPage {
    /// This is empty if only one move has been asked for.
    overview: Overview,
    /// The number of the move that the player has picked, and the last one that the coach has sent.
    chosen: u32,
    moment: Option<Moment>,
}

impl Page for ReviewPage {
    fn is_review(&self) -> bool {
        true
    }

    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        let game = self.moment.as_ref().map(|moment| moment.before.kind);
        Heading { game, ..text!(cx.lang, "page-review").into() }
    }

    fn take(&mut self, event: &Event, state: &ViewState) -> bool {
        let lang = state.preferences.lang;
        let Event::Coach(event) = event else { return false };
        match event {
            CoachEvent::Review(game) => *self = Self::of(Overview::of_game(game, lang)),
            CoachEvent::DuelReview(duel) => *self = Self::of(Overview::of_duel(duel, lang)),
            CoachEvent::Lesson(lesson) => self.show(Moment::of_lesson(lesson, lang)),
            CoachEvent::DuelLesson { lesson, whose } => {
                self.show(Moment::of_duel(lesson, whose.as_ref(), lang))
            }
            CoachEvent::Odds(board) => match &mut self.moment {
                Some(moment) if moment.before == *board.seen => {
                    moment.odds = Some(board.odds.clone())
                }
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    /// A review comes without odds, and a flawless game's with no board at all.
    fn load(&self, _: &Context<'_>) -> Vec<Command> {
        let is_whole = self.moment.as_ref().is_some_and(|moment| moment.odds.is_some());
        Vec::from_iter((!is_whole && self.chosen > 0).then(|| lesson(self.chosen)))
    }

    fn key(&mut self, key: Key, _: &Context<'_>) -> Option<Action> {
        let last = self.overview.moves.last().map_or(self.chosen + 1, |last| last.number);
        let wanted = match key {
            Key::Enter { .. } => return Some(self.retry()),
            Key::Char(' ') if !self.overview.summary.is_empty() => {
                return Some(Dialog::Note(self.overview.summary.clone(), None).into());
            }
            Key::Tab => self.overview.costly_move_after(self.chosen)?,
            Key::Arrow(Direction::Up | Direction::Left)
            | Key::Click { button: Button::WheelUp, .. } => self.chosen.saturating_sub(1),
            Key::Arrow(_) | Key::Click { button: Button::WheelDown, .. } => self.chosen + 1,
            Key::PageUp => self.chosen.saturating_sub(10),
            Key::PageDown => self.chosen + 10,
            Key::Home => 1,
            Key::End => last,
            _ => return None,
        };
        let wanted = wanted.min(last).max(1);
        Some(if wanted == self.chosen { Action::Nothing } else { Action::Load(lesson(wanted)) })
    }

    fn hints(&self, cx: &Context<'_>) -> Vec<Hint> {
        let lang = cx.lang;
        let mut hints = vec![Hint::unclickable("↑↓", text!(lang, "screen-key-moves"))];
        if self.retry() != Action::Nothing {
            hints.push(Hint::enter(text!(lang, "screen-key-retry")));
        }
        if !self.overview.costliest.is_empty() {
            hints.push(Hint::tab(text!(lang, "screen-key-costliest")));
        }
        if !self.overview.summary.is_empty() {
            let space = text!(lang, "screen-space");
            hints.push(Hint::of_key(space, Key::Char(' '), text!(lang, "screen-key-summary")));
        }
        hints
    }

    fn draw(&mut self, _: &Lists, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let lang = cx.lang;
        let Some(moment) = &self.moment else {
            let summary = [(theme::PLAIN, self.overview.summary.clone())];
            return canvas.widget(area, Panel::of_text("", &summary, area));
        };
        let has_strip = area.height >= 3 * STRIP_HEIGHT && !self.overview.moves.is_empty();
        let strip_height = if has_strip { STRIP_HEIGHT } else { 0 };
        let [main, strip] = Layout::vertical([Fill(1), Length(strip_height)]).areas(area);
        let Some([board, side]) = beside(&moment.before, main) else {
            let board = draw_messages(&moment.text, area, canvas);
            return draw_moment(moment, "", board, lang, canvas);
        };
        draw_moment(
            moment,
            &text!(lang, "page-board-before", number = moment.number),
            board,
            lang,
            canvas,
        );

        let account = if has_strip { &self.overview.summary } else { &self.overview.figures };
        let account = List::default().with_intro(theme::PLAIN, account);
        let verdict =
            List { intro: moment.text.clone(), ..List::new(text!(lang, "page-coach"), []) };
        let account_height =
            if self.overview.moves.is_empty() { 0 } else { account.height(side.width) };
        // The verdict gets room for a long one, so that the list keeps still from move to move.
        let verdict_height = verdict.height(side.width).max(2 + 240 / side.width);
        let [above, middle, below] =
            Layout::vertical([Length(account_height), Length(verdict_height), Fill(1)]).areas(side);
        account.show(above, canvas);
        verdict.show(middle, canvas);
        if !self.overview.moves.is_empty() {
            let chosen = self.overview.moves.iter().position(|it| it.number == self.chosen);
            self.move_list(below.width, lang).draw(None, chosen, below, canvas);
        }
        if has_strip {
            self.draw_strip(strip, lang, canvas);
        }
    }
}

impl ReviewPage {
    fn of(overview: Overview) -> Self {
        let moment = overview.costliest.first().cloned();
        let first = overview.moves.first().map_or(0, |first| first.number);
        Self { chosen: moment.as_ref().map_or(first, |moment| moment.number), moment, overview }
    }

    fn show(&mut self, moment: Moment) {
        self.chosen = moment.number;
        self.moment = Some(moment);
    }

    fn retry(&self) -> Action {
        match &self.moment {
            Some(moment) if moment.before.duel().is_none() => {
                StudyCommand::Retry(moment.number).into()
            }
            _ => Action::Nothing,
        }
    }

    /// A click picks a move, and a second click on it tries it again.
    fn move_list(&self, width: u16, lang: Lang) -> List {
        let rows = self.overview.moves.iter().map(|it| {
            let bar = bar(it.height, self.overview.full_height, (width / 4).min(20));
            let style = if it.height > 0 { self.overview.bar_style } else { theme::FAINT };
            let cells = [
                faint(it.number),
                plain(&it.play),
                faint(&it.found),
                Span::styled(bar, style),
                plain(&it.figure),
            ];
            let action = if it.number == self.chosen {
                self.retry()
            } else {
                Action::Load(lesson(it.number))
            };
            Row::cells(cells).on_enter(action)
        });
        use Column::{Extra, Left, Right, Title};
        let list =
            List::table(text!(lang, "page-all-moves"), &[Right, Title, Extra, Left, Right], rows);
        List { note: self.overview.figure_name.into(), ..list }
    }

    /// Draws the costliest moves as small boards, and beside them a bar for each move.
    fn draw_strip(&self, mut area: Rect, lang: Lang, canvas: &mut Canvas<'_>) {
        const LEAST_CHART: u16 = 40;
        for moment in &self.overview.costliest {
            let width = (4 * u16::from(moment.before.grid().cols()) + 6).clamp(24, 46);
            if area.width < width + LEAST_CHART {
                break;
            }
            let [own, rest] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
            draw_moment(
                moment,
                &format!("{} {}", text!(lang, "page-move"), moment.number),
                own,
                lang,
                canvas,
            );
            canvas.on_click(own, || Action::Load(lesson(moment.number)));
            area = rest;
        }
        let Overview { moves, full_height, bar_style, figure_name, .. } = &self.overview;
        canvas.part(area, (moves, self.chosen), |canvas| {
            canvas.render(area, block(figure_name, false, area.width));
            let room = inner(area);
            let pitch = (usize::from(room.width) / moves.len()).clamp(1, 5);
            let bars = moves.iter().flat_map(|it| {
                let style = if it.number == self.chosen { theme::ACCENT } else { *bar_style };
                // Even a move that cost nothing gets the lowest bar, so that it can be seen.
                let height =
                    u64::from(it.height.max(full_height.div_ceil(8 * u32::from(room.height))));
                let column = move |x: usize| if x + 1 == pitch && x > 0 { 0 } else { height };
                (0..pitch).map(move |x| SparklineBar::from(column(x)).style(style))
            });
            canvas.render(room, Sparkline::default().max((*full_height).into()).data(bars));
        });
    }
}

fn draw_moment(moment: &Moment, title: &str, area: Rect, lang: Lang, canvas: &mut Canvas<'_>) {
    let Moment { before, highlights, odds, .. } = moment;
    let look = Look { trail: true, odds: odds.as_ref(), ..Look::bare(lang) };
    let cursor = highlights.first().map(|(cell, _)| *cell).unwrap_or_default();
    Viewport::around(cursor).draw(
        &BoardView { seen: before, look, highlights, title, needs_box: false },
        area,
        canvas,
    );
}

fn lesson(number: u32) -> Command {
    Command::Study(StudyCommand::Lesson(number))
}
