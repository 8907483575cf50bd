//! A game of the record, as lists and reports see it.

use crate::coach::Tenths;
use crate::game::{Ending, Kind};
use crate::ids::{GameId, PlayerId};
use crate::matches::Stakes;
use crate::players::{Class, Name};
use crate::time::Timestamp;

/// Format 6 recorded race bots under these names, with ordinary ids. No player can take such a name.
const RACE_BOTS_OF_FORMAT_6: [&str; 3] = ["bot-easy", "bot-medium", "bot-hard"];

pub struct ListedGame {
    pub id: GameId,
    pub player: PlayerId,
    pub name: Name,
    /// This is the same as `name`, unless the class list had another.
    pub full_name: String,
    pub class: Option<Class>,
    pub kind: Kind,
    pub stakes: Stakes,
    /// An abandoned game has no ending.
    pub ending: Option<Ending>,
    pub score: u32,
    pub started: Timestamp,
    pub ended: Timestamp,
    /// The running time from its deal to its end.
    pub seconds: u64,
    /// A game that has ended later has a larger turn.
    pub turn: u64,
    pub is_removed: bool,
    /// Whether it was a try, and the host has let its player try again.
    pub is_given_back: bool,
    pub cost: Option<Tenths>,
    /// A duel has an opponent, unless their game is no longer in the record.
    pub opponent: Option<(PlayerId, Name)>,
    /// In a race that was won, the racers who made no move, and so are not in the record.
    pub idle_racers: usize,
}

impl ListedGame {
    /// A bot's game and a result from format 1 belong to no player, and get no row in a report.
    pub fn has_player(&self) -> bool {
        let is_race_bot =
            self.stakes.race().is_some() && RACE_BOTS_OF_FORMAT_6.contains(&self.name.as_str());
        self.player != PlayerId::NOBODY && !is_race_bot
    }
}
