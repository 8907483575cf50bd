//! Answers russh: lets everybody in, and grants one session and nothing else.

use std::sync::atomic::Ordering;

use russh::server::{
    Auth, ChannelOpenHandle, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Error, Pty, Sig};
use tokio::sync::oneshot;

use super::login::Login;
use crate::players::SshKey;

type Visitor = (Channel<Msg>, Option<SshKey>);
pub type Opened = oneshot::Receiver<Visitor>;
type Done = Result<(), Error>;

pub struct Handler {
    login: Login,
    opened: Option<oneshot::Sender<Visitor>>,
    has_begun: bool,
}

impl Handler {
    pub fn new(login: Login) -> (Self, Opened) {
        let (sender, opened) = oneshot::channel();
        (Self { login, opened: Some(sender), has_begun: false }, opened)
    }

    /// A request that is left unanswered hangs the client. One that comes during the game ends the
    /// connection: no client sends one, and russh would keep 64 of any size for a slowed player.
    fn answer(&self, is_granted: bool, channel: ChannelId, session: &mut Session) -> Done {
        match (self.has_begun, is_granted) {
            (true, _) => Err(Error::RequestDenied),
            (false, true) => session.channel_success(channel),
            (false, false) => session.channel_failure(channel),
        }
    }

    fn begin(&mut self, channel: ChannelId, session: &mut Session) -> Done {
        self.answer(true, channel, session).inspect(|()| self.has_begun = true)
    }
}

/// What is left out, russh refuses: certificates, and all forwarding of ports and agents.
impl russh::server::Handler for Handler {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        Ok(self.login.without_proof(user))
    }

    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        Ok(self.login.offer(offer.public_key).await)
    }

    async fn auth_publickey(&mut self, _: &str, key: VerifiedPublicKey<'_>) -> Result<Auth, Error> {
        Ok(self.login.prove(key.public_key))
    }

    /// Any password will do, since it only gets a guest's seat.
    async fn auth_password(&mut self, _user: &str, _password: &str) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    /// With no questions, for those who have no key.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _user: &str,
        _methods: &str,
        _answers: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    async fn auth_succeeded(&mut self, _: &mut Session) -> Done {
        self.login.is_done.store(true, Ordering::Relaxed);
        Ok(())
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Done {
        if self.opened.take().is_some_and(|opened| opened.send((channel, self.login.key)).is_ok()) {
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _term: &str,
        _cols: u32,
        _rows: u32,
        _width: u32,
        _height: u32,
        _modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Done {
        self.answer(true, channel, session)
    }

    /// What `ssh` asks for when it is given no command. It gets the game.
    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Done {
        self.begin(channel, session)
    }

    async fn exec_request(&mut self, channel: ChannelId, _: &[u8], session: &mut Session) -> Done {
        self.begin(channel, session)
    }

    async fn subsystem_request(&mut self, id: ChannelId, _: &str, session: &mut Session) -> Done {
        self.answer(false, id, session)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Done {
        self.answer(false, id, session)
    }

    async fn signal(&mut self, id: ChannelId, _: Sig, session: &mut Session) -> Done {
        self.answer(false, id, session)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _is_single: bool,
        _protocol: &str,
        _cookie: &str,
        _screen: u32,
        session: &mut Session,
    ) -> Done {
        self.answer(false, channel, session)
    }
}
