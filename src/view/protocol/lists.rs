//! The JSON form of top tens, histories and lists of players.

use std::net::IpAddr;

use serde::Serialize;

use super::game::Kind;

use super::values::{Rfc3339, serialize_as};
use crate::hall::{self, Presence};
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::{self, TopTen};
use crate::matches::Stakes;
use crate::players::{ChallengeCode, Name, RoomCode};
use crate::store::Summary;
use crate::time::Day;
use crate::{game, matches, paging};

serialize_as!(TopTen => Table<'_>, paging::Page<TopTen> => TablePage<'_>, History => HistoryPage<'_>, PlayerList => PlayerPage<'_>);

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
    at: Rfc3339,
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
    table: game::Kind,
    stakes: Stakes,
    challenge: Option<ChallengeCode>,
    #[cfg_attr(test, ts(type = r#""won" | "lost" | "abandoned""#))]
    result: &'static str,
    score: u32,
    at: Rfc3339,
    removed: bool,
    opponent: Option<&'a str>,
}

/// One page of a player's games, each with the day on which it ended.
#[derive(Clone, Debug)]
pub struct History {
    pub player: PlayerId,
    pub name: Name,
    pub games: paging::Page<(Day, Summary)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HistoryPage<'a> {
    player_id: PlayerId,
    name: &'a Name,
    #[serde(flatten)]
    page: Page,
    games: Vec<PastGame<'a>>,
}

/// One page of the players who are here, as the player `own` sees it.
#[derive(Clone, Debug)]
pub struct PlayerList {
    pub page: paging::Page<Presence>,
    pub own: PlayerId,
    pub with_addresses: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayerPage<'a> {
    #[serde(flatten)]
    page: Page,
    players: Vec<Player<'a>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Removal {
    pub removal: u64,
    pub player_id: PlayerId,
    pub name: Name,
    /// This is null if all of the player's results are removed.
    pub game_id: Option<GameId>,
}

impl Removal {
    pub fn new(removal: &matches::Removal, name: &Name) -> Self {
        Self {
            removal: removal.number,
            player_id: removal.player,
            name: name.clone(),
            game_id: removal.games.only(),
        }
    }
}

/// All top tens at once, with no paging.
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
    activity: Activity,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "activity", rename_all = "snake_case")]
enum Activity {
    Menu,
    Watching,
    Playing(GameProgress),
    Racing(GameProgress),
    Duelling { code: RoomCode, table: game::Kind, treasures_found: Option<[u16; 2]> },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameProgress {
    table: game::Kind,
    score: u32,
    found: u16,
    to_find: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    race: Option<RoomCode>,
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
            table: game.kind,
            stakes: game.stakes,
            challenge: game.stakes.challenge(),
            result: game::Ending::or_abandoned(game.ending),
            score: game.score,
            at: Rfc3339(game.ended.into()),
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
            at: Rfc3339(entry.at),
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
        let progress = |kind: game::Kind, score, found, race| GameProgress {
            table: kind,
            score,
            found,
            to_find: kind.to_find(),
            race,
        };
        let activity = match *doing {
            hall::Doing::Nothing => Activity::Menu,
            hall::Doing::Watching => Activity::Watching,
            hall::Doing::Playing { kind, score, found } => {
                Activity::Playing(progress(kind, score, found, None))
            }
            hall::Doing::Racing { code, kind, score, found } => {
                Activity::Racing(progress(kind, score, found, Some(code)))
            }
            hall::Doing::Duelling { code, kind, found } => {
                Activity::Duelling { code, table: kind, treasures_found: found }
            }
        };
        let address = with_address.then(|| who.peer.ip());
        Self { id: who.id.0, name: who.name.as_str(), you: who.id == own, address, activity }
    }
}

impl<'a> From<&'a History> for HistoryPage<'a> {
    fn from(History { player, name, games }: &'a History) -> Self {
        Self {
            player_id: *player,
            name,
            page: games.into(),
            games: games.items.iter().map(|(_, game)| game.into()).collect(),
        }
    }
}

impl<'a> From<&'a PlayerList> for PlayerPage<'a> {
    fn from(PlayerList { page, own, with_addresses }: &'a PlayerList) -> Self {
        let player = |presence| Player::new(presence, *own, *with_addresses);
        Self { page: page.into(), players: page.items.iter().map(player).collect() }
    }
}
