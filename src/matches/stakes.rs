//! What a game is played for. Whatever depends on that is asked here.

use crate::players::RaceCode;

/// A variant's name in snake case is its name in JSON, the log and the data file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Stakes {
    Ranked,
    Practice,
    /// It was ranked, until the coach helped.
    Helped,
    /// It would be ranked, but the leaderboard has no room for another table.
    NoTable,
    /// It would be ranked, but too much waits for the disk.
    Unstored,
    Race(RaceCode),
}

/// Whether the coach may advise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Free,
    /// The game is then played for these stakes.
    Costs(Stakes),
    Barred,
}

impl Stakes {
    pub fn named(name: &str, room: Option<RaceCode>) -> Option<Self> {
        let alone = [Self::Ranked, Self::Practice, Self::Helped, Self::NoTable, Self::Unstored];
        alone.into_iter().chain(room.map(Self::Race)).find(|stakes| <&str>::from(stakes) == name)
    }

    pub fn is_ranked(self) -> bool {
        self == Self::Ranked
    }

    /// The room whose members share this board. Until their match is over, no cell and no seed of
    /// it is shown to anybody else, or logged.
    pub fn secret_of(self) -> Option<RaceCode> {
        match self {
            Self::Race(room) => Some(room),
            Self::Ranked | Self::Practice | Self::Helped | Self::NoTable | Self::Unstored => None,
        }
    }

    pub fn help(self) -> Help {
        match self {
            Self::Ranked => Help::Costs(Self::Helped),
            Self::Race(_) => Help::Barred,
            Self::Practice | Self::Helped | Self::NoTable | Self::Unstored => Help::Free,
        }
    }

    /// Whether giving up after so many moves loses something.
    pub fn is_worth_keeping(self, moves: u32) -> bool {
        match self {
            Self::Ranked => moves > 0,
            Self::Race(_) => true,
            Self::Practice | Self::Helped | Self::NoTable | Self::Unstored => false,
        }
    }
}
