//! The tab of the open challenges, and the page of one challenge's table.

use super::{Heading, Page};
use crate::command::{Command, ListCommand};
use crate::game::{Kind, Variant};
use crate::locale::text;
use crate::matches::challenge::{ChallengeTable, Offer, Try, TryRow, USUAL_TIME};
use crate::paging;
use crate::view::event::{ChallengeEvent, Event, GameEvent};
use crate::view::screen::action::{Dialog, Draft, Field, Purpose, Tab};
use crate::view::screen::context::Context;
use crate::view::screen::rows::{self, RANKING_COLUMNS, faint, plain, strong};
use crate::view::screen::ui::{Column, List, Row, theme};
use crate::view::state::ViewState;
use crate::view::text::{
    Writer, challenge_game, challenge_name, challenge_phase, own_progress, time_left, try_result,
};

#[derive(Default)]
pub struct ChallengesPage {
    offers: Option<paging::Page<Offer>>,
}

impl Page for ChallengesPage {
    fn tab(&self) -> Option<Tab> {
        Some(Tab::Challenges)
    }

    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        text!(cx.lang, "page-challenges").into()
    }

    fn take(&mut self, event: &Event, _: &ViewState) -> bool {
        let Event::Challenge(ChallengeEvent::Challenges(offers)) = event else { return false };
        self.offers = Some(offers.clone());
        true
    }

    fn refresh(&self, _: &Context<'_>) -> Vec<Command> {
        let page = self.offers.as_ref().map_or(1, |offers| offers.number);
        vec![Command::List(ListCommand::Challenges(page))]
    }

    fn lists(&self, cx: &Context<'_>) -> Vec<List> {
        let lang = cx.lang;
        let row = |offer: &Offer| {
            let state = match (offer.own, offer.games) {
                (Try::Untried, None) => text!(lang, "page-one-try").into(),
                _ => own_progress(offer, lang.into()),
            };
            let cells = [
                strong(challenge_name(offer, lang)),
                faint(state),
                plain(challenge_game(offer, lang)),
                faint(time_left(offer.left, lang.into())),
                faint(offer.code),
            ];
            Row::cells(cells).on_enter(Dialog::Challenge(Box::new(offer.clone())))
        };
        const COLUMNS: &[Column] =
            &[Column::Title, Column::Left, Column::Extra, Column::Extra, Column::Extra];
        let offers = self.offers.iter().flat_map(|offers| &offers.items);
        let mut list = List::table(text!(lang, "page-challenges"), COLUMNS, offers.map(row))
            .with_intro(theme::FAINT, text!(lang, "page-challenge-about"));
        if let Some(offers) = &self.offers {
            rows::add_paging(
                &mut list,
                0,
                offers,
                |it| Command::List(ListCommand::Challenges(it)),
                lang,
            );
        }
        let kind = Kind::default_field(Variant::Dig);
        let form = match cx.state.is_registered {
            true => Dialog::NewGame(Draft { kind, purpose: Purpose::Challenge(USUAL_TIME, None) }),
            false => Dialog::Text(Field::Register(None)),
        };
        list.rows.push(Row::button(text!(lang, "page-open-challenge"), form));
        list.rows.push(Row::button(text!(lang, "page-have-code"), Dialog::Text(Field::Code)));
        vec![list]
    }
}

#[derive(Default)]
pub struct StandingsPage {
    table: Option<Box<ChallengeTable>>,
    /// What follows the table: the streak, the line to share, and the seed once it is no secret.
    notes: Vec<String>,
}

impl Page for StandingsPage {
    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        let game = self.table.as_ref().map(|table| table.offer.kind);
        Heading { game, ..text!(cx.lang, "page-challenge").into() }
    }

    fn take(&mut self, event: &Event, state: &ViewState) -> bool {
        match event {
            Event::Challenge(ChallengeEvent::ChallengeStandings(table)) => {
                *self = Self { table: Some(table.clone()), notes: Vec::new() };
            }
            Event::Challenge(ChallengeEvent::Streak { .. } | ChallengeEvent::Share { .. })
            | Event::Game(GameEvent::SameBoard(_)) => {
                self.notes.push(Writer::text_of(event, state.preferences.lang));
            }
            _ => return false,
        }
        true
    }

    fn lists(&self, cx: &Context<'_>) -> Vec<List> {
        let Some(ChallengeTable { offer, asker, rows, .. }) = self.table.as_deref() else {
            return Vec::new();
        };
        let lang = cx.lang;
        let row = |row: &TryRow| {
            let name =
                if row.is_program { rows::as_a_bot(&row.name) } else { row.name.to_string() };
            let rank = row.rank.map_or_else(|| faint("-"), rows::place);
            Row::cells([rank, plain(name), plain(try_result(row, offer, lang.into()))])
                .own_if(row.player == *asker)
                .on_enter(Dialog::PastGame(row.game, Some((row.player, row.name.clone()))))
        };
        let heading = challenge_name(offer, lang);
        let mut list = List::table(heading, RANKING_COLUMNS, rows.items.iter().map(row))
            .with_intro(
                theme::STRONG,
                format!("{} · {}", offer.code, challenge_phase(offer, lang.into())),
            )
            .or_else(text!(lang, "scoreboard-nobody-yet"));
        list.intro.extend(
            offer.games.map(|games| (theme::FAINT, text!(lang, "page-own-boards-about", games))),
        );
        list.intro.extend(self.notes.iter().map(|note| (theme::FAINT, note.clone())));
        let command = |page| Command::List(ListCommand::StandingsOf(offer.code.to_string(), page));
        rows::add_paging(&mut list, 0, rows, command, lang);
        vec![list]
    }
}
