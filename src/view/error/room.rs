//! Errors that concern a room, and running its races.

use crate::matches::MAX_BOTS;
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum RoomError {
    /// No room has that code. At `join`, no challenge has it either.
    NoSuchRace,
    /// Too many rooms for races are open.
    TooManyRaces,
    /// The command is for a member of a room.
    NotInRace,
    /// The room takes no more players, or no more spectators.
    RoomFull,
    /// You cannot `join`, since your address has had its share of the seats in rooms.
    #[strum(serialize = "too_many_places")]
    TooManySeats,
    /// The room takes no newcomers.
    RoomLocked,
    /// You were put out of that room.
    Barred,
    /// The player whom you would admit has not been put out.
    NotBarred,
    /// Nobody can put the host out.
    NotTheHost,
    /// The command has to wait until the race is over.
    RaceRunning,
    /// The command needs a race that is running.
    RaceNotRunning,
    /// The command is for the room's opener or the host.
    OpenerOnly,
    /// A race cannot start with no racer.
    NobodyRaces,
    /// The room has no series to `finish`.
    NoSeries,
    /// A room takes 8 bots at most.
    TooManyBots,
    /// A time limit is from 1 s to 60 minutes.
    BadLimit,
}

impl Describe for RoomError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::NoSuchRace => say!(out, "error-no-such-race"),
            Self::TooManyRaces => say!(out, "error-too-many-races"),
            Self::NotInRace => say!(out, "error-not-in-race"),
            Self::RoomFull => say!(out, "error-room-full"),
            Self::TooManySeats => say!(out, "error-too-many-places"),
            Self::RoomLocked => say!(out, "error-room-locked"),
            Self::Barred => say!(out, "error-barred"),
            Self::NotBarred => say!(out, "error-not-barred"),
            Self::NotTheHost => say!(out, "error-not-the-host"),
            Self::RaceRunning => say!(out, "error-race-running"),
            Self::RaceNotRunning => say!(out, "error-race-not-running"),
            Self::OpenerOnly => say!(out, "error-opener-only"),
            Self::NobodyRaces => say!(out, "error-nobody-races"),
            Self::TooManyBots => say!(out, "error-too-many-bots", most = MAX_BOTS),
            Self::NoSeries => say!(out, "error-no-series"),
            Self::BadLimit => say!(out, "error-bad-limit"),
        }
    }
}
