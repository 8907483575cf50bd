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

/// The coach's [review](coach.md#reading-a-review) of a game. `usual`, `cost`, `luck` and `to_go`
/// are whole tenths, and `score + to_go = usual + cost - luck`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Review<'a> {
    #[serde(flatten)]
    kind: Kind,
    /// The game's id, or null if the record does not have the game.
    game_id: Option<GameId>,
    /// The name of the game's player, or null if that is you.
    whose: Option<&'a Name>,
    /// How the game ended.
    #[cfg_attr(test, schemars(extend("enum" = ["won", "lost", "abandoned"])))]
    result: &'static str,
    #[serde(flatten)]
    account: Account,
    /// How the coach came by `par`.
    par_kind: Par,
    /// How many moves were past the coach's budget.
    left_out: u32,
    /// Up to three moves to learn from, the costliest first.
    lessons: Vec<Lesson<'a>>,
    /// What the player did well.
    praise: &'a [Praise],
    /// Each round of a championship, or the one board of any other game.
    rounds: Vec<ReviewedRound>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Account {
    /// The player's digs or steps.
    score: u32,
    /// What following the coach's hints scores on this very board.
    par: u32,
    /// The coach's mean score on boards of this kind.
    usual: f64,
    /// The moves that the player's choices added on average.
    cost: f64,
    /// The moves that chance saved the player.
    luck: f64,
    /// The moves that the coach would still have needed. It is 0 for a game that was won.
    to_go: f64,
}

/// One board of a review. Its figures add up as the whole review's do.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ReviewedRound {
    #[serde(flatten)]
    account: Account,
    /// The moves that the coach has judged, in order.
    moves: Vec<ReviewedMove>,
}

/// One move of a review, with what it found and what the coach makes of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ReviewedMove {
    #[serde(flatten)]
    result: MoveResult,
    /// The direction of a step. Only a hunt has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    direction: Option<Direction>,
    /// The move's number in its round.
    number: u32,
    /// The move's number in the whole game.
    r#move: u32,
    /// A dig's chance of a treasure, or a step's chance of a guard.
    chance: f64,
    #[serde(flatten)]
    judgement: Judgement,
    /// The moves that the outcome saved, compared with what could be expected.
    luck: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Judgement {
    /// Whether the chance is exact. It is an estimate otherwise.
    exact: bool,
    /// Whether the move was a costly dig on a cell that was provably empty, or a step onto a
    /// certain guard.
    wasted: bool,
    /// The moves that this choice added on average.
    cost: f64,
    /// The coach's move, or null where the cost is small.
    better: Option<Move>,
    /// Why the coach's move was better, or null where the cost is small.
    reason: Option<Reason>,
}

/// One move, with the board on which it was made.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Lesson<'a> {
    /// The move's number in the whole game.
    r#move: u32,
    /// The game as it was before the move.
    game: Game<'a>,
    /// The move, and what the coach makes of it.
    choice: Choice,
}

// This mirrors the coach's `Reason` so that its chances are written by `decimal`, like all others.
/// Why the coach's move was better than the player's.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Reason {
    /// A number beside the dig already had all of its treasures.
    UsedUp {
        /// The number's cell.
        clue: Cell,
        /// The number.
        shows: u8,
    },
    /// The treasures of a number beside the dig were certain to lie in other cells.
    Elsewhere {
        /// The number's cell.
        clue: Cell,
        /// The number.
        shows: u8,
    },
    /// The dig was nearer to a number than any treasure is.
    TooNear {
        /// The number's cell.
        clue: Cell,
        /// The number.
        shows: u8,
    },
    /// The numbers together proved the cell empty.
    RuledOut,
    /// The better cell was much likelier to hold a treasure.
    Likelier,
    /// The better cell was much likelier to be a 0.
    Opening {
        /// The better cell's chance of being a 0.
        chance: f64,
    },
    /// The better cell was a corner, and much likelier to be a 0.
    Corner {
        /// The corner's chance of being a 0.
        chance: f64,
    },
    /// The better dig told more.
    Telling {
        /// About what share of the layouts the player's dig rules out.
        own: f64,
        /// About what share the better dig rules out.
        better: f64,
    },
    /// Only playing on from both digs shows the difference.
    Searched,
    /// The step was much riskier, with no life to spare. Such a step is the first lesson, whatever
    /// its `cost`.
    LastLife,
    /// The step went onto a certain guard.
    KnownGuard,
    /// The step was much riskier than the better one.
    Risky,
    /// The better step led towards a diamond.
    Towards {
        /// The diamond's number, from 1.
        diamond: u8,
    },
    /// The better step narrowed down where the diamonds are.
    Locating,
    /// The better step led nearer to no diamond, but around a risk.
    Detour,
}

/// A second try at a move, beside the move that was first made.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Comparison {
    /// The move's number in the whole game.
    r#move: u32,
    /// How the second try compares.
    change: Change,
    /// The move that was first made.
    was: Choice,
    /// The move of the second try.
    now: Choice,
}

/// A dig or a step, and what the coach makes of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
