//! Drives one session over any link: its input, its replies, deadlines and the rate.

mod pace;
#[cfg(test)]
mod tests;

use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{Instant, sleep, sleep_until};

use crate::command::{Command, Lang, View};
use crate::hall::{Hall, Refusal, Seat};
use crate::link::{Link, Loss, Scratch};
use crate::session::{Directory, Farewell, Mistake, Preferences, Prompt, Reply, Session};
use crate::terminal::{Fault, Input};
use crate::view::text::Writer;
use crate::view::{Display, Entered, first_screen, json};
use pace::Pace;

/// What all of a server's connections have in common.
pub struct Terms {
    pub hall: Arc<Hall>,
    pub players: Arc<Directory>,
    pub lang: Lang,
    pub command_rate: u32,
    /// Zero is no limit.
    pub idle_timeout: Duration,
    /// For a browser that has come to the game's port.
    pub web_port: Option<u16>,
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

pub struct Connection<L> {
    terms: Arc<Terms>,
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

/// Tells a caller why there is no seat.
pub async fn refuse<L: Link>(mut link: L, refusal: Refusal, lang: Lang, may_linger: bool) {
    let mut scratch = Scratch::borrow();
    if L::ONLY_JSON {
        json::refusal(refusal, lang, &mut scratch.text);
    } else {
        Writer::flowing(&mut scratch.text, lang).refusal(refusal);
    }
    // This fits any socket's buffer, so it does not wait for the client.
    link.send(scratch, false).await.ok();
    if may_linger {
        link.close().await;
    } else {
        link.close().now_or_never();
    }
}

impl<L: Link> Connection<L> {
    pub fn new(link: L, seat: Arc<Seat>, terms: Arc<Terms>) -> Box<Self> {
        let (mut preferences, mut display) = (Preferences::new(terms.lang), Display::default());
        if L::ONLY_JSON {
            (preferences.view, preferences.view_is_fixed) = (View::Json, true);
            display = Display::without_first_screen();
        }
        let now = Instant::now();
        Box::new(Self {
            session: Session::new(terms.players.clone(), seat.clone(), preferences),
            link,
            display,
            pace: Pace::new(terms.command_rate, now),
            paused_until: None,
            wait_ends: None,
            active_at: now,
            warned: false,
            owes_for_keys: false,
            seat,
            terms,
        })
    }

    pub async fn run(mut self: Box<Self>) {
        let Err(end) = self.converse().await;
        Box::pin(self.finish(end)).await;
    }

    async fn converse(&mut self) -> Result<std::convert::Infallible, End> {
        Box::pin(self.greet()).await?;
        // One timer, moved only when it fires or has to fire sooner: a move does not touch it.
        let mut timer = pin!(sleep_until(self.next_deadline()));
        // Likewise one place among the seat's waiters.
        let seat = self.seat.clone();
        let mut woken = pin!(seat.woken());
        loop {
            if self.link.has_backlog() && self.paused_until.is_none() {
                // A client that sends much at once takes turns with the others, and gets one frame.
                tokio::task::yield_now().await;
            } else if self.display.is_stale() {
                Box::pin(self.draw()).await?;
            }
            let deadline = self.next_deadline();
            if deadline < timer.deadline() || timer.is_elapsed() {
                timer.as_mut().reset(deadline);
            }
            let wakening = tokio::select! {
                biased;
                () = &mut woken => {
                    woken.set(seat.woken());
                    Wakening::Notice
                }
                input = self.link.receive(), if self.paused_until.is_none() => Wakening::Input(input?),
                () = &mut timer => Wakening::Time,
            };
            match wakening {
                Wakening::Input(Input::Line(line)) => self.on_line(line).await?,
                rare => Box::pin(self.on_rare(rare)).await?,
            }
        }
    }

    async fn greet(&mut self) -> Result<(), End> {
        let (greeting, preferences) = (self.session.greet(), self.session.scene().preferences);
        if preferences.view == View::Json {
            return self.send(greeting).await;
        }
        self.send_text(|_, out| out.push_str(&first_screen(&greeting, preferences.lang))).await
    }

    async fn on_line(&mut self, line: String) -> Result<(), End> {
        let mut echo = String::new();
        let entered =
            self.display.enter(&line, self.session.scene(), self.link.console(), &mut echo);
        if !echo.is_empty() {
            Box::pin(self.send_text(move |_, out| out.push_str(&echo))).await?;
        }
        let reply = match entered {
            Entered::Line => {
                let answer = pin!(self.session.say(&line));
                attend(answer, &mut self.link, &mut self.display, &self.seat).await
            }
            Entered::Command(command) => return Box::pin(self.obey(command)).await,
            Entered::Nothing => {
                self.note_activity(0);
                return Ok(());
            }
        };
        self.note_activity(reply.cost());
        self.send(reply).await
    }

    async fn obey(&mut self, command: Command) -> Result<(), End> {
        let reply = self.session.obey(command).await;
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
            Input::Line(line) => return Box::pin(self.on_line(line)).await,
            Input::Fault(fault) => {
                self.note_activity(1);
                let reply = self.session.refuse(match fault {
                    Fault::TooLong => Mistake::LineTooLong,
                    Fault::Encoding => Mistake::BadEncoding,
                });
                return self.send(reply).await;
            }
            Input::Key(key) => {
                let command = self.display.key(key, self.session.scene());
                match command {
                    Some(command) => return self.obey(command).await,
                    None => self.note_activity(0),
                }
            }
            Input::Edited => {
                self.display.invalidate();
                self.note_activity(0);
            }
            Input::Quit => return self.dismiss(Farewell::Quit).await,
            Input::Http => return Err(End::Http),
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
            Some(self.terms.idle_timeout).filter(|t| !t.is_zero()).map_or(NEVER, |t| t.min(NEVER));
        self.active_at + if self.warned { timeout } else { timeout - self.idle_warning() }
    }

    fn idle_warning(&self) -> Duration {
        (self.terms.idle_timeout / 2).min(Duration::from_secs(60))
    }

    fn note_activity(&mut self, cost: u32) {
        (self.active_at, self.warned) = (Instant::now(), false);
        self.owes_for_keys = cost == 0;
        self.charge(cost, self.active_at);
    }

    fn charge(&mut self, cost: u32, now: Instant) {
        self.paused_until = self.pace.charge(cost, now);
    }

    async fn dismiss(&mut self, farewell: Farewell) -> Result<(), End> {
        let reply = self.session.dismiss(farewell).await;
        self.send(reply).await
    }

    async fn send(&mut self, reply: Reply) -> Result<(), End> {
        let (mut scratch, had_screen) = (Scratch::borrow(), self.display.has_screen());
        self.display.reply(&reply, self.session.scene(), self.link.console(), &mut scratch.text);
        if self.display.has_screen() != had_screen {
            self.link.set_screen(!had_screen);
        }
        let is_last = reply.prompt == Prompt::Closed;
        drop(reply);
        let ends_in_prompt = scratch.text.ends_with("> ");
        self.link.send(scratch, ends_in_prompt).await?;
        if is_last { Err(End::Farewell) } else { Ok(()) }
    }

    async fn draw(&mut self) -> Result<(), End> {
        if std::mem::take(&mut self.owes_for_keys) {
            self.charge(1, Instant::now());
        }
        self.send_text(|own, out| own.display.draw(own.session.scene(), own.link.console(), out))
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
            End::Http => out.push_str(&where_to_play(own.terms.web_port)),
            // After a half-close, the client still reads.
            _ => own.display.close(own.session.scene(), own.link.console(), out),
        };
        let is_heard =
            !matches!(end, End::Reset | End::Stalled) && self.send_text(last_words).await.is_ok();
        let Self { session, link, .. } = *self;
        // The game is parked and the seat is free before the client sees the end.
        drop(session);
        if is_heard {
            link.close().await;
        }
    }
}

enum Wakening {
    Notice,
    Input(Input),
    Time,
}

/// Awaits a reply, and tells the seat if the client goes away meanwhile.
async fn attend(
    mut answer: Pin<&mut impl Future<Output = Reply>>,
    link: &mut impl Link,
    display: &mut Display,
    seat: &Seat,
) -> Reply {
    if let Some(reply) = answer.as_mut().now_or_never() {
        return reply;
    }
    let watch = Box::pin(async {
        sleep(Duration::from_millis(100)).await;
        link.gone(|out| display.nudge(out)).await;
        seat.hang_up();
    });
    match futures_util::future::select(answer, watch).await {
        futures_util::future::Either::Left((reply, _)) => reply,
        futures_util::future::Either::Right(((), answer)) => answer.await,
    }
}

fn where_to_play(web_port: Option<u16>) -> String {
    let web = web_port.map(|port| format!(", or point your browser at port {port}"));
    format!(
        "\nThis is treasured's game port. Play here with telnet or nc{}.\n",
        web.unwrap_or_default()
    )
}
