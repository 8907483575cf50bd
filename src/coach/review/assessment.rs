//! What is kept of a review: the game's cost, and its mistakes.

use std::cmp::Reverse;

use super::judging::Judged;
use super::{Account, Memo, MoveReview, Tenths};

use crate::coach::{Cancel, Reason, usual};
use crate::game::{Board, Ending, Kind, ROUNDS, Record, Seen};

/// On larger boards the coach has to estimate, and a review may run out of work before the last move.
const MAX_FAIR_CELLS: usize = 16 * 16;
const MAX_KEPT_MISTAKES: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub cost: Tenths,
    /// The costliest come first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's number in the whole game.
    pub number: u32,
    pub kind: MistakeKind,
    pub cost: Tenths,
}

// A variant's name in snake case is its name in the data file and in the protocol.
/// A [kind of mistake](coach.md#kinds-of-mistake).
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    strum::Display,
    strum::EnumString,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MistakeKind {
    UsedUp,
    TooNear,
    RuledOut,
    Unlikely,
    NoOpening,
    Uninformative,
    Endgame,
    Risk,
    KnownGuard,
    WrongWay,
}

impl From<Reason> for MistakeKind {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::UsedUp { .. } => Self::UsedUp,
            Reason::TooNear { .. } => Self::TooNear,
            Reason::Elsewhere { .. } | Reason::RuledOut => Self::RuledOut,
            Reason::Likelier => Self::Unlikely,
            Reason::Opening { .. } | Reason::Corner { .. } => Self::NoOpening,
            Reason::Telling { .. } | Reason::Locating => Self::Uninformative,
            Reason::Searched => Self::Endgame,
            Reason::LastLife | Reason::Risky => Self::Risk,
            Reason::KnownGuard => Self::KnownGuard,
            Reason::Towards { .. } | Reason::Detour => Self::WrongWay,
        }
    }
}

/// Whether the coach judges such a game well enough for its cost to be kept.
pub fn is_fair(kind: Kind) -> bool {
    !kind.is_duel() && kind.setting().grid().area() <= MAX_FAIR_CELLS
}

/// Judges the moves of a game that goes on, so that the `memo` has them when it ends.
pub fn prejudge(record: &Record, memo: &Memo, cancel: &Cancel) -> Option<()> {
    Judged::replay(&record.deal, &record.moves, memo, cancel).map(drop)
}

/// Assesses the moves that a player has made unaided. If they do not win the game, the rest counts
/// as played at random, so that starting over never pays.
pub fn assess(unaided: &Record, memo: &Memo, cancel: &Cancel) -> Option<Assessment> {
    let (game, rounds) = Judged::replay(&unaided.deal, &unaided.moves, memo, cancel)?.finish()?;
    let account: Account = rounds.iter().map(|round| round.account).sum();
    let rest = Tenths::of(cost_of_the_rest(game.seen(), account.to_go));
    let moves = rounds.iter().flat_map(|round| &round.moves);
    let mut mistakes: Vec<Mistake> = moves.filter_map(mistake).collect();
    mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
    mistakes.truncate(MAX_KEPT_MISTAKES);
    Some(Assessment { cost: Tenths(account.cost.0 + rest.0), mistakes })
}

fn mistake(&MoveReview { number_in_game, choice, .. }: &MoveReview) -> Option<Mistake> {
    let kind = choice.better?.reason.into();
    Some(Mistake { number: number_in_game, kind, cost: Tenths::of(choice.cost) })
}

/// How many more moves random play needs to finish than the coach, which needs `to_go` on this board.
fn cost_of_the_rest(seen: &Seen, to_go: Tenths) -> f32 {
    let moves = match &seen.board {
        _ if seen.ending() == Some(Ending::Won) => return 0.0,
        // A random walk nearly always ends in a lost hunt, which counts as a step for each cell.
        Board::Hunt(_) => seen.kind.cells() as f32,
        Board::Field(field) => {
            let closed = field.tiles().iter().filter(|tile| tile.is_closed()).count();
            let later_rounds = seen.round.map_or(ROUNDS, |round| round.number) + 1..=ROUNDS;
            let cost_of_round = |number: u8| {
                let setting = seen.kind.setting_of_round(number);
                random_digs(setting.grid().area(), setting.treasures())
                    - usual::digs(field.variant(), setting)
            };
            random_digs(closed, field.left()) + later_rounds.map(cost_of_round).sum::<f32>()
        }
    };
    (moves - f64::from(to_go) as f32).max(0.0)
}

/// The mean place of the last treasure, if the closed cells are dug in a random order. No 0 opens any
/// of them for free: with that help, random digs do as well as a beginner's, and giving up would pay.
fn random_digs(closed: usize, treasures: u16) -> f32 {
    let treasures = f32::from(treasures);
    treasures * (closed + 1) as f32 / (treasures + 1.0)
}
