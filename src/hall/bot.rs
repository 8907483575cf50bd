//! A racer that the coach plays, at a human pace.

use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;

use super::{Hall, Job, RaceRoom};
use crate::coach::{self, Level, Position};
use crate::game::{Kind, Unit};
use crate::ids::PlayerId;
use crate::matches::Match;
use crate::matches::race::{Action, Race};
use crate::share::Meter;

/// Plays every race for `bot`, for as long as it is in the room.
pub fn spawn_bot(hall: &Arc<Hall>, room: &RaceRoom, bot: PlayerId, level: Level) {
    let (hall, room) = (hall.clone(), room.clone());
    tokio::spawn(
        async move { hall.closing.run_until_cancelled(play(&hall, &room, bot, level)).await },
    );
}

async fn play(hall: &Hall, room: &RaceRoom, bot: PlayerId, level: Level) {
    let is_member = |race: &Race| race.deadline().is_some() && race.bots().any(|(id, _)| id == bot);
    let opener = Meter::new(hall.shares.of(room.read(|race| race.opened_from)));
    if room.view(bot).standings.is_hosted {
        opener.give_to_the_host();
    }
    while room.read(is_member) {
        let (kind, game) = room.read(|race| (race.kind, race.open_game(bot).cloned()));
        tokio::time::sleep(thinking_time(hall, kind, level)).await;
        let (Some(game), seed) = (game, hall.roll(|dice| dice.random())) else { continue };
        let think = move |cancel: &coach::Cancel| {
            coach::bot_move(level, &Position::of(&game), seed, cancel)
        };
        if let Ok(next) = hall.coaches.ask(&opener, Job::BotMove(kind), think).await {
            // The race may have ended meanwhile.
            room.apply(hall, bot, Action::Move(next)).ok();
        }
    }
}

fn thinking_time(hall: &Hall, kind: Kind, level: Level) -> Duration {
    let seconds = match level {
        Level::Easy => 3.0,
        Level::Medium => 2.5,
        Level::Hard => 2.0,
    };
    let share = match kind.unit() {
        Unit::Digs => 1.0,
        Unit::Steps => 0.4,
    };
    Duration::from_secs_f64(seconds * share * hall.roll(|dice| dice.random_range(0.6..1.4)))
}
