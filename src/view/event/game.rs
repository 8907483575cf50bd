//! Events of one game, whether it is played alone, in a race or in a duel.

use std::sync::Arc;

use serde::Serialize;

use crate::game::{Board, Cell, Deal, Distances, Ending, Kind, Outcome, Seen};
use crate::ids::GameId;
use crate::matches::Stakes;
use crate::players::ResumeCode;
use crate::view::protocol::{FinishedRound, GameStart};
use crate::view::text::{Describe, Placement, Tone, Writer, fact, say};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum GameEvent {
    Started(GameStart),
    ResumeCode {
        code: ResumeCode,
    },
    Dig(Outcome),
    Step {
        #[serde(flatten)]
        outcome: Outcome,
        /// This is `None` if the step has ended the hunt.
        #[serde(skip)]
        lives: Option<u8>,
    },
    /// Follows each step of a line but the last, which is followed by the board.
    Distances {
        distances: Distances,
    },
    Mark {
        row: u8,
        col: u8,
        marked: bool,
    },
    /// Shows a championship's finished board before the next one.
    RoundWon {
        game: FinishedRound,
    },
    /// Each view draws a board in its own way, so this has no text.
    #[serde(skip)]
    Board(Arc<Seen>),
    Finished {
        #[serde(skip)]
        kind: Kind,
        result: Ending,
        score: u32,
    },
    SameBoard(Deal),
    /// The game is in the record under this id.
    GameId {
        id: GameId,
    },
    ResultNotStored,
    /// Warns that the game would be given up, and enter the player's average as `counts_as`.
    LeavingGame {
        counts_as: Option<u32>,
    },
    /// The player has left this game for the menu, and may review it.
    GivenUp {
        id: GameId,
    },
    GameWaits,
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
