//! The registered players, the names that they own, and those that the host has given.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::RwLock;

use super::known_keys::KnownKeys;
use crate::ids::PlayerId;
use crate::players::{Class, KeyHash, Member, Name};

/// Past this many, only the host can add more.
const MAX_MEMBERS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimError {
    Taken,
    Full,
}

pub struct Members {
    /// The keys of all players, registered or not.
    pub keys: KnownKeys,
    roll: RwLock<Roll>,
    /// Grows with each claim, given name and change of class. A move reads only this.
    edition: AtomicU64,
}

#[derive(Default)]
struct Roll {
    by_id: HashMap<PlayerId, Member>,
    by_key: HashMap<String, PlayerId>,
    /// Look-alike names that were registered before they counted as one all stay, so a skeleton can
    /// have several owners.
    by_skeleton: BTreeSet<(String, PlayerId)>,
    /// Each class by its key, with the number of its pupils.
    classes: HashMap<String, (Class, usize)>,
    /// The host can give a name to a guest too.
    given: HashMap<PlayerId, Name>,
}

impl Members {
    pub(super) fn new(
        members: Vec<Member>,
        given: Vec<(PlayerId, Name)>,
        keys: Vec<KeyHash>,
    ) -> Self {
        let mut roll = Roll { given: given.into_iter().collect(), ..Roll::default() };
        members.into_iter().for_each(|member| roll.insert(member));
        Self { keys: KnownKeys::new(keys), roll: RwLock::new(roll), edition: AtomicU64::new(1) }
    }

    /// Registers a player, or changes a member's name and frees the old one.
    pub fn claim(&self, member: &Member) -> Result<(), ClaimError> {
        let mut roll = self.roll.write();
        let is_newcomer = member.class.is_none() && !roll.by_id.contains_key(&member.id);
        if roll.owner(&member.name).is_some_and(|owner| owner != member.id) {
            return Err(ClaimError::Taken);
        } else if is_newcomer && roll.by_id.len() >= MAX_MEMBERS {
            return Err(ClaimError::Full);
        }
        roll.insert(member.clone());
        self.edition.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    /// Registers all of these, or else none, and tells the first name that is taken.
    pub fn claim_all(&self, members: &[Member]) -> Result<(), Name> {
        let mut roll = self.roll.write();
        if let Some(taken) = members.iter().find(|new| roll.owner(&new.name).is_some()) {
            return Err(taken.name.clone());
        }
        members.iter().for_each(|member| roll.insert(member.clone()));
        self.edition.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    pub(super) fn give_name(&self, player: PlayerId, name: &Name) -> Result<(), ClaimError> {
        let mut roll = self.roll.write();
        if roll.owner(name).is_some_and(|owner| owner != player) {
            return Err(ClaimError::Taken);
        } else if let Some(member) = roll.by_id.get(&player).cloned() {
            roll.insert(member.renamed(name));
        }
        roll.given.insert(player, name.clone());
        self.edition.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    pub(super) fn move_to(&self, player: PlayerId, class: &Class) {
        let mut roll = self.roll.write();
        if let Some(member) = roll.remove(player) {
            roll.insert(Member { class: Some(class.clone()), ..member });
        }
        self.edition.fetch_add(1, Ordering::Relaxed);
    }

    pub fn given_name(&self, player: PlayerId) -> Option<Name> {
        self.roll.read().given.get(&player).cloned()
    }

    /// Frees the player's name.
    pub fn forget(&self, player: PlayerId) {
        let roll = &mut *self.roll.write();
        roll.given.remove(&player);
        roll.remove(player);
    }

    pub fn edition(&self) -> u64 {
        self.edition.load(Ordering::Relaxed)
    }

    /// Who has registered this name, or one that looks like it.
    pub fn owner(&self, name: &Name) -> Option<PlayerId> {
        self.roll.read().owner(name)
    }

    pub fn class_of(&self, player: PlayerId) -> Option<Class> {
        self.roll.read().by_id.get(&player)?.class.clone()
    }

    pub fn name(&self, player: PlayerId) -> Option<Name> {
        Some(self.roll.read().by_id.get(&player)?.name.clone())
    }

    pub fn get(&self, player: PlayerId) -> Option<Member> {
        self.roll.read().by_id.get(&player).cloned()
    }

    /// In the order of their ids.
    pub fn all(&self) -> Vec<Member> {
        let mut all: Vec<Member> = self.roll.read().by_id.values().cloned().collect();
        all.sort_unstable_by_key(|member| member.id);
        all
    }

    /// Finds a class that has pupils, and spells it as the host did.
    pub fn class(&self, typed: &str) -> Option<Class> {
        let key = Class::new(typed).ok()?.key();
        self.roll.read().classes.get(&key).map(|(class, _)| class.clone())
    }
}

impl Roll {
    fn owner(&self, name: &Name) -> Option<PlayerId> {
        let look_alike = || {
            let skeleton = name.skeleton();
            let (next, owner) = self.by_skeleton.range((skeleton.clone(), PlayerId(0))..).next()?;
            (*next == skeleton).then_some(*owner)
        };
        self.by_key.get(&name.key()).copied().or_else(look_alike)
    }

    fn insert(&mut self, member: Member) {
        self.remove(member.id);
        if let Some(class) = &member.class {
            self.classes.entry(class.key()).or_insert_with(|| (class.clone(), 0)).1 += 1;
        }
        self.by_key.insert(member.name.key(), member.id);
        self.by_skeleton.insert((member.name.skeleton(), member.id));
        self.by_id.insert(member.id, member);
    }

    fn remove(&mut self, player: PlayerId) -> Option<Member> {
        let member = self.by_id.remove(&player)?;
        self.by_key.remove(&member.name.key());
        self.by_skeleton.remove(&(member.name.skeleton(), player));
        if let Some(key) = member.class.as_ref().map(Class::key)
            && let Entry::Occupied(mut class) = self.classes.entry(key)
        {
            class.get_mut().1 -= 1;
            if class.get().1 == 0 {
                class.remove();
            }
        }
        Some(member)
    }
}
