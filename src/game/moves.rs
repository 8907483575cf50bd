//! A move, and what can come of it.

use super::{Cell, Direction, Grid};

/// A player's action that counts towards the score. Marking a cell is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Opens a cell, in dig, hotcold or a duel.
    Dig(Cell),
    /// Walks one cell, in a hunt.
    Step(Direction),
}

impl Move {
    /// The command that makes this move: `dig 3,4` or `up`.
    pub(crate) fn command(self) -> String {
        match self {
            Self::Dig(cell) => format!("dig {cell}"),
            Self::Step(direction) => direction.as_str().into(),
        }
    }
}

/// What a move met, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The dig found a treasure.
    Treasure(Cell),
    /// The dig found no treasure, and the cell shows this number.
    Empty(Cell, u8),
    /// The step led to a cell with nothing in it.
    Moved(Cell),
    /// The step collected the diamond with this number, counted from 1.
    Diamond(Cell, u8),
    /// The step met a guard, who sent the hunter back to the start.
    Caught(Cell),
}

impl Outcome {
    /// The cell that was dug or stepped on.
    pub fn cell(self) -> Cell {
        let (Self::Treasure(cell)
        | Self::Empty(cell, _)
        | Self::Moved(cell)
        | Self::Diamond(cell, _)
        | Self::Caught(cell)) = self;
        cell
    }

    pub(crate) fn clue(self) -> Option<u8> {
        if let Self::Empty(_, clue) = self { Some(clue) } else { None }
    }

    /// The outcome's name in lower case, such as `treasure`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Treasure(_) => "treasure",
            Self::Empty(..) => "empty",
            Self::Moved(_) => "moved",
            Self::Diamond(..) => "diamond",
            Self::Caught(_) => "caught",
        }
    }
}

/// Why a move was refused. It has cost nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell is not on this grid.
    #[error("that cell is off the board")]
    OffBoard(Grid),
    /// This cell has been opened before.
    #[error("{0} is open already")]
    AlreadyOpen(Cell),
    /// The step would leave the board.
    #[error("that step would leave the board")]
    Edge,
    /// A dig or a mark was tried in a hunt.
    #[error("a hunt is played by steps")]
    StepsOnly,
    /// A step was tried outside a hunt.
    #[error("this game is played by digs")]
    DigsOnly,
    /// The game has ended.
    #[error("the game is over")]
    Over,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The player found everything, or won the duel.
    Won,
    /// The hunter ran out of lives or steps, or the duel was not won.
    Lost,
}

impl Ending {
    /// Returns `won` or `lost`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    /// Names the result of a game that can never go on, which was abandoned if it has no ending.
    pub(crate) fn or_abandoned(ending: Option<Self>) -> &'static str {
        ending.map_or("abandoned", Self::as_str)
    }
}
