//! Games that nobody is playing, in bounded room and for a bounded time.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::time::Duration;

use crate::ids::PlayerId;
use crate::matches::KeptGame;
use crate::players::ResumeCode;
use crate::time::Timestamp;

pub const MAX_AGE: Duration = Duration::from_secs(24 * 60 * 60);
pub const SLOTS: usize = 20_000;
/// A long game takes several slots, so that the slots bound memory too.
const ACTS_PER_SLOT: usize = 1000;

#[derive(Default)]
pub struct Parking {
    /// A hash map would double its room as games come and go, even at a constant count.
    games: BTreeMap<ResumeCode, Box<KeptGame>>,
    by_player: BTreeMap<PlayerId, ResumeCode>,
    /// Each address's games, oldest first.
    by_address: HashMap<IpAddr, BTreeSet<(Timestamp, ResumeCode)>>,
    slots_used: usize,
}

impl Parking {
    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn holds(&self, code: ResumeCode) -> bool {
        self.games.contains_key(&code)
    }

    /// Returns the games that this pushes out. The address with the most games gives up its oldest,
    /// so a flood pushes out only its own.
    pub fn add(&mut self, game: KeptGame) -> Vec<KeptGame> {
        self.add_within(SLOTS.max(self.slots_used), game)
    }

    /// At a start. The games that were being played have been promised, so they may pass the limit.
    pub fn restore(&mut self, game: KeptGame) -> Vec<KeptGame> {
        self.add_within(usize::MAX, game)
    }

    fn add_within(&mut self, limit: usize, game: KeptGame) -> Vec<KeptGame> {
        let (Some(code), Some(since)) = (game.open.code, game.open.parked) else {
            return vec![game];
        };
        self.by_address.entry(game.open.who.peer.ip()).or_default().insert((since, code));
        self.by_player.insert(game.open.who.id, code);
        self.slots_used += slots(&game);
        self.games.insert(code, Box::new(game));
        let push_out = || {
            let all = (self.slots_used > limit).then(|| self.by_address.values())?;
            let &(_, oldest) = all.max_by_key(|games| games.len())?.first()?;
            self.take(oldest)
        };
        std::iter::from_fn(push_out).collect()
    }

    pub fn take(&mut self, code: ResumeCode) -> Option<KeptGame> {
        let game = self.games.remove(&code)?;
        self.slots_used -= slots(&game);
        self.by_player.remove(&game.open.who.id);
        let address = game.open.who.peer.ip();
        let others = self.by_address.get_mut(&address)?;
        others.remove(&(game.open.parked?, code));
        if others.is_empty() {
            self.by_address.remove(&address);
        }
        Some(*game)
    }

    pub fn take_of(&mut self, player: PlayerId) -> Option<KeptGame> {
        self.take(*self.by_player.get(&player)?)
    }

    pub fn take_expired(&mut self, now: Timestamp) -> Vec<KeptGame> {
        let is_old = |&&(since, _): &&(Timestamp, ResumeCode)| since + MAX_AGE <= now;
        let old = self.by_address.values().flat_map(|games| games.iter().take_while(is_old));
        let mut old: Vec<(Timestamp, ResumeCode)> = old.copied().collect();
        old.sort_unstable();
        old.into_iter().filter_map(|(_, code)| self.take(code)).collect()
    }
}

fn slots(game: &KeptGame) -> usize {
    1 + game.acts.len() / ACTS_PER_SLOT
}
