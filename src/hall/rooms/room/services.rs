//! What all rooms use of the rest of the hall, and how their states reach the disk.
//!
//! Saving a room of a thousand takes a millisecond, and a thousand can act at once. So a change only
//! marks the room, and it is saved once, when the journal's batch is taken. That has to be the batch
//! with the games that the same change has dealt or ended, or a crash could part them. So no batch is
//! taken while a room is changing.

use std::sync::{Arc, Weak};

use parking_lot::{Mutex, RwLock, RwLockReadGuard};
use tokio_util::sync::CancellationToken;

use crate::hall::coaches::Coaches;
use crate::hall::dice::Dice;
use crate::hall::news::NewsFeed;
use crate::hall::recorder::Recorder;
use crate::limits::Shares;
use crate::store::{Batch, Change, Receipt};
use crate::time::Clock;

/// While this lives, the journal's batch is not taken. A thread must not have two, since a
/// waiting commit would block the second.
pub type BatchHold<'a> = RwLockReadGuard<'a, ()>;

pub struct Services {
    pub recorder: Arc<Recorder>,
    pub clock: Arc<Clock>,
    pub dice: Dice,
    pub news: Arc<NewsFeed>,
    pub shares: Arc<Shares>,
    pub coaches: Arc<Coaches>,
    pub closing: CancellationToken,
    pub unsaved: Unsaved,
}

#[derive(Default)]
pub struct Unsaved {
    /// Each change of a room shares this lock, and taking a batch has it alone.
    batch: RwLock<()>,
    rooms: Mutex<Vec<Weak<dyn Saveable>>>,
}

pub(super) trait Saveable: Send + Sync {
    /// Returns the room's state, unless it has been saved since it last changed.
    fn take_change(&self) -> Option<Change>;
}

impl Services {
    pub fn hold_batch(&self) -> BatchHold<'_> {
        self.unsaved.batch.read()
    }

    pub(super) fn save_with_next_batch(&self, room: Weak<dyn Saveable>) -> Receipt {
        self.unsaved.rooms.lock().push(room);
        self.recorder.journal.reserve()
    }

    pub fn take_batch(&self) -> Option<Batch> {
        let _alone = self.unsaved.batch.write();
        let rooms = std::mem::take(&mut *self.unsaved.rooms.lock());
        for change in rooms.iter().filter_map(|room| room.upgrade()?.take_change()) {
            self.recorder.journal.write([change]);
        }
        self.recorder.journal.take()
    }
}
