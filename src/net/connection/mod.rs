//! Drives one session over any link: its input, its replies, deadlines and the rate.

mod one_line;
mod pace;
mod refusal;
#[cfg(test)]
mod tests;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{Instant, sleep, sleep_until};

use crate::hall::{Hall, Seat};
use crate::locale::Lang;
use crate::net::codec::Input;
use crate::net::link::{Link, Loss, Scratch};
use crate::session::command::View;
use crate::session::{
    Answer, CommandError, Directory, Farewell, Preferences, Prompt, Reply, Session, Unfinished,
};
use crate::view::terminal::Fault;
use crate::view::{Display, Entered, write_lines};
use pace::Pace;
use refusal::{HTTP_HEAD, where_to_play};

pub use one_line::one_line;
pub use refusal::refuse;

/// In commands.
const COST_OF_CONNECTING: u32 = 5;
/// Any other input is as much work as typing so many.
const KEYS_OF_A_COMMAND: u32 = 32;

/// What all of a server's connections have in common.
pub struct ConnectionConfig {
    pub hall: Arc<Hall>,
    pub players: Arc<Directory>,
    pub lang: Lang,
    pub command_rate: u32,
    /// Zero is no limit.
    pub idle_timeout: Duration,
    /// For a browser that has come to the game's port: `port 2324`, or an address.
    pub web_place: Option<String>,
}

/// Why a connection's loop has ended. Its name is the `reason` in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum End {
    Farewell,
    Closed,
    Reset,
    Stalled,
    Http,
    Ssh,
}

impl From<Loss> for End {
    fn from(loss: Loss) -> Self {
        match loss {
            Loss::Closed => Self::Closed,
            Loss::Reset => Self::Reset,
            Loss::Stalled => Self::Stalled,
        }
    }
}

impl From<Fault> for CommandError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::TooLong => Self::LineTooLong,
            Fault::Encoding => Self::BadEncoding,
        }
    }
}

pub struct Connection<L> {
    config: Arc<ConnectionConfig>,
    seat: Arc<Seat>,
    session: Session,
    link: L,
    display: Display,
    pace: Pace,
    paused_until: Option<Instant>,
    /// Of the wait that the link has asked for.
    wait_ends: Option<Instant>,
    active_at: Instant,
    warned: bool,
    /// Keys that are no commands are charged by the frames that they cause.
    owes_for_keys: bool,
}

impl<L: Link> Connection<L> {
    pub fn new(link: L, seat: Arc<Seat>, config: Arc<ConnectionConfig>) -> Box<Self> {
        let (view, usual) = (link.first_view(), Preferences::new(config.lang));
        let preferences = Preferences { view, view_is_fixed: view == View::Json, ..usual };
        let display =
            if view == View::Json { Display::without_first_screen() } else { Display::default() };
        let now = Instant::now();
        Box::new(Self {
            session: Session::new(config.players.clone(), seat.clone(), preferences),
            link,
            display,
            pace: Pace::new(config.command_rate, now),
            paused_until: None,
            wait_ends: None,
            active_at: now,
            warned: false,
            owes_for_keys: false,
            seat,
            config,
        })
    }

    pub async fn run(mut self: Box<Self>) {
        let meter = self.seat.meter.clone();
        let Err(end) = meter.run(pin!(self.converse())).await;
        // The seat is held until its last step is paid for, or reconnecting would leave the debt behind.
        meter.run(pin!(async {})).await;
        Box::pin(self.finish(end)).await;
    }

    async fn converse(&mut self) -> Result<std::convert::Infallible, End> {
        Box::pin(self.greet()).await?;
        // One timer, moved only when it fires or has to fire sooner: a move does not touch it.
        let mut timer = pin!(sleep_until(self.next_deadline()));
        let mut keys_in_a_row = 0;
        loop {
            // A client that sends much at once gets one frame, and takes turns with the others.
            if self.display.is_stale() && !(self.paused_until.is_none() && self.link.has_backlog())
            {
                Box::pin(self.draw()).await?;
            }
            if keys_in_a_row >= 2 * KEYS_OF_A_COMMAND {
                keys_in_a_row = 0;
                tokio::task::yield_now().await;
            }
            let mut waits = self.paused_until.into_iter().chain(self.wait_ends);
            if timer.is_elapsed() || waits.any(|end| end < timer.deadline()) {
                timer.as_mut().reset(self.next_deadline());
            }
            let wakening = tokio::select! {
                biased;
                () = self.seat.woken() => Wakening::Notice,
                input = self.link.receive(), if self.paused_until.is_none() => Wakening::Input(input?),
                () = &mut timer => Wakening::Time,
                never = note_waiting(&mut keys_in_a_row) => never,
            };
            let is_typing = matches!(wakening, Wakening::Input(Input::Edited));
            keys_in_a_row += if is_typing { 1 } else { KEYS_OF_A_COMMAND };
            match wakening {
                Wakening::Input(Input::Line(line)) => {
                    let response = self.on_line(line);
                    self.respond(response).await?
                }
                rare => Box::pin(self.on_rare(rare)).await?,
            }
        }
    }

    async fn greet(&mut self) -> Result<(), End> {
        if self.link.is_browser().await {
            self.send_text(|_, out| out.push_str(HTTP_HEAD)).await?;
            return Err(End::Http);
        }
        self.active_at = Instant::now();
        self.seat.meter.charge_commands(COST_OF_CONNECTING);
        let greeting = match self.link.ssh_key() {
            Some(key) => self.session.recognise(key).await,
            None => self.session.greet(),
        };
        let preferences = self.session.view_state().preferences;
        if preferences.view != View::Plain {
            return self.send(greeting).await;
        }
        self.send_text(|_, out| write_lines(&greeting, preferences, out)).await
    }

    /// Nothing here waits, so a move is made and drawn on the thread's own stack.
    fn on_line(&mut self, line: String) -> Response {
        let (mut echo, view_state) = (Scratch::borrow(), self.session.view_state());
        let (console, now) = (self.link.console(), || Instant::now().into_std());
        let answer = match self.display.enter(&line, view_state, console, now, &mut echo.text) {
            Entered::Line => self.session.hear(&line),
            Entered::Command(command) => self.session.obey(command),
            Entered::Nothing => {
                self.note_activity(0);
                return Response::Now(Output { scratch: echo, is_last: false });
            }
        };
        self.prepare(answer, echo)
    }

    fn prepare(&mut self, answer: Answer, echo: Scratch) -> Response {
        match answer {
            Answer::Whole(reply) => {
                self.note_activity(reply.cost());
                Response::Now(self.render(reply, echo))
            }
            Answer::Begun(rest) => Response::Later(rest, echo),
        }
    }

    async fn respond(&mut self, response: Response) -> Result<(), End> {
        match response {
            Response::Now(output) => self.deliver(output).await,
            // Boxed, so that every connection need not hold room for waiting.
            Response::Later(rest, echo) => Box::pin(self.wait_out(rest, echo)).await,
        }
    }

    /// Tells the seat if the client goes away meanwhile.
    async fn wait_out(&mut self, rest: Unfinished, echo: Scratch) -> Result<(), End> {
        let Self { session, link, display, seat, .. } = self;
        // An answer that has begun has to be completed, whatever becomes of the client.
        let echoed = if echo.text.is_empty() { Ok(()) } else { link.send(echo, false).await };
        let mut is_gone = false;
        let watch = async {
            if echoed.is_ok() {
                sleep(Duration::from_millis(100)).await;
                link.gone(|out| display.nudge(out)).await;
            }
            is_gone = true;
            seat.hang_up();
            std::future::pending().await
        };
        let reply = tokio::select! {
            biased;
            never = watch => never,
            reply = session.complete(rest) => reply,
        };
        echoed?;
        if is_gone && seat.meter.has_ended() {
            return Err(End::Stalled);
        }
        self.note_activity(reply.cost());
        self.send(reply).await
    }

    async fn on_rare(&mut self, wakening: Wakening) -> Result<(), End> {
        let input = match wakening {
            Wakening::Input(input) => input,
            Wakening::Time => return self.on_time().await,
            Wakening::Notice => {
                let reply = self.session.notice().await;
                if reply.shows_play() {
                    // Watching is not idling.
                    (self.active_at, self.warned) = (Instant::now(), false);
                }
                return self.send(reply).await;
            }
        };
        match input {
            Input::Line(line) => {
                let response = self.on_line(line);
                return self.respond(response).await;
            }
            Input::Fault(fault) => {
                self.note_activity(1);
                let reply = self.session.refuse(fault.into());
                return self.send(reply).await;
            }
            Input::Key(key) => {
                let command =
                    self.display.key(key, self.session.view_state(), Instant::now().into_std());
                match command {
                    Some(command) => {
                        let answer = self.session.obey(command);
                        let response = self.prepare(answer, Scratch::borrow());
                        return self.respond(response).await;
                    }
                    None => self.note_activity(0),
                }
            }
            Input::Edited => {
                self.display.invalidate();
                self.note_activity(0);
            }
            Input::Quit => return self.dismiss(Farewell::Quit).await,
            Input::Http => return Err(End::Http),
            Input::Ssh => return Err(End::Ssh),
            Input::CharacterMode => {
                let reply = self.session.open_screen();
                self.send(reply).await?;
            }
            Input::Resized => {
                self.display.invalidate();
                self.owes_for_keys = true;
            }
            Input::Wait(patience) => self.wait_ends = Some(Instant::now() + patience),
            Input::Send | Input::Noise => {
                self.charge(1, Instant::now());
                self.send_text(|_, _| {}).await?;
            }
        }
        // Input goes before the timer, so a flood of it would otherwise hold off the deadlines.
        self.on_time().await
    }

    async fn on_time(&mut self) -> Result<(), End> {
        let now = Instant::now();
        self.paused_until.take_if(|until| *until <= now);
        if self.wait_ends.take_if(|end| *end <= now).is_some() {
            self.link.time_out();
        }
        if now < self.idle_deadline() {
            return Ok(());
        }
        if std::mem::replace(&mut self.warned, true) {
            return self.dismiss(Farewell::Idle).await;
        }
        let reply = self.session.warn_idle(self.idle_warning());
        self.send(reply).await
    }

    fn next_deadline(&self) -> Instant {
        let idle = self.idle_deadline();
        idle.min(self.paused_until.unwrap_or(idle)).min(self.wait_ends.unwrap_or(idle))
    }

    /// Of the warning, and after that of the time-out.
    fn idle_deadline(&self) -> Instant {
        const NEVER: Duration = Duration::from_secs(10 * 365 * 24 * 60 * 60);
        let timeout =
            Some(self.config.idle_timeout).filter(|t| !t.is_zero()).map_or(NEVER, |t| t.min(NEVER));
        self.active_at + if self.warned { timeout } else { timeout - self.idle_warning() }
    }

    fn idle_warning(&self) -> Duration {
        (self.config.idle_timeout / 2).min(Duration::from_secs(60))
    }

    fn note_activity(&mut self, cost: u32) {
        (self.active_at, self.warned) = (Instant::now(), false);
        self.owes_for_keys = cost == 0;
        self.charge(cost, self.active_at);
    }

    fn charge(&mut self, cost: u32, now: Instant) {
        self.paused_until = self.pace.charge(cost, now);
        self.seat.meter.charge_commands(cost);
    }

    async fn dismiss(&mut self, farewell: Farewell) -> Result<(), End> {
        let reply = self.session.dismiss(farewell).await;
        self.send(reply).await
    }

    async fn send(&mut self, reply: Reply) -> Result<(), End> {
        let output = self.render(reply, Scratch::borrow());
        self.deliver(output).await
    }

    fn render(&mut self, reply: Reply, mut scratch: Scratch) -> Output {
        let had_screen = self.display.has_screen();
        self.display.reply(
            &reply,
            self.session.view_state(),
            self.link.console(),
            &mut scratch.text,
        );
        if self.display.has_screen() != had_screen {
            self.link.set_screen(!had_screen);
        }
        Output { scratch, is_last: reply.prompt == Prompt::Closed }
    }

    fn deliver(&mut self, output: Output) -> impl Future<Output = Result<(), End>> {
        let (is_last, ends_in_prompt) = (output.is_last, output.scratch.text.ends_with("> "));
        self.link.send(output.scratch, ends_in_prompt).map(move |sent| match sent {
            Ok(()) if is_last => Err(End::Farewell),
            sent => Ok(sent?),
        })
    }

    async fn draw(&mut self) -> Result<(), End> {
        if std::mem::take(&mut self.owes_for_keys) {
            self.charge(1, Instant::now());
        }
        self.send_text(|own, out| {
            own.display.draw(own.session.view_state(), own.link.console(), out)
        })
        .await
    }

    async fn send_text(&mut self, write: impl FnOnce(&mut Self, &mut String)) -> Result<(), End> {
        let mut scratch = Scratch::borrow();
        write(self, &mut scratch.text);
        Ok(self.link.send(scratch, false).await?)
    }

    async fn finish(mut self: Box<Self>, end: End) {
        self.session.end_reason = end.into();
        let last_words = |own: &mut Self, out: &mut String| match end {
            End::Http => out.push_str(&where_to_play(own.config.web_place.as_deref())),
            // After a half-close, the client still reads.
            _ => own.display.close(own.session.view_state(), own.link.console(), out),
        };
        let is_heard =
            !matches!(end, End::Reset | End::Stalled) && self.send_text(last_words).await.is_ok();
        let Self { session, link, .. } = *self;
        let is_thrown_out = session.is_thrown_out();
        // The game is parked and the seat is free before the client sees the end.
        drop(session);
        if is_heard {
            if is_thrown_out { link.fail().await } else { link.close().await }
        }
    }
}

enum Wakening {
    Notice,
    Input(Input),
    Time,
}

enum Response {
    Now(Output),
    /// With the echo, which goes first.
    Later(Unfinished, Scratch),
}

struct Output {
    scratch: Scratch,
    is_last: bool,
}

/// For the last branch of a biased `select`, which is reached only if no other is ready.
async fn note_waiting<T>(in_a_row: &mut u32) -> T {
    *in_a_row = 0;
    std::future::pending().await
}
