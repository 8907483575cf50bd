//! Events of a race's room.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use crate::matches::race::Standings;
use crate::paging::Page;
use crate::players::{Name, RoomCode};
use crate::view::state::RaceView;
use crate::view::text::{Describe, Placement, Tone, Writer, clock, fact, say};

/// # Races and rooms
///
/// A tournament's room also has those of these events that are about the room itself.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum RaceEvent {
    /// You are shown a page of the open races.
    Races(Page<Arc<Standings>>),
    /// You have opened a room for races.
    RaceOpened,
    /// A room or its next race has opened.
    RaceCode {
        /// The code that `join` takes.
        code: RoomCode,
    },
    /// You have joined a race's room.
    Joined {
        #[serde(skip)]
        is_late: bool,
    },
    /// You are shown a race with its first 50 racers and you. The command `standings` gives all
    /// racers.
    Standings(Box<RaceView>),
    // This comes often and for everybody, so its JSON does not repeat the rows.
    /// The message's `race` has changed. This event has no `text`.
    RaceChanged {
        #[serde(skip)]
        race: Box<RaceView>,
    },
    /// The racer's place and the time that is left, in one line.
    #[serde(skip)]
    Progress(Box<RaceView>),
    /// A race has ended, and you are told your place in it.
    Place {
        /// Your place, from 1.
        place: usize,
        /// How many racers there were.
        racers: usize,
    },
    /// A race has ended, and you are told your place in the series. This comes from a room's second
    /// race on.
    Overall {
        /// Your place, from 1.
        place: usize,
        /// How many racers the series has.
        racers: usize,
    },
    /// You are in a race's room, but don't race.
    OnlyWatching,
    /// You have become the opener of your race's room.
    NowOpener,
    /// You have set the time limit.
    LimitSet {
        /// The new limit. During a race or a round, this is the time that it now has left.
        limit_seconds: u64,
        #[serde(skip)]
        is_running: bool,
    },
    /// You have locked or unlocked the room.
    LockSet {
        /// Whether the room is shut to newcomers.
        locked: bool,
    },
    /// You have let a player who was put out join the room again.
    Admitted {
        /// The player's name.
        name: Name,
    },
    /// The race has started.
    RaceStarted,
    /// Your game has ended, and the race has not.
    WaitingForOthers,
    /// The race has ended.
    RaceEnded,
    /// The series has ended. The message's `race` has its table.
    SeriesFinished {
        /// The winner's name, or null.
        champion: Option<Name>,
    },
    /// The host has removed your result in this race.
    ResultRemoved,
    /// The room's next race has opened, with everybody in it.
    Rematch,
    /// A yes to `confirm` would take you out of the race.
    LeavingRace,
    /// Your command has taken you out of a room.
    LeftRoom,
    /// You have been put out of the room, and are back at the menu.
    PutOut,
    /// The room has closed, and you are back at the menu.
    RoomClosed,
}

impl Describe for RaceEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::Races(page) => out.races(page),
            Self::RaceOpened => say!(out, "event-race-opened"),
            Self::RaceCode { code } => fact!(out, "fact-race-code", code),
            Self::Joined { is_late: false } => say!(out, "event-joined"),
            Self::Joined { is_late: true } => say!(out, "event-joined-late"),
            Self::Standings(race) | Self::RaceChanged { race } => out.standings(race),
            Self::Progress(race) => {
                if let (Some(place), Some(left)) = (race.place(), race.standings.time_left) {
                    let of = race.standings.rows.len();
                    say!(out, "race-progress", place, of, left = clock(left));
                }
            }
            Self::Place { place, racers } => fact!(out, "fact-place", place, of = racers),
            Self::Overall { place, racers } => fact!(out, "fact-overall", place, of = racers),
            Self::OnlyWatching => say!(out, "event-only-watching"),
            Self::NowOpener => say!(out, "event-now-opener"),
            Self::LimitSet { limit_seconds, is_running } => {
                let limit = clock(Duration::from_secs(*limit_seconds));
                if *is_running {
                    say!(out, "event-time-left-set", limit);
                } else {
                    say!(out, "event-limit-set", limit);
                }
            }
            Self::LockSet { locked: true } => say!(out, "event-locked"),
            Self::LockSet { locked: false } => say!(out, "event-unlocked"),
            Self::Admitted { name } => say!(out, "event-admitted", name),
            Self::RaceStarted => say!(out, "event-race-started"),
            Self::WaitingForOthers => say!(out, "event-waiting-for-others"),
            Self::RaceEnded => say!(out, "event-race-ended"),
            Self::SeriesFinished { champion } => {
                say!(out, "event-series-finished");
                out.champion(champion.as_ref());
            }
            Self::ResultRemoved => say!(out, "page-result-removed"),
            Self::Rematch => say!(out, "event-rematch"),
            Self::LeavingRace => say!(out, "event-leaving-race"),
            Self::LeftRoom => say!(out, "event-left-room"),
            Self::PutOut => say!(out, "event-put-out"),
            Self::RoomClosed => say!(out, "event-room-closed"),
        }
    }

    fn tone(&self) -> Tone {
        match self {
            Self::RaceStarted | Self::Place { .. } | Self::SeriesFinished { .. } => Tone::Good,
            Self::RaceCode { .. } => Tone::Notable,
            _ => Tone::Plain,
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::Standings(race) if race.row_limit == RaceView::ALL_ROWS => Placement::Text,
            Self::Races(_)
            | Self::RaceOpened
            | Self::RaceCode { .. }
            | Self::Joined { is_late: false }
            | Self::Standings(_)
            | Self::RaceChanged { .. }
            | Self::Progress(_)
            | Self::RaceEnded
            | Self::SeriesFinished { .. } => Placement::Drawn,
            Self::LeavingRace => Placement::Question,
            Self::Place { .. } | Self::Overall { .. } => Placement::Result,
            _ => Placement::Message,
        }
    }
}

impl RaceEvent {
    /// The standings, cut to so many rows and the player's own.
    pub fn standings(race: RaceView, row_limit: usize) -> Self {
        let race = Box::new(RaceView { row_limit, ..race });
        if row_limit <= RaceView::LIVE_ROWS {
            Self::RaceChanged { race }
        } else {
            Self::Standings(race)
        }
    }
}
