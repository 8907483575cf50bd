//! A racer that the coach plays, at a human pace.

use std::sync::Arc;
use std::time::Duration;

use super::Race;
use crate::coach::{self, Level, Position};
use crate::game::Kind;
use crate::hall::{Hall, Who, log_finish};

/// Plays race number `heat` for `bot`, and stops when that ends.
pub fn spawn_bot(hall: Arc<Hall>, race: Arc<Race>, bot: Who, level: Level, heat: u32) {
    tokio::spawn(async move {
        hall.closing.run_until_cancelled(play(&hall, &race, &bot, level, heat)).await
    });
}

async fn play(hall: &Hall, race: &Race, bot: &Who, level: Level, heat: u32) -> Option<()> {
    let mut position = race.play_bot(bot.id, heat, |game| Position::new(game.seen()))?;
    loop {
        tokio::time::sleep(thinking_time(race.kind, level)).await;
        race.play_bot(bot.id, heat, |_| ())?;
        let (asked, seed) = (position.clone(), rand::random());
        let think = move |cancel: &coach::Cancel| coach::bot_move(level, &asked, seed, cancel);
        let Ok(next) = hall.coaches.for_one_move(race.kind).ask_for_bot(think).await else {
            continue;
        };
        race.play_bot(bot.id, heat, |game| {
            game.play(next).ok()?;
            let seen = game.seen();
            position.observe(seen);
            if game.is_over() {
                log_finish(bot, seen.kind, seen.ending(), seen.score(), None);
            }
            (!game.is_over()).then_some(())
        })??;
    }
}

fn thinking_time(kind: Kind, level: Level) -> Duration {
    let seconds = match level {
        Level::Easy => 3.0,
        Level::Medium => 2.5,
        Level::Hard => 2.0,
    };
    let share = if kind == Kind::Hunt { 0.4 } else { 1.0 };
    Duration::from_secs_f64(seconds * share * rand::random_range(0.6..1.4))
}
