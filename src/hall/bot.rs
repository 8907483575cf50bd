//! A racer or a duellist that the coach plays, at a human pace.

use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;

use super::{Hall, Job, Room};
use crate::coach::{self, Level, Position};
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::limits::Meter;
use crate::matches::Bots;

/// Plays every game for `bot`, for as long as it is in the room.
pub fn spawn_bot<M: Bots>(hall: &Arc<Hall>, room: &Arc<Room<M>>, bot: (PlayerId, Level)) {
    let (hall, room) = (hall.clone(), room.clone());
    tokio::spawn(async move { hall.closing.run_until_cancelled(play(&hall, &room, bot)).await });
}

async fn play<M: Bots>(hall: &Hall, room: &Room<M>, (bot, level): (PlayerId, Level)) {
    let is_member = |rules: &M| rules.deadline().is_some() && rules.bots().contains(&(bot, level));
    let payer = room.read(M::paid_by);
    let payer = payer.map_or_else(Meter::unlimited, |ip| Meter::new(hall.shares.of(ip)));
    while room.read(is_member) {
        let position = |rules: &M| (rules.kind(), rules.open_game(bot).cloned());
        let (kind, game) = room.read(position);
        tokio::time::sleep(thinking_time(hall, kind, level)).await;
        let (Some(game), seed) = (game, hall.roll(|dice| dice.random())) else { continue };
        let think = move |cancel: &coach::Cancel| {
            coach::bot_move(level, &Position::of(&game), seed, cancel)
        };
        if let Ok(next) = hall.coaches.ask(&payer, Job::BotMove(kind), think).await {
            // The game may have ended meanwhile.
            room.apply(hall, bot, M::action(next)).ok();
        }
    }
}

fn thinking_time(hall: &Hall, kind: Kind, level: Level) -> Duration {
    let for_a_dig = match level {
        Level::Easy => 3.0,
        Level::Medium => 2.5,
        Level::Hard => 2.0,
    };
    let seconds = match kind {
        Kind::Field(..) | Kind::Championship(_) => for_a_dig,
        Kind::Hunt => 0.4 * for_a_dig,
        // Somebody waits for it.
        Kind::Duel(_) => 0.7,
    };
    Duration::from_secs_f64(seconds * hall.roll(|dice| dice.random_range(0.6..1.4)))
}
