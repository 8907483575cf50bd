//! Finds a player by a key, or by the resume code of a game in progress.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, hash_map};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use super::player::{Handle, Player};
use super::runner::Runner;
use super::{CommandError, saved};
use crate::hall::Hall;
use crate::ids::PlayerId;
use crate::locale::Lang;
use crate::players::{KeyHash, ResumeCode, Who};
use crate::store::{Database, Journal, Receipt};

pub struct Directory {
    pub hall: Arc<Hall>,
    keyed: Mutex<Keyed>,
    playing: Mutex<BTreeMap<ResumeCode, Weak<Mutex<Player>>>>,
}

/// The players with keys who are in memory. The others are on disk, as they were when they left.
#[derive(Default)]
struct Keyed {
    players: HashMap<PlayerId, Entry>,
    keys: HashMap<KeyHash, PlayerId>,
    /// Each stays until the disk has caught up with them.
    leaving: BTreeSet<(Receipt, PlayerId)>,
    /// By the host. The disk may still have them, or a login may just have read them there.
    revoked: HashSet<KeyHash>,
}

struct Entry {
    player: Handle,
    key: KeyHash,
    left: Receipt,
}

impl Keyed {
    fn forget_the_stored(&mut self, journal: &Journal) {
        let Self { players, keys, leaving, .. } = self;
        let stored = leaving.iter().take_while(|(receipt, _)| journal.is_stored(*receipt));
        for (receipt, id) in stored.copied().collect::<Vec<(Receipt, PlayerId)>>() {
            match players.get(&id).filter(|entry| entry.left == receipt).map(|entry| &entry.player)
            {
                Some(player) if Arc::strong_count(player) == 1 => {
                    players.remove(&id).and_then(|entry| keys.remove(&entry.key));
                }
                // A session is still being dropped, or is about to log in.
                Some(player) if player.try_lock().is_none_or(|player| player.seat.is_none()) => {
                    continue;
                }
                _ => {}
            }
            leaving.remove(&(receipt, id));
        }
    }
}

impl Directory {
    pub fn new(hall: Arc<Hall>) -> Arc<Self> {
        Arc::new(Self { hall, keyed: Mutex::default(), playing: Mutex::default() })
    }

    /// Any earlier key of the player's stops working.
    pub(super) fn set_key(&self, id: PlayerId, key: KeyHash, player: &Handle) {
        let keyed = &mut *self.keyed.lock();
        let entry = Entry { player: player.clone(), key, left: Receipt::default() };
        keyed.players.insert(id, entry).and_then(|earlier| keyed.keys.remove(&earlier.key));
        keyed.keys.insert(key, id);
    }

    /// Finds the player whom a pass names.
    pub(super) async fn find_by_id(
        &self,
        id: PlayerId,
        caller: Who,
        lang: Lang,
        runner: Runner,
    ) -> Result<Handle, CommandError> {
        if let Some(entry) = self.keyed.lock().players.get(&id) {
            return Ok(entry.player.clone());
        }
        // Anybody can name an id, so those who were loaded in vain must not pile up.
        self.keyed.lock().forget_the_stored(&self.hall.journal);
        let read =
            move |database: &Database| Ok((database.key_of(id)?, database.has_void_key(id)?));
        match runner.clone().read(read).await? {
            (Some(key), _) => self.find(key, caller, lang, runner).await,
            (None, true) => Err(CommandError::WrongKey { is_void: true }),
            (None, false) => Err(CommandError::PassEnded),
        }
    }

    pub(super) async fn find(
        &self,
        key: KeyHash,
        caller: Who,
        lang: Lang,
        runner: Runner,
    ) -> Result<Handle, CommandError> {
        let in_memory =
            |keyed: &Keyed| Some(keyed.players.get(keyed.keys.get(&key)?)?.player.clone());
        if let Some(player) = in_memory(&self.keyed.lock()) {
            return Ok(player);
        }
        let load = move |database: &Database| match saved::load(database, key, caller, lang)? {
            Some(player) => Ok(Ok(player)),
            None => Ok(Err(CommandError::WrongKey { is_void: database.is_void(key)? })),
        };
        let mut player = runner.read(load).await??;
        // Only a crash leaves a pass in use on disk.
        player.profile.passes.release(self.hall.clock.started());
        let (id, keyed) = (player.profile.who.id, &mut *self.keyed.lock());
        if keyed.revoked.contains(&key) {
            return Err(CommandError::WrongKey { is_void: true });
        }
        // One who is in memory after all has just logged in elsewhere, or has replaced this key.
        if let hash_map::Entry::Vacant(vacant) = keyed.players.entry(id) {
            let player = Arc::new(Mutex::new(player));
            vacant.insert(Entry { player, key, left: Receipt::default() });
            keyed.keys.insert(key, id);
            keyed.leaving.insert((Receipt::default(), id));
        }
        in_memory(keyed).ok_or(CommandError::WrongKey { is_void: false })
    }

    /// No key finds this player any more, the `stored` one included. Returns them if they were in
    /// memory.
    pub(super) fn revoke(&self, player: PlayerId, stored: Option<KeyHash>) -> Option<Handle> {
        let keyed = &mut *self.keyed.lock();
        keyed.revoked.extend(stored);
        let entry = keyed.players.remove(&player)?;
        keyed.keys.remove(&entry.key);
        keyed.revoked.insert(entry.key);
        Some(entry.player)
    }

    /// Whether the player has a key, and is in memory.
    pub(super) fn holds(&self, player: PlayerId) -> bool {
        self.keyed.lock().players.contains_key(&player)
    }

    /// A connection has let go of this player. Those who left earlier may now leave memory.
    pub(super) fn release(&self, player: PlayerId) {
        let keyed = &mut *self.keyed.lock();
        keyed.forget_the_stored(&self.hall.journal);
        if let Some(entry) = keyed.players.get_mut(&player) {
            entry.left = self.hall.journal.receipt();
            keyed.leaving.insert((entry.left, player));
        }
    }

    pub(super) fn add_game(&self, code: ResumeCode, player: &Handle) {
        self.playing.lock().insert(code, Arc::downgrade(player));
    }

    pub(super) fn remove_game(&self, code: ResumeCode) {
        self.playing.lock().remove(&code);
    }

    /// Whether this code would resume anything.
    pub(super) fn knows_code(&self, code: ResumeCode) -> bool {
        let is_played = self.playing.lock().contains_key(&code);
        let is_parked = self.hall.parking.lock().holds(code);
        let Hall { races, duels, .. } = &*self.hall;
        is_played
            || is_parked
            || races.find_place(code).is_some()
            || duels.find_side(code).is_some()
    }

    /// Parks the game with this code, if somebody is playing it. No player may be locked.
    pub(super) fn dislodge(&self, code: ResumeCode) {
        let holder = self.playing.lock().remove(&code);
        if let Some(holder) = holder.and_then(|holder| holder.upgrade()) {
            holder.lock().surrender(code, &self.hall);
        }
    }
}
