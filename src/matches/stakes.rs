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
    /// Practice in which the coach comments on each move.
    Coached,
    /// It was ranked, until the coach helped.
    Helped,
    /// It was counted, until the coach helped after so many moves. It counts as given up there.
    Forfeited(u16),
    /// It would be ranked, but the leaderboard has no room for another table.
    NoTable,
    /// It would be ranked, but too much waits for the disk.
    Unstored,
    Race(RoomCode),
    /// A try at the one board of a challenge.
    Challenge(ChallengeCode),
    /// A game of a challenge that deals each player boards of their own.
    OwnBoard(ChallengeCode),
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

    /// Reads stakes from their name in the data file, their [`code`](Self::code) and their
    /// [`unaided`](Self::unaided) moves.
    pub fn named(name: &str, code: Option<&str>, unaided: Option<u16>) -> Option<Self> {
        use Stakes as S;
        let alone =
            [S::Ranked, S::Counted, S::Practice, S::Coached, S::Helped, S::NoTable, S::Unstored];
        let with_data = [
            Some(S::Forfeited(unaided.unwrap_or_default())),
            code.and_then(ChallengeCode::read).map(S::OwnBoard),
            code.and_then(RoomCode::read).map(S::Race),
            code.and_then(ChallengeCode::read).map(S::Challenge),
        ];
        let duels = [S::Duel, S::RatedDuel];
        let mut all = alone.into_iter().chain(with_data.into_iter().flatten()).chain(duels);
        all.find(|stakes| <&str>::from(stakes) == name)
    }

    /// The code of the game's race or challenge.
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Race(code) => Some(code.as_str()),
            Self::Challenge(code) | Self::OwnBoard(code) => Some(code.as_str()),
            _ => None,
        }
    }

    /// The moves that were made before the coach helped with a counted game.
    pub fn unaided(self) -> Option<u16> {
        if let Self::Forfeited(moves) = self { Some(moves) } else { None }
    }

    /// While others may yet play this board, no cell and no seed of it is shown to them, or logged.
    pub fn is_secret(self) -> bool {
        matches!(self, Self::Race(_) | Self::Challenge(_))
    }

    pub fn race(self) -> Option<RoomCode> {
        if let Self::Race(code) = self { Some(code) } else { None }
    }

    pub fn challenge(self) -> Option<ChallengeCode> {
        if let Self::Challenge(code) | Self::OwnBoard(code) = self { Some(code) } else { None }
    }

    /// The challenge whose other players have this board too.
    pub fn shared_challenge(self) -> Option<ChallengeCode> {
        if let Self::Challenge(code) = self { Some(code) } else { None }
    }

    /// The name in the log and the JSON, which does not tell whether a game enters an average or a
    /// rating.
    pub fn public_name(self) -> &'static str {
        match self {
            Self::Counted => Self::Ranked.into(),
            Self::Forfeited(_) => Self::Helped.into(),
            Self::Coached => Self::Practice.into(),
            Self::OwnBoard(code) => Self::Challenge(code).into(),
            Self::RatedDuel => Self::Duel.into(),
            other => other.into(),
        }
    }

    pub fn is_ranked(self) -> bool {
        matches!(self, Self::Ranked | Self::Counted)
    }

    pub fn is_helped(self) -> bool {
        matches!(self, Self::Helped | Self::Forfeited(_))
    }

    /// Whether the game measures skill. A registered player's then gets a cost.
    pub fn shows_skill(self) -> bool {
        matches!(self, Self::Counted | Self::Forfeited(_)) || self.code().is_some()
    }

    /// What help would cost after so many moves.
    pub fn help(self, moves: u32) -> Help {
        match self {
            Self::Ranked => Help::Costs(Self::Helped),
            Self::Counted => Help::Costs(Self::Forfeited(moves.try_into().unwrap_or(u16::MAX))),
            Self::Race(_)
            | Self::Challenge(_)
            | Self::OwnBoard(_)
            | Self::Duel
            | Self::RatedDuel => Help::Barred,
            Self::Practice
            | Self::Coached
            | Self::Helped
            | Self::Forfeited(_)
            | Self::NoTable
            | Self::Unstored => Help::Free,
        }
    }

    /// Whether giving up after so many moves loses something.
    pub fn is_worth_keeping(self, kind: Kind, moves: u32) -> bool {
        match self {
            Self::Ranked => moves > 0,
            Self::Counted => has_shown_something(kind, moves),
            Self::Race(_)
            | Self::Challenge(_)
            | Self::OwnBoard(_)
            | Self::Duel
            | Self::RatedDuel => true,
            Self::Practice
            | Self::Coached
            | Self::Helped
            | Self::Forfeited(_)
            | Self::NoTable
            | Self::Unstored => false,
        }
    }

    /// The score with which such a game enters its player's average. Any but an unaided win counts as
    /// every cell, so that starting over does not pay.
    pub fn counts_as(self, kind: Kind, ending: Option<Ending>, moves: u32) -> Option<u32> {
        match (self, ending) {
            (Self::Counted, Some(Ending::Won)) => Some(moves),
            (Self::Counted | Self::Forfeited(_), _) if has_shown_something(kind, moves) => {
                Some(moves.max(kind.cells()))
            }
            _ => None,
        }
    }
}

fn has_shown_something(kind: Kind, moves: u32) -> bool {
    moves > 0 || kind.shows_clues_before_first_move()
}
