//! The one way in which a command waits until something is stored.
//!
//! [`Context::wait_for`] holds the reply until the disk has a change, but for two seconds at most.
//! Whenever the disk does have it, in this reply or later, the router runs the callbacks of
//! [`Context::once_stored`], and lets the activity catch up.

use super::{Context, Done};
use crate::ids::GameId;
use crate::store::Receipt;
use crate::view::error::DiskError;
use crate::view::event::{DialogueEvent, Event};

/// Past this many, the oldest callback is dropped. They pile up only while the disk hangs.
const MAX_CALLBACKS: usize = 32;

type Callback = Box<dyn FnOnce(&mut Context<'_>, Timing) + Send>;

/// What a player is still to be told once the disk has it.
#[derive(Default)]
pub struct AwaitingDisk {
    callbacks: Vec<(Receipt, Callback)>,
    /// The latest change that a reply has waited for in vain.
    overdue: Option<Receipt>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// The callback adds to the reply that has waited for it.
    InTime,
    /// That reply has been sent without it.
    Late,
}

impl Context<'_> {
    pub fn is_stored(&self, receipt: Receipt) -> bool {
        self.hall.journal.is_stored(receipt)
    }

    /// The receipt for all that anybody has written so far.
    pub fn receipt(&self) -> Receipt {
        self.hall.journal.receipt()
    }

    pub fn is_disk_failing(&self) -> bool {
        self.hall.journal.is_failing()
    }

    /// Whether the data file has refused this game.
    pub fn has_lost(&self, game: GameId) -> bool {
        self.hall.journal.has_lost(game)
    }

    /// Nothing new is taken on while too much waits for the disk.
    pub fn check_journal(&self) -> Done {
        if self.hall.journal.is_overloaded() { Err(DiskError::StoreFailed.into()) } else { Ok(()) }
    }

    pub fn wait_for(&mut self, receipt: Receipt) {
        self.out.awaited = self.out.awaited.max(Some(receipt));
    }

    pub fn wait_for_journal(&mut self) {
        self.wait_for(self.receipt());
    }

    /// Somebody has to have waited for the receipt, or nothing may wake the player when it is stored.
    pub fn once_stored(
        &mut self,
        receipt: Receipt,
        callback: impl FnOnce(&mut Context<'_>, Timing) + Send + 'static,
    ) {
        let callbacks = &mut self.awaiting_disk.callbacks;
        if callbacks.len() == MAX_CALLBACKS {
            drop(callbacks.remove(0));
        }
        callbacks.push((receipt, Box::new(callback)));
    }

    /// Waits for a change, and tells the event that confirms it only once it is stored.
    pub fn confirm_stored(&mut self, receipt: Receipt, event: impl Into<Event>) -> Done {
        let event = event.into();
        self.wait_for(receipt);
        self.once_stored(receipt, |cx, _| cx.tell(event));
        Ok(())
    }

    pub fn give_up_waiting(&mut self, receipt: Receipt) {
        self.awaiting_disk.overdue = Some(receipt);
        self.tell(DialogueEvent::NotYetStored);
    }

    /// Runs the callbacks whose changes are stored by now, the oldest first.
    pub fn run_stored_callbacks(&mut self) {
        let journal = &self.hall.journal;
        let overdue = self.awaiting_disk.overdue;
        if self.awaiting_disk.overdue.take_if(|receipt| journal.is_stored(*receipt)).is_some() {
            self.tell(DialogueEvent::NowStored);
        }
        let is_due = |(receipt, _): &mut (Receipt, Callback)| journal.is_stored(*receipt);
        let due: Vec<_> = self.awaiting_disk.callbacks.extract_if(.., is_due).collect();
        for (receipt, callback) in due {
            callback(self, if Some(receipt) <= overdue { Timing::Late } else { Timing::InTime });
        }
    }
}
