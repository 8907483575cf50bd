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

/// A [duel](rules.md#duels), as one side sees it. Each side has a game with an id of its own, which
/// holds the digs of both. A spectator and a replay see the duel from one side too. Dig when
/// `to_move` is true. All that the opponent does comes as news.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Duel<'a> {
    /// The treasures of this side and of the opponent.
    found: [u16; 2],
    /// How many treasures win the duel.
    to_win: u16,
    /// The opponent's name.
    opponent: &'a str,
    /// Whose turn it is, or null once the duel has ended.
    turn: Option<Turn>,
    /// How the duel ended for this side, or null while it goes on.
    result: Option<Ending>,
    /// What only the two players are told. It is null for a spectator, and in a replay.
    room: Option<DuelRoom>,
}

/// The part of a duel that only its two players are told.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct DuelRoom {
    /// The code that the host's `wall` takes.
    code: RoomCode,
    /// Whether the duel changes ratings.
    rated: bool,
    /// The time that is left for this dig, or null once the duel has ended.
    seconds_left: Option<u64>,
    /// The opponent's player id. Outside a tournament, it is 0 for one of the server's bots.
    opponent_id: u64,
    /// The opponent's level if it is one of the server's bots, or null.
    bot: Option<Level>,
    /// Whether the opponent is connected.
    presence: Presence,
    /// What has decided the duel, or null while it goes on.
    cause: Option<Cause>,
    /// The duels that you and the opponent have each won in this room.
    wins: [u32; 2],
    /// Whether you and the opponent have each asked for another duel.
    rematch: [bool; 2],
}

/// A side of a duel. `yours` is the side from which the duel is seen.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Turn {
    Yours,
    Theirs,
}

/// A duel that waits for its second player.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Seeking<'a> {
    /// The duel's board, such as `duel 9 9 21`.
    table: game::Kind,
    /// The name of the player whom you have invited, or null if anybody may come.
    invited: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct ReviewedDuel {
    pub id: Option<GameId>,
    /// The game's player, unless that is the asker.
    pub whose: Option<Name>,
    pub review: coach::DuelReview,
}

/// The coach's review of a duel.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct DuelReview<'a> {
    #[serde(flatten)]
    kind: Kind,
    /// The game's id, or null if the record does not have the game.
    game_id: Option<GameId>,
    /// The name of the player from whose side the duel is seen, or null if that is you.
    whose: Option<&'a Name>,
    /// The treasures of this side and of the opponent at the end.
    found: [u16; 2],
    /// The digs of both sides that the coach has judged.
    digs: Vec<DuelDig>,
    /// How many digs were past the coach's budget.
    left_out: usize,
    /// The dig at which the duel turned, or null.
    turning: Option<DuelLesson<'a>>,
}

/// One dig in a duel's review.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct DuelDig {
    #[serde(flatten)]
    result: MoveResult,
    /// The dig's number in the duel.
    r#move: u32,
    /// The side that dug.
    turn: Turn,
    /// The chance that the cell had of holding a treasure.
    chance: f64,
    /// The reviewed side's chance to win, before the dig and after it.
    chance_to_win: [f64; 2],
}

/// One dig of a duel, with the board on which it was made.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DuelLesson<'a> {
    #[serde(flatten)]
    dig: DuelDig,
    /// The game as it was before the dig.
    game: Game<'a>,
    /// A clearly better cell, or null.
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
