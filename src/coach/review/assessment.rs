//! What is kept of a review: the game's cost, and its mistakes.

use std::cmp::Reverse;

use super::judging::Judged;
use super::{Account, Memo, MoveReview, Tenths};
use crate::coach::probability::fixed_dealer;
use crate::coach::{Cancel, Reason, usual};
use crate::game::{Board, Dealer, Ending, Game, Kind, Move, Record};

/// On larger boards the coach has to estimate, and a review may run out of work before the last move.
const MAX_FAIR_CELLS: usize = 16 * 16;
const MAX_KEPT_MISTAKES: usize = 16;
const RANDOM_PLAYOUTS: u32 = 64;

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

/// A variant's name in snake case is its name in the data file and in the protocol.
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
#[cfg_attr(test, derive(ts_rs::TS))]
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
    let rest = Tenths::of(cost_of_the_rest(&game, account.to_go));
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
fn cost_of_the_rest(game: &Game, to_go: Tenths) -> f32 {
    let seen = game.seen();
    let extra_moves = match seen.board {
        _ if seen.ending() == Some(Ending::Won) => return 0.0,
        // A random walk nearly always ends in a lost hunt, which counts as a step for each cell.
        Board::Hunt(_) => seen.kind.cells() as f32,
        Board::Field(_) => {
            let dealer = &mut fixed_dealer();
            let playouts = (0..RANDOM_PLAYOUTS).map(|_| dig_at_random(game.clone(), dealer));
            playouts.sum::<f32>() / RANDOM_PLAYOUTS as f32
        }
    };
    (extra_moves - f64::from(to_go) as f32).max(0.0)
}

/// Digs to the end of the game. Returns the digs that this takes, less the usual score of each later
/// round.
fn dig_at_random(mut game: Game, dealer: &mut Dealer) -> f32 {
    let mut digs = 0.0;
    while !game.is_over() {
        let grid = game.seen().grid();
        for cell in dealer.draw(grid.cells().collect(), grid.area()) {
            // A cell that is open already is refused, for free.
            let Ok(played) = game.play(Move::Dig(cell)) else { continue };
            digs += 1.0;
            if played.finished_round.is_some() {
                digs -= usual::moves(game.seen());
                break;
            }
        }
    }
    digs
}
