//! What everybody may know of a race.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::row::{Standing, Status, namesakes};
use super::{Member, Overall, Race};
use crate::game::{Deal, Ending, Kind, Move, Record};
use crate::ids::PlayerId;
use crate::matches::{Happened, PutOut};
use crate::players::{Name, RoomCode};
use crate::time::whole_seconds;

/// How far a race or a tournament has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    pub code: RoomCode,
    pub kind: Kind,
    pub phase: Phase,
    /// How many races have started in the room.
    pub races_started: u32,
    pub limit: Duration,
    /// The time left of the race that runs, rounded up to whole seconds.
    pub time_left: Option<Duration>,
    pub opener: Option<Name>,
    pub is_hosted: bool,
    pub is_locked: bool,
    /// The leader comes first. A lobby's rows are in the order of joining.
    pub rows: Vec<Standing>,
    /// Those who have joined since the race ended.
    pub newcomers: Vec<Standing>,
    /// In a lobby, the game and the results of the race before.
    pub last: Option<(Kind, Vec<Standing>)>,
    /// The series, with its leader first. It is empty until the second race, or until it is finished.
    pub overall: Arc<[Overall]>,
    /// Whether the series has ended, so that `overall` is final.
    pub is_finished: bool,
    /// The player who was put out last comes first.
    pub put_out: Vec<PutOut>,
    /// This grows with every change but the clock's.
    pub version: u64,
}

/// The last results and the series, less what is hidden.
#[derive(Debug)]
pub(super) struct Shown {
    pub results: Option<Arc<Results>>,
    overall: Arc<[Overall]>,
}

impl Standings {
    /// The racers, and those who have joined for the next race.
    pub fn headcount(&self) -> usize {
        self.rows.len() + self.newcomers.len()
    }

    /// Places are counted from 1.
    pub fn place(&self, id: PlayerId) -> Option<usize> {
        self.rows.iter().position(|row| row.id == id).map(|index| index + 1)
    }

    pub fn overall_place(&self, id: PlayerId) -> Option<usize> {
        self.overall.iter().position(|row| row.id == id).map(|index| index + 1)
    }

    /// The winner of a series that has ended.
    pub fn champion(&self) -> Option<&Overall> {
        self.overall.first().filter(|row| self.is_finished && row.points > 0)
    }

    /// The game and the rows of the last race, from its end until the next starts.
    pub fn results(&self) -> Option<(Kind, &[Standing])> {
        let last = self.last.as_ref().map(|(kind, rows)| (*kind, &rows[..]));
        last.or((self.phase == Phase::Over).then_some((self.kind, &self.rows)))
    }
}

/// A race that has ended. Only this tells its deal and its racers' moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub deal: Deal,
    pub rows: Vec<Standing>,
    /// Each row's moves, in the order of the rows.
    pub(super) moves: Vec<Arc<[Move]>>,
}

impl Results {
    pub(super) fn of(deal: Deal, members: &[Member]) -> Self {
        let racers = ranked(members);
        let plays = racers.iter().flat_map(|racer| &racer.play);
        let moves = plays.map(|play| play.game().record().moves[..].into()).collect();
        Self { deal, rows: rows(racers, Phase::Over), moves }
    }

    pub(super) fn idle_racers<E>(&self) -> Option<Happened<E>> {
        let count = self.moves.iter().filter(|moves| moves.is_empty()).count() as u32;
        let finishers = self.rows.iter().filter(|row| row.status == Status::Won);
        (count > 0)
            .then(|| Happened::IdleRacers(finishers.filter_map(|row| row.game).collect(), count))
    }

    pub fn game(&self, place: usize) -> Option<(&Standing, Record)> {
        let index = place.checked_sub(1)?;
        let record = Record { deal: self.deal.clone(), moves: self.moves.get(index)?.to_vec() };
        Some((&self.rows[index], record))
    }
}

impl Race {
    pub(super) fn compute_standings(&self) -> Standings {
        let is_listed =
            |m: &&Member| m.races && m.unlisted_by.is_none() && !m.seat.is_long_away(self.now);
        let entrants = || self.members().filter(is_listed);
        let Shown { results, overall } = self.shown();
        let last = results.as_deref();
        let (rows, newcomers) = match (self.phase, last) {
            (Phase::Over, Some(results)) => {
                // The hidden rows count too, or a removed name would come back as a newcomer's.
                let all = self.results.iter().flat_map(|all| &all.rows);
                let raced: HashSet<PlayerId> = all.map(|row| row.id).collect();
                let new = entrants().filter(|member| !raced.contains(&member.id()));
                (results.rows.clone(), mark_namesakes(rows(new, Phase::Lobby)))
            }
            (Phase::Running, _) => {
                let mut rows = rows(ranked(&self.members), self.phase);
                rows.retain(|row| !self.hidden.covers(row.id, row.game));
                (mark_namesakes(rows), Vec::new())
            }
            _ => (mark_namesakes(rows(entrants(), self.phase)), Vec::new()),
        };
        let is_running = self.phase.is_running();
        let last = last.filter(|_| self.phase == Phase::Lobby);
        let seconds_left = whole_seconds(self.ends - self.now);
        Standings {
            code: self.code,
            kind: self.kind,
            phase: self.phase,
            races_started: self.races_started,
            limit: if is_running { self.present_limit } else { self.limit },
            time_left: is_running.then_some(Duration::from_secs(seconds_left)),
            opener: self.opener.and_then(|id| self.member(id)).map(|m| m.shown_name().clone()),
            is_hosted: self.is_hosted,
            is_locked: self.is_locked,
            rows,
            newcomers,
            last: last.map(|results| (results.deal.kind(), results.rows.clone())),
            overall: if self.series_races() > 1 || self.is_finished {
                overall.clone()
            } else {
                Arc::default()
            },
            is_finished: self.is_finished,
            put_out: self.barred.iter().cloned().collect(),
            version: self.version,
        }
    }

    pub(super) fn shown(&self) -> &Shown {
        let shown = |Results { deal, rows, moves }: &Results| {
            let games = rows.iter().cloned().zip(moves.iter().cloned());
            let (rows, moves) =
                games.filter(|(row, _)| !self.hidden.covers(row.id, row.game)).unzip();
            Arc::new(Results { deal: deal.clone(), rows: mark_namesakes(rows), moves })
        };
        self.shown.get_or_init(|| Shown {
            results: self.results.as_deref().map(shown),
            overall: self.series.table(&self.hidden).into(),
        })
    }
}

fn mark_namesakes(mut rows: Vec<Standing>) -> Vec<Standing> {
    let shared = namesakes(rows.iter().map(|row| &row.name));
    for row in &mut rows {
        row.has_namesake = shared.contains(&row.name);
    }
    rows
}

/// Ranks the winners by score, and then by who finished first. The rest are ranked by how much
/// they found, and nobody is ahead for having made no move at all.
fn ranked(members: &[Member]) -> Vec<&Member> {
    let mut racers: Vec<&Member> = members.iter().filter(|m| m.play.is_some()).collect();
    racers.sort_by_cached_key(|racer| {
        let seen = racer.play.as_ref().map(|play| play.seen());
        let progress = seen.map(|seen| (Reverse(seen.found()), seen.score() == 0, seen.score()));
        (progress, racer.finished.unwrap_or(usize::MAX))
    });
    racers
}

fn rows<'a>(racers: impl IntoIterator<Item = &'a Member>, phase: Phase) -> Vec<Standing> {
    let row = |racer: &Member| {
        let seen = racer.play.as_ref().map(|play| play.seen());
        let status = match (seen.and_then(|seen| seen.ending()), phase) {
            (Some(Ending::Won), _) => Status::Won,
            (Some(Ending::Lost), _) => Status::Lost,
            _ if racer.seat.has_left || (seen.is_some() && !racer.is_racing) => Status::Left,
            (_, Phase::Over) => Status::Unfinished,
            _ if racer.seat.away_since.is_some() => Status::Away,
            (_, Phase::Running) => Status::Racing,
            (_, Phase::Lobby) => Status::Waiting,
        };
        let name = if phase.is_running() { racer.shown_name() } else { &racer.seat.who.name };
        Standing {
            id: racer.id(),
            name: name.clone(),
            has_namesake: false,
            bot: racer.seat.bot,
            status,
            score: seen.map_or(0, |seen| seen.score()),
            found: seen.map_or(0, |seen| seen.found()),
            game: racer.game_id(),
        }
    };
    racers.into_iter().map(row).collect()
}
