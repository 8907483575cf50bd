//! What a command is carried out with: its player, its connection, and the reply in the making.
//!
//! A command runs under its player's lock, so it never waits. It leaves what takes time in the
//! [`Outbox`], and the session does that with no lock held.

mod runner;
mod storage;

use std::collections::VecDeque;
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tracing::Instrument;

pub use runner::JobRunner;
pub use storage::{AwaitingDisk, Timing};

use super::state::{Caller, Listing, Memory, Profile, Question, Study};
use crate::command::Command;
use crate::game::Game;
use crate::hall::{Asker, Dice, Hall};
use crate::ids::GameId;
use crate::limits::{Allowance, Share};
use crate::matches::Entrant;
use crate::players::{KeyHash, Pass, ResumeCode, SshKey, Who};
use crate::store::Receipt;
use crate::view::error::CommandError;
use crate::view::event::{CoachEvent, Event, GameEvent};

/// A command's success is in the events that it has told.
pub type Done = Result<(), CommandError>;

/// The rest of a command, which runs once the job before it has finished.
pub type Continuation = Box<dyn FnOnce(&mut Context<'_>) -> Done + Send>;

pub struct Context<'a> {
    /// This is for the handlers and the router. An activity is given the few services that it uses.
    pub hall: &'a Arc<Hall>,
    pub caller: &'a mut Caller,
    pub profile: &'a mut Profile,
    pub memory: &'a mut Memory,
    pub awaiting_disk: &'a mut AwaitingDisk,
    pub out: &'a mut Outbox,
}

/// A reply in the making, and what has to happen before it is sent.
#[derive(Default)]
pub struct Outbox {
    pub events: Vec<Event>,
    /// How many of the events have been inserted by [`Context::tell_when_read`].
    pub inserted: usize,
    /// The reply is held until this is stored, or the disk has been waited for in vain.
    pub awaited: Option<Receipt>,
    pub jobs: VecDeque<BoxFuture<'static, Continuation>>,
    /// The question that this command has ended. It stands again if a job fails.
    pub question: Option<Question>,
    pub effect: Option<Effect>,
    pub login: Option<Login>,
}

/// What an activity or a handler asks of the router, which alone can reach the present activity.
pub enum Effect {
    /// Closes any question and any replay, since something has happened that the player has to see.
    Attention,
    /// The activity is over, and has cleaned up after itself.
    ToMenu,
    /// The solo game has been won or lost.
    ToResult(Box<Game>),
    /// Takes over the game or the seat that has this code.
    Resume(ResumeCode),
    /// Begins a second try at the move with this number.
    Retry(Box<Study>, u32),
    /// The coach's advice has come, for the solo game that has this code.
    Advice(ResumeCode, Box<CoachEvent>),
    BecameHost,
}

/// What a handler asks of the session, which alone can reach other players.
pub enum Login {
    In(Credential),
    Out,
    /// Tells whose key or pass this is, and logs nobody in.
    Check(Credential),
    /// Turns to the player whom this key stands for, or else shows a guest the menu.
    BySshKey(SshKey),
}

#[derive(Clone, Copy)]
pub enum Credential {
    Key(KeyHash),
    Pass(Pass),
}

impl Outbox {
    pub fn is_unfinished(&self) -> bool {
        self.awaited.is_some() || !self.jobs.is_empty() || self.login.is_some()
    }
}

impl Context<'_> {
    pub fn who(&self) -> &Who {
        &self.profile.who
    }

    pub fn asker(&self) -> Asker {
        Asker { player: self.who().id, is_host: self.caller.is_host }
    }

    pub fn entrant(&self) -> Entrant {
        Entrant::new(self.who(), self.profile.member.as_deref())
    }

    pub fn dice(&self) -> &Dice {
        self.hall.dice()
    }

    pub fn tell(&mut self, event: impl Into<Event>) {
        self.out.events.push(event.into());
    }

    pub fn tell_all(&mut self, events: impl IntoIterator<Item = Event>) {
        self.out.events.extend(events);
    }

    /// Tells the event that completes a command.
    pub fn answer(&mut self, event: impl Into<Event>) -> Done {
        self.tell(event);
        Ok(())
    }

    /// Tells a guest the code of their game. A registered player comes back by logging in.
    pub fn tell_code(&mut self, code: Option<ResumeCode>) {
        if let Some(code) = code
            && self.profile.member.is_none()
        {
            self.tell(GameEvent::ResumeCode { code });
        }
    }

    /// Notes a game of the player's. One that is stored under a guest's name waits for a real name.
    pub fn note_played(&mut self, game: Option<GameId>) {
        self.profile.has_guest_games |= game.is_some() && self.who().name.is_guest();
    }

    /// Asks whether the player means `command`, after a warning of what it would do.
    pub fn confirm(&mut self, warning: impl Into<Event>, command: Command) -> Done {
        self.memory.question = Some(Question::Confirm(Box::new(command)));
        self.answer(warning)
    }

    pub fn request(&mut self, effect: Effect) -> Done {
        self.out.effect = Some(effect);
        Ok(())
    }

    pub fn go_to_menu(&mut self) {
        self.out.effect = Some(Effect::ToMenu);
    }

    pub fn call_attention(&mut self) {
        self.out.effect.get_or_insert(Effect::Attention);
    }

    /// Runs `job` with no lock held, and then `rest` with what it has found.
    pub fn after<T: Send + 'static>(
        &mut self,
        job: impl Future<Output = Result<T, CommandError>> + Send + 'static,
        rest: impl FnOnce(&mut Context<'_>, T) -> Done + Send + 'static,
    ) -> Done {
        let job = job.map(|found| -> Continuation { Box::new(|cx| rest(cx, found?)) });
        self.out.jobs.push_back(job.instrument(self.caller.span.clone()).boxed());
        Ok(())
    }

    /// Tells the events that `read` finds, at this place in the reply. They are no answer to a
    /// command, so a failure is left to the log.
    pub fn tell_when_read(
        &mut self,
        read: impl Future<Output = Result<Vec<Event>, CommandError>> + Send + 'static,
    ) {
        let place = self.out.events.len();
        let inserted_before = self.out.inserted;
        let read = async { Ok(read.await.unwrap_or_default()) };
        let tell = move |cx: &mut Context<'_>, events: Vec<Event>| {
            cx.note_listing(&events);
            // Jobs run in order, so all that has been inserted meanwhile lies before this place.
            let place = place + cx.out.inserted - inserted_before;
            cx.out.inserted += events.len();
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

    pub fn runner(&self) -> JobRunner {
        JobRunner { hall: self.hall.clone(), client: self.caller.client.clone() }
    }

    /// The share of the caller's address. The host is charged to none.
    pub fn share(&self) -> Option<&Share> {
        (!self.caller.is_host).then(|| &**self.caller.client.meter.share())
    }

    /// Returns false if the caller's address has none of this allowance left.
    pub fn spend(&self, allowance: Allowance) -> bool {
        self.share().is_none_or(|share| share.spend(allowance))
    }
}
