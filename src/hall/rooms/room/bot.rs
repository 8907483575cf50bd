//! A racer or a duellist that the coach plays, at a human pace.

use std::time::Duration;

use rand::RngExt;

use super::{Room, State};
use crate::coach::{self, Level, Position};
use crate::game::Kind;
use crate::hall::coaches::Job;
use crate::hall::dice::Dice;
use crate::ids::PlayerId;
use crate::limits::Meter;
use crate::matches::Match;

impl<M: Match> Room<M> {
    /// Starts a task for each bot that has a seat and no task yet.
    pub(super) fn start_bots(&self, state: &mut State<M>) {
        for seat in state.rules.seats() {
            let bot = seat.id();
            if let Some(level) = seat.bot
                && state.bots.insert(bot)
                && let Some(room) = self.this.upgrade()
            {
                tokio::spawn(async move {
                    room.services.closing.run_until_cancelled(room.play_for(bot, level)).await
                });
            }
        }
    }

    async fn play_for(&self, bot: PlayerId, level: Level) {
        let services = &self.services;
        let payer = self.read(|rules| (!rules.is_hosted()).then(|| rules.opened_from()));
        let meter = payer.map_or_else(Meter::unlimited, |ip| Meter::new(services.shares.of(ip)));
        while self.keeps_bot(bot) {
            let (kind, game) = self.read(|rules| (rules.kind(), rules.game_to_play(bot).cloned()));
            tokio::time::sleep(thinking_time(kind, level, &services.dice)).await;
            let seed = services.dice.seed();
            let Some(game) = game else { continue };
            let think = move |cancel: &coach::Cancel| {
                coach::bot_move(level, &Position::of(&game), seed, cancel)
            };
            if let Ok(next) = services.coaches.ask(&meter, Job::BotMove(kind), think).await {
                // The game may have ended meanwhile.
                self.apply(bot, next).ok();
            }
        }
    }

    /// Returns whether the bot still has its seat. If not, its task counts as ended.
    fn keeps_bot(&self, bot: PlayerId) -> bool {
        let mut state = self.state.lock();
        let is_seated = !state.rules.is_closed() && state.rules.seat_of(bot).is_some();
        if !is_seated {
            state.bots.remove(&bot);
        }
        is_seated
    }
}

fn thinking_time(kind: Kind, level: Level, dice: &Dice) -> Duration {
    let for_a_dig = match level {
        Level::Easy => 3.0,
        Level::Medium => 2.5,
        Level::Hard => 2.0,
    };
    let seconds = match kind {
        Kind::Field(..) | Kind::Championship(_) => for_a_dig,
        Kind::Hunt => 0.4 * for_a_dig,
        // The opponent waits for each dig.
        Kind::Duel(_) => 0.7,
    };
    Duration::from_secs_f64(seconds * dice.roll(|dice| dice.random_range(0.6..1.4)))
}
