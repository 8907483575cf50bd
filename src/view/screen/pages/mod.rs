//! The pages that fill the window between its header and its key bar: the six tabs, the player's
//! activity, and what is opened over those.

mod activity;
mod challenges;
mod champions;
mod history;
mod me;
mod play;
mod players;
mod preview;
mod review;
mod scores;
mod text;
mod together;
mod top;
mod wall;

use std::time::Duration;

use ratatui_core::layout::Rect;

pub use activity::ActivityPage;
pub use top::TopPage;

use super::action::{Action, Tab};
use super::context::Context;
use super::ui::{Canvas, Hint, List, Lists};
use crate::command::{Command, Topic};
use crate::game::Kind;
use crate::view::event::{
    ChallengeEvent, CoachEvent, Event, RaceEvent, ScoreEvent, TournamentEvent, WatchEvent,
};
use crate::view::state::ViewState;
use crate::view::terminal::Key;
use crate::view::text::{Describe, Placement};

const REFRESH_PERIOD: Duration = Duration::from_secs(1);

/// A page keeps what the session has told it, and asks for more with ordinary commands.
pub trait Page: Send {
    fn tab(&self) -> Option<Tab> {
        None
    }

    /// Whether this is a review. The session has only one game under review, so only one is open.
    fn is_review(&self) -> bool {
        false
    }

    /// What the header says where it shows no tabs.
    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a>;

    /// Returns whether the event was for this page, and so needs no message.
    fn take(&mut self, event: &Event, state: &ViewState) -> bool;

    /// What the page asks for whenever it comes into sight.
    fn load(&self, cx: &Context<'_>) -> Vec<Command> {
        self.refresh(cx)
    }

    /// Whether what the page has been told makes it want to [`load`](Self::load) again, at once.
    fn take_reload(&mut self) -> bool {
        false
    }

    /// What the page asks for after each [`refresh_period`](Self::refresh_period), while it is in sight.
    fn refresh(&self, _: &Context<'_>) -> Vec<Command> {
        Vec::new()
    }

    fn refresh_period(&self) -> Duration {
        REFRESH_PERIOD
    }

    /// The lists that the selection moves through, in its order.
    fn lists(&self, _: &Context<'_>) -> Vec<List> {
        Vec::new()
    }

    /// Returns `None` to leave the key to the lists.
    fn key(&mut self, _: Key, _: &Context<'_>) -> Option<Action> {
        None
    }

    /// What `?` explains here.
    fn help(&self) -> Topic {
        Topic::Keys
    }

    /// The page's own hints for the key bar. With none, it tells how to get about in the lists.
    fn hints(&self, _: &Context<'_>) -> Vec<Hint> {
        Vec::new()
    }

    /// Whether the page draws the messages itself. Otherwise they come below it.
    fn shows_messages(&self, _: &Context<'_>) -> bool {
        false
    }

    /// Unless a page lays its lists out, the one that has the selection fills it.
    fn draw(&mut self, lists: &Lists, area: Rect, _: &Context<'_>, canvas: &mut Canvas<'_>) {
        lists.draw_focused(area, canvas);
    }
}

/// The parts of a header's text. It is made for each frame, so it formats nothing.
#[derive(Clone, Copy, Default, Hash)]
pub struct Heading<'a> {
    pub title: &'a str,
    pub game: Option<Kind>,
    pub note: &'a str,
}

impl<'a> From<&'a str> for Heading<'a> {
    fn from(title: &'a str) -> Self {
        Self { title, ..Self::default() }
    }
}

pub fn of_tab(tab: Tab) -> Box<dyn Page> {
    match tab {
        Tab::Play => Box::new(play::PlayPage),
        Tab::Together => Box::<together::TogetherPage>::default(),
        Tab::Challenges => Box::<challenges::ChallengesPage>::default(),
        Tab::Scores => Box::<scores::ScoresPage>::default(),
        Tab::Me => Box::<me::MePage>::default(),
        Tab::Players => Box::<players::PlayersPage>::default(),
    }
}

/// Makes the page that shows this event, if it takes a page. The page is still empty.
pub fn for_event(event: &Event) -> Option<Box<dyn Page>> {
    Some(match event {
        Event::Race(RaceEvent::Races(_)) => of_tab(Tab::Together),
        Event::Challenge(ChallengeEvent::Challenges(_)) => of_tab(Tab::Challenges),
        Event::Score(ScoreEvent::Table { own: None, .. })
        | Event::Score(ScoreEvent::Tables(_) | ScoreEvent::Ranking(_)) => of_tab(Tab::Scores),
        Event::Score(ScoreEvent::Me(_)) => of_tab(Tab::Me),
        Event::Watch(WatchEvent::Who(_)) => of_tab(Tab::Players),
        Event::Score(ScoreEvent::History(_)) => Box::<history::HistoryPage>::default(),
        Event::Challenge(ChallengeEvent::ChallengeStandings(_)) => {
            Box::<challenges::StandingsPage>::default()
        }
        Event::Coach(
            CoachEvent::Review(_)
            | CoachEvent::Lesson(_)
            | CoachEvent::DuelReview(_)
            | CoachEvent::DuelLesson { .. },
        ) => Box::<review::ReviewPage>::default(),
        Event::Tournament(TournamentEvent::Champions(it)) if it.code.is_none() => {
            Box::<champions::ChampionsPage>::default()
        }
        Event::Watch(WatchEvent::Wall(_)) => Box::<wall::WallPage>::default(),
        Event::Watch(WatchEvent::Overview(_)) => Box::<TopPage>::default(),
        _ if event.placement() == Placement::Text => Box::<text::TextPage>::default(),
        _ => return None,
    })
}

/// Whether the window has room for several panels. A smaller one shows only the one that has the
/// selection.
fn is_roomy(canvas: &Canvas<'_>) -> bool {
    canvas.window().width >= 72 && canvas.window().height >= 20
}
