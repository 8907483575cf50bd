//! A race and its standings.

use serde::{Serialize, Serializer};

use super::game::Kind;
use super::names::{Level, Phase, Status};
use super::values::Shown;
use crate::matches::race::Standings;
use crate::players::RaceCode;
use crate::session::RaceView;

/// The racers that every message lists, besides the player.
pub const LIVE_ROWS: usize = 10;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Race<'a> {
    #[serde(flatten)]
    kind: Kind,
    code: Shown<RaceCode>,
    phase: Phase,
    opener: Option<&'a str>,
    you_are_opener: bool,
    limit_seconds: u64,
    seconds_left: Option<u64>,
    to_find: u16,
    racers: usize,
    newcomers: usize,
    place: Option<usize>,
    #[cfg_attr(test, ts(as = "Vec<Racer<'a>>"))]
    standings: Racers<'a>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Racer<'a> {
    place: usize,
    id: u64,
    game_id: Option<u64>,
    name: &'a str,
    has_namesake: bool,
    you: bool,
    bot: Option<Level>,
    status: Status,
    score: u32,
    found: u16,
}

enum Racers<'a> {
    Unlisted,
    First(usize, &'a RaceView),
}

impl<'a> Race<'a> {
    /// As the list of races has it, with no racers.
    pub fn outside(race: &'a Standings) -> Self {
        Self {
            kind: race.kind.into(),
            code: Shown(race.code),
            phase: race.phase.into(),
            opener: race.opener.as_ref().map(|name| name.as_str()),
            you_are_opener: false,
            limit_seconds: race.limit.as_secs(),
            seconds_left: race.time_left.map(|left| left.as_secs()),
            to_find: race.kind.to_find(),
            racers: race.rows.len(),
            newcomers: race.newcomers.len(),
            place: None,
            standings: Racers::Unlisted,
        }
    }

    /// With the first `most` racers, and the player's own row.
    pub fn inside(view: &'a RaceView, most: usize) -> Self {
        Self {
            you_are_opener: view.is_opener,
            place: view.place(),
            standings: Racers::First(most, view),
            ..Self::outside(&view.standings)
        }
    }
}

impl Serialize for Racers<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self::First(most, view) = self else { return [(); 0].serialize(serializer) };
        serializer.collect_seq(view.rows(most).map(|(place, row)| Racer {
            place,
            id: row.id.0,
            game_id: row.game.map(|id| id.0),
            name: row.name.as_str(),
            has_namesake: row.has_namesake,
            you: view.own == Some(row.id),
            bot: row.bot.map(Level::from),
            status: row.status.into(),
            score: row.score,
            found: row.found,
        }))
    }
}
