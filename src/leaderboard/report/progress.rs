//! One player's figures in a report. docs/classes.md defines each.

use std::collections::{BTreeMap, BTreeSet};

use super::cell::{Cell, row};
use super::full_name;
use super::game::ListedGame;
use crate::game::{Ending, Kind};
use crate::ids::PlayerId;
use crate::matches::Stakes;
use crate::players::{ChallengeCode, Class, Member, Name};

use crate::time::{Calendar, Day};

pub const COLUMNS: [&str; 14] = [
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
];
/// The most wins that stand for a player's first, and for their last.
const COMPARED: usize = 10;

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
    /// Of the wins, the oldest first.
    pub scores: &'a [u32],
    pub best: Option<u32>,
    pub mean: Option<f64>,
    pub first: Option<f64>,
    pub last: Option<f64>,
    pub change: Option<f64>,
}

#[derive(Default)]
struct Table {
    played: usize,
    wins: usize,
    /// Of the wins, the oldest first. Those of duels are left out, since they count no moves.
    scores: Vec<u32>,
}

impl Progress {
    pub fn of_member(member: &Member) -> Self {
        Self::new(member.id, &member.name, full_name(member), member.class.as_ref())
    }

    pub fn of_player_of(game: &ListedGame) -> Self {
        Self::new(game.player, &game.name, &game.full_name, game.class.as_ref())
    }

    fn new(player: PlayerId, name: &Name, full_name: &str, class: Option<&Class>) -> Self {
        let (name, full_name, class) = (name.clone(), full_name.into(), class.cloned());
        let (days, tables, tried) = Default::default();
        Self { player, name, full_name, class, days, tables, tried }
    }

    pub fn add(&mut self, game: ListedGame, calendar: &Calendar) {
        self.days.insert(calendar.day(game.started));
        let table = self.tables.entry(game.kind).or_default();
        table.played += 1;
        let tried = game.stakes.challenge().filter(|_| game.score > 0);
        let is_second_try = tried.is_some_and(|code| !self.tried.insert(code));
        let may_know_board = game.stakes == Stakes::Practice || is_second_try;
        let is_unaided = !may_know_board && !game.stakes.is_helped();
        let stands = !game.is_removed && !game.is_given_back;
        if game.ending == Some(Ending::Won) && is_unaided && stands {
            table.wins += 1;
            table.scores.extend((!game.kind.is_duel()).then_some(game.score));
        }
        (self.name, self.full_name) = (game.name, game.full_name);
    }

    /// Scores of different tables do not compare, so they are all from the one that has most.
    pub fn figures(&self) -> Figures<'_> {
        let main = self.tables.iter().max_by_key(|(_, it)| (it.scores.len(), it.wins, it.played));
        let (played, wins, scores) =
            main.map_or((0, 0, &[][..]), |(_, it)| (it.played, it.wins, &it.scores));
        let compared = COMPARED.min(scores.len() / 2);
        let (first, last) = (mean(&scores[..compared]), mean(&scores[scores.len() - compared..]));
        Figures {
            days: self.days.len(),
            games: self.tables.values().map(|table| table.played).sum(),
            table: main.map(|(&kind, _)| kind),
            played,
            wins,
            scores,
            best: scores.iter().min().copied(),
            mean: mean(scores),
            first,
            last,
            change: first.zip(last).map(|(first, last)| last - first),
        }
    }

    pub fn cells(&self) -> [Cell; COLUMNS.len()] {
        let Figures { days, games, table, played, wins, best, mean, first, last, change, .. } =
            self.figures();
        let (id, name, class) = (self.player, &self.name, self.class.as_ref());
        let full_name = self.full_name.as_str();
        row![
            id, name, class, days, games, table, played, wins, best, mean, first, last, change,
            full_name
        ]
        .clone()
    }
}

fn mean(scores: &[u32]) -> Option<f64> {
    let sum: f64 = scores.iter().copied().map(f64::from).sum();
    (!scores.is_empty()).then(|| sum / scores.len() as f64)
}
