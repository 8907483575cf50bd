//! Races: many players on one board.

mod bot;
mod room;
mod shared;
mod standings;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

pub use bot::spawn_bot;
pub use room::{MAX_BOTS, RoomError};
pub use shared::{Gone, Race, Snapshot, Ticket};
pub use standings::{Phase, Results, Standing, Standings, Status};

use super::{RaceCode, ResumeCode, Seat, log};
use crate::game::Kind;
use crate::leaderboard::Name;

const MAX_ROOMS: usize = 256;
const MAX_ROOMS_PER_ADDRESS: usize = 32;
/// Moves are merged into standings this often, so a move's cost does not grow with the room.
const TICK: Duration = Duration::from_millis(500);

/// The open rooms, oldest first.
#[derive(Default)]
pub struct Races(Arc<Mutex<Vec<Arc<Race>>>>);

impl Races {
    /// Opens a room with `seat` in it, unless there are too many.
    pub fn open(&self, kind: Kind, seat: &Arc<Seat>) -> Option<(Arc<Race>, Ticket)> {
        let (who, address) = (seat.who(), seat.peer.ip());
        let mut open = self.0.lock();
        let own = open.iter().filter(|race| race.opened_from == address).count();
        if open.len() >= MAX_ROOMS || own >= MAX_ROOMS_PER_ADDRESS {
            return None;
        }
        let is_free = |code: &RaceCode| open.iter().all(|race| race.code != *code);
        let code = std::iter::repeat_with(RaceCode::random).find(is_free)?;
        let race = Arc::new(Race::new(code, kind, address));
        log!(info, who, "race_opened", race = %code, table = %kind);
        let ticket = race.join(seat, who, || seat.id).ok()?;
        open.push(race.clone());

        let (all, ticking) = (self.0.clone(), race.clone());
        tokio::spawn(async move {
            while ticking.tick() {
                tokio::time::sleep(TICK).await;
            }
            all.lock().retain(|race| race.code != code);
        });
        Some((race, ticket))
    }

    pub fn find(&self, code: RaceCode) -> Option<Arc<Race>> {
        self.0.lock().iter().find(|race| race.code == code).cloned()
    }

    pub fn len(&self) -> usize {
        self.list().len()
    }

    /// The newest first.
    pub fn list(&self) -> Vec<Arc<Standings>> {
        let open = self.0.lock().clone();
        let snapshots = open.iter().rev().filter_map(|race| race.snapshot(None, true).ok());
        snapshots.map(|snapshot| snapshot.standings).collect()
    }

    pub fn resume(&self, code: ResumeCode, seat: &Arc<Seat>) -> Option<(Arc<Race>, Ticket, Name)> {
        self.0.lock().iter().find_map(|race| {
            race.resume(code, seat).map(|(ticket, name)| (race.clone(), ticket, name))
        })
    }
}
