//! The JSON form of a duel, of the wait for one, and of its review.

use serde::Serialize;

use super::coach::decimal;
use super::game::{Game, Kind, MoveResult};
use super::values::serialize_as;
use crate::coach::{self, Level};
use crate::game::{self, Cell, Ending, Side};
use crate::ids::GameId;
use crate::matches::Presence;
use crate::matches::duel::{Cause, Phase, View};
use crate::players::Name;
use crate::players::RoomCode;
use crate::view::state::ViewState;

serialize_as!(ReviewedDuel => DuelReview<'_>, coach::DuelLesson => DuelLesson<'_>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Duel<'a> {
    found: [u16; 2],
    to_win: u16,
    opponent: &'a str,
    turn: Option<Turn>,
    result: Option<Ending>,
    /// The room is null for a spectator, and in a replay.
    room: Option<DuelRoom>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DuelRoom {
    code: RoomCode,
    rated: bool,
    seconds_left: Option<u64>,
    opponent_id: u64,
    bot: Option<Level>,
    presence: Presence,
    cause: Option<Cause>,
    wins: [u32; 2],
    rematch: [bool; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Turn {
    Yours,
    Theirs,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seeking<'a> {
    table: game::Kind,
    invited: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct ReviewedDuel {
    pub id: Option<GameId>,
    /// The game's player, unless that is the asker.
    pub whose: Option<Name>,
    pub review: coach::DuelReview,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DuelReview<'a> {
    #[serde(flatten)]
    kind: Kind,
    game_id: Option<GameId>,
    whose: Option<&'a Name>,
    found: [u16; 2],
    digs: Vec<DuelDig>,
    left_out: usize,
    turning: Option<DuelLesson<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DuelDig {
    #[serde(flatten)]
    result: MoveResult,
    r#move: u32,
    turn: Turn,
    chance: f64,
    chance_to_win: [f64; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DuelLesson<'a> {
    #[serde(flatten)]
    dig: DuelDig,
    game: Game<'a>,
    better: Option<Cell>,
}

impl<'a> Duel<'a> {
    pub fn of(view_state: &'a ViewState) -> Option<Self> {
        let seen = view_state.board.as_deref()?;
        let duel = seen.duel()?;
        Some(Self {
            found: duel.found(),
            to_win: duel.to_win(),
            opponent: view_state.opponent.as_deref()?.as_str(),
            turn: duel.turn().map(Turn::from),
            result: seen.ending(),
            room: view_state.duel.as_deref().and_then(DuelRoom::of),
        })
    }
}

impl DuelRoom {
    fn of(View { code, phase, own, other, is_rated, time_left, cause, .. }: &View) -> Option<Self> {
        other.as_ref().map(|other| Self {
            code: *code,
            rated: *is_rated,
            seconds_left: (*phase == Phase::Running).then_some(time_left.as_secs()),
            opponent_id: other.id().0,
            bot: other.seat.bot,
            presence: other.seat.presence(),
            cause: *cause,
            wins: [own.wins, other.wins],
            rematch: [own.wants_rematch, other.wants_rematch],
        })
    }
}

impl<'a> Seeking<'a> {
    pub fn of(view_state: &'a ViewState) -> Option<Self> {
        let view = view_state.duel.as_deref().filter(|view| view.phase == Phase::Waiting)?;
        let invited = view.invited.as_ref().map(|(_, name)| name.as_str());
        Some(Self { table: view.kind, invited })
    }
}

impl From<Side> for Turn {
    fn from(side: Side) -> Self {
        match side {
            Side::Own => Self::Yours,
            Side::Other => Self::Theirs,
        }
    }
}

impl<'a> From<&'a ReviewedDuel> for DuelReview<'a> {
    fn from(ReviewedDuel { id, whose, review }: &'a ReviewedDuel) -> Self {
        Self {
            kind: review.kind.into(),
            game_id: *id,
            whose: whose.as_ref(),
            found: review.found,
            digs: review.digs.iter().copied().map(DuelDig::from).collect(),
            left_out: review.left_out,
            turning: review.turning.as_ref().map(DuelLesson::from),
        }
    }
}

impl From<coach::DuelDig> for DuelDig {
    fn from(dig: coach::DuelDig) -> Self {
        Self {
            result: MoveResult::from(&dig.outcome),
            r#move: dig.number,
            turn: dig.side.into(),
            chance: decimal(dig.chance),
            chance_to_win: dig.wins.map(decimal),
        }
    }
}

impl<'a> From<&'a coach::DuelLesson> for DuelLesson<'a> {
    fn from(coach::DuelLesson { dig, before, better }: &'a coach::DuelLesson) -> Self {
        Self { dig: (*dig).into(), game: Game::new(before, None, false, false), better: *better }
    }
}
