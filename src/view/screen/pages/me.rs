//! The tab of the player's own progress, games and account.

use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Rect};
use ratatui_core::text::Span;

use super::{Heading, Page, history, is_roomy};
use crate::command::{Command, ListCommand, StudyCommand};
use crate::leaderboard::rankings::{PlayerStandings, Progress, Skill};
use crate::locale::{Lang, text};
use crate::view::event::{Event, ScoreEvent};
use crate::view::protocol::History;
use crate::view::screen::action::Tab;
use crate::view::screen::context::Context;
use crate::view::screen::rows::{self, faint, plain, strong};
use crate::view::screen::ui::{Canvas, Column, List, Lists, Row, theme};
use crate::view::state::ViewState;
use crate::view::text::{
    Writer, cost_line, progress_figures, skill_figure, sparkline, title, trend_name,
};

const PROGRESS: usize = 0;
const GAMES: usize = 1;
const ACCOUNT: usize = 2;

const CHARTED_GAMES: usize = 12;

#[derive(Default)]
pub struct MePage {
    standings: Option<Box<PlayerStandings>>,
    history: Option<History>,
}

impl Page for MePage {
    fn tab(&self) -> Option<Tab> {
        Some(Tab::Me)
    }

    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        text!(cx.lang, "page-me").into()
    }

    fn take(&mut self, event: &Event, state: &ViewState) -> bool {
        match event {
            Event::Score(ScoreEvent::Me(standings)) => self.standings = Some(standings.clone()),
            Event::Score(ScoreEvent::History(history)) if history.player == state.player => {
                self.history = Some(history.clone());
            }
            _ => return false,
        }
        true
    }

    fn load(&self, _: &Context<'_>) -> Vec<Command> {
        let me = ListCommand::Me(self.standings.as_ref().map_or(1, |it| it.tables.number));
        let games =
            ListCommand::History(None, self.history.as_ref().map_or(1, |it| it.games.number));
        vec![Command::List(me), Command::List(games)]
    }

    fn lists(&self, cx: &Context<'_>) -> Vec<List> {
        let heading = text!(cx.lang, "page-your-games");
        let games = match &self.history {
            Some(history) => history::list(heading.into(), history, GAMES, cx.lang),
            None => List::new(heading, []),
        };
        vec![self.progress(cx.lang), games, account(cx)]
    }

    fn draw(&mut self, lists: &Lists, area: Rect, _: &Context<'_>, canvas: &mut Canvas<'_>) {
        if !is_roomy(canvas) {
            return lists.draw_focused(area, canvas);
        }
        let height = lists.get(PROGRESS).height(area.width).clamp(3, (area.height / 2).max(3));
        let [progress, below] = Layout::vertical([Length(height), Fill(1)]).areas(area);
        let [games, account] =
            Layout::horizontal([Fill(1), Length((area.width / 4).max(29))]).areas(below);
        lists.draw(PROGRESS, progress, canvas);
        lists.draw(GAMES, games, canvas);
        lists.draw(ACCOUNT, account, canvas);
    }
}

impl MePage {
    fn progress(&self, lang: Lang) -> List {
        let heading = text!(lang, "page-progress");
        let Some(standings) = &self.standings else { return List::new(heading, []) };
        let row = |progress: &Progress| {
            let [games, best, average, rating] = progress_figures(progress, lang.into());
            let kind = progress.standing.kind;
            let skill = progress.skill.filter(|skill| matches!(skill, Skill::Ranked(..)));
            let skill = skill.and_then(|skill| skill_figure(skill, lang.into()));
            let trend =
                (!progress.costs.is_empty()).then(|| trend_name(progress.trend(), lang.into()));
            let cells = [
                strong(title(kind, lang)),
                plain(best.unwrap_or_default()),
                Span::styled(chart(progress), theme::OTHER),
                plain(skill.or(rating).or(average).unwrap_or_default()),
                plain(trend.unwrap_or_default()),
                faint(games.unwrap_or_default()),
            ];
            Row::cells(cells).on_enter(ListCommand::Scores(Some(kind)))
        };
        use Column::{Extra, Left, Title};
        let rows = standings.tables.items.iter().map(row);
        let mut list = List::table(heading, &[Title, Left, Extra, Extra, Extra, Extra], rows)
            .or_else(text!(lang, "table-empty"));
        if standings.member.is_some() {
            list.note = format!("{}: {}", text!(lang, "page-streak"), standings.streak);
        }
        if let Some(mistake) = standings.mistake {
            let text = Writer::collect(lang, |writer| writer.commonest_mistake(mistake));
            list = list.with_intro(theme::PLAIN, text);
            list.rows.push(Row::button(text!(lang, "page-try-puzzle"), StudyCommand::Puzzle));
        }
        let command = |page| Command::List(ListCommand::Me(page));
        rows::add_paging(&mut list, PROGRESS, &standings.tables, command, lang);
        list
    }
}

fn account(cx: &Context<'_>) -> List {
    let list = List::new(cx.state.name.as_str(), rows::account(cx));
    match &cx.memory.class {
        Some(name) => list.with_intro(theme::FAINT, text!(cx.lang, "page-class", name)),
        None => list,
    }
}

/// Draws the last games' costs, or where there are none their scores. Lower is better.
fn chart(Progress { costs, recent, .. }: &Progress) -> String {
    if !costs.is_empty() {
        return cost_line(&costs[costs.len().saturating_sub(CHARTED_GAMES)..]);
    }
    let recent = &recent[recent.len().saturating_sub(CHARTED_GAMES)..];
    let scores = recent.iter().map(|game| (!game.is_given_up).then_some(game.score));
    sparkline(&Vec::from_iter(scores))
}
