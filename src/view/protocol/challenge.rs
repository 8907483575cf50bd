//! The JSON form of challenges and their tables.

use serde::Serialize;

use super::game::Kind;
use super::lists::Page;

use super::values::{Rfc3339, serialize_as};
use crate::leaderboard::skill::MeanCost;

use crate::matches::challenge::{self, Offer, Try, TryRow};
use crate::paging;
use crate::players::{ChallengeCode, Class, Name};
use crate::time::{Day, whole_seconds};

serialize_as!(Offer => Challenge<'_>, challenge::ChallengeTable => ChallengeTable<'_>, paging::Page<Offer> => ChallengePage<'_>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenge<'a> {
    code: ChallengeCode,
    #[serde(flatten)]
    kind: Kind,
    day: Option<Day>,
    class: Option<&'a str>,
    opener: Option<&'a str>,
    opened_at: Rfc3339,
    closes_at: Rfc3339,
    seconds_left: u64,
    players: usize,
    your_try: Try,
    games: Option<u32>,
    your_games: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeTable<'a> {
    #[serde(flatten)]
    challenge: Challenge<'a>,
    #[serde(flatten)]
    page: Page,
    secret: bool,
    entries: Vec<TryEntry<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TryEntry<'a> {
    rank: Option<usize>,
    name: &'a str,
    player_id: u64,
    program: bool,
    game_id: u64,
    #[cfg_attr(test, ts(type = r#""playing" | "won" | "lost" | "abandoned" | "finished""#))]
    status: &'static str,
    score: u32,
    games: u32,
    cost: Option<f64>,
    margin: Option<f64>,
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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ChallengePage<'a> {
    #[serde(flatten)]
    page: Page,
    challenges: &'a [Offer],
}

impl<'a> From<&'a paging::Page<Offer>> for ChallengePage<'a> {
    fn from(page: &'a paging::Page<Offer>) -> Self {
        Self { page: page.into(), challenges: &page.items }
    }
}
