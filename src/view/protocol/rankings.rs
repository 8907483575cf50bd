//! The JSON form of rankings, and of one player's place in them.

use serde::Serialize;

use super::game::Kind;
use super::lists::Page;
use super::values::serialize_as;
use crate::coach::MistakeKind;
use crate::game;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::rankings::{
    self, Average, Place, PlayerStandings, RankingPage, Row, Score,
};
use crate::leaderboard::skill::{self, CommonMistake, Trend};
use crate::players::{Class, Name};

serialize_as!(
    RankingPage => Ranking<'_>,
    rankings::Standing => TableStanding,
    rankings::Rated => Rating,
    PlayerStandings => Me<'_>,
    ToldCost => Cost
);

/// What a game has cost, and where that leaves its player if it counts for the ranking.
#[derive(Clone, Debug)]
pub struct ToldCost {
    pub player: PlayerId,
    pub kind: game::Kind,
    pub cost: skill::GameCost,
    pub skill: Option<rankings::Skill>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Cost {
    #[serde(flatten)]
    kind: Kind,
    #[serde(flatten)]
    cost: GameCost,
    #[serde(flatten)]
    skill: Skill,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameCost {
    game_id: GameId,
    cost: f64,
    given_up: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Skill {
    skill: Option<f64>,
    margin: Option<f64>,
    skill_place: Option<Place>,
    skill_games_needed: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mistake {
    kind: MistakeKind,
    times: usize,
    game_id: GameId,
    #[serde(rename = "move")]
    number: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ranking<'a> {
    #[serde(flatten)]
    kind: Kind,
    #[cfg_attr(test, ts(type = r#""today" | "average" | "bots" | "rating" | "skill""#))]
    ranking: &'static str,
    programs: bool,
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
    margin: Option<f64>,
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
    mistake: Option<Mistake>,
    #[serde(flatten)]
    page: Page,
    tables: Vec<OwnTable>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnTable {
    #[serde(flatten)]
    standing: TableStanding,
    games: usize,
    recent: Vec<u32>,
    recent_given_up: Vec<bool>,
    #[serde(flatten)]
    skill: Skill,
    costs: Vec<GameCost>,
    trend: Trend,
}

impl<'a> From<&'a RankingPage> for Ranking<'a> {
    fn from(RankingPage { kind, ranking, class, asker, rows }: &'a RankingPage) -> Self {
        let entry = |Row { rank, player, name, score }: &'a Row| {
            let provisional = matches!(score, Score::Rating(it, ..) if it.is_provisional);
            let margin = if let Score::Skill(cost) = score { cost.margin_in_moves() } else { None };
            let (score, game_id) = match *score {
                Score::Skill(cost) => (Number::Mean(cost.in_moves()), None),
                Score::Best(score, game) => (Number::Whole(score.into()), Some(game)),
                Score::Average(average) => (Number::Mean(mean(average)), None),
                Score::Rating(rating, ..) => (Number::Whole(rating.points.into()), None),
            };
            let you = player == asker;
            RankedPlayer {
                rank: *rank,
                name,
                player_id: *player,
                score,
                margin,
                provisional,
                game_id,
                you,
            }
        };
        Self {
            kind: (*kind).into(),
            ranking: ranking.into(),
            programs: ranking.is_of_programs(),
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
    fn from(standings: &'a PlayerStandings) -> Self {
        let PlayerStandings { player, name, member, streak, mistake, tables } = standings;
        Self {
            player_id: player.0,
            name: name.as_str(),
            registered: member.is_some(),
            program: member.as_ref().is_some_and(|member| member.is_program),
            class: member.as_ref().and_then(|member| member.class.as_ref()).map(Class::as_str),
            streak: *streak,
            mistake: mistake.map(Mistake::from),
            page: tables.into(),
            tables: tables.items.iter().map(OwnTable::from).collect(),
        }
    }
}

impl From<&rankings::Progress> for OwnTable {
    fn from(progress: &rankings::Progress) -> Self {
        let rankings::Progress { standing, games, recent, skill, costs } = progress;
        Self {
            standing: standing.into(),
            games: *games,
            recent: recent.iter().map(|game| game.score).collect(),
            recent_given_up: recent.iter().map(|game| game.is_given_up).collect(),
            skill: (*skill).into(),
            costs: costs.iter().map(GameCost::from).collect(),
            trend: progress.trend(),
        }
    }
}

impl From<&ToldCost> for Cost {
    fn from(ToldCost { kind, cost, skill, .. }: &ToldCost) -> Self {
        Self { kind: (*kind).into(), cost: cost.into(), skill: (*skill).into() }
    }
}

impl From<&skill::GameCost> for GameCost {
    fn from(&skill::GameCost { game, cost, is_given_up }: &skill::GameCost) -> Self {
        Self { game_id: game, cost: cost.into(), given_up: is_given_up }
    }
}

impl From<Option<rankings::Skill>> for Skill {
    fn from(skill: Option<rankings::Skill>) -> Self {
        match skill {
            None => Self::default(),
            Some(rankings::Skill::GamesNeeded(games)) => {
                Self { skill_games_needed: Some(games), ..Self::default() }
            }
            Some(rankings::Skill::Ranked(cost, place)) => Self {
                skill: Some(cost.in_moves()),
                margin: cost.margin_in_moves(),
                skill_place: Some(place),
                skill_games_needed: Some(0),
            },
        }
    }
}

impl From<CommonMistake> for Mistake {
    fn from(CommonMistake { kind, times, game, number }: CommonMistake) -> Self {
        Self { kind, times, game_id: game, number }
    }
}

fn mean(Average(tenths): Average) -> f64 {
    f64::from(tenths) / 10.0
}
