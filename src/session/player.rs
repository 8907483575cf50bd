//! A player, who outlasts a connection.

use std::sync::Arc;

use parking_lot::Mutex;

use super::activity::{Ended, Menu, Solo};
use super::archive::PastGame;
use super::caller::Caller;
use super::context::{Context, Outbox};
use super::listing::Listing;
use super::passes::Passes;
use super::question::Question;
use super::saved::Saved;
use super::study::Study;
use super::{Directory, Done, Event, Preferences, Router, ViewState};
use crate::game::{Kind, Variant};
use crate::hall::{Doing, Hall, Interest, Notice, Seat, WatchEnd};
use crate::locale::Lang;
use crate::players::{Class, KeyHash, Member, ResumeCode, Who};
use crate::session::command::View;
use crate::store::{Change, Receipt};

pub type Handle = Arc<Mutex<Player>>;
/// A player's own handle, and where others find it. Both are lent, so a move changes no shared count.
type Whereabouts<'a> = (&'a Arc<Directory>, &'a Handle);

pub struct Player {
    pub profile: Profile,
    pub memory: Memory,
    pub router: Router,
    /// The one connection that the player is on.
    pub seat: Option<Arc<Seat>>,
    /// What the journal was last told, if anything.
    pub saved: Option<Box<Saved>>,
}

pub struct Profile {
    pub who: Who,
    pub key: Option<KeyHash>,
    pub passes: Passes,
    pub member: Option<Box<Member>>,
    pub lang: Lang,
    pub color: bool,
    pub trail: Option<bool>,
    pub news: bool,
    pub watchable: bool,
    pub invitable: bool,
    /// Whether a game has been played under a guest's name, and waits for a real one.
    pub has_guest_games: bool,
}

impl Profile {
    /// Only those whom the host has added have one.
    pub fn class(&self) -> Option<&Class> {
        self.member.as_ref()?.class.as_ref()
    }

    pub fn is_program(&self) -> bool {
        self.member.as_ref().is_some_and(|member| member.is_program)
    }
}

/// What the dialogue remembers from one activity to the next.
pub struct Memory {
    pub question: Option<Question>,
    /// The current or last game's.
    pub kind: Kind,
    /// The last own game that can never go on.
    pub last_game: Option<Box<PastGame>>,
    pub study: Option<Box<Study>>,
    pub last_code: Option<ResumeCode>,
    /// What `replay 3` and `remove 3` count in.
    pub listing: Option<Listing>,
    /// Games that the player has left before the disk had them.
    pub untold: Vec<Ended>,
    /// The edition of the registered names that the player's own has been held against.
    pub members_known: u64,
    pub knows_of_registering: bool,
    /// Covers the end of every game that the player has left.
    pub last_left: Receipt,
}

impl Player {
    pub fn new(who: Who, lang: Lang) -> Self {
        let profile = Profile {
            who,
            key: None,
            passes: Passes::default(),
            member: None,
            lang,
            color: true,
            trail: None,
            news: true,
            watchable: true,
            invitable: true,
            has_guest_games: false,
        };
        let memory = Memory {
            question: None,
            kind: Kind::default_field(Variant::Dig),
            last_game: None,
            study: None,
            last_code: None,
            listing: None,
            untold: Vec::new(),
            members_known: 0,
            knows_of_registering: false,
            last_left: Receipt::default(),
        };
        Self { profile, memory, router: Router::new(Menu::default()), seat: None, saved: None }
    }

    pub fn guest(who: Who, lang: Lang, seat: &Arc<Seat>) -> Handle {
        Arc::new(Mutex::new(Self { seat: Some(seat.clone()), ..Self::new(who, lang) }))
    }

    pub fn is_at(&self, seat: &Arc<Seat>) -> bool {
        self.seat.as_ref().is_some_and(|own| Arc::ptr_eq(own, seat))
    }

    /// Lets a connection act. Then the disk and the other players learn what has changed.
    pub fn visit(
        &mut self,
        (directory, handle): Whereabouts<'_>,
        caller: &mut Caller,
        out: &mut Outbox,
        act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done,
    ) -> ViewState {
        if let Err(mistake) = self.in_context((directory, handle), caller, out, act) {
            out.events.push(Event::Error(mistake));
            self.memory.question = self.memory.question.take().or(out.question.take());
        }
        // A reply that waits for the disk promises the player's new state too.
        let saved = self.save(&directory.hall);
        out.awaited = out.awaited.max(out.awaited.and(saved));
        let Profile { ref who, lang, color, trail, news, watchable, key, .. } = self.profile;
        let sight = self.router.activity().sight();
        let closed = if watchable { sight.why_unwatchable() } else { Some(WatchEnd::Refused) };
        caller.face.set_doing(sight.doing(), closed, self.profile.invitable && !sight.is_pressed());
        let table = sight.table().filter(|_| caller.view == View::Screen);
        caller.seat.set_interest(Interest { news: news && caller.is_live(), table });
        let mut sight = self.router.overlay(sight, &self.memory, caller);
        let is_registered = self.profile.member.is_some();
        sight.resume_code.take_if(|_| is_registered);
        let (view, view_is_fixed) = (caller.view, caller.view_is_fixed);
        ViewState {
            has_key: key.is_some(),
            is_registered,
            top_ten: table.map(|kind| directory.hall.leaderboard.top_ten(kind)),
            ..ViewState::new(
                who,
                Preferences { lang, view, view_is_fixed, color, trail, news },
                sight,
            )
        }
    }

    /// Moves the player to this connection. An earlier one learns of it at its next visit.
    pub fn attach(&mut self, (directory, handle): Whereabouts<'_>, caller: &mut Caller) {
        let seat = caller.seat.clone();
        (self.profile.who.connection, self.profile.who.peer) = (seat.id, seat.peer);
        if let Some(given) = directory.hall.members.given_name(self.profile.who.id) {
            // Before anybody sees the old one.
            self.profile.member.iter_mut().for_each(|member| member.name = given.clone());
            (self.profile.who.name, self.memory.members_known) = (given, 0);
        }
        self.profile.passes.release(directory.hall.clock.running());
        caller.face = directory.hall.faces.enter(&self.profile.who, &seat);
        if !self.profile.watchable {
            // Spectators who have waited must go before the game is shown again.
            caller.face.set_doing(Doing::Nothing, Some(WatchEnd::Refused), false);
        }
        if let Some(earlier) =
            self.seat.replace(seat).filter(|earlier| earlier.id != caller.seat.id)
        {
            earlier.post(Notice::Look);
        }
        self.in_context((directory, handle), caller, &mut Outbox::default(), Router::step_away);
    }

    /// The connection has gone, or has turned to another player.
    pub fn depart(&mut self, (directory, handle): Whereabouts<'_>, caller: &mut Caller) {
        if self.seat.take_if(|seat| seat.id == caller.seat.id).is_none() {
            return;
        }
        self.in_context((directory, handle), caller, &mut Outbox::default(), Router::hang_up);
        self.profile.passes.release(directory.hall.clock.running());
        self.save(&directory.hall);
        let may_return =
            self.profile.key.is_some() && caller.farewell.is_none_or(|f| f.keeps_place());
        directory.hall.faces.leave(self.profile.who.id, may_return, directory.hall.clock.running());
    }

    /// Parks the game with this code, for somebody else to resume.
    pub fn surrender(&mut self, code: ResumeCode, hall: &Hall) {
        if let Some(solo) = self.router.activity_as::<Solo>().filter(|solo| solo.code() == code) {
            solo.park(&self.profile.who, hall);
            self.router = Router::new(Menu::after_losing_a_game());
            self.seat.as_ref().inspect(|seat| seat.post(Notice::Look));
        }
    }

    fn in_context<T>(
        &mut self,
        (directory, handle): Whereabouts<'_>,
        caller: &mut Caller,
        out: &mut Outbox,
        act: impl FnOnce(&mut Router, &mut Context<'_>) -> T,
    ) -> T {
        let (hall, Self { profile, memory, router, .. }) = (&directory.hall, self);
        let cx = &mut Context { hall, directory, handle, caller, profile, memory, out };
        let outcome = act(router, cx);
        router.take_turn(cx);
        outcome
    }

    /// A guest without a key leaves only games, and the wish that they stay private.
    fn save(&mut self, hall: &Hall) -> Option<Receipt> {
        let is_kept = self.profile.key.is_some()
            || self.saved.is_some()
            || (!self.profile.watchable && !hall.journal.is_overloaded());
        let now =
            is_kept.then(|| Saved::of(self)).filter(|now| self.saved.as_deref() != Some(now))?;
        let receipt = hall.record([Change::Player(Box::new(now.row(&self.profile)))]);
        self.saved = Some(Box::new(now));
        Some(receipt)
    }
}
