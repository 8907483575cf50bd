//! russh's callbacks for one client. They let everybody in, and grant one session and nothing else.

use std::sync::atomic::Ordering;

use russh::server::{
    Auth, ChannelOpenHandle, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Error, Pty, Sig};
use tokio::sync::oneshot;

use super::login::Login;
use crate::net::codec::Environment;
use crate::players::SshKey;

/// A session's channel, and the key that the client has proved to own.
type OpenedSession = (Channel<Msg>, Option<SshKey>);
pub type SessionReceiver = oneshot::Receiver<OpenedSession>;

pub struct Handler {
    login: Login,
    opened: Option<oneshot::Sender<OpenedSession>>,
    /// Whether the client has asked for a shell or run a command.
    has_begun: bool,
}

impl Handler {
    pub fn new(login: Login) -> (Self, SessionReceiver) {
        let (sender, opened) = oneshot::channel();
        (Self { login, opened: Some(sender), has_begun: false }, opened)
    }

    /// Grants or refuses a channel request, since a client hangs on one that is left unanswered.
    ///
    /// A request during the game ends the connection. No real client sends one, and russh would
    /// queue 64 of them, of any size, for a player who is being slowed down.
    fn answer(
        &self,
        is_granted: bool,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        match (self.has_begun, is_granted) {
            (true, _) => Err(Error::RequestDenied),
            (false, true) => session.channel_success(channel),
            (false, false) => session.channel_failure(channel),
        }
    }

    fn begin(&mut self, channel: ChannelId, session: &mut Session) -> Result<(), Error> {
        self.answer(true, channel, session)?;
        self.has_begun = true;
        Ok(())
    }
}

/// russh refuses whatever has no method here: certificates, and forwarding of ports and agents.
impl russh::server::Handler for Handler {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        Ok(self.login.without_credentials(user))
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

    /// A client that has no key gets in this way, and is asked no questions.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _user: &str,
        _methods: &str,
        _answers: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    async fn auth_succeeded(&mut self, _: &mut Session) -> Result<(), Error> {
        self.login.is_logged_in.store(true, Ordering::Relaxed);
        Ok(())
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        // Only the first session finds the sender. Dropping `reply` refuses any other.
        if let Some(opened) = self.opened.take()
            && opened.send((channel, self.login.key)).is_ok()
        {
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
    ) -> Result<(), Error> {
        self.answer(true, channel, session)
    }

    /// `ssh` asks for a shell when it is given no command, and gets the game.
    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.begin(channel, session)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.begin(channel, session)
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.answer(false, id, session)
    }

    /// The link reads the variable from the channel, as it does the pty's size.
    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.answer(Environment::reads(name), id, session)
    }

    async fn signal(&mut self, id: ChannelId, _: Sig, session: &mut Session) -> Result<(), Error> {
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
    ) -> Result<(), Error> {
        self.answer(false, channel, session)
    }
}
