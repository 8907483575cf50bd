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

/// Which part of a long list is sent.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Page {
    /// The number of this page, from 1.
    page: usize,
    /// How many pages there are.
    pages: usize,
    /// How many items all pages have together.
    total: usize,
}

/// The top ten of one kind of game.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Table<'a> {
    #[serde(flatten)]
    kind: Kind,
    /// Up to ten results, the best first.
    entries: Vec<Entry<'a>>,
}

/// One result in a top ten.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Entry<'a> {
    /// The result's rank, from 1.
    rank: usize,
    /// The game's id.
    game_id: u64,
    /// The player's id.
    player_id: u64,
    /// The player's name.
    name: &'a str,
    /// The game's digs or steps.
    score: u32,
    /// When the result was made, in RFC 3339.
    at: Rfc3339,
}

/// One page of the top tens.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TablePage<'a> {
    #[serde(flatten)]
    page: Page,
    /// The top tens, the last changed first.
    tables: Vec<Table<'a>>,
}

/// A game in a player's history.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PastGame<'a> {
    /// The id that `replay game` and `review game` take.
    id: u64,
    /// The player's name.
    name: &'a str,
    /// The name of the game's table, such as `dig 8 8 10`.
    table: game::Kind,
    /// What the game counted for.
    stakes: Stakes,
    /// The code of the game's challenge, or null.
    challenge: Option<ChallengeCode>,
    /// How the game ended.
    #[cfg_attr(test, schemars(extend("enum" = ["won", "lost", "abandoned"])))]
    result: &'static str,
    /// The game's score.
    score: u32,
    /// When the game ended, in RFC 3339.
    at: Rfc3339,
    /// Whether the host has removed the result.
    removed: bool,
    /// The opponent's name. It is null outside a duel, and once the opponent's game has left the
    /// record.
    opponent: Option<&'a str>,
}

/// One page of a player's games, each with the day on which it ended.
#[derive(Clone, Debug)]
pub struct History {
    pub player: PlayerId,
    pub name: Name,
    pub games: paging::Page<(Day, Summary)>,
}

/// One page of a player's games.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HistoryPage<'a> {
    /// The player's id.
    player_id: PlayerId,
    /// The player's name.
    name: &'a Name,
    #[serde(flatten)]
    page: Page,
    /// The games, the newest first.
    games: Vec<PastGame<'a>>,
}

/// One page of the players who are here, as the player `own` sees it.
#[derive(Clone, Debug)]
pub struct PlayerList {
    pub page: paging::Page<Presence>,
    pub own: PlayerId,
    pub with_addresses: bool,
}

/// One page of the players who are here.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct PlayerPage<'a> {
    #[serde(flatten)]
    page: Page,
    /// The players on this page.
    players: Vec<Player<'a>>,
}

/// Results that the host has removed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Removal {
    /// The number that `undo` takes.
    pub removal: u64,
    /// The id of the player whose results these are.
    pub player_id: PlayerId,
    /// That player's name.
    pub name: Name,
    /// The removed game's id, or null if all of the player's results are removed.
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

/// A player who is here. Commands take a player by name or as `#id`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Player<'a> {
    /// The player's id.
    id: u64,
    /// The player's name.
    name: &'a str,
    /// Whether the player is you.
    you: bool,
    /// The player's IP address. Only the host gets this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<IpAddr>,
    #[serde(flatten)]
    activity: Activity,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "activity", rename_all = "snake_case")]
enum Activity {
    /// The player is in no game.
    Menu,
    /// The player watches others.
    Watching,
    /// The player plays a game alone.
    Playing(GameProgress),
    /// The player is in a race's room.
    Racing(GameProgress),
    /// The player plays a duel, or waits for one.
    Duelling {
        /// The code of the duel's room.
        code: RoomCode,
        /// The duel's board, such as `duel 9 9 21`.
        table: game::Kind,
        /// The treasures of each side, or null during the wait.
        treasures_found: Option<[u16; 2]>,
    },
}

/// How far a player has come in a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct GameProgress {
    /// The name of the game's table, such as `dig 8 8 10`.
    table: game::Kind,
    /// The digs or steps so far.
    score: u32,
    /// The treasures or diamonds that are found.
    found: u16,
    /// The treasures or diamonds in the whole game.
    to_find: u16,
    /// The race's code. Only a racer has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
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
