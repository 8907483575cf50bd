//! One player's figures in a report. docs/reference/classes.md defines each.

use std::collections::{BTreeMap, BTreeSet};

use super::cell::{Cell, row};
use super::game::ListedGame;

use crate::game::{Ending, Kind, RankedBy};
use crate::ids::PlayerId;
use crate::leaderboard::skill::{GameCost, Trend, first_and_last};
use crate::matches::Stakes;
use crate::players::{ChallengeCode, Class, Member, Name};

use crate::time::{Calendar, Day};

pub const COLUMNS: [&str; 15] = [
    "player_id",
    "name",
    "class",
    "days",
    "games",
    "table",
    "played",
    "wins",
    "best",
    "mean",
    "first",
    "last",
    "change",
    "full_name",
    "trend",
];

pub struct Progress {
    pub player: PlayerId,
    pub name: Name,
    pub full_name: String,
    pub class: Option<Class>,
    days: BTreeSet<Day>,
    tables: BTreeMap<Kind, Table>,
    /// The challenges on whose boards the player has moved.
    tried: BTreeSet<ChallengeCode>,
}

pub struct Figures<'a> {
    pub days: usize,
    pub games: usize,
    pub table: Option<Kind>,
    pub played: usize,
    pub wins: usize,
    /// The scores of the wins, the oldest first.
    pub scores: &'a [u32],
    /// The costs, the oldest first.
    pub costs: &'a [GameCost],
    pub best: Option<u32>,
    pub mean: Option<f64>,
    /// These three are costs, whereas `best` and `mean` are scores.
    pub first: Option<f64>,
    pub last: Option<f64>,
    pub change: Option<f64>,
    pub trend: Trend,
}

#[derive(Default)]
struct Table {
    played: usize,
    wins: usize,
    /// The scores of the wins, the oldest first. Duels are left out, since their scores count no
    /// moves.
    scores: Vec<u32>,
    costs: Vec<GameCost>,
}

impl Progress {
    pub fn of_member(member: &Member) -> Self {
        Self::new(member.id, &member.name, member.full_name_or_name(), member.class.as_ref())
    }

    pub fn for_player_of(game: &ListedGame) -> Self {
        Self::new(game.player, &game.name, &game.full_name, game.class.as_ref())
    }

    fn new(player: PlayerId, name: &Name, full_name: &str, class: Option<&Class>) -> Self {
        Self {
            player,
            name: name.clone(),
            full_name: full_name.into(),
            class: class.cloned(),
            days: BTreeSet::new(),
            tables: BTreeMap::new(),
            tried: BTreeSet::new(),
        }
    }

    /// Adds one of the player's games. They have to come the oldest first.
    pub fn add(&mut self, game: ListedGame, calendar: &Calendar) {
        self.days.insert(calendar.day(game.started));
        let table = self.tables.entry(game.kind).or_default();
        table.played += 1;
        let tried = game.stakes.shared_challenge().filter(|_| game.score > 0);
        let is_second_try = tried.is_some_and(|code| !self.tried.insert(code));
        let may_know_board =
            matches!(game.stakes, Stakes::Practice | Stakes::Coached) || is_second_try;
        let is_unaided = !may_know_board && !game.stakes.is_helped();
        let still_counts = !game.is_removed && !game.is_given_back;
        if game.ending == Some(Ending::Won) && is_unaided && still_counts {
            table.wins += 1;
            if game.kind.ranked_by() == RankedBy::Score {
                table.scores.push(game.score);
            }
        }
        // A race that was not finished may have run out of time.
        let is_cut_short = game.stakes.race().is_some() && game.ending.is_none();
        if let Some(cost) = game.cost.filter(|_| still_counts && !is_second_try && !is_cut_short) {
            let is_given_up = game.ending != Some(Ending::Won) || game.stakes.is_helped();
            table.costs.push(GameCost { game: game.id, cost, is_given_up });
        }
        self.name = game.name;
        self.full_name = game.full_name;
    }

    /// Scores of different tables do not compare, so the figures come from the table with the most
    /// wins. A duel has no score, so its table is taken only for a player who has won nothing else.
    pub fn figures(&self) -> Figures<'_> {
        let main = self
            .tables
            .iter()
            .max_by_key(|(_, table)| (table.scores.len(), table.wins, table.played));
        static UNPLAYED: Table =
            Table { played: 0, wins: 0, scores: Vec::new(), costs: Vec::new() };
        let &Table { played, wins, ref scores, ref costs } =
            main.map_or(&UNPLAYED, |(_, table)| table);
        let figures = Vec::from_iter(costs.iter().map(|game| game.cost));
        let ends = first_and_last(&figures);
        Figures {
            days: self.days.len(),
            games: self.tables.values().map(|table| table.played).sum(),
            table: main.map(|(&kind, _)| kind),
            played,
            wins,
            scores,
            costs,
            best: scores.iter().min().copied(),
            mean: mean(scores),
            first: ends.map(|[first, _]| first),
            last: ends.map(|[_, last]| last),
            change: ends.map(|[first, last]| last - first),
            trend: Trend::of(&figures),
        }
    }

    pub fn cells(&self) -> [Cell; COLUMNS.len()] {
        let it = self.figures();
        let (class, full_name) = (self.class.as_ref(), self.full_name.as_str());
        let trend = Cell::Word(it.trend.into());
        row![
            self.player,
            &self.name,
            class,
            it.days,
            it.games,
            it.table,
            it.played,
            it.wins,
            it.best,
            it.mean,
            it.first,
            it.last,
            it.change,
            full_name,
            trend
        ]
        .clone()
    }
}

fn mean(scores: &[u32]) -> Option<f64> {
    let sum: f64 = scores.iter().copied().map(f64::from).sum();
    (!scores.is_empty()).then(|| sum / scores.len() as f64)
}
