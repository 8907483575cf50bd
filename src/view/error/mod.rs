//! Why a command was refused. A refused command costs nothing, and leaves any question standing.
//!
//! Each subject's errors are declared in a file of their own, with their texts. A variant's name in
//! snake case is its `code` in JSON, so programs rely on it. Its doc comment becomes its cause in
//! docs/reference/errors.md.

mod account;
mod challenge;
mod disk;
mod duel;
mod game;
mod host;
mod input;
mod parse;
mod player;
mod room;
mod study;
mod tournament;

pub use account::AccountError;
pub use challenge::ChallengeError;
pub use disk::DiskError;
pub use duel::DuelError;
pub use game::GameError;
pub use host::HostError;
pub use input::InputError;
pub use player::PlayerError;
pub use room::RoomError;
pub use study::StudyError;
pub use tournament::TournamentError;

use super::text::{Describe, Tone, Writer};
use crate::command::ParseError;
use crate::game::{MoveError, SettingError};
use crate::hall::{AmendError, ClaimError, Denied, PairingError, Private, WatchError};
use crate::matches::Refused;
use crate::players::LookupError;
use crate::store::StoreFailed;

/// Declares `CommandError` with a variant for each subject. The subject's own type converts to
/// it, and so do the errors of other modules that are listed after `from`. A subject's
/// comment is its heading in the reference.
macro_rules! subjects {
    ($(#[doc = $heading:literal] $subject:ident($error:ty) $(from $($source:ty),+)?;)+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum CommandError {
            $($subject($error)),+
        }

        impl CommandError {
            pub fn code(&self) -> &'static str {
                match self {
                    $(Self::$subject(error) => error.into()),+
                }
            }

            /// Each subject's heading, with the schema of its codes.
            #[cfg(test)]
            pub fn codes_by_subject() -> Vec<(&'static str, schemars::Schema)> {
                vec![$(($heading.trim(), super::json::schema::variant_names::<$error>())),+]
            }

            fn subject(&self) -> &dyn Describe {
                match self {
                    $(Self::$subject(error) => error),+
                }
            }
        }

        $(
            impl From<$error> for CommandError {
                fn from(error: $error) -> Self {
                    Self::$subject(error)
                }
            }

            $($(impl From<$source> for CommandError {
                fn from(error: $source) -> Self {
                    Self::$subject(error.into())
                }
            })+)?
        )+
    };
}

subjects! {
    /// A line that is no command
    Parse(ParseError) from SettingError;
    /// Lines and answers
    Input(InputError);
    /// Moves
    Game(GameError) from MoveError;
    /// Names, keys and passes
    Account(AccountError) from ClaimError;
    /// Other players
    Player(PlayerError) from LookupError, WatchError;
    /// Challenges
    Challenge(ChallengeError) from AmendError;
    /// Races and rooms
    Room(RoomError);
    /// Duels
    Duel(DuelError) from PairingError;
    /// Tournaments
    Tournament(TournamentError);
    /// Replays and the coach
    Study(StudyError);
    /// The host's commands
    Host(HostError) from Denied;
    /// The disk
    Disk(DiskError);
}

impl Describe for CommandError {
    fn describe(&self, out: &mut Writer<'_>) {
        self.subject().describe(out);
    }

    fn tone(&self) -> Tone {
        Tone::Bad
    }
}

impl From<StoreFailed> for CommandError {
    fn from(_: StoreFailed) -> Self {
        DiskError::StoreFailed.into()
    }
}

impl From<Private> for CommandError {
    fn from(private: Private) -> Self {
        match private {
            Private::History => PlayerError::PrivateHistory.into(),
            Private::Class => PlayerError::ClassOnly.into(),
            Private::Game => StudyError::PrivateGame.into(),
            Private::Board => StudyError::SecretGame.into(),
        }
    }
}

impl From<Refused> for CommandError {
    fn from(error: Refused) -> Self {
        match error {
            Refused::Closed => RoomError::NoSuchRace.into(),
            Refused::Full => RoomError::RoomFull.into(),
            Refused::Locked => RoomError::RoomLocked.into(),
            Refused::NotBarred => RoomError::NotBarred.into(),
            Refused::NotHost => HostError::HostOnly.into(),
            Refused::IsHost => RoomError::NotTheHost.into(),
            Refused::Barred => RoomError::Barred.into(),
            Refused::Running => RoomError::RaceRunning.into(),
            Refused::NotRunning => RoomError::RaceNotRunning.into(),
            Refused::NotOpener => RoomError::OpenerOnly.into(),
            Refused::NobodyRaces => RoomError::NobodyRaces.into(),
            Refused::TooFewPlayers => TournamentError::TooFewPlayers.into(),
            Refused::NoSeries => RoomError::NoSeries.into(),
            Refused::TooManyBots => RoomError::TooManyBots.into(),
            Refused::BadLimit => RoomError::BadLimit.into(),
            Refused::NotMember => RoomError::NotInRace.into(),
            Refused::WrongCode => GameError::WrongCode.into(),
            Refused::NotPlaying => PlayerError::OnlyWatching.into(),
            Refused::NoOpponent => DuelError::NoOpponent.into(),
            Refused::NotYourTurn => DuelError::NotYourTurn.into(),
            Refused::Move(error) => error.into(),
        }
    }
}
