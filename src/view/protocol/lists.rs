//! Tables, players and the host's figures.

use std::net::IpAddr;

use humantime::Rfc3339Timestamp;
use serde::Serialize;

use super::game::Kind;
use super::names::Stakes;
use super::values::Shown;
use crate::hall::{self, Presence};
use crate::ids::PlayerId;
use crate::leaderboard::{self, TopTen};
use crate::players::{Name, RaceCode};
use crate::store::Summary;
use crate::{game, matches, paging};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Page {
    page: usize,
    pages: usize,
    total: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Table<'a> {
    #[serde(flatten)]
    kind: Kind,
    entries: Vec<Entry<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Entry<'a> {
    rank: usize,
    game_id: u64,
    player_id: u64,
    name: &'a str,
    score: u32,
    at: Shown<Rfc3339Timestamp>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TablePage<'a> {
    #[serde(flatten)]
    page: Page,
    tables: Vec<Table<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastGame<'a> {
    id: u64,
    name: &'a str,
    table: Shown<game::Kind>,
    stakes: Stakes,
    #[cfg_attr(test, ts(type = r#""won" | "lost" | "abandoned""#))]
    result: &'static str,
    score: u32,
    at: Shown<Rfc3339Timestamp>,
    removed: bool,
    opponent: Option<&'a str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Removal<'a> {
    removal: u64,
    player_id: u64,
    name: &'a str,
    /// Null for all of the player's.
    game_id: Option<u64>,
}

impl<'a> Removal<'a> {
    pub fn new(removal: &matches::Removal, name: &'a Name) -> Self {
        let (player_id, game_id) = (removal.player.0, removal.games.only().map(|game| game.0));
        Self { removal: removal.number, player_id, name: name.as_str(), game_id }
    }
}

/// Every table at once.
#[derive(Serialize)]
pub struct Scores<'a> {
    tables: Vec<Table<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player<'a> {
    id: u64,
    name: &'a str,
    you: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    address: Option<IpAddr>,
    #[serde(flatten)]
    doing: Doing,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "activity", rename_all = "snake_case")]
enum Doing {
    Menu,
    Watching,
    Playing(Play),
    Racing(Play),
    Duelling { code: Shown<RaceCode>, table: Shown<game::Kind>, treasures_found: Option<[u16; 2]> },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Play {
    table: Shown<game::Kind>,
    score: u32,
    found: u16,
    to_find: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    race: Option<Shown<RaceCode>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stats {
    uptime_seconds: u64,
    players: usize,
    parked_games: usize,
    races: usize,
    tables: usize,
    connections: u64,
    refused: u64,
    games_started: u64,
    games_finished: u64,
    moves: u64,
    store_failing: bool,
}

impl<T> From<&paging::Page<T>> for Page {
    fn from(page: &paging::Page<T>) -> Self {
        Self { page: page.number, pages: page.pages, total: page.total }
    }
}

impl<'a> From<&'a Summary> for PastGame<'a> {
    fn from(game: &'a Summary) -> Self {
        Self {
            id: game.id.0,
            name: game.name.as_str(),
            table: Shown(game.kind),
            stakes: game.stakes.into(),
            result: game::Ending::or_abandoned(game.ending),
            score: game.score,
            at: Shown(humantime::format_rfc3339_seconds(game.ended.into())),
            removed: game.is_removed,
            opponent: game.opponent.as_ref().map(|(_, name)| name.as_str()),
        }
    }
}

impl<'a> From<&'a TopTen> for Table<'a> {
    fn from(table: &'a TopTen) -> Self {
        let entry = |(rank, entry): (usize, &'a leaderboard::Entry)| Entry {
            rank,
            game_id: entry.id.0,
            player_id: entry.player.0,
            name: entry.name.as_str(),
            score: entry.score,
            at: Shown(humantime::format_rfc3339_seconds(entry.at)),
        };
        Self {
            kind: table.kind.into(),
            entries: (1..).zip(table.entries.iter()).map(entry).collect(),
        }
    }
}

impl<'a> From<&'a paging::Page<TopTen>> for TablePage<'a> {
    fn from(page: &'a paging::Page<TopTen>) -> Self {
        Self { page: page.into(), tables: page.items.iter().map(Table::from).collect() }
    }
}

impl<'a> From<&'a [TopTen]> for Scores<'a> {
    fn from(tables: &'a [TopTen]) -> Self {
        Self { tables: tables.iter().map(Table::from).collect() }
    }
}

impl<'a> Player<'a> {
    pub fn new(Presence { who, doing }: &'a Presence, own: PlayerId, with_address: bool) -> Self {
        let play = |kind: game::Kind, score, found, race| Play {
            table: Shown(kind),
            score,
            found,
            to_find: kind.to_find(),
            race,
        };
        let doing = match *doing {
            hall::Doing::Nothing => Doing::Menu,
            hall::Doing::Watching => Doing::Watching,
            hall::Doing::Playing { kind, score, found } => {
                Doing::Playing(play(kind, score, found, None))
            }
            hall::Doing::Racing { code, kind, score, found } => {
                Doing::Racing(play(kind, score, found, Some(Shown(code))))
            }
            hall::Doing::Duelling { code, kind, found } => {
                Doing::Duelling { code: Shown(code), table: Shown(kind), treasures_found: found }
            }
        };
        let address = with_address.then(|| who.peer.ip());
        Self { id: who.id.0, name: who.name.as_str(), you: who.id == own, address, doing }
    }
}

impl From<&hall::Stats> for Stats {
    fn from(stats: &hall::Stats) -> Self {
        Self {
            uptime_seconds: stats.uptime_seconds,
            players: stats.players,
            parked_games: stats.parked_games,
            races: stats.races,
            tables: stats.tables,
            connections: stats.connections,
            refused: stats.refused,
            games_started: stats.games_started,
            games_finished: stats.games_finished,
            moves: stats.moves,
            store_failing: stats.store_failing,
        }
    }
}
