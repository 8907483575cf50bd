//! Games that nobody is playing. How long one waits, and what can push it out, depends on whose it is
//! and what it counts for.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

use crate::ids::PlayerId;
use crate::limits::{Address, LocalNetworks};
use crate::matches::KeptGame;
use crate::players::{ChallengeCode, ResumeCode};
use crate::time::{DAY, RunningTime};

/// The slots of each queue. They bound memory, so a long game takes several.
pub const SLOTS: usize = 20_000;
const ACTS_PER_SLOT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Guest,
    Registered,
    /// A player whom the host has added.
    Pupil,
}

impl Owner {
    /// How long a game waits, in running time. A try waits for as long as its challenge instead.
    pub fn patience(self) -> Duration {
        match self {
            Self::Guest => DAY,
            Self::Registered | Self::Pupil => 30 * DAY,
        }
    }

    /// A game that takes no slot is never pushed out. Each registered player has one game at most, so
    /// the number of players already bounds their short ones.
    fn slots(self, game: &KeptGame) -> usize {
        let for_its_length = game.acts.len() / ACTS_PER_SLOT;
        match self {
            Self::Guest => 1 + for_its_length,
            Self::Registered => for_its_length,
            Self::Pupil => 0,
        }
    }
}

#[derive(Default)]
pub struct Parking {
    /// A hash map would double its room as games come and go, even at a constant count.
    games: BTreeMap<ResumeCode, (Box<KeptGame>, Owner)>,
    by_player: BTreeMap<PlayerId, ResumeCode>,
    /// All games but the tries, by the time at which they expire.
    by_expiry: BTreeSet<(RunningTime, ResumeCode)>,
    tries: BTreeSet<(ChallengeCode, ResumeCode)>,
    /// Guests have a queue of their own, so that they push out no registered player's game.
    guests: Queue,
    registered: Queue,
    slots_for_an_address: usize,
    local_networks: LocalNetworks,
}

/// The games that compete for the same slots.
#[derive(Default)]
struct Queue {
    by_address: HashMap<Address, AddressQueue>,
    slots_used: usize,
}

#[derive(Default)]
struct AddressQueue {
    /// The oldest game comes first.
    games: BTreeSet<(RunningTime, ResumeCode)>,
    slots_used: usize,
}

/// Where a parked game is listed.
struct Entry {
    address: Address,
    expires: (RunningTime, ResumeCode),
    challenge: Option<ChallengeCode>,
    slots: usize,
}

impl Parking {
    pub fn new(slots_for_an_address: usize, local_networks: LocalNetworks) -> Self {
        Self { slots_for_an_address, local_networks, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn holds(&self, code: ResumeCode) -> bool {
        self.games.contains_key(&code)
    }

    /// Returns the games that this pushes out. An address that is past its share gives up its
    /// oldest, or else the one with the most games, so a flood pushes out only its own.
    pub fn add(&mut self, game: KeptGame, owner: Owner) -> Vec<KeptGame> {
        let address = self.local_networks.address_of(game.open.who.peer.ip());
        let limit = SLOTS.max(self.queue(owner).slots_used);
        let own_limit = self.slots_for_an_address.max(self.queue(owner).slots_of(address));
        self.restore(game, owner);
        let push_out = || {
            let queue = self.queue(owner);
            let gives_way = if queue.slots_of(address) > own_limit {
                queue.by_address.get(&address)
            } else if queue.slots_used > limit {
                queue.by_address.values().max_by_key(|own| own.games.len())
            } else {
                None
            };
            let &(_, oldest) = gives_way?.games.first()?;
            self.take(oldest)
        };
        std::iter::from_fn(push_out).collect()
    }

    /// Adds a game without pushing any out. At a start, the games that were being played may pass the
    /// limit, since they have been promised.
    pub fn restore(&mut self, game: KeptGame, owner: Owner) {
        let entry = self.entry(&game, owner);
        let (_, code) = entry.expires;
        match entry.challenge {
            Some(challenge) => self.tries.insert((challenge, code)),
            None => self.by_expiry.insert(entry.expires),
        };
        self.queue(owner).add(&entry);
        self.by_player.insert(game.open.who.id, code);
        self.games.insert(code, (Box::new(game), owner));
    }

    pub fn take(&mut self, code: ResumeCode) -> Option<KeptGame> {
        let (game, owner) = self.games.remove(&code)?;
        let entry = self.entry(&game, owner);
        match entry.challenge {
            Some(challenge) => self.tries.remove(&(challenge, code)),
            None => self.by_expiry.remove(&entry.expires),
        };
        self.queue(owner).remove(&entry);
        self.by_player.remove(&game.open.who.id);
        Some(*game)
    }

    pub fn take_of(&mut self, player: PlayerId) -> Option<KeptGame> {
        self.take(*self.by_player.get(&player)?)
    }

    /// Takes the games that have waited for too long, and the tries whose challenge is no longer kept.
    pub fn take_expired(
        &mut self,
        now: RunningTime,
        is_kept: impl Fn(ChallengeCode) -> bool,
    ) -> Vec<KeptGame> {
        let old = self.by_expiry.iter().take_while(|&&(expires, _)| expires <= now);
        let over = self.tries.iter().filter(|(challenge, _)| !is_kept(*challenge));
        let codes: Vec<ResumeCode> =
            old.map(|&(_, code)| code).chain(over.map(|&(_, code)| code)).collect();
        codes.into_iter().filter_map(|code| self.take(code)).collect()
    }

    fn queue(&mut self, owner: Owner) -> &mut Queue {
        match owner {
            Owner::Guest => &mut self.guests,
            Owner::Registered | Owner::Pupil => &mut self.registered,
        }
    }

    fn entry(&self, game: &KeptGame, owner: Owner) -> Entry {
        let (code, parked) = game.open.code.zip(game.open.parked).expect("the game is parked");
        Entry {
            address: self.local_networks.address_of(game.open.who.peer.ip()),
            expires: (parked.since + owner.patience(), code),
            challenge: game.open.stakes.challenge(),
            slots: owner.slots(game),
        }
    }
}

impl Queue {
    fn slots_of(&self, address: Address) -> usize {
        self.by_address.get(&address).map_or(0, |own| own.slots_used)
    }

    fn add(&mut self, entry: &Entry) {
        if entry.slots > 0 {
            let own = self.by_address.entry(entry.address).or_default();
            own.games.insert(entry.expires);
            own.slots_used += entry.slots;
            self.slots_used += entry.slots;
        }
    }

    fn remove(&mut self, entry: &Entry) {
        let Some(own) = self.by_address.get_mut(&entry.address) else { return };
        own.games.remove(&entry.expires);
        own.slots_used -= entry.slots;
        self.slots_used -= entry.slots;
        if own.games.is_empty() {
            self.by_address.remove(&entry.address);
        }
    }
}
