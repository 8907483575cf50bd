//! Events of a duel, and of finding an opponent.

use std::sync::Arc;

use serde::Serialize;

use crate::game::{Ending, Kind, Outcome, Seen};
use crate::ids::PlayerId;
use crate::matches::Presence;
use crate::matches::duel::{Cause, Closure};
use crate::players::Name;
use crate::view::text::Digger;
use crate::view::text::{Describe, Placement, Tone, Writer, say, title};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum DuelEvent {
    SeekingDuel {
        #[serde(skip)]
        kind: Kind,
    },
    InvitationSent {
        name: Name,
        #[serde(skip)]
        kind: Kind,
    },
    Invited {
        player_id: PlayerId,
        name: Name,
        table: Kind,
        seconds_left: u64,
        /// Whether `duel NAME` would be read as something else, so that accepting takes the id.
        #[serde(skip)]
        needs_id: bool,
    },
    InvitationLapsed,
    Declined,
    DuelClosed {
        reason: Closure,
    },
    /// Follows the board, and tells whose turn it is.
    #[serde(skip)]
    Turn {
        seen: Arc<Seen>,
        digger: Digger,
        opponent: Arc<Name>,
    },
    /// A late dig is one that the server has made at random, since the time ran out.
    OpponentDig {
        #[serde(skip)]
        name: Name,
        #[serde(flatten)]
        outcome: Outcome,
        late: bool,
    },
    Hurry {
        seconds_left: u64,
    },
    /// The player may be late `left` more times in a row, and loses by the last of those.
    DugAtRandom {
        left: u8,
    },
    OpponentIs {
        #[serde(skip)]
        name: Name,
        presence: Presence,
    },
    OpponentRenamed {
        #[serde(skip)]
        name: Name,
    },
    LeavingDuel,
    DuelEnded {
        #[serde(skip)]
        opponent: Name,
        result: Ending,
        cause: Cause,
        /// How many duels each of the two has won since they met.
        #[serde(skip)]
        wins: [u32; 2],
    },
    RematchAsked {
        #[serde(skip)]
        name: Name,
    },
    RematchWanted {
        #[serde(skip)]
        name: Name,
    },
    RematchLapsed {
        #[serde(skip)]
        name: Name,
    },
}

impl Describe for DuelEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::SeekingDuel { kind } => out.seeking_duel(*kind),
            Self::InvitationSent { name, kind } => out.invitation_sent(name, *kind),
            Self::Invited { player_id, name, table, needs_id, .. } => {
                let whom = if *needs_id { format!("#{player_id}") } else { name.to_string() };
                say!(out, "duel-invited", name, whom, game = title(*table, out.lang));
            }
            Self::InvitationLapsed => say!(out, "duel-invitation-lapsed"),
            Self::Declined => say!(out, "duel-you-declined"),
            Self::DuelClosed { reason } => out.duel_closed(*reason),
            Self::Turn { seen, digger, opponent } => out.turn(seen, digger, opponent),
            Self::OpponentDig { name, outcome, late } => out.opponent_dug(name, *outcome, *late),
            Self::Hurry { seconds_left } => say!(out, "duel-hurry", seconds = seconds_left),
            Self::DugAtRandom { left: 1 } => say!(out, "duel-late-last"),
            Self::DugAtRandom { .. } => say!(out, "duel-late"),
            Self::OpponentIs { name, presence } => out.opponent_is(name, *presence),
            Self::OpponentRenamed { name } => say!(out, "duel-opponent-renamed", name),
            Self::LeavingDuel => say!(out, "duel-leaving"),
            Self::DuelEnded { opponent, result, cause, wins } => {
                out.duel_ended(opponent, *result, *cause, *wins)
            }
            Self::RematchAsked { name } => say!(out, "page-rematch-asked", name),
            Self::RematchWanted { name } => say!(out, "page-rematch-wanted", name),
            Self::RematchLapsed { name } => say!(out, "duel-rematch-lapsed", name),
        }
    }

    fn tone(&self) -> Tone {
        match self {
            Self::Hurry { .. } | Self::DugAtRandom { .. } => Tone::Bad,
            Self::DuelEnded { .. } => Tone::Strong,
            Self::Invited { .. } | Self::RematchWanted { .. } => Tone::Notable,
            _ => Tone::Plain,
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::SeekingDuel { .. } | Self::InvitationSent { .. } | Self::Turn { .. } => {
                Placement::Drawn
            }
            Self::DuelEnded { .. } => Placement::Result,
            _ => Placement::Message,
        }
    }
}
