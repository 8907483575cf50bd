//! The game that `review N` and `retry N` are about.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::Record;
use crate::ids::{GameId, PlayerId};
use crate::matches::Play;
use crate::players::Name;
use crate::store::RecordedGame;

/// The game that was last reviewed or tried again. It is forgotten when another game ends.
#[derive(Clone)]
pub struct Study {
    pub id: Option<GameId>,
    pub record: Arc<Record>,
    /// The game's player, if that is somebody else.
    pub whose: Option<Name>,
    pub second_try: Option<SecondTry>,
    /// This is set if the second try is a puzzle.
    pub puzzle: Option<Puzzle>,
}

/// The names in serde are in the data file.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Puzzle {
    Unaided,
    /// The coach has helped, so no move solves it this time.
    Helped,
}

/// The id of the game that tries a move again, and that move's number.
type SecondTry = (Option<GameId>, u32);

/// A study as it is stored.
pub type SavedStudy = (GameId, Option<SecondTry>);

impl Study {
    pub fn new(id: Option<GameId>, record: Record) -> Self {
        Self { id, record: Arc::new(record), whose: None, second_try: None, puzzle: None }
    }

    pub fn saved(&self) -> Option<SavedStudy> {
        Some((self.id?, self.second_try))
    }

    pub fn restore(second_try: Option<SecondTry>, game: RecordedGame, player: PlayerId) -> Self {
        let RecordedGame { summary, record, .. } = game;
        let whose = (summary.player != player).then_some(summary.name);
        Self { whose, second_try, ..Self::new(Some(summary.id), record) }
    }

    /// If `play` is a second try at this game, returns the number of the move that it tries again.
    pub fn move_retried_by(&self, play: &Play) -> Option<u32> {
        let (id, number) = self.second_try?;
        (id == play.id && self.record.deal == play.game().record().deal).then_some(number)
    }
}
