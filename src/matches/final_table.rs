//! How a tournament or a series of races has ended. This outlasts its room.

use serde::{Deserialize, Serialize};

use crate::coach::Level;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::players::{Name, RoomCode};

// The names are in the data file and in the protocol.
/// How a tournament pairs its players.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Knockout,
    Swiss,
    RoundRobin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalTable {
    pub code: RoomCode,
    /// A series of races has no format.
    pub format: Option<Format>,
    /// In a series, this is the game of the last race.
    pub kind: Kind,
    /// How many rounds or races were played.
    pub rounds: u32,
    pub is_hosted: bool,
    /// Whether the first place has won. One that was ended early may have no champion.
    pub has_champion: bool,
    pub rows: Vec<FinalRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalRow {
    pub place: usize,
    pub id: PlayerId,
    pub name: Name,
    pub bot: Option<Level>,
    pub points: u32,
    /// Only a Swiss has this.
    pub buchholz: Option<u32>,
    /// The number of the host's removal, if the player was removed before the table was stored. A row
    /// that is hidden is never read back from the disk.
    pub removed_by: Option<u64>,
}

impl FinalTable {
    /// Returns `None` also if the champion has since been removed or erased.
    pub fn champion(&self) -> Option<&FinalRow> {
        self.rows
            .first()
            .filter(|row| self.has_champion && row.place == 1 && row.removed_by.is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_winner_whom_the_host_has_removed_is_no_champion() {
        let id = PlayerId(1);
        let winner = FinalRow {
            place: 1,
            id,
            name: Name::guest(id),
            bot: None,
            points: 2,
            buchholz: None,
            removed_by: None,
        };
        let mut table = FinalTable {
            code: RoomCode::read("KXQF").unwrap(),
            format: Some(Format::Knockout),
            kind: Kind::USUAL_DUEL,
            rounds: 2,
            is_hosted: false,
            has_champion: true,
            rows: vec![winner.clone()],
        };
        assert_eq!(table.champion(), Some(&winner));
        table.rows[0].removed_by = Some(1);
        assert_eq!(table.champion(), None);
    }
}
