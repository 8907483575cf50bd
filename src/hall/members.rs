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
    index: RwLock<Index>,
    /// This grows with each claim, given name and change of class, so that a session can tell without
    /// the lock whether anything has changed.
    edition: AtomicU64,
}

#[derive(Default)]
struct Index {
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
        let mut index = Index { given: given.into_iter().collect(), ..Index::default() };
        for member in members {
            index.insert(member);
        }
        Self { keys: KnownKeys::new(keys), index: RwLock::new(index), edition: AtomicU64::new(1) }
    }

    /// Registers a player, or changes a member's name and frees the old one.
    pub fn claim(&self, member: &Member) -> Result<(), ClaimError> {
        let mut index = self.index.write();
        let is_newcomer = member.class.is_none() && !index.by_id.contains_key(&member.id);
        if index.owner(&member.name).is_some_and(|owner| owner != member.id) {
            return Err(ClaimError::Taken);
        } else if is_newcomer && index.by_id.len() >= MAX_MEMBERS {
            return Err(ClaimError::Full);
        }
        index.insert(member.clone());
        self.edition.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    /// Registers all of these, or else none, and tells the first name that is taken.
    pub fn claim_all(&self, members: &[Member]) -> Result<(), Name> {
        let mut index = self.index.write();
        if let Some(taken) = members.iter().find(|new| index.owner(&new.name).is_some()) {
            return Err(taken.name.clone());
        }
        for member in members {
            index.insert(member.clone());
        }
        self.edition.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    pub(super) fn give_name(&self, player: PlayerId, name: &Name) -> Result<(), ClaimError> {
        let mut index = self.index.write();
        if index.owner(name).is_some_and(|owner| owner != player) {
            return Err(ClaimError::Taken);
        } else if let Some(member) = index.by_id.get(&player).cloned() {
            index.insert(member.renamed(name));
        }
        index.given.insert(player, name.clone());
        self.edition.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    pub(super) fn move_to(&self, player: PlayerId, class: &Class) {
        let mut index = self.index.write();
        if let Some(member) = index.remove(player) {
            index.insert(Member { class: Some(class.clone()), ..member });
        }
        self.edition.fetch_add(1, Ordering::Relaxed);
    }

    pub fn given_name(&self, player: PlayerId) -> Option<Name> {
        self.index.read().given.get(&player).cloned()
    }

    /// Frees the player's name.
    pub fn forget(&self, player: PlayerId) {
        let index = &mut *self.index.write();
        index.given.remove(&player);
        index.remove(player);
    }

    pub fn edition(&self) -> u64 {
        self.edition.load(Ordering::Relaxed)
    }

    /// Who has registered this name, or one that looks like it.
    pub fn owner(&self, name: &Name) -> Option<PlayerId> {
        self.index.read().owner(name)
    }

    pub fn class_of(&self, player: PlayerId) -> Option<Class> {
        self.index.read().by_id.get(&player)?.class.clone()
    }

    pub fn name(&self, player: PlayerId) -> Option<Name> {
        Some(self.index.read().by_id.get(&player)?.name.clone())
    }

    pub fn get(&self, player: PlayerId) -> Option<Member> {
        self.index.read().by_id.get(&player).cloned()
    }

    pub fn is_of_programs(&self, class: &Class) -> bool {
        class.is_of_programs(self.index.read().by_id.values())
    }

    /// Lists the members in the order of their ids.
    pub fn all(&self) -> Vec<Member> {
        let mut all: Vec<Member> = self.index.read().by_id.values().cloned().collect();
        all.sort_unstable_by_key(|member| member.id);
        all
    }

    /// Finds a class that has pupils, and spells it as the host did.
    pub fn class(&self, typed: &str) -> Option<Class> {
        let key = Class::new(typed).ok()?.key();
        self.index.read().classes.get(&key).map(|(class, _)| class.clone())
    }
}

impl Index {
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
            let (_, pupils) = self.classes.entry(class.key()).or_insert_with(|| (class.clone(), 0));
            *pupils += 1;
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
            let (_, pupils) = class.get_mut();
            *pupils -= 1;
            if *pupils == 0 {
                class.remove();
            }
        }
        Some(member)
    }
}
