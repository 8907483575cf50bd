//! Events of the dialogue itself: its start and end, help, and waits for the disk.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use crate::command::Topic;
use crate::hall::Refusal;
use crate::view::text::{Describe, Placement, Tone, Writer, clock, menu_items, say};

/// # The connection
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum DialogueEvent {
    /// The server greets you. This is the first event on a WebSocket.
    Welcome {
        /// The host's message of the day, or null.
        motd: Option<Arc<str>>,
    },
    /// You are shown the menu.
    Menu,
    /// You are shown a page of the help, which is in `text`.
    Help {
        /// The page's topic.
        topic: Topic,
    },
    /// You have answered no, and nothing has changed.
    Cancelled,
    /// The connection is about to be closed as idle. Any line keeps it open.
    Idle {
        /// The time until it closes.
        seconds_left: u64,
    },
    /// Your player has logged in on another connection, or your game was resumed there.
    TakenOver,
    /// The disk has not answered. The server keeps trying, and the rest of the reply follows as
    /// news.
    NotYetStored,
    /// The disk has answered after `not_yet_stored`. The host's `rename`, `remove`, `undo`, `clear`
    /// and `restore` get their own event instead.
    NowStored,
    /// The server stops, and the disk may not have your game. This comes with a `farewell`, in
    /// place of `resume_code`.
    NotKept,
    /// The server is about to close the connection.
    Farewell {
        /// Why it closes.
        reason: Farewell,
    },
}

impl Describe for DialogueEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::Welcome { motd } => {
                say!(out, "menu-welcome");
                if let Some(motd) = motd {
                    out.paragraph(format_args!("{motd}"));
                }
                out.out.push('\n');
            }
            Self::Menu => {
                for (number, (name, about)) in (1..).zip(menu_items(out.lang)) {
                    out.line(format_args!("  {number}  {name:14}{about}"));
                }
                out.out.push('\n');
                out.menu_tips();
            }
            Self::Help { topic } => out.help(*topic),
            Self::Cancelled => say!(out, "event-cancelled"),
            Self::Idle { seconds_left } => {
                say!(out, "event-idle", left = clock(Duration::from_secs(*seconds_left)))
            }
            Self::TakenOver => say!(out, "event-taken-over"),
            Self::NotYetStored => say!(out, "event-not-yet-stored"),
            Self::NowStored => say!(out, "event-now-stored"),
            Self::NotKept => say!(out, "event-not-kept"),
            Self::Farewell { reason } => match reason {
                Farewell::Quit => say!(out, "farewell-quit"),
                Farewell::Idle => say!(out, "farewell-idle"),
                Farewell::Kicked => say!(out, "farewell-kicked"),
                Farewell::Banned => out.refusal(Refusal::Banned),
                Farewell::Shutdown => out.refusal(Refusal::Closing),
            },
        }
    }

    fn tone(&self) -> Tone {
        match self {
            Self::Idle { .. } => Tone::Notable,
            _ => Tone::Plain,
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::Help { .. } => Placement::Text,
            Self::Menu | Self::Cancelled => Placement::Drawn,
            _ => Placement::Message,
        }
    }
}

/// Why the server ends a connection. The name is also the `reason` in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Farewell {
    /// You have sent `quit`.
    Quit,
    /// You have sent nothing for too long.
    Idle,
    /// The host has put you off the server.
    Kicked,
    /// The host has banned your address.
    Banned,
    /// The server is shutting down.
    Shutdown,
}

impl Farewell {
    /// Whether the player's game, or their seat in a room, waits for them.
    pub fn keeps_place(self) -> bool {
        matches!(self, Self::Idle | Self::Shutdown)
    }

    pub fn is_expulsion(self) -> bool {
        matches!(self, Self::Kicked | Self::Banned)
    }
}
