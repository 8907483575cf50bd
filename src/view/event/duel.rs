//! Events of a duel, and of finding an opponent.

use std::sync::Arc;

use serde::Serialize;

use crate::game::{Ending, Kind, Outcome, Seen};
use crate::ids::PlayerId;
use crate::matches::Presence;
use crate::matches::duel::{Cause, Closure};
use crate::players::Name;
use crate::view::text::{Describe, Digger, Placement, Tone, Writer, fact, say, title};

/// # Duels
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum DuelEvent {
    /// You wait for any opponent.
    SeekingDuel {
        #[serde(skip)]
        kind: Kind,
    },
    /// You have invited a player, and wait for the answer.
    InvitationSent {
        /// That player's name.
        name: Name,
        #[serde(skip)]
        kind: Kind,
    },
    /// A player invites you to a duel. `duel #ID` accepts, and `duel no` declines.
    Invited {
        /// The id that `duel #ID` takes.
        player_id: PlayerId,
        /// That player's name.
        name: Name,
        /// The duel's board.
        table: Kind,
        /// The time that you have to answer.
        seconds_left: u64,
        /// Whether `duel NAME` would be read as something else, so that accepting takes the id.
        #[serde(skip)]
        needs_id: bool,
    },
    /// The invitation to you no longer stands.
    InvitationLapsed,
    /// You have declined an invitation.
    Declined,
    /// Your duel's room has closed, and you are back at the menu.
    DuelClosed {
        /// Why it has closed.
        reason: Closure,
    },
    /// Follows the board, and tells whose turn it is.
    #[serde(skip)]
    Turn { seen: Arc<Seen>, digger: Digger, opponent: Arc<Name> },
    /// The opponent has dug a cell.
    OpponentDig {
        #[serde(skip)]
        name: Name,
        #[serde(flatten)]
        outcome: Outcome,
        /// Whether the server dug at random, since the time ran out.
        late: bool,
    },
    /// Your dig is soon made at random. This comes 10 s before.
    Hurry {
        /// The time that you have left.
        seconds_left: u64,
    },
    /// Your time has run out, and the server has dug for you.
    DugAtRandom {
        /// How many more late digs in a row lose the duel.
        left: u8,
    },
    /// The opponent has dropped, come back or left.
    OpponentIs {
        #[serde(skip)]
        name: Name,
        /// Where the opponent is now.
        presence: Presence,
    },
    /// The opponent's name has changed. The message's `duel` has the new one.
    OpponentRenamed {
        #[serde(skip)]
        name: Name,
    },
    /// A yes to `confirm` would give up your duel.
    LeavingDuel,
    /// The duel has ended. This follows `finished`.
    DuelEnded {
        #[serde(skip)]
        opponent: Name,
        /// How it ended for you.
        result: Ending,
        /// What has decided it.
        cause: Cause,
        /// How many duels each of the two has won since they met.
        #[serde(skip)]
        wins: [u32; 2],
    },
    /// You have asked for a rematch.
    RematchAsked {
        #[serde(skip)]
        name: Name,
    },
    /// The opponent has asked for a rematch.
    RematchWanted {
        #[serde(skip)]
        name: Name,
    },
    /// Your request for a rematch has had no answer for a minute.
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
