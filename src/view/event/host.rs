//! Events that answer the host's commands.

use std::net::IpAddr;

use serde::Serialize;

use crate::hall::Stats;
use crate::matches::WallChoice;
use crate::players::Name;
use crate::view::protocol::Removal;
use crate::view::text::{Describe, Placement, Writer, fact, say};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum HostEvent {
    AdminGranted,
    DiskFailing {
        failing: bool,
    },
    Stats(Box<Stats>),
    Announced,
    /// A room's opener gets this too, for putting somebody out of the room.
    Kicked {
        name: Name,
        from_room: bool,
    },
    Bans {
        addresses: Vec<IpAddr>,
    },
    /// Warns that a ban would reach several players, or the host's own connection.
    AddressShared {
        address: IpAddr,
        players: usize,
        yours: bool,
    },
    Banned {
        address: IpAddr,
    },
    Unbanned {
        address: IpAddr,
    },
    Removed(Removal),
    Undone(Removal),
    Renamed {
        was: Name,
        name: Name,
    },
    WallSet {
        wall: WallChoice,
    },
    MembersOnlySet {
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
