//! Games that nobody is playing, in bounded room and for a bounded time.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

use crate::ids::PlayerId;
use crate::matches::KeptGame;
use crate::players::ResumeCode;
use crate::share::{Address, Neighbourhood};
use crate::time::Timestamp;

pub const MAX_AGE: Duration = Duration::from_secs(24 * 60 * 60);
pub const SLOTS: usize = 20_000;
/// A long game takes several slots, so that the slots bound memory too.
const ACTS_PER_SLOT: usize = 1000;

pub struct Parking {
    /// A hash map would double its room as games come and go, even at a constant count.
    games: BTreeMap<ResumeCode, Box<KeptGame>>,
    by_player: BTreeMap<PlayerId, ResumeCode>,
    by_address: HashMap<Address, Lot>,
    slots_used: usize,
    slots_for_an_address: usize,
    neighbourhood: Neighbourhood,
}

#[derive(Default)]
struct Lot {
    /// The oldest first.
    games: BTreeSet<(Timestamp, ResumeCode)>,
    slots_used: usize,
}

impl Parking {
    pub fn new(slots_for_an_address: usize, neighbourhood: Neighbourhood) -> Self {
        let (games, by_player, by_address) = Default::default();
        Self { games, by_player, by_address, slots_used: 0, slots_for_an_address, neighbourhood }
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn holds(&self, code: ResumeCode) -> bool {
        self.games.contains_key(&code)
    }

    /// Returns the games that this pushes out. An address that is past its share gives up its
    /// oldest, or else the one with the most games, so a flood pushes out only its own.
    pub fn add(&mut self, game: KeptGame) -> Vec<KeptGame> {
        let address = self.neighbourhood.address_of(game.open.who.peer.ip());
        let own_slots = |own: &Self| own.by_address.get(&address).map_or(0, |lot| lot.slots_used);
        let limit = SLOTS.max(self.slots_used);
        let own_limit = self.slots_for_an_address.max(own_slots(self));
        let unfit = self.restore(game);
        let push_out = || {
            let lot = match () {
                () if own_slots(self) > own_limit => self.by_address.get(&address),
                () if self.slots_used > limit => {
                    self.by_address.values().max_by_key(|lot| lot.games.len())
                }
                () => None,
            };
            self.take(lot?.games.first()?.1)
        };
        std::iter::from_fn(push_out).chain(unfit).collect()
    }

    /// At a start. The games that were being played have been promised, so they may pass the limit.
    pub fn restore(&mut self, game: KeptGame) -> Vec<KeptGame> {
        let (Some(code), Some(since)) = (game.open.code, game.open.parked) else {
            return vec![game];
        };
        let address = self.neighbourhood.address_of(game.open.who.peer.ip());
        let lot = self.by_address.entry(address).or_default();
        lot.games.insert((since, code));
        lot.slots_used += slots(&game);
        self.by_player.insert(game.open.who.id, code);
        self.slots_used += slots(&game);
        self.games.insert(code, Box::new(game));
        Vec::new()
    }

    pub fn take(&mut self, code: ResumeCode) -> Option<KeptGame> {
        let game = self.games.remove(&code)?;
        self.slots_used -= slots(&game);
        self.by_player.remove(&game.open.who.id);
        let address = self.neighbourhood.address_of(game.open.who.peer.ip());
        let lot = self.by_address.get_mut(&address)?;
        lot.games.remove(&(game.open.parked?, code));
        lot.slots_used -= slots(&game);
        if lot.games.is_empty() {
            self.by_address.remove(&address);
        }
        Some(*game)
    }

    pub fn take_of(&mut self, player: PlayerId) -> Option<KeptGame> {
        self.take(*self.by_player.get(&player)?)
    }

    pub fn take_expired(&mut self, now: Timestamp) -> Vec<KeptGame> {
        let is_old = |&&(since, _): &&(Timestamp, ResumeCode)| since + MAX_AGE <= now;
        let old = self.by_address.values().flat_map(|lot| lot.games.iter().take_while(is_old));
        let mut old: Vec<(Timestamp, ResumeCode)> = old.copied().collect();
        old.sort_unstable();
        old.into_iter().filter_map(|(_, code)| self.take(code)).collect()
    }
}

fn slots(game: &KeptGame) -> usize {
    1 + game.acts.len() / ACTS_PER_SLOT
}
