//! The host's desk, from which the console and the shell give commands. Nothing is played there.

use super::Behaviour;
use crate::command::{
    Command, HostCommand, ListCommand, ParseError, Preference, StartCommand, Topic, Verb, View,
};
use crate::session::context::{Context, Done};
use crate::session::handlers::{rooms, tournaments};
use crate::view::error::HostError;
use crate::view::event::{DialogueEvent, RaceEvent, TournamentEvent};

pub struct Desk;

impl Behaviour for Desk {
    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        match command {
            Command::Start(StartCommand::Race(kind)) => {
                Some(rooms::open(*kind, cx).and_then(|room| {
                    cx.wait_for_journal();
                    cx.answer(RaceEvent::RaceCode { code: room.code })
                }))
            }
            Command::Start(StartCommand::Tournament(plan)) => {
                Some(tournaments::open(*plan, cx).and_then(|room| {
                    cx.wait_for_journal();
                    cx.answer(TournamentEvent::TournamentCode { code: room.code })
                }))
            }
            Command::List(ListCommand::Help(Topic::Commands)) => {
                Some(cx.answer(DialogueEvent::Help { topic: Topic::Admin }))
            }
            // The desk does not remember what it has shown.
            Command::Host(HostCommand::RemoveRank(None, _)) => {
                Some(Err(ParseError::Incomplete(Verb::Remove).into()))
            }
            Command::Host(_)
            | Command::InRoom(..)
            | Command::Clear(_)
            | Command::Restore(_)
            | Command::OpenChallenge(_) => None,
            // The desk is nobody, so it has no results of its own.
            Command::List(ListCommand::Me(_) | ListCommand::History(None, _)) => {
                Some(Err(HostError::NotAHostCommand.into()))
            }
            Command::List(_) => None,
            // Only `treasured top` stays at the desk for longer than one command.
            Command::Quit
            | Command::Set(
                Preference::Lang(_)
                | Preference::Color(_)
                | Preference::Keys(_)
                | Preference::Glyphs(_),
            ) if cx.caller.view == View::Screen => None,
            _ => Some(Err(HostError::NotAHostCommand.into())),
        }
    }
}
