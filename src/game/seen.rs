//! What a player can see of a game. Nothing hidden can be reached from here.

use super::{Cell, Duel, Field, Grid, Hunt, Kind, Move, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seen {
    pub kind: Kind,
    pub board: Board,
    /// Only a championship has rounds.
    pub round: Option<Round>,
    pub(super) duel: Option<Box<Duel>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Board {
    Field(Field),
    Hunt(Hunt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
}

impl Ending {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    /// Of a game that can never go on.
    pub(crate) fn or_abandoned(ending: Option<Self>) -> &'static str {
        ending.map_or("abandoned", Self::as_str)
    }
}

impl Seen {
    pub fn grid(&self) -> Grid {
        match &self.board {
            Board::Field(field) => field.grid(),
            Board::Hunt(_) => Hunt::GRID,
        }
    }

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

    /// The digs or steps so far, over all rounds. Lower is better, but for a duel, where it is one's
    /// own treasures.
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

    /// Only what the player saw.
    pub(crate) fn undisclosed(&self) -> Self {
        let mut seen = self.clone();
        match &mut seen.board {
            Board::Field(field) => field.set_missed(None),
            Board::Hunt(hunt) => hunt.set_layout(None),
        }
        seen
    }

    /// Without the player's own notes.
    pub(crate) fn unmarked(&self) -> Self {
        let mut seen = self.clone();
        if let Board::Field(field) = &mut seen.board {
            field.lift_marks();
        }
        seen
    }

    pub fn ending(&self) -> Option<Ending> {
        match (&self.board, &self.duel) {
            (_, Some(duel)) => duel.ending(),
            (Board::Field(_), _) => (self.found() == self.kind.to_find()).then_some(Ending::Won),
            (Board::Hunt(hunt), _) => hunt.ending(),
        }
    }
}
