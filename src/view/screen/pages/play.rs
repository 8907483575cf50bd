//! The first tab: the games, what waits for this player, and what the others are doing.

use ratatui_core::layout::Constraint::{Fill, Length, Max, Percentage};
use ratatui_core::layout::{Layout, Rect};

use super::{Heading, Page, is_roomy, preview};
use crate::command::{Command, GameRequest, ListCommand, StartCommand, StudyCommand};
use crate::game::{Kind, Variant};
use crate::hall::News;
use crate::locale::text;
use crate::matches::challenge::{Offer, Try};
use crate::matches::race::Phase;
use crate::view::event::Event;
use crate::view::screen::action::{Action, Dialog, Draft, Purpose, Tab};
use crate::view::screen::context::Context;
use crate::view::screen::rows::{self, faint, plain, strong};
use crate::view::screen::ui::pixels::{banner_height, draw_banner};
use crate::view::screen::ui::{
    Canvas, Column, List, Lists, Panel, Passage, Row, inner, theme, wrapped,
};
use crate::view::state::ViewState;
use crate::view::text::format_name;
use crate::view::text::{challenge_name, game_name, phase, size, time_left, title};

const GAMES: usize = 0;
const FOR_YOU: usize = 1;
const PLAYING: usize = 2;
/// The rest of the open rooms are on their own tab.
const MAX_RACES: usize = 3;

pub struct PlayPage;

/// The games in the order of their numbers.
fn games() -> [Kind; 5] {
    let field = Kind::default_field;
    let championship = Kind::Championship(Variant::Dig);
    [field(Variant::Dig), field(Variant::Hotcold), championship, Kind::Hunt, Kind::USUAL_DUEL]
}

impl Page for PlayPage {
    fn tab(&self) -> Option<Tab> {
        Some(Tab::Play)
    }

    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        text!(cx.lang, "page-play").into()
    }

    /// The news has its own panel here, but what the host says is a message too.
    fn take(&mut self, event: &Event, _: &ViewState) -> bool {
        matches!(event, Event::News(news) if news.maker().is_some())
    }

    fn load(&self, cx: &Context<'_>) -> Vec<Command> {
        // A new guest has no results, and a thousand of them should not each ask the disk.
        let may_have_results = cx.state.has_key || cx.memory.has_played;
        Vec::from_iter(may_have_results.then_some(Command::List(ListCommand::Me(1))))
    }

    fn lists(&self, cx: &Context<'_>) -> Vec<List> {
        vec![game_list(cx), for_you(cx), rows::playing_now(cx)]
    }

    fn draw(&mut self, lists: &Lists, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        if !is_roomy(canvas) {
            return lists.draw_focused(area, canvas);
        }
        let logo_height = banner_height(canvas.window().height.saturating_sub(28), canvas);
        let [logo, below] = Layout::vertical([Length(logo_height), Fill(1)]).areas(area);
        let [left, right] = Layout::horizontal([Percentage(56), Fill(1)]).areas(below);
        let waiting = (left.height / 4).max(7);
        let [games, example, for_you] =
            Layout::vertical([Length(7), Fill(1), Max(waiting)]).areas(left);
        let table_height = if right.height >= 32 { 12 } else { 7 };
        let [playing, table, news] =
            Layout::vertical([Fill(1), Length(table_height), Length(for_you.height)]).areas(right);

        draw_banner("TREASURED", logo, canvas);
        lists.draw(GAMES, games, canvas);
        lists.draw(FOR_YOU, for_you, canvas);
        lists.draw(PLAYING, playing, canvas);
        let selected = lists.selection().filter(|it| it.list == GAMES).map_or(0, |it| it.row);
        let kind = self::games()[selected];
        preview::draw(kind, example, cx.lang, canvas);
        top_ten(kind, cx).show(table, canvas);
        let items = news_items(cx);
        canvas.part(news, &items, |canvas| {
            // The oldest items are left out whole, rather than cut.
            let fits = |count: &usize| {
                wrapped(&items[..*count], inner(news).width).len() <= inner(news).height.into()
            };
            let items = &items[..(1..=items.len()).rev().find(fits).unwrap_or(1)];
            canvas.render(news, Panel::of_text(text!(cx.lang, "page-news"), items, news));
        });
    }
}

fn game_list(cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let rows = (1..).zip(games()).map(|(number, kind)| {
        let start = StartCommand::Game(GameRequest::Ranked(kind));
        // A game that is picked with a key starts in its usual size. Only a typed number asks for one.
        let (about, action, purpose): (String, Action, _) = match kind {
            Kind::Field(..) => (size(kind), start.into(), Purpose::Solo),
            Kind::Hunt => (text!(lang, "screen-five-diamonds").into(), start.into(), Purpose::Solo),
            Kind::Championship(_) => {
                let ask = Command::Choice(number).into();
                (text!(lang, "screen-five-boards").into(), ask, Purpose::Solo)
            }
            Kind::Duel(_) => {
                let opponents = Dialog::Opponents(kind).into();
                (text!(lang, "screen-by-turns").into(), opponents, Purpose::Duel)
            }
        };
        let best = match cx.memory.best(kind) {
            Some(rating) if kind.is_duel() => rating.to_string(),
            Some(best) => text!(lang, "screen-best", best),
            None => String::new(),
        };
        let cells = [faint(number), strong(game_name(kind, lang)), faint(about), plain(best)];
        let mut row = Row::cells(cells).on_enter(action);
        let form = Dialog::NewGame(Draft { kind, purpose });
        row.more = Some((text!(lang, "screen-options"), form.into()));
        row
    });
    const COLUMNS: &[Column] = &[Column::Right, Column::Title, Column::Extra, Column::Right];
    List::table(text!(lang, "page-play"), COLUMNS, rows)
}

fn for_you(cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let mut rows = Vec::from_iter(rows::invitation(cx));
    let review =
        |id| Row::button(text!(lang, "screen-review-given-up"), StudyCommand::Review(Some(id)));
    rows.extend(cx.memory.given_up.map(review));
    rows.extend(cx.memory.offers.iter().map(|offer| challenge(offer, cx)));
    let tournaments = cx.memory.lobby.iter().flat_map(|lobby| &lobby.tournaments);
    rows.extend(tournaments.filter(|it| it.is_open).take(MAX_RACES).map(|it| {
        let name = format!("{} {}", text!(lang, "page-tournament"), it.code);
        let cells = [
            plain(name),
            faint(format_name(it.format, lang)),
            faint(text!(lang, "page-player-count", count = it.rows.len())),
        ];
        rows::into_tournament(Row::cells(cells), it, cx)
    }));
    let races = cx.memory.lobby.iter().flat_map(|lobby| &lobby.races);
    rows.extend(races.filter(|race| !race.is_locked).take(MAX_RACES).map(|race| {
        let name = format!("{} {}", text!(lang, "page-race"), race.code);
        let state = match race.phase {
            Phase::Over => phase(race, lang),
            _ => text!(lang, "race-racers", count = race.headcount()),
        };
        let cells = [plain(name), faint(game_name(race.kind, lang)), faint(state)];
        rows::into_race(Row::cells(cells), race)
    }));
    rows.extend(rows::register(cx));
    rows.push(rows::language(lang).with_id(0));
    List::table(text!(lang, "screen-for-you"), &[Column::Title, Column::Left, Column::Extra], rows)
}

fn challenge(offer: &Offer, cx: &Context<'_>) -> Row {
    let lang = cx.lang;
    let state = match offer.own {
        Try::Over => text!(lang, "page-played").into(),
        Try::Untried | Try::Playing => time_left(offer.left, lang.into()),
    };
    Row::cells([
        plain(challenge_name(offer, lang)),
        faint(game_name(offer.kind, lang)),
        faint(state),
    ])
    .on_enter(Dialog::Challenge(Box::new(offer.clone())))
}

/// A duel has ratings in place of a top ten, and those are on the tab of the scores.
fn top_ten(kind: Kind, cx: &Context<'_>) -> List {
    let lang = cx.lang;
    if kind.is_duel() {
        return List::new(text!(lang, "page-ratings"), []).or_else(text!(lang, "page-rating-tip"));
    }
    let heading = text!(lang, "page-top-ten");
    let mut tables = cx.memory.lobby.iter().flat_map(|lobby| &lobby.top_tens);
    let list = match tables.find(|table| table.kind == kind) {
        Some(table) => rows::top_ten(heading.into(), table, None, cx),
        None => List::new(heading, []).or_else(text!(lang, "page-no-results")),
    };
    List { note: game_name(kind, lang).into(), ..list }
}

fn news_items(cx: &Context<'_>) -> Vec<Passage> {
    let lang = cx.lang;
    let news = cx.memory.lobby.iter().flat_map(|lobby| &lobby.news);
    let item = |news: &News| match news {
        News::FirstPlace { name, table, score, .. } => (
            theme::PLAIN,
            text!(lang, "page-news-first-place", name, game = title(*table, lang), score),
        ),
        News::RaceOpen { name, code, .. } => {
            (theme::PLAIN, text!(lang, "screen-news-race", name, code))
        }
        News::TournamentOpen { name, code, .. } => {
            (theme::PLAIN, text!(lang, "screen-news-tournament", name, code))
        }
        News::Announcement { message } => {
            (theme::ACCENT, text!(lang, "page-news-announcement", text = message))
        }
    };
    let mut items = Vec::from_iter(news.filter(|_| cx.state.preferences.options.news).map(item));
    items.push((theme::FAINT, text!(lang, "menu-welcome").into()));
    items
}
