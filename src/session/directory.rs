//! Finds the player who has a key: in memory, or else on disk.

use std::collections::{BTreeSet, HashMap, HashSet, hash_map};
use std::sync::Arc;

use parking_lot::Mutex;

use super::context::JobRunner;
use super::player::{self, SharedPlayer};
use crate::hall::Hall;
use crate::ids::PlayerId;
use crate::locale::Lang;
use crate::players::{KeyHash, Who};
use crate::store::{Database, Journal, Receipt};
use crate::view::error::{AccountError, CommandError};

pub struct Directory {
    pub hall: Arc<Hall>,
    keyed: Mutex<Keyed>,
}

/// Holds the players with keys who are in memory. The others are on disk, as they were when they left.
#[derive(Default)]
struct Keyed {
    players: HashMap<PlayerId, Entry>,
    keys: HashMap<KeyHash, PlayerId>,
    /// The players who have left. Each stays in memory until their receipt is stored.
    leaving: BTreeSet<(Receipt, PlayerId)>,
    /// The keys that the host has revoked. The disk may still have them, or a login may just have read them there.
    revoked: HashSet<KeyHash>,
}

struct Entry {
    player: SharedPlayer,
    key: KeyHash,
    left: Receipt,
}

impl Keyed {
    fn evict_stored(&mut self, journal: &Journal) {
        let Self { players, keys, leaving, .. } = self;
        let stored = leaving.iter().take_while(|(receipt, _)| journal.is_stored(*receipt));
        for (receipt, id) in stored.copied().collect::<Vec<(Receipt, PlayerId)>>() {
            match players.get(&id).filter(|entry| entry.left == receipt) {
                Some(Entry { player, key, .. }) if Arc::strong_count(player) == 1 => {
                    keys.remove(key);
                    players.remove(&id);
                }
                // A session is still being dropped, or is about to log in.
                Some(entry) if entry.player.try_lock().is_none_or(|it| it.client.is_none()) => {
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
        Arc::new(Self { hall, keyed: Mutex::default() })
    }

    /// Any earlier key of the player's stops working.
    pub(super) fn set_key(&self, id: PlayerId, key: KeyHash, player: &SharedPlayer) {
        let keyed = &mut *self.keyed.lock();
        let entry = Entry { player: player.clone(), key, left: Receipt::default() };
        if let Some(earlier) = keyed.players.insert(id, entry) {
            keyed.keys.remove(&earlier.key);
        }
        keyed.keys.insert(key, id);
    }

    /// Finds the player whom a pass names.
    pub(super) async fn find_by_id(
        &self,
        id: PlayerId,
        caller: Who,
        lang: Lang,
        runner: JobRunner,
    ) -> Result<SharedPlayer, CommandError> {
        if let Some(entry) = self.keyed.lock().players.get(&id) {
            return Ok(entry.player.clone());
        }
        // Anybody can name an id, so those who were loaded in vain must not pile up.
        self.keyed.lock().evict_stored(&self.hall.journal);
        let read =
            move |database: &Database| Ok((database.key_of(id)?, database.has_void_key(id)?));
        match runner.clone().read(read).await? {
            (Some(key), _) => self.find(key, caller, lang, runner).await,
            (None, true) => Err(AccountError::WrongKey { is_void: true }.into()),
            (None, false) => Err(AccountError::PassEnded.into()),
        }
    }

    pub(super) async fn find(
        &self,
        key: KeyHash,
        caller: Who,
        lang: Lang,
        runner: JobRunner,
    ) -> Result<SharedPlayer, CommandError> {
        let in_memory =
            |keyed: &Keyed| Some(keyed.players.get(keyed.keys.get(&key)?)?.player.clone());
        if let Some(player) = in_memory(&self.keyed.lock()) {
            return Ok(player);
        }
        let load = move |database: &Database| match player::load(database, key, caller, lang)? {
            Some(player) => Ok(Ok(player)),
            None => Ok(Err(AccountError::WrongKey { is_void: database.is_void(key)? })),
        };
        let mut player = runner.read(load).await??;
        // Only a crash leaves a pass in use on disk.
        player.profile.passes.release(self.hall.clock().started());
        let id = player.profile.who.id;
        let keyed = &mut *self.keyed.lock();
        if keyed.revoked.contains(&key) {
            return Err(AccountError::WrongKey { is_void: true }.into());
        }
        // One who is in memory after all has just logged in elsewhere, or has replaced this key.
        if let hash_map::Entry::Vacant(vacant) = keyed.players.entry(id) {
            let player = Arc::new(Mutex::new(player));
            vacant.insert(Entry { player, key, left: Receipt::default() });
            keyed.keys.insert(key, id);
            keyed.leaving.insert((Receipt::default(), id));
        }
        in_memory(keyed).ok_or(AccountError::WrongKey { is_void: false }.into())
    }

    /// No key finds this player any more, the `stored` one included. Returns them if they were in
    /// memory.
    pub(super) fn revoke(&self, player: PlayerId, stored: Option<KeyHash>) -> Option<SharedPlayer> {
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
        keyed.evict_stored(&self.hall.journal);
        if let Some(entry) = keyed.players.get_mut(&player) {
            entry.left = self.hall.journal.receipt();
            keyed.leaving.insert((entry.left, player));
        }
    }
}
