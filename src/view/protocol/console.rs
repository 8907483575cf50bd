//! What the host's console is sent. Only its own page reads this, so nothing here is promised.

use std::net::IpAddr;

use serde::Serialize;

use super::game::{MoveResult, Outcome};
use super::lists::{Page, Player, Removal};
use super::race::Race;
use super::rankings::Mistake;
use super::tournament::Tournament;
use crate::game::{self, Ending, Kind};
use crate::hall::{self, FeedItem, Presence};
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::report::{Figures, Progress};
use crate::leaderboard::skill::Trend;
use crate::locale::Lang;
use crate::matches::{Stakes, WallChoice};
use crate::players::class_list::{Line, Newcomer};
use crate::players::{Class, Key, Member, RoomCode};
use crate::store::ListedMistake;
use crate::view::symbol::{Look, Symbol};
use crate::view::thumbnail::Thumbnail;

/// A board with more rows or columns than this is shrunk.
const PICTURE_SIDE: usize = 25;
/// Only this many of a player's latest wins are charted.
const MAX_CHARTED_GAMES: usize = 200;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Live<'a> {
    #[serde(flatten)]
    pub page: Page,
    pub players: Vec<LivePlayer<'a>>,
    /// The feed's events come newest first.
    pub events: Vec<LiveEvent<'a>>,
    /// The listed races come without their standings.
    pub rooms: Vec<Race<'a>>,
    /// The race that was asked for, or else the one on the wall, with all of its racers.
    pub room: Option<Race<'a>>,
    /// The listed tournaments come without their rows.
    pub tournaments: Vec<Tournament<'a>>,
    /// The tournament that was asked for, or else the one on the wall. `room` is then null.
    pub tournament: Option<Tournament<'a>>,
    pub duels: Vec<LiveDuel>,
    /// The host's choice for the wall is `auto`, `scores` or a code.
    pub wall: WallChoice,
    pub room_on_wall: Option<RoomCode>,
    pub bans: Vec<IpAddr>,
    /// The removals come newest first.
    pub removals: Vec<Removal>,
    pub members_only: bool,
    /// Whether a setting forces `members_only`, so that the console cannot change it.
    pub members_only_by_setting: bool,
    pub disk_failing: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LiveDuel {
    pub code: RoomCode,
    pub names: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LivePlayer<'a> {
    player: Player<'a>,
    /// Shows a solo game or a duel that goes on or has just ended, unless its board is secret.
    picture: Option<Picture>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Picture {
    game_id: Option<GameId>,
    table: Kind,
    score: u32,
    result: Option<Ending>,
    /// A sign for each cell: `.` closed, `x` marked, `+` treasure, `H` the hunter, a digit, or `o`
    /// for an open cell with no room for its number.
    rows: Vec<String>,
    /// The last dig's row and column in this picture.
    last: Option<[usize; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LiveEvent<'a> {
    number: u64,
    /// The time is in milliseconds since 1970.
    at: u64,
    player_id: u64,
    name: &'a str,
    address: IpAddr,
    game: Option<LiveGame>,
    #[serde(flatten)]
    action: Action,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct LiveGame {
    id: Option<GameId>,
    table: Kind,
    stakes: Stakes,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "deed", rename_all = "snake_case")]
enum Action {
    Connected,
    Disconnected,
    LoggedIn,
    Renamed,
    Joined {
        race: RoomCode,
    },
    Refused {
        code: &'static str,
    },
    Slowed,
    Started,
    /// On a secret board, only the score is told.
    Moved {
        score: u32,
        cell: Option<game::Cell>,
        outcome: Option<Outcome>,
        clue: Option<u8>,
    },
    /// A game with no result was abandoned.
    Finished {
        score: u32,
        result: Option<Ending>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Pupil<'a> {
    /// The id is null in a list that has only been checked.
    pub id: Option<PlayerId>,
    /// The name under which the pupil plays.
    pub name: &'a str,
    pub full_name: &'a str,
    pub class: Option<&'a str>,
    /// A key is sent only when it has just been made.
    pub key: Option<Key>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct CheckedList<'a> {
    pub class: &'a str,
    /// The newcomers have ids and keys if the list was confirmed.
    pub newcomers: Vec<Pupil<'a>>,
    /// These were in the class already.
    pub present: Vec<Pupil<'a>>,
    pub left_out: Vec<Line>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Report {
    pub players: Vec<ReportRow>,
    pub mistakes: Vec<ReportMistake>,
    /// The number of players that match, which may be more than are listed.
    pub total: usize,
}

/// docs/reference/classes.md defines each figure.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReportRow {
    player_id: u64,
    name: String,
    full_name: String,
    class: Option<String>,
    days: usize,
    games: usize,
    table: Option<Kind>,
    played: usize,
    wins: usize,
    best: Option<u32>,
    mean: Option<f64>,
    first: Option<f64>,
    last: Option<f64>,
    change: Option<f64>,
    trend: Trend,
    /// The latest costs, the oldest first. A game that was given up is off the chart, and has none.
    costs: Vec<Option<f64>>,
    /// The scores of the latest wins, the oldest first.
    scores: Vec<u32>,
}

impl<'a> LivePlayer<'a> {
    pub fn new(presence: &'a Presence, game: Option<hall::GameView>) -> Self {
        let picture = game.map(|hall::GameView { id, seen, .. }| {
            let Thumbnail { rows, is_shrunk, last_dig: last } =
                Thumbnail::of(&seen, Look::bare(Lang::default()), PICTURE_SIDE);
            let rows = rows
                .iter()
                .map(|row| row.iter().map(|&it| sign(it, is_shrunk)).collect())
                .collect();
            let (table, result) = (seen.kind, seen.ending());
            Picture { game_id: id, table, score: seen.score(), result, rows, last }
        });
        Self { player: Player::new(presence, PlayerId::NOBODY, true), picture }
    }
}

fn sign(symbol: Symbol, is_shrunk: bool) -> char {
    match symbol {
        Symbol::Treasure | Symbol::TheirTreasure | Symbol::Diamond(_) => '+',
        Symbol::Mark => 'x',
        Symbol::Hunter => 'H',
        Symbol::Clue(clue @ ..=9) if !is_shrunk => char::from(b'0' + clue),
        Symbol::Clue(_) => 'o',
        Symbol::Closed
        | Symbol::Missed
        | Symbol::Walked
        | Symbol::Guard(_)
        | Symbol::Percent(_) => '.',
    }
}

impl<'a> From<&'a FeedItem> for LiveEvent<'a> {
    fn from(FeedItem { number, at, who, event }: &'a FeedItem) -> Self {
        let game = event.game().map(|game| LiveGame {
            id: game.id,
            table: game.kind,
            stakes: game.stakes,
        });
        let action = match *event {
            hall::FeedEvent::Connected => Action::Connected,
            hall::FeedEvent::Disconnected => Action::Disconnected,
            hall::FeedEvent::LoggedIn => Action::LoggedIn,
            hall::FeedEvent::Renamed => Action::Renamed,
            hall::FeedEvent::Joined(race) => Action::Joined { race },
            hall::FeedEvent::Refused(code) => Action::Refused { code },
            hall::FeedEvent::Slowed => Action::Slowed,
            hall::FeedEvent::Started(_) => Action::Started,
            hall::FeedEvent::Moved(_, outcome, score) => Action::Moved {
                score,
                cell: outcome.map(game::Outcome::cell),
                outcome: outcome.map(|outcome| MoveResult::from(&outcome).outcome),
                clue: outcome.and_then(game::Outcome::clue),
            },
            hall::FeedEvent::Finished(_, ending, score) => {
                Action::Finished { score, result: ending }
            }
        };
        let (player_id, name, address) = (who.id.0, who.name.as_str(), who.peer.ip());
        Self { number: *number, at: at.0, player_id, name, address, game, action }
    }
}

impl<'a> Pupil<'a> {
    pub fn new(member: &'a Member, key: Option<Key>) -> Self {
        let (name, class) = (member.name.as_str(), member.class.as_ref().map(Class::as_str));
        Self { id: Some(member.id), name, full_name: member.full_name_or_name(), class, key }
    }

    pub fn newcomer(
        Newcomer { name, full_name, .. }: &'a Newcomer,
        class: &'a Class,
        id: Option<PlayerId>,
        key: Option<Key>,
    ) -> Self {
        let (name, class) = (name.as_str(), Some(class.as_str()));
        Self { id, name, full_name, class, key }
    }
}

impl From<&Progress> for ReportRow {
    fn from(progress: &Progress) -> Self {
        let figures = progress.figures();
        let Figures { scores, costs, .. } = figures;
        let latest = |count: usize| count.saturating_sub(MAX_CHARTED_GAMES)..;
        Self {
            player_id: progress.player.0,
            name: progress.name.to_string(),
            full_name: progress.full_name.clone(),
            class: progress.class.as_ref().map(Class::to_string),
            days: figures.days,
            games: figures.games,
            table: figures.table,
            played: figures.played,
            wins: figures.wins,
            best: figures.best,
            mean: figures.mean,
            first: figures.first,
            last: figures.last,
            change: figures.change,
            trend: figures.trend,
            costs: costs[latest(costs.len())]
                .iter()
                .map(|game| (!game.is_given_up).then_some(game.cost.into()))
                .collect(),
            scores: scores[latest(scores.len())].to_vec(),
        }
    }
}

/// A kind of mistake, with its costliest case and who has made that.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReportMistake {
    #[serde(flatten)]
    mistake: Mistake,
    players: usize,
    cost: f64,
    name: String,
}

impl From<ListedMistake> for ReportMistake {
    fn from(ListedMistake { mistake, players, cost, name }: ListedMistake) -> Self {
        Self { mistake: mistake.into(), players, cost: cost.into(), name: name.to_string() }
    }
}
