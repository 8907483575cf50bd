//! All that an activity may touch: the hall, its own player, and the reply in the making.

use std::collections::VecDeque;
use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::activity::Activity;
use super::caller::Caller;
use super::listing::Listing;
use super::player::{Handle, Memory, Profile};
use super::question::Question;
use super::runner::Runner;
use super::{CommandError, Directory, Done, Event, Remark, Router};
use crate::hall::{Asker, FeedEvent, Hall};
use crate::limits::{Allowance, Share};
use crate::players::{Name, Pass, ResumeCode, Who, log};
use crate::session::command::Command;
use crate::store::{Change, Receipt};

/// The rest of a command, once what it has waited for is there.
pub type Rest = Box<dyn FnOnce(&mut Router, &mut Context<'_>) -> Done + Send>;

/// A reply in the making.
#[derive(Default)]
pub struct Outbox {
    pub events: Vec<Event>,
    /// The reply is held until this is stored, or the disk has been waited for in vain.
    pub awaited: Option<Receipt>,
    pub errands: VecDeque<BoxFuture<'static, Rest>>,
    /// It stands again if an errand ends in a mistake.
    pub question: Option<Question>,
    pub switch: Option<Switch>,
    pub(super) turn: Option<Turn>,
}

impl Outbox {
    pub fn is_unfinished(&self) -> bool {
        self.awaited.is_some() || !self.errands.is_empty() || self.switch.is_some()
    }
}

/// The connection is to have another player.
pub enum Switch {
    /// By a key, or by this pass.
    LogIn(Handle, Option<Pass>),
    /// By an SSH key.
    Recognised(Handle),
    LogOut,
}

/// What an activity asks of the router. Both close any question and any replay.
pub(super) enum Turn {
    /// It is over, and has cleaned up after itself.
    To(Box<dyn Activity>),
    Attention,
}

pub struct Context<'a> {
    pub hall: &'a Arc<Hall>,
    pub directory: &'a Arc<Directory>,
    pub handle: &'a Handle,
    pub caller: &'a mut Caller,
    pub profile: &'a mut Profile,
    pub memory: &'a mut Memory,
    pub out: &'a mut Outbox,
}

impl Context<'_> {
    pub fn who(&self) -> &Who {
        &self.profile.who
    }

    pub fn asker(&self) -> Asker {
        Asker { player: self.who().id, is_host: self.caller.is_host }
    }

    pub fn tell(&mut self, event: impl Into<Event>) {
        self.out.events.push(event.into());
    }

    /// Tells the event that completes a command.
    pub fn answer(&mut self, event: impl Into<Event>) -> Done {
        self.tell(event);
        Ok(())
    }

    /// Asks whether the player means `command`, after saying what it would do.
    pub fn confirm(&mut self, warning: Remark, command: Command) -> Done {
        self.memory.question = Some(Question::Confirm(Box::new(command)));
        self.answer(warning)
    }

    pub fn turn_to(&mut self, next: impl Activity) {
        self.out.turn = Some(Turn::To(Box::new(next)));
    }

    pub fn call_attention(&mut self) {
        self.out.turn.get_or_insert(Turn::Attention);
    }

    /// Nothing new is taken on while too much waits for the disk.
    pub fn check_the_journal(&self) -> Done {
        if self.hall.journal.is_overloaded() { Err(CommandError::StoreFailed) } else { Ok(()) }
    }

    /// Holds the reply until this is on disk. The activity then catches up.
    pub fn wait_for(&mut self, receipt: Receipt) {
        self.out.awaited = self.out.awaited.max(Some(receipt));
    }

    /// Runs `work` with no lock held, and then `rest` with what it has found.
    pub fn after<T: Send + 'static>(
        &mut self,
        work: impl Future<Output = Result<T, CommandError>> + Send + 'static,
        rest: impl FnOnce(&mut Router, &mut Context<'_>, T) -> Done + Send + 'static,
    ) -> Done {
        self.out.errands.push_back(Box::pin(async move {
            let found = work.await;
            Box::new(move |router: &mut Router, cx: &mut Context<'_>| rest(router, cx, found?))
                as Rest
        }));
        Ok(())
    }

    /// Tells these at this place in the reply, once they are read. They are no answer to a command,
    /// so a failure is left to the log.
    pub fn tell_when_read(
        &mut self,
        read: impl Future<Output = Result<Vec<Event>, CommandError>> + Send + 'static,
    ) {
        let place = self.out.events.len();
        let read = async { Ok(read.await.unwrap_or_default()) };
        let tell = move |_: &mut Router, cx: &mut Context<'_>, events: Vec<Event>| {
            cx.note_listing(&events);
            cx.out.events.splice(place..place, events);
            Ok(())
        };
        self.after(read, tell).ok();
    }

    /// Makes `replay 3` and `remove 3` count in any ranking among these events.
    pub fn note_listing(&mut self, events: &[Event]) {
        if let Some(listing) = events.iter().find_map(Listing::of) {
            self.memory.listing = Some(listing);
        }
    }

    /// A registered player has none.
    pub fn tell_code(&mut self, code: ResumeCode) {
        if self.profile.member.is_none() {
            self.tell(Event::ResumeCode(code));
        }
    }

    pub fn runner(&self) -> Runner {
        Runner { hall: self.hall.clone(), seat: self.caller.seat.clone() }
    }

    /// What the caller's doings come out of. The host's come out of none.
    pub fn share(&self) -> Option<&Share> {
        (!self.caller.is_host).then(|| &**self.caller.seat.meter.share())
    }

    /// False if the caller's address has none left.
    pub fn spend(&self, allowance: Allowance) -> bool {
        self.share().is_none_or(|share| share.spend(allowance))
    }

    /// Games that are still under a guest's name take the first real one.
    pub fn rename(&mut self, name: Name) {
        if name == self.who().name {
            return;
        }
        if !name.is_guest() && std::mem::take(&mut self.profile.has_guest_games) {
            let receipt =
                self.hall.record([Change::RenameGuestResults(self.who().id, name.clone())]);
            self.wait_for(receipt);
        }
        self.caller.face.set_name(name.clone());
        let was = std::mem::replace(&mut self.profile.who.name, name);
        log!(info, self.who(), "renamed", was = was.as_str());
        self.hall.note(self.who(), FeedEvent::Renamed);
    }
}
