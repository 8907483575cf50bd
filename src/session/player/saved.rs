//! A player as they lie on disk. [`State`] and its parts belong to the data file's format.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::command::{Glyphs, Keys};
use crate::game::Kind;
use crate::ids::GameId;
use crate::locale::Lang;
use crate::players::{KeyHash, Name, Who};
use crate::session::activity::{Activity, Away};
use crate::session::state::{
    Passes, PastGame, Place, Profile, Puzzle, Question, Replay, SavedStudy, Study,
};
use crate::store::{self, Database, PlayerRow, Text};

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
    /// The default is left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    keys: Option<Keys>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    glyphs: Option<Glyphs>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trail: Option<bool>,
    news: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    refuses_duels: bool,
    has_guest_games: bool,
    kind: Text<Kind>,
    place: Place,
    /// The question is stored as the command that raises it.
    question: Option<String>,
    last_game: Option<GameId>,
    /// The game that is being replayed, and the move that is shown.
    replay: Option<(GameId, usize)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    study: Option<SavedStudy>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<Puzzle>,
    #[serde(default, skip_serializing_if = "Passes::is_empty")]
    passes: Passes,
}

impl Saved {
    pub fn of(Player { profile, memory, router, .. }: &Player) -> Self {
        let state = State {
            lang: profile.lang.code().into(),
            color: profile.options.color,
            keys: Some(profile.options.keys).filter(|&keys| keys != Keys::default()),
            glyphs: profile.options.glyphs,
            trail: profile.options.trail,
            news: profile.options.news,
            refuses_duels: !profile.options.invitable,
            has_guest_games: profile.has_guest_games,
            kind: Text(memory.kind),
            place: router.place(),
            question: memory.question.as_ref().and_then(Question::written),
            last_game: memory.last_game.as_ref().and_then(|game| game.id),
            replay: memory.replay.as_deref().and_then(Replay::saved),
            study: memory.study.as_deref().and_then(Study::saved),
            puzzle: memory.study.as_ref().and_then(|study| study.puzzle),
            passes: profile.passes.clone(),
        };
        let (key, watchable) = (profile.key, profile.options.watchable);
        let is_registered = profile.member.is_some();
        Self { key, name: profile.who.name.clone(), watchable, is_registered, state }
    }

    pub fn row(&self, profile: &Profile) -> PlayerRow {
        let state = serde_json::to_string(&self.state).expect("it has no map and no float");
        let member = profile.member.as_deref().cloned();
        let Self { key, watchable, .. } = *self;
        PlayerRow { id: profile.who.id, key, name: self.name.clone(), watchable, member, state }
    }
}

/// Loads the player who has this key, with the connection and the address of `caller`. One who has
/// never logged in takes `lang`.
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
    player.profile = Profile { key: Some(key), member: member.map(Box::new), ..player.profile };
    player.profile.options.watchable = watchable;
    // A state that cannot be read costs the player a place, and not the key.
    let Ok(state) = serde_json::from_str::<State>(&state) else { return Ok(Some(player)) };
    let Player { profile, memory, .. } = &mut player;
    profile.lang = Lang::from_code(&state.lang).unwrap_or_default();
    profile.options.color = state.color;
    profile.options.keys = state.keys.unwrap_or_default();
    profile.options.glyphs = state.glyphs;
    profile.options.trail = state.trail;
    profile.options.news = state.news;
    profile.options.invitable = !state.refuses_duels;
    profile.has_guest_games = state.has_guest_games;
    profile.passes = state.passes;
    memory.kind = state.kind.0;
    memory.question = state.question.as_deref().and_then(Question::read);
    if let Some(game) = state.last_game {
        memory.last_game = database.game(game)?.map(|game| Box::new(PastGame::from(game)));
    }
    if let Some((game, second_try)) = state.study {
        let restore = |game| Study { puzzle: state.puzzle, ..Study::restore(second_try, game, id) };
        memory.study = database.game(game)?.map(restore).map(Box::new);
    }
    // The right to see another's try may have ended with the connection.
    if let Some((game, at)) = state.replay
        && let Some(game) = database.game(game)?
        && (game.summary.player == id || game.summary.stakes.shared_challenge().is_none())
    {
        memory.replay = Some(Box::new(Replay::new(game.into(), at)));
    }
    player.router.activity = Activity::Away(Away(state.place));
    player.saved = Some(Box::new(Saved::of(&player)));
    Ok(Some(player))
}
