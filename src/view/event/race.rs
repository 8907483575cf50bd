//! Events of a race's room.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use crate::matches::race::Standings;
use crate::paging::Page;
use crate::players::{Name, RoomCode};
use crate::view::state::RaceView;
use crate::view::text::{Describe, Placement, Tone, Writer, clock, fact, say};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum RaceEvent {
    Races(Page<Arc<Standings>>),
    RaceOpened,
    RaceCode {
        code: RoomCode,
    },
    Joined {
        #[serde(skip)]
        is_late: bool,
    },
    Standings(Box<RaceView>),
    /// The first rows of the standings. This comes often and for everybody, so in JSON it is only a
    /// name: the message around it has the rows.
    RaceChanged {
        #[serde(skip)]
        race: Box<RaceView>,
    },
    /// The racer's place and the time that is left, in one line.
    #[serde(skip)]
    Progress(Box<RaceView>),
    Place {
        place: usize,
        racers: usize,
    },
    /// The player's place in the room's series.
    Overall {
        place: usize,
        racers: usize,
    },
    OnlyWatching,
    NowOpener,
    LimitSet {
        limit_seconds: u64,
        #[serde(skip)]
        is_running: bool,
    },
    LockSet {
        locked: bool,
    },
    Admitted {
        name: Name,
    },
    RaceStarted,
    WaitingForOthers,
    RaceEnded,
    SeriesFinished {
        champion: Option<Name>,
    },
    ResultRemoved,
    Rematch,
    LeavingRace,
    LeftRoom,
    PutOut,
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
