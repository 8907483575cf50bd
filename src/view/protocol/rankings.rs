//! The JSON form of rankings, and of one player's place in them.

use serde::Serialize;

use super::game::Kind;
use super::lists::Page;
use super::values::serialize_as;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::rankings::{
    self, Average, Place, PlayerStandings, RankingPage, Row, Score,
};
use crate::players::{Class, Name};

serialize_as!(RankingPage => Ranking<'_>, rankings::Standing => TableStanding, rankings::Rated => Rating, PlayerStandings => Me<'_>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ranking<'a> {
    #[serde(flatten)]
    kind: Kind,
    #[cfg_attr(test, ts(type = r#""today" | "average" | "bots" | "rating""#))]
    ranking: &'static str,
    class: Option<&'a str>,
    #[serde(flatten)]
    page: Page,
    entries: Vec<RankedPlayer<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RankedPlayer<'a> {
    rank: usize,
    name: &'a Name,
    player_id: PlayerId,
    #[cfg_attr(test, ts(type = "number"))]
    score: Number,
    provisional: bool,
    game_id: Option<GameId>,
    you: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Number {
    Whole(i64),
    Mean(f64),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableStanding {
    #[serde(flatten)]
    kind: Kind,
    best: Option<u32>,
    today: Option<Place>,
    average: Option<f64>,
    average_place: Option<Place>,
    games_needed: Option<usize>,
    rating: Option<i32>,
    provisional: bool,
    rating_place: Option<Place>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rating {
    rating: i32,
    change: i32,
    provisional: bool,
    #[serde(flatten)]
    place: Place,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Me<'a> {
    player_id: u64,
    name: &'a str,
    registered: bool,
    program: bool,
    class: Option<&'a str>,
    streak: usize,
    #[serde(flatten)]
    page: Page,
    tables: Vec<OwnTable<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnTable<'a> {
    #[serde(flatten)]
    standing: TableStanding,
    games: usize,
    recent: &'a [u32],
}

impl<'a> From<&'a RankingPage> for Ranking<'a> {
    fn from(RankingPage { kind, ranking, class, asker, rows }: &'a RankingPage) -> Self {
        let entry = |Row { rank, player, name, score }: &'a Row| {
            let provisional = matches!(score, Score::Rating(it, ..) if it.is_provisional);
            let (score, game_id) = match *score {
                Score::Best(score, game) => (Number::Whole(score.into()), Some(game)),
                Score::Average(average) => (Number::Mean(mean(average)), None),
                Score::Rating(rating, ..) => (Number::Whole(rating.points.into()), None),
            };
            let you = player == asker;
            RankedPlayer { rank: *rank, name, player_id: *player, score, provisional, game_id, you }
        };
        Self {
            kind: (*kind).into(),
            ranking: ranking.into(),
            class: class.as_ref().map(Class::as_str),
            page: rows.into(),
            entries: rows.items.iter().map(entry).collect(),
        }
    }
}

impl From<&rankings::Standing> for TableStanding {
    fn from(standing: &rankings::Standing) -> Self {
        Self {
            kind: standing.kind.into(),
            best: standing.best,
            today: standing.today,
            average: standing.average.map(|(average, _)| mean(average)),
            average_place: standing.average.map(|(_, place)| place),
            games_needed: standing.games_needed,
            rating: standing.rated.map(|rated| rated.rating.points),
            provisional: standing.rated.is_some_and(|rated| rated.rating.is_provisional),
            rating_place: standing.rated.map(|rated| rated.place),
        }
    }
}

impl From<&rankings::Rated> for Rating {
    fn from(&rankings::Rated { rating, place, change, .. }: &rankings::Rated) -> Self {
        Self { rating: rating.points, change, provisional: rating.is_provisional, place }
    }
}

impl<'a> From<&'a PlayerStandings> for Me<'a> {
    fn from(PlayerStandings { player, name, member, streak, tables }: &'a PlayerStandings) -> Self {
        let table = |rankings::Progress { standing, games, recent }: &'a rankings::Progress| {
            OwnTable { standing: standing.into(), games: *games, recent }
        };
        Self {
            player_id: player.0,
            name: name.as_str(),
            registered: member.is_some(),
            program: member.as_ref().is_some_and(|member| member.is_program),
            class: member.as_ref().and_then(|member| member.class.as_ref()).map(Class::as_str),
            streak: *streak,
            page: tables.into(),
            tables: tables.items.iter().map(table).collect(),
        }
    }
}

fn mean(Average(tenths): Average) -> f64 {
    f64::from(tenths) / 10.0
}
