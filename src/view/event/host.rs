//! Events that answer the host's commands.

use std::net::IpAddr;

use serde::Serialize;

use crate::hall::Stats;
use crate::matches::WallChoice;
use crate::players::Name;
use crate::view::protocol::Removal;
use crate::view::text::{Describe, Placement, Writer, fact, say};

/// # The host
///
/// Only the host gets these events, except that a room's opener gets `kicked` too.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum HostEvent {
    /// This connection now has the host's rights.
    AdminGranted,
    /// The data file has begun to fail, or works again.
    DiskFailing {
        /// Whether it cannot be written to.
        failing: bool,
    },
    /// You are shown the server's figures.
    Stats(Box<Stats>),
    /// Your announcement has gone out.
    Announced,
    /// You have put a player out.
    Kicked {
        /// The player's name.
        name: Name,
        /// Whether the player is out of a room. Otherwise they are off the server.
        from_room: bool,
    },
    /// You are shown the bans.
    Bans {
        /// The banned addresses.
        addresses: Vec<IpAddr>,
    },
    /// A yes to `confirm` would ban an address that several players have, or that you have
    /// yourself.
    AddressShared {
        /// The address.
        address: IpAddr,
        /// How many players have it.
        players: usize,
        /// Whether it is your own.
        yours: bool,
    },
    /// You have banned an address.
    Banned {
        /// The address.
        address: IpAddr,
    },
    /// You have lifted a ban.
    Unbanned {
        /// The address.
        address: IpAddr,
    },
    /// You have removed a result, or all results of a player.
    Removed(Removal),
    /// You have brought removed results back.
    Undone(Removal),
    /// You have renamed a player.
    Renamed {
        /// The old name.
        was: Name,
        /// The new name.
        name: Name,
    },
    /// You have chosen what [the wall](host-tools.md#the-wall) shows.
    WallSet {
        /// `auto`, `scores` or a code.
        wall: WallChoice,
    },
    /// You have turned `members-only` on or off.
    MembersOnlySet {
        /// Whether only those whom you have added may play.
        on: bool,
    },
}

impl Describe for HostEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::AdminGranted => say!(out, "event-admin-granted"),
            Self::DiskFailing { failing: true } => say!(out, "event-disk-failing"),
            Self::DiskFailing { failing: false } => say!(out, "event-disk-working"),
            Self::Stats(stats) => out.stats(stats),
            Self::Announced => say!(out, "event-announced"),
            Self::Kicked { name, from_room: true } => say!(out, "event-kicked-from-room", name),
            Self::Kicked { name, from_room: false } => say!(out, "event-kicked", name),
            Self::Bans { addresses } => {
                fact!(out, "stats-bans", count = addresses.len());
                for address in addresses {
                    out.line(format_args!("  {address}"));
                }
            }
            Self::AddressShared { address, players, yours: true } => {
                say!(out, "event-address-own", address, players)
            }
            Self::AddressShared { address, players, yours: false } => {
                say!(out, "event-address-shared", players, address)
            }
            Self::Banned { address } => say!(out, "event-banned", address),
            Self::Unbanned { address } => say!(out, "event-unbanned", address),
            Self::Removed(Removal { name, game_id, .. }) => {
                match game_id {
                    Some(_) => say!(out, "event-removed", name),
                    None => say!(out, "event-removed-player", name),
                }
                say!(out, "event-removed-tip");
            }
            Self::Undone(Removal { name, game_id: Some(_), .. }) => {
                say!(out, "event-undone", name)
            }
            Self::Undone(Removal { name, .. }) => say!(out, "event-undone-player", name),
            Self::Renamed { was, name } => say!(out, "event-renamed", was, name),
            Self::WallSet { wall: WallChoice::Auto } => say!(out, "event-wall-auto"),
            Self::WallSet { wall: WallChoice::Scores } => say!(out, "event-wall-scores"),
            Self::WallSet { wall } => say!(out, "event-wall-set", code = wall.to_string()),
            Self::MembersOnlySet { on: true } => say!(out, "event-members-only"),
            Self::MembersOnlySet { on: false } => say!(out, "event-guests-welcome"),
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::Stats(_) | Self::Bans { .. } => Placement::Text,
            Self::AddressShared { .. } => Placement::Question,
            _ => Placement::Message,
        }
    }
}
