//! What a session gives a view in answer to one command, or unasked.

use super::error::{AccountError, CommandError, GameError};
use super::event::{
    CoachEvent, DuelEvent, Event, GameEvent, RaceEvent, TournamentEvent, WatchEvent,
};
use super::state::Prompt;

#[derive(Clone, Debug)]
pub struct Reply {
    pub events: Vec<Event>,
    pub prompt: Prompt,
    /// This is false for what comes between commands, such as news or another player's move.
    pub asked: bool,
}

impl Reply {
    pub fn has_error(&self) -> bool {
        self.error().is_some()
    }

    pub fn error(&self) -> Option<&CommandError> {
        self.events.iter().find_map(|event| match event {
            Event::Error(error) => Some(error),
            _ => None,
        })
    }

    /// Whether this shows a game or a race going on, the wall, or the host's live screen.
    pub fn shows_play(&self) -> bool {
        self.events.iter().any(|event| {
            matches!(
                event,
                Event::Game(GameEvent::Board(_))
                    | Event::Tournament(TournamentEvent::RoundPaired { .. })
                    | Event::Watch(WatchEvent::Wall(_) | WatchEvent::Overview(_))
            ) || is_standings(event)
        })
    }

    /// Whether this is nothing but somebody's invitation.
    pub fn is_only_an_invitation(&self) -> bool {
        !self.asked && matches!(self.events[..], [Event::Duel(DuelEvent::Invited { .. })])
    }

    /// How many commands the line counts as against the rate limit.
    pub fn cost(&self) -> u32 {
        let cost = |event: &Event| match event {
            Event::Game(GameEvent::Dig(_) | GameEvent::Step { .. }) => 1,
            // A second try writes all the moves before it to the disk again. The cap keeps the
            // pause short enough that a page does not take the connection for dead.
            Event::Coach(
                CoachEvent::Retrying { number, .. } | CoachEvent::Puzzle { number, .. },
            ) => (number / 10).min(200),
            // This slows a guesser, and holds up no right code or key.
            Event::Error(
                CommandError::Game(GameError::WrongCode)
                | CommandError::Account(AccountError::WrongKey { .. } | AccountError::PassEnded),
            ) => 20,
            _ => 0,
        };
        self.events.iter().map(cost).sum::<u32>().max(1)
    }
}

pub(super) fn is_standings(event: &Event) -> bool {
    matches!(
        event,
        Event::Race(RaceEvent::Standings(_) | RaceEvent::RaceChanged { .. })
            | Event::Tournament(TournamentEvent::TournamentChanged)
    )
}
