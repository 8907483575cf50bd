//! Events of one game, whether it is played alone, in a race or in a duel.

use std::sync::Arc;

use serde::Serialize;

use crate::game::{Board, Cell, Deal, Distances, Ending, Kind, Outcome, Seen};
use crate::ids::GameId;
use crate::matches::Stakes;
use crate::players::ResumeCode;
use crate::view::protocol::{FinishedRound, GameStart};
use crate::view::text::{Describe, Placement, Tone, Writer, fact, say};

/// # A game
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum GameEvent {
    /// A game has begun, or you have come back to one.
    Started(GameStart),
    /// You are told how to get your game or your seat back after a dropped connection.
    ResumeCode {
        /// The code that `resume` takes.
        code: ResumeCode,
    },
    /// A cell was dug. The outcome is `treasure` or `empty`.
    Dig(Outcome),
    /// The hunter took a step. The outcome is `moved`, `diamond` or `caught`.
    Step {
        #[serde(flatten)]
        outcome: Outcome,
        /// This is `None` if the step has ended the hunt.
        #[serde(skip)]
        lives: Option<u8>,
    },
    /// The hunter has new distances. This follows each step of a line but the last, whose distances
    /// are in the message's `game`.
    Distances {
        /// The distance to each diamond, or null for one that is found.
        distances: Distances,
    },
    /// You have marked a cell, or taken its mark off.
    Mark {
        /// The cell's row.
        row: u8,
        /// The cell's column.
        col: u8,
        /// Whether the cell is now marked.
        marked: bool,
    },
    /// A round of a championship is won. The message's own `game` already has the next board.
    RoundWon {
        /// The finished board.
        game: FinishedRound,
    },
    /// Each view draws a board in its own way, so this has no text.
    #[serde(skip)]
    Board(Arc<Seen>),
    /// The whole game has ended.
    Finished {
        #[serde(skip)]
        kind: Kind,
        /// How it ended.
        result: Ending,
        /// The final score.
        score: u32,
    },
    /// You are told how to play this board again.
    SameBoard(Deal),
    /// The game is now in the record.
    GameId {
        /// The id that `replay game` and `review game` take.
        id: GameId,
    },
    /// The data file has refused the game.
    ResultNotStored,
    /// A yes to `confirm` would give up your ranked game.
    LeavingGame {
        /// What the game would count as in your average, or null.
        counts_as: Option<u32>,
    },
    /// You have left a solo game or a duel that has moves and can be reviewed. This follows `menu`.
    GivenUp {
        /// The game's id.
        id: GameId,
    },
    /// Your game is kept for your next `login`, since it is a try at a challenge or counts in your
    /// average. This comes with a `farewell`, also after `quit`.
    GameWaits,
    /// The game that you left has waited too long, and counts as given up. This comes at a login.
    GameExpired,
}

impl Describe for GameEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::Started(start) => out.started(start.kind, start.stakes, start.resumed),
            Self::ResumeCode { code } => fact!(out, "fact-resume-code", code),
            Self::Dig(outcome) => out.played(*outcome, None),
            Self::Step { outcome, lives } => out.played(*outcome, *lives),
            Self::Distances { distances } => out.distances(distances),
            Self::Mark { row, col, marked: true } => {
                say!(out, "move-marked", cell = Cell::new(*row, *col))
            }
            Self::Mark { row, col, marked: false } => {
                say!(out, "move-unmarked", cell = Cell::new(*row, *col))
            }
            Self::RoundWon { game } => {
                if let (Some(round), Board::Field(field)) = (game.seen.round, &game.seen.board) {
                    say!(out, "finished-round", number = round.number, digs = field.digs());
                }
            }
            Self::Board(_) => {}
            Self::Finished { kind, result, score } => out.finished(*kind, *result, *score),
            Self::SameBoard(deal) => fact!(out, "fact-same-board", deal),
            Self::GameId { id } => fact!(out, "fact-game-id", id = id.0),
            Self::ResultNotStored => say!(out, "event-result-not-stored"),
            Self::LeavingGame { counts_as } => {
                say!(out, "event-leaving-game");
                if let Some(score) = counts_as {
                    say!(out, "event-counts-as", score);
                }
            }
            Self::GivenUp { .. } => say!(out, "event-given-up"),
            Self::GameWaits => say!(out, "event-game-waits"),
            Self::GameExpired => say!(out, "event-game-expired"),
        }
    }

    fn tone(&self) -> Tone {
        match self {
            Self::Step { outcome: Outcome::Caught(_), .. } => Tone::Bad,
            Self::Step { outcome: Outcome::Diamond(..), .. } | Self::Dig(Outcome::Treasure(_)) => {
                Tone::Good
            }
            _ => Tone::Plain,
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::Board(_)
            | Self::Dig(Outcome::Empty(..))
            | Self::Step { outcome: Outcome::Moved(_), .. }
            | Self::Distances { .. }
            | Self::Mark { .. }
            | Self::ResumeCode { .. }
            | Self::Finished { kind: Kind::Duel(_), .. }
            | Self::SameBoard(_)
            | Self::GameId { .. }
            | Self::GivenUp { .. } => Placement::Drawn,
            Self::ResultNotStored => Placement::Result,
            Self::LeavingGame { .. } => Placement::Question,
            _ => Placement::Message,
        }
    }
}

impl GameEvent {
    pub fn started(kind: Kind, stakes: Stakes, resumed: bool) -> Self {
        Self::Started(GameStart { kind, stakes, resumed })
    }

    pub fn played(outcome: Outcome, lives: Option<u8>) -> Self {
        match outcome {
            Outcome::Treasure(_) | Outcome::Empty(..) => Self::Dig(outcome),
            Outcome::Moved(_) | Outcome::Diamond(..) | Outcome::Caught(_) => {
                Self::Step { outcome, lives }
            }
        }
    }

    pub fn marked(Cell { row, col }: Cell, marked: bool) -> Self {
        Self::Mark { row, col, marked }
    }
}
