//! The tab for races, tournaments and duels.

use std::sync::Arc;

use ratatui_core::layout::Constraint::Fill;
use ratatui_core::layout::{Layout, Rect};

use super::{Heading, Page, is_roomy};
use crate::command::ListCommand;
use crate::game::{Kind, Variant};
use crate::hall::Doing;
use crate::locale::text;
use crate::matches::Format;
use crate::matches::race::Standings;
use crate::view::event::{Event, RaceEvent, WatchEvent};
use crate::view::screen::action::{Action, Dialog, Draft, Field, Purpose, Tab};
use crate::view::screen::context::Context;
use crate::view::screen::rows::{self, PLAYER_COLUMNS, faint, plain, strong};
use crate::view::screen::ui::{Canvas, Column, List, Lists, Row, theme};
use crate::view::state::ViewState;
use crate::view::text::{format_name, phase, stage, title};

const ROOMS: usize = 0;
const TOURNAMENTS: usize = 1;
const DUELS: usize = 2;

#[derive(Default)]
pub struct TogetherPage {
    races: Vec<Arc<Standings>>,
}

impl Page for TogetherPage {
    fn tab(&self) -> Option<Tab> {
        Some(Tab::Together)
    }

    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        text!(cx.lang, "screen-together").into()
    }

    fn take(&mut self, event: &Event, _: &ViewState) -> bool {
        match event {
            Event::Race(RaceEvent::Races(page)) => self.races.clone_from(&page.items),
            Event::Watch(WatchEvent::Lobby(lobby)) => self.races.clone_from(&lobby.races),
            _ => return false,
        }
        true
    }

    fn lists(&self, cx: &Context<'_>) -> Vec<List> {
        vec![self.rooms(cx), tournaments(cx), duels(cx)]
    }

    fn draw(&mut self, lists: &Lists, area: Rect, _: &Context<'_>, canvas: &mut Canvas<'_>) {
        if !is_roomy(canvas) {
            return lists.draw_focused(area, canvas);
        }
        let [rooms, tournaments, duels] = match area.width {
            ..130 => Layout::vertical([Fill(1); 3]).areas(area),
            _ => {
                let [left, duels] = Layout::horizontal([Fill(3), Fill(2)]).areas(area);
                let [rooms, tournaments] = Layout::vertical([Fill(1); 2]).areas(left);
                [rooms, tournaments, duels]
            }
        };
        lists.draw(ROOMS, rooms, canvas);
        lists.draw(TOURNAMENTS, tournaments, canvas);
        lists.draw(DUELS, duels, canvas);
    }
}

impl TogetherPage {
    fn rooms(&self, cx: &Context<'_>) -> List {
        let lang = cx.lang;
        let mut rows = Vec::from_iter(self.races.iter().map(|race| {
            let racers = text!(lang, "race-racers", count = race.headcount());
            let state =
                if race.is_locked { text!(lang, "page-locked").into() } else { phase(race, lang) };
            let opener = race.opener.as_ref().map(plain).unwrap_or_default();
            let cells = [
                strong(race.code),
                plain(title(race.kind, lang)),
                faint(state),
                faint(racers),
                opener,
            ];
            rows::into_race(Row::cells(cells), race)
        }));
        let draft = Draft { kind: Kind::default_field(Variant::Dig), purpose: Purpose::Race };
        rows.push(Row::button(text!(lang, "page-open-race"), Dialog::NewGame(draft)));
        rows.push(Row::button(text!(lang, "page-have-code"), Dialog::Text(Field::Code)));
        const COLUMNS: &[Column] =
            &[Column::Left, Column::Title, Column::Extra, Column::Extra, Column::Extra];
        List::table(text!(lang, "page-races"), COLUMNS, rows)
            .with_intro(theme::FAINT, text!(lang, "page-race-about"))
    }
}

fn tournaments(cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let open = cx.memory.lobby.iter().flat_map(|lobby| &lobby.tournaments);
    let mut rows = Vec::from_iter(open.map(|it| {
        let players = text!(lang, "page-player-count", count = it.rows.len());
        let cells = [
            strong(it.code),
            plain(format_name(it.format, lang)),
            faint(stage(it, lang)),
            faint(players),
        ];
        rows::into_tournament(Row::cells(cells), it, cx)
    }));
    let draft =
        Draft { kind: Kind::USUAL_DUEL, purpose: Purpose::Tournament(Format::Knockout, None) };
    rows.push(Row::button(text!(lang, "page-open-tournament"), Dialog::NewGame(draft)));
    rows.push(Row::button(text!(lang, "page-champions"), ListCommand::Champions(None, 1)));
    const COLUMNS: &[Column] = &[Column::Left, Column::Title, Column::Extra, Column::Extra];
    List::table(text!(lang, "page-tournaments"), COLUMNS, rows)
        .with_intro(theme::FAINT, text!(lang, "page-tournament-about"))
}

fn duels(cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let mut rows = Vec::from_iter(rows::invitation(cx));
    rows.push(Row::button(
        text!(lang, "screen-find-opponent"),
        Dialog::Opponents(Kind::USUAL_DUEL),
    ));
    rows.push(Row::button(text!(lang, "page-invite-somebody"), Action::ShowTab(Tab::Players)));
    let playing = cx.memory.lobby.iter().flat_map(|lobby| &lobby.playing);
    let duellists = playing.filter(|presence| matches!(presence.doing, Doing::Duelling { .. }));
    rows.extend(duellists.map(|presence| rows::player(presence, String::new(), cx)));
    List::table(text!(lang, "screen-duels"), PLAYER_COLUMNS, rows)
        .with_intro(theme::FAINT, text!(lang, "page-duel-about"))
}
