//! A connection's dialogue with its player: a command goes in, and a typed reply comes out. It knows
//! no bytes and no wording.
//!
//! A [`Session`] visits its player under that player's lock, and never holds it while it waits. So
//! another connection can take the player over at any moment.
//!
//! Each part knows only those below it:
//!
//! - `player` and `directory`: a player, and how one is found by a key
//! - `router`: owns the activity, and decides where a command goes
//! - `activity`: what a player can be doing
//! - `handlers`: the commands that leave the activity as it is
//! - `context`: what a command is carried out with
//! - `state`: plain data

mod activity;
mod context;
mod desk;
mod directory;
mod enrolment;
mod handlers;
mod login;
mod player;
mod router;
mod state;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use tracing::Span;

pub use desk::{SHELL, run_host_command};
pub use directory::Directory;
pub use enrolment::enrol;
pub use state::move_event;

use crate::command::{Command, View};
use crate::hall::{Client, FeedEvent, Notice, PlayerStatus, RefusedCommand, Slowed};
use crate::ids::ConnectionId;
use crate::players::{SshKey, Who};
use crate::view::error::CommandError;
use crate::view::event::{AccountEvent, DialogueEvent, Event, Farewell, GameEvent, ScoreEvent};
use crate::view::reply::Reply;
use crate::view::state::{Preferences, ViewState};
use context::{Context, Done, Login, Outbox};
use handlers::challenges;
use player::{Player, SharedPlayer, as_holder};
use router::Router;
use state::Caller;

pub enum Answer {
    Whole(Reply),
    Begun(Unfinished),
}

/// A reply that waits for the disk or the coach. It has to be given to [`Session::complete`].
pub struct Unfinished(Box<Outbox>);

pub struct Session {
    directory: Arc<Directory>,
    caller: Caller,
    player: SharedPlayer,
    /// What the player could see after the last reply.
    view_state: ViewState,
    /// What the log will say if the session ends without a farewell.
    pub end_reason: &'static str,
}

impl Session {
    /// Begins a session with a new guest.
    pub fn new(directory: Arc<Directory>, client: Arc<Client>, preferences: Preferences) -> Self {
        let who = Who::guest(client.id.guest_id(), client.id, client.peer);
        let status = directory.hall.statuses.enter(&who, &client);
        Self::of_guest(directory, who, client, status, preferences)
    }

    fn of_guest(
        directory: Arc<Directory>,
        who: Who,
        client: Arc<Client>,
        status: Arc<PlayerStatus>,
        preferences: Preferences,
    ) -> Self {
        let view_state = ViewState::at_the_menu(&who, preferences);
        let player = Player::guest(who.clone(), preferences.lang, &client);
        let mut caller = Caller::new(&who, client, status, as_holder(&player), preferences);
        caller.news_read = directory.hall.news().latest();
        Self { directory, caller, player, view_state, end_reason: "panic" }
    }

    pub fn view_state(&self) -> &ViewState {
        &self.view_state
    }

    pub fn client(&self) -> &Arc<Client> {
        &self.caller.client
    }

    /// The span that says whose connection an event of the log belongs to.
    pub fn span(&self) -> &Span {
        &self.caller.span
    }

    pub fn is_thrown_out(&self) -> bool {
        self.caller.is_expelled()
    }

    /// Greets the player again, on a terminal that has turned out to have a screen.
    pub fn open_screen(&mut self) -> Reply {
        self.caller.view = View::Screen;
        self.greet()
    }

    pub fn greet(&mut self) -> Reply {
        self.just_tell(false, |cx| {
            welcome(cx);
            challenges::tell_menu(cx);
        })
    }

    /// Greets a client that has proved this SSH key, as the player whom it stands for.
    pub async fn recognise(&mut self, key: SshKey) -> Reply {
        self.unasked(|_, cx| {
            welcome(cx);
            cx.out.login = Some(Login::BySshKey(key));
            Ok(())
        })
        .await
    }

    /// Begins to answer a typed line.
    pub fn hear(&mut self, line: &str) -> Answer {
        self.begin(|router, cx| router.obey_line(line, cx))
    }

    /// Begins to answer a key or a click.
    pub fn obey(&mut self, command: Command) -> Answer {
        self.begin(|router, cx| router.obey(command, cx))
    }

    /// Waits for the disk or the coach. This must not be cancelled.
    pub async fn complete(&mut self, mut rest: Unfinished) -> Reply {
        self.finish(&mut rest.0).await;
        self.reply(*rest.0, true)
    }

    /// Answers a typed line, however long that takes.
    pub async fn say(&mut self, line: &str) -> Reply {
        let answer = self.hear(line);
        self.whole(answer).await
    }

    /// Waits for the rest of an answer, if it has any.
    pub async fn whole(&mut self, answer: Answer) -> Reply {
        match answer {
            Answer::Whole(reply) => reply,
            Answer::Begun(rest) => self.complete(rest).await,
        }
    }

    /// Answers a line that could not be read.
    pub fn refuse(&mut self, error: CommandError) -> Reply {
        self.just_tell(true, |cx| cx.tell(error))
    }

    /// Counts the reply to one of the client's own commands, which `took` so long.
    pub fn note_answer(&self, reply: &Reply, took: Duration) {
        let ViewState { activity, game_id, board, .. } = &self.view_state;
        let refusal = reply.error().map(|error| RefusedCommand {
            who: self.who(),
            code: error.code(),
            game: board.as_ref().filter(|_| activity.is_playing()).map(|it| (*game_id, it.kind)),
        });
        self.directory.hall.note_command(&self.caller.client, took, refusal);
    }

    pub fn note_slowed(&self, cause: Slowed) {
        self.directory.hall.note_slowed(&self.caller.client, &self.who(), cause);
    }

    pub fn warn_idle(&mut self, left: Duration) -> Reply {
        self.just_tell(false, |cx| cx.tell(DialogueEvent::Idle { seconds_left: left.as_secs() }))
    }

    /// Takes in what has come unasked. A live view may have to redraw even if there are no events.
    pub async fn notice(&mut self) -> Reply {
        let notices = self.caller.client.take_notices();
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

    /// Says farewell. A server that stops first waits for the disk, and promises only what is stored.
    pub async fn dismiss(&mut self, farewell: Farewell) -> Reply {
        let is_stored = farewell != Farewell::Shutdown || self.directory.hall.last_wait().await;
        self.unasked(|router, cx| router.say_farewell(farewell, is_stored, cx)).await
    }

    fn just_tell(&mut self, asked: bool, tell: impl FnOnce(&mut Context<'_>)) -> Reply {
        let mut out = Outbox::default();
        self.act(&mut out, |_, cx| {
            tell(cx);
            Ok(())
        });
        self.reply(out, asked)
    }

    fn begin(&mut self, act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done) -> Answer {
        let mut out = Outbox::default();
        self.act(&mut out, act);
        if out.is_unfinished() {
            Answer::Begun(Unfinished(Box::new(out)))
        } else {
            Answer::Whole(self.reply(out, true))
        }
    }

    async fn unasked(&mut self, act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done) -> Reply {
        let mut out = Outbox::default();
        self.act(&mut out, act);
        self.finish(&mut out).await;
        self.reply(out, false)
    }

    /// Does what could not be done under the player's lock.
    async fn finish(&mut self, out: &mut Outbox) {
        while out.is_unfinished() {
            // A logout waits for nothing, since the player may be leaving a shared computer.
            if let Some(logout) = out.login.take_if(|login| matches!(login, Login::Out)) {
                self.log_in(logout, out).await;
            } else if let Some(receipt) = out.awaited.take() {
                let is_stored = self.directory.hall.journal.wait(receipt).await;
                self.go_on(out, |router, cx| {
                    router.catch_up(cx)?;
                    if !is_stored {
                        cx.give_up_waiting(receipt);
                    }
                    Ok(())
                });
            } else if let Some(job) = out.jobs.pop_front() {
                let rest = job.await;
                self.go_on(out, |_, cx| rest(cx));
            } else if let Some(login) = out.login.take() {
                self.log_in(login, out).await;
            }
        }
    }

    /// Acts as the connection's player, who is a new guest if the last one has been taken over.
    fn act(&mut self, out: &mut Outbox, act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done) {
        let mut act = Some(act);
        while act.is_some() {
            self.go_on(out, |router, cx| act.take().map_or(Ok(()), |act| act(router, cx)));
        }
    }

    /// Goes on with a command. If its player has been taken over, the rest of the command is dropped,
    /// and the connection goes on as a new guest.
    fn go_on(&mut self, out: &mut Outbox, act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done) {
        let mut player = self.player.lock();
        if player.is_on(&self.caller.client) {
            // While the last view state shares the board, a move would have to copy it.
            self.view_state.board = None;
            let old_key = player.profile.key;
            self.view_state = player.visit(&self.directory.hall, &mut self.caller, out, act);
            if let Some(key) = player.profile.key
                && Some(key) != old_key
            {
                self.directory.set_key(player.profile.who.id, key, &self.player);
            }
            return;
        }
        // A new key from the host, or an erasure, leaves a stranger in the player's place.
        let is_revoked = player.profile.who.id != self.view_state.player;
        drop(player);
        *out = Outbox { events: std::mem::take(&mut out.events), ..Outbox::default() };
        out.events.push(if is_revoked {
            AccountEvent::KeyRevoked.into()
        } else {
            DialogueEvent::TakenOver.into()
        });
        self.become_player(self.new_guest(), out, |_, _| Ok(()));
    }

    /// News and a game's cost come before the reply's own events. A line view gets them only with an
    /// answer, so that they never interrupt a half-typed line.
    fn reply(&mut self, out: Outbox, asked: bool) -> Reply {
        let mut events = out.events;
        if events.iter().any(|event| matches!(event, Event::Game(GameEvent::Started(_)))) {
            self.caller.client.count_game();
        }
        if asked || self.caller.is_live() {
            let news = self.directory.hall.news().since(&mut self.caller.news_read);
            if self.view_state.preferences.options.news && !news.is_empty() {
                let others =
                    news.into_iter().filter(|news| news.maker() != Some(self.view_state.player));
                events.splice(..0, others.map(Event::News));
            }
            let cost =
                self.caller.untold_cost.take().filter(|cost| cost.player == self.view_state.player);
            events.splice(..0, cost.map(|cost| ScoreEvent::Cost(cost).into()));
        }
        Reply { events, prompt: self.view_state.prompt, asked }
    }

    fn who(&self) -> Who {
        let ViewState { player, name, .. } = &self.view_state;
        let client = &self.caller.client;
        Who { id: *player, name: name.clone(), connection: client.id, peer: client.peer }
    }
}

fn welcome(cx: &mut Context<'_>) {
    cx.tell(DialogueEvent::Welcome { motd: cx.hall.config().motd.clone() });
}

/// However a connection ends, a panic included, its player steps away and its place is freed.
impl Drop for Session {
    fn drop(&mut self) {
        if self.caller.client.id == ConnectionId::DESK {
            return;
        }
        let hall = &self.directory.hall;
        self.player.lock().depart(hall, &mut self.caller);
        self.directory.release(self.view_state.player);
        hall.roster.remove(&self.caller.client);
        let reason = self.caller.farewell.map_or(self.end_reason, <&str>::from);
        let tally = self.caller.client.tally();
        tracing::info!(
            parent: &self.caller.span,
            event = "disconnected",
            reason,
            seconds = tally.since.elapsed().as_secs(),
            commands = tally.of_connection.sent,
            refused = tally.of_connection.refused,
            games = tally.games,
            view = <&str>::from(self.caller.view),
        );
        hall.note(&self.who(), FeedEvent::Disconnected);
    }
}
