//! The tab of the top tens and the rankings.

use ratatui_core::layout::Constraint::{Fill, Percentage};
use ratatui_core::layout::{Layout, Rect};

use super::{Heading, Page, is_roomy};
use crate::coach;
use crate::command::{Command, ListCommand, RankingRequest};
use crate::game::{Kind, Variant};
use crate::leaderboard::TopTen;
use crate::leaderboard::rankings::{self, Ranking, RankingPage, Score};
use crate::locale::text;
use crate::paging;
use crate::view::event::{Event, ScoreEvent};
use crate::view::screen::action::{Action, Dialog, Tab};
use crate::view::screen::context::Context;
use crate::view::screen::rows::{self, RANKING_COLUMNS, by_id, faint, plain, strong};
use crate::view::screen::ui::{Canvas, Column, List, Lists, Panel, Row, theme};
use crate::view::state::ViewState;
use crate::view::text::{title, with_margin};

const RANKING: usize = 0;
const TABLES: usize = 1;

#[derive(Default)]
pub struct ScoresPage {
    shown: Option<Shown>,
    tables: Option<paging::Page<TopTen>>,
    /// The tab opens with the ranking by skill. While nobody is in that, it goes on to the top ten.
    is_skill_empty: bool,
    reloads: bool,
}

enum Shown {
    TopTen(TopTen),
    Ranking(Box<RankingPage>),
}

/// Which list is wanted. With no ranking, it is the top ten.
#[derive(Clone, PartialEq)]
struct Choice {
    kind: Kind,
    ranking: Option<Ranking>,
    class: Option<String>,
}

impl Choice {
    fn command(self, page: usize) -> Command {
        let Self { kind, ranking, class } = self;
        Command::List(match ranking {
            None => ListCommand::Scores(Some(kind)),
            Some(ranking) => {
                ListCommand::Ranking(RankingRequest { kind: Some(kind), ranking, class, page })
            }
        })
    }

    /// The same ranking of another game, if that game has it.
    fn of_game(&self, kind: Kind) -> Self {
        let lacks_it = self.ranking.is_some_and(Ranking::is_of_skill) && !coach::is_fair(kind);
        if kind.is_duel() == self.kind.is_duel() && !lacks_it {
            Self { kind, ..self.clone() }
        } else {
            Self { kind, ranking: None, class: None }
        }
    }
}

impl Page for ScoresPage {
    fn tab(&self) -> Option<Tab> {
        Some(Tab::Scores)
    }

    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        text!(cx.lang, "page-scores").into()
    }

    fn take(&mut self, event: &Event, _: &ViewState) -> bool {
        match event {
            Event::Score(ScoreEvent::Table { table, .. }) => {
                self.shown = Some(Shown::TopTen(table.clone()))
            }
            Event::Score(ScoreEvent::Ranking(page))
                if self.is_opening() && page.rows.total == 0 =>
            {
                (self.is_skill_empty, self.reloads) = (true, true);
            }
            Event::Score(ScoreEvent::Ranking(page)) => {
                self.shown = Some(Shown::Ranking(page.clone()))
            }
            Event::Score(ScoreEvent::Tables(tables)) => self.tables = Some(tables.clone()),
            _ => return false,
        }
        true
    }

    /// The list is not refreshed, since the host's `remove 3` counts in what was last asked for.
    fn load(&self, _: &Context<'_>) -> Vec<Command> {
        let tables = ListCommand::AllScores(self.tables.as_ref().map_or(1, |tables| tables.number));
        let mut commands = vec![Command::List(tables)];
        match &self.shown {
            Some(Shown::Ranking(page)) => commands.push(self.choice().command(page.rows.number)),
            Some(Shown::TopTen(_)) => commands.push(self.choice().command(1)),
            None if self.is_skill_empty => commands.push(Command::List(ListCommand::Scores(None))),
            None => {
                let request =
                    RankingRequest { kind: None, ranking: Ranking::Skill, class: None, page: 1 };
                commands.push(Command::List(ListCommand::Ranking(request)));
            }
        }

        commands
    }

    fn take_reload(&mut self) -> bool {
        std::mem::take(&mut self.reloads)
    }

    fn lists(&self, cx: &Context<'_>) -> Vec<List> {
        let mut list = match &self.shown {
            Some(Shown::TopTen(table)) => rows::top_ten(String::new(), table, None, cx),
            Some(Shown::Ranking(page)) => self.ranking(page, cx),
            None => List::default(),
        };
        // The switches stay where they are, whether or not there are results below them.
        if !std::mem::take(&mut list.intro).is_empty() {
            list.rows.push(Row::label(faint(text!(cx.lang, "table-empty"))));
        }
        list.title = title(self.choice().kind, cx.lang);
        list.rows.splice(..0, [self.ranking_switch(cx), self.game_switch(cx)]);
        vec![list, self.tables(cx)]
    }

    fn draw(&mut self, lists: &Lists, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        if !is_roomy(canvas) {
            return lists.draw_focused(area, canvas);
        }
        let [ranking, side] = Layout::horizontal([Percentage(56), Fill(1)]).areas(area);
        let [tables, about] = Layout::vertical([Fill(1), Percentage(34)]).areas(side);
        lists.draw(RANKING, ranking, canvas);
        lists.draw(TABLES, tables, canvas);
        let choice = self.choice();
        let text = match choice.ranking {
            _ if choice.kind.is_duel() => text!(cx.lang, "page-rating-about"),
            None => text!(cx.lang, "screen-top-ten-about"),
            Some(Ranking::Today) => text!(cx.lang, "page-today-about"),
            Some(Ranking::Bots) => text!(cx.lang, "page-bots-about"),
            Some(Ranking::Skill | Ranking::BotSkill) => text!(cx.lang, "screen-skill-about"),
            Some(Ranking::Average | Ranking::Rating) => text!(cx.lang, "page-average-about"),
        };
        canvas.widget(about, Panel::of_text("", &[(theme::FAINT, text.into())], about));
    }
}

impl ScoresPage {
    /// A page that a typed command has opened is shown its list before it has any tables.
    fn is_opening(&self) -> bool {
        self.shown.is_none() && self.tables.is_some()
    }

    fn choice(&self) -> Choice {
        match &self.shown {
            Some(Shown::Ranking(page)) => Choice {
                kind: page.kind,
                ranking: Some(page.ranking),
                class: page.class.as_ref().map(ToString::to_string),
            },
            Some(Shown::TopTen(table)) => Choice { kind: table.kind, ranking: None, class: None },
            None => Choice {
                kind: Kind::default_field(Variant::Dig),
                ranking: Some(Ranking::Skill),
                class: None,
            },
        }
    }

    fn ranking_switch(&self, cx: &Context<'_>) -> Row {
        let (lang, chosen) = (cx.lang, self.choice());
        use Ranking::{Average, Bots, Rating, Skill, Today};
        let (rankings, main): (&[Option<Ranking>], _) = match chosen.kind {
            kind if kind.is_duel() => (&[Some(Rating), Some(Bots)], Rating),
            kind if coach::is_fair(kind) => {
                (&[Some(Skill), None, Some(Today), Some(Average), Some(Bots)], Skill)
            }
            _ => (&[None, Some(Today), Some(Average), Some(Bots)], Average),
        };
        let choice = |ranking, class| Choice { kind: chosen.kind, ranking, class };
        let mut choices = Vec::from_iter(rankings.iter().map(|&ranking| choice(ranking, None)));
        if !choices.contains(&chosen) {
            choices.push(chosen.clone());
        } else if let Some(class) = &cx.memory.class {
            choices.push(choice(Some(main), Some(class.to_string())));
        }
        Row::switch("", choices, chosen, |choice| {
            let name = match (&choice.class, choice.ranking) {
                (Some(class), _) => class,
                (_, None) => text!(lang, "page-top-ten"),
                (_, Some(Ranking::Today)) => text!(lang, "page-today"),
                (_, Some(Ranking::Average)) => text!(lang, "page-average"),
                (_, Some(Ranking::Bots | Ranking::BotSkill)) => text!(lang, "page-bots"),
                (_, Some(Ranking::Skill)) => text!(lang, "page-skill"),
                (_, Some(Ranking::Rating)) => text!(lang, "page-ratings"),
            };
            (name.into(), Action::Load(choice.command(1)))
        })
    }

    fn game_switch(&self, cx: &Context<'_>) -> Row {
        let chosen = self.choice();
        let mut kinds = Vec::from_iter(Kind::standard().chain([Kind::USUAL_DUEL]));
        let filled = self.tables.iter().flat_map(|tables| &tables.items).map(|table| table.kind);
        for kind in filled.chain([chosen.kind]) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        let option = |kind| (title(kind, cx.lang), Action::Load(chosen.of_game(kind).command(1)));
        Row::switch("", kinds, chosen.kind, option).one_at_a_time()
    }

    fn ranking(&self, page: &RankingPage, cx: &Context<'_>) -> List {
        let row = |rankings::Row { rank, player, name, score }: &rankings::Row| {
            let action: Action = match *score {
                Score::Best(_, game) => {
                    Dialog::PastGame(game, Some((*player, name.clone()))).into()
                }
                _ => ListCommand::History(Some(by_id(*player)), 1).into(),
            };
            let score =
                if let Score::Skill(cost) = score { with_margin(*cost) } else { score.to_string() };
            Row::cells([rows::place(*rank), plain(name), strong(score)])
                .own_if(*player == page.asker)
                .on_enter(action)
        };
        let mut list = List::table("", RANKING_COLUMNS, page.rows.items.iter().map(row))
            .or_else(text!(cx.lang, "table-empty"));
        rows::add_paging(&mut list, RANKING, &page.rows, |it| self.choice().command(it), cx.lang);
        list
    }

    /// Lists the tables that have results, each with its leader.
    fn tables(&self, cx: &Context<'_>) -> List {
        let heading = text!(cx.lang, "screen-tables");
        let Some(tables) = &self.tables else { return List::new(heading, []) };
        let row = |table: &TopTen| {
            let best = table.entries.first()?;
            let cells = [plain(title(table.kind, cx.lang)), faint(&best.name), strong(best.score)];
            let command = self.choice().of_game(table.kind).command(1);
            Some(Row::cells(cells).on_enter(Action::Load(command)))
        };
        let rows = tables.items.iter().filter_map(row);
        let mut list = List::table(heading, &[Column::Title, Column::Extra, Column::Right], rows)
            .or_else(text!(cx.lang, "table-empty"));
        rows::add_paging(
            &mut list,
            TABLES,
            tables,
            |it| Command::List(ListCommand::AllScores(it)),
            cx.lang,
        );
        list
    }
}
