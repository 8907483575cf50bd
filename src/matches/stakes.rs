//! What a game is played for. Whatever depends on that is asked here.

use crate::game::{Ending, Kind};
use crate::players::{ChallengeCode, RoomCode};

/// A variant's name in snake case is its name in the data file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Stakes {
    Ranked,
    /// Ranked, and begun while registered, so it enters an average however it ends.
    Counted,
    Practice,
    /// It was ranked, until the coach helped.
    Helped,
    /// It was counted, until the coach helped. Now it counts as given up.
    Forfeited,
    /// It would be ranked, but the leaderboard has no room for another table.
    NoTable,
    /// It would be ranked, but too much waits for the disk.
    Unstored,
    Race(RoomCode),
    Challenge(ChallengeCode),
    Duel,
    RatedDuel,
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
    pub fn of_a_duel(is_rated: bool) -> Self {
        if is_rated { Self::RatedDuel } else { Self::Duel }
    }

    /// Reads stakes from their name in the data file and their [`code`](Self::code).
    pub fn named(name: &str, code: Option<&str>) -> Option<Self> {
        use Stakes as S;
        let alone =
            [S::Ranked, S::Counted, S::Practice, S::Helped, S::Forfeited, S::NoTable, S::Unstored];
        let shared = [
            code.and_then(RoomCode::read).map(S::Race),
            code.and_then(ChallengeCode::read).map(S::Challenge),
        ];
        let duels = [S::Duel, S::RatedDuel];
        let mut all = alone.into_iter().chain(shared.into_iter().flatten()).chain(duels);
        all.find(|stakes| <&str>::from(stakes) == name)
    }

    /// The code of the race or the challenge whose players share this board.
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Race(code) => Some(code.as_str()),
            Self::Challenge(code) => Some(code.as_str()),
            Self::Ranked | Self::Counted | Self::Practice | Self::Helped | Self::Forfeited => None,
            Self::NoTable | Self::Unstored | Self::Duel | Self::RatedDuel => None,
        }
    }

    /// While others may yet play this board, no cell and no seed of it is shown to them, or logged.
    pub fn is_secret(self) -> bool {
        self.code().is_some()
    }

    pub fn race(self) -> Option<RoomCode> {
        if let Self::Race(code) = self { Some(code) } else { None }
    }

    pub fn challenge(self) -> Option<ChallengeCode> {
        if let Self::Challenge(code) = self { Some(code) } else { None }
    }

    /// The name in the log and the JSON, which does not tell whether a game enters an average or a
    /// rating.
    pub fn public_name(self) -> &'static str {
        match self {
            Self::Counted => Self::Ranked.into(),
            Self::Forfeited => Self::Helped.into(),
            Self::RatedDuel => Self::Duel.into(),
            other => other.into(),
        }
    }

    pub fn is_ranked(self) -> bool {
        matches!(self, Self::Ranked | Self::Counted)
    }

    pub fn is_helped(self) -> bool {
        matches!(self, Self::Helped | Self::Forfeited)
    }

    pub fn help(self) -> Help {
        match self {
            Self::Ranked => Help::Costs(Self::Helped),
            Self::Counted => Help::Costs(Self::Forfeited),
            Self::Race(_) | Self::Challenge(_) | Self::Duel | Self::RatedDuel => Help::Barred,
            Self::Practice | Self::Helped | Self::Forfeited | Self::NoTable | Self::Unstored => {
                Help::Free
            }
        }
    }

    /// Whether giving up after so many moves loses something.
    pub fn is_worth_keeping(self, kind: Kind, moves: u32) -> bool {
        match self {
            Self::Ranked => moves > 0,
            Self::Counted => has_shown_something(kind, moves),
            Self::Race(_) | Self::Challenge(_) | Self::Duel | Self::RatedDuel => true,
            Self::Practice | Self::Helped | Self::Forfeited | Self::NoTable | Self::Unstored => {
                false
            }
        }
    }

    /// The score with which such a game enters its player's average. Any but an unaided win counts as
    /// every cell, so that starting over does not pay.
    pub fn counts_as(self, kind: Kind, ending: Option<Ending>, moves: u32) -> Option<u32> {
        match (self, ending) {
            (Self::Counted, Some(Ending::Won)) => Some(moves),
            (Self::Counted | Self::Forfeited, _) if has_shown_something(kind, moves) => {
                Some(moves.max(kind.cells()))
            }
            _ => None,
        }
    }
}

fn has_shown_something(kind: Kind, moves: u32) -> bool {
    moves > 0 || kind.shows_clues_before_first_move()
}
