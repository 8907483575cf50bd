//! All that a player can see at one moment. This and the events are all that a view is given.

mod tournament;

use std::sync::Arc;

pub use tournament::TournamentView;

use crate::command::{Glyphs, Keys, View};
use crate::game::{Kind, Seen, Variant};
use crate::hall::GameView;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::TopTen;
use crate::locale::Lang;
use crate::matches::race::{Overall, Phase, Standing, Standings};
use crate::matches::{Stakes, duel};
use crate::players::{Name, ResumeCode, Who};
use crate::view::terminal::TerminalState;

#[derive(Clone, Debug)]
pub struct ViewState {
    pub player: PlayerId,
    pub name: Name,
    pub has_key: bool,
    pub is_registered: bool,
    pub preferences: Preferences,
    pub activity: ActivityKind,
    pub board: Option<Arc<Seen>>,
    pub game_id: Option<GameId>,
    pub resume_code: Option<ResumeCode>,
    pub race: Option<RaceView>,
    /// If the board is a duel's, this is the opponent of the player from whose side it is seen.
    pub opponent: Option<Arc<Name>>,
    /// The duel that the player is in. A spectator has none.
    pub duel: Option<Arc<duel::View>>,
    pub tournament: Option<Arc<TournamentView>>,
    pub prompt: Prompt,
    /// The table that belongs beside the board. Only the screen view has one.
    pub top_ten: Option<TopTen>,
    /// How many spectators the player has. Only a screen or a WebSocket is woken by a change.
    pub watchers: usize,
}

/// The part of a [`ViewState`] that the player's activity decides.
pub struct ActivityView {
    pub kind: ActivityKind,
    pub game: Option<GameView>,
    pub resume_code: Option<ResumeCode>,
    pub race: Option<RaceView>,
    pub duel: Option<Arc<duel::View>>,
    pub tournament: Option<Arc<TournamentView>>,
    pub prompt: Prompt,
}

impl ActivityView {
    pub const MENU: Self = Self {
        kind: ActivityKind::Menu,
        game: None,
        resume_code: None,
        race: None,
        duel: None,
        tournament: None,
        prompt: Prompt::Menu,
    };
}

impl ViewState {
    pub fn new(who: &Who, preferences: Preferences, view: ActivityView) -> Self {
        let ActivityView { kind, mut game, resume_code, race, duel, tournament, prompt } = view;
        Self {
            player: who.id,
            name: who.name.clone(),
            has_key: false,
            is_registered: false,
            preferences,
            activity: kind,
            game_id: game.as_ref().and_then(|game| game.id),
            opponent: game.as_mut().and_then(|game| game.opponent.take()),
            board: game.map(|game| game.seen),
            resume_code,
            race,
            duel,
            tournament,
            prompt,
            top_ten: None,
            watchers: 0,
        }
    }

    /// Whether this is the host's desk, which is nobody's.
    pub fn is_desk(&self) -> bool {
        self.player == PlayerId::NOBODY
    }

    /// Whether the player is in a room that has standings, or follows one.
    pub fn is_in_room(&self) -> bool {
        self.race.is_some() || self.tournament.is_some()
    }

    pub fn may_run_room(&self) -> bool {
        self.race.as_ref().is_some_and(|race| race.may_run_room)
            || self.tournament.as_ref().is_some_and(|it| it.may_run_room)
    }

    pub fn at_the_menu(who: &Who, preferences: Preferences) -> Self {
        Self::new(who, preferences, ActivityView::MENU)
    }
}

/// How things are shown. The view belongs to the connection, and the other choices to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Preferences {
    pub lang: Lang,
    pub view: View,
    /// The view is fixed on a WebSocket, which carries only JSON.
    pub view_is_fixed: bool,
    pub options: Options,
}

/// What a player has chosen, apart from their language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub color: bool,
    pub keys: Keys,
    /// This is `None` while the terminal decides.
    pub glyphs: Option<Glyphs>,
    /// Whether a hunt shows its trail. This is `None` until the player has chosen.
    pub trail: Option<bool>,
    pub news: bool,
    pub watchable: bool,
    pub invitable: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            color: true,
            keys: Keys::default(),
            glyphs: None,
            trail: None,
            news: true,
            watchable: true,
            invitable: true,
        }
    }
}

impl Preferences {
    pub fn new(lang: Lang) -> Self {
        Self { lang, view: View::Plain, view_is_fixed: false, options: Options::default() }
    }

    /// Whether the player is sent only ASCII. Their own choice overrides what the terminal has told.
    pub fn is_ascii(self, terminal: TerminalState<'_>) -> bool {
        self.options.glyphs.map_or(terminal.has_only_ascii, |glyphs| glyphs == Glyphs::Ascii)
    }

    /// By default only the screen and the web page show the trail, since programs read the others.
    pub fn shows_trail(self) -> bool {
        self.options.trail.unwrap_or(self.view == View::Screen || self.view_is_fixed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum ActivityKind {
    /// You are at the menu.
    Menu,
    /// You play a game alone.
    Playing(Stakes),
    /// The game that you played alone has ended.
    Ended,
    /// You are in a race's room.
    Racing,
    /// You wait for a duel, play one, or have just ended one.
    Duelling,
    /// You are in a tournament, and have no duel to play or to watch.
    Competing,
    // The name is the watched player's, or `None` if a room is watched.
    /// You watch a player, a room, or another pair's duel in your tournament.
    Watching(Option<Name>),
    /// You have a replay open.
    Replaying { name: Name, at: usize, of: usize },
}

impl ActivityKind {
    /// Whether any board in sight is that of a game of the player's own.
    pub fn is_playing(&self) -> bool {
        matches!(self, Self::Playing(_) | Self::Racing | Self::Duelling)
    }
}

/// A race's standings, as one player sees them.
#[derive(Clone, Debug)]
pub struct RaceView {
    pub standings: Arc<Standings>,
    /// The viewer's id, or `None` if they are outside the room.
    pub own: Option<PlayerId>,
    pub is_opener: bool,
    /// Whether the viewer may run the room, as its opener or as the host.
    pub may_run_room: bool,
    pub is_result_removed: bool,
    /// How many rows of each list are shown, besides the player's own.
    pub row_limit: usize,
}

impl RaceView {
    /// The limits while a race runs, between races, and for the command `standings`.
    pub const LIVE_ROWS: usize = 10;
    pub const FINAL_ROWS: usize = 50;
    pub const ALL_ROWS: usize = usize::MAX;

    pub fn of_an_outsider(standings: Arc<Standings>, is_host: bool) -> Self {
        Self {
            standings,
            own: None,
            is_opener: false,
            may_run_room: is_host,
            is_result_removed: false,
            row_limit: Self::ALL_ROWS,
        }
    }

    pub fn place(&self) -> Option<usize> {
        self.standings.place(self.own?)
    }

    pub fn rows(&self, most: usize) -> impl Iterator<Item = (usize, &Standing)> {
        self.first_and_own(&self.standings.rows, |row| row.id, most)
    }

    /// The results of the previous race, which a lobby goes on showing.
    pub fn last_rows(&self, most: usize) -> impl Iterator<Item = (usize, &Standing)> {
        let rows = self.standings.last.as_ref().map_or(&[][..], |(_, rows)| rows);
        self.first_and_own(rows, |row| row.id, most)
    }

    pub fn overall_rows(&self, most: usize) -> impl Iterator<Item = (usize, &Overall)> {
        self.first_and_own(&self.standings.overall, |row| row.id, most)
    }

    /// The first `most` rows and the player's own, each with its place.
    fn first_and_own<'a, Row>(
        &self,
        rows: &'a [Row],
        id: fn(&Row) -> PlayerId,
        most: usize,
    ) -> impl Iterator<Item = (usize, &'a Row)> + use<'a, Row> {
        let own = self.own;
        (1..).zip(rows).filter(move |&(place, row)| place <= most || Some(id(row)) == own)
    }
}

/// What the session waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Menu,
    Dig,
    Step,
    Room {
        phase: Phase,
        may_run_room: bool,
    },
    /// The player waits for an opponent, for the opponent's dig, or for a rematch.
    Duel(duel::Phase),
    Tournament(Cue),
    Watching,
    Replaying,
    Size(Variant),
    Variant,
    Name,
    Again,
    Confirm,
    /// The session has ended, and waits for nothing.
    Closed,
}

/// What a tournament waits for from a player who is in no duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Start,
    Ready,
    Wait,
}

impl Prompt {
    pub fn for_a_move(kind: Kind) -> Self {
        match kind {
            Kind::Field(..) | Kind::Championship(_) | Kind::Duel(_) => Self::Dig,
            Kind::Hunt => Self::Step,
        }
    }

    pub fn is_to_move(self) -> bool {
        matches!(self, Self::Dig | Self::Step)
    }

    /// Whether `stop` leads to the menu.
    pub fn is_only_waiting(self) -> bool {
        matches!(self, Self::Watching | Self::Duel(duel::Phase::Waiting | duel::Phase::Over))
    }
}
