//! The JSON form of a race and its standings.

use std::sync::Arc;

use serde::Serialize;

use super::game::Kind;
use super::lists::Page;
use super::values::serialize_as;
use crate::coach::Level;
use crate::ids::GameId;
use crate::matches::PutOut;
use crate::matches::race::{self, Phase, Standing, Standings, Status};
use crate::paging;
use crate::players::RoomCode;
use crate::view::state::RaceView;

serialize_as!(RaceView => Race<'_>, paging::Page<Arc<Standings>> => RacePage<'_>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Race<'a> {
    #[serde(flatten)]
    kind: Kind,
    code: RoomCode,
    phase: Phase,
    opener: Option<&'a str>,
    you_are_opener: bool,
    you_may_run: bool,
    hosted: bool,
    locked: bool,
    races: u32,
    /// Whether the series has ended, so that `overall` is final.
    finished: bool,
    champion: Option<&'a str>,
    limit_seconds: u64,
    seconds_left: Option<u64>,
    to_find: u16,
    racers: usize,
    newcomers: usize,
    place: Option<usize>,
    your_result_removed: bool,
    standings: Vec<Racer<'a>>,
    last_race: Option<LastRace<'a>>,
    overall: Vec<Overall<'a>>,
    waiting: Vec<Racer<'a>>,
    /// Only those who may run the room are sent this.
    put_out: &'a [PutOut],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RacePage<'a> {
    #[serde(flatten)]
    page: Page,
    races: Vec<Race<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Racer<'a> {
    place: usize,
    id: u64,
    game_id: Option<GameId>,
    name: &'a str,
    has_namesake: bool,
    you: bool,
    bot: Option<Level>,
    status: Status,
    score: u32,
    found: u16,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LastRace<'a> {
    #[serde(flatten)]
    kind: Kind,
    to_find: u16,
    racers: usize,
    standings: Vec<Racer<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Overall<'a> {
    place: usize,
    id: u64,
    name: &'a str,
    has_namesake: bool,
    you: bool,
    bot: Option<Level>,
    points: u32,
}

impl<'a> Race<'a> {
    /// Makes the summary that a list of races shows, which has no standings.
    pub fn outside(race: &'a Standings) -> Self {
        Self {
            kind: race.kind.into(),
            code: race.code,
            phase: race.phase,
            opener: race.opener.as_ref().map(|name| name.as_str()),
            you_are_opener: false,
            you_may_run: false,
            hosted: race.is_hosted,
            locked: race.is_locked,
            races: race.races_started,
            finished: race.is_finished,
            champion: race.champion().map(|row| row.name.as_str()),
            limit_seconds: race.limit.as_secs(),
            seconds_left: race.time_left.map(|left| left.as_secs()),
            to_find: race.kind.to_find(),
            racers: race.rows.len(),
            newcomers: race.newcomers.len(),
            place: None,
            your_result_removed: false,
            standings: Vec::new(),
            last_race: None,
            overall: Vec::new(),
            waiting: Vec::new(),
            put_out: &[],
        }
    }
}

impl<'a> From<&'a RaceView> for Race<'a> {
    fn from(view: &'a RaceView) -> Self {
        let most = view.row_limit;
        let last_race = |(kind, rows): &(crate::game::Kind, Vec<Standing>)| LastRace {
            kind: (*kind).into(),
            to_find: kind.to_find(),
            racers: rows.len(),
            standings: racers(view, view.last_rows(most)),
        };
        let overall = |(place, row): (usize, &'a race::Overall)| Overall {
            place,
            id: row.id.0,
            name: row.name.as_str(),
            has_namesake: row.has_namesake,
            you: view.own == Some(row.id),
            bot: row.bot,
            points: row.points,
        };
        Self {
            you_are_opener: view.is_opener,
            place: view.place(),
            your_result_removed: view.is_result_removed,
            you_may_run: view.may_run_room,
            standings: racers(view, view.rows(most)),
            last_race: view.standings.last.as_ref().map(last_race),
            overall: view.overall_rows(most).map(overall).collect(),
            waiting: racers(view, (1..).zip(&view.standings.newcomers).take(most)),
            put_out: if view.may_run_room { &view.standings.put_out } else { &[] },
            ..Self::outside(&view.standings)
        }
    }
}

impl<'a> From<&'a paging::Page<Arc<Standings>>> for RacePage<'a> {
    fn from(page: &'a paging::Page<Arc<Standings>>) -> Self {
        Self {
            page: page.into(),
            races: page.items.iter().map(|race| Race::outside(race)).collect(),
        }
    }
}

fn racers<'a>(
    view: &RaceView,
    rows: impl Iterator<Item = (usize, &'a Standing)>,
) -> Vec<Racer<'a>> {
    let racer = |(place, row): (usize, &'a Standing)| Racer {
        place,
        id: row.id.0,
        game_id: row.game,
        name: row.name.as_str(),
        has_namesake: row.has_namesake,
        you: view.own == Some(row.id),
        bot: row.bot,
        status: row.status,
        score: row.score,
        found: row.found,
    };
    rows.map(racer).collect()
}
