//! Games whose players have lost their line, in bounded room and for a bounded time.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::time::{Duration, SystemTime};

use super::{Play, ResumeCode, Who, log_finish};
use crate::game::{Cell, Game, Record};
use crate::leaderboard::Name;
use crate::store::StoredGame;

pub const MAX_AGE: Duration = Duration::from_secs(24 * 60 * 60);
pub const SLOTS: usize = 20_000;
/// A long game takes several slots, so that the slots bound memory too.
const MOVES_PER_SLOT: usize = 1000;

pub struct Parked {
    who: Who,
    since: SystemTime,
    ranked: bool,
    record: Record,
    marks: Vec<Cell>,
}

impl Parked {
    pub fn new(who: Who, play: &Play) -> Self {
        let (record, marks) = (play.game.record().clone(), play.game.marks());
        Self { who, since: SystemTime::now(), ranked: play.ranked, record, marks }
    }

    pub fn from_stored(stored: StoredGame) -> Option<(ResumeCode, Self)> {
        let StoredGame { code, session, peer, name, since, ranked, record, marks } = stored;
        let who = Who { id: session, peer, name: Name::trusted(&name) };
        Some((ResumeCode::read(&code)?, Self { who, since, ranked, record, marks }))
    }

    pub fn into_play(self, code: ResumeCode) -> Option<(Play, Name)> {
        let mut game = Game::replay(self.record.deal, &self.record.moves).ok()?;
        for mark in self.marks {
            game.toggle_mark(mark).ok()?;
        }
        Some((Play { game, ranked: self.ranked, code }, self.who.name))
    }

    fn slots(&self) -> usize {
        1 + (self.record.moves.len() + self.marks.len()) / MOVES_PER_SLOT
    }
}

#[derive(Default)]
pub struct Parking {
    /// A hash map would double its room as games come and go, even at a constant count.
    games: BTreeMap<ResumeCode, Parked>,
    /// Each address's games, oldest first.
    by_address: HashMap<IpAddr, BTreeSet<(SystemTime, ResumeCode)>>,
    slots_used: usize,
}

impl Parking {
    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn add(&mut self, code: ResumeCode, parked: Parked) {
        self.by_address.entry(parked.who.peer.ip()).or_default().insert((parked.since, code));
        self.slots_used += parked.slots();
        self.games.insert(code, parked);
    }

    pub fn take(&mut self, code: ResumeCode) -> Option<Parked> {
        let parked = self.games.remove(&code)?;
        self.slots_used -= parked.slots();
        let address = parked.who.peer.ip();
        let others = self.by_address.get_mut(&address)?;
        others.remove(&(parked.since, code));
        if others.is_empty() {
            self.by_address.remove(&address);
        }
        Some(parked)
    }

    /// The address with the most games gives up its oldest, so a flood pushes out only its own.
    pub fn make_room(&mut self) {
        while self.slots_used > SLOTS
            && let Some(greediest) = self.by_address.values().max_by_key(|games| games.len())
            && let Some(&(_, oldest)) = greediest.first()
        {
            self.abandon(oldest);
        }
    }

    pub fn expire(&mut self, now: SystemTime) {
        let is_old = |&&(since, _): &&(SystemTime, ResumeCode)| since + MAX_AGE <= now;
        let old = self.by_address.values().flat_map(|games| games.iter().take_while(is_old));
        for code in old.map(|&(_, code)| code).collect::<Vec<ResumeCode>>() {
            self.abandon(code);
        }
    }

    pub fn into_stored(self) -> Vec<StoredGame> {
        let store = |(code, parked): (ResumeCode, Parked)| {
            let Parked { who, since, ranked, record, marks } = parked;
            let (code, name) = (code.to_string(), who.name.to_string());
            StoredGame { code, session: who.id, peer: who.peer, name, since, ranked, record, marks }
        };
        self.games.into_iter().map(store).collect()
    }

    fn abandon(&mut self, code: ResumeCode) {
        if let Some(Parked { who, record: Record { deal, moves }, .. }) = self.take(code) {
            log_finish(&who, deal.kind(), None, moves.len() as u32, Some(&deal));
        }
    }
}
