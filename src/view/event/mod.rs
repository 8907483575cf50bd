//! What a session tells its player.
//!
//! Each subject's events are declared once, in a file of their own. serde derives their JSON from
//! that declaration: the variant's name is the `event`, and its fields are the object's. Their text
//! and tone are in the same file. Programs rely on the names.
//!
//! The doc comments become docs/reference/events.md, under the heading that each subject's own
//! comment starts with. They are written for a program's author, and "you" is the player.

mod account;
mod challenge;
mod coach;
mod dialogue;
mod duel;
mod game;
mod host;
mod news;
mod race;
mod score;
mod setting;
mod tournament;
mod watch;

use serde::Serialize;

pub use account::AccountEvent;
pub use challenge::ChallengeEvent;
pub use coach::CoachEvent;
pub use dialogue::{DialogueEvent, Farewell};
pub use duel::DuelEvent;
pub use game::GameEvent;
pub use host::HostEvent;
pub use race::RaceEvent;
pub use score::ScoreEvent;
pub use setting::SettingEvent;
pub use tournament::TournamentEvent;
pub use watch::WatchEvent;

use super::error::CommandError;
use super::text::{Describe, Placement, Tone, Writer};
use crate::game::Outcome;
use crate::hall::News;

/// Declares `Event` with a variant for each subject, to which the subject's own type converts.
macro_rules! subjects {
    ($($(#[$attribute:meta])* $subject:ident($event:ty),)+) => {
        #[derive(Clone, Debug, Serialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(untagged)]
        pub enum Event {
            $($(#[$attribute])* $subject($event)),+
        }

        impl Event {
            fn subject(&self) -> &dyn Describe {
                match self {
                    $(Self::$subject(event) => event),+
                }
            }
        }

        $(impl From<$event> for Event {
            fn from(event: $event) -> Self {
                Self::$subject(event)
            }
        })+
    };
}

subjects! {
    Dialogue(DialogueEvent),
    Setting(SettingEvent),
    Account(AccountEvent),
    Game(GameEvent),
    Score(ScoreEvent),
    Challenge(ChallengeEvent),
    Race(RaceEvent),
    Duel(DuelEvent),
    Tournament(TournamentEvent),
    Watch(WatchEvent),
    Coach(CoachEvent),
    Host(HostEvent),
    News(News),
    /// In JSON, an error is a field of the message and no event.
    #[serde(skip)]
    Error(CommandError),
}

impl Event {
    /// What the player's own dig or step has found, if this event tells of one.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Game(GameEvent::Dig(outcome) | GameEvent::Step { outcome, .. }) => Some(*outcome),
            _ => None,
        }
    }
}

impl Describe for Event {
    fn describe(&self, out: &mut Writer<'_>) {
        if let Self::News(_) = self {
            // The star sets news apart from the lines of the reply that it comes with.
            out.put(format_args!("* "));
        }
        self.subject().describe(out);
    }

    fn tone(&self) -> Tone {
        self.subject().tone()
    }

    fn placement(&self) -> Placement {
        self.subject().placement()
    }
}
