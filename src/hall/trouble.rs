//! Counts and logs what goes wrong for clients. A client can cause any amount of that, so the log
//! has only so much of it for an address, and then a count of the rest.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use super::{Client, FeedEvent, Hall};
use crate::game::Kind;
use crate::ids::GameId;
use crate::limits::{Address, Allowance, Share};
use crate::players::Who;

/// What was left out is logged this often.
const SUMMARY_INTERVAL: Duration = Duration::from_secs(5);

/// How many events of each name were not logged for each address, since the last summary.
#[derive(Default)]
pub struct LeftOut(Mutex<BTreeMap<(Address, &'static str), u64>>);

/// Why a connection is being slowed.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Slowed {
    /// It sends more than `command-rate`.
    CommandRate,
    /// Its address has used up its share of the server's work.
    AddressShare,
}

/// A command that was refused. What was typed is left out, since it may be a key or the token.
pub struct RefusedCommand {
    pub who: Who,
    pub code: &'static str,
    /// The game that the player is in.
    pub game: Option<(Option<GameId>, Kind)>,
}

impl Hall {
    /// Whether the log has room for another `event` of this address. If not, that is counted.
    pub fn may_log(&self, event: &'static str, share: &Share) -> bool {
        let has_room = share.spend(Allowance::Refusal);
        if !has_room {
            self.left_out.count(event, share);
        }
        has_room
    }

    /// Counts a command that a client has sent, and that `took` so long to answer.
    pub fn note_command(&self, client: &Client, took: Duration, refusal: Option<RefusedCommand>) {
        let metrics = self.metrics();
        metrics.answer_time.observe(took.as_secs_f64());
        let mut tally = client.tally.lock();
        tally.count_command(refusal.as_ref().map(|refusal| refusal.code));
        let Some(RefusedCommand { who, code, game }) = refusal else { return };

        // The connection's own bound comes first, so that one broken client leaves room in the log
        // for the others at its address.
        let (has_room, refused) = (tally.may_log_refusal(Instant::now()), tally.refused);
        drop(tally);
        metrics.commands_refused.get_or_create(&[("code", code)]).inc();
        let share = client.meter.share();
        if !(has_room && share.spend(Allowance::RefusedCommand)) {
            self.left_out.count("command_refused", share);
            return;
        }
        tracing::info!(
            parent: &who.span(),
            event = "command_refused",
            game_id = game.and_then(|(id, _)| Some(id?.0)),
            table = game.map(|(_, kind)| tracing::field::display(kind)),
            code,
            refused,
        );
        self.note(&who, FeedEvent::Refused(code));
    }

    pub fn note_slowed(&self, client: &Client, who: &Who, cause: Slowed) {
        let is_news = client.tally.lock().note_throttled(Instant::now());
        if is_news && self.may_log("throttled", client.meter.share()) {
            let tally = client.tally();
            tracing::warn!(
                parent: &who.span(),
                event = "throttled",
                cause = <&str>::from(cause),
                commands = tally.commands,
                refused = tally.refused,
            );
            self.note(who, FeedEvent::Throttled);
        }
    }
}

impl LeftOut {
    fn count(&self, event: &'static str, share: &Share) {
        *self.0.lock().entry((share.address, event)).or_default() += 1;
    }

    pub(super) async fn keep_logging(&self) {
        loop {
            sleep(SUMMARY_INTERVAL).await;
            self.log();
        }
    }

    pub(super) fn log(&self) {
        let counts = std::mem::take(&mut *self.0.lock());
        for ((address, of), count) in counts {
            tracing::warn!(parent: None, event = "left_out", %address, of, count);
        }
    }
}
