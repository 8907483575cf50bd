//! Why a command was refused. A mistake costs nothing, and leaves any question standing.

use crate::game::{Cell, Grid, MoveError, SettingError};
use crate::hall::{Denied, Private, Unamendable, Unclaimable, Unmatched, WatchEnd, WatchError};
use crate::ids::PlayerId;
use crate::matches::Refused;
use crate::players::{LookupError, Name, NameError};
use crate::session::command::ParseError;
use crate::store::StoreFailed;

/// A variant's name in snake case is its error code in JSON, and so is promised.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum CommandError {
    ParseError(ParseError),
    LineTooLong,
    BadEncoding,
    NoGame,
    NoQuestion,
    NoSuchChoice,
    SizeNeeded,
    VariantNeeded,
    CellNeeded,
    OffBoard(Grid),
    AlreadyOpen(Cell),
    Edge,
    StepsOnly,
    DigsOnly,
    GameOver,
    BadName(NameError),
    NameNeeded,
    NameIsCommand(Name),
    NameTaken,
    NameFixed,
    AlreadyRegistered,
    RegisterFull,
    TooManyPlayers,
    RegisterFirst,
    MembersOnly,
    NoSuchClass,
    NoSuchChallenge,
    TooManyChallenges,
    BadDuration,
    AlreadyPlayed,
    ChallengeClosed,
    BoardTold,
    DailyFixed,
    ExtendFirst,
    NoTry,
    TryPaused,
    ClassOnly,
    PrivateHistory,
    ViewFixed,
    HostOnly,
    HostClears,
    WrongToken,
    WrongCode,
    /// A key is void if it has worked until the host replaced it or erased its player.
    WrongKey {
        is_void: bool,
    },
    PassEnded,
    SharedComputer,
    HasKey,
    TooManyGuesses,
    NothingToRestore,
    NothingToUndo,
    AlreadyRemoved,
    NotAHostCommand,
    NoSuchRank,
    NotATopTen,
    NoSuchPlayer,
    SeveralPlayers(Vec<PlayerId>),
    NotYourself,
    NotBanned,
    StoreFailed,
    NoSuchRace,
    TooManyRaces,
    NotInRace,
    RoomFull,
    TooManyPlaces,
    RoomLocked,
    Barred,
    NotBarred,
    NotTheHost,
    RaceRunning,
    RaceNotRunning,
    OpenerOnly,
    NobodyRaces,
    TooManyBots,
    BadLimit,
    NotWatchable(WatchEnd),
    TooManyWatchers,
    OnlyWatching,
    NoReplay,
    NoSuchGame,
    SecretGame,
    PrivateGame,
    StillStoring,
    NotReplaying,
    NoFinishedGame,
    GameNotOver,
    /// With how many the game has.
    NoSuchMove(usize),
    CoachBarred,
    CoachBusy,
    TooManyDuels,
    NotInvitable,
    NoInvitation,
    NoOpponent,
    NotYourTurn,
    InDuel,
    NoSecondTry,
}

impl CommandError {
    pub fn code(&self) -> &'static str {
        match self {
            Self::ParseError(misread) => misread.into(),
            _ => self.into(),
        }
    }
}

impl From<Denied> for CommandError {
    fn from(denied: Denied) -> Self {
        match denied {
            Denied::Wrong => Self::WrongToken,
            Denied::TooMany => Self::TooManyGuesses,
        }
    }
}

impl From<Private> for CommandError {
    fn from(private: Private) -> Self {
        match private {
            Private::History => Self::PrivateHistory,
            Private::Class => Self::ClassOnly,
            Private::Game => Self::PrivateGame,
            Private::Board => Self::SecretGame,
        }
    }
}

impl From<Unamendable> for CommandError {
    fn from(error: Unamendable) -> Self {
        match error {
            Unamendable::Final => Self::BoardTold,
            Unamendable::Closed => Self::ChallengeClosed,
            Unamendable::Daily => Self::DailyFixed,
            Unamendable::TooLong => Self::BadDuration,
            Unamendable::NotExtended => Self::ExtendFirst,
            Unamendable::NoTry => Self::NoTry,
        }
    }
}

impl From<Unclaimable> for CommandError {
    fn from(error: Unclaimable) -> Self {
        match error {
            Unclaimable::Taken => Self::NameTaken,
            Unclaimable::Full => Self::RegisterFull,
        }
    }
}

impl From<Unmatched> for CommandError {
    fn from(error: Unmatched) -> Self {
        match error {
            Unmatched::TooManyDuels => Self::TooManyDuels,
            Unmatched::Uninvitable => Self::NotInvitable,
        }
    }
}

impl From<SettingError> for CommandError {
    fn from(error: SettingError) -> Self {
        Self::ParseError(error.into())
    }
}

impl From<StoreFailed> for CommandError {
    fn from(_: StoreFailed) -> Self {
        Self::StoreFailed
    }
}

impl From<MoveError> for CommandError {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::OffBoard(grid) => Self::OffBoard(grid),
            MoveError::AlreadyOpen(cell) => Self::AlreadyOpen(cell),
            MoveError::Edge => Self::Edge,
            MoveError::StepsOnly => Self::StepsOnly,
            MoveError::DigsOnly => Self::DigsOnly,
            MoveError::Over => Self::GameOver,
        }
    }
}

impl From<LookupError> for CommandError {
    fn from(error: LookupError) -> Self {
        match error {
            LookupError::Nobody => Self::NoSuchPlayer,
            LookupError::Several(ids) => Self::SeveralPlayers(ids),
        }
    }
}

impl From<WatchError> for CommandError {
    fn from(error: WatchError) -> Self {
        match error {
            WatchError::Ended(why) => Self::NotWatchable(why),
            WatchError::Crowded => Self::TooManyWatchers,
        }
    }
}

impl From<Refused> for CommandError {
    fn from(error: Refused) -> Self {
        match error {
            Refused::Closed => Self::NoSuchRace,
            Refused::Full => Self::RoomFull,
            Refused::Locked => Self::RoomLocked,
            Refused::NotBarred => Self::NotBarred,
            Refused::NotHost => Self::HostOnly,
            Refused::IsHost => Self::NotTheHost,
            Refused::Barred => Self::Barred,
            Refused::Running => Self::RaceRunning,
            Refused::NotRunning => Self::RaceNotRunning,
            Refused::NotOpener => Self::OpenerOnly,
            Refused::NobodyRaces => Self::NobodyRaces,
            Refused::TooManyBots => Self::TooManyBots,
            Refused::BadLimit => Self::BadLimit,
            Refused::NotMember => Self::NotInRace,
            Refused::WrongCode => Self::WrongCode,
            Refused::NotPlaying => Self::OnlyWatching,
            Refused::NoOpponent => Self::NoOpponent,
            Refused::NotYourTurn => Self::NotYourTurn,
            Refused::Move(error) => error.into(),
        }
    }
}
