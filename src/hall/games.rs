//! Every game that can go on, by its resume code. Each is in exactly one place: a seat, or parking.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::Mutex;

use super::parking::{Parked, Parking};
use super::{Notice, Play, ResumeCode, Seat};
use crate::game::Game;
use crate::leaderboard::Name;
use crate::store::StoredGame;

pub struct Games(Mutex<Places>);

#[derive(Default)]
struct Places {
    seated: HashMap<ResumeCode, Arc<Seat>>,
    parking: Parking,
}

impl Games {
    pub(super) fn new(stored: Vec<StoredGame>) -> Self {
        let mut places = Places::default();
        for (code, parked) in stored.into_iter().filter_map(Parked::from_stored) {
            places.parking.add(code, parked);
        }
        Self(Mutex::new(places))
    }

    pub fn begin(&self, seat: &Arc<Seat>, game: Game, ranked: bool) -> ResumeCode {
        let code = ResumeCode::random();
        self.seat(seat, Play { game, ranked, code });
        code
    }

    pub fn seat(&self, seat: &Arc<Seat>, play: Play) {
        let mut places = self.0.lock();
        places.seated.insert(play.code, seat.clone());
        seat.put_play(play);
    }

    /// Takes the seat's game for good.
    pub fn end(&self, seat: &Seat) -> Option<Play> {
        self.0.lock().unseat(seat, |_| true)
    }

    pub fn park(&self, seat: &Seat) {
        let mut places = self.0.lock();
        if let Some(play) = places.unseat(seat, |_| true).filter(|play| !play.game.is_over()) {
            places.parking.add(play.code, Parked::new(seat.who(), &play));
            places.parking.make_room();
        }
    }

    /// Takes a game from wherever it is, with its player's name. The caller has to seat it.
    pub fn claim(&self, code: ResumeCode) -> Option<(Play, Name)> {
        let mut places = self.0.lock();
        if let Some(parked) = places.parking.take(code) {
            drop(places);
            return parked.into_play(code);
        }
        let seat = places.seated.get(&code)?.clone();
        // A game that has just ended belongs to the session that is about to rank it.
        let play = places.unseat(&seat, |play| !play.game.is_over())?;
        seat.post(Notice::Look);
        Some((play, seat.who().name))
    }

    pub fn parked_count(&self) -> usize {
        self.0.lock().parking.len()
    }

    pub(super) fn expire(&self, now: SystemTime) {
        self.0.lock().parking.expire(now);
    }

    /// Takes every game away from everybody.
    pub(super) fn drain(&self) -> Vec<StoredGame> {
        let seats: Vec<Arc<Seat>> = self.0.lock().seated.values().cloned().collect();
        seats.iter().for_each(|seat| self.park(seat));
        std::mem::take(&mut self.0.lock().parking).into_stored()
    }
}

impl Places {
    fn unseat(&mut self, seat: &Seat, wanted: impl FnOnce(&mut Play) -> bool) -> Option<Play> {
        let play = seat.take_play_if(wanted)?;
        self.seated.remove(&play.code);
        Some(play)
    }
}
