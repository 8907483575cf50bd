//! The hall's background tasks: they commit the journal, keep time, and wake the live views.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::sleep;

use super::{Hall, Notice};
use crate::players::Name;

const TICK: Duration = Duration::from_millis(500);
/// The live views are woken at most this often.
const WAKING_PAUSE: Duration = Duration::from_millis(250);

impl Hall {
    pub(super) fn start_background_tasks(self: &Arc<Self>) {
        let hall = self.clone();
        tokio::spawn(async move {
            let mut unwritten = None;
            // After a panic the journal gets a second go, to store what it can while the server stops.
            for _ in 0..2 {
                let journal = hall.stop_on_panic("journal", hall.keep_journal(&mut unwritten));
                hall.closed.run_until_cancelled(journal).await;
            }
        });
        let hall = self.clone();
        tokio::spawn(async move {
            let timers = async {
                tokio::join!(
                    hall.wake_stale_views(),
                    hall.keep_time(),
                    hall.keep_revealing(),
                    hall.left_out.keep_logging()
                )
            };
            hall.closing.run_until_cancelled(hall.stop_on_panic("chores", timers)).await;
        });
    }

    /// Runs a task that the server cannot do without, and stops the server if it panics. The server
    /// would otherwise look healthy, and its supervisor would not restart it.
    pub async fn stop_on_panic(&self, task: &'static str, work: impl Future) {
        if AssertUnwindSafe(work).catch_unwind().await.is_err() {
            tracing::error!(event = "task_failed", task);
            self.begin_closing();
        }
    }

    async fn keep_time(&self) {
        loop {
            self.rooms.tick();
            self.challenges.tick();
            self.recorder.feed.tick(self.clock.running());
            self.statuses.stop_waiting(self.clock.running());
            self.solo_games.tick();
            sleep(TICK).await;
        }
    }

    /// Wakes the views that are out of date. One pass serves all that has happened since the last,
    /// so no player's move pays for the size of the crowd.
    async fn wake_stale_views(&self) {
        loop {
            let stale = self.staleness.take().await;
            if !stale.claims.is_empty() {
                let is_claimed = |name: &Name| {
                    stale.claims.contains(&name.key()) || stale.claims.contains(&name.skeleton())
                };
                self.statuses.wake(|name| !name.is_guest() && is_claimed(name));
            }
            for client in self.roster.clients() {
                if stale.disk || client.is_interested(stale.news, &stale.tables) {
                    client.post(Notice::Look);
                }
                tokio::task::coop::consume_budget().await;
            }
            sleep(WAKING_PAUSE).await;
        }
    }
}
