//! Following another player's games.

use std::sync::Arc;

use super::scene::lives;
use super::{Activity, Done, Event, Mistake, Remark, Session};
use crate::command::{Misread, Verb};
use crate::game::Seen;
use crate::hall::{Doing, Glimpse, Seat, Target, WatchEnd};

pub(super) struct Watching {
    pub player: Arc<Seat>,
    /// The last that was seen.
    pub glimpse: Arc<Glimpse>,
}

impl Session {
    pub(super) fn is_spectator(&self) -> bool {
        matches!(self.activity, Activity::Watching(_))
            || self.racing().is_some_and(|racing| racing.ticket.is_none())
    }

    pub(super) fn watch(&mut self, target: Option<String>) -> Done {
        let Some(target) = target else {
            return match self.racing().and_then(|racing| racing.ticket) {
                Some(_) => self.watch_own_race(),
                None => Err(Mistake::Misread(Misread::Incomplete(Verb::Watch))),
            };
        };
        if let Ok(race) = self.find_race(&target) {
            return self.watch_race(race);
        }
        let player = self.watchable(&target)?;
        self.leave();
        let glimpse = Arc::new(player.add_watcher(&self.seat)?);
        self.seat.set_doing(Doing::Watching);
        self.tell(Remark::Watching(glimpse.name.clone()));
        let playing = |seen: &Seen| Remark::NowPlaying(glimpse.name.clone(), seen.kind).into();
        self.events.extend(glimpse.seen.as_ref().map(playing));
        self.set_activity(Activity::Watching(Watching { player, glimpse }));
        self.show()
    }

    pub(super) fn would_leave_to_watch(&self, target: &str) -> Result<bool, Mistake> {
        match self.find_race(target) {
            Ok(race) => Ok(!self.is_in(&race)),
            Err(_) => self.watchable(target).map(|_| true),
        }
    }

    pub(super) fn on_glimpse(&mut self, glimpse: Arc<Glimpse>) {
        let Activity::Watching(watching) = &mut self.activity else { return };
        if watching.player.id != glimpse.player {
            return;
        }
        let before = std::mem::replace(&mut watching.glimpse, glimpse.clone());
        if self.replay.is_some() {
            return;
        }
        let Some(seen) = &glimpse.seen else {
            return self.tell(Remark::NotPlaying(glimpse.name.clone()));
        };
        if before.seen.as_ref().is_none_or(|before| before.ending().is_some()) {
            self.tell(Remark::NowPlaying(glimpse.name.clone(), seen.kind));
        }
        self.events.extend(glimpse.outcome.map(|outcome| Event::Played(outcome, lives(seen))));
        self.tell(Event::Board(seen.clone()));
        if let Some(ending) = seen.ending() {
            self.tell(Event::Finished { kind: seen.kind, ending, score: seen.score() });
        }
    }

    pub(super) fn on_watch_ended(&mut self, player: u64, why: WatchEnd) {
        if let Activity::Watching(watching) = &self.activity
            && watching.player.id == player
        {
            self.interrupt(Remark::WatchEnded(watching.glimpse.name.clone(), why));
        }
    }

    fn watchable(&self, target: &str) -> Result<Arc<Seat>, Mistake> {
        let player = self.hall.roster.find(&Target(target.into()))?;
        if player.id == self.who.id {
            return Err(Mistake::NotYourself);
        }
        player.check_watchable()?;
        Ok(player)
    }
}
