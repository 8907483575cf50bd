//! The registered players, and the names that they own.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::RwLock;

use crate::ids::PlayerId;
use crate::players::{Class, Member, Name};

/// Past this many, only the host can add more.
const MAX_MEMBERS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unclaimable {
    Taken,
    Full,
}

pub struct Members {
    roll: RwLock<Roll>,
    /// Grows with each claim. A move reads only this.
    edition: AtomicU64,
}

#[derive(Default)]
struct Roll {
    by_id: HashMap<PlayerId, Member>,
    by_key: HashMap<String, PlayerId>,
    classes: HashMap<String, Class>,
}

impl Members {
    pub(super) fn new(members: Vec<Member>) -> Self {
        let mut roll = Roll::default();
        members.into_iter().for_each(|member| roll.insert(member));
        Self { roll: RwLock::new(roll), edition: AtomicU64::new(1) }
    }

    /// Registers a player, or changes a member's name and frees the old one.
    pub fn claim(&self, member: &Member) -> Result<(), Unclaimable> {
        let mut roll = self.roll.write();
        let is_newcomer = member.class.is_none() && !roll.by_id.contains_key(&member.id);
        if roll.by_key.get(&member.name.key()).is_some_and(|&owner| owner != member.id) {
            return Err(Unclaimable::Taken);
        } else if is_newcomer && roll.by_id.len() >= MAX_MEMBERS {
            return Err(Unclaimable::Full);
        }
        roll.insert(member.clone());
        self.edition.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    /// Registers all of these, or else none, and tells the first name that is taken.
    pub fn claim_all(&self, members: &[Member]) -> Result<(), Name> {
        let mut roll = self.roll.write();
        if let Some(taken) = members.iter().find(|new| roll.by_key.contains_key(&new.name.key())) {
            return Err(taken.name.clone());
        }
        members.iter().for_each(|member| roll.insert(member.clone()));
        self.edition.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    /// Frees the player's name.
    pub fn forget(&self, player: PlayerId) {
        let roll = &mut *self.roll.write();
        roll.by_id.remove(&player).and_then(|old| roll.by_key.remove(&old.name.key()));
    }

    pub fn edition(&self) -> u64 {
        self.edition.load(Ordering::Relaxed)
    }

    pub fn owner(&self, name: &Name) -> Option<PlayerId> {
        self.roll.read().by_key.get(&name.key()).copied()
    }

    pub fn name(&self, player: PlayerId) -> Option<Name> {
        Some(self.roll.read().by_id.get(&player)?.name.clone())
    }

    /// As the host wrote it.
    pub fn class(&self, typed: &str) -> Option<Class> {
        self.roll.read().classes.get(&Class::new(typed).ok()?.key()).cloned()
    }
}

impl Roll {
    fn insert(&mut self, member: Member) {
        let (id, key) = (member.id, member.name.key());
        self.classes.extend(member.class.iter().map(|class| (class.key(), class.clone())));
        self.by_id.insert(id, member).and_then(|old| self.by_key.remove(&old.name.key()));
        self.by_key.insert(key, id);
    }
}
