//! What the dialogue remembers from one activity to the next.

use super::{Listing, PastGame, Question, Replay, Study};
use crate::game::{Kind, Variant};
use crate::players::ResumeCode;
use crate::store::Receipt;

pub struct Memory {
    /// A question and a replay lie over the activity, which goes on when they end.
    pub question: Option<Question>,
    pub replay: Option<Box<Replay>>,
    /// The kind of the current or last game.
    pub kind: Kind,
    /// The player's last game that has ended.
    pub last_game: Option<Box<PastGame>>,
    pub study: Option<Box<Study>>,
    /// The last resume code that the player has had, which must not become their name.
    pub last_code: Option<ResumeCode>,
    /// The list in which `replay 3` and `remove 3` count.
    pub listing: Option<Listing>,
    /// The edition of the registered names that the player's own was last checked against.
    pub members_known: u64,
    pub knows_of_registering: bool,
    /// This receipt covers the end of every game that the player has left.
    pub last_left: Receipt,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            question: None,
            replay: None,
            kind: Kind::default_field(Variant::Dig),
            last_game: None,
            study: None,
            last_code: None,
            listing: None,
            members_known: 0,
            knows_of_registering: false,
            last_left: Receipt::default(),
        }
    }
}

impl Memory {
    /// A game that has ended takes the place of the one that was being studied.
    pub fn set_last_game(&mut self, game: PastGame) {
        self.last_game = Some(Box::new(game));
        self.study = None;
    }
}
