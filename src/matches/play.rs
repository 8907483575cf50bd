//! One player's game with its stakes, and the forms in which it is kept.

use super::Stakes;
use crate::game::{
    Board, Cell, Deal, Ending, Game, Kind, Move, MoveError, Played, Record, Seen, Side, Tile,
};
use crate::ids::{GameId, PlayerId};
use crate::players::{Name, ResumeCode, Who};
use crate::time::RunningTime;

#[derive(Clone, Debug)]
pub struct Play {
    /// A game that is not stored has no id.
    pub id: Option<GameId>,
    pub stakes: Stakes,
    started: RunningTime,
    game: Game,
}

/// Identifies a game in the log and on the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag {
    pub id: Option<GameId>,
    pub kind: Kind,
    pub stakes: Stakes,
}

impl Tag {
    /// The log adds this span's fields, and its player's, to each event in it.
    pub fn span(&self, who: &Who) -> tracing::Span {
        let game_id = self.id.map(|id| id.0);
        tracing::error_span!(parent: &who.span(), "game", game_id, table = %self.kind)
    }
}

/// What a player has done to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Move(Move),
    /// Whether the cell is marked now.
    Mark(Cell, bool),
}

/// All of a game that can go on, but for its acts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenGame {
    pub id: Option<GameId>,
    pub who: Who,
    pub stakes: Stakes,
    pub deal: Deal,
    pub started: RunningTime,
    /// A game in a room has no code, since its seat has one.
    pub code: Option<ResumeCode>,
    pub parked: Option<Parked>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parked {
    pub since: RunningTime,
    /// The time of the last move, or of the deal if there is none.
    pub last_move: RunningTime,
}

/// A game that can go on, in its smallest form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    pub open: OpenGame,
    pub acts: Vec<Act>,
}

/// A game that can never go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub id: Option<GameId>,
    pub who: Who,
    pub stakes: Stakes,
    pub record: Record,
    /// An abandoned game has no ending.
    pub ending: Option<Ending>,
    pub score: u32,
    /// In a duel, the other side's game.
    pub rival: Option<GameId>,
    pub started: RunningTime,
    pub ended: RunningTime,
    /// Whether it ended while it was parked. It is then dated by its last move.
    pub has_expired: bool,
}

/// A game that has ended on a shared board, which nobody can play any more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RevealedGame {
    pub id: Option<GameId>,
    pub player: PlayerId,
    pub name: Name,
    pub stakes: Stakes,
    pub record: Record,
}

impl From<Finished> for RevealedGame {
    fn from(Finished { id, who, stakes, record, .. }: Finished) -> Self {
        Self { id, player: who.id, name: who.name, stakes, record }
    }
}

/// What the journal is told of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameEntry {
    Dealt(Box<OpenGame>),
    /// Its player, stakes or whereabouts have changed.
    Changed(Box<OpenGame>),
    Acted(GameId, Act),
    Ended(Box<Finished>),
}

impl Play {
    pub fn new(id: Option<GameId>, stakes: Stakes, game: Game, started: RunningTime) -> Self {
        Self { id, stakes, started, game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tag(&self) -> Tag {
        Tag { id: self.id, kind: self.seen().kind, stakes: self.stakes }
    }

    pub fn seen(&self) -> &Seen {
        self.game.seen()
    }

    /// A game's last move has no entry. It reaches the disk with the game's end, or not at all.
    pub fn play(&mut self, next: Move) -> Result<(Played, Option<GameEntry>), MoveError> {
        let played = self.game.play(next)?;
        Ok((played, self.entry(Act::Move(next)).filter(|_| !self.game.is_over())))
    }

    /// Tells whether the cell is marked now.
    pub fn toggle_mark(&mut self, cell: Cell) -> Result<(bool, Option<GameEntry>), MoveError> {
        let marked = self.game.toggle_mark(cell)?;
        Ok((marked, self.entry(Act::Mark(cell, marked))))
    }

    pub fn concede(&mut self, side: Side) {
        self.game.concede(side);
    }

    /// Returns the journal's entries for the moves so far.
    pub fn entries(&self) -> impl Iterator<Item = GameEntry> {
        self.game.record().moves.iter().filter_map(|&made| self.entry(Act::Move(made)))
    }

    pub fn open(&self, who: &Who, code: Option<ResumeCode>) -> OpenGame {
        let Self { id, stakes, started, .. } = *self;
        let deal = self.game.record().deal.clone();
        OpenGame { id, who: who.clone(), stakes, deal, started, code, parked: None }
    }

    pub fn parked(&self, who: &Who, code: ResumeCode, parked: Parked) -> KeptGame {
        let moves = self.game.record().moves.iter().copied().map(Act::Move);
        let marks = self.game.marks().into_iter().map(|cell| Act::Mark(cell, true));
        let open = OpenGame { parked: Some(parked), ..self.open(who, Some(code)) };
        KeptGame { open, acts: moves.chain(marks).collect() }
    }

    /// A game that is neither won nor lost by now counts as abandoned.
    pub fn finished(&self, who: &Who, now: RunningTime) -> Finished {
        Finished {
            id: self.id,
            who: who.clone(),
            stakes: self.stakes,
            record: self.game.record().clone(),
            ending: self.seen().ending(),
            score: self.seen().score(),
            rival: None,
            started: self.started,
            ended: now,
            has_expired: false,
        }
    }

    fn entry(&self, act: Act) -> Option<GameEntry> {
        Some(GameEntry::Acted(self.id?, act))
    }
}

impl OpenGame {
    pub fn tag(&self) -> Tag {
        Tag { id: self.id, kind: self.deal.kind(), stakes: self.stakes }
    }
}

impl KeptGame {
    pub fn into_play(self) -> Play {
        let OpenGame { id, stakes, deal, started, .. } = self.open;
        let mut game = Game::new(deal);
        for act in self.acts {
            // Each act was allowed when it was made, so none is refused now.
            match act {
                Act::Move(next) => _ = game.play(next),
                Act::Mark(cell, marked) if marked == is_marked(&game, cell) => {}
                Act::Mark(cell, _) => _ = game.toggle_mark(cell),
            }
        }
        Play { id, stakes, started, game }
    }

    pub fn expired(self) -> Finished {
        let OpenGame { id, who, stakes, deal, started, parked, .. } = self.open;
        let ended = parked.map_or(started, |parked| parked.last_move);
        let moves = self.acts.into_iter().filter_map(|act| match act {
            Act::Move(made) => Some(made),
            Act::Mark(..) => None,
        });
        let record = Record { deal, moves: moves.collect() };
        let score = if record.deal.kind().is_duel() { 0 } else { record.moves.len() as u32 };
        Finished {
            id,
            who,
            stakes,
            record,
            ending: None,
            score,
            rival: None,
            started,
            ended,
            has_expired: true,
        }
    }
}

fn is_marked(game: &Game, cell: Cell) -> bool {
    matches!(&game.seen().board, Board::Field(field) if field.tile(cell) == Some(Tile::Marked))
}

impl Finished {
    pub fn tag(&self) -> Tag {
        Tag { id: self.id, kind: self.record.deal.kind(), stakes: self.stakes }
    }

    /// The running time from its deal to its end.
    pub fn seconds(&self) -> u64 {
        (self.ended - self.started).as_secs()
    }

    /// What it counts as in its player's average.
    pub fn counts_as(&self) -> Option<u32> {
        self.stakes.counts_as(self.record.deal.kind(), self.ending, self.score)
    }

    pub fn is_for_the_record(&self) -> bool {
        // Each of a player's own boards needs a cost, even one that was given up at once.
        let is_owed = self.counts_as().is_some() || matches!(self.stakes, Stakes::OwnBoard(_));
        is_owed || !self.record.moves.is_empty() || self.ending.is_some()
    }

    /// Whether it may enter a top ten.
    pub fn is_result(&self) -> bool {
        self.stakes.is_ranked() && self.ending == Some(Ending::Won)
    }
}
