//! One top ten. Each change also notes what the disk has to do to match.

use std::time::SystemTime;

use super::Name;
use crate::store::Change;

pub const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Later results have larger ids.
    pub id: i64,
    pub score: u32,
    pub name: Name,
    pub at: SystemTime,
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    /// Best first.
    pub entries: Vec<Entry>,
    /// What the last clearing took out.
    pub cleared: Vec<Entry>,
    /// Larger for a table that changed later.
    pub changed: i64,
}

impl Table {
    /// The score that a result has to beat, once the table is full.
    pub fn to_beat(&self) -> Option<u32> {
        self.entries.get(PLACES - 1).map(|tenth| tenth.score)
    }

    pub fn merge(&mut self, more: impl IntoIterator<Item = Entry>, changes: &mut Vec<Change>) {
        self.entries.extend(more);
        self.entries.sort_by_key(|entry| (entry.score, entry.id));
        let pushed_out = self.entries.drain(PLACES.min(self.entries.len())..);
        changes.extend(pushed_out.map(|entry| Change::Delete(entry.id)));
    }

    pub fn rename(&mut self, id: i64, name: &Name, changes: &mut Vec<Change>) {
        let mut all = self.entries.iter_mut().chain(&mut self.cleared);
        if let Some(entry) = all.find(|entry| entry.id == id && entry.name != *name) {
            entry.name = name.clone();
            changes.push(Change::Rename(id, name.to_string()));
        }
    }

    pub fn remove(&mut self, id: i64, changes: &mut Vec<Change>) {
        changes.extend(
            self.entries.extract_if(.., |entry| entry.id == id).map(|_| Change::Delete(id)),
        );
    }

    /// An empty table is left alone, so that a second `clear` cannot destroy the first one's undo.
    pub fn clear(&mut self, changes: &mut Vec<Change>) {
        if !self.entries.is_empty() {
            self.forget_cleared(changes);
            self.cleared = std::mem::take(&mut self.entries);
            changes.extend(self.cleared.iter().map(|entry| Change::SetCleared(entry.id, true)));
        }
    }

    pub fn restore(&mut self, changes: &mut Vec<Change>) {
        let cleared = std::mem::take(&mut self.cleared);
        changes.extend(cleared.iter().map(|entry| Change::SetCleared(entry.id, false)));
        self.merge(cleared, changes);
    }

    pub fn forget_cleared(&mut self, changes: &mut Vec<Change>) {
        changes.extend(self.cleared.drain(..).map(|entry| Change::Delete(entry.id)));
    }
}
