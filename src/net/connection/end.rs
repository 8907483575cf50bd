//! The ways in which a connection ends.

use crate::net::link::LinkError;

/// Why a connection's loop has ended. The variant's name is the `reason` in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum End {
    /// The session has said goodbye.
    Farewell,
    Closed,
    Reset,
    Stalled,
    /// A web browser has come to the game's port.
    Http,
    /// An SSH client has come to the game's port.
    Ssh,
}

impl From<LinkError> for End {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::Closed => Self::Closed,
            LinkError::Reset => Self::Reset,
            LinkError::Stalled => Self::Stalled,
        }
    }
}
