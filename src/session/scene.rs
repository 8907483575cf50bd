//! All that a player can see at one moment, for redraws and browsers.

use std::sync::Arc;

use super::watching::Watching;
use super::{Activity, Preferences, Question, Session};
use crate::command::View;
use crate::game::{Board, Kind, Seen, Variant};
use crate::hall::ResumeCode;
use crate::hall::race::{Phase, Standing, Standings};
use crate::leaderboard::{Name, TopTen};

#[derive(Clone, Debug)]
pub struct Scene {
    pub name: Name,
    pub stage: Stage,
    pub board: Option<Seen>,
    pub resume_code: Option<ResumeCode>,
    pub race: Option<RaceView>,
    pub prompt: Prompt,
    pub preferences: Preferences,
    /// The table that belongs beside the board. Only the screen view has one.
    pub top_ten: Option<TopTen>,
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    Menu,
    Playing {
        ranked: bool,
    },
    Ended,
    Racing,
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
    pub own: Option<u64>,
    pub is_opener: bool,
}

impl RaceView {
    pub fn place(&self) -> Option<usize> {
        self.standings.place(self.own?)
    }

    /// The first `most` rows and the player's own, each with its place.
    pub fn rows(&self, most: usize) -> impl Iterator<Item = (usize, &Standing)> {
        let own = self.place().filter(|&place| place > most);
        let rows = &self.standings.rows;
        (1..=most.min(rows.len())).chain(own).map(|place| (place, &rows[place - 1]))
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
        is_opener: bool,
    },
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

impl Session {
    pub fn scene(&self) -> Scene {
        let (mut stage, mut board) = match &self.activity {
            Activity::Menu => (Stage::Menu, None),
            Activity::Playing(_) => {
                let play = self.seat.with_play(|play| (play.ranked, play.game.seen().clone()));
                play.map_or((Stage::Menu, None), |(ranked, seen)| {
                    (Stage::Playing { ranked }, Some(seen))
                })
            }
            Activity::Ended(seen) => (Stage::Ended, Some(Seen::clone(seen))),
            Activity::Racing(racing) if racing.ticket.is_none() => (Stage::Watching(None), None),
            Activity::Racing(racing) => (Stage::Racing, racing.board()),
            Activity::Watching(Watching { glimpse, .. }) => {
                (Stage::Watching(Some(glimpse.name.clone())), glimpse.seen.clone())
            }
        };
        if let Some(replay) = &self.replay {
            (stage, board) = (replay.stage(), Some(replay.board()));
        }
        Scene {
            name: self.who.name.clone(),
            stage,
            board,
            resume_code: self.resume_code(),
            race: self.racing().map(|racing| racing.view()),
            prompt: self.prompt(),
            preferences: self.preferences,
            top_ten: self.top_ten(),
        }
    }

    fn top_ten(&self) -> Option<TopTen> {
        let on_screen = self.table_in_view().filter(|_| self.preferences.view == View::Screen);
        on_screen.map(|kind| self.hall.leaderboard.top_ten(kind))
    }

    pub(super) fn table_in_view(&self) -> Option<Kind> {
        matches!(self.activity, Activity::Playing(_) | Activity::Ended(_)).then_some(self.kind)
    }

    pub(super) fn resume_code(&self) -> Option<ResumeCode> {
        match &self.activity {
            Activity::Playing(code) => Some(*code),
            Activity::Racing(racing) => racing.ticket.map(|ticket| ticket.code),
            _ => None,
        }
    }

    pub fn prompt(&self) -> Prompt {
        let to_move = if self.kind == Kind::Hunt { Prompt::Step } else { Prompt::Dig };
        match (&self.question, &self.activity) {
            _ if self.farewell.is_some() => Prompt::Closed,
            (Some(Question::Size(variant)), _) => Prompt::Size(*variant),
            (Some(Question::Variant), _) => Prompt::Variant,
            (Some(Question::Name(_)), _) => Prompt::Name,
            (Some(Question::Confirm(_)), _) => Prompt::Confirm,
            _ if self.replay.is_some() => Prompt::Replaying,
            (_, Activity::Menu) => Prompt::Menu,
            (_, Activity::Playing(_)) => to_move,
            (_, Activity::Ended(_)) => Prompt::Again,
            (_, Activity::Watching(_)) => Prompt::Watching,
            (_, Activity::Racing(racing)) if racing.ticket.is_none() => Prompt::Watching,
            (_, Activity::Racing(racing)) if racing.is_to_move => to_move,
            (_, Activity::Racing(racing)) => {
                let view = racing.view();
                Prompt::Room { phase: view.standings.phase, is_opener: view.is_opener }
            }
        }
    }
}

/// `None` also once a hunt has ended.
pub(super) fn lives(seen: &Seen) -> Option<u8> {
    let Board::Hunt(hunt) = &seen.board else { return None };
    seen.ending().is_none().then(|| hunt.lives())
}
