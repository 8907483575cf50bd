//! Errors that concern a move that the game does not allow.

use crate::game::{Cell, Grid, MoveError};
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum GameError {
    /// You have no game to make the move in.
    NoGame,
    /// The game takes a dig, and the line is no row and column.
    CellNeeded,
    /// The cell is off the board.
    OffBoard(Grid),
    /// The cell is already open.
    AlreadyOpen(Cell),
    /// The step would cross the board's edge.
    Edge,
    /// A hunt takes steps, and no cells.
    StepsOnly,
    /// The game takes digs, and no steps.
    DigsOnly,
    /// Your game has ended.
    GameOver,
    /// `resume` finds no game with that code. The try counts as 20 commands towards the rate.
    WrongCode,
}

impl Describe for GameError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::NoGame => say!(out, "error-no-game"),
            Self::CellNeeded | Self::DigsOnly => say!(out, "error-cell-needed"),
            Self::OffBoard(grid) => out.off_board(*grid),
            Self::AlreadyOpen(cell) => say!(out, "error-already-open", cell),
            Self::Edge => say!(out, "error-edge"),
            Self::StepsOnly => say!(out, "error-steps-only"),
            Self::GameOver => say!(out, "error-game-over"),
            Self::WrongCode => say!(out, "error-wrong-code"),
        }
    }
}

impl From<MoveError> for GameError {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::OffBoard(grid) => Self::OffBoard(grid),
            MoveError::AlreadyOpen(cell) => Self::AlreadyOpen(cell),
            MoveError::Edge => Self::Edge,
            MoveError::StepsOnly => Self::StepsOnly,
            MoveError::DigsOnly => Self::DigsOnly,
            MoveError::Over => Self::GameOver,
        }
    }
}
