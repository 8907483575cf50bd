//! What a player can see of a game. Nothing hidden can be reached from here.

use super::{Cell, Duel, Ending, Field, Grid, Hunt, Kind, Move, Round};

/// The visible state of a game, which is all that the player, spectators and the coach get.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seen {
    /// Which game this is.
    pub kind: Kind,
    /// The board in play.
    pub board: Board,
    /// How far a championship has come. Other games have no rounds.
    pub round: Option<Round>,
    pub(super) duel: Option<Box<Duel>>,
}

/// The visible state of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Board {
    /// A board of dig, hotcold or a duel.
    Field(Field),
    /// The board of a hunt.
    Hunt(Hunt),
}

impl Seen {
    /// The size of the board in play.
    pub fn grid(&self) -> Grid {
        match &self.board {
            Board::Field(field) => field.grid(),
            Board::Hunt(_) => Hunt::GRID,
        }
    }

    /// The score and the turn, if this is a duel.
    pub fn duel(&self) -> Option<&Duel> {
        self.duel.as_deref()
    }

    /// The cell that a move would lead to.
    pub(crate) fn cell_of(&self, next: Move) -> Option<Cell> {
        match (next, &self.board) {
            (Move::Dig(cell), _) => Some(cell),
            (Move::Step(to), Board::Hunt(hunt)) => self.grid().step(hunt.hunter(), to),
            (Move::Step(_), Board::Field(_)) => None,
        }
    }

    /// The digs or steps so far, over all rounds, where lower is better. In a duel it is one's own
    /// treasures instead.
    pub fn score(&self) -> u32 {
        match (&self.board, &self.duel) {
            (_, Some(duel)) => duel.found()[0].into(),
            (Board::Field(field), _) => field.digs() + self.round.map_or(0, |it| it.earlier_digs),
            (Board::Hunt(hunt), _) => hunt.steps(),
        }
    }

    /// The treasures or diamonds found so far, over all rounds.
    pub fn found(&self) -> u16 {
        let left = match &self.board {
            Board::Field(field) => field.left(),
            Board::Hunt(hunt) => hunt.left(),
        };
        let boards = self.round.map_or(1, |round| u16::from(round.number));
        boards * self.kind.setting().treasures() - left
    }

    /// The digs of each round of a championship that is finished.
    pub(crate) fn round_scores(&self) -> impl Iterator<Item = u32> {
        let present = match &self.board {
            Board::Field(field) if self.round.is_some() && field.left() == 0 => Some(field.digs()),
            _ => None,
        };
        self.round.into_iter().flat_map(Round::earlier_scores).chain(present)
    }

    /// Whether this is the end of a duel or of a game that was given up, with what was not found.
    pub(crate) fn shows_missed(&self) -> bool {
        match &self.board {
            Board::Field(field) => field.missed().is_some(),
            Board::Hunt(hunt) => hunt.layout().is_some() && hunt.ending().is_none(),
        }
    }

    /// A copy without what was disclosed after the game.
    pub(crate) fn undisclosed(&self) -> Self {
        let mut seen = self.clone();
        match &mut seen.board {
            Board::Field(field) => field.set_missed(None),
            Board::Hunt(hunt) => hunt.set_layout(None),
        }
        seen
    }

    /// A copy without the player's marks.
    pub(crate) fn unmarked(&self) -> Self {
        let mut seen = self.clone();
        if let Board::Field(field) = &mut seen.board {
            field.lift_marks();
        }
        seen
    }

    /// How the game ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        match (&self.board, &self.duel) {
            (_, Some(duel)) => duel.ending(),
            (Board::Field(_), _) => (self.found() == self.kind.to_find()).then_some(Ending::Won),
            (Board::Hunt(hunt), _) => hunt.ending(),
        }
    }
}
