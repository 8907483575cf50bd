//! Turning a connection to another player. Finding one may take the disk, so no lock is held for it.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::Session;
use super::context::{Context, Credential, Done, JobRunner, Login, Outbox};
use super::handlers::{challenges, passes, ssh_keys};
use super::player::{Player, SharedPlayer, as_holder};
use super::router::Router;
use super::state::{Profile, SshProof};
use crate::hall::FeedEvent;
use crate::ids::PlayerId;
use crate::locale::Lang;
use crate::players::{SshKey, Who};
use crate::view::error::{AccountError, CommandError};
use crate::view::event::AccountEvent;

impl Session {
    /// Logs in or out. The future is boxed, or every connection's task would keep 3 KiB of room for it.
    pub(super) fn log_in<'a>(&'a mut self, login: Login, out: &'a mut Outbox) -> BoxFuture<'a, ()> {
        self.carry_out(login, out).boxed()
    }

    async fn carry_out(&mut self, login: Login, out: &mut Outbox) {
        match login {
            Login::Out => self.switch_to(self.new_guest(), out, |was, cx| {
                tracing::info!(
                    event = "logged_out",
                    was_player_id = was.id.0,
                    was = was.name.as_str()
                );
                cx.tell(AccountEvent::LoggedOut { name: cx.who().name.clone() });
                ssh_keys::untie(cx);
            }),
            Login::In(credential) => {
                let found = self.find(credential).await;
                let Some(player) = self.accept(found, out) else { return };
                self.switch_to(player, out, |was, cx| {
                    welcome_back(was, cx);
                    match credential {
                        Credential::Key(_) => ssh_keys::tie(cx),
                        Credential::Pass(pass) => {
                            cx.caller.pass = Some(Box::new(pass));
                            passes::hold(cx);
                        }
                    }
                });
            }
            Login::Check(credential) => {
                let found = self.find(credential).await;
                if let Some(player) = self.accept(found, out) {
                    let Profile { who, member, .. } = &player.lock().profile;
                    let name = who.name.clone();
                    let registered = member.is_some();
                    out.events
                        .push(AccountEvent::Owner { player_id: who.id, name, registered }.into());
                }
            }
            Login::BySshKey(key) => self.log_in_by_ssh_key(key, out).await,
        }
    }

    /// Makes this the connection's player, who may be on another connection until now.
    pub(super) fn become_player(
        &mut self,
        player: SharedPlayer,
        out: &mut Outbox,
        act: impl FnOnce(&mut Router, &mut Context<'_>) -> Done,
    ) {
        self.caller.holder = as_holder(&player);
        self.caller.pass = None;
        self.caller.client.change_player();
        self.player = player;
        out.question = None;
        self.directory.release(self.view_state.player);
        let mut player = self.player.lock();
        player.attach(&self.directory.hall, &mut self.caller);
        self.view_state = player.visit(&self.directory.hall, &mut self.caller, out, act);
    }

    pub(super) fn new_guest(&self) -> SharedPlayer {
        let client = &self.caller.client;
        let who = Who::guest(PlayerId(self.directory.hall.next_id()), client.id, client.peer);
        Player::guest(who, self.lang(), client)
    }

    async fn log_in_by_ssh_key(&mut self, key: SshKey, out: &mut Outbox) {
        let found = match self.runner().read(move |database| database.tied_to(key)).await {
            Ok(Some(own)) => self.directory.find(own, self.who(), self.lang(), self.runner()).await,
            Ok(None) => Err(AccountError::WrongKey { is_void: false }.into()),
            Err(error) => Err(error),
        };
        self.caller.ssh_proof = Some(Box::new(SshProof { key, is_tied: found.is_ok() }));
        match found {
            Ok(player) => self.switch_to(player, out, welcome_back),
            Err(error) => self.act(out, |_, cx| {
                challenges::tell_menu(cx);
                match error {
                    // A key that stands for nobody is a guest's, which is no error.
                    CommandError::Account(AccountError::WrongKey { .. }) => Ok(()),
                    _ => Err(error),
                }
            }),
        }
    }

    async fn find(&self, credential: Credential) -> Result<SharedPlayer, CommandError> {
        let directory = &self.directory;
        match credential {
            Credential::Key(key) => {
                let found = directory.find(key, self.who(), self.lang(), self.runner()).await;
                if found.is_err() {
                    tracing::warn!(parent: &self.caller.span, event = "login_refused");
                }
                found
            }
            Credential::Pass(pass) => {
                let found =
                    directory.find_by_id(pass.player, self.who(), self.lang(), self.runner());
                let player = found.await?;
                let now = directory.hall.clock().running();
                passes::check_holder(pass, &player.lock().profile, now)?;
                Ok(player)
            }
        }
    }

    /// Tells any error. Returns `None` also if the connection's own player has been taken over meanwhile.
    fn accept(
        &mut self,
        found: Result<SharedPlayer, CommandError>,
        out: &mut Outbox,
    ) -> Option<SharedPlayer> {
        let mut accepted = None;
        self.go_on(out, |_, _| {
            accepted = Some(found?);
            Ok(())
        });
        accepted
    }

    /// Leaves the present player, and goes on where the other one was. `greet` is given the present one.
    fn switch_to(
        &mut self,
        player: SharedPlayer,
        out: &mut Outbox,
        greet: impl FnOnce(Who, &mut Context<'_>),
    ) {
        let was = self.who();
        if !Arc::ptr_eq(&player, &self.player) {
            self.player.lock().depart(&self.directory.hall, &mut self.caller);
        }
        self.become_player(player, out, |router, cx| {
            greet(was, cx);
            router.come_back(cx)
        });
    }

    fn lang(&self) -> Lang {
        self.view_state.preferences.lang
    }

    fn runner(&self) -> JobRunner {
        JobRunner { hall: self.directory.hall.clone(), client: self.caller.client.clone() }
    }
}

fn welcome_back(was: Who, cx: &mut Context<'_>) {
    tracing::info!(event = "logged_in", was_player_id = was.id.0, was = was.name.as_str());
    cx.hall.note(cx.who(), FeedEvent::LoggedIn);
    cx.tell(AccountEvent::LoggedIn { name: cx.who().name.clone() });
}
