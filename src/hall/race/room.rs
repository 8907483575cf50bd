//! The logic of one room. It has no clock and no task: `now` comes in with each call.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::{Phase, Results, Standing, Standings, Status};
use crate::coach::Level;
use crate::game::{Deal, Ending, Game, Kind};
use crate::hall::{RaceCode, Who};
use crate::leaderboard::Name;

const MINUTE: Duration = Duration::from_secs(60);
pub const DEFAULT_LIMIT: Duration = MINUTE.saturating_mul(10);
pub const MAX_LIMIT: Duration = MINUTE.saturating_mul(60);
/// How long a dropped racer is waited for.
pub const GRACE: Duration = MINUTE.saturating_mul(2);
/// A room closes after this long without a race, and at `MAX_AGE` once its race has ended.
pub const MAX_WAIT: Duration = MINUTE.saturating_mul(60);
const MAX_AGE: Duration = MINUTE.saturating_mul(12 * 60);
const MAX_MEMBERS: usize = 1000;
/// Bounds a room's memory: fewer racers fit on huge boards.
const MAX_CELLS: usize = 1_000_000;
pub const MAX_BOTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomError {
    Closed,
    Full,
    Barred,
    Running,
    NotRunning,
    NotOpener,
    NobodyRaces,
    TooManyBots,
    BadLimit,
}

#[derive(Debug)]
pub struct Member {
    pub who: Who,
    pub bot: Option<Level>,
    /// False for one who only watches.
    races: bool,
    away_since: Option<Instant>,
    /// One who leaves in mid-race stays in its standings.
    left: bool,
    game: Option<Game>,
    /// How many had finished before this racer.
    finished: Option<usize>,
}

impl Member {
    fn is_human(&self) -> bool {
        self.bot.is_none() && !self.left
    }

    fn is_racing(&self) -> bool {
        self.game.is_some() && self.finished.is_none() && !self.left
    }
}

#[derive(Debug)]
pub struct Room {
    pub code: RaceCode,
    pub kind: Kind,
    limit: Duration,
    phase: Phase,
    /// In the order of joining.
    members: Vec<Member>,
    deal: Option<Deal>,
    finishers: usize,
    /// How many races have started.
    heat: u32,
    results: Option<Arc<Results>>,
    opened: Instant,
    waiting_since: Instant,
}

impl Room {
    pub fn new(code: RaceCode, kind: Kind, now: Instant) -> Self {
        Self {
            code,
            kind,
            limit: DEFAULT_LIMIT,
            phase: Phase::Lobby,
            members: Vec::new(),
            deal: None,
            finishers: 0,
            heat: 0,
            results: None,
            opened: now,
            waiting_since: now,
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn heat(&self) -> u32 {
        self.heat
    }

    /// The last race that ended.
    pub fn results(&self) -> Option<&Arc<Results>> {
        self.results.as_ref()
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.left)
    }

    pub fn member(&self, id: u64) -> Option<&Member> {
        self.members().find(|member| member.who.id == id)
    }

    /// Also of one who has left a race that still runs.
    pub fn has_id(&self, id: u64) -> bool {
        self.members.iter().any(|member| member.who.id == id)
    }

    /// The longest-standing person who is connected.
    pub fn opener(&self) -> Option<&Who> {
        let present = |member: &&Member| member.is_human() && member.away_since.is_none();
        self.members.iter().find(present).map(|member| &member.who)
    }

    pub fn game(&self, id: u64) -> Option<&Game> {
        self.member(id)?.game.as_ref()
    }

    /// The racers whose games have not ended, with their scores.
    pub fn unfinished(&self) -> impl Iterator<Item = (&Who, u32)> {
        let open = self.members.iter().filter(|member| member.finished.is_none());
        open.filter_map(|member| Some((&member.who, member.game.as_ref()?.seen().score())))
    }

    pub fn join(&mut self, who: Who, bot: Option<Level>) -> Result<(), RoomError> {
        self.check_not_running()?;
        let cells = self.kind.setting().grid().area();
        if self.members.len() >= MAX_MEMBERS.min(MAX_CELLS / cells) {
            return Err(RoomError::Full);
        }
        if bot.is_some() && self.members().filter(|other| other.bot.is_some()).count() >= MAX_BOTS {
            return Err(RoomError::TooManyBots);
        }
        let (away_since, game, finished) = (None, None, None);
        self.members.push(Member {
            who,
            bot,
            races: true,
            away_since,
            left: false,
            game,
            finished,
        });
        Ok(())
    }

    pub fn leave(&mut self, id: u64) {
        self.edit(id, |member| member.left = true);
        self.drop_leavers();
    }

    /// One who comes back after missing the start gets the board then.
    pub fn set_away(&mut self, id: u64, since: Option<Instant>) {
        let deal = self.deal.clone();
        self.edit(id, |member| {
            member.away_since = since;
            if since.is_none() && member.races && member.game.is_none() {
                member.game = deal.map(Game::new);
            }
        });
    }

    pub fn rename(&mut self, id: u64, name: Name) {
        self.edit(id, |member| member.who.name = name);
    }

    pub fn set_races(&mut self, id: u64, races: bool) -> Result<(), RoomError> {
        self.check_not_running()?;
        self.edit(id, |member| member.races = races);
        Ok(())
    }

    pub fn set_limit(&mut self, limit: Duration) -> Result<(), RoomError> {
        self.check_not_running()?;
        if !(Duration::from_secs(1)..=MAX_LIMIT).contains(&limit) {
            return Err(RoomError::BadLimit);
        }
        self.limit = limit;
        Ok(())
    }

    pub fn reopen(&mut self) -> Result<(), RoomError> {
        self.check_not_running()?;
        self.phase = Phase::Lobby;
        Ok(())
    }

    /// Deals everybody who races the same board. Those whose line is down are not waited for.
    pub fn start(&mut self, seed: u64, now: Instant) -> Result<(), RoomError> {
        self.check_not_running()?;
        if !self.members().any(|member| member.races && member.away_since.is_none()) {
            return Err(RoomError::NobodyRaces);
        }
        let game = Game::new(Deal::Seeded(self.kind, seed));
        for member in &mut self.members {
            let starts = member.races && member.away_since.is_none();
            (member.game, member.finished) = (starts.then(|| game.clone()), None);
        }
        self.deal = Some(game.record().deal.clone());
        self.phase = Phase::Running { ends: now + self.limit };
        self.finishers = 0;
        self.heat += 1;
        Ok(())
    }

    /// Lets a racer act on their own game, while the race runs.
    pub fn play<T>(&mut self, id: u64, act: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let member = self.members.iter_mut().find(|member| member.who.id == id && !member.left)?;
        let game = member.game.as_mut()?;
        let outcome = act(game);
        if game.is_over() && member.finished.is_none() {
            member.finished = Some(self.finishers);
            self.finishers += 1;
        }
        Some(outcome)
    }

    /// Gives up on those who have been away too long. Tells whether there were any.
    pub fn drop_absent(&mut self, now: Instant) -> bool {
        let is_gone = |member: &&Member| member.away_since.is_some_and(|away| away + GRACE <= now);
        let gone: Vec<u64> = self.members().filter(is_gone).map(|member| member.who.id).collect();
        gone.iter().for_each(|&id| self.leave(id));
        !gone.is_empty()
    }

    /// Whether the race runs, and has nothing left to wait for.
    pub fn is_due(&self, now: Instant) -> bool {
        let Phase::Running { ends } = self.phase else { return false };
        now >= ends || !self.members.iter().any(Member::is_racing) || self.is_deserted()
    }

    pub fn is_expired(&self, now: Instant) -> bool {
        let too_old = now >= self.waiting_since + MAX_WAIT || now >= self.opened + MAX_AGE;
        !self.phase.is_running() && (too_old || self.is_deserted())
    }

    pub fn end(&mut self, now: Instant) -> Result<Arc<Results>, RoomError> {
        let deal = self.deal.take().ok_or(RoomError::NotRunning)?;
        self.phase = Phase::Over;
        let racers = self.ranked_racers();
        let moves = racers.iter().flat_map(|racer| &racer.game).map(|g| g.record().moves.clone());
        let standings = Arc::new(self.standings_of(&racers));
        let results = Arc::new(Results { standings, deal, moves: moves.collect() });
        self.members.iter_mut().for_each(|member| member.game = None);
        self.drop_leavers();
        self.waiting_since = now;
        Ok(self.results.insert(results).clone())
    }

    pub fn standings(&self) -> Arc<Standings> {
        Arc::new(match (self.phase, &self.results) {
            (Phase::Over, Some(results)) => {
                let opener = self.opener().map(|who| who.name.clone());
                let raced: HashSet<u64> = results.standings.rows.iter().map(|row| row.id).collect();
                let new =
                    self.members().filter(|member| member.races && !raced.contains(&member.who.id));
                let newcomers = new.map(|member| member.who.name.clone()).collect();
                Standings {
                    opener,
                    limit: self.limit,
                    newcomers,
                    ..Standings::clone(&results.standings)
                }
            }
            (Phase::Running { .. }, _) => self.standings_of(&self.ranked_racers()),
            _ => self.standings_of(&self.members().filter(|m| m.races).collect::<Vec<&Member>>()),
        })
    }

    /// Winners by score and then by who finished first. The rest by how much they found, and
    /// never ahead for having made no move at all.
    fn ranked_racers(&self) -> Vec<&Member> {
        let mut racers: Vec<&Member> = self.members.iter().filter(|m| m.game.is_some()).collect();
        racers.sort_by_cached_key(|racer| {
            let seen = racer.game.as_ref().map(Game::seen);
            let progress =
                seen.map(|seen| (Reverse(seen.found()), seen.score() == 0, seen.score()));
            (progress, racer.finished.unwrap_or(usize::MAX))
        });
        racers
    }

    fn standings_of(&self, racers: &[&Member]) -> Standings {
        let mut bearers: HashMap<&Name, usize> = HashMap::new();
        racers.iter().for_each(|racer| *bearers.entry(&racer.who.name).or_default() += 1);
        let row = |racer: &&Member| {
            let seen = racer.game.as_ref().map(Game::seen);
            let status = match (seen.and_then(|seen| seen.ending()), self.phase) {
                (Some(Ending::Won), _) => Status::Won,
                (Some(Ending::Lost), _) => Status::Lost,
                _ if racer.left => Status::Left,
                (_, Phase::Over) => Status::Unfinished,
                _ if racer.away_since.is_some() => Status::Away,
                (_, Phase::Running { .. }) => Status::Racing,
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
            }
        };
        Standings {
            code: self.code,
            kind: self.kind,
            phase: self.phase,
            limit: self.limit,
            opener: self.opener().map(|who| who.name.clone()),
            rows: racers.iter().map(row).collect(),
            newcomers: Vec::new(),
        }
    }

    fn is_deserted(&self) -> bool {
        !self.members.iter().any(Member::is_human)
    }

    fn check_not_running(&self) -> Result<(), RoomError> {
        if self.phase.is_running() { Err(RoomError::Running) } else { Ok(()) }
    }

    fn edit(&mut self, id: u64, edit: impl FnOnce(&mut Member)) {
        self.members.iter_mut().find(|member| member.who.id == id && !member.left).map(edit);
    }

    fn drop_leavers(&mut self) {
        self.members.retain(|member| !member.left || member.game.is_some());
    }
}
