//! A duel as it lies on disk. This type and its parts belong to the data file's format.

use serde::{Deserialize, Serialize};

use super::{Cause, Contender, DIG_TIME, Duel};
use crate::game::{Deal, Game, Kind};
use crate::ids::GameId;
use crate::matches::{Entrant, League, Play, Presence, Seat, Stakes, StoredGames};
use crate::players::{ResumeCode, RoomCode};
use crate::time::RunningTime;

#[derive(Serialize, Deserialize)]
pub struct SavedDuel {
    /// The duel's kind. No race has this field, so it tells the two apart.
    duel: String,
    sides: Vec<SavedSide>,
    /// Each side's game, with its deal.
    games: Vec<(Option<GameId>, String)>,
    is_rated: bool,
    number: u32,
    end: Option<(usize, Cause)>,
    deadline: RunningTime,
}

#[derive(Serialize, Deserialize)]
struct SavedSide {
    entrant: Entrant,
    code: Option<ResumeCode>,
    presence: Presence,
    late_digs: u8,
    wants_rematch: bool,
    wins: u32,
}

impl SavedSide {
    fn of(side: &Contender) -> Self {
        Self {
            entrant: Entrant { who: side.seat.who.clone(), league: side.league },
            code: side.seat.code,
            presence: side.seat.presence(),
            late_digs: side.late_digs,
            wants_rematch: side.wants_rematch,
            wins: side.wins,
        }
    }

    /// A request for a rematch lapses, since its player is away now.
    fn restore(self, now: RunningTime) -> Contender {
        let Entrant { who, league } = self.entrant;
        let bot = if let League::Bot(level) = league { Some(level) } else { None };
        let has_left = self.presence == Presence::Left;
        let seat = Seat { who, bot, code: self.code, away_since: None, has_left }.restored(now);
        Contender { seat, league, late_digs: self.late_digs, wants_rematch: false, wins: self.wins }
    }
}

impl SavedDuel {
    pub fn of(duel: &Duel) -> Self {
        let game = |play: &Play| (play.id, play.game().record().deal.to_string());
        Self {
            duel: Kind::Duel(duel.setting).to_string(),
            sides: duel.sides.iter().map(SavedSide::of).collect(),
            games: duel.plays.iter().map(game).collect(),
            is_rated: duel.is_rated(),
            number: duel.number,
            end: duel.end,
            deadline: duel.deadline,
        }
    }

    pub fn games(&self) -> impl Iterator<Item = GameId> {
        self.games.iter().filter_map(|game| game.0)
    }

    /// Rebuilds the duel with everybody away, and with the whole time for the next dig. Returns
    /// `None` if it cannot be read, or its games are gone.
    pub fn restore(self, code: RoomCode, from: &mut StoredGames) -> Option<Duel> {
        let stakes = Stakes::of_a_duel(self.is_rated);
        let play = |(id, deal): &(Option<GameId>, String)| match self.end {
            None => from.take_open(*id),
            Some(_) => {
                let game = Game::replay(deal.parse::<Deal>().ok()?, from.moves_of(*id)?).ok()?;
                Some(Play::new(*id, stakes, game, from.now))
            }
        };
        let mut duel = Duel {
            code,
            setting: self.duel.parse::<Kind>().ok()?.setting(),
            plays: self.games.iter().map(play).collect::<Option<_>>()?,
            game_ids: from.game_ids.clone(),
            sides: self.sides.into_iter().map(|side| side.restore(from.now)).collect(),
            may_be_rated: true,
            invited: None,
            number: self.number,
            end: None,
            closure: None,
            now: from.now,
            deadline: self.deadline,
            asked_until: from.now,
        };
        match (duel.sides.len(), duel.plays.len(), self.end) {
            (1, 0, None) => {}
            (2, 2, None) => duel.deadline = from.now + DIG_TIME,
            (2, 2, Some((loser @ ..2, cause))) => duel.decide(loser, cause),
            _ => return None,
        }
        Some(duel)
    }
}
