//! A player, who outlasts a connection.

mod saved;

use std::sync::{Arc, Weak};

use parking_lot::Mutex;

pub use saved::load;

use super::activity::{Activity, Menu};
use super::context::{AwaitingDisk, Context, Done, Outbox};
use super::router::Router;
use super::state::{Caller, Memory, Profile};
use crate::command::View;
use crate::hall::{Client, Doing, GameHolder, Hall, Interest, Notice, WatchEnd};
use crate::locale::Lang;
use crate::players::{ResumeCode, Who};
use crate::store::{Change, Receipt};
use crate::view::event::Farewell;
use crate::view::state::{Options, Preferences, ViewState};
use saved::Saved;

pub type SharedPlayer = Arc<Mutex<Player>>;

pub struct Player {
    pub profile: Profile,
    memory: Memory,
    awaiting_disk: AwaitingDisk,
    pub router: Router,
    /// The one connection that the player is on.
    pub client: Option<Arc<Client>>,
    /// What the journal was last told, if anything.
    saved: Option<Box<Saved>>,
}

impl Player {
    pub fn new(who: Who, lang: Lang) -> Self {
        Self {
            profile: Profile::new(who, lang),
            memory: Memory::default(),
            awaiting_disk: AwaitingDisk::default(),
            router: Router::default(),
            client: None,
            saved: None,
        }
    }

    pub fn guest(who: Who, lang: Lang, client: &Arc<Client>) -> SharedPlayer {
        Arc::new(Mutex::new(Self { client: Some(client.clone()), ..Self::new(who, lang) }))
    }

    pub fn is_on(&self, client: &Arc<Client>) -> bool {
        self.client.as_ref().is_some_and(|own| Arc::ptr_eq(own, client))
    }

    /// Lets a connection act. Then the disk and the other players learn what has changed.
    pub fn visit(
        &mut self,
        hall: &Arc<Hall>,
        caller: &mut Caller,
        out: &mut Outbox,
        act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done,
    ) -> ViewState {
        if let Err(error) = self.in_context(hall, caller, out, act) {
            out.events.push(error.into());
            self.memory.question = self.memory.question.take().or(out.question.take());
        }
        // A reply that waits for the disk promises the player's new state too.
        if let Some(receipt) = self.save(hall)
            && let Some(awaited) = &mut out.awaited
        {
            *awaited = receipt.max(*awaited);
        }

        let Profile { ref who, lang, options, key, .. } = self.profile;
        let Options { news, watchable, invitable, .. } = options;
        let status = self.router.activity.behaviour().status();
        let unwatchable = if watchable { status.unwatchable } else { Some(WatchEnd::Refused) };
        let has_screen = caller.view == View::Screen;
        let table = status.table.filter(|_| has_screen);
        let shows_watchers = has_screen || caller.view_is_fixed;
        // The interest is set before the spectators are counted, so that no change falls between.
        let interest = Interest { news: news && caller.is_live(), table, watchers: shows_watchers };
        caller.client.set_interest(interest);
        let watchers =
            caller.status.set_doing(status.doing, unwatchable, invitable && !status.is_busy);

        let Caller { view, view_is_fixed, .. } = *caller;
        let preferences = Preferences { lang, view, view_is_fixed, options };
        let mut view_state =
            ViewState::new(who, preferences, self.router.view(&self.memory, caller));
        view_state.has_key = key.is_some();
        view_state.watchers = watchers;
        view_state.top_ten = table.map(|kind| hall.leaderboard.top_ten(kind));
        if self.profile.member.is_some() {
            view_state.is_registered = true;
            view_state.resume_code = None;
        }
        view_state
    }

    /// Moves the player to this connection. An earlier one learns of it at its next visit.
    pub fn attach(&mut self, hall: &Arc<Hall>, caller: &mut Caller) {
        let client = caller.client.clone();
        let profile = &mut self.profile;
        profile.who.connection = client.id;
        profile.who.peer = client.peer;
        // A name that the host has given meanwhile is taken on before anybody sees the old one.
        if let Some(given) = hall.members.given_name(profile.who.id) {
            if let Some(member) = &mut profile.member {
                member.name = given.clone();
            }
            profile.who.name = given;
            self.memory.members_known = 0;
        }
        profile.passes.release(hall.clock().running());
        caller.log_as(&profile.who);
        caller.status = hall.statuses.enter(&profile.who, &client);
        if !profile.options.watchable {
            // Spectators who have waited must go before the game is shown again.
            caller.status.set_doing(Doing::Nothing, Some(WatchEnd::Refused), false);
        }
        if let Some(earlier) = self.client.replace(client)
            && earlier.id != caller.client.id
        {
            earlier.post(Notice::Look);
        }
        self.in_context(hall, caller, &mut Outbox::default(), Router::step_away).ok();
    }

    /// The connection has ended, or has turned to another player.
    pub fn depart(&mut self, hall: &Arc<Hall>, caller: &mut Caller) {
        if self.client.take_if(|client| client.id == caller.client.id).is_none() {
            return;
        }
        self.in_context(hall, caller, &mut Outbox::default(), Router::hang_up).ok();
        self.profile.passes.release(hall.clock().running());
        self.save(hall);
        let may_return =
            self.profile.key.is_some() && caller.farewell.is_none_or(Farewell::keeps_place);
        hall.statuses.leave(self.profile.who.id, may_return, hall.clock().running());
    }

    fn in_context(
        &mut self,
        hall: &Arc<Hall>,
        caller: &mut Caller,
        out: &mut Outbox,
        act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done,
    ) -> Done {
        let _in_connection = caller.span.clone().entered();
        let Self { profile, memory, awaiting_disk, router, .. } = self;
        let cx = &mut Context { hall, caller, profile, memory, awaiting_disk, out };
        let done = act(router, cx);
        done.and(router.apply_effects(cx))
    }

    /// Journals the player if they have changed. A guest without a key is stored only once they
    /// refuse spectators, since that has to hold for the games that they leave.
    fn save(&mut self, hall: &Hall) -> Option<Receipt> {
        let is_kept = self.profile.key.is_some()
            || self.saved.is_some()
            || (!self.profile.options.watchable && !hall.journal.is_overloaded());
        let now =
            is_kept.then(|| Saved::of(self)).filter(|now| self.saved.as_deref() != Some(now))?;
        let receipt = hall.record(Change::Player(Box::new(now.row(&self.profile))));
        self.saved = Some(Box::new(now));
        Some(receipt)
    }
}

pub fn as_holder(player: &SharedPlayer) -> Weak<dyn GameHolder> {
    Arc::<Mutex<Player>>::downgrade(player)
}

impl GameHolder for Mutex<Player> {
    fn surrender(&self, code: ResumeCode) {
        let player = &mut *self.lock();
        if let Activity::Solo(solo) = &player.router.activity
            && solo.code() == code
        {
            solo.park(&player.profile.who);
            player.router.activity = Activity::Menu(Menu { has_lost_a_game: true });
            player.memory.replay = None;
            if let Some(client) = &player.client {
                client.post(Notice::Look);
            }
        }
    }
}
