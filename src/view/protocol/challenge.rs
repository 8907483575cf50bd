//! Challenges and their tables.

use humantime::Rfc3339Timestamp;
use serde::Serialize;

use super::game::Kind;
use super::lists::Page;
use super::names::Try;
use super::values::Shown;
use crate::game::Ending;
use crate::matches::challenge::{self, Offer, TryRow};
use crate::players::{ChallengeCode, Class, Name};
use crate::time::Day;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenge<'a> {
    code: Shown<ChallengeCode>,
    #[serde(flatten)]
    kind: Kind,
    day: Option<Shown<Day>>,
    class: Option<&'a str>,
    opener: Option<&'a str>,
    closes_at: Shown<Rfc3339Timestamp>,
    seconds_left: u64,
    players: usize,
    your_try: Try,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeTable<'a> {
    #[serde(flatten)]
    challenge: Challenge<'a>,
    #[serde(flatten)]
    page: Page,
    secret: bool,
    entries: Vec<Trier<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Trier<'a> {
    rank: Option<usize>,
    name: &'a str,
    player_id: u64,
    program: bool,
    game_id: u64,
    #[cfg_attr(test, ts(type = r#""playing" | "won" | "lost" | "abandoned""#))]
    status: &'static str,
    score: u32,
    you: bool,
}

impl<'a> From<&'a Offer> for Challenge<'a> {
    fn from(offer: &'a Offer) -> Self {
        Self {
            code: Shown(offer.code),
            kind: offer.kind.into(),
            day: offer.day.map(Shown),
            class: offer.class.as_ref().map(Class::as_str),
            opener: offer.opener.as_ref().map(Name::as_str),
            closes_at: Shown(humantime::format_rfc3339_seconds(offer.closes.into())),
            seconds_left: offer.left.as_millis().div_ceil(1000) as u64,
            players: offer.players,
            your_try: offer.own.into(),
        }
    }
}

impl<'a> From<&'a challenge::ChallengeTable> for ChallengeTable<'a> {
    fn from(
        challenge::ChallengeTable { offer, asker, is_secret, rows }: &'a challenge::ChallengeTable,
    ) -> Self {
        let entry = |row: &'a TryRow| Trier {
            rank: row.rank,
            name: row.name.as_str(),
            player_id: row.player.0,
            program: row.is_program,
            game_id: row.game.0,
            status: if row.is_over { Ending::or_abandoned(row.ending) } else { "playing" },
            score: row.score,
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
