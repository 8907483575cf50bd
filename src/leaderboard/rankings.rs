//! The rankings beside the top tens. Each has one row for a player, so luck and sheer numbers of
//! games count for little.

use std::fmt;

use crate::coach::MeanCost;
use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::ratings::Rating;
use crate::leaderboard::skill::{CommonMistake, GameCost, Trend};
use crate::paging::Page;
use crate::players::{Class, Member, Name};

/// An average is of this many games, less the best and the worst. Skill is of all of them.
pub const AVERAGED: usize = 12;

/// What a ranking orders its players by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "RankingName", rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum Ranking {
    /// The ranking is by each player's best win of the day.
    Today,
    /// The ranking is by people's averages.
    Average,
    /// The ranking is by programs' averages, or in a duel by their ratings.
    Bots,
    /// The ranking is by people's ratings in duels.
    Rating,
    /// The ranking is by the mean cost of the last games.
    Skill,
    /// This is `Skill` among programs, and has that name in JSON.
    #[cfg_attr(test, schemars(skip))]
    #[strum(serialize = "skill")]
    BotSkill,
}

impl Ranking {
    pub fn is_of_skill(self) -> bool {
        matches!(self, Self::Skill | Self::BotSkill)
    }

    pub fn is_of_programs(self) -> bool {
        matches!(self, Self::Bots | Self::BotSkill)
    }
}

/// A mean score, in tenths of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Average(pub u32);

impl Average {
    /// Returns `None` unless there are exactly [`AVERAGED`] scores.
    pub fn of(scores: &[u32]) -> Option<Self> {
        let best = scores.iter().min()?;
        let worst = scores.iter().max()?;
        // Ten are left, so their sum is their mean in tenths.
        (scores.len() == AVERAGED).then(|| Self(scores.iter().sum::<u32>() - best - worst))
    }
}

impl fmt::Display for Average {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// A best score, and the game that made it.
    Best(u32, GameId),
    Average(Average),
    Skill(MeanCost),
    /// A rating, the last duel, and the points that this duel has added.
    Rating(Rating, GameId, i32),
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Best(score, _) => score.fmt(f),
            Self::Average(average) => average.fmt(f),
            Self::Skill(cost) => cost.fmt(f),
            Self::Rating(rating, ..) => rating.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub rank: usize,
    pub player: PlayerId,
    pub name: Name,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankingPage {
    pub kind: Kind,
    pub ranking: Ranking,
    pub class: Option<Class>,
    pub asker: PlayerId,
    /// The asker's row is among these in its order, even if it belongs on another page.
    pub rows: Page<Row>,
}

/// A player's place in a ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Place {
    /// The player's rank, from 1.
    pub rank: usize,
    /// How many players are ranked.
    pub of: usize,
}

/// Where one player stands in one table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub kind: Kind,
    /// The best of all the player's ranked wins. Clearing a table does not change it.
    pub best: Option<u32>,
    pub today: Option<Place>,
    pub average: Option<(Average, Place)>,
    /// The games that the player still needs for an average. A guest gets no average, and has
    /// `None`.
    pub games_needed: Option<usize>,
    pub rated: Option<Rated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    pub rating: Rating,
    pub place: Place,
    /// The player's last duel.
    pub game: GameId,
    /// The points that this duel has added.
    pub change: i32,
}

/// Where a registered player stands in one table's ranking by skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Ranked(MeanCost, Place),
    GamesNeeded(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub standing: Standing,
    pub games: usize,
    /// The last ranked games, the oldest first.
    pub recent: Vec<RecentScore>,
    /// A guest has no skill, and neither has a table whose games get no cost.
    pub skill: Option<Skill>,
    /// The last games that have a cost, the oldest first.
    pub costs: Vec<GameCost>,
}

impl Progress {
    pub fn trend(&self) -> Trend {
        Trend::of(&Vec::from_iter(self.costs.iter().map(|game| game.cost)))
    }
}

/// What a ranked game counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecentScore {
    pub score: u32,
    pub is_given_up: bool,
}

/// A player's own standings, as the command `me` shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerStandings {
    pub player: PlayerId,
    pub name: Name,
    pub member: Option<Member>,
    /// The number of daily boards in a row that the player has tried.
    pub streak: usize,
    /// The commonest kind among the player's latest mistakes.
    pub mistake: Option<CommonMistake>,
    pub tables: Page<Progress>,
}
