//! The object that makes one line, or one message of a WebSocket.

use serde::Serialize;

use crate::hall::Refusal;
use crate::locale::Lang;
use crate::players::ResumeCode;
use crate::view::event::{DuelEvent, Event, GameEvent, RaceEvent, TournamentEvent};
use crate::view::protocol::{Duel, Game, Race, Seeking, Tournament};

use crate::view::state::{ActivityKind, Prompt, ViewState};
use crate::view::text::{Describe, Writer};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Message<'a> {
    r#type: Type,
    error: Option<ErrorInfo>,
    question: Option<Question>,
    events: Vec<WithText<'a>>,
    player_id: u64,
    registered: bool,
    has_key: bool,
    name: &'a str,
    lang: &'static str,
    trail_on: bool,
    watchable: bool,
    watchers: usize,
    #[cfg_attr(
        test,
        ts(
            type = r#""menu" | "playing" | "ended" | "racing" | "duelling" | "competing" | "watching" | "replaying""#
        )
    )]
    activity: &'static str,
    to_move: bool,
    resume_code: Option<ResumeCode>,
    game: Option<Game<'a>>,
    race: Option<Race<'a>>,
    duel: Option<Duel<'a>>,
    tournament: Option<Tournament<'a>>,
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
struct ErrorInfo {
    code: &'static str,
    message: String,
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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Event"))]
struct WithText<'a> {
    #[serde(flatten)]
    event: &'a Event,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "string"))]
    text: Option<String>,
}

/// All that a client is sent who is not let in.
#[derive(Serialize)]
pub struct Refused {
    r#type: Type,
    error: ErrorInfo,
    events: [(); 0],
}

impl<'a> Message<'a> {
    pub fn new(
        r#type: Type,
        events: impl Iterator<Item = &'a Event> + Clone,
        view_state: &'a ViewState,
    ) -> Self {
        let lang = view_state.preferences.lang;
        let error = events.clone().find_map(|event| match event {
            Event::Error(error) => {
                Some(ErrorInfo { code: error.code(), message: Writer::text_of(error, lang) })
            }
            _ => None,
        });
        let (watching, replay) = match &view_state.activity {
            ActivityKind::Watching(name) => (name.as_ref().map(|name| name.as_str()), None),
            ActivityKind::Replaying { name, at, of } => {
                (None, Some(Replay { name: name.as_str(), r#move: *at, moves: *of }))
            }
            _ => (None, None),
        };
        let ranked =
            matches!(view_state.activity, ActivityKind::Playing(stakes) if stakes.is_ranked());
        let trail_on = view_state.preferences.shows_trail();
        Self {
            r#type,
            error,
            question: Question::of(view_state.prompt),
            events: events.filter_map(|event| WithText::new(event, lang)).collect(),
            player_id: view_state.player.0,
            registered: view_state.is_registered,
            has_key: view_state.has_key,
            name: view_state.name.as_str(),
            lang: lang.code(),
            trail_on,
            watchable: view_state.preferences.options.watchable,
            watchers: view_state.watchers,
            activity: (&view_state.activity).into(),
            to_move: view_state.prompt.is_to_move(),
            resume_code: view_state.resume_code,
            game: view_state
                .board
                .as_ref()
                .map(|seen| Game::new(seen, view_state.game_id, ranked, trail_on)),
            race: view_state.race.as_ref().map(Race::from),
            duel: Duel::of(view_state),
            tournament: view_state.tournament.as_deref().map(Tournament::from),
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

impl<'a> WithText<'a> {
    /// Returns `None` for an event that only repeats what the message around it has.
    fn new(event: &'a Event, lang: Lang) -> Option<Self> {
        let told: Option<&dyn Describe> = match event {
            Event::Game(GameEvent::Board(_))
            | Event::Duel(DuelEvent::Turn { .. })
            | Event::Race(RaceEvent::Progress(_))
            | Event::Error(_) => return None,
            Event::Race(RaceEvent::RaceChanged { .. })
            | Event::Tournament(TournamentEvent::TournamentChanged) => None,
            // This leaves out the star that sets news apart among lines.
            Event::News(news) => Some(news),
            _ => Some(event),
        };
        Some(Self { event, text: told.map(|told| Writer::text_of(told, lang)) })
    }
}

impl Refused {
    pub fn new(refusal: Refusal, lang: Lang) -> Self {
        let message = Writer::collect(lang, |writer| writer.refusal(refusal));
        Self {
            r#type: Type::News,
            error: ErrorInfo { code: refusal.as_str(), message },
            events: [],
        }
    }
}
