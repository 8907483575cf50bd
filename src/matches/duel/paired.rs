//! What a tournament does with the duels that it has paired.

use std::sync::Arc;

use super::{Cause, Contender, DIG_TIME, Duel, Output};
use crate::game::Setting;
use crate::ids::Counter;
use crate::matches::{GameEntry, Happened, League, Seat};
use crate::players::RoomCode;
use crate::time::RunningTime;

impl Duel {
    /// Begins a duel in which the first of the `sides` digs first. A player's later duels in one
    /// room have to have larger `number`s.
    pub fn paired(
        (code, number): (RoomCode, u32),
        (setting, seed): (Setting, u64),
        [first, second]: [Contender; 2],
        may_be_rated: bool,
        game_ids: Arc<Counter>,
        now: RunningTime,
    ) -> (Self, Output) {
        let mut duel = Self::new(code, setting, first, None, game_ids, now);
        let mut out = Vec::new();
        duel.sides.push(second);
        duel.number = number - 1;
        duel.may_be_rated = may_be_rated;
        duel.deal(seed, 0, &mut out);
        (duel, out)
    }

    /// How many treasures each side has found.
    pub fn found(&self) -> [u16; 2] {
        self.plays.first().and_then(|play| Some(play.seen().duel()?.found())).unwrap_or_default()
    }

    pub fn winner(&self) -> Option<usize> {
        self.end.map(|(loser, _)| 1 - loser)
    }

    /// Follows a change of the player's seat in the tournament.
    pub fn reseat(&mut self, side: usize, seat: Seat, league: League) -> Output {
        let contender = &mut self.sides[side];
        contender.seat = seat;
        contender.league = league;
        vec![Happened::Game(GameEntry::Changed(Box::new(self.open_game_of(side))))]
    }

    /// Lets time pass without counting against the next dig.
    pub fn hold(&mut self, now: RunningTime) {
        self.now = now;
        self.deadline = now + DIG_TIME;
    }

    /// Ends the duel against whoever is behind. While the two are level, it goes on.
    pub fn call_time(&mut self) -> Output {
        let mut out = Vec::new();
        let [first, second] = self.found();
        if first != second {
            self.finish(usize::from(second < first), Cause::Limit, &mut out);
        }
        out
    }

    /// Ends both games with no winner.
    pub fn abandon(&self) -> Output {
        let games = self.plays.iter().zip(&self.sides);
        let games = games.map(|(play, side)| play.finished(&side.seat.who, self.now));
        games.map(Box::new).map(GameEntry::Ended).map(Happened::Game).collect()
    }
}
