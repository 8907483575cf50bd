//! The task that serves one player: it reads input from a [`Link`], hands it to the [`Session`],
//! and sends each reply back through the player's [`Display`].
//!
//! The loop is the same for telnet, SSH and WebSockets. It also keeps the connection's deadlines:
//! the idle timeout, the pauses of the rate limit, and the waits that the link asks for.

mod desk;
mod end;
mod idle;
mod one_line;
mod rate_limit;
mod refusal;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};
use tracing::{Instrument, Level, Span};

use crate::command::{Command, HostCommand, ListCommand, View, Whom};
use crate::hall::{Client, Hall, Slowed};
use crate::locale::Lang;
use crate::net::codec::Input;
use crate::net::link::Link;
use crate::session::{Answer, Directory, Session, Unfinished};
use crate::view::error::{CommandError, InputError};
use crate::view::event::Farewell;
use crate::view::reply::Reply;
use crate::view::state::{Preferences, Prompt};
use crate::view::terminal::{Fault, Key};
use crate::view::{Display, Entered, write_for_terminal, write_lines};
use end::End;
use idle::IdleTimer;
use rate_limit::RateLimit;
use refusal::{HTTP_HEAD, where_to_play};

pub use desk::serve_desk;
pub use one_line::{asks_for_wall, one_line};
pub use refusal::refuse;

/// Connecting costs an address as much as this many commands.
const COST_OF_CONNECTING: u32 = 5;
/// Typing one character counts as 1 unit of work, and any other input as this many.
const WORK_OF_A_COMMAND: u32 = 32;
/// A connection yields to other tasks once it has done this much work without waiting.
const MAX_WORK_IN_A_ROW: u32 = 2 * WORK_OF_A_COMMAND;
/// Most replies fit a buffer of this size, with their board.
const REPLY_CAPACITY: usize = 1024;

/// What all of a server's connections have in common.
pub struct ConnectionConfig {
    pub hall: Arc<Hall>,
    pub players: Arc<Directory>,
    pub lang: Lang,
    /// How many commands a player may send each second. Zero means no limit.
    pub command_rate: u32,
    /// How long a player may do nothing. Zero means no limit.
    pub idle_timeout: Duration,
    /// Where a browser that comes to the game's port is sent: `port 2324`, or an address.
    pub web_place: Option<String>,
}

impl From<Fault> for CommandError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::TooLong => InputError::LineTooLong.into(),
            Fault::Encoding => InputError::BadEncoding.into(),
        }
    }
}

pub struct Connection<L> {
    config: Arc<ConnectionConfig>,
    client: Arc<Client>,
    session: Session,
    link: L,
    display: Display,
    rate_limit: RateLimit,
    /// The rate limit lets no input be read before this time.
    paused_until: Option<Instant>,
    /// When the link's last [`Input::Wait`] runs out.
    link_deadline: Option<Instant>,
    idle: IdleTimer,
    /// Keys that are not commands cost nothing themselves, so the frame that they cause is charged.
    charges_next_frame: bool,
    opening: Opening,
}

/// What a connection shows first.
#[derive(PartialEq, Eq)]
pub enum Opening {
    Menu,
    /// The wall is opened as a guest, since a projector must not take over its owner's player.
    Wall,
    /// The host's live screen, and over it the page of any player who is named.
    Top(Option<String>),
}

impl<L: Link> Connection<L> {
    /// The connection is boxed because an `async fn` keeps an argument that it takes by value
    /// twice, and a second copy would not fit a player's 6 KiB of memory.
    pub fn new(link: L, client: Arc<Client>, config: Arc<ConnectionConfig>) -> Box<Self> {
        let view = link.first_view();
        let is_json = view == View::Json;
        let preferences =
            Preferences { view, view_is_fixed: is_json, ..Preferences::new(config.lang) };
        Self::of_session(link, Session::new(config.players.clone(), client, preferences), config)
    }

    fn of_session(link: L, session: Session, config: Arc<ConnectionConfig>) -> Box<Self> {
        let is_json = link.first_view() == View::Json;
        let now = Instant::now();
        Box::new(Self {
            client: session.client().clone(),
            session,
            link,
            display: if is_json { Display::without_welcome() } else { Display::default() },
            rate_limit: RateLimit::new(config.command_rate, now),
            paused_until: None,
            link_deadline: None,
            idle: IdleTimer::starting_at(now),
            charges_next_frame: false,
            opening: Opening::Menu,
            config,
        })
    }

    pub fn opening(mut self: Box<Self>, opening: Opening) -> Box<Self> {
        self.opening = opening;
        self
    }

    /// Serves the player until the connection ends, and then closes the link.
    pub async fn run(mut self: Box<Self>) {
        let meter = self.client.meter.clone();
        // The session enters its span by itself, so only the link's debug events need it here.
        let span = if tracing::enabled!(Level::DEBUG) {
            self.session.span().clone()
        } else {
            Span::none()
        };
        let Err(end) = meter.run(pin!(self.serve().instrument(span))).await;
        meter.settle().await;
        self.close(end).await;
    }

    async fn serve(&mut self) -> Result<Infallible, End> {
        self.open().await?;
        // Moving one timer is cheaper than making one for each input, and a move's CPU is close to
        // its target.
        let mut timer = pin!(sleep_until(self.next_deadline()));
        let mut work_in_a_row = 0;
        loop {
            while let Some(command) = self.display.next_request(|| Instant::now().into_std()) {
                work_in_a_row += WORK_OF_A_COMMAND;
                Box::pin(self.on_request(command)).await?;
            }
            self.draw_if_due().await?;
            if work_in_a_row >= MAX_WORK_IN_A_ROW {
                work_in_a_row = 0;
                tokio::task::yield_now().await;
            }

            timer.as_mut().reset(self.next_deadline());
            // The `select!` is biased, so it starts this only when nothing else is ready.
            let wait_for_deadline = async {
                work_in_a_row = 0;
                timer.as_mut().await;
            };
            tokio::select! {
                biased;
                () = self.client.woken() => {
                    work_in_a_row += WORK_OF_A_COMMAND;
                    self.client.wait_for_turn().await;
                    self.on_notice().await?;
                }
                input = self.link.receive(), if self.paused_until.is_none() => {
                    let input = input?;
                    work_in_a_row += if input == Input::Edited { 1 } else { WORK_OF_A_COMMAND };
                    self.client.wait_for_turn().await;
                    self.on_input(input).await?;
                }
                () = wait_for_deadline => self.check_deadlines().await?,
            }
        }
    }

    async fn open(&mut self) -> Result<(), End> {
        let top = |whom: Whom| Command::Host(HostCommand::Top(whom));
        let commands = match &self.opening {
            Opening::Menu => Vec::new(),
            Opening::Wall => vec![Command::List(ListCommand::Wall)],
            Opening::Top(None) => vec![top(Whom::Everybody)],
            Opening::Top(Some(name)) => vec![top(Whom::Everybody), top(Whom::Named(name.clone()))],
        };
        if !matches!(self.opening, Opening::Top(_)) {
            self.greet().await?;
        }
        for command in commands {
            self.obey(command).await?;
        }
        Ok(())
    }

    async fn greet(&mut self) -> Result<(), End> {
        if self.link.is_browser().await {
            self.link.send(HTTP_HEAD.into()).await?;
            return Err(End::Http);
        }
        self.restart_idle_timer();
        self.client.meter.charge_commands(COST_OF_CONNECTING);
        let greeting = match self.link.ssh_key().filter(|_| self.opening == Opening::Menu) {
            Some(key) => self.session.recognise(key).await,
            None => self.session.greet(),
        };
        let preferences = self.session.view_state().preferences;
        if preferences.view != View::Plain {
            return self.send(greeting).await;
        }
        // The display would start with a line break, which the very first text does not need.
        let mut text = String::new();
        write_for_terminal(preferences, self.link.terminal_state(), &mut text, |text| {
            write_lines(&greeting, preferences, text)
        });
        Ok(self.link.send(text).await?)
    }

    /// Shows what has come unasked, such as another player's move or the host's message.
    async fn on_notice(&mut self) -> Result<(), End> {
        let reply = self.session.notice().await;
        if reply.shows_play() {
            // A spectator is not idle.
            self.restart_idle_timer();
        }
        self.send(reply).await
    }

    async fn on_input(&mut self, input: Input) -> Result<(), End> {
        match input {
            Input::Line(line) => return self.on_line(line).await,
            Input::Fault(fault) => {
                let began = Instant::now();
                let answer = Answer::Whole(self.session.refuse(fault.into()));
                return self.respond(answer, began, String::new()).await;
            }
            Input::Quit => return self.dismiss(Farewell::Quit).await,
            Input::Http => return Err(End::Http),
            Input::Ssh => return Err(End::Ssh),
            Input::Key(key) => {
                let command = self.command_of_key(key);
                self.obey_key(command).await?;
            }
            Input::Edited => {
                let command = self.command_of_edit();
                self.obey_key(command).await?;
            }
            Input::CharacterMode => {
                let reply = self.session.open_screen();
                self.send(reply).await?;
            }
            Input::Resized => {
                self.display.resize(self.link.terminal_state().size, self.session.view_state());
                self.charges_next_frame = true;
            }
            Input::Wait(duration) => self.link_deadline = Some(Instant::now() + duration),
            Input::Send | Input::Noise => {
                self.charge(1, Instant::now());
                // Even with no text, the link sends what its own protocol has queued.
                self.link.send(String::new()).await?;
            }
        }
        // The loop prefers input to its timer, so a flood of input could hold off the deadlines.
        self.check_deadlines().await
    }

    async fn on_line(&mut self, mut line: String) -> Result<(), End> {
        let (began, mut echo) = (Instant::now(), String::new());
        let entered = self.display.enter(
            &mut line,
            self.session.view_state(),
            self.link.terminal_state(),
            began.into_std(),
            &mut echo,
        );
        let answer = match entered {
            Entered::Line => self.session.hear(&line),
            Entered::Command(command) => self.session.obey(command),
            Entered::Nothing => {
                self.count_activity(0, began);
                return Ok(self.link.send(echo).await?);
            }
        };
        self.respond(answer, began, echo).await
    }

    fn command_of_key(&mut self, key: Key) -> Option<Command> {
        let (view_state, now) = (self.session.view_state(), Instant::now().into_std());
        self.display.handle_key(key, view_state, self.link.editor()?, now)
    }

    fn command_of_edit(&mut self) -> Option<Command> {
        let is_pasting = self.link.terminal_state().is_pasting;
        let (view_state, now) = (self.session.view_state(), || Instant::now().into_std());
        self.display.edited(view_state, self.link.editor()?, is_pasting, now)
    }

    /// A key that stands for no command still shows that somebody is there.
    async fn obey_key(&mut self, command: Option<Command>) -> Result<(), End> {
        let Some(command) = command else {
            self.count_activity(0, Instant::now());
            return Ok(());
        };
        self.obey(command).await
    }

    async fn obey(&mut self, command: Command) -> Result<(), End> {
        let began = Instant::now();
        let answer = self.session.obey(command);
        self.respond(answer, began, String::new()).await
    }

    /// Gives the session a command of the screen's own, which does not show that anybody is there.
    async fn on_request(&mut self, command: Command) -> Result<(), End> {
        let reply = match self.session.obey(command) {
            Answer::Whole(reply) => reply,
            Answer::Begun(rest) => {
                self.charge(1, Instant::now());
                // The page is shown without waiting for the disk or the coach.
                self.draw_if_due().await?;
                self.complete(rest, String::new()).await?
            }
        };
        if reply.shows_play() {
            self.restart_idle_timer();
        }
        self.display.requested(&reply, self.session.view_state());
        Ok(())
    }

    /// Sends the `echo` of a command, and the answer that the session `began` to make.
    async fn respond(
        &mut self,
        answer: Answer,
        began: Instant,
        mut echo: String,
    ) -> Result<(), End> {
        let reply = match answer {
            Answer::Whole(reply) => reply,
            // This wait is boxed, since room for it in every task would take a player past 6 KiB.
            Answer::Begun(rest) => Box::pin(self.complete(rest, std::mem::take(&mut echo))).await?,
        };
        let now = Instant::now();
        self.session.note_answer(&reply, now - began);
        self.count_activity(reply.cost(), now);
        self.send_after(echo, reply).await
    }

    /// Waits for an answer that needs the disk or the coach, and sends `echo` ahead of it.
    ///
    /// An answer that has begun must be completed even if the client leaves. The client is told of
    /// that, so that the session can give up work which nobody would see.
    async fn complete(&mut self, rest: Unfinished, echo: String) -> Result<Reply, End> {
        /// Most answers come sooner than this, and their client is spared the probe.
        const PROBE_AFTER: Duration = Duration::from_millis(100);

        let Self { session, link, display, client, .. } = self;
        let echo_sent = if echo.is_empty() { Ok(()) } else { link.send(echo).await };
        let mut client_has_left = false;
        let watch_client = async {
            if echo_sent.is_ok() {
                sleep(PROBE_AFTER).await;
                link.disconnected(|out| display.write_probe(out)).await;
            }
            client_has_left = true;
            client.hang_up();
            std::future::pending().await
        };
        let reply = tokio::select! {
            biased;
            never = watch_client => never,
            reply = session.complete(rest) => reply,
        };
        echo_sent?;
        if client_has_left && client.meter.has_ended() {
            return Err(End::Stalled);
        }
        Ok(reply)
    }

    /// Acts on each deadline that has passed.
    async fn check_deadlines(&mut self) -> Result<(), End> {
        let now = Instant::now();
        self.paused_until.take_if(|until| *until <= now);
        if self.link_deadline.take_if(|deadline| *deadline <= now).is_some() {
            self.link.time_out();
        }
        self.display.refresh(self.session.view_state(), now.into_std());
        if now < self.idle.deadline(self.config.idle_timeout) {
            return Ok(());
        }
        if self.idle.has_warned {
            return self.dismiss(Farewell::Idle).await;
        }
        self.idle.has_warned = true;
        let reply = self.session.warn_idle(idle::grace(self.config.idle_timeout));
        self.send(reply).await
    }

    fn next_deadline(&self) -> Instant {
        let others =
            [self.paused_until, self.link_deadline, self.display.deadline().map(Instant::from_std)];
        others
            .into_iter()
            .flatten()
            .fold(self.idle.deadline(self.config.idle_timeout), Instant::min)
    }

    fn restart_idle_timer(&mut self) {
        self.idle = IdleTimer::starting_at(Instant::now());
    }

    /// Notes that the player has done something that counts as this many `commands`.
    fn count_activity(&mut self, commands: u32, now: Instant) {
        self.idle = IdleTimer::starting_at(now);
        self.charges_next_frame = commands == 0;
        self.charge(commands, now);
    }

    /// Counts `commands` against the player's rate limit and against their address's share.
    fn charge(&mut self, commands: u32, now: Instant) {
        self.paused_until = self.rate_limit.charge(commands, now);
        self.client.meter.charge_commands(commands);
        if self.paused_until.is_some() {
            self.session.note_slowed(Slowed::CommandRate);
        } else if self.client.meter.take_slowed() {
            self.session.note_slowed(Slowed::AddressShare);
        }
    }

    async fn dismiss(&mut self, farewell: Farewell) -> Result<(), End> {
        let reply = self.session.dismiss(farewell).await;
        self.send(reply).await
    }

    async fn send(&mut self, reply: Reply) -> Result<(), End> {
        self.send_after(String::new(), reply).await
    }

    /// Sends `text` and then `reply` in one write. A reply with no prompt ends the connection.
    async fn send_after(&mut self, mut text: String, reply: Reply) -> Result<(), End> {
        let had_screen = self.display.has_screen();
        text.reserve(if had_screen { 0 } else { REPLY_CAPACITY });
        let terminal = self.link.terminal_state();
        self.display.reply(&reply, self.session.view_state(), terminal, &mut text);
        if self.display.has_screen() != had_screen {
            self.link.set_screen(!had_screen);
        }
        let is_last = reply.prompt == Prompt::Closed;
        // A client that reads slowly should not keep the reply's boards and lists alive.
        drop(reply);
        self.link.send(text).await?;
        if is_last { Err(End::Farewell) } else { Ok(()) }
    }

    /// Brings the screen, or the echo of the typed line, up to date.
    async fn draw_if_due(&mut self) -> Result<(), End> {
        if !self.display.is_stale() {
            return Ok(());
        }
        // A client that sends much at once gets one frame for all of it.
        if self.paused_until.is_none() && self.link.has_backlog() {
            return Ok(());
        }
        if std::mem::take(&mut self.charges_next_frame) {
            self.charge(1, Instant::now());
        }
        let mut frame = String::with_capacity(REPLY_CAPACITY);
        self.display.draw(self.session.view_state(), self.link.terminal_state(), &mut frame);
        Ok(self.link.send(frame).await?)
    }

    async fn close(mut self: Box<Self>, end: End) {
        self.session.end_reason = end.into();
        let is_reachable = match end {
            End::Reset | End::Stalled => false,
            // A client that has closed only its own half of the connection still reads.
            End::Farewell | End::Closed | End::Http | End::Ssh => {
                let text = self.closing_text(end);
                self.link.send(text).await.is_ok()
            }
        };
        let is_thrown_out = self.session.is_thrown_out();
        // Dropping the session parks the game and frees its place, before the client sees the end.
        drop(self.session);
        if !is_reachable {
            return;
        }
        if is_thrown_out { self.link.fail().await } else { self.link.close().await }
    }

    fn closing_text(&mut self, end: End) -> String {
        if end == End::Http {
            return where_to_play(self.config.web_place.as_deref());
        }
        let mut text = String::new();
        self.display.close(self.session.view_state(), self.link.terminal_state(), &mut text);
        text
    }
}
