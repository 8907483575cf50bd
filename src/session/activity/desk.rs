//! The host's desk, from which the console and the shell give commands. Nothing is played there.

use super::{Activity, ActivityView};
use crate::session::command::{Command, HostCommand, ParseError, Topic, Verb};
use crate::session::context::Context;
use crate::session::{CommandError, Done, Event, Prompt, starting};

pub struct Desk;

impl Activity for Desk {
    fn prompt(&self) -> Prompt {
        Prompt::Menu
    }

    fn sight(&self) -> ActivityView {
        ActivityView::MENU
    }

    fn show(&mut self, _: &mut Context<'_>) {}

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        use Command as C;
        match command {
            C::OpenRace(kind) => Some(starting::open_room(*kind, cx).map(|room| {
                cx.wait_for(cx.hall.journal.receipt());
                cx.tell(Event::RaceCode(room.code));
            })),
            C::Help(Topic::Commands) => Some(cx.answer(Event::Help(Topic::Admin))),
            // The desk does not remember what it has shown.
            C::Host(HostCommand::RemoveRank(None, _)) => {
                Some(Err(CommandError::ParseError(ParseError::Incomplete(Verb::Remove))))
            }
            C::Host(_) | C::InRoom(..) | C::Clear(_) | C::Restore(_) | C::OpenChallenge(_) => None,
            C::Who(_) | C::Races(_) | C::Challenges(_) | C::StandingsOf(..) | C::Help(_) => None,
            C::Scores(_) | C::AllScores(_) | C::Ranking(_) | C::History(Some(_), _) => None,
            _ => Some(Err(CommandError::NotAHostCommand)),
        }
    }
}
