//! The game that `review N` and `retry N` are about.

use std::sync::Arc;

use crate::game::Record;
use crate::ids::GameId;
use crate::matches::Play;

/// The game that was last reviewed or tried again. It is forgotten when another game ends.
#[derive(Clone)]
pub struct Study {
    pub id: Option<GameId>,
    pub record: Arc<Record>,
    pub second_try: Option<SecondTry>,
}

/// The id of the game that tries a move again, and that move's number.
type SecondTry = (Option<GameId>, u32);

/// A study as it is stored.
pub type SavedStudy = (GameId, Option<SecondTry>);

impl Study {
    pub fn saved(&self) -> Option<SavedStudy> {
        Some((self.id?, self.second_try))
    }

    pub fn restore((id, second_try): SavedStudy, record: Record) -> Self {
        Self { id: Some(id), record: Arc::new(record), second_try }
    }

    /// If `play` is a second try at this game, returns the number of the move that it tries again.
    pub fn move_retried_by(&self, play: &Play) -> Option<u32> {
        let (id, number) = self.second_try?;
        (id == play.id && self.record.deal == play.game().record().deal).then_some(number)
    }
}
