//! Timestamps, calendar days and the host's time zone.
//!
//! Play is measured in [`RunningTime`] instead, which neither a sleeping machine nor a wrong date
//! can move. Logic takes `now` as a parameter, so that it can be tested on made-up time.

mod clock;

use std::fmt;
use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use jiff::Span;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

pub use clock::{Clock, DateSource, RunningTime};

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Reads a time such as `90s`, `30M` or `7 days`. Letter case does not matter, so `M` is a minute.
pub fn parse_duration(typed: &str) -> Option<Duration> {
    humantime::parse_duration(&typed.to_lowercase()).ok()
}

/// Rounds up, so that a countdown shows 0 only once the time is over.
pub fn whole_seconds(time: Duration) -> u64 {
    time.as_millis().div_ceil(1000) as u64
}

/// A date and a time of day, in milliseconds since 1970.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Timestamp(pub u64);

impl Timestamp {
    pub fn now() -> Self {
        Self::default() + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis() as u64))
    }
}

/// The difference is zero if `earlier` is later, as it can be when the machine's clock is set back.
impl Sub for Timestamp {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

impl From<Timestamp> for SystemTime {
    fn from(time: Timestamp) -> Self {
        Self::UNIX_EPOCH + Duration::from_millis(time.0)
    }
}

/// Converts between timestamps and the days of one time zone. A day may have 23 or 25 hours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar(TimeZone);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub Date);

impl Calendar {
    /// Uses the machine's time zone, or UTC if it names none.
    pub fn of_the_machine() -> Self {
        Self(TimeZone::try_system().unwrap_or(TimeZone::UTC))
    }

    /// Looks up a zone such as `Europe/Tallinn`. Letter case does not matter.
    pub fn named(name: &str) -> Option<Self> {
        TimeZone::get(name).ok().filter(|zone| !zone.is_unknown()).map(Self)
    }

    /// The local date and time of day at `time`.
    pub fn local(&self, time: Timestamp) -> DateTime {
        let time =
            i64::try_from(time.0).ok().and_then(|ms| jiff::Timestamp::from_millisecond(ms).ok());
        self.0.to_datetime(time.unwrap_or(jiff::Timestamp::MAX))
    }

    pub fn day(&self, time: Timestamp) -> Day {
        Day(self.local(time).date())
    }

    /// The moment at which `day` starts.
    pub fn start(&self, day: Day) -> Timestamp {
        self.timestamp(day.0.into())
    }

    /// Adds `duration` to `start`. Whole days are counted on the calendar, so a week after 18:00 is
    /// 18:00 even if summer time ends in between.
    pub fn after(&self, start: Timestamp, duration: Duration) -> Timestamp {
        let days = duration.as_secs() / DAY.as_secs();
        if days == 0 {
            return start + duration;
        }
        let same_time = self.local(start).saturating_add(Span::new().days(days as i32));
        self.timestamp(same_time) + (duration - DAY * days as u32)
    }

    /// The moment at which the local clocks show this.
    pub fn timestamp(&self, local: DateTime) -> Timestamp {
        let time = self.0.to_timestamp(local).unwrap_or(jiff::Timestamp::MAX);
        Timestamp(time.as_millisecond().try_into().unwrap_or(0))
    }

    /// The start of the present day.
    pub fn midnight(&self, now: Timestamp) -> Timestamp {
        self.start(self.day(now))
    }

    /// The moment at which `day` ends and the next starts.
    pub fn end(&self, day: Day) -> Timestamp {
        self.start(Day(day.0.tomorrow().unwrap_or(Date::MAX)))
    }
}

impl Day {
    /// The day as one number, such as 20261225.
    pub fn number(self) -> i64 {
        10_000 * i64::from(self.0.year())
            + 100 * i64::from(self.0.month())
            + i64::from(self.0.day())
    }

    pub fn from_number(number: i64) -> Option<Self> {
        let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
        Date::new(year.try_into().ok()?, month as i8, day as i8).ok().map(Self)
    }

    /// The number of days since 1 January 1970.
    pub fn since_1970(self) -> i64 {
        self.0.duration_since(Date::constant(1970, 1, 1)).as_hours() / 24
    }
}

/// A day is written like `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Day {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let date = Date::strptime("%Y-%m-%d", typed).ok().filter(|date| date.year() >= 1970);
        date.map(Self).ok_or("write a day as year-month-day, like 2026-09-01")
    }
}
