//! The registered players, the names that they own, and those that the host has given.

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
    /// Grows with each claim and each given name. A move reads only this.
    edition: AtomicU64,
}

#[derive(Default)]
struct Roll {
    by_id: HashMap<PlayerId, Member>,
    by_key: HashMap<String, PlayerId>,
    classes: HashMap<String, Class>,
    /// To guests too.
    given: HashMap<PlayerId, Name>,
}

impl Members {
    pub(super) fn new(members: Vec<Member>, given: Vec<(PlayerId, Name)>) -> Self {
        let mut roll = Roll { given: given.into_iter().collect(), ..Roll::default() };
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

    pub(super) fn give_name(&self, player: PlayerId, name: &Name) -> Result<(), Unclaimable> {
        let mut roll = self.roll.write();
        if roll.by_key.get(&name.key()).is_some_and(|&owner| owner != player) {
            return Err(Unclaimable::Taken);
        } else if let Some(member) = roll.by_id.get(&player).cloned() {
            roll.insert(Member { name: name.clone(), ..member });
        }
        roll.given.insert(player, name.clone());
        self.edition.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    pub fn given_name(&self, player: PlayerId) -> Option<Name> {
        self.roll.read().given.get(&player).cloned()
    }

    /// Frees the player's name.
    pub fn forget(&self, player: PlayerId) {
        let roll = &mut *self.roll.write();
        roll.given.remove(&player);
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

    pub fn get(&self, player: PlayerId) -> Option<Member> {
        self.roll.read().by_id.get(&player).cloned()
    }

    /// In the order of their ids.
    pub fn all(&self) -> Vec<Member> {
        let mut all: Vec<Member> = self.roll.read().by_id.values().cloned().collect();
        all.sort_unstable_by_key(|member| member.id);
        all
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
