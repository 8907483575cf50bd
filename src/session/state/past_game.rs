//! A game that has ended, as replays and reviews need it.

use std::sync::Arc;

use crate::game::{Ending, Record};
use crate::ids::GameId;
use crate::matches::Stakes;
use crate::players::Name;
use crate::store::{Receipt, RecordedGame};

#[derive(Clone, Debug)]
pub struct PastGame {
    pub id: Option<GameId>,
    pub name: Name,
    pub stakes: Stakes,
    pub record: Record,
    /// Until this is stored, a crash could let the game go on. So its board is told to nobody.
    pub receipt: Receipt,
    /// Its challenge may still be played, so nothing is shown that its player has not found.
    pub is_secret: bool,
    pub rival: Option<Rival>,
}

/// What a duel's moves do not tell: against whom it was, and how it ended.
#[derive(Clone, Debug)]
pub struct Rival {
    pub name: Arc<Name>,
    pub ending: Option<Ending>,
}

impl PastGame {
    pub fn new(
        id: Option<GameId>,
        name: Name,
        stakes: Stakes,
        record: Record,
        receipt: Receipt,
    ) -> Self {
        let is_secret = stakes.shared_challenge().is_some();
        Self { id, name, stakes, record, receipt, is_secret, rival: None }
    }
}

impl From<RecordedGame> for PastGame {
    fn from(RecordedGame { summary, record, .. }: RecordedGame) -> Self {
        let name = Arc::new(summary.opponent.map_or_else(|| Name::trusted("?"), |(_, name)| name));
        let rival = summary.kind.is_duel().then_some(Rival { name, ending: summary.ending });
        let stored = Receipt::default();
        Self { rival, ..Self::new(Some(summary.id), summary.name, summary.stakes, record, stored) }
    }
}
