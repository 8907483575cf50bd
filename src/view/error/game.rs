//! Errors that concern a move that the game does not allow.

use crate::game::{Cell, Grid, MoveError};
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum GameError {
    NoGame,
    CellNeeded,
    OffBoard(Grid),
    AlreadyOpen(Cell),
    Edge,
    StepsOnly,
    DigsOnly,
    GameOver,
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
