//! Who may see a player, a class, a try or a table. Every view and route asks here.
//!
//! The first ten of every table of all players are public, as are the rooms and the wall. A pupil's
//! history is for the pupil, their other results are for their class, and the host may see everything.

use super::Hall;
use crate::ids::PlayerId;
use crate::leaderboard::PLACES;
use crate::matches::Stakes;
use crate::matches::challenge::{Challenge, Try};
use crate::matches::race::Race;
use crate::players::{ChallengeCode, Class, Name};
use crate::store::RecordedGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asker {
    pub player: PlayerId,
    pub is_host: bool,
}

/// Why something is not shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Private {
    History,
    Class,
    /// The game is a pupil's, or its player refuses spectators.
    Game,
    /// Others can still play the game's board.
    Board,
}

/// How much of a board may be told to somebody who may see a game on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAccess {
    Whole,
    /// Others can still play it, so there is no seed, no review, and nothing that was not found.
    OnlyFinds,
}

impl Asker {
    pub fn may_see_history(self, player: PlayerId, hall: &Hall) -> Result<(), Private> {
        let is_open =
            self.is_host || self.player == player || hall.members.class_of(player).is_none();
        is_open.then_some(()).ok_or(Private::History)
    }

    pub fn may_see_class(self, class: &Class, hall: &Hall) -> Result<(), Private> {
        (self.is_host || self.is_in(class, hall)).then_some(()).ok_or(Private::Class)
    }

    /// A pupil who has tried homework and then changed class still sees it.
    pub fn may_see_challenge(
        self,
        challenge: &Challenge,
        own: Try,
        hall: &Hall,
    ) -> Result<(), Private> {
        match &challenge.class {
            Some(class) if own == Try::Untried => self.may_see_class(class, hall),
            _ => Ok(()),
        }
    }

    /// Homework takes no try from outside its class, not even the host's.
    pub fn may_try(self, challenge: &Challenge, hall: &Hall) -> Result<(), Private> {
        let is_theirs = challenge.class.as_ref().is_none_or(|class| self.is_in(class, hall));
        is_theirs.then_some(()).ok_or(Private::Class)
    }

    /// Takes the player out of a table's row, unless the asker may know whose it is.
    pub fn mask(self, player: &mut PlayerId, name: &mut Name, rank: Option<usize>, hall: &Hall) {
        if !self.may_see_result(*player, rank, hall) {
            *player = PlayerId::NOBODY;
            *name = Name::of_a_pupil();
        }
    }

    fn may_see_result(self, player: PlayerId, rank: Option<usize>, hall: &Hall) -> bool {
        let class = hall.members.class_of(player);
        rank.is_some_and(|rank| rank <= PLACES)
            || class.is_none_or(|class| self.may_see_class(&class, hall).is_ok())
    }

    /// Whether the asker may replay a game of the record.
    pub fn may_see_game(self, game: &RecordedGame, hall: &Hall) -> Result<(), Private> {
        let RecordedGame { summary, challenge, .. } = game;
        let room = summary.stakes.race().and_then(|code| hall.rooms.find::<Race>(code));
        if room.as_ref().is_some_and(|room| room.read(|race| race.keeps_secret(summary.id))) {
            return Err(Private::Board);
        } else if self.is_host || summary.was_played_by(self.player) {
            return Ok(());
        } else if self.board_access(summary.stakes, hall) == BoardAccess::OnlyFinds {
            return Err(Private::Board);
        }
        let opponent = summary.opponent.as_ref().map(|&(player, _)| player);
        let mut players = opponent.into_iter().chain([summary.player]);
        let is_open = match challenge {
            _ if game.is_in_top_ten => true,
            _ if game.refuses_spectators => false,
            // The room's standings are public, and lead to its games.
            _ if room.is_some() => true,
            Some(challenge) => {
                self.may_see_challenge(challenge, Try::Untried, hall).is_ok()
                    && self.may_see_result(summary.player, None, hall)
            }
            None if game.is_best_of_a_day => self.may_see_result(summary.player, None, hall),
            None => players.all(|player| self.may_see_history(player, hall).is_ok()),
        };
        is_open.then_some(()).ok_or(Private::Game)
    }

    /// This changes nothing. A caller that goes on to tell the board has to use [`Self::reveal`].
    pub fn board_access(self, stakes: Stakes, hall: &Hall) -> BoardAccess {
        match stakes.shared_challenge() {
            Some(code) if hall.challenges.can_be_played(code) => BoardAccess::OnlyFinds,
            _ => BoardAccess::Whole,
        }
    }

    /// Once a player has been told a challenge's board, nobody can play it again. The board must
    /// therefore wait until the journal is stored. The host's look leaves it open to an extension.
    pub fn reveal(self, code: ChallengeCode, hall: &Hall) -> BoardAccess {
        if self.is_host {
            return self.board_access(Stakes::Challenge(code), hall);
        }
        if !hall.challenges.make_final(code) {
            return BoardAccess::OnlyFinds;
        }
        // A parked try at this board has to end before the board is told.
        hall.solo_games.tick();
        BoardAccess::Whole
    }

    /// A pupil's look at the table does not keep the host from giving an absent one more time.
    pub fn reveal_with_table(self, challenge: &Challenge, hall: &Hall) -> BoardAccess {
        let can_be_extended = hall.challenges.find(challenge.code, self.player).is_some();
        if challenge.class.is_some() && can_be_extended && !self.is_host {
            return BoardAccess::OnlyFinds;
        }
        self.reveal(challenge.code, hall)
    }

    fn is_in(self, class: &Class, hall: &Hall) -> bool {
        hall.members.class_of(self.player).is_some_and(|own| own.is(class))
    }
}
