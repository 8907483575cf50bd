//! Lets everybody in, notes the key that they have proved, and grants one session and nothing else.

use russh::keys::HashAlg;
use russh::server::{Auth, ChannelOpenHandle, Msg, Response, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, Error, Pty, Sig};
use tokio::sync::oneshot;

use crate::players::SshKey;

/// The user who is let in without showing a key, as `BatchMode` needs if there is none.
const GUEST: &str = "guest";

type Visitor = (Channel<Msg>, Option<SshKey>);
pub type Opened = oneshot::Receiver<Visitor>;
type Done = Result<(), Error>;

pub struct Handler {
    key: Option<SshKey>,
    opened: Option<oneshot::Sender<Visitor>>,
    has_begun: bool,
}

impl Handler {
    pub fn new() -> (Self, Opened) {
        let (sender, opened) = oneshot::channel();
        (Self { key: None, opened: Some(sender), has_begun: false }, opened)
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

/// What is left out, russh refuses: passwords, certificates, and all forwarding of ports and agents.
impl russh::server::Handler for Handler {
    type Error = Error;

    /// Every client tries this first, and if it is accepted never shows its key.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        Ok(if user == GUEST { Auth::Accept } else { Auth::reject() })
    }

    async fn auth_publickey(&mut self, _: &str, key: VerifiedPublicKey<'_>) -> Result<Auth, Error> {
        self.key = key.public_key.fingerprint(HashAlg::Sha256).sha256().map(SshKey);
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

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Done {
        if self.opened.take().is_some_and(|opened| opened.send((channel, self.key)).is_ok()) {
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
