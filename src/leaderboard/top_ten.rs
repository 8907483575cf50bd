//! Everybody's best results, as the store has derived them from the record of games. Memory holds
//! only what is on disk.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::RwLock;

use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::paging::Page;
use crate::players::Name;

pub const PLACES: usize = 10;
/// Past this many tables, only the standard games get a new one.
pub const MAX_TABLES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub id: GameId,
    pub player: PlayerId,
    pub score: u32,
    pub name: Name,
    pub at: SystemTime,
}

/// A table as it was at one moment, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopTen {
    pub kind: Kind,
    pub entries: Arc<[Entry]>,
}

impl TopTen {
    /// Returns the game's place in the table, counted from 1.
    pub fn rank(&self, id: GameId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id).map(|index| index + 1)
    }

    /// The score that a result has to beat, once the table is full.
    pub fn to_beat(&self) -> Option<u32> {
        self.entries.get(PLACES - 1).map(|tenth| tenth.score)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub top: TopTen,
    /// This number is larger for a table that has changed later.
    pub changed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    One(Kind),
    All,
}

/// This is how the log and the JSON name a scope.
impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(kind) => kind.fmt(f),
            Self::All => f.write_str("all"),
        }
    }
}

pub fn has_room(kind: Kind, is_filled: bool, filled_tables: usize) -> bool {
    filled_tables < MAX_TABLES || kind.is_standard() || is_filled
}

/// The top tens that have entries. Every session reads this, and each commit updates it.
#[derive(Default)]
pub struct Leaderboard(RwLock<Tables>);

#[derive(Default)]
struct Tables {
    all: HashMap<Kind, Table>,
    recent: BTreeMap<Reverse<u64>, Kind>,
}

impl Leaderboard {
    pub fn publish(&self, changed: Vec<Table>) {
        let Tables { all, recent } = &mut *self.0.write();
        for table in changed {
            let kind = table.top.kind;
            if let Some(old) = all.remove(&kind) {
                recent.remove(&Reverse(old.changed));
            }
            if !table.top.entries.is_empty() {
                recent.insert(Reverse(table.changed), kind);
                all.insert(kind, table);
            }
        }
    }

    pub fn top_ten(&self, kind: Kind) -> TopTen {
        let top = self.0.read().all.get(&kind).map(|table| table.top.clone());
        top.unwrap_or_else(|| TopTen { kind, entries: Arc::default() })
    }

    /// Returns a page of the tables, the last changed first.
    pub fn page(&self, number: usize, size: usize) -> Page<TopTen> {
        let tables = self.0.read();
        Page::of(tables.recent.values(), number, size).map(|kind| tables.all[kind].top.clone())
    }

    /// Returns a page of the tables, the standard games first, in an order that no result changes.
    pub fn page_in_display_order(&self, number: usize, size: usize) -> Page<TopTen> {
        let tables = self.0.read();
        let mut kinds: Vec<Kind> = tables.all.keys().copied().collect();
        kinds.sort_unstable_by_key(|kind| kind.display_order());
        Page::of(kinds.iter(), number, size).map(|kind| tables.all[kind].top.clone())
    }

    pub fn table_count(&self) -> usize {
        self.0.read().all.len()
    }

    pub fn has_room_for(&self, kind: Kind) -> bool {
        let all = &self.0.read().all;
        has_room(kind, all.contains_key(&kind), all.len())
    }
}
