//! One player's dialogue: a command in, a typed reply out. It knows no bytes and no wording.

mod coaching;
mod dispatch;
mod host;
mod mistake;
mod playing;
mod question;
mod racing;
mod replaying;
mod reply;
mod scene;
mod scores;
mod starting;
mod watching;

use std::sync::Arc;
use std::time::Duration;

pub use mistake::Mistake;
pub use reply::{Event, Farewell, Remark, Reply, Stakes};
pub use scene::{Prompt, RaceView, Scene, Stage};

use crate::command::{self, Command, Lang, Misread, View};
use crate::game::{Kind, Record, Seen, Variant};
use crate::hall::{Hall, Notice, ResumeCode, Seat, Who, log};
use question::Question;
use racing::Racing;
use replaying::{Listing, Replay};
use watching::Watching;

/// A command's success is in the events that it has told.
type Done = Result<(), Mistake>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub lang: Lang,
    pub view: View,
    /// A WebSocket carries only JSON.
    pub view_is_fixed: bool,
    pub color: bool,
    pub news: bool,
}

impl Preferences {
    pub fn new(lang: Lang) -> Self {
        Self { lang, view: View::Plain, view_is_fixed: false, color: true, news: true }
    }

    /// Whether the view can show things as they happen without disturbing a half-typed line.
    fn is_live(self) -> bool {
        matches!(self.view, View::Screen | View::Json)
    }
}

enum Activity {
    Menu,
    /// The game itself is in the seat.
    Playing(ResumeCode),
    Ended(Box<Seen>),
    Racing(Box<Racing>),
    Watching(Watching),
}

pub struct Session {
    hall: Arc<Hall>,
    seat: Arc<Seat>,
    who: Who,
    preferences: Preferences,
    is_host: bool,
    activity: Activity,
    /// Lies over the activity, which goes on when the replay stops.
    replay: Option<Box<Replay>>,
    question: Option<Question>,
    /// The current or last game's.
    kind: Kind,
    /// The last own game that can never go on.
    last_game: Option<Box<Record>>,
    /// What `replay 3` and `remove 3` count in.
    listing: Option<Listing>,
    news_read: u64,
    /// The reply that is being put together.
    events: Vec<Event>,
    farewell: Option<Farewell>,
    /// What the log will say if the session ends without a farewell.
    pub end_reason: &'static str,
}

impl Session {
    pub fn new(hall: Arc<Hall>, seat: Arc<Seat>, preferences: Preferences) -> Self {
        Self {
            news_read: hall.news.latest(),
            who: seat.who(),
            hall,
            seat,
            preferences,
            is_host: false,
            activity: Activity::Menu,
            replay: None,
            question: None,
            kind: Kind::default_field(Variant::Dig),
            last_game: None,
            listing: None,
            events: Vec::new(),
            farewell: None,
            end_reason: "panic",
        }
    }

    /// Greets the player again, on a terminal that has turned out to have a screen.
    pub fn open_screen(&mut self) -> Reply {
        self.set_view(View::Screen);
        self.greet()
    }

    fn set_view(&mut self, view: View) {
        self.preferences.view = view;
        self.register_interest();
    }

    pub fn greet(&mut self) -> Reply {
        self.register_interest();
        self.tell(Event::Welcome { motd: self.hall.rules.motd.clone() });
        self.tell(Event::Menu);
        self.reply(false)
    }

    /// Answers a typed line. This awaits services, and must not be cancelled.
    pub async fn say(&mut self, line: &str) -> Reply {
        let mut parsed = command::parse(line);
        if matches!(&parsed, Err(Misread::UnknownCommand { word, .. }) if self.find_race(word).is_ok())
        {
            // A race's code alone is what people type when they hear one.
            parsed = command::parse(&format!("join {line}"));
        }
        let done = match self.question {
            Some(Question::Name(_)) => Box::pin(self.answer_name(line, parsed)).await,
            _ => self.attempt(parsed.map_err(Mistake::Misread)).await,
        };
        self.conclude(done)
    }

    /// Answers a key or a click.
    pub async fn obey(&mut self, command: Command) -> Reply {
        let done = self.attempt(Ok(command)).await;
        self.conclude(done)
    }

    /// Answers a line that could not be read.
    pub fn refuse(&mut self, mistake: Mistake) -> Reply {
        self.conclude(Err(mistake))
    }

    /// Takes in what has come unasked. A live view may have to redraw even if there are no events.
    pub fn notice(&mut self) -> Reply {
        for notice in self.seat.take_notices() {
            match notice {
                Notice::Look => self.catch_up(),
                Notice::Glimpse(glimpse) => self.on_glimpse(glimpse),
                Notice::WatchEnded(player, why) => self.on_watch_ended(player, why),
                Notice::Kicked => return self.dismiss(Farewell::Kicked),
                Notice::Banned => return self.dismiss(Farewell::Banned),
                Notice::Shutdown => return self.dismiss(Farewell::Shutdown),
            }
        }
        if self.preferences.is_live() {
            self.tell_news();
        }
        self.reply(false)
    }

    pub fn warn_idle(&mut self, left: Duration) -> Reply {
        self.tell(Remark::Idle(left));
        self.reply(false)
    }

    pub fn dismiss(&mut self, farewell: Farewell) -> Reply {
        self.part(farewell);
        self.reply(false)
    }

    fn part(&mut self, farewell: Farewell) {
        let can_resume = match farewell {
            Farewell::Idle => true,
            // A race does not outlive the server.
            Farewell::Shutdown => self.racing().is_none(),
            Farewell::Quit | Farewell::Kicked | Farewell::Banned => false,
        };
        if !can_resume {
            self.leave();
        }
        self.tell(Event::Farewell(farewell));
        self.events.extend(self.resume_code().map(Event::ResumeCode));
        self.farewell = Some(farewell);
    }

    /// Learns what others have done to the player's game or race.
    fn catch_up(&mut self) {
        match self.activity {
            Activity::Playing(_) if self.seat.with_play(|_| ()).is_none() => {
                self.seat.show(None, None);
                self.interrupt(Remark::TakenOver);
            }
            Activity::Racing(_) => self.follow_race(false),
            _ => {}
        }
    }

    /// Something has ended the activity from outside.
    fn interrupt(&mut self, why: Remark) {
        self.leave();
        self.question = None;
        self.tell(why);
    }

    fn tell(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    fn tell_news(&mut self) {
        let news = self.hall.news.since(&mut self.news_read);
        if self.preferences.news && !news.is_empty() {
            let others = news.into_iter().filter(|news| news.maker() != Some(self.who.id));
            self.events.splice(..0, others.map(Event::News));
        }
    }

    fn conclude(&mut self, done: Done) -> Reply {
        if let Err(mistake) = done {
            self.tell(Event::Mistake(mistake));
        }
        self.tell_news();
        self.reply(true)
    }

    fn reply(&mut self, asked: bool) -> Reply {
        Reply { events: std::mem::take(&mut self.events), prompt: self.prompt(), asked }
    }

    fn set_activity(&mut self, activity: Activity) {
        self.activity = activity;
        self.replay = None;
        self.register_interest();
    }

    fn register_interest(&self) {
        let on_screen = self.table_in_view().filter(|_| self.preferences.view == View::Screen);
        self.seat.set_interest(self.preferences.is_live() && self.preferences.news, on_screen);
    }
}

/// However a connection ends, a panic included, its game is kept and its seat is freed.
impl Drop for Session {
    fn drop(&mut self) {
        if let Some(Question::Name(result)) = self.question {
            self.settle(result);
        }
        match self.racing().and_then(|racing| Some((&racing.race, racing.ticket?))) {
            Some((race, ticket)) => race.step_away(ticket),
            None => {
                self.hall.games.park(&self.seat);
                self.leave();
            }
        }
        self.hall.roster.vacate(&self.seat);
        let reason = self.farewell.map_or(self.end_reason, <&str>::from);
        log!(info, self.who, "disconnected", reason);
    }
}
