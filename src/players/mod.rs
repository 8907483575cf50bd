//! Who a player is: their name and class, and the keys, passes and codes by which they prove it.

pub mod class_list;
mod code;
mod fold;
mod key;
mod member;
mod name;
mod pass;
mod target;
#[cfg(test)]
mod tests;

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

pub use code::{ChallengeCode, ResumeCode, RoomCode, TOKEN_LENGTH, random_token};
pub use fold::fold;
pub use key::{Key, KeyHash, SshKey};
pub use member::{Class, Member};
pub use name::{Name, NameError, is_unprintable};
pub use pass::{PASS_IDLE_TIMEOUT, Pass, StoredPass};
pub use target::{LookupError, Target};

use crate::ids::{ConnectionId, PlayerId};

/// No connection can come from this address.
const BOTS_PEER: SocketAddr = SocketAddr::new(IpAddr::V6(Ipv6Addr::UNSPECIFIED), 0);

/// A player, with the connection that they are on or were on last.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Who {
    pub id: PlayerId,
    pub name: Name,
    pub connection: ConnectionId,
    pub peer: SocketAddr,
}

impl Who {
    pub fn guest(id: PlayerId, connection: ConnectionId, peer: SocketAddr) -> Self {
        Self { id, name: Name::guest(id), connection, peer }
    }

    /// The host at the console or the shell.
    pub fn host(peer: SocketAddr) -> Self {
        Self {
            id: PlayerId::NOBODY,
            name: Name::trusted("host"),
            connection: ConnectionId::DESK,
            peer,
        }
    }

    pub fn bot(id: PlayerId, name: Name) -> Self {
        Self { id, name, connection: ConnectionId::DESK, peer: BOTS_PEER }
    }

    /// Whether this is one of the server's own bots, which has no connection.
    pub fn is_bot(&self) -> bool {
        self.peer == BOTS_PEER
    }

    /// The log adds this span's fields to each event in it. Its level is the highest, so that a
    /// filter which lets only warnings through keeps the fields too.
    pub fn span(&self) -> tracing::Span {
        let connected = Some(self).filter(|who| !who.is_bot());
        tracing::error_span!(
            parent: None,
            "connection",
            session = connected.map(|who| who.connection.0),
            peer = connected.map(|who| tracing::field::display(who.peer)),
            name = self.name.as_str(),
            player_id = self.id.0,
        )
    }
}
