//! Events about who is here, watching them, and replays.

use std::sync::Arc;

use serde::Serialize;

use crate::game::Kind;
use crate::hall::{Lobby, Overview, WatchEnd};
use crate::players::Name;
use crate::view::protocol::PlayerList;
use crate::view::text::{Describe, Placement, Writer, say, title};
use crate::view::wall::Wall;

/// # Watching and replays
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum WatchEvent {
    /// You are shown a page of the players who are here.
    Who(PlayerList),
    /// You now follow a player.
    Watching {
        /// The player's name.
        name: Name,
    },
    /// The player whom you follow is in a game.
    NowPlaying {
        /// The player's name.
        name: Name,
        /// The name of the game's table.
        table: Kind,
    },
    /// The player whom you follow has no game now.
    NotPlaying {
        /// The player's name.
        name: Name,
    },
    /// You can no longer follow a player.
    WatchEnded {
        /// The player's name.
        name: Name,
        /// Why the player cannot be watched.
        reason: WatchEnd,
    },
    /// A replay shows a move. The message's `game` has the board.
    Replay {
        #[serde(skip)]
        name: Name,
        #[serde(skip)]
        kind: Kind,
        /// The number of the move. The start is 0.
        #[serde(rename = "move")]
        at: usize,
        /// How many moves the game has.
        moves: usize,
    },
    /// A replay has opened, and `text` says how to step through it.
    ReplayKeys,
    /// Only the screen asks for the lobby, the wall and the overview, so they have no JSON and no text.
    #[serde(skip)]
    Lobby(Arc<Lobby>),
    #[serde(skip)]
    Wall(Box<Wall>),
    #[serde(skip)]
    Overview(Arc<Overview>),
}

impl Describe for WatchEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::Who(list) => out.who(&list.page, list.own, list.with_addresses),
            Self::Watching { name } => say!(out, "event-watching", name),
            Self::NowPlaying { name, table } => {
                say!(out, "event-now-playing", name, game = title(*table, out.lang))
            }
            Self::NotPlaying { name } => say!(out, "event-not-playing", name),
            Self::WatchEnded { name, reason } => {
                say!(out, "event-watch-ended", name);
                out.why_not_watchable(*reason);
            }
            Self::Replay { name, kind, at, moves } => {
                say!(out, "event-replaying", name, game = title(*kind, out.lang), at, of = moves)
            }
            Self::ReplayKeys => say!(out, "event-replay-keys"),
            Self::Lobby(_) | Self::Wall(_) | Self::Overview(_) => {}
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::WatchEnded { .. } => Placement::Message,
            _ => Placement::Drawn,
        }
    }
}
