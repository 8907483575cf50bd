//! Who a player is: a number, a name and a key.

mod code;
mod fold;
mod key;
mod member;
mod name;
mod target;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;

pub use code::{ChallengeCode, RaceCode, ResumeCode, random_token};
pub use fold::fold;
pub use key::{Key, KeyHash};
pub use member::{Class, Member};
pub use name::{Name, NameError, is_unprintable};
pub use target::{LookupError, Target};

use crate::ids::{ConnectionId, PlayerId};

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
}

/// Logs an event of one player's.
macro_rules! log {
    ($level:ident, $who:expr, $event:literal $(, $($fields:tt)*)?) => {
        tracing::$level!(
            event = $event,
            session = $who.connection.0,
            peer = %$who.peer,
            name = $who.name.as_str(),
            player_id = $who.id.0,
            $($($fields)*)?
        )
    };
}
pub(crate) use log;
