//! The rules of the games. They know no IO and no clock, and of another player only a duel's digs.
//!
//! A [`Game`] is its [`Deal`] plus its [`Move`]s, so that one form serves play, resuming, replays,
//! races and reviews.
//!
//! ```
//! use treasured::game::{Cell, Deal, Ending, FieldLayout, Game, Move, Variant};
//!
//! let layout = FieldLayout::new(3, 3, vec![Cell::new(1, 1)])?;
//! let mut game = Game::new(Deal::Field(Variant::Dig, layout));
//! game.play(Move::Dig(Cell::new(0, 0)))?;
//! game.play(Move::Dig(Cell::new(1, 1)))?;
//! assert_eq!((game.seen().ending(), game.seen().score()), (Some(Ending::Won), 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod championship;
mod deal;
mod dealer;
mod duel;
mod field;
mod grid;
mod hunt;
mod kind;
mod notation;
mod seen;
#[cfg(test)]
mod tests;
mod trail;

use std::sync::Arc;

pub(crate) use championship::ROUNDS;
pub use championship::Round;
pub use deal::{Deal, FieldLayout, LayoutError};
pub(crate) use dealer::Dealer;
pub use duel::{Duel, Side};
use field::Buried;
pub use field::{Field, Tile};
pub use grid::{Cell, Direction, Grid, Setting, SettingError};
pub use hunt::{Distances, Hunt, HuntLayout};
pub(crate) use kind::Unit;
pub use kind::{Kind, Variant};
pub use notation::NotationError;
pub use seen::{Board, Ending, Seen};
pub(crate) use trail::{Note, Trail};

/// What counts towards the score. A mark is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    Dig(Cell),
    Step(Direction),
}

/// What a move met, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Treasure(Cell),
    /// With the number that the cell shows.
    Empty(Cell, u8),
    Moved(Cell),
    /// With the diamond's number, from 1.
    Diamond(Cell, u8),
    Caught(Cell),
}

impl Outcome {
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

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    pub outcome: Outcome,
    /// The board that this dig finished, when a championship has gone on to its next.
    pub finished_round: Option<Seen>,
}

/// Why a move was refused. It has cost nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    #[error("that cell is off the board")]
    OffBoard(Grid),
    #[error("{0} is open already")]
    AlreadyOpen(Cell),
    #[error("that step would leave the board")]
    Edge,
    #[error("a hunt is played by steps")]
    StepsOnly,
    #[error("this game is played by digs")]
    DigsOnly,
    #[error("the game is over")]
    Over,
}

/// A game in its smallest form, for keeping.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub deal: Deal,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    hidden: Hidden,
    /// A move copies it only if somebody still holds the last.
    seen: Arc<Seen>,
}

#[derive(Clone, Debug)]
enum Hidden {
    Field(Buried),
    Hunt(HuntLayout),
}

impl Game {
    pub fn new(deal: Deal) -> Self {
        let kind = deal.kind();
        let (hidden, board) = lay_out(&deal, 0);
        let round = kind.has_rounds().then_some(Round::FIRST);
        let duel = deal.first_to_dig().map(|first| Box::new(Duel::new(kind.setting(), first)));
        Self {
            record: Record { deal, moves: Vec::new() },
            hidden,
            seen: Arc::new(Seen { kind, board, round, duel }),
        }
    }

    /// The game that `deal` has become after `moves`.
    pub fn replay(deal: Deal, moves: &[Move]) -> Result<Self, MoveError> {
        let mut game = Self::new(deal);
        for &next in moves {
            game.play(next)?;
        }
        Ok(game)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// All that the player, spectators and the coach may know.
    pub fn seen(&self) -> &Seen {
        &self.seen
    }

    pub(crate) fn shared(&self) -> Arc<Seen> {
        self.seen.clone()
    }

    /// As [`seen`](Self::seen), but a hunt or a duel that has ended shows what was hidden.
    pub fn disclosed(&self) -> Seen {
        if self.is_over() { self.laid_bare() } else { self.seen().clone() }
    }

    /// With all that is still hidden on this board. It is for a game that can never go on.
    pub(crate) fn laid_bare(&self) -> Seen {
        let mut seen = self.seen().clone();
        match (&mut seen.board, &self.hidden) {
            (Board::Hunt(hunt), Hidden::Hunt(layout)) => hunt.set_layout(Some(*layout)),
            (Board::Field(field), Hidden::Field(buried)) if field.left() > 0 => {
                field.set_missed(Some(buried))
            }
            _ => {}
        }
        seen
    }

    pub fn is_over(&self) -> bool {
        self.seen.ending().is_some()
    }

    pub fn play(&mut self, next: Move) -> Result<Played, MoveError> {
        if self.is_over() {
            return Err(MoveError::Over);
        }
        let Seen { board, duel, .. } = Arc::make_mut(&mut self.seen);
        let outcome = match (next, board, &self.hidden) {
            (Move::Dig(cell), Board::Field(field), Hidden::Field(buried)) => {
                field.dig(cell, buried)
            }
            (Move::Step(to), Board::Hunt(hunt), Hidden::Hunt(layout)) => hunt.step(to, layout),
            (Move::Dig(_), ..) => Err(MoveError::StepsOnly),
            (Move::Step(_), ..) => Err(MoveError::DigsOnly),
        }?;
        duel.iter_mut().for_each(|duel| duel.follow(outcome));
        self.record.moves.push(next);
        Ok(Played { outcome, finished_round: self.next_round() })
    }

    /// Sets or lifts a mark, and tells whether the cell is marked now.
    pub fn toggle_mark(&mut self, cell: Cell) -> Result<bool, MoveError> {
        if self.is_over() {
            return Err(MoveError::Over);
        }
        match &mut Arc::make_mut(&mut self.seen).board {
            Board::Field(field) => field.toggle_mark(cell),
            Board::Hunt(_) => Err(MoveError::StepsOnly),
        }
    }

    /// Ends a duel before anybody has the majority.
    pub(crate) fn concede(&mut self, side: Side) {
        Arc::make_mut(&mut self.seen).duel.iter_mut().for_each(|duel| duel.concede(side));
    }

    pub(crate) fn marks(&self) -> Vec<Cell> {
        let Board::Field(field) = &self.seen.board else { return Vec::new() };
        field.grid().cells().filter(|&cell| field.tile(cell) == Some(Tile::Marked)).collect()
    }

    /// Deals a championship's next board if this one is done, and returns the one that it replaces.
    fn next_round(&mut self) -> Option<Seen> {
        let round = self.seen.round.filter(|round| round.number < ROUNDS)?;
        if !matches!(&self.seen.board, Board::Field(field) if field.left() == 0) {
            return None;
        }
        let (hidden, board) = lay_out(&self.record.deal, round.number);
        let round = Some(round.next(self.seen.score() - round.earlier_digs));
        let next = Seen { kind: self.seen.kind, board, round, duel: None };
        self.hidden = hidden;
        Some(std::mem::replace(Arc::make_mut(&mut self.seen), next))
    }
}

/// The board that `deal` puts down after `rounds_done` others.
fn lay_out(deal: &Deal, rounds_done: u8) -> (Hidden, Board) {
    let field = |variant: Variant, setting: Setting, buried: Buried| {
        (Hidden::Field(buried), Board::Field(Field::new(variant, setting)))
    };
    let hunt = |layout: HuntLayout| (Hidden::Hunt(layout), Board::Hunt(Hunt::new(&layout)));
    match *deal {
        Deal::Seeded(kind, seed) => {
            let dealer = &mut Dealer::new(seed, rounds_done.into());
            let (variant, setting) = match kind {
                Kind::Field(variant, setting) => (variant, setting),
                Kind::Duel(setting) => (Variant::Dig, setting),
                Kind::Championship(variant) => {
                    (variant, championship::rounds(variant)[usize::from(rounds_done)])
                }
                Kind::Hunt => return hunt(HuntLayout::deal(dealer)),
            };
            field(variant, setting, Buried::deal(variant, setting, dealer))
        }
        Deal::Field(variant, ref layout) => {
            let setting = layout.setting();
            field(variant, setting, Buried::new(variant, setting.grid(), layout.treasures()))
        }
        Deal::SecondToDig(setting, seed) => lay_out(&Deal::Seeded(Kind::Duel(setting), seed), 0),
        Deal::Hunt(layout) => hunt(layout),
    }
}
