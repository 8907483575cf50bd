//! What the hall does by itself: it keeps time, and wakes the live views.

use std::collections::HashSet;
use std::time::Duration;

use tokio::time::sleep;

use super::{Hall, Notice};
use crate::game::Kind;
use crate::players::Name;

const TICK: Duration = Duration::from_millis(500);
const HERALDS_PAUSE: Duration = Duration::from_millis(250);

/// What the wake_stale_views has yet to tell about.
#[derive(Default)]
pub(super) struct Stale {
    pub news: bool,
    pub tables: HashSet<Kind>,
    /// The keys and the skeletons of names that have been registered.
    claims: HashSet<String>,
    /// The disk has failed or caught up, which may concern anybody.
    pub disk: bool,
}

impl Hall {
    pub(super) async fn keep_time(&self) {
        loop {
            self.races.tick(self);
            self.duels.tick(self);
            self.challenges.tick(self);
            self.feed.tick(self.clock.running());
            self.faces.stop_waiting(self.clock.running());
            self.expire_parked_games();
            sleep(TICK).await;
        }
    }

    /// Wakes the views that are out of date. One pass serves all that has happened since the last,
    /// so no player's move pays for the size of the crowd.
    pub(super) async fn wake_stale_views(&self) {
        loop {
            self.has_stale.notified().await;
            let stale = std::mem::take(&mut *self.stale.lock());
            if !stale.claims.is_empty() {
                let is_claimed = |name: &Name| {
                    stale.claims.contains(&name.key()) || stale.claims.contains(&name.skeleton())
                };
                self.faces.wake(|name| !name.is_guest() && is_claimed(name));
            }
            for seat in self.roster.seats() {
                if stale.disk || seat.is_interested(stale.news, &stale.tables) {
                    seat.post(Notice::Look);
                }
                tokio::task::coop::consume_budget().await;
            }
            sleep(HERALDS_PAUSE).await;
        }
    }

    /// A guest who has this name gives it up at once, and not at their next command.
    pub fn wake_namesakes(&self, name: &Name) {
        self.outdate(|stale| stale.claims.extend([name.key(), name.skeleton()]));
    }

    pub(super) fn outdate(&self, note: impl FnOnce(&mut Stale)) {
        note(&mut self.stale.lock());
        self.has_stale.notify_one();
    }
}
