//! The rules of the games, with no IO and no clock.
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

#![warn(missing_docs)]

mod championship;
mod deal;
mod dealer;
mod duel;
mod field;
mod grid;
mod hunt;
mod kind;
mod layout;
mod moves;
mod notation;
mod seen;
#[cfg(test)]
mod tests;
mod variant;

use std::sync::Arc;

pub(crate) use championship::ROUNDS;
pub use championship::Round;
pub use deal::Deal;
pub(crate) use dealer::Dealer;
pub use duel::{Duel, Side};
use field::Solution;
pub use field::{Field, Tile};
pub use grid::{Cell, Direction, Grid, Setting, SettingError};
pub use hunt::{Distances, Hunt, HuntLayout};
pub(crate) use hunt::{Note, Trail};
pub use kind::Kind;
pub(crate) use kind::{RankedBy, Unit};
pub use layout::{FieldLayout, LayoutError};
pub use moves::{Ending, Move, MoveError, Outcome};
pub use notation::NotationError;
pub use seen::{Board, Seen};
pub use variant::Variant;

/// The result of a move that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// What the move met.
    pub outcome: Outcome,
    /// The board that this dig finished, when a championship has gone on to its next.
    pub finished_round: Option<Seen>,
}

/// All that has to be stored of a game. [`Game::replay`] rebuilds the game from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// What decided the layout.
    pub deal: Deal,
    /// The accepted moves, in their order.
    pub moves: Vec<Move>,
}

/// A game in play or finished, with both what is hidden and what the player has seen.
#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    hidden: Hidden,
    /// Views share this, so a move copies it only if one of them still holds the old state.
    seen: Arc<Seen>,
}

#[derive(Clone, Debug)]
enum Hidden {
    Field(Solution),
    Hunt(HuntLayout),
}

impl Game {
    /// Lays out the first board of `deal`.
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

    /// Plays `moves` on a new game of `deal`. Fails at the first move that is refused.
    pub fn replay(deal: Deal, moves: &[Move]) -> Result<Self, MoveError> {
        let mut game = Self::new(deal);
        for &next in moves {
            game.play(next)?;
        }
        Ok(game)
    }

    /// The deal and the moves so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// All that the player, spectators and the coach may know.
    pub fn seen(&self) -> &Seen {
        &self.seen
    }

    /// As [`seen`](Self::seen), for keeping beyond the next move.
    pub(crate) fn shared(&self) -> Arc<Seen> {
        self.seen.clone()
    }

    /// As [`seen`](Self::seen), but a hunt or a duel that has ended shows what was hidden.
    pub fn disclosed(&self) -> Seen {
        if self.is_over() { self.fully_revealed() } else { self.seen().clone() }
    }

    /// As [`seen`](Self::seen), with all that is still hidden on this board. Only a game that can
    /// never go on may be shown this way.
    pub(crate) fn fully_revealed(&self) -> Seen {
        let mut seen = self.seen().clone();
        match (&mut seen.board, &self.hidden) {
            (Board::Hunt(hunt), Hidden::Hunt(layout)) => hunt.set_layout(Some(*layout)),
            (Board::Field(field), Hidden::Field(solution)) if field.left() > 0 => {
                field.set_missed(Some(solution))
            }
            _ => {}
        }
        seen
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.seen.ending().is_some()
    }

    /// Makes a move. In a duel it is that of the side whose turn it is. A refused move changes
    /// nothing.
    pub fn play(&mut self, next: Move) -> Result<Played, MoveError> {
        if self.is_over() {
            return Err(MoveError::Over);
        }
        let Seen { board, duel, .. } = Arc::make_mut(&mut self.seen);
        let outcome = match (next, board, &self.hidden) {
            (Move::Dig(cell), Board::Field(field), Hidden::Field(solution)) => {
                field.dig(cell, solution)
            }
            (Move::Step(to), Board::Hunt(hunt), Hidden::Hunt(layout)) => hunt.step(to, layout),
            (Move::Dig(_), ..) => Err(MoveError::StepsOnly),
            (Move::Step(_), ..) => Err(MoveError::DigsOnly),
        }?;
        if let Some(duel) = duel {
            duel.record_dig(outcome);
        }
        self.record.moves.push(next);
        Ok(Played { outcome, finished_round: self.next_round() })
    }

    /// Sets or lifts a mark on a closed cell, and returns whether the cell is marked now.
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
        if let Some(duel) = &mut Arc::make_mut(&mut self.seen).duel {
            duel.concede(side);
        }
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

/// Lays out the board that `deal` has after `rounds_done` earlier ones.
fn lay_out(deal: &Deal, rounds_done: u8) -> (Hidden, Board) {
    let field = |variant: Variant, setting: Setting, solution: Solution| {
        (Hidden::Field(solution), Board::Field(Field::new(variant, setting)))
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
            field(variant, setting, Solution::deal(variant, setting, dealer))
        }
        Deal::Field(variant, ref layout) => {
            let setting = layout.setting();
            field(variant, setting, Solution::new(variant, setting.grid(), layout.treasures()))
        }
        Deal::SecondToDig(setting, seed) => lay_out(&Deal::Seeded(Kind::Duel(setting), seed), 0),
        Deal::Hunt(layout) => hunt(layout),
    }
}
