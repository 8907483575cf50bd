//! The object that makes one line, or one message of a WebSocket.

use serde::Serialize;

use crate::hall::Refusal;
use crate::locale::Lang;
use crate::players::ResumeCode;
use crate::view::event::{DuelEvent, Event, GameEvent, RaceEvent, TournamentEvent};
use crate::view::protocol::{Duel, Game, Race, Seeking, Tournament};

use crate::view::state::{ActivityKind, Prompt, ViewState};
use crate::view::text::{Describe, Writer};

/// One line of the JSON view, or one message of a WebSocket. It tells all that you can see, so a
/// client needs to remember nothing.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Message<'a> {
    /// Whether this message answers a line of yours.
    r#type: Type,
    /// Why your line was refused, or null if it was not.
    error: Option<ErrorInfo>,
    /// The [question](protocol.md#questions) that waits for your answer, or null.
    question: Option<Question>,
    /// What has happened, in order.
    events: Vec<WithText<'a>>,
    /// Your number, which is never used twice. It changes at `login`, `logout`, `taken_over` and
    /// `key_revoked`. It does not change at `resume`, which moves a game to the player who types
    /// it.
    player_id: u64,
    /// Whether you own your name.
    registered: bool,
    /// Whether you have a [key](protocol.md#players).
    has_key: bool,
    /// Your name.
    name: &'a str,
    /// Your language: `en`, `et` or `tr`.
    lang: &'static str,
    /// Whether a hunt has its `trail`. Until you send `trail on` or `trail off`, this is true on a
    /// WebSocket and false on TCP.
    trail_on: bool,
    /// Whether you allow spectators.
    watchable: bool,
    /// How many spectators you have. A WebSocket gets news with no event when this number changes.
    watchers: usize,
    /// What you are doing.
    #[cfg_attr(test, schemars(with = "ActivityKind"))]
    activity: &'static str,
    /// Whether the server waits for your dig or step.
    to_move: bool,
    /// The code that `resume` takes after a dropped connection, or null. Whoever has the code can
    /// take the game over. A registered player has none.
    resume_code: Option<ResumeCode>,
    /// The game that you play, watch, replay or have just ended, or null.
    game: Option<Game<'a>>,
    /// The race that you are in or watch, or null.
    race: Option<Race<'a>>,
    /// The duel that `game` belongs to, or null.
    duel: Option<Duel<'a>>,
    /// The tournament that you are in or watch, or null.
    tournament: Option<Tournament<'a>>,
    /// The duel that you want. The field is there only while you wait for an opponent.
    #[serde(skip_serializing_if = "Option::is_none")]
    seeking: Option<Seeking<'a>>,
    /// The name of the player whom you watch, or null.
    watching: Option<&'a str>,
    /// The replay that you have open, or null.
    replay: Option<Replay<'a>>,
}

/// Why a message was sent.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Type {
    /// The message answers a line. Each line gets exactly one reply, in order.
    Reply,
    /// The message comes unasked.
    News,
}

/// Why a command or a connection was refused.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ErrorInfo {
    /// The cause, under a name that stays the same in every release.
    #[cfg_attr(test, schemars(with = "super::schema::ErrorCode"))]
    code: &'static str,
    /// The cause in words, in your language.
    message: String,
}

/// A question that the server has asked. [The protocol](protocol.md#questions) lists the answers.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Question {
    /// The server asks for the board's size.
    Size,
    /// The server asks whether a championship is of dig or of hotcold.
    Variant,
    /// The server asks under which name a guest's result enters a top ten.
    Name,
    /// The server asks whether you want another game.
    Again,
    /// The server asks whether you mean a command that costs something.
    Confirm,
}

/// Where a replay stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Replay<'a> {
    /// The name of the game's player.
    name: &'a str,
    /// The number of the move that is shown. The start is 0.
    r#move: usize,
    /// How many moves the game has.
    moves: usize,
}

/// Something that has happened. Its name is in `event`, and its other fields depend on that name.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Event"))]
struct WithText<'a> {
    #[serde(flatten)]
    event: &'a Event,
    /// The event in words, in your language. The words may change in any release, and may be empty.
    /// Only `race_changed` and `tournament_changed` lack this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

/// The only object that a WebSocket gets if the server has no seat for it. The connection then
/// closes.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Refused {
    /// A refusal is always `news`.
    r#type: Type,
    /// Why there is no seat. The code is `full`, `address_full`, `banned` or `shutdown`.
    error: ErrorInfo,
    /// A refusal has no events.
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
