//! A player as they lie on disk. [`State`] and its parts belong to the data file's format.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::game::Kind;
use crate::ids::GameId;
use crate::locale::Lang;
use crate::players::{KeyHash, Name, Who};
use crate::session::activity::{Activity, Away};
use crate::session::state::{
    Passes, PastGame, Place, Profile, Question, Replay, SavedStudy, Study,
};
use crate::store::{self, Database, PlayerRow, RecordedGame, Text};

/// This is made at each of a player's moves, to see whether it has changed. So it allocates nothing.
#[derive(PartialEq)]
pub struct Saved {
    key: Option<KeyHash>,
    name: Name,
    watchable: bool,
    /// The rest of a membership changes only with the name.
    is_registered: bool,
    state: State,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct State {
    lang: std::borrow::Cow<'static, str>,
    color: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trail: Option<bool>,
    news: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    refuses_duels: bool,
    has_guest_games: bool,
    kind: Text<Kind>,
    place: Place,
    /// As the command that raises it.
    question: Option<String>,
    last_game: Option<GameId>,
    /// With the move that is shown.
    replay: Option<(GameId, usize)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    study: Option<SavedStudy>,
    #[serde(default, skip_serializing_if = "Passes::is_empty")]
    passes: Passes,
}

impl Saved {
    pub fn of(Player { profile, memory, router, .. }: &Player) -> Self {
        let state = State {
            lang: profile.lang.code().into(),
            color: profile.color,
            trail: profile.trail,
            news: profile.news,
            refuses_duels: !profile.invitable,
            has_guest_games: profile.has_guest_games,
            kind: Text(memory.kind),
            place: router.place(),
            question: memory.question.as_ref().and_then(Question::written),
            last_game: memory.last_game.as_ref().and_then(|game| game.id),
            replay: memory.replay.as_deref().and_then(Replay::saved),
            study: memory.study.as_deref().and_then(Study::saved),
            passes: profile.passes.clone(),
        };
        Self {
            key: profile.key,
            name: profile.who.name.clone(),
            watchable: profile.watchable,
            is_registered: profile.member.is_some(),
            state,
        }
    }

    pub fn row(&self, profile: &Profile) -> PlayerRow {
        let state = serde_json::to_string(&self.state).expect("it has no map and no float");
        let (id, member) = (profile.who.id, profile.member.as_deref().cloned());
        let Self { key, watchable, .. } = *self;
        PlayerRow { id, key, name: self.name.clone(), watchable, member, state }
    }
}

/// The player who has this key, away, and last seen as `caller`. One who has never logged in takes
/// `lang`.
pub fn load(
    database: &Database,
    key: KeyHash,
    caller: Who,
    lang: Lang,
) -> store::Result<Option<Player>> {
    let Some(PlayerRow { id, name, watchable, member, state, .. }) = database.player(key)? else {
        return Ok(None);
    };
    let mut player = Player::new(Who { id, name, ..caller }, lang);
    player.profile =
        Profile { key: Some(key), member: member.map(Box::new), watchable, ..player.profile };
    // A state that cannot be read costs the player a place, and not the key.
    let Ok(state) = serde_json::from_str::<State>(&state) else { return Ok(Some(player)) };
    let State { lang, color, trail, news, has_guest_games, kind: Text(kind), place, .. } = state;
    let lang = Lang::from_code(&lang).unwrap_or_default();
    let (invitable, passes) = (!state.refuses_duels, state.passes);
    player.profile =
        Profile { lang, color, trail, news, invitable, has_guest_games, passes, ..player.profile };

    let game = |id: Option<GameId>| id.map_or(Ok(None), |id| database.game(id));
    player.memory.kind = kind;
    player.memory.question = state.question.as_deref().and_then(Question::read);
    player.memory.last_game = game(state.last_game)?.map(|game| Box::new(PastGame::from(game)));
    let studied = game(state.study.map(|(id, _)| id))?.zip(state.study);
    player.memory.study = studied.map(|(game, study)| Box::new(Study::restore(study, game.record)));
    let replay = |(game, (_, at)): (RecordedGame, (GameId, usize))| Replay::new(game.into(), at);
    // The right to see another's try may have ended with the connection.
    let is_kept = |RecordedGame { summary, .. }: &RecordedGame| {
        summary.player == id || summary.stakes.challenge().is_none()
    };
    let replayed = game(state.replay.map(|(id, _)| id))?.filter(is_kept);
    player.memory.replay = replayed.zip(state.replay).map(replay).map(Box::new);
    player.router.activity = Activity::Away(Away(place));
    player.saved = Some(Box::new(Saved::of(&player)));
    Ok(Some(player))
}
