//! The object that makes one line, or one message of a WebSocket.

use serde::{Serialize, Serializer};

use super::duel::{Duel, Seeking};
use super::event::Event;
use super::game::Game;
use super::names::Activity;
use super::race::Race;
use super::values::{Shown, Text, Words};
use crate::hall::Refusal;
use crate::players::ResumeCode;
use crate::session::{self, Prompt, Stage, ViewState};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Message<'a> {
    r#type: Type,
    error: Option<Problem<Text<'a>>>,
    question: Option<Question>,
    #[cfg_attr(test, ts(as = "Vec<Event<'a>>"))]
    events: Events<'a>,
    player_id: u64,
    registered: bool,
    has_key: bool,
    name: &'a str,
    lang: &'static str,
    trail_on: bool,
    activity: Activity,
    to_move: bool,
    resume_code: Option<Shown<ResumeCode>>,
    game: Option<Game<'a>>,
    race: Option<Race<'a>>,
    duel: Option<Duel<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    seeking: Option<Seeking<'a>>,
    watching: Option<&'a str>,
    replay: Option<Replay<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Type {
    Reply,
    News,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Problem<T> {
    code: &'static str,
    message: T,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Question {
    Size,
    Variant,
    Name,
    Again,
    Confirm,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Replay<'a> {
    name: &'a str,
    r#move: usize,
    moves: usize,
}

struct Events<'a> {
    all: &'a [session::Event],
    is_told: fn(&session::Event) -> bool,
    ranked: bool,
    words: Words<'a>,
}

/// All that a caller with no seat is sent.
#[derive(Serialize)]
pub struct Refused<'a> {
    r#type: Type,
    error: Problem<&'a str>,
    events: [(); 0],
}

impl<'a> Message<'a> {
    /// Tells the scene, and those of the events that `is_told` picks.
    pub fn new(
        r#type: Type,
        events: &'a [session::Event],
        is_told: fn(&session::Event) -> bool,
        view_state: &'a ViewState,
        words: Words<'a>,
    ) -> Self {
        let error = events.iter().find_map(|event| match event {
            session::Event::Error(mistake) if is_told(event) => {
                Some(Problem { code: mistake.code(), message: Text(event, words) })
            }
            _ => None,
        });
        let (watching, replay) = match &view_state.stage {
            Stage::Watching(name) => (name.as_ref().map(|name| name.as_str()), None),
            Stage::Replaying { name, at, of } => {
                (None, Some(Replay { name: name.as_str(), r#move: *at, moves: *of }))
            }
            _ => (None, None),
        };
        let ranked = matches!(view_state.stage, Stage::Playing(stakes) if stakes.is_ranked());
        let trail_on = view_state.preferences.shows_trail();
        Self {
            r#type,
            error,
            question: Question::of(view_state.prompt),
            events: Events { all: events, is_told, ranked, words },
            player_id: view_state.player.0,
            registered: view_state.is_registered,
            has_key: view_state.has_key,
            name: view_state.name.as_str(),
            lang: view_state.preferences.lang.code(),
            trail_on,
            activity: (&view_state.stage).into(),
            to_move: view_state.prompt.is_to_move(),
            resume_code: view_state.resume_code.map(Shown),
            game: view_state
                .board
                .as_ref()
                .map(|seen| Game::new(seen, view_state.game_id, ranked, trail_on)),
            race: view_state.race.as_ref().map(|view| Race::inside(view, view.shown_rows())),
            duel: Duel::of(view_state),
            seeking: Seeking::of(view_state),
            watching,
            replay,
        }
    }
}

impl Question {
    fn of(prompt: Prompt) -> Option<Self> {
        match prompt {
            Prompt::Size(_) => Some(Self::Size),
            Prompt::Variant => Some(Self::Variant),
            Prompt::Name => Some(Self::Name),
            Prompt::Again => Some(Self::Again),
            Prompt::Confirm => Some(Self::Confirm),
            _ => None,
        }
    }
}

impl Serialize for Events<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let told = self.all.iter().filter(|event| (self.is_told)(event));
        serializer.collect_seq(told.filter_map(|event| Event::new(event, self.ranked, self.words)))
    }
}

impl<'a> Refused<'a> {
    pub fn new(refusal: Refusal, message: &'a str) -> Self {
        Self { r#type: Type::News, error: Problem { code: refusal.as_str(), message }, events: [] }
    }
}
