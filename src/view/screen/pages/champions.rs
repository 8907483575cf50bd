//! The past tournaments and series. A row opens its final table.

use super::{Heading, Page};
use crate::command::{Command, ListCommand};
use crate::locale::text;
use crate::view::event::{Event, TournamentEvent};
use crate::view::protocol::Champions;
use crate::view::screen::context::Context;
use crate::view::screen::rows::{self, faint, plain, strong};
use crate::view::screen::ui::{Column, List, Row};
use crate::view::state::ViewState;
use crate::view::text::final_title;

#[derive(Default)]
pub struct ChampionsPage {
    champions: Option<Box<Champions>>,
}

impl Page for ChampionsPage {
    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        text!(cx.lang, "page-champions").into()
    }

    fn take(&mut self, event: &Event, _: &ViewState) -> bool {
        match event {
            Event::Tournament(TournamentEvent::Champions(it)) if it.code.is_none() => {
                self.champions = Some(it.clone())
            }
            _ => return false,
        }
        true
    }

    fn lists(&self, cx: &Context<'_>) -> Vec<List> {
        let lang = cx.lang;
        let Some(Champions { finals, .. }) = self.champions.as_deref() else { return Vec::new() };
        let rows = finals.items.iter().map(|(day, past)| {
            let table = &past.table;
            let champion = table.champion().map_or(faint("-"), |row| strong(&row.name));
            let players = text!(lang, "page-player-count", count = past.players);
            Row::cells([
                plain(table.code),
                champion,
                plain(final_title(table, lang)),
                faint(day),
                faint(players),
            ])
            .on_enter(ListCommand::Champions(Some(table.code), 1))
        });
        use Column::{Extra, Left, Name};
        let mut list =
            List::table(text!(lang, "page-champions"), &[Left, Name, Extra, Extra, Extra], rows)
                .or_else(text!(lang, "page-no-champions"));
        rows::add_paging(
            &mut list,
            0,
            finals,
            |page| Command::List(ListCommand::Champions(None, page)),
            lang,
        );
        vec![list]
    }
}
