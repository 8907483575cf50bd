//! All that a player can see at one moment. This and the events are all that a view is given.

use std::sync::Arc;

use crate::command::View;
use crate::game::{Seen, Variant};
use crate::hall::GameView;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::TopTen;
use crate::locale::Lang;
use crate::matches::race::{Overall, Phase, Standing, Standings};
use crate::matches::{Stakes, duel};
use crate::players::{Name, ResumeCode, Who};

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
    /// In the duel that the board is of, whoever plays it.
    pub opponent: Option<Arc<Name>>,
    /// The player's own.
    pub duel: Option<Arc<duel::View>>,
    pub prompt: Prompt,
    /// The table that belongs beside the board. Only the screen view has one.
    pub top_ten: Option<TopTen>,
}

/// The part of a [`ViewState`] that the player's activity decides.
pub struct ActivityView {
    pub kind: ActivityKind,
    pub game: Option<GameView>,
    pub resume_code: Option<ResumeCode>,
    pub race: Option<RaceView>,
    pub duel: Option<Arc<duel::View>>,
    pub prompt: Prompt,
}

impl ActivityView {
    pub const MENU: Self = Self {
        kind: ActivityKind::Menu,
        game: None,
        resume_code: None,
        race: None,
        duel: None,
        prompt: Prompt::Menu,
    };
}

impl ViewState {
    pub fn new(who: &Who, preferences: Preferences, view: ActivityView) -> Self {
        let ActivityView { kind, mut game, resume_code, race, duel, prompt } = view;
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
            prompt,
            top_ten: None,
        }
    }

    pub fn at_the_menu(who: &Who, preferences: Preferences) -> Self {
        Self::new(who, preferences, ActivityView::MENU)
    }
}

/// The view is the connection's, and the rest are the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub lang: Lang,
    pub view: View,
    /// A WebSocket carries only JSON.
    pub view_is_fixed: bool,
    pub color: bool,
    /// `None` until the player has chosen.
    pub trail: Option<bool>,
    pub news: bool,
}

impl Preferences {
    pub fn new(lang: Lang) -> Self {
        Self { lang, view: View::Plain, view_is_fixed: false, color: true, trail: None, news: true }
    }

    /// Unasked, the trail is only for the screen and the page: programs read the other views.
    pub fn shows_trail(self) -> bool {
        self.trail.unwrap_or(self.view == View::Screen || self.view_is_fixed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ActivityKind {
    Menu,
    Playing(Stakes),
    Ended,
    Racing,
    Duelling,
    /// A player, or with `None` a race.
    Watching(Option<Name>),
    Replaying {
        name: Name,
        at: usize,
        of: usize,
    },
}

/// A race's standings, from one player's place.
#[derive(Clone, Debug)]
pub struct RaceView {
    pub standings: Arc<Standings>,
    /// `None` for somebody outside the room.
    pub own: Option<PlayerId>,
    pub is_opener: bool,
    /// As its opener, or as the host.
    pub may_run: bool,
    pub is_result_removed: bool,
    /// How many rows of each list are shown, besides the player's own.
    pub row_limit: usize,
}

impl RaceView {
    /// The rows that are sent while a race runs, and between races. `standings` shows them all.
    pub const LIVE_ROWS: usize = 10;
    pub const FINAL_ROWS: usize = 50;
    pub const ALL_ROWS: usize = usize::MAX;

    pub fn of_an_outsider(standings: Arc<Standings>, is_host: bool) -> Self {
        Self {
            standings,
            own: None,
            is_opener: false,
            may_run: is_host,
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

    /// Of the race before, in a lobby.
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
        let (own, placed) = (self.own, (1..).zip(rows));
        placed.filter(move |&(place, row)| place <= most || Some(id(row)) == own)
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
        may_run: bool,
    },
    /// For an opponent, for their dig, or for their yes to a rematch.
    Duel(duel::Phase),
    Watching,
    Replaying,
    Size(Variant),
    Variant,
    Name,
    Again,
    Confirm,
    /// Nothing: the session has ended.
    Closed,
}

impl Prompt {
    pub fn is_to_move(self) -> bool {
        matches!(self, Self::Dig | Self::Step)
    }

    /// Whether `stop` leads to the menu.
    pub fn is_only_waiting(self) -> bool {
        matches!(self, Self::Watching | Self::Duel(duel::Phase::Waiting | duel::Phase::Over))
    }
}
