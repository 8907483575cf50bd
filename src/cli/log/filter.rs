//! The flags that pick events by their game, name, level and time.

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use jiff::civil::{DateTime, Time};
use tracing::Level;

use crate::cli::args::flag;
use crate::log::{LogRecord, sentences};
use crate::time::{Calendar, Timestamp, parse_duration};

pub fn flags() -> [Arg; 4] {
    let events = flag("event", "NAME").action(ArgAction::Append).value_delimiter(',');
    [
        flag("game", "ID").value_parser(value_parser!(u64)).help("Only the game with this id"),
        events.value_parser(event).help("Only these events, like dig or connected,disconnected"),
        flag("level", "LEVEL")
            .value_parser(level)
            .help("Only this level and graver ones: debug, info, warn or error"),
        flag("since", "WHEN").help("Only from then on, like 10m, 14:30 or 2026-09-01"),
    ]
}

pub struct Filter {
    /// The game, and in a duel the opponent's side of it.
    games: Option<[u64; 2]>,
    events: Option<Vec<&'static str>>,
    level: Option<Level>,
    since: Option<Timestamp>,
}

impl Filter {
    pub fn new(flags: &ArgMatches, calendar: &Calendar) -> Result<Self, String> {
        let since = |typed: &String| {
            read_time(typed.trim(), calendar, Timestamp::now()).ok_or_else(|| {
                format!("--since takes a time like 10m, 14:30 or 2026-09-01, and not {typed:?}")
            })
        };
        Ok(Self {
            games: flags.get_one("game").map(|&id: &u64| [id; 2]),
            events: flags.get_many("event").map(|names| names.copied().collect()),
            level: flags.get_one("level").copied(),
            since: flags.get_one("since").map(since).transpose()?,
        })
    }

    pub fn note(&mut self, record: &LogRecord<'_>) {
        if let Some(games) = &mut self.games
            && let Some(sides) = sides_of_a_duel(record)
            && sides.contains(&games[0])
        {
            *games = sides;
        }
    }

    pub fn passes(&self, record: &LogRecord<'_>) -> bool {
        let is_of =
            |games: [u64; 2]| record.number("game_id").is_some_and(|it| games.contains(&it));
        self.events.as_ref().is_none_or(|events| events.contains(&record.event()))
            && self.games.is_none_or(is_of)
            // A more verbose level is a greater one.
            && self.level.is_none_or(|level| record.level() <= Some(level))
            && self.since.is_none_or(|since| record.time() >= Some(since))
    }
}

/// The ids of a duel's two games, if this event begins one.
pub fn sides_of_a_duel(record: &LogRecord<'_>) -> Option<[u64; 2]> {
    let other = record.number("opponent_game_id")?;
    Some([record.number("game_id")?, other])
}

fn event(typed: &str) -> Result<&'static str, String> {
    let wanted = typed.trim().to_lowercase().replace(['-', ' '], "_");
    sentences::events().find(|&event| event == wanted).ok_or_else(|| {
        let nearest = sentences::events().min_by_key(|event| strsim::levenshtein(event, &wanted));
        format!("there is no such event. The nearest is {}", nearest.unwrap_or_default())
    })
}

fn level(typed: &str) -> Result<Level, &'static str> {
    let level = typed.to_lowercase().replace("warning", "warn").parse();
    level.or(Err("the levels are debug, info, warn and error"))
}

/// Reads how long ago, a date with or without its time, or the last time that the clock showed this.
fn read_time(typed: &str, calendar: &Calendar, now: Timestamp) -> Option<Timestamp> {
    let typed = &*typed.to_lowercase();
    if typed == "today" {
        return Some(calendar.midnight(now));
    } else if let Some(ago) = parse_duration(typed.trim_end_matches("ago").trim_end()) {
        return Some(Timestamp((now - (Timestamp::default() + ago)).as_millis() as u64));
    } else if let Ok(exact) = typed.parse::<jiff::Timestamp>() {
        return Some(Timestamp(exact.as_millisecond().try_into().unwrap_or(0)));
    } else if let Ok(local) = typed.parse::<DateTime>() {
        return Some(calendar.timestamp(local));
    }
    let time = ["%H:%M:%S", "%H:%M"].iter().find_map(|form| Time::strptime(form, typed).ok())?;
    let today = calendar.day(now).0;
    let day = if time <= calendar.local(now).time() { today } else { today.yesterday().ok()? };
    Some(calendar.timestamp(day.to_datetime(time)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn since_takes_a_time_ago_a_time_of_day_or_a_date() {
        let calendar = Calendar::named("Europe/Tallinn").unwrap();
        let now = calendar.timestamp("2026-09-02 10:00".parse().unwrap());
        for (typed, meant) in [
            ("10m", Some("2026-09-02T09:50:00")),
            ("2 Hours", Some("2026-09-02T08:00:00")),
            ("5 minutes ago", Some("2026-09-02T09:55:00")),
            ("Today", Some("2026-09-02T00:00:00")),
            ("9:15", Some("2026-09-02T09:15:00")),
            ("14:30:05", Some("2026-09-01T14:30:05")),
            ("2026-08-01", Some("2026-08-01T00:00:00")),
            ("2026-08-01 12:05", Some("2026-08-01T12:05:00")),
            ("2026-08-01T12:05:00.000Z", Some("2026-08-01T15:05:00")),
            ("10", None),
            ("01/08/2026", None),
        ] {
            let read = read_time(typed, &calendar, now).map(|it| calendar.local(it).to_string());
            assert_eq!(read.as_deref(), meant, "{typed}");
        }
    }
}
