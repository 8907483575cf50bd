//! What everybody may know of a race.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::{Member, Race};
use crate::coach::Level;
use crate::game::{Deal, Ending, Kind, Move, Record};
use crate::ids::{GameId, PlayerId};
use crate::players::{Name, RaceCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Running,
    Over,
}

impl Phase {
    pub fn is_running(self) -> bool {
        self == Self::Running
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Racing,
    /// The line has dropped, and the racer may yet come back.
    Away,
    Won,
    Lost,
    Left,
    Unfinished,
}

/// Its fields' names are part of the data file's format.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Standing {
    pub id: PlayerId,
    pub name: Name,
    /// Whether another racer has this name too.
    pub has_namesake: bool,
    pub bot: Option<Level>,
    pub status: Status,
    pub score: u32,
    pub found: u16,
    pub game: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    pub code: RaceCode,
    pub kind: Kind,
    pub phase: Phase,
    pub limit: Duration,
    /// While the race runs, in whole seconds, rounded up.
    pub time_left: Option<Duration>,
    pub opener: Option<Name>,
    /// The leader first. In the lobby, in the order of joining.
    pub rows: Vec<Standing>,
    /// Those who have joined since the race ended.
    pub newcomers: Vec<Name>,
    /// Grows with every change but the clock's.
    pub version: u64,
}

impl Standings {
    /// Counted from 1.
    pub fn place(&self, id: PlayerId) -> Option<usize> {
        self.rows.iter().position(|row| row.id == id).map(|index| index + 1)
    }
}

/// A race that has ended. Only this tells its deal and its racers' moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub deal: Deal,
    pub rows: Vec<Standing>,
    /// In the order of the rows.
    pub(super) moves: Vec<Vec<Move>>,
}

impl Results {
    pub fn game(&self, place: usize) -> Option<(&Standing, Record)> {
        let index = place.checked_sub(1)?;
        let record = Record { deal: self.deal.clone(), moves: self.moves.get(index)?.clone() };
        Some((&self.rows[index], record))
    }
}

impl Race {
    pub(super) fn draw_up_standings(&self) -> Standings {
        let entrants = || self.members().filter(|m| m.races && !m.is_long_away(self.now));
        let (rows, newcomers) = match (self.phase, &self.results) {
            (Phase::Over, Some(results)) => {
                let raced: HashSet<PlayerId> = results.rows.iter().map(|row| row.id).collect();
                let new = entrants().filter(|member| !raced.contains(&member.who.id));
                (results.rows.clone(), new.map(|member| member.who.name.clone()).collect())
            }
            (Phase::Running, _) => (rows(&ranked(&self.members), self.phase), Vec::new()),
            _ => (rows(&entrants().collect::<Vec<&Member>>(), self.phase), Vec::new()),
        };
        let seconds_left = (self.ends - self.now).as_millis().div_ceil(1000) as u64;
        Standings {
            code: self.code,
            kind: self.kind,
            phase: self.phase,
            limit: self.limit,
            time_left: self.phase.is_running().then_some(Duration::from_secs(seconds_left)),
            opener: self.opener.and_then(|id| self.member(id)).map(|m| m.who.name.clone()),
            rows,
            newcomers,
            version: self.version,
        }
    }
}

impl Results {
    pub(super) fn of(deal: Deal, members: &[Member]) -> Self {
        let racers = ranked(members);
        let plays = racers.iter().flat_map(|racer| &racer.play);
        let moves = plays.map(|play| play.game().record().moves.clone()).collect();
        Self { deal, rows: rows(&racers, Phase::Over), moves }
    }
}

/// Winners by score and then by who finished first. The rest by how much they found, and never
/// ahead for having made no move at all.
fn ranked(members: &[Member]) -> Vec<&Member> {
    let mut racers: Vec<&Member> = members.iter().filter(|m| m.play.is_some()).collect();
    racers.sort_by_cached_key(|racer| {
        let seen = racer.play.as_ref().map(|play| play.seen());
        let progress = seen.map(|seen| (Reverse(seen.found()), seen.score() == 0, seen.score()));
        (progress, racer.finished.unwrap_or(usize::MAX))
    });
    racers
}

fn rows(racers: &[&Member], phase: Phase) -> Vec<Standing> {
    let mut bearers: HashMap<&Name, usize> = HashMap::new();
    racers.iter().for_each(|racer| *bearers.entry(&racer.who.name).or_default() += 1);
    let row = |racer: &&Member| {
        let seen = racer.play.as_ref().map(|play| play.seen());
        let status = match (seen.and_then(|seen| seen.ending()), phase) {
            (Some(Ending::Won), _) => Status::Won,
            (Some(Ending::Lost), _) => Status::Lost,
            _ if racer.left => Status::Left,
            (_, Phase::Over) => Status::Unfinished,
            _ if racer.away_since.is_some() => Status::Away,
            (_, Phase::Running) => Status::Racing,
            (_, Phase::Lobby) => Status::Waiting,
        };
        Standing {
            id: racer.who.id,
            name: racer.who.name.clone(),
            has_namesake: bearers[&racer.who.name] > 1,
            bot: racer.bot,
            status,
            score: seen.map_or(0, |seen| seen.score()),
            found: seen.map_or(0, |seen| seen.found()),
            game: racer.play.as_ref().and_then(|play| play.id),
        }
    };
    racers.iter().map(row).collect()
}
