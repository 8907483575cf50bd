//! Events of a duel, and of finding an opponent.

use std::sync::Arc;

use serde::Serialize;

use crate::game::{Ending, Kind, Outcome, Seen};
use crate::ids::PlayerId;
use crate::matches::Presence;
use crate::matches::duel::{Cause, Closure};
use crate::players::Name;
use crate::view::text::{Describe, Digger, Placement, Tone, Writer, fact, say, title};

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
            Self::DuelClosed { reason } => match reason {
                Closure::Declined => say!(out, "duel-declined"),
                Closure::Unanswered => say!(out, "duel-unanswered"),
                Closure::Withdrawn => say!(out, "duel-withdrawn"),
                Closure::Deserted | Closure::TakenOver => say!(out, "duel-deserted"),
            },
            Self::Turn { seen, digger, opponent } => out.turn(seen, digger, opponent),
            Self::OpponentDig { name, outcome, late } => {
                if *late {
                    say!(out, "duel-opponent-late", name);
                }
                let cell = outcome.cell();
                match outcome.clue() {
                    Some(clue) => fact!(out, "page-their-miss", name, cell, clue),
                    None => fact!(out, "page-their-treasure", name, cell),
                }
            }
            Self::Hurry { seconds_left } => say!(out, "duel-hurry", seconds = seconds_left),
            Self::DugAtRandom { left: 1 } => say!(out, "duel-late-last"),
            Self::DugAtRandom { .. } => say!(out, "duel-late"),
            Self::OpponentIs { name, presence } => match presence {
                Presence::Here => say!(out, "page-opponent-here", name),
                Presence::Away => say!(out, "page-opponent-away", name),
                Presence::Left => say!(out, "page-opponent-left", name),
            },
            Self::OpponentRenamed { name } => say!(out, "duel-opponent-renamed", name),
            Self::LeavingDuel => say!(out, "duel-leaving"),
            Self::DuelEnded { opponent: name, result, cause, wins: [own, other] } => {
                match (result, cause) {
                    (Ending::Won, Cause::Treasures) => say!(out, "page-won-by-treasures", name),
                    (Ending::Won, Cause::Time) => say!(out, "page-won-by-time", name),
                    (Ending::Won, Cause::Left) => say!(out, "page-won-by-leaving", name),
                    (Ending::Won, Cause::Limit) => say!(out, "duel-won-by-limit", name),
                    (Ending::Lost, Cause::Limit) => say!(out, "duel-lost-by-limit", name),
                    (Ending::Lost, Cause::Treasures) => say!(out, "page-lost-by-treasures", name),
                    (Ending::Lost, Cause::Time) => say!(out, "page-lost-by-time", name),
                    (Ending::Lost, Cause::Left) => say!(out, "page-lost-by-leaving", name),
                }
                if own + other > 1 {
                    say!(out, "page-duels-won", own, other);
                }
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
            Self::LeavingDuel => Placement::Question,
            _ => Placement::Message,
        }
    }
}
