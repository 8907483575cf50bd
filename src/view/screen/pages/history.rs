//! A player's past games.

use super::{Heading, Page};
use crate::command::{Command, ListCommand};
use crate::locale::{Lang, text};
use crate::view::event::{Event, ScoreEvent};
use crate::view::protocol::History;
use crate::view::screen::action::Dialog;
use crate::view::screen::context::Context;
use crate::view::screen::rows::{self, by_id, faint, plain, strong};
use crate::view::screen::ui::{Column, List, Row};
use crate::view::state::ViewState;
use crate::view::text::past_game_columns;

#[derive(Default)]
pub struct HistoryPage {
    history: Option<History>,
}

impl Page for HistoryPage {
    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        text!(cx.lang, "page-history").into()
    }

    fn take(&mut self, event: &Event, _: &ViewState) -> bool {
        let Event::Score(ScoreEvent::History(history)) = event else { return false };
        self.history = Some(history.clone());
        true
    }

    fn lists(&self, cx: &Context<'_>) -> Vec<List> {
        let heading = |it: &History| text!(cx.lang, "page-history-of", name = it.name);
        Vec::from_iter(self.history.iter().map(|it| list(heading(it), it, 0, cx.lang)))
    }
}

/// `index` is the list's place on its page.
pub fn list(heading: String, history: &History, index: usize, lang: Lang) -> List {
    let rows = history.games.items.iter().map(|(day, game)| {
        let [id, day, title, score, result, note] = past_game_columns(*day, game, lang.into());
        Row::cells([
            plain(title),
            strong(score),
            plain(result),
            faint(day),
            faint(note),
            faint(id.trim()),
        ])
        .on_enter(Dialog::PastGame(game.id, None))
    });
    use Column::{Extra, Right, Title};
    let mut list = List::table(heading, &[Title, Right, Extra, Extra, Extra, Extra], rows)
        .or_else(text!(lang, "page-no-games"));
    let command = |page| Command::List(ListCommand::History(Some(by_id(history.player)), page));
    rows::add_paging(&mut list, index, &history.games, command, lang);
    list
}
