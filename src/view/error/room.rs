//! Errors that concern a room, and running its races.

use crate::matches::MAX_BOTS;
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum RoomError {
    NoSuchRace,
    TooManyRaces,
    NotInRace,
    RoomFull,
    #[strum(serialize = "too_many_places")]
    TooManySeats,
    RoomLocked,
    Barred,
    NotBarred,
    NotTheHost,
    RaceRunning,
    RaceNotRunning,
    OpenerOnly,
    NobodyRaces,
    NoSeries,
    TooManyBots,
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
