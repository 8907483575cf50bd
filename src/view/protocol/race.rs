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

/// A room for [races](rules.md#races), with its present race. The races of one room make a series.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Race<'a> {
    #[serde(flatten)]
    kind: Kind,
    /// The code that `join` and `watch` take.
    code: RoomCode,
    /// How far the present race has come.
    phase: Phase,
    /// The name of the player who starts and ends the races, or null.
    opener: Option<&'a str>,
    /// Whether you are the opener.
    you_are_opener: bool,
    /// Whether you can give the opener's commands, as the opener or as the host.
    you_may_run: bool,
    /// Whether the room is the host's own.
    hosted: bool,
    /// Whether the room is shut to newcomers.
    locked: bool,
    /// How many races have started in the room.
    races: u32,
    /// Whether the series has ended, so that `overall` is final.
    finished: bool,
    /// The name of the series' winner once it has ended, or null.
    champion: Option<&'a str>,
    /// The time limit of a race.
    limit_seconds: u64,
    /// The time that the race has left, or null unless it is running.
    seconds_left: Option<u64>,
    /// The treasures or diamonds in the whole game.
    to_find: u16,
    /// How many racers there are.
    racers: usize,
    /// How many players have joined since the race ended.
    newcomers: usize,
    /// Your place, or null if you don't race.
    place: Option<usize>,
    /// Whether the host has removed your result in the race that runs or has just ended.
    your_result_removed: bool,
    /// Your own row and the first 50, or the first ten while the race runs. Whoever may run the
    /// room gets all rows.
    standings: Vec<Racer<'a>>,
    /// In a lobby, the race before this one. Otherwise it is null.
    last_race: Option<LastRace<'a>>,
    /// The table of the series, cut as `standings` is. It is empty until the second race starts or
    /// the series ends.
    overall: Vec<Overall<'a>>,
    /// The players who have joined since the race ended. The list has the row limit of `standings`,
    /// and your own row is not added to it.
    waiting: Vec<Racer<'a>>,
    /// The players whom the room keeps out, the latest first. The list is empty unless you may run
    /// the room.
    put_out: &'a [PutOut],
}

/// One page of the open races.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RacePage<'a> {
    #[serde(flatten)]
    page: Page,
    /// The rooms, the newest first. Their `standings` are empty.
    races: Vec<Race<'a>>,
}

/// One row of a race's standings.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Racer<'a> {
    /// The racer's place, from 1.
    place: usize,
    /// The racer's player id.
    id: u64,
    /// The id of the racer's game, or null in the lobby.
    game_id: Option<GameId>,
    /// The racer's name.
    name: &'a str,
    /// Whether another player has this name too.
    has_namesake: bool,
    /// Whether the racer is you.
    you: bool,
    /// The level of one of the server's bots, or null for any other racer.
    bot: Option<Level>,
    /// How the racer's game stands.
    status: Status,
    /// The racer's digs or steps so far.
    score: u32,
    /// The treasures or diamonds that the racer has found.
    found: u16,
}

/// The results of a room's previous race.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct LastRace<'a> {
    #[serde(flatten)]
    kind: Kind,
    /// The treasures or diamonds in the whole game.
    to_find: u16,
    /// How many racers there were.
    racers: usize,
    /// The race's results, cut as the room's `standings` are.
    standings: Vec<Racer<'a>>,
}

/// One row of the table of a series of races.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Overall<'a> {
    /// The racer's place in the series, from 1.
    place: usize,
    /// The racer's player id.
    id: u64,
    /// The racer's name.
    name: &'a str,
    /// Whether another player has this name too.
    has_namesake: bool,
    /// Whether the racer is you.
    you: bool,
    /// The level of one of the server's bots, or null for any other racer.
    bot: Option<Level>,
    /// The racer's points from all races of the series.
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
