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

/// What a game has cost, and where that leaves you by [skill](rankings.md#skill). The four fields
/// of your skill are null after a race or a challenge.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Cost {
    #[serde(flatten)]
    kind: Kind,
    #[serde(flatten)]
    cost: GameCost,
    #[serde(flatten)]
    skill: Skill,
}

/// What one game has cost.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct GameCost {
    /// The game's id.
    game_id: GameId,
    /// The moves that the player's choices added.
    cost: f64,
    /// Whether the game counts as given up. It does unless it was won unaided.
    given_up: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Skill {
    /// The player's mean cost in this table, or null until they are ranked by it.
    skill: Option<f64>,
    /// The half-width of the 95% interval of `skill`, or null.
    margin: Option<f64>,
    /// The player's place by skill, or null.
    skill_place: Option<Place>,
    /// The games that the player has still to play for a `skill`. It is null for a guest and for a
    /// table without costs, as the other three fields of the skill then are.
    skill_games_needed: Option<usize>,
}

/// The commonest kind of mistake among a player's last 100 mistakes.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Mistake {
    /// Which kind it is.
    kind: MistakeKind,
    /// How often the player made it.
    times: usize,
    /// The game with its costliest case.
    game_id: GameId,
    /// The number of that move in its game.
    #[serde(rename = "move")]
    number: u32,
}

/// One page of a [ranking](rankings.md), which has one row for each player.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Ranking<'a> {
    #[serde(flatten)]
    kind: Kind,
    /// What the players are ranked by.
    #[cfg_attr(test, schemars(with = "rankings::Ranking"))]
    ranking: &'static str,
    /// Whether programs are ranked, and not people.
    programs: bool,
    /// The class that is ranked, or null for everybody.
    class: Option<&'a str>,
    #[serde(flatten)]
    page: Page,
    /// The rows of this page. Your own row is added to any page that lacks it.
    entries: Vec<RankedPlayer<'a>>,
}

/// One row of a ranking.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RankedPlayer<'a> {
    /// The player's rank, from 1.
    rank: usize,
    /// The player's name.
    name: &'a Name,
    /// The player's id.
    player_id: PlayerId,
    /// The figure that is ranked: a mean cost, a best score, an average or a rating.
    #[cfg_attr(test, schemars(with = "f64"))]
    score: Number,
    /// The half-width of the 95% interval of a mean cost. It is null unless the ranking is by
    /// skill.
    margin: Option<f64>,
    /// Whether the score is a provisional rating.
    provisional: bool,
    /// The id of the player's best game. It is null unless the ranking is today's.
    game_id: Option<GameId>,
    /// Whether the player is you.
    you: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Number {
    Whole(i64),
    Mean(f64),
}

/// Where a player stands in one table.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TableStanding {
    #[serde(flatten)]
    kind: Kind,
    /// The score of the player's best ranked win, or null.
    best: Option<u32>,
    /// The place of the player's best win of the day, or null.
    today: Option<Place>,
    /// The player's average, or null.
    average: Option<f64>,
    /// The place of that average, or null.
    average_place: Option<Place>,
    /// The games that the player has still to play for an average. It is null for a guest,
    /// and in a table of duels.
    games_needed: Option<usize>,
    /// The player's rating in duels, or null.
    rating: Option<i32>,
    /// Whether that rating is provisional.
    provisional: bool,
    /// The place of that rating, or null.
    rating_place: Option<Place>,
}

/// Your rating after a duel, and its place.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Rating {
    /// Your new rating.
    rating: i32,
    /// How much the duel has changed your rating.
    change: i32,
    /// Whether your rating is provisional.
    provisional: bool,
    #[serde(flatten)]
    place: Place,
}

/// A player, with one page of the tables that they have played in.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Me<'a> {
    /// The player's id.
    player_id: u64,
    /// The player's name.
    name: &'a str,
    /// Whether the player owns the name.
    registered: bool,
    /// Whether the player is registered as a program.
    program: bool,
    /// The player's class, or null.
    class: Option<&'a str>,
    /// How many daily boards in a row the player has tried.
    streak: usize,
    /// The player's commonest kind of mistake, or null.
    mistake: Option<Mistake>,
    #[serde(flatten)]
    page: Page,
    /// The player's tables, the standard games first.
    tables: Vec<OwnTable>,
}

/// Where a player stands in one table, with their [skill](rankings.md#skill) and their latest
/// games.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct OwnTable {
    #[serde(flatten)]
    standing: TableStanding,
    /// How many games the player has in this table, ranked or not.
    games: usize,
    /// What each of the last 24 ranked games counts as, the oldest first.
    recent: Vec<u32>,
    /// For each game in `recent`, whether it was given up.
    recent_given_up: Vec<bool>,
    #[serde(flatten)]
    skill: Skill,
    /// The costs of the last 60 games, the oldest first.
    costs: Vec<GameCost>,
    /// Which way those costs go.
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
