//! The tab of the players who are here.

use super::{Heading, Page};
use crate::command::{Command, ListCommand};
use crate::hall::Presence;
use crate::locale::text;
use crate::view::event::{Event, WatchEvent};
use crate::view::protocol::PlayerList;
use crate::view::screen::action::Tab;
use crate::view::screen::context::Context;
use crate::view::screen::rows::{self, PLAYER_COLUMNS, by_id};
use crate::view::screen::ui::List;
use crate::view::state::ViewState;

#[derive(Default)]
pub struct PlayersPage {
    players: Option<PlayerList>,
}

impl Page for PlayersPage {
    fn tab(&self) -> Option<Tab> {
        Some(Tab::Players)
    }

    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        text!(cx.lang, "page-players").into()
    }

    fn take(&mut self, event: &Event, _: &ViewState) -> bool {
        let Event::Watch(WatchEvent::Who(players)) = event else { return false };
        self.players = Some(players.clone());
        true
    }

    fn refresh(&self, _: &Context<'_>) -> Vec<Command> {
        let page = self.players.as_ref().map_or(1, |players| players.page.number);
        vec![Command::List(ListCommand::Who(page))]
    }

    fn lists(&self, cx: &Context<'_>) -> Vec<List> {
        let Some(PlayerList { page, with_addresses, .. }) = &self.players else {
            return Vec::new();
        };
        let row = |presence: &Presence| {
            let mut note = by_id(presence.who.id);
            if *with_addresses {
                note += &format!(" {}", presence.who.peer.ip());
            }
            rows::player(presence, note, cx)
        };
        let heading = text!(cx.lang, "who-heading", total = page.total);
        let mut list = List::table(heading, PLAYER_COLUMNS, page.items.iter().map(row));
        rows::add_paging(&mut list, 0, page, |it| Command::List(ListCommand::Who(it)), cx.lang);
        vec![List { flow_width: Some(60), ..list }]
    }
}
