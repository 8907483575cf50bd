//! The JSON form of challenges and their tables.

use serde::Serialize;

use super::game::Kind;
use super::lists::Page;

use super::values::{Rfc3339, serialize_as};

use crate::coach::MeanCost;
use crate::matches::challenge::{self, Offer, Try, TryRow};
use crate::paging;
use crate::players::{ChallengeCode, Class, Name};
use crate::time::{Day, whole_seconds};

serialize_as!(Offer => Challenge<'_>, challenge::ChallengeTable => ChallengeTable<'_>, paging::Page<Offer> => ChallengePage<'_>);

/// A [challenge](rules.md#challenges), which may be homework or a daily board.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Challenge<'a> {
    /// The code that `join` and `standings` take.
    code: ChallengeCode,
    #[serde(flatten)]
    kind: Kind,
    /// The date of a daily board, or null.
    day: Option<Day>,
    /// The class whose homework this is, or null.
    class: Option<&'a str>,
    /// The name of the registered player who opened the challenge, or null.
    opener: Option<&'a str>,
    /// When the challenge opened, in RFC 3339.
    opened_at: Rfc3339,
    /// When the challenge closes, in RFC 3339.
    closes_at: Rfc3339,
    /// The time until the challenge closes, or 0 once it has closed.
    seconds_left: u64,
    /// How many players have begun a try.
    players: usize,
    /// How far you have come.
    your_try: Try,
    /// How many boards of their own each player gets, or null if all share one board.
    games: Option<u32>,
    /// How many of your games have ended.
    your_games: u32,
}

/// A challenge, with one page of its table.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChallengeTable<'a> {
    #[serde(flatten)]
    challenge: Challenge<'a>,
    #[serde(flatten)]
    page: Page,
    /// Whether the board is secret, which it is while anybody can still play it.
    secret: bool,
    /// The rows of this page. Your own row is added to any page that lacks it.
    entries: Vec<TryEntry<'a>>,
}

/// One player's row in a challenge's table.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct TryEntry<'a> {
    /// The player's rank, or null. Only people who have won or finished have a rank, and so do
    /// programs in their own homework.
    rank: Option<usize>,
    /// The player's name.
    name: &'a str,
    /// The player's id.
    player_id: u64,
    /// Whether the player is a program.
    program: bool,
    /// The id of the player's game.
    game_id: u64,
    /// How the try stands. On boards of the player's own, `finished` takes the place of `won`.
    #[cfg_attr(test, schemars(extend("enum" = ["playing", "won", "lost", "abandoned", "finished"])))]
    status: &'static str,
    /// The game's score, or the sum of the scores on boards of the player's own.
    score: u32,
    /// How many of the player's games have ended.
    games: u32,
    /// The mean cost of the games on boards of the player's own, or null.
    cost: Option<f64>,
    /// The half-width of the 95% interval of `cost`, or null.
    margin: Option<f64>,
    /// Whether the player is you.
    you: bool,
}

impl<'a> From<&'a Offer> for Challenge<'a> {
    fn from(offer: &'a Offer) -> Self {
        Self {
            code: offer.code,
            kind: offer.kind.into(),
            day: offer.day,
            class: offer.class.as_ref().map(Class::as_str),
            opener: offer.opener.as_ref().map(Name::as_str),
            opened_at: Rfc3339(offer.opened.into()),
            closes_at: Rfc3339(offer.closes.into()),
            seconds_left: whole_seconds(offer.left),
            players: offer.players,
            your_try: offer.own,
            games: offer.games,
            your_games: offer.played,
        }
    }
}

impl<'a> From<&'a challenge::ChallengeTable> for ChallengeTable<'a> {
    fn from(
        challenge::ChallengeTable { offer, asker, is_secret, rows }: &'a challenge::ChallengeTable,
    ) -> Self {
        // Others' costs on a shared board would tell how hard it is.
        let cost = |row: &TryRow| row.cost.filter(|_| offer.games.is_some());
        let entry = |row: &'a TryRow| TryEntry {
            rank: row.rank,
            name: row.name.as_str(),
            player_id: row.player.0,
            program: row.is_program,
            game_id: row.game.0,
            status: row.status(offer.games),
            score: row.score,
            games: row.played,
            cost: cost(row).map(MeanCost::in_moves),
            margin: cost(row).and_then(MeanCost::margin_in_moves),
            you: row.player == *asker,
        };
        Self {
            challenge: offer.into(),
            page: rows.into(),
            secret: *is_secret,
            entries: rows.items.iter().map(entry).collect(),
        }
    }
}

/// One page of the open challenges.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ChallengePage<'a> {
    #[serde(flatten)]
    page: Page,
    /// The challenges. Today's board comes first, then homework, and then those that close soonest.
    challenges: &'a [Offer],
}

impl<'a> From<&'a paging::Page<Offer>> for ChallengePage<'a> {
    fn from(page: &'a paging::Page<Offer>) -> Self {
        Self { page: page.into(), challenges: &page.items }
    }
}
