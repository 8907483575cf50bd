//! The JSON form of a review, and of how a second try at a move compares.

use serde::Serialize;

use super::coach::{Move, decimal};
use super::game::{Game, Kind, MoveResult};
use super::values::serialize_as;
use crate::coach::{self, Change, MoveReview, Par, Praise, RoundReview};
use crate::game::{self, Cell, Direction, Ending};
use crate::ids::GameId;
use crate::players::Name;

serialize_as!(ReviewedGame => Review<'_>, coach::Lesson => Lesson<'_>, coach::Comparison => Comparison);

#[derive(Clone, Debug)]
pub struct ReviewedGame {
    pub kind: game::Kind,
    pub id: Option<GameId>,
    /// The game's player, unless that is the asker.
    pub whose: Option<Name>,
    pub review: coach::Review,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Review<'a> {
    #[serde(flatten)]
    kind: Kind,
    game_id: Option<GameId>,
    whose: Option<&'a Name>,
    #[cfg_attr(test, ts(type = r#""won" | "lost" | "abandoned""#))]
    result: &'static str,
    #[serde(flatten)]
    account: Account,
    par_kind: Par,
    left_out: u32,
    lessons: Vec<Lesson<'a>>,
    praise: &'a [Praise],
    rounds: Vec<ReviewedRound>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Account {
    score: u32,
    par: u32,
    usual: f64,
    cost: f64,
    luck: f64,
    to_go: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReviewedRound {
    #[serde(flatten)]
    account: Account,
    moves: Vec<ReviewedMove>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReviewedMove {
    #[serde(flatten)]
    result: MoveResult,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    direction: Option<Direction>,
    number: u32,
    r#move: u32,
    chance: f64,
    #[serde(flatten)]
    judgement: Judgement,
    luck: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Judgement {
    exact: bool,
    wasted: bool,
    cost: f64,
    better: Option<Move>,
    reason: Option<Reason>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson<'a> {
    r#move: u32,
    game: Game<'a>,
    choice: Choice,
}

// This mirrors the coach's `Reason` so that its chances are written by `decimal`, like all others.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Reason {
    UsedUp { clue: Cell, shows: u8 },
    Elsewhere { clue: Cell, shows: u8 },
    TooNear { clue: Cell, shows: u8 },
    RuledOut,
    Likelier,
    Opening { chance: f64 },
    Corner { chance: f64 },
    Telling { own: f64, better: f64 },
    Searched,
    LastLife,
    KnownGuard,
    Risky,
    Towards { diamond: u8 },
    Locating,
    Detour,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    r#move: u32,
    change: Change,
    was: Choice,
    now: Choice,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choice {
    #[serde(flatten)]
    play: Move,
    #[serde(flatten)]
    judgement: Judgement,
}

impl<'a> From<&'a ReviewedGame> for Review<'a> {
    fn from(ReviewedGame { kind, id, whose, review }: &'a ReviewedGame) -> Self {
        Self {
            kind: (*kind).into(),
            game_id: *id,
            whose: whose.as_ref(),
            result: Ending::or_abandoned(review.ending),
            account: review.account().into(),
            par_kind: review.par_kind,
            left_out: review.left_out(),
            lessons: review.lessons.iter().map(Lesson::from).collect(),
            praise: &review.praise,
            rounds: review.rounds.iter().map(ReviewedRound::from).collect(),
        }
    }
}

impl From<coach::Account> for Account {
    fn from(account: coach::Account) -> Self {
        let coach::Account { score, par, usual, cost, to_go } = account;
        let [usual, cost, luck, to_go] = [usual, cost, account.luck(), to_go].map(f64::from);
        Self { score, par, usual, cost, luck, to_go }
    }
}

impl From<&RoundReview> for ReviewedRound {
    fn from(round: &RoundReview) -> Self {
        let moves = round.moves.iter().map(ReviewedMove::from).collect();
        Self { account: round.account.into(), moves }
    }
}

impl From<&MoveReview> for ReviewedMove {
    fn from(review: &MoveReview) -> Self {
        let direction = match review.choice.play {
            game::Move::Dig(_) => None,
            game::Move::Step(direction) => Some(direction),
        };
        Self {
            result: MoveResult::from(&review.outcome),
            direction,
            number: review.number,
            r#move: review.number_in_game,
            chance: decimal(review.choice.chance),
            judgement: review.choice.into(),
            luck: hundredths(review.luck),
        }
    }
}

impl<'a> From<&'a coach::Lesson> for Lesson<'a> {
    fn from(lesson: &'a coach::Lesson) -> Self {
        let game = Game::new(&lesson.before, None, false, true);
        Self { r#move: lesson.number, game, choice: lesson.choice.into() }
    }
}

impl From<coach::Choice> for Choice {
    fn from(choice: coach::Choice) -> Self {
        Self { play: Move::new(choice.play, choice.chance), judgement: choice.into() }
    }
}

impl From<coach::Choice> for Judgement {
    fn from(choice: coach::Choice) -> Self {
        Self {
            exact: choice.exact,
            wasted: choice.is_wasted(),
            cost: hundredths(choice.cost),
            better: choice.better.map(|better| Move::new(better.play, better.chance)),
            reason: choice.better.map(|better| better.reason.into()),
        }
    }
}

impl From<coach::Reason> for Reason {
    fn from(reason: coach::Reason) -> Self {
        use coach::Reason as R;
        match reason {
            R::UsedUp { clue, shows } => Self::UsedUp { clue, shows },
            R::Elsewhere { clue, shows } => Self::Elsewhere { clue, shows },
            R::TooNear { clue, shows } => Self::TooNear { clue, shows },
            R::RuledOut => Self::RuledOut,
            R::Likelier => Self::Likelier,
            R::Opening { chance } => Self::Opening { chance: decimal(chance) },
            R::Corner { chance } => Self::Corner { chance: decimal(chance) },
            R::Telling { own, better } => {
                Self::Telling { own: decimal(own), better: decimal(better) }
            }
            R::Searched => Self::Searched,
            R::LastLife => Self::LastLife,
            R::KnownGuard => Self::KnownGuard,
            R::Risky => Self::Risky,
            R::Towards { diamond } => Self::Towards { diamond },
            R::Locating => Self::Locating,
            R::Detour => Self::Detour,
        }
    }
}

impl From<&coach::Comparison> for Comparison {
    fn from(comparison: &coach::Comparison) -> Self {
        let coach::Comparison { number, was, now } = *comparison;
        Self { r#move: number, change: comparison.change(), was: was.into(), now: now.into() }
    }
}

fn hundredths(moves: f32) -> f64 {
    // Adding 0 turns -0 into 0.
    (f64::from(moves) * 100.0).round() / 100.0 + 0.0
}
