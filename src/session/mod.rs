//! A connection's dialogue with its player: a command in, a typed reply out. It knows no bytes and
//! no wording.
//!
//! A [`Session`] visits its [`Player`] under that player's lock, and never holds it while it waits.
//! So another connection can take the player over at any moment.

mod activity;
mod amendments;
mod archive;
mod caller;
mod challenges;
pub mod command;
mod context;
mod desk;
mod directory;
mod duels;
mod enrolment;
mod error;
mod host;
mod identity;
mod listing;
mod naming;
mod orders;
mod passes;
mod player;
mod question;
mod rankings;
mod registering;
mod replay;
mod reply;
mod router;
mod rulings;
mod runner;
mod saved;
mod scores;
mod ssh_keys;
mod starting;
mod study;
#[cfg(test)]
mod tests;
mod view_state;

use std::sync::Arc;
use std::time::Duration;

pub use desk::command_from_the_desk;
pub use directory::Directory;
pub use enrolment::enrol;
pub use error::CommandError;
pub use reply::{Digger, Event, Farewell, Remark, Reply};
pub use view_state::{Preferences, Prompt, RaceView, Stage, ViewState};

use crate::hall::{FeedEvent, Notice, Seat};
use crate::ids::{ConnectionId, PlayerId};
use crate::players::{SshKey, Who, log};
use crate::session::command::{Command, View};
use caller::Caller;
use context::{Context, Outbox, Switch};
use player::{Handle, Player};
use router::Router;

/// A command's success is in the events that it has told.
type Done = Result<(), CommandError>;

/// Fits a screen of 24 rows, with its heading and the prompt.
const PAGE_SIZE: usize = 16;

pub enum Answer {
    Whole(Reply),
    Begun(Unfinished),
}

/// It has to be given to [`Session::complete`].
pub struct Unfinished(Box<Outbox>);

pub struct Session {
    directory: Arc<Directory>,
    caller: Caller,
    player: Handle,
    /// As of the last reply.
    view_state: ViewState,
    /// What the log will say if the session ends without a farewell.
    pub end_reason: &'static str,
}

impl Session {
    /// With a new guest.
    pub fn new(directory: Arc<Directory>, seat: Arc<Seat>, preferences: Preferences) -> Self {
        let who = Who::guest(seat.id.first_player(), seat.id, seat.peer);
        let view_state = ViewState::at_the_menu(&who, preferences);
        let caller = Caller::new(
            &directory.hall,
            directory.hall.faces.enter(&who, &seat),
            seat,
            preferences,
        );
        let player = Player::guest(who, preferences.lang, &caller.seat);
        Self { directory, caller, player, view_state, end_reason: "panic" }
    }

    pub fn view_state(&self) -> &ViewState {
        &self.view_state
    }

    pub fn is_thrown_out(&self) -> bool {
        matches!(self.caller.farewell, Some(Farewell::Kicked | Farewell::Banned))
    }

    /// Greets the player again, on a terminal that has turned out to have a screen.
    pub fn open_screen(&mut self) -> Reply {
        self.caller.view = View::Screen;
        self.greet()
    }

    pub fn greet(&mut self) -> Reply {
        let motd = self.directory.hall.rules.motd.clone();
        self.just_tell(false, |cx| {
            cx.tell(Event::Welcome { motd });
            activity::tell_menu(cx);
        })
    }

    /// Greets a client that has proved this key, as the player whom it stands for.
    pub async fn recognise(&mut self, key: SshKey) -> Reply {
        let motd = self.directory.hall.rules.motd.clone();
        let greet = |_: &mut Router, cx: &mut Context<'_>| {
            cx.tell(Event::Welcome { motd });
            ssh_keys::recognise(key, cx)
        };
        self.unasked(greet).await
    }

    /// Begins to answer a typed line.
    pub fn hear(&mut self, line: &str) -> Answer {
        self.begin(|router, cx| router.hear(line, cx))
    }

    /// Begins to answer a key or a click.
    pub fn obey(&mut self, command: Command) -> Answer {
        self.begin(|router, cx| router.obey(command, cx))
    }

    /// This may wait for the disk or the coach, and must not be cancelled.
    pub async fn complete(&mut self, mut rest: Unfinished) -> Reply {
        self.finish(&mut rest.0).await;
        self.reply(*rest.0, true)
    }

    pub async fn say(&mut self, line: &str) -> Reply {
        let answer = self.hear(line);
        self.whole(answer).await
    }

    pub async fn whole(&mut self, answer: Answer) -> Reply {
        match answer {
            Answer::Whole(reply) => reply,
            Answer::Begun(rest) => self.complete(rest).await,
        }
    }

    /// Answers a line that could not be read.
    pub fn refuse(&mut self, mistake: CommandError) -> Reply {
        self.just_tell(true, |cx| cx.tell(Event::Error(mistake)))
    }

    pub fn warn_idle(&mut self, left: Duration) -> Reply {
        self.just_tell(false, |cx| cx.tell(Remark::Idle(left)))
    }

    /// Takes in what has come unasked. A live view may have to redraw even if there are no events.
    pub async fn notice(&mut self) -> Reply {
        let notices = self.caller.seat.take_notices();
        let farewell = notices.iter().find_map(|notice| match notice {
            Notice::Kicked => Some(Farewell::Kicked),
            Notice::Banned => Some(Farewell::Banned),
            Notice::Shutdown => Some(Farewell::Shutdown),
            _ => None,
        });
        match farewell {
            Some(farewell) => self.dismiss(farewell).await,
            None => self.unasked(|router, cx| router.notice(notices, cx)).await,
        }
    }

    /// A stop promises only what is stored.
    pub async fn dismiss(&mut self, farewell: Farewell) -> Reply {
        let is_stored = farewell != Farewell::Shutdown || self.directory.hall.last_wait().await;
        self.unasked(|router, cx| router.part(farewell, is_stored, cx)).await
    }

    fn just_tell(&mut self, asked: bool, tell: impl FnOnce(&mut Context<'_>)) -> Reply {
        let mut out = Outbox::default();
        self.visit(&mut out, |_, cx| {
            tell(cx);
            Ok(())
        });
        self.reply(out, asked)
    }

    fn begin(&mut self, act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done) -> Answer {
        let mut out = Outbox::default();
        self.visit(&mut out, act);
        match out.is_unfinished() {
            true => Answer::Begun(Unfinished(Box::new(out))),
            false => Answer::Whole(self.reply(out, true)),
        }
    }

    async fn unasked(&mut self, act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done) -> Reply {
        let mut out = Outbox::default();
        self.visit(&mut out, act);
        self.finish(&mut out).await;
        self.reply(out, false)
    }

    /// Does what could not be done under the player's lock.
    async fn finish(&mut self, out: &mut Outbox) {
        while out.is_unfinished() {
            if let Some(switch) = out.switch.take() {
                self.switch(switch, out);
            } else if let Some(receipt) = out.awaited.take() {
                let is_stored = self.directory.hall.journal.wait(receipt).await;
                let overdue = (!is_stored).then_some(receipt);
                self.go_on(out, |router, cx| router.after_waiting(overdue, cx));
            } else if let Some(errand) = out.errands.pop_front() {
                let rest = errand.await;
                self.go_on(out, rest);
            }
        }
    }

    fn visit(&mut self, out: &mut Outbox, act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done) {
        let mut act = Some(act);
        while act.is_some() {
            self.go_on(out, |router, cx| act.take().map_or(Ok(()), |act| act(router, cx)));
        }
    }

    /// If the player has been taken over, `act` is dropped, and the connection goes on as a new guest.
    fn go_on(&mut self, out: &mut Outbox, act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done) {
        let mut player = self.player.lock();
        if player.is_at(&self.caller.seat) {
            // Or a move would have to copy the board.
            self.view_state.board = None;
            self.view_state =
                player.visit((&self.directory, &self.player), &mut self.caller, out, act);
        } else {
            // The host's new key, or erasure, leaves a stranger in the player's place.
            let is_revoked = player.profile.who.id != self.view_state.player;
            drop(player);
            out.errands.clear();
            out.awaited = None;
            out.events.push(if is_revoked { Remark::KeyRevoked } else { Remark::TakenOver }.into());
            self.become_player(self.new_guest(), out, |_, _| Ok(()));
        }
    }

    fn switch(&mut self, switch: Switch, out: &mut Outbox) {
        let was = self.view_state.player.0;
        let player = match &switch {
            Switch::LogIn(player, _) | Switch::Recognised(player) => player.clone(),
            Switch::LogOut => self.new_guest(),
        };
        if !Arc::ptr_eq(&player, &self.player) {
            self.player.lock().depart((&self.directory, &self.player), &mut self.caller);
        }
        self.become_player(player, out, |router, cx| {
            let name = cx.who().name.clone();
            if let Switch::LogOut = switch {
                log!(info, cx.who(), "logged_out", was_player_id = was);
                cx.tell(Remark::LoggedOut(name));
            } else {
                log!(info, cx.who(), "logged_in", was_player_id = was);
                cx.hall.note(cx.who(), FeedEvent::LoggedIn);
                cx.tell(Remark::LoggedIn(name));
            }
            match switch {
                Switch::LogIn(_, None) => ssh_keys::tie(cx),
                Switch::LogIn(_, Some(pass)) => {
                    cx.caller.pass = Some(Box::new(pass));
                    passes::hold(cx);
                }
                Switch::LogOut => ssh_keys::untie(cx),
                Switch::Recognised(_) => {}
            }
            router.come_back(cx)
        });
    }

    fn become_player(
        &mut self,
        player: Handle,
        out: &mut Outbox,
        act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done,
    ) {
        (self.player, out.question, self.caller.pass) = (player, None, None);
        self.directory.release(self.view_state.player);
        let mut player = self.player.lock();
        player.attach((&self.directory, &self.player), &mut self.caller);
        self.view_state = player.visit((&self.directory, &self.player), &mut self.caller, out, act);
    }

    fn new_guest(&self) -> Handle {
        let (id, seat) = (PlayerId(self.directory.hall.next_caller()), &self.caller.seat);
        Player::guest(Who::guest(id, seat.id, seat.peer), self.view_state.preferences.lang, seat)
    }

    fn reply(&mut self, Outbox { mut events, .. }: Outbox, asked: bool) -> Reply {
        if asked || self.caller.is_live() {
            let news = self.caller.unheard_news(&self.directory.hall);
            if self.view_state.preferences.news && !news.is_empty() {
                let others =
                    news.into_iter().filter(|news| news.maker() != Some(self.view_state.player));
                events.splice(..0, others.map(Event::News));
            }
        }
        Reply { events, prompt: self.view_state.prompt, asked }
    }
}

/// However a connection ends, a panic included, its player steps away and its seat is freed.
impl Drop for Session {
    fn drop(&mut self) {
        if self.caller.seat.id == ConnectionId::DESK {
            return;
        }
        self.player.lock().depart((&self.directory, &self.player), &mut self.caller);
        let (directory, Caller { seat, farewell, .. }) = (&self.directory, &self.caller);
        directory.release(self.view_state.player);
        directory.hall.roster.vacate(seat);
        let (id, name) = (self.view_state.player, self.view_state.name.clone());
        let who = Who { id, name, connection: seat.id, peer: seat.peer };
        log!(info, who, "disconnected", reason = farewell.map_or(self.end_reason, <&str>::from));
        directory.hall.note(&who, FeedEvent::Disconnected);
    }
}
