//! One secret board, and one try for each registered player. A try is a solo game with the stakes of
//! its challenge, so nobody's move waits for another's.

use std::time::Duration;

use crate::game::{Deal, Ending, Kind, Variant};
use crate::ids::{GameId, PlayerId};
use crate::paging::Page;
use crate::players::{ChallengeCode, Class, Name};
use crate::time::{Calendar, DAY, Day, Timestamp};

pub const USUAL_TIME: Duration = DAY;
pub const LONGEST_TIME: Duration = Duration::from_secs(30 * DAY.as_secs());
/// A try that has begun in time may go on for this long after the close.
pub const GRACE: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub code: ChallengeCode,
    pub deal: Deal,
    /// A daily board has no opener.
    pub opener: Option<PlayerId>,
    /// The class whose homework this is.
    pub class: Option<Class>,
    pub day: Option<Day>,
    pub opened: Timestamp,
    pub closes: Timestamp,
}

/// How far one player's try has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Try {
    Untried,
    Playing,
    Over,
}

/// All that one player may know of a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub code: ChallengeCode,
    pub kind: Kind,
    pub opener: Option<Name>,
    pub class: Option<Class>,
    pub day: Option<Day>,
    pub closes: Timestamp,
    /// The time until it closes, which is zero once it has.
    pub left: Duration,
    pub players: usize,
    pub own: Try,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TryRow {
    /// Only people who have won are ranked.
    pub rank: Option<usize>,
    pub player: PlayerId,
    pub name: Name,
    pub is_program: bool,
    pub game: GameId,
    pub is_over: bool,
    pub ending: Option<Ending>,
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeTable {
    pub offer: Offer,
    pub asker: PlayerId,
    /// Somebody can still play its board.
    pub is_secret: bool,
    /// The asker's row is always among these, even if it belongs on another page.
    pub rows: Page<TryRow>,
}

/// A daily result in one line. It has no cell in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub day: Day,
    pub kind: Kind,
    /// The score and the rank, if it was won.
    pub won: Option<(u32, Option<usize>)>,
    pub players: usize,
    pub streak: usize,
}

impl Challenge {
    /// The daily boards take turns among dig, hotcold and hunt.
    pub fn daily(calendar: &Calendar, now: Timestamp, seed: u64) -> Self {
        let day = calendar.day(now);
        let kind = match day.since_1970().rem_euclid(3) {
            0 => Kind::default_field(Variant::Dig),
            1 => Kind::default_field(Variant::Hotcold),
            _ => Kind::Hunt,
        };
        Self {
            code: ChallengeCode::of_day(day.since_1970()),
            deal: Deal::Seeded(kind, seed),
            opener: None,
            class: None,
            day: Some(day),
            opened: now,
            closes: calendar.end(day),
        }
    }

    /// No try goes on past this.
    pub fn deadline(&self) -> Timestamp {
        self.closes + GRACE
    }

    pub fn offer(&self, opener: Option<Name>, players: usize, own: Try, now: Timestamp) -> Offer {
        let Self { code, day, closes, class, .. } = self.clone();
        let kind = self.deal.kind();
        Offer { code, kind, opener, class, day, closes, left: closes - now, players, own }
    }
}

impl ChallengeTable {
    pub fn own(&self) -> Option<&TryRow> {
        self.rows.items.iter().find(|row| row.player == self.asker)
    }

    /// Returns `None` unless this is a daily board that the asker has played.
    pub fn share(&self, streak: usize) -> Option<Share> {
        let own = self.own().filter(|own| own.is_over)?;
        let day = self.offer.day?;
        let won = (own.ending == Some(Ending::Won)).then_some((own.score, own.rank));
        Some(Share { day, kind: self.offer.kind, won, players: self.rows.total, streak })
    }
}
