//! Everybody's best results. Reads come from memory, which holds only what is on disk.

mod keeper;
mod name;
mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::RwLock;
use tokio::sync::{mpsc, oneshot};

use keeper::{Draft, Request};
pub use name::{Name, NameError, is_unprintable};
pub use table::Entry;
use table::Table;

use crate::game::{Kind, Record};
use crate::page::Page;
use crate::store::{Change, Store, StoreFailed, StoredResult};

/// Past this many tables, only the standard games get a new one.
pub const MAX_TABLES: usize = 10_000;

/// A table as it was at one moment, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopTen {
    pub kind: Kind,
    pub entries: Vec<Entry>,
}

impl TopTen {
    /// Counted from 1.
    pub fn rank(&self, id: i64) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id).map(|index| index + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    One(Kind),
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Submitted {
    Entered { id: i64 },
    Missed { to_beat: u32 },
    NoRoomForTable,
}

#[derive(Default)]
pub struct Tables {
    all: HashMap<Kind, Table>,
    /// The tables that have entries, the last changed first.
    recent: BTreeMap<Reverse<i64>, Kind>,
}

impl Tables {
    pub fn new(results: Vec<StoredResult>) -> Self {
        let mut all: HashMap<Kind, Table> = HashMap::new();
        for StoredResult { id, kind, score, name, at, cleared } in results {
            let table = all.entry(kind).or_default();
            table.changed = table.changed.max(id);
            let list = if cleared { &mut table.cleared } else { &mut table.entries };
            list.push(Entry { id, score, name: Name::trusted(&name), at });
        }
        all.values_mut().for_each(|table| table.merge([], &mut Vec::new()));
        let mut tables = Self::default();
        tables.publish(all);
        tables
    }

    pub fn top_ten(&self, kind: Kind) -> TopTen {
        let entries = self.all.get(&kind).map(|table| table.entries.clone());
        TopTen { kind, entries: entries.unwrap_or_default() }
    }

    /// The tables that have entries, the last changed first.
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = Kind> {
        self.recent.values().copied()
    }

    fn in_use(&self) -> usize {
        self.recent.len()
    }

    fn publish(&mut self, edited: HashMap<Kind, Table>) {
        for (kind, table) in edited {
            if let Some(old) = self.all.remove(&kind) {
                self.recent.remove(&Reverse(old.changed));
            }
            if !table.entries.is_empty() {
                self.recent.insert(Reverse(table.changed), kind);
            }
            if !(table.entries.is_empty() && table.cleared.is_empty()) {
                self.all.insert(kind, table);
            }
        }
    }
}

fn has_room(kind: Kind, table: Option<&Table>, in_use: usize) -> bool {
    in_use < MAX_TABLES || kind.is_standard() || table.is_some_and(|t| !t.entries.is_empty())
}

pub struct Leaderboard {
    tables: Arc<RwLock<Tables>>,
    keeper: mpsc::Sender<Request>,
    store: Store,
}

impl Leaderboard {
    pub fn start(results: Vec<StoredResult>, store: Store) -> Self {
        let tables = Arc::new(RwLock::new(Tables::new(results)));
        let (keeper, queue) = mpsc::channel(4096);
        tokio::spawn(keeper::keep(tables.clone(), store.clone(), queue));
        Self { tables, keeper, store }
    }

    pub fn top_ten(&self, kind: Kind) -> TopTen {
        self.tables.read().top_ten(kind)
    }

    /// The tables that have entries, the last changed first.
    pub fn page(&self, number: usize, size: usize) -> Page<TopTen> {
        let tables = self.tables.read();
        Page::of(tables.kinds(), number, size).map(|kind| tables.top_ten(kind))
    }

    pub fn table_count(&self) -> usize {
        self.tables.read().in_use()
    }

    pub fn has_room_for(&self, kind: Kind) -> bool {
        let tables = self.tables.read();
        has_room(kind, tables.all.get(&kind), tables.in_use())
    }

    pub async fn record(&self, id: i64) -> Result<Option<Record>, StoreFailed> {
        self.store.read(move |database| database.record(id)).await
    }

    /// Enters a won game, if it is good enough.
    pub async fn submit(&self, name: Name, record: Record) -> Result<Submitted, StoreFailed> {
        let (kind, score) = (record.deal.kind(), record.moves.len() as u32);
        let missed = move |table: Option<&Table>| {
            let to_beat = table?.to_beat().filter(|&to_beat| score >= to_beat)?;
            Some(Submitted::Missed { to_beat })
        };
        // Most games miss, and those need not queue behind a commit.
        if let Some(missed) = missed(self.tables.read().all.get(&kind)) {
            return Ok(missed);
        }
        self.change(move |draft| {
            if let Some(missed) = missed(draft.table(kind)) {
                return missed;
            }
            if !draft.has_room_for(kind) {
                return Submitted::NoRoomForTable;
            }
            let (id, at) = (draft.serial(), SystemTime::now());
            draft.edit(kind, |table, changes| {
                let stored =
                    StoredResult { id, kind, score, name: name.to_string(), at, cleared: false };
                changes.push(Change::Add(stored, record));
                table.merge([Entry { id, score, name, at }], changes);
            });
            Submitted::Entered { id }
        })
        .await
    }

    pub async fn rename(&self, kind: Kind, id: i64, name: Name) -> Result<bool, StoreFailed> {
        self.change(move |draft| draft.edit(kind, |table, log| table.rename(id, &name, log))).await
    }

    /// Tells whether the result was still there.
    pub async fn remove(&self, kind: Kind, id: i64) -> Result<bool, StoreFailed> {
        self.change(move |draft| draft.edit(kind, |table, log| table.remove(id, log))).await
    }

    /// Returns the tables that had anything to clear.
    pub async fn clear(&self, scope: Scope) -> Result<Vec<Kind>, StoreFailed> {
        self.change(move |draft| {
            let cleared = edit_each(draft, scope, Table::clear);
            draft.forget_oldest_clearings();
            cleared
        })
        .await
    }

    /// Returns the tables that had a clearing to undo.
    pub async fn restore(&self, scope: Scope) -> Result<Vec<Kind>, StoreFailed> {
        self.change(move |draft| edit_each(draft, scope, Table::restore)).await
    }

    /// Returns once every change that was asked for earlier has been tried.
    pub async fn flush(&self) {
        self.change(|_| ()).await.ok();
    }

    async fn change<T: Send + 'static>(
        &self,
        edit: impl FnOnce(&mut Draft<'_>) -> T + Send + 'static,
    ) -> Result<T, StoreFailed> {
        let (answer, answered) = oneshot::channel();
        let request: Request = Box::new(move |draft| {
            let outcome = edit(draft);
            Box::new(move |committed| drop(answer.send(committed.map(|()| outcome))))
        });
        self.keeper.send(request).await.map_err(|_| StoreFailed)?;
        answered.await.map_err(|_| StoreFailed)?
    }
}

fn edit_each(
    draft: &mut Draft<'_>,
    scope: Scope,
    edit: fn(&mut Table, &mut Vec<Change>),
) -> Vec<Kind> {
    let mut kinds = match scope {
        Scope::One(kind) => vec![kind],
        Scope::All => draft.kinds(),
    };
    // Oldest first, so that the tables keep their order among themselves.
    kinds.sort_by_key(|&kind| draft.table(kind).map(|table| table.changed));
    kinds.retain(|&kind| draft.edit(kind, edit));
    kinds
}
