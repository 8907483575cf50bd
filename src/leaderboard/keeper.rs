//! The one task that changes tables. It edits drafts, commits them in groups, and publishes them
//! only then, so that readers never see what is not on disk.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::RwLock;
use tokio::sync::mpsc;

use super::table::Table;
use super::{MAX_TABLES, Tables};
use crate::game::Kind;
use crate::store::{Change, Store, StoreFailed};

const MAX_GROUP: usize = 2048;

/// Edits the draft, and returns what to do once the commit has ended.
pub type Request = Box<dyn FnOnce(&mut Draft<'_>) -> Answer + Send>;
pub type Answer = Box<dyn FnOnce(Result<(), StoreFailed>) + Send>;

/// The tables as they will be if the commit succeeds.
pub struct Draft<'a> {
    published: &'a Tables,
    edited: HashMap<Kind, Table>,
    changes: Vec<Change>,
    in_use: usize,
    serial: &'a mut i64,
}

impl Draft<'_> {
    /// A number larger than any before it.
    pub fn serial(&mut self) -> i64 {
        *self.serial += 1;
        *self.serial
    }

    pub fn table(&self, kind: Kind) -> Option<&Table> {
        self.edited.get(&kind).or(self.published.all.get(&kind))
    }

    pub fn kinds(&self) -> Vec<Kind> {
        let new = self.edited.keys().filter(|kind| !self.published.all.contains_key(kind));
        self.published.all.keys().chain(new).copied().collect()
    }

    pub fn has_room_for(&self, kind: Kind) -> bool {
        super::has_room(kind, self.table(kind), self.in_use)
    }

    /// Tells whether the edit changed anything.
    pub fn edit(&mut self, kind: Kind, edit: impl FnOnce(&mut Table, &mut Vec<Change>)) -> bool {
        let mut table = self.table(kind).cloned().unwrap_or_default();
        let (was_in_use, changes_before) = (!table.entries.is_empty(), self.changes.len());
        edit(&mut table, &mut self.changes);
        let changed = self.changes.len() > changes_before;
        if changed {
            self.in_use += usize::from(!table.entries.is_empty());
            self.in_use -= usize::from(was_in_use);
            table.changed = self.serial();
            self.edited.insert(kind, table);
        }
        changed
    }

    /// Clearing makes room for new tables, so the tables kept only for undoing need a bound too.
    pub fn forget_oldest_clearings(&mut self) {
        let undo_only = |kind: Kind| {
            let table = self.table(kind).filter(|table| table.entries.is_empty())?;
            (!table.cleared.is_empty()).then_some((table.changed, kind))
        };
        let mut kept: Vec<(i64, Kind)> = self.kinds().into_iter().filter_map(undo_only).collect();
        kept.sort_unstable();
        let most = MAX_TABLES + Kind::standard().len();
        for &(_, kind) in &kept[..kept.len().saturating_sub(most)] {
            self.edit(kind, Table::forget_cleared);
        }
    }
}

pub async fn keep(tables: Arc<RwLock<Tables>>, store: Store, mut queue: mpsc::Receiver<Request>) {
    let mut serial = tables.read().all.values().map(|table| table.changed).max().unwrap_or(0);
    let mut group = Vec::new();
    while queue.recv_many(&mut group, MAX_GROUP).await > 0 {
        let (answers, edited, changes) = {
            let published = tables.read();
            let mut draft = Draft {
                published: &published,
                edited: HashMap::new(),
                changes: Vec::new(),
                in_use: published.in_use(),
                serial: &mut serial,
            };
            let answers: Vec<Answer> = group.drain(..).map(|request| request(&mut draft)).collect();
            (answers, draft.edited, draft.changes)
        };
        let committed = match changes.is_empty() {
            true => Ok(()),
            false => store.write(|database| database.apply(changes)).await,
        };
        if committed.is_ok() {
            tables.write().publish(edited);
        }
        answers.into_iter().for_each(|answer| answer(committed));
    }
}
